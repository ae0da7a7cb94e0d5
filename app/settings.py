"""What an operator can set. Each field is also a TABLESIDE_* variable, and a row in docs/settings.md."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from platformdirs import user_data_path
from pydantic import ByteSize, Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

KNOWN_SERVICES = (
    "fcm.googleapis.com",
    "*.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
    "discord.com",
    "discordapp.com",
    "hooks.slack.com",
    "ntfy.sh",
)


_SCHEDULE = re.compile(r"\s*([1-9][0-9]{0,3})\s*(?:x\s*([1-9][0-9]{0,4})\s*([smhd]))?\s*", re.IGNORECASE)
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}


class Schedule(NamedTuple):
    keep: int
    seconds: int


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
    alert_hosts: str = ",".join(KNOWN_SERVICES)
    host_key: SecretStr = SecretStr("")
    disk_cap: ByteSize = ByteSize(0)
    keep_backups: str = ""

    @field_validator("keep_backups")
    @classmethod
    def _a_schedule(cls, text: str) -> str:
        if text not in ("", "0") and not _SCHEDULE.fullmatch(text):
            raise ValueError(
                "give how many daily backups to keep, such as 7, or also how often, such as 28x6h"
            )
        return text

    @field_validator("root_path")
    @classmethod
    def _one_leading_slash(cls, path: str) -> str:
        return f"/{path.strip('/')}".rstrip("/")

    @field_validator("data")
    @classmethod
    def _absolute(cls, folder: Path) -> Path:
        return folder.expanduser().resolve()

    @property
    def listens_on(self) -> str:
        return "0.0.0.0" if self.lan and "host" not in self.model_fields_set else self.host

    @property
    def proxies(self) -> str:
        """On loopback, whatever connects is a program of the operator's own, such as a tunnel."""
        on_loopback = self.listens_on in ("localhost", "::1") or self.listens_on.startswith("127.")
        return self.trusted_proxies or ("127.0.0.1,::1" if on_loopback else "")

    @property
    def database_file(self) -> Path:
        return self.data / "tableside.db"

    @property
    def database(self) -> str:
        return self.database_url or f"sqlite:///{self.database_file}"

    @property
    def rooms_are_in(self) -> str | Path:
        """Not always a URL, in which a folder's `?` or `%` would mean something else."""
        return self.database_url or self._misplaced_file or self.database_file

    @property
    def _misplaced_file(self) -> Path | None:
        """The first release did read the path as a URL, so its rooms may be there."""
        misread = Path(unquote(str(self.database_file).partition("?")[0]))
        return misread if misread.is_file() and not self.database_file.exists() else None

    @property
    def backup_schedule(self) -> Schedule | None:
        match = _SCHEDULE.fullmatch(self.keep_backups)
        return match and Schedule(int(match[1]), int(match[2] or 1) * _SECONDS[(match[3] or "d").lower()])

    @property
    def backups(self) -> Path:
        return self.data / "backups"
