"""The pages outside a room: home, a game's set-up form, its rules and its pack."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from app.errors import NotFound, status_of
from app.forms import first, read_request, typed
from app.guests import Guest
from app.rooms import seating
from app.rooms.draft import Draft, Visit
from app.rooms.room import Room
from app.rooms.routes import attachment, to_room
from app.site import site_of
from rules.core import AnyGame, Download, Form, Malformed, Refusal, Upload
from rules.core.choices import read_options, read_pack, read_players
from rules.games import GAMES

router = APIRouter()


def _game(key: str) -> AnyGame:
    if key not in GAMES:
        raise NotFound("There is no such game.")
    return GAMES[key]


@router.get("/healthz")
async def health(request: Request) -> Response:
    healthy = await asyncio.to_thread(site_of(request).rooms.store.answers)
    return PlainTextResponse("ok" if healthy else "The database does not answer.", 200 if healthy else 503)


@router.get("/")
async def home(request: Request) -> Response:
    site = site_of(request)
    yours = await asyncio.to_thread(site.rooms.store.rooms_of, Guest.of(request).id)
    return site.pages.response("lobby/home.html", games=GAMES, yours=yours)


@router.get("/join")
async def find_room(request: Request, code: str = "") -> RedirectResponse:
    live = await site_of(request).find_room(request, code)
    return to_room(request, live.room.code)


@router.get("/games/{key}")
async def new_room_form(request: Request, key: str) -> Response:
    return site_of(request).pages.response("lobby/new.html", game=_game(key), reason="", entered={})


@router.get("/games/{key}/rules")
async def rules_page(request: Request, key: str) -> Response:
    game, pages = _game(key), site_of(request).pages
    return pages.response("lobby/rules.html", game=game, pack=read_pack(game), art=pages.art(game), code="")


@router.get("/games/{key}/pack.toml")
async def default_pack(key: str) -> Response:
    game = _game(key)
    if not game.pack_type:
        raise NotFound(f"{game.title} has no content pack.")
    return attachment(Download(f"{game.key}.toml", game.default_pack))


@router.post("/rooms")
async def make_room(request: Request) -> Response:
    site, guest, form = site_of(request), Guest.of(request), await read_request(request)
    game = GAMES.get(first(form, "game"))
    if game is None:
        raise Malformed(f"Game: choose one of {', '.join(GAMES)}.")
    try:
        site.limits.spend(site.limits.new_rooms, request)
        room = await asyncio.to_thread(_empty_room, game, form)

        def seat_host(draft: Draft, visit: Visit) -> None:
            seating.join(draft, visit)
            if first(form, "start"):
                seating.start(draft, visit)

        live = await site.rooms.create(room, seat_host, guest.id, form)
    except Refusal as refusal:
        status, reason = status_of(refusal), str(refusal)
        return site.pages.response("lobby/new.html", status, game=game, reason=reason, entered=typed(form))
    return guest.remember(request, to_room(request, live.room.code))


def _empty_room(game: AnyGame, form: Form) -> Room:
    players = read_players(game, form.get("players", ()))
    options = read_options(game, players, form)
    # The room keeps even the default pack, so that a later release cannot change a game in progress.
    upload = form.get("pack", ())
    pack_text = Upload("pack", "Content pack").read(upload) if any(upload) else game.default_pack or None
    return Room(
        code="",
        game=game,
        players=players,
        options=options,
        pack_text=pack_text,
        pack=read_pack(game, pack_text),
    )
