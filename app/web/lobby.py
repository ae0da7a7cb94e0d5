"""The pages outside a room: home, a game's set-up form and its pack."""

import re
import time

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from app.actions import tables
from app.model.errors import NotFound, TooLarge, status_of
from app.model.room import Room
from app.screen import new_room, your_rooms
from app.screen.new_room import Fields
from app.storage import guests
from app.web import host_key
from app.web.addresses import site_address
from app.web.forms import read_request, typed
from app.web.guests import Guest
from app.web.responses import attachment, page, to_room
from app.web.site import pages_for, site_of
from rules.core import AnyGame, Download, Form, Refusal, _
from rules.games import GAMES

router = APIRouter()


def game_called(key: str) -> AnyGame:
    if key not in GAMES:
        raise NotFound(_("There is no such game."))
    return GAMES[key]


@router.get("/healthz")
async def health(request: Request) -> Response:
    if not await site_of(request).health.is_good():
        return PlainTextResponse("The database does not answer.", 503)  # as written
    return PlainTextResponse("ok")


@router.get("/")
async def home(request: Request) -> Response:
    site = site_of(request)
    yours = await site.rooms_of(request)
    return page(
        request,
        "lobby/home.html",
        games=GAMES,
        yours=your_rooms.listing(yours, time.time()),
        easiest=new_room.easiest(GAMES.values()),
        site=site_address(request, site.settings),
    )


@router.get("/join")
async def find_room(request: Request, code: str = "") -> RedirectResponse:
    invitation = re.search(r"/r/([A-Za-z]+)[^/]*(/[^/]*)?$", code)
    live = await site_of(request).find_room(request, invitation[1] if invitation else code)
    return to_room(request, live.room.code)


@router.get("/games/{key}")
async def new_room_form(request: Request, key: str) -> Response:
    game, yours = game_called(key), await site_of(request).rooms_of(request)
    suggested = new_room.suggested(game, wants_it_gentle(request, game, yours))
    return set_up_page(
        request, game, {**suggested, **your_rooms.remembered(yours, pages_for(request).language)}
    )


def wants_it_gentle(request: Request, game: AnyGame, yours: list[guests.YourRoom]) -> bool:
    """A guest who has not played the game is offered its gentle first game, unless they ask otherwise."""
    has_played = any(
        game.key in room.you.knows or (room.game == game.key and room.status in ("playing", "finished"))
        for room in yours
    )
    return {"yes": True, "no": False}.get(request.query_params.get("first", ""), not has_played)


@router.get("/games/{key}/pack.toml")
async def default_pack(request: Request, key: str) -> Response:
    game = game_called(key)
    if not game.pack_type:
        raise NotFound(_("{game} has no content pack.", game=game.title))
    return attachment(request, Download(f"{game.key}.toml", game.default_pack))


@router.post("/rooms")
async def make_room(request: Request) -> Response:
    site, guest = site_of(request), Guest.of(request)
    try:
        form = await read_request(request)
    except TooLarge as refusal:
        # The form was cut off unread, so the page names its game in the address as well.
        if (game := GAMES.get(request.query_params.get("game", ""))) is None:
            raise
        return set_up_page(request, game, {tables.PACK_EXPECTED.name: ["true"]}, refusal)
    game = tables.named_game(form)
    try:
        host_key.check(request, form)
        site.limits.spend(site.limits.new_rooms, request)
        await site.check_disk()
        table = await site.errands.run(tables.read_table, game, form)
        room = Room(code="", game=game, players=table.players, options=table.options)
        live = await site.rooms.create(room, tables.open_room(table), guest.id, form)
    except Refusal as refusal:
        return set_up_page(request, game, as_refused(form), refusal)
    response = to_room(request, live.room.code)
    host_key.remember(request, guest, response)
    return guest.remember(request, response)


def as_refused(form: Form) -> Fields:
    return typed(form) | ({tables.PACK_EXPECTED.name: ["true"]} if tables.sends_pack(form) else {})


def set_up_page(
    request: Request, game: AnyGame, entered: Fields, refusal: Refusal | None = None, here: str = ""
) -> Response:
    """For a new room, or for the next game in the room at `here`."""
    return page(
        request,
        "lobby/new.html",
        status_of(refusal) if refusal else 200,
        game=game,
        here=here,
        asks_for_key=not (here or host_key.is_known(request)),
        reason=refusal.reason if refusal else "",
        form=new_room.filled(game, entered),
        pack_expected=tables.PACK_EXPECTED.name in entered,
    )
