"""The three tracks on a sheet, as rows of boxes."""

from typing import NamedTuple

from rules.core import _

VITALITY = (1, 2, 2, 3, 3, 4, 5, 6)
INCAPACITATION = 4
STRESS_BOXES = ("1-2", "3-4", "5", "6")

# Keys, for forms and styles. Players read `TRACKS`.
VITALITY_TRACK = "Vitality"  # as written
INCAPACITATION_TRACK = "Incapacitation"  # as written
STRESS_TRACK = "Stress"  # as written
TRACKS = {VITALITY_TRACK: _("Vitality"), INCAPACITATION_TRACK: _("Incapacitation"), STRESS_TRACK: _("Stress")}


class Box(NamedTuple):
    """The boxes of Incapacitation have no `number`."""

    track: str
    number: str
    marked: bool


class Marks(NamedTuple):
    """`wounds` are the marked Vitality numbers."""

    wounds: tuple[int, ...]
    incapacitation: int
    stress: tuple[str, ...]

    @property
    def vitality(self) -> list[tuple[int, bool]]:
        """Each box's number, and whether it is marked."""
        return [
            (number, VITALITY[:place].count(number) < self.wounds.count(number))
            for place, number in enumerate(VITALITY)
        ]

    @property
    def boxes(self) -> list[Box]:
        return [
            *(Box(VITALITY_TRACK, str(number), marked) for number, marked in self.vitality),
            *(Box(INCAPACITATION_TRACK, "", place < self.incapacitation) for place in range(INCAPACITATION)),
            *(Box(STRESS_TRACK, number, number in self.stress) for number in STRESS_BOXES),
        ]
