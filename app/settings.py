"""What an operator can set. Each field is also a TABLESIDE_* variable, and a row in docs/settings.md."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TABLESIDE_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    data: Path = Field(default_factory=lambda: user_data_path("tableside", appauthor=False))
    lan: bool = False
    root_path: str = ""
    public_url: str = Field(default="", pattern=r"^(https?://[^/]+/?)?$")
    trusted_proxies: str = ""
    database_url: str = ""
    bot_delay: float = Field(default=0.9, ge=0)
    rate_limits: bool = True

    @field_validator("root_path")
    @classmethod
    def _one_leading_slash(cls, path: str) -> str:
        return f"/{path.strip('/')}".rstrip("/")

    @field_validator("data")
    @classmethod
    def _absolute(cls, folder: Path) -> Path:
        return folder.expanduser().resolve()

    @property
    def database_file(self) -> Path:
        return self.data / "tableside.db"

    @property
    def database(self) -> str:
        return self.database_url or f"sqlite:///{self.database_file}"

    @property
    def backups(self) -> Path:
        return self.data / "backups"
