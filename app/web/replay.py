"""Stepping through a game as one viewer saw it. Steps are numbered for that viewer alone."""

from bisect import bisect_left
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from app.model.errors import Forbidden, NotFound
from app.model.faults import contained
from app.model.feed import Line
from app.model.room import Room
from app.screen import stage, talk
from app.screen.people import people_of
from app.storage import lines
from app.web.forms import query_number
from app.web.responses import page
from app.web.routes import Visitor, enter, game_asked_for
from app.web.site import site_of
from rules.core import Gallery, Setting, Viewer, _
from rules.core.messages import naming
from rules.games import GAMES

WATCHER = "watcher"
MOST_LINES = 300

router = APIRouter(prefix="/r/{code}")


class Moment(NamedTuple):
    """The `step`th of those that one viewer has `seen`, in the room as it then was."""

    room: Room
    viewer: Viewer
    seen: list[int]
    step: int

    @property
    def seq(self) -> int:
        return self.seen[self.step - 1]

    @property
    def query(self) -> str:
        return f"game={self.room.match}&as={self.viewer or WATCHER}&step={self.step}"


def _eyes(room: Room, own: Viewer) -> list[Viewer]:
    """Whose view of a game may be replayed. A refereed game is never over, so a GM's stays theirs."""
    over = room.game.mode != "refereed" and room.finished
    return list(room.viewers) if over else list(dict.fromkeys((own, None)))


def _games_played(room: Room) -> dict[int, str]:
    """Their titles, by number. Those from before records were kept are rematches of the one after them."""
    titles = {game.number: GAMES[game.game].title for game in room.earlier}
    if room.head:
        titles[room.match] = room.game.title
    first = min(titles, default=1)
    return dict(sorted((dict.fromkeys(range(1, first), titles[first]) | titles).items()))


def _step_asked_for(request: Request, room: Room, viewer: Viewer, seen: list[int]) -> int:
    """`line` stands for the last step before that line of the viewer's feed: where they left off."""
    if "line" not in request.query_params:
        return query_number(request, "step", _("Step"), len(seen), 1)
    number = query_number(request, "line", _("Line"), room.feed(viewer).length, 1)
    (line,) = lines.numbered(site_of(request).engine, room, viewer, range(number, number + 1))
    return max(1, bisect_left(seen, line.step))


async def moment_asked_for(request: Request, visitor: Visitor) -> Moment:
    live = visitor.live
    room = await game_asked_for(
        request, live, None if live.room.head else max(_games_played(live.room), default=None)
    )
    if room.head is None:
        raise NotFound(_("There is nothing to replay until the game starts."))
    own = visitor.screen.viewer(room)
    wish = request.query_params.get("as", own or WATCHER)
    if "game" in request.query_params and wish not in (WATCHER, *room.chairs):
        wish = own or WATCHER  # The form names a seat of the game that was on show before.
    viewer = None if wish == WATCHER else wish
    if viewer not in _eyes(room, own):
        raise Forbidden(_("You can replay this game only as you saw it."))
    seen = await live.errands.run(site_of(request).rooms.store.steps_seen, room, room.match, viewer)
    return Moment(room, viewer, seen, await live.errands.run(_step_asked_for, request, room, viewer, seen))


@router.get("/replay")
async def replay(request: Request, code: str) -> Response:
    visitor = await enter(request, code)
    moment = await moment_asked_for(request, visitor)
    return await visitor.live.errands.run(_replay_page, request, visitor, moment)


def _replay_page(request: Request, visitor: Visitor, moment: Moment) -> Response:
    live, guest, screen = visitor
    room, viewer, seen, step = moment
    site = site_of(request)
    is_current = room.match == live.room.match
    position = site.rooms.store.earlier(room, moment.seq)
    since = seen[step - 2] + 1 if step > 1 else 0
    told = lines.last_of_steps(site.engine, room, viewer, range(since, moment.seq + 1), MOST_LINES + 1)
    if len(told) > MOST_LINES:
        told[0] = Line(kind="notice", text=_("More was said before this. It is all in the log."))
    roles = {seat: chair.title for seat, chair in room.chairs.items()}
    names_then = next((game.names for game in room.earlier if game.number == room.match), {})
    names = dict(people_of(room, guest.id, ()).names) if is_current else roles | names_then
    gallery = Gallery(screen.address.here, room.album.ids, moment.query)
    setting = Setting(
        names, gallery.here, tv=False, prose=stage.Prose(position.prose), forms={}, picture=gallery
    )
    with contained(room):
        view = position.view(viewer)
        status = position.outcome.headline if position.outcome else view.status
        return page(
            request,
            "room/replay.html",
            game=room.game,
            address=screen.address,
            board=stage.board(room.game, view, setting),
            notes=stage.notes(room.game, view, setting) if room.game.notes_title else None,
            lines=talk.lines(enumerate(told, 1)),
            status=naming(status, room.player_name if is_current else lambda seat: names_then.get(seat, "")),
            step=step,
            steps=len(seen),
            match=room.match,
            matches=_games_played(live.room),
            viewer=viewer or WATCHER,
            eyes={
                one or WATCHER: roles[one] if one else _("A watcher")
                for one in _eyes(room, screen.viewer(room))
            },
        )
