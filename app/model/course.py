"""How far a learner has come in a game's lesson."""

from typing import NamedTuple

from rules.core import Prompt, _

GO_ON = Prompt("go_on", _("Go on when you are ready"), button=_("Go on"))
"""The lesson's own question, between chapters."""


class Course(NamedTuple):
    """place: the entry of the lesson that comes next.
    missed: the learner has already given a wrong answer to it.
    helped: the coach made the learner's last move.
    """

    place: int
    missed: bool = False
    helped: bool = False
