"""The dice tray: the latest roll, the latest secret one, and the failures that the GM may soften."""

from typing import NamedTuple

from rules.core import Region, Setting, _, capitalised, once_per_object
from rules.mars.presentation.folds import folded_together, keys_of
from rules.mars.solving.pool import Throw
from rules.mars.state import Public, Roll
from rules.mars.table import telling
from rules.mars.view import MarsView


class Result(NamedTuple):
    name: str
    label: str
    verdict: str
    succeeded: bool
    working: str
    faces: tuple[int, ...]
    dropped: tuple[int, ...]
    secret: bool

    @property
    def dice(self) -> list[Region]:
        throw = Throw(faces=list(self.faces), dropped=list(self.dropped))
        return [Region("", "tray.one_die", die) for die in throw.dice]


class Earlier(NamedTuple):
    name: str
    label: str
    verdict: str


def _result(roll: Roll, secret: bool) -> Region:
    result = Result(
        name=roll.name,
        label=roll.label,
        verdict=capitalised(roll.verdict),
        succeeded=roll.succeeded,
        working=roll.working,
        faces=tuple(roll.throw.faces if roll.throw else ()),
        dropped=tuple(roll.throw.dropped if roll.throw else ()),
        secret=secret,
    )
    return Region("", "tray.roll", result)


@once_per_object
def latest(public: Public) -> Region:
    """An opposed roll, a chain and a group's call all take more than one roll to read, so two are shown."""
    rolls = (
        *(_result(roll, secret=False) for roll in public.rolls[:1]),
        *(Region("", "tray.earlier", Earlier(one.name, one.label, one.verdict)) for one in public.rolls[1:2]),
    )
    return Region(telling.TRAY, "tray.tray", _("The latest roll"), rolls)


def beside_the_stage(view: MarsView, setting: Setting) -> list[Region]:
    secret = [
        Region(telling.SECRET_ROLL, "tray.tray", _("The latest secret roll"), (_result(roll, secret=True),))
        for roll in view.secret_rolls[:1]
    ]
    return secret + folded_together(setting, "failures", _("Succeed at a cost"), keys_of(setting, "cost"))
