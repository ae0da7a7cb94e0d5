"""Pages, files and redirects, as the routes send them."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from dataclasses import replace
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Any
from urllib.parse import quote, urlencode

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse, StreamingResponse

from app.model.room import Room
from app.pictures import bundles
from app.runtime.live import LiveRoom
from app.web.site import pages_for, site_of
from rules.core import Download

CHUNK = 64 * 1024


def page(request: Request, template: str, status: int = 200, /, **context: Any) -> Response:
    html = pages_for(request).render(template, {"back": _way_back(request), **context})
    # A refused form is shown again as typed, and what was typed may not be valid Unicode.
    return HTMLResponse(html.encode(errors="replace"), status)


def _way_back(request: Request) -> str:
    """Where the language switch returns to. A form's reply has no address, but its room has."""
    path = request.url.path.removeprefix(request.scope.get("root_path", ""))
    if request.method != "GET":
        return "/".join(path.split("/")[:3]) if path.startswith("/r/") else "/"
    query = [pair for pair in request.query_params.multi_items() if pair[0] != "lang"]
    return f"{path}?{urlencode(query)}" if query else path


def attachment(request: Request, file: Download) -> Response:
    text = pages_for(request).language.plain(file.text)
    return PlainTextResponse(text, headers=_saved_as(file.filename))


def streamed(live: LiveRoom, filename: str, parts: Iterator[str]) -> Response:
    """Each part is made only once the last has been taken, so an unread download holds next to nothing."""

    async def chunks() -> AsyncIterator[bytes]:
        while part := await live.errands.run(next, parts, ""):
            yield part.encode(errors="replace")

    return StreamingResponse(chunks(), media_type="text/plain", headers=_saved_as(filename))


async def bundle(request: Request, room: Room, file: Download) -> Response:
    """It is put together on disk, so a slow reader holds no memory."""
    site = site_of(request)
    site.limits.spend(site.limits.uploads, request)
    file = replace(file, text=await asyncio.to_thread(pages_for(request).language.plain, file.text))
    archive = TemporaryFile()  # noqa: SIM115 - `_chunks` closes it.
    await asyncio.to_thread(bundles.pack, file, partial(site.rooms.store.picture, room), archive)
    headers = {**_saved_as(file.filename), "content-length": str(archive.tell())}
    return StreamingResponse(_chunks(archive), media_type="application/zip", headers=headers)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(partial(file.read, CHUNK), b"")


def _saved_as(filename: str) -> dict[str, str]:
    return {"content-disposition": f"attachment; filename*=UTF-8''{quote(filename, safe='')}"}


def to_room(request: Request, code: str) -> RedirectResponse:
    return RedirectResponse(f"{site_of(request).settings.root_path}/r/{code}", 303)
