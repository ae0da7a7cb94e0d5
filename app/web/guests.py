"""A guest is a browser with a long-lived cookie. Only the cookie's hash is ever stored."""

import re
import secrets
from dataclasses import dataclass

from fastapi import Response
from starlette.requests import HTTPConnection

from app.model.inputs import digest

COOKIE = "tableside_guest"
LIFETIME = 400 * 24 * 3600  # the longest that browsers allow; each visit to a room renews it


@dataclass(frozen=True, slots=True)
class Guest:
    secret: str

    @classmethod
    def of(cls, connection: HTTPConnection) -> "Guest":
        cookie = connection.cookies.get(COOKIE, "")
        return cls(cookie if re.fullmatch(r"[\w-]{43}", cookie, re.ASCII) else secrets.token_urlsafe(32))

    @property
    def id(self) -> str:
        return digest(self.secret)

    def remember(self, connection: HTTPConnection, response: Response) -> Response:
        set_cookie(connection, response, COOKIE, self.secret)
        return response


def set_cookie(connection: HTTPConnection, response: Response, name: str, value: str) -> None:
    public_url = connection.app.state.site.settings.public_url
    response.set_cookie(
        name,
        value,
        max_age=LIFETIME,
        path=connection.scope.get("root_path") or "/",
        httponly=True,
        samesite="lax",
        secure=connection.url.scheme == "https" or public_url.startswith("https:"),
    )
