"""A room over plain HTTP. Everything here works with scripts off."""

import asyncio
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from markupsafe import Markup
from sqlalchemy import Engine

from app.actions.registry import action_named, is_quick
from app.actions.seating import check_door
from app.actions.submit import prompt_for
from app.model.errors import Forbidden, NotFound, Stale, Unreadable, status_of
from app.model.faults import contained
from app.model.feed import LINES_SHOWN
from app.model.inputs import first
from app.model.room import Room
from app.runtime.live import LiveRoom
from app.screen import stage, summary, talk, your_rooms
from app.screen.forms import NOTHING_ENTERED, Entered
from app.screen.screen import Screen, notice
from app.storage import lines as stored
from app.web.addresses import site_address
from app.web.forms import query_number, read_request, typed
from app.web.guests import Guest
from app.web.responses import attachment, bundle, page, streamed, to_room
from app.web.site import pages_for, site_of
from rules.core import Download, Form, Illegal, Malformed, Refusal, Viewer, _

router = APIRouter(prefix="/r/{code}")


class Visitor(NamedTuple):
    live: LiveRoom
    guest: Guest
    screen: Screen


async def enter(request: Request, code: str, tv: bool = False) -> Visitor:
    site, guest = site_of(request), Guest.of(request)
    live = await site.find_room(request, code)
    check_door(live.room, guest.id)
    screen = Screen(pages_for(request), live.room, guest.id, site_address(request, site.settings), tv)
    return Visitor(live, guest, screen)


async def game_asked_for(request: Request, live: LiveRoom, usual: int | None = None) -> Room:
    """The room as it was at the end of the game with the number `game`."""
    room = live.room
    match = query_number(request, "game", _("Game"), room.last_match, usual or room.match)
    return await live.errands.run(site_of(request).rooms.store.as_it_was, room, match)


async def room_page(
    request: Request,
    live: LiveRoom,
    screen: Screen,
    entered: Entered = NOTHING_ENTERED,
    refusal: Refusal | None = None,
) -> Response:
    room = live.room
    regions = await live.draw(partial(screen.page, room, live.present, entered))
    regions["notice"] = screen.painter.draw(notice(refusal.reason if refusal else ""))
    template = "room/tv.html" if screen.address.tv else "room/page.html"
    status = status_of(refusal) if refusal else 200
    return page(
        request,
        template,
        status,
        regions=regions,
        game=room.game,
        address=screen.address,
        room_name=room.roster.title,
        edition=room.roster.edition,
    )


@router.get("")
@router.get("/")
async def show(request: Request, code: str) -> Response:
    live, guest, screen = await enter(request, code)
    entered = NOTHING_ENTERED
    if not live.room.roster.of_guest(guest.id):
        yours = await site_of(request).rooms_of(request)
        entered = Entered("join", your_rooms.remembered(yours, pages_for(request).language))
    return guest.remember(request, await room_page(request, live, screen, entered))


@router.get("/tv")
async def show_on_tv(request: Request, code: str) -> Response:
    """Public facts only, even for a browser that holds a seat."""
    live, _guest, screen = await enter(request, code, tv=True)
    return await room_page(request, live, screen)


@router.get("/feed")
async def earlier_lines(request: Request, code: str) -> Response:
    """The lines before the one numbered `before`. The room's page borrows them as its reader scrolls back."""
    live, _guest, screen = await enter(request, code)
    room, viewer = live.room, screen.viewer(live.room)
    past_the_end = room.feed(viewer).length + 1
    before = query_number(request, "before", _("Line"), past_the_end, past_the_end)
    numbers = range(max(1, before - LINES_SHOWN), before)
    lines = await live.errands.run(stored.numbered, site_of(request).engine, room, viewer, numbers)
    return page(
        request,
        "room/earlier.html",
        game=room.game,
        address=screen.address,
        lines=talk.lines(enumerate(lines, numbers.start)),
        first=numbers.start,
    )


@router.get("/summary")
async def what_was_missed(request: Request, code: str) -> Response:
    """Of the lines from `line` on, the few that matter most to this viewer."""
    live, _guest, screen = await enter(request, code)
    room, viewer = live.room, screen.viewer(live.room)
    last = room.feed(viewer).length
    first_missed = query_number(request, "line", _("Line"), last + 1, 1)
    numbers = range(max(first_missed, last + 1 - summary.MOST_LINES_READ), last + 1)
    lines = await live.errands.run(stored.numbered, site_of(request).engine, room, viewer, numbers)
    with contained(room):
        found = summary.of(room, viewer, lines)
    return page(
        request, "room/summary.html", game=room.game, address=screen.address, summary=found, line=first_missed
    )


@router.get("/log.txt")
async def log(request: Request, code: str) -> Response:
    live, _guest, screen = await enter(request, code)
    site, room = site_of(request), await game_asked_for(request, live)
    words = pages_for(request).language.plain
    batches = stored.in_batches(site.engine, room, screen.viewer(room))

    def parts() -> Iterator[str]:
        yield f"{words(room.game.title)}\n\n"
        for lines in batches:
            yield "".join(f"{words(line.as_text())}\n" for line in lines)

    return streamed(live, f"{room.game.key}-{room.code}.txt", parts())


def _download(engine: Engine, room: Room, viewer: Viewer, name: str) -> Download | None:
    if room.head is None:
        return None
    lines = (line for batch in stored.in_batches(engine, room, viewer) for line in batch)
    events = [line for line in lines if line.kind != "chat" and not line.undone]
    with contained(room):
        return room.game.download(room.head.position.view(viewer), name, events, room.prose)


@router.get("/download/{name}")
async def download(request: Request, code: str, name: str) -> Response:
    live, _guest, screen = await enter(request, code)
    room = live.room
    file = await live.errands.run(_download, site_of(request).engine, room, screen.viewer(room), name)
    if not file:
        raise NotFound(_("There is no such file for you in this room."))
    return attachment(request, file) if file.pictures is None else await bundle(request, room, file)


@router.post("/preview")
async def preview(request: Request, code: str) -> Response:
    """Private and unsaved. A script gets the verdict alone; a plain form gets the page around it."""
    live, guest, screen = await enter(request, code)
    site_of(request).limits.count_action(guest.id, "preview")
    form = await read_request(request)
    verdict = live.errands.run(_verdict, live.room, screen, form)
    if "fragment" in request.query_params:
        try:
            return HTMLResponse(await verdict)
        except Stale:  # The answer itself overtook its preview.
            return Response(status_code=204)
    return await room_page(request, live, screen, Entered("preview", typed(form), await verdict))


def _verdict(room: Room, screen: Screen, form: Form) -> Markup:
    seat = screen.viewer(room)
    if seat is None or room.head is None:
        raise Forbidden(_("You have no seat in a game at this table."))
    prompt, view = prompt_for(room, seat, first(form, "token")), room.head.position.view(seat)
    if not prompt.previews:
        raise Malformed(_("That question has no preview."))
    with contained(room):
        try:
            found = room.game.preview(view, prompt.read(form))
        except (Illegal, Malformed) as refusal:
            return screen.painter.draw(stage.objection(refusal.reason))
        return screen.painter.draw(stage.preview(room.game, view, prompt, found))


@router.post("/delete")
async def delete(request: Request, code: str) -> Response:
    """A room that will not open can still be deleted by its host."""
    site = site_of(request)
    try:
        return await act(request, code, "delete")
    except Unreadable as room:
        if room.host != Guest.of(request).id:
            raise
        await asyncio.to_thread(site.rooms.store.delete_unreadable, room.code)
        await site.rooms.purge(room.code)
    return RedirectResponse(f"{site.settings.root_path}/", 303)


@router.post("/{name}")
async def act(request: Request, code: str, name: str) -> Response:
    live, guest, screen = await enter(request, code)
    action = action_named(name)
    form: Form = {}
    try:
        form = await read_request(request)
        site_of(request).limits.count_action(guest.id, name)
        await site_of(request).rooms.change(live, action, guest.id, form, is_quick(name, live.room))
    except Refusal as refusal:
        return await room_page(request, live, screen, Entered(name, typed(form)), refusal)
    if live.gone or name == "hide":
        return RedirectResponse(f"{site_of(request).settings.root_path}/", 303)
    return guest.remember(request, to_room(request, live.room.code))
