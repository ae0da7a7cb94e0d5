"""The pages outside a room: home, a game's set-up form, its rules and its pack."""

import asyncio
import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from app.actions import seating
from app.model.draft import Draft, Visit
from app.model.errors import NotFound, TooLarge, status_of
from app.model.inputs import first
from app.model.room import Room
from app.web.forms import FILE_NAME, read_request, typed
from app.web.guests import Guest
from app.web.routes import attachment, to_room
from app.web.site import site_of
from rules.core import AnyGame, Download, Flag, Form, Malformed, Refusal, Upload
from rules.core.choices import read_options, read_pack, read_players
from rules.games import GAMES

PACK = Upload("pack", "Content pack")
# A browser empties the file box of a refused form, which must not pass for choosing the standard pack.
PACK_EXPECTED = Flag("own_pack", "Use my own pack")
LONGEST_FILE_NAME = 60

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
    invitation = re.search(r"/r/([A-Za-z]+)[^/]*(/[^/]*)?$", code)
    live = await site_of(request).find_room(request, invitation[1] if invitation else code)
    return to_room(request, live.room.code)


@router.get("/games/{key}")
async def new_room_form(request: Request, key: str) -> Response:
    pages = site_of(request).pages
    return pages.response("lobby/new.html", game=_game(key), reason="", entered={}, pack_expected=False)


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
    site, guest = site_of(request), Guest.of(request)
    try:
        form = await read_request(request)
    except TooLarge as refusal:
        # The form was cut off unread, so the page names its game in the address as well.
        if (game := GAMES.get(request.query_params.get("game", ""))) is None:
            raise
        return _refused(request, game, refusal, {PACK_EXPECTED.name: ["true"]})
    game = GAMES.get(first(form, "game"))
    if game is None:
        raise Malformed(f"Game: choose one of {', '.join(GAMES)}.")
    try:
        site.limits.spend(site.limits.new_rooms, request)
        room = await asyncio.to_thread(_empty_room, game, form)
        live = await site.rooms.create(room, _seat_host, guest.id, form)
    except Refusal as refusal:
        return _refused(request, game, refusal, form)
    return guest.remember(request, to_room(request, live.room.code))


def _refused(request: Request, game: AnyGame, refusal: Refusal, form: Form) -> Response:
    return site_of(request).pages.response(
        "lobby/new.html",
        status_of(refusal),
        game=game,
        reason=str(refusal),
        entered=typed(form),
        pack_expected=_sends_pack(form) or PACK_EXPECTED.name in form,
    )


def _seat_host(draft: Draft, visit: Visit) -> None:
    if _sends_pack(visit.form):
        file = first(visit.form, PACK.name + FILE_NAME)[:LONGEST_FILE_NAME]
        draft.set_roster(pack_file="".join(filter(str.isprintable, file)) or "a file")
    seating.join(draft, visit)
    if first(visit.form, "start"):
        seating.start(draft, visit)


def _sends_pack(form: Form) -> bool:
    return any(raw != "" for raw in form.get(PACK.name, ()))


def _pack_text(game: AnyGame, form: Form) -> str | None:
    """The room keeps even the default pack, so that a later release cannot change a game in progress."""
    if _sends_pack(form):
        return PACK.read(form[PACK.name])
    if PACK_EXPECTED.read(form.get(PACK_EXPECTED.name, ())):
        raise PACK.refuse(f"choose your file again, or untick “{PACK_EXPECTED.label}”")
    return game.default_pack or None


def _empty_room(game: AnyGame, form: Form) -> Room:
    players = read_players(game, form.get("players", ()))
    options = read_options(game, players, form)
    pack_text = _pack_text(game, form)
    return Room(
        code="",
        game=game,
        players=players,
        options=options,
        pack_text=pack_text,
        pack=read_pack(game, pack_text),
    )
