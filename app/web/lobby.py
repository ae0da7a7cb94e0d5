"""The pages outside a room: home, a game's set-up form and its pack."""

import asyncio
import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from app.actions import seating
from app.actions.hints import HINTS
from app.actions.levels import read_level
from app.model.draft import Draft, Visit
from app.model.errors import NotFound, TooLarge, status_of
from app.model.inputs import first
from app.model.room import Room
from app.screen import new_room
from app.web.forms import FILE_NAME, read_request, typed
from app.web.guests import Guest
from app.web.responses import attachment, page, to_room
from app.web.site import site_of
from rules.core import AnyGame, Download, Flag, Form, Malformed, Refusal, Upload, _
from rules.core.choices import read_options, read_pack, read_players
from rules.games import GAMES

PACK = Upload("pack", _("Content pack"))
# A browser empties the file box of a refused form, which must not pass for choosing the standard pack.
PACK_EXPECTED = Flag("own_pack", _("Use my own pack"))
LONGEST_FILE_NAME = 60

router = APIRouter()


def game_called(key: str) -> AnyGame:
    if key not in GAMES:
        raise NotFound(_("There is no such game."))
    return GAMES[key]


@router.get("/healthz")
async def health(request: Request) -> Response:
    healthy = await asyncio.to_thread(site_of(request).rooms.store.answers)
    if not healthy:
        return PlainTextResponse("The database does not answer.", 503)  # as written
    return PlainTextResponse("ok")


@router.get("/")
async def home(request: Request) -> Response:
    site = site_of(request)
    yours = await asyncio.to_thread(site.rooms.store.rooms_of, Guest.of(request).id)
    return page(
        request, "lobby/home.html", games=GAMES, yours=yours, easiest=new_room.easiest(GAMES.values())
    )


@router.get("/join")
async def find_room(request: Request, code: str = "") -> RedirectResponse:
    invitation = re.search(r"/r/([A-Za-z]+)[^/]*(/[^/]*)?$", code)
    live = await site_of(request).find_room(request, invitation[1] if invitation else code)
    return to_room(request, live.room.code)


@router.get("/games/{key}")
async def new_room_form(request: Request, key: str, first: str = "") -> Response:
    """A guest who has not played the game is offered its gentle first game, unless `first` says otherwise."""
    game = game_called(key)
    yours = await asyncio.to_thread(site_of(request).rooms.store.rooms_of, Guest.of(request).id)
    has_played = any(room.game == key and room.status != "lobby" for room in yours)
    gentle = first == "yes" or (first != "no" and not has_played)
    return _set_up_page(request, game, new_room.suggested(game, gentle))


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
        return _set_up_page(request, game, {PACK_EXPECTED.name: ["true"]}, refusal)
    game = GAMES.get(first(form, "game"))
    if game is None:
        raise Malformed(_("Game: choose one of {games}.", games=", ".join(GAMES)))
    try:
        site.limits.spend(site.limits.new_rooms, request)
        room = await asyncio.to_thread(_empty_room, game, form)
        live = await site.rooms.create(room, _seat_host, guest.id, form)
    except Refusal as refusal:
        return _set_up_page(request, game, form, refusal)
    return guest.remember(request, to_room(request, live.room.code))


def _set_up_page(request: Request, game: AnyGame, form: Form, refusal: Refusal | None = None) -> Response:
    return page(
        request,
        "lobby/new.html",
        status_of(refusal) if refusal else 200,
        game=game,
        reason=refusal.reason if refusal else "",
        form=new_room.filled(game, typed(form)),
        pack_expected=_sends_pack(form) or PACK_EXPECTED.name in form,
    )


def _seat_host(draft: Draft, visit: Visit) -> None:
    if _sends_pack(visit.form):
        file = first(visit.form, PACK.name + FILE_NAME)[:LONGEST_FILE_NAME]
        draft.set_roster(pack_file="".join(filter(str.isprintable, file)) or f"{draft.room.game.key}.toml")
    draft.set_roster(hints=HINTS.read(visit.form.get(HINTS.name, ())))
    if (level := read_level(draft.room.game, visit.form)) != "normal":
        draft.set_roster(levels=dict.fromkeys(draft.room.chairs, level))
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
        raise PACK.refuse(
            _("choose your file again, or untick “{pack_expected}”", pack_expected=PACK_EXPECTED.label)
        )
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
