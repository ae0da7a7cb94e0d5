"""Choosing the room's next game, and setting it up."""

from fastapi import APIRouter, Request, Response

from app.actions import tables
from app.actions.registry import outside_lessons
from app.model.errors import Forbidden
from app.screen import evening, new_room
from app.screen.people import people_of
from app.web.forms import read_request
from app.web.lobby import as_refused, game_called, set_up_page, wants_it_gentle
from app.web.responses import page, to_room
from app.web.routes import enter
from app.web.site import site_of
from rules.core import Refusal, _

router = APIRouter(prefix="/r/{code}/next")


@router.get("")
async def choose(request: Request, code: str, game: str = "") -> Response:
    live, guest, screen = await enter(request, code)
    room = live.room
    people = people_of(room, guest.id, live.present)
    if game and people.you_may_start:
        chosen, yours = game_called(game), await site_of(request).rooms_of(request)
        entered = new_room.for_next_game(
            room, chosen, wants_it_gentle(request, chosen, yours), "first" in request.query_params
        )
        return set_up_page(request, chosen, entered, here=screen.address.here)
    return page(
        request,
        "room/next.html",
        address=screen.address,
        people=people,
        offers=evening.offers(room),
        played=evening.played(room),
        unfinished=room.game.title if room.head and not room.finished else "",
    )


@router.post("")
async def play_next(request: Request, code: str) -> Response:
    live, guest, screen = await enter(request, code)
    site = site_of(request)
    if not people_of(live.room, guest.id, live.present).you_may_start:
        raise Forbidden(_("Only the host can do that."))
    site.limits.count_action(guest.id, "next")
    form = await read_request(request)
    game = tables.named_game(form)
    try:
        table = await live.errands.run(tables.read_table, game, form, live.room)
        await site.rooms.change(live, outside_lessons(tables.play_next(table)), guest.id, form)
    except Refusal as refusal:
        return set_up_page(request, game, as_refused(form), refusal, screen.address.here)
    return guest.remember(request, to_room(request, live.room.code))
