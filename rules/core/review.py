"""Looking back on a game that has ended."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rules.core.base import Seat, Viewer
from rules.core.turn import Event

TURNING_POINTS = 3


class Past(NamedTuple):
    """One stored step. `before` and `after` give a viewer's view, which is the watcher's unless all is over.

    So are the events only the public ones while a campaign goes on.
    """

    number: int
    seat: Seat | None
    before: Callable[[Viewer], Any]
    after: Callable[[Viewer], Any]
    events: Sequence[Event]


class TurningPoint(NamedTuple):
    """`weight` says how much it mattered, and `eyes` through whose view the replay shows it."""

    step: Past
    title: str
    text: str
    weight: float
    eyes: Viewer = None
    art: str = ""


@dataclass(frozen=True)
class Reviewer:
    """`turning_points` offers any number of candidates. `tallies` has a title for each kind of `Odds`."""

    turning_points: Callable[[Sequence[Past]], Iterable[TurningPoint]]
    tallies: Mapping[str, str] = field(default_factory=dict)

    def greatest(self, steps: Sequence[Past]) -> list[TurningPoint]:
        """In the order of play, from different steps, and with different titles as far as that can be."""
        candidates = sorted(self.turning_points(steps), key=lambda point: -point.weight)
        chosen: dict[int, TurningPoint] = {}
        for may_repeat in (False, True):
            for point in candidates:
                is_new = may_repeat or all(point.title != other.title for other in chosen.values())
                if is_new and len(chosen) < TURNING_POINTS:
                    chosen.setdefault(point.step.number, point)
        return [chosen[number] for number in sorted(chosen)]
