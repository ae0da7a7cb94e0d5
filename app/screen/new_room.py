"""The form that makes a room. Its friendlier defaults are the page's own, and not the route's."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from app.actions.hints import HINTS
from app.actions.levels import LEVEL
from app.actions.tables import PACK_EXPECTED
from app.model.room import Room
from app.screen.controls import control
from app.screen.evening import head_count
from rules.core import AnyGame, Chair, Region

Fields: TypeAlias = Mapping[str, Sequence[str]]

GENTLE = "first_game"
_WEIGHTS = ("light", "medium", "heavy")


class SeatOffer(NamedTuple):
    """`counts` are the numbers of players with which there is such a seat."""

    chair: Chair
    counts: list[int]
    chosen: bool


class NewRoom(NamedTuple):
    name: str
    look: dict[str, str]
    players: str
    gentle: bool
    seats: list[SeatOffer]
    level: Region | None
    options: list[Region]


def easiest(games: Iterable[AnyGame]) -> AnyGame | None:
    """The game with whose lesson a newcomer should start."""
    weights = {game: _WEIGHTS.index(game.guide.weight) for game in games if game.guide and game.lesson}
    return min(weights, key=weights.__getitem__, default=None)


def suggested(game: AnyGame, gentle: bool) -> dict[str, list[str]]:
    options = dict(game.guide.suggested) if game.guide else {}
    fields = {}
    if gentle and game.guide and game.guide.first_game:
        options |= game.guide.first_game.options
        fields = {GENTLE: ["yes"], HINTS.name: ["true"]}
        if game.other_bots:
            fields[LEVEL.name] = ["easy"]
    return fields | {one.name: one.write(options[one.name]) for one in game.options if one.name in options}


def for_next_game(room: Room, game: AnyGame, gentle: bool, afresh: bool) -> Fields:
    """The lobby's own set-up if it is being changed, and otherwise one that fits the head count."""
    if room.head or room.game is not game or afresh:
        players = min(
            (count for count in game.player_counts if count >= head_count(room)),
            default=max(game.player_counts),
        )
        fits = players if head_count(room) > 1 and game.mode != "refereed" else game.default_players
        return {**suggested(game, gentle), "players": [str(fits)]}
    roster, host = room.roster, room.roster.numbered(room.roster.host)
    entered = {one.name: one.write(room.options.get(one.name)) for one in game.options}
    entered |= {"players": [str(room.players)], "seat": [host.seat or ""] if host else []}
    entered |= {HINTS.name: HINTS.write(roster.hints), LEVEL.name: [*map(str, roster.levels.values())][:1]}
    return entered | ({PACK_EXPECTED.name: ["true"]} if roster.pack_file else {})


def filled(game: AnyGame, entered: Fields) -> NewRoom:
    options = [*game.options, HINTS] if game.mode == "competitive" else game.options
    return NewRoom(
        name="".join(entered.get("name", ())),
        look={key: entered[key][0] for key in ("colour", "avatar") if entered.get(key)},
        players="".join(entered.get("players", ())) or str(game.default_players),
        gentle=GENTLE in entered,
        seats=_seats(game, "".join(entered.get("seat", ()))),
        level=control(LEVEL, entered.get(LEVEL.name) or ["normal"]) if game.other_bots else None,
        options=[control(one, entered.get(one.name) or one.write(one.default)) for one in options],
    )


def _seats(game: AnyGame, wish: str) -> list[SeatOffer]:
    """Seats are offered only where they differ: in a game with sides."""
    if game.mode != "competitive":
        return []
    keys = {count: [chair.key for chair in game.chairs(count)] for count in game.player_counts}
    chairs = game.chairs(max(keys))
    chosen = wish if wish in keys[max(keys)] else chairs[0].key
    return [
        SeatOffer(chair, [count for count in keys if chair.key in keys[count]], chair.key == chosen)
        for chair in chairs
    ]
