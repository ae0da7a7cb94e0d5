"""A room over plain HTTP. Everything here works with scripts off."""

import asyncio
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse

from app.actions.registry import action_named
from app.actions.seating import check_door
from app.actions.submit import prompt_for
from app.model.errors import Forbidden, NotFound, Stale, status_of
from app.model.faults import contained
from app.model.inputs import first
from app.model.room import Room
from app.runtime.live import LiveRoom
from app.screen.layout import Panel
from app.screen.screen import Screen
from app.web.addresses import site_address
from app.web.forms import read_request, typed
from app.web.guests import Guest
from app.web.site import site_of
from rules.core import Download, Form, Illegal, Malformed, Refusal

router = APIRouter(prefix="/r/{code}")


def to_room(request: Request, code: str) -> RedirectResponse:
    return RedirectResponse(f"{site_of(request).pages.root}/r/{code}", 303)


def attachment(file: Download) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(file.filename, safe='')}"
    return PlainTextResponse(file.text, headers={"content-disposition": disposition})


async def enter(request: Request, code: str, tv: bool = False) -> tuple[LiveRoom, Guest, Screen]:
    site, guest = site_of(request), Guest.of(request)
    live = await site.find_room(request, code)
    check_door(live.room, guest.id)
    return live, guest, Screen(site.pages, live.room, guest.id, site_address(request, site.settings), tv)


def room_page(
    request: Request,
    live: LiveRoom,
    screen: Screen,
    status: int = 200,
    reason: str = "",
    entered: Mapping[str, Any] | None = None,
) -> Response:
    with contained(live.room):
        panels = screen.page(live.room, live.present, entered or {})
        panels["notice"] = screen.draw(Panel("notice", {"reason": reason}))
    name = "room/tv.html" if screen.common["tv"] else "room/page.html"
    return site_of(request).pages.response(name, status, panels=panels, **screen.common)


@router.get("")
@router.get("/")
async def show(request: Request, code: str) -> Response:
    live, guest, screen = await enter(request, code)
    return guest.remember(request, room_page(request, live, screen))


@router.get("/tv")
async def show_on_tv(request: Request, code: str) -> Response:
    """Public facts only, even for a browser that holds a seat."""
    live, _, screen = await enter(request, code, tv=True)
    return room_page(request, live, screen)


@router.get("/rules")
async def rules_page(request: Request, code: str) -> Response:
    live, _, screen = await enter(request, code)
    return site_of(request).pages.response("lobby/rules.html", pack=live.room.pack, **screen.common)


@router.get("/log.txt")
async def log(request: Request, code: str) -> Response:
    live, _, screen = await enter(request, code)
    site, room = site_of(request), live.room
    entries = await asyncio.to_thread(site.rooms.store.entries, room, room.match, screen.viewer(room))
    text = "".join(f"{entry.as_text()}\n" for entry in entries)
    return attachment(Download(f"{room.game.key}-{room.code}.txt", f"{room.game.title}\n\n{text}"))


@router.get("/download/{name}")
async def download(request: Request, code: str, name: str) -> Response:
    live, _, screen = await enter(request, code)
    room, viewer = live.room, screen.viewer(live.room)
    entries = await asyncio.to_thread(site_of(request).rooms.store.entries, room, room.match, viewer)
    events = [entry for entry in entries if not entry.undone]
    with contained(room):
        file = room.head and room.game.download(room.head.position.view(viewer), name, events, room.prose)
    if not file:
        raise NotFound("There is no such file for you in this room.")
    return attachment(file)


@router.post("/preview")
async def preview(request: Request, code: str) -> Response:
    """Private and unsaved. A script gets the verdict alone; a plain form gets the page around it."""
    live, guest, screen = await enter(request, code)
    site_of(request).limits.count_action(guest.id, "preview")
    form = await read_request(request)
    verdict = asyncio.to_thread(_verdict, live.room, screen, form)
    if "fragment" in request.query_params:
        try:
            return HTMLResponse(await verdict)
        except Stale:  # The answer itself overtook its preview.
            return Response(status_code=204)
    return room_page(request, live, screen, entered={**typed(form), "preview": await verdict})


def _verdict(room: Room, screen: Screen, form: Form) -> str:
    seat = screen.viewer(room)
    if seat is None or room.head is None:
        raise Forbidden("You have no seat in a game at this table.")
    prompt, view = prompt_for(room, seat, first(form, "token")), room.head.position.view(seat)
    if not prompt.previews:
        raise Malformed("That question has no preview.")
    with contained(room):
        try:
            found = room.game.preview(view, prompt.read(form))
        except (Illegal, Malformed) as refusal:
            return screen.draw(Panel("preview", {"reason": str(refusal)}))
        return screen.draw(Panel("preview", {"reason": "", "preview": found, "view": view, "prompt": prompt}))


@router.post("/{name}")
async def act(request: Request, code: str, name: str) -> Response:
    live, guest, screen = await enter(request, code)
    action = action_named(name)
    form: Form = {}
    try:
        form = await read_request(request)
        site_of(request).limits.count_action(guest.id, name)
        await site_of(request).rooms.change(live, action, guest.id, form)
    except Refusal as refusal:
        return room_page(
            request,
            live,
            screen,
            status_of(refusal),
            str(refusal),
            {**typed(form), "do": [name], "preview": ""},
        )
    if live.gone:
        return RedirectResponse(f"{site_of(request).pages.root}/", 303)
    return guest.remember(request, to_room(request, live.room.code))
