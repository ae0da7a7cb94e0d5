"""Where things are drawn on a pack's map, in the units of its SVG."""

from functools import lru_cache
from math import atan2, dist

from rules.core import XY
from rules.last_outpost.pack import Pack

SIZE = 400
RADII = {"outpost": 43, "approach": 23, "entrance": 22}
TEAM_WIDTH = 36
CROWDED_TEAM_WIDTH = 29
COUNTER_WIDTH = 30
CACHE_WIDTH = 17
GAUGE_OFFSET = 118
OUTWARD_LEAN = 15


class Chart:
    def __init__(self, pack: Pack) -> None:
        self._atlas = pack.map
        self.at = {node.key: (node.x * SIZE // 100, node.y * SIZE // 100) for node in pack.map.nodes}

    def radius(self, node: str) -> int:
        return RADII[self._atlas.node[node].kind]

    def wall(self) -> str:
        """A ring through the Outpost's outer nodes."""
        x, y = self.at[self._atlas.core]
        gates = [self.at[key] for key in self._atlas.outpost if key != self._atlas.core]
        return " ".join(f"{gx},{gy}" for gx, gy in sorted(gates, key=lambda at: atan2(at[1] - y, at[0] - x)))

    def roads(self, inside: bool) -> str:
        outpost = self._atlas.outpost
        return "".join(
            "M{} {}L{} {}".format(*self.at[one], *self.at[other])
            for one, others in self._atlas.beside.items()
            for other in others
            if one < other and (one in outpost and other in outpost) == inside
        )

    def arrow(self, start: XY, end: str, depth: int) -> str:
        """From just off a point to `depth` inside the rim of a node."""
        x1, y1 = start
        x2, y2 = self.at[end]
        length = max(dist((x1, y1), (x2, y2)), 1)
        tail = 20 / length
        head = 1 - (self.radius(end) - depth) / length
        ends = [f"{x1 + (x2 - x1) * share:.0f} {y1 + (y2 - y1) * share:.0f}" for share in (tail, head)]
        return "M{}L{}".format(*ends)

    def gauge(self, entrance: str) -> XY:
        """Beside the entrance, towards the middle of the map."""
        x, y = self.at[entrance]
        return x + (GAUGE_OFFSET if x < SIZE / 2 else -GAUGE_OFFSET), y

    def teams(self, node: str, count: int) -> list[XY]:
        x, y = self.at[node]
        width = TEAM_WIDTH if count < 3 else CROWDED_TEAM_WIDTH
        return [(across, y - 1) for across in _row(x, count, width)]

    def counters(self, node: str, count: int, below_teams: bool) -> list[XY]:
        x, y = self.at[node]
        if below_teams:
            y += 41
        elif node in self._atlas.outpost:
            y += 2
        elif self._atlas.node[node].kind == "approach":
            # A long row leans away from the walls, to stay clear of a Melee in the Gate.
            x += (count - 1) * (OUTWARD_LEAN if x > SIZE / 2 else -OUTWARD_LEAN)
        return [(across, y) for across in _row(x, count, COUNTER_WIDTH)]


chart_of = lru_cache(maxsize=16)(Chart)


def cache_offsets(count: int) -> list[float]:
    """The left edges of a node's cache icons, from its middle."""
    return [(place - count / 2) * CACHE_WIDTH + 1 for place in range(count)]


def _row(middle: int, count: int, width: int) -> list[int]:
    """The centres of pieces side by side, nudged to stay on the map."""
    half = count * width // 2
    middle = max(half + 2, min(SIZE - half - 2, middle))
    return [middle - half + width // 2 + width * place for place in range(count)]
