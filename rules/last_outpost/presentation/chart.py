"""Where things are drawn on the map, in the units of its SVG."""

from dataclasses import dataclass
from math import atan2, dist

from rules.last_outpost.atlas import Cache
from rules.last_outpost.enemy.entrance import encounter_chance
from rules.last_outpost.state import Siege

SIZE = 400
RADII = {"outpost": 38, "approach": 23, "entrance": 22}
TEAM_WIDTH = 36
COUNTER_WIDTH = 30
GAUGE_OFFSET = 112


@dataclass(frozen=True, slots=True)
class Piece:
    """A team by its colour, or the enemies of one type by their picture."""

    name: str
    count: int
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Spot:
    key: str
    name: str
    kind: str
    x: int
    y: int
    radius: int
    caches: list[Cache]
    counters: list[Piece]
    overrun: bool


@dataclass(frozen=True, slots=True)
class Gauge:
    """The tension at an entrance, drawn beside it."""

    key: str
    markers: int
    chance: str
    x: int
    y: int


class Chart:
    def __init__(self, state: Siege) -> None:
        self._state, self._atlas = state, state.pack.map
        self._at = {node.key: (node.x * SIZE // 100, node.y * SIZE // 100) for node in self._atlas.nodes}
        self.spots = {key: self._spot(key) for key in self._at}

    @property
    def teams(self) -> list[Piece]:
        state, pieces = self._state, []
        for colour, team in state.teams.items():
            together = [other for other in state.teams if state.teams[other].node == team.node]
            x, y = self._at[team.node]
            x = _row(x, len(together), TEAM_WIDTH if len(together) < 3 else 27)[together.index(colour)]
            pieces.append(Piece(colour, len(state.members(colour)), x, y + 1))
        return pieces

    @property
    def gauges(self) -> list[Gauge]:
        gauges = []
        for key, markers in self._state.tension.items():
            x, y = self._at[key]
            chance = f"{encounter_chance(self._state.pack, markers):.0%}"
            gauges.append(
                Gauge(key, markers, chance, x + (GAUGE_OFFSET if x < SIZE / 2 else -GAUGE_OFFSET), y)
            )
        return gauges

    @property
    def wall(self) -> str:
        """A ring through the Outpost's outer nodes."""
        x, y = self._at[self._atlas.core]
        gates = [self._at[key] for key in self._atlas.outpost if key != self._atlas.core]
        return " ".join(f"{gx},{gy}" for gx, gy in sorted(gates, key=lambda at: atan2(at[1] - y, at[0] - x)))

    def roads(self, inside: bool) -> str:
        outpost = self._atlas.outpost
        return "".join(
            "M{} {}L{} {}".format(*self._at[one], *self._at[other])
            for one, others in self._atlas.beside.items()
            for other in others
            if one < other and (one in outpost and other in outpost) == inside
        )

    def arrow(self, start: str, end: str) -> str:
        """From near the middle of one node to just inside the rim of another."""
        (x1, y1), (x2, y2) = self._at[start], self._at[end]
        length = dist((x1, y1), (x2, y2))
        tail, head = 20 / length, 1 - (self.spots[end].radius - 2) / length
        return "M" + "L".join(f"{x1 + (x2 - x1) * at:.0f} {y1 + (y2 - y1) * at:.0f}" for at in (tail, head))

    def _spot(self, key: str) -> Spot:
        state, node, (x, y) = self._state, self._atlas.node[key], self._at[key]
        ranks = state.ranks_on(key)
        row = y + 34 if state.units_on(key) else y + 4 if node.kind == "outpost" else y
        counters = [
            Piece(state.race.types[rank].art, count, across, row)
            for (rank, count), across in zip(ranks, _row(x, len(ranks), COUNTER_WIDTH), strict=True)
        ]
        caches, overrun = state.caches_on(key), key in state.overrun
        return Spot(key, node.name, node.kind, x, y, RADII[node.kind], caches, counters, overrun)


def _row(middle: int, count: int, width: int) -> list[int]:
    """The centres of pieces side by side, nudged to stay on the map."""
    half = count * width // 2
    middle = max(half + 2, min(SIZE - half - 2, middle))
    return [middle - half + width // 2 + width * place for place in range(count)]
