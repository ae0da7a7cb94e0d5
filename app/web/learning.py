"""The routes that teach: a game's lesson, its rules and its glossary."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from app.actions.learning import LEARNER, enrol
from app.model.errors import Forbidden, NotFound
from app.model.room import Room
from app.screen import teaching, your_rooms
from app.web import host_key
from app.web.guests import Guest
from app.web.lobby import game_called
from app.web.responses import page, to_room
from app.web.routes import enter
from app.web.site import pages_for, site_of
from rules.core import _
from rules.core.choices import read_pack
from rules.core.rehearsal import lesson_setup

router = APIRouter()


@router.post("/games/{key}/learn")
async def learn(request: Request, key: str) -> Response:
    site, guest, game = site_of(request), Guest.of(request), game_called(key)
    if game.lesson is None:
        raise NotFound(_("{game} has no lesson.", game=game.title))
    yours = await site.rooms_of(request)
    if not (yours or host_key.is_known(request)):
        raise Forbidden(
            _("On this server, lessons are for those who have joined a room. Ask for an invitation.")
        )
    site.limits.spend(site.limits.new_rooms, request)
    await site.check_disk()
    setup = lesson_setup(game)
    room = Room(
        code="",
        game=game,
        players=setup.players,
        options=setup.options,
        pack_text=game.lesson.pack or game.default_pack or None,
        pack=setup.pack,
    )
    language = pages_for(request).language
    known_as = your_rooms.remembered(yours, language) or {"name": [str(language.words(LEARNER))]}
    live = await site.rooms.create(room, enrol, guest.id, known_as)
    return guest.remember(request, to_room(request, live.room.code))


@router.get("/games/{key}/rules")
async def rules_page(request: Request, key: str) -> Response:
    game = game_called(key)

    def draw() -> Response:
        pack = read_pack(game)
        terms = teaching.listed_terms(game, pack)
        return page(request, "lobby/rules.html", game=game, pack=pack, terms=terms, code="", primer=None)

    return await site_of(request).errands.run(draw)


@router.get("/r/{code}/rules")
async def rules_at_the_table(request: Request, code: str) -> Response:
    live, _guest, screen = await enter(request, code)
    room = live.room

    def draw() -> Response:
        return page(
            request,
            "lobby/rules.html",
            game=room.game,
            pack=room.pack,
            terms=teaching.listed_terms(room.game, room.pack),
            code=room.code,
            primer=teaching.primer_in_play(room, screen.viewer(room)),
        )

    return await live.errands.run(draw)


@router.get("/r/{code}/glossary")
async def glossary(request: Request, code: str) -> Response:
    """For the room's page, which explains what is tapped."""
    room = (await enter(request, code)).live.room
    return JSONResponse(teaching.glossary(room.game, room.pack, pages_for(request).language))
