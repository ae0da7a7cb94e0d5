"""What a room might play next, and what it has played."""

from typing import NamedTuple

from app.model.room import Room
from rules.core import AnyGame
from rules.games import GAMES

GAMES_LISTED = 30


class GameOffer(NamedTuple):
    """`left_out` is how many would have to watch."""

    game: AnyGame
    left_out: int
    suggested_by: list[str]


class Played(NamedTuple):
    number: int
    title: str
    result: str
    shelved: bool


def head_count(room: Room) -> int:
    return max(1, sum(member.plays for member in room.roster.members))


def offers(room: Room) -> list[GameOffer]:
    """Those that seat everyone come first, and then those with the most backers."""
    members = room.roster.members
    found = [
        GameOffer(
            game,
            max(0, head_count(room) - len(game.chairs(max(game.player_counts)))),
            [member.name for member in members if member.suggests == game.key],
        )
        for game in GAMES.values()
    ]
    return sorted(found, key=lambda offer: (offer.left_out, -len(offer.suggested_by)))


def played(room: Room) -> list[Played]:
    """The latest first. One that is shelved is always listed."""
    return [
        Played(game.number, GAMES[game.game].title, game.result, not game.finished)
        for age, game in enumerate(reversed(room.earlier))
        if age < GAMES_LISTED or not game.finished
    ]
