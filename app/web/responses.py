"""Pages, files and redirects, as the routes send them."""

from typing import Any
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse

from app.web.site import site_of
from rules.core import Download


def page(request: Request, template: str, status: int = 200, /, **context: Any) -> Response:
    html = site_of(request).pages.render(template, context)
    # A refused form is shown again as typed, and what was typed may not be valid Unicode.
    return HTMLResponse(html.encode(errors="replace"), status)


def attachment(request: Request, file: Download) -> Response:
    text = site_of(request).pages.language.words(file.text)
    disposition = f"attachment; filename*=UTF-8''{quote(file.filename, safe='')}"
    return PlainTextResponse(text, headers={"content-disposition": disposition})


def to_room(request: Request, code: str) -> RedirectResponse:
    return RedirectResponse(f"{site_of(request).pages.root}/r/{code}", 303)
