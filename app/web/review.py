"""After the game: its turning points, and how the dice ran."""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from app.model.errors import NotFound
from app.model.faults import contained
from app.model.room import Room
from app.storage.history import ended_game
from app.storage.store import Store
from app.web.replay import WATCHER
from app.web.responses import page
from app.web.routes import enter
from app.web.site import site_of
from rules.core import Odds, TurningPoint, _
from rules.core.luck import totals
from rules.core.messages import naming

router = APIRouter(prefix="/r/{code}")


class Moment(NamedTuple):
    """`replay` is the query that plays it."""

    title: str
    text: str
    art: str
    replay: str


class Review(NamedTuple):
    moments: list[Moment]
    luck: list[tuple[str, Odds]]


@router.get("/review")
async def review(request: Request, code: str) -> Response:
    live, _guest, screen = await enter(request, code)
    room = live.room
    if not (room.outcome and room.game.reviewer):
        raise NotFound(_("There is nothing to look back on until the game is over."))
    with contained(room):
        found = await live.errands.run(_review, site_of(request).rooms.store, room)
    return page(request, "room/review.html", game=room.game, address=screen.address, review=found)


@lru_cache(maxsize=4)
def _review(store: Store, room: Room) -> Review:
    """It is the same for everyone, and a whole table asks at once."""
    reviewer = room.game.reviewer
    assert reviewer
    steps = ended_game(store.engine, room)
    sums = totals(odds for step in steps for event in step.events for odds in event.odds)
    luck = [
        (naming(title, room.player_name), sums[key]) for key, title in reviewer.tallies.items() if key in sums
    ]
    return Review([_moment(store, room, point) for point in reviewer.greatest(steps)], luck)


def _moment(store: Store, room: Room, point: TurningPoint) -> Moment:
    eyes = point.eyes if room.finished else None
    step_before = max(1, bisect_left(store.steps_seen(room, room.match, eyes), point.step.number))
    replay = urlencode({"game": room.match, "as": eyes or WATCHER, "step": step_before, "play": ""})
    return Moment(point.title, naming(point.text, room.player_name), point.art, replay)
