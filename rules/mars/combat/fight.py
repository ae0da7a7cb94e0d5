"""A fight as everyone sees it. Without a map, the ground is one line marked in feet."""

from typing import Literal, TypeAlias

from rules.core import Model, _
from rules.mars.solving.pool import Throw

Side: TypeAlias = Literal["crew", "foes"]
Intent: TypeAlias = Literal["damage", "advantage", "defend", "task"]

INTENTS: dict[Intent, str] = {
    "damage": _("Damage"),
    "advantage": _("Gain Advantage"),
    "defend": _("Defend"),
    "task": _("Run or other task"),
}
MOVE = 21
POINT_BLANK = 15
ARMS_LENGTH = 3
FARTHEST = 300
MOST_ADVANTAGE = 12
MOST_FIGHTERS = 14


class Fighter(Model):
    """`advantage` and `lent` are by opponent. `actions` counts this turn's, for multiple opponents.

    harried: attacked while busy with a task, and so without any reroll for the rest of the turn.
    """

    side: Side
    at: int
    intent: Intent | None = None
    target: str = ""
    seizes: bool = False
    had_turn: bool = False
    actions: int = 0
    harried: bool = False
    advantage: dict[str, int] = {}
    lent: dict[str, int] = {}

    def begin_turn(self) -> None:
        self.intent = None
        self.target = ""
        self.seizes = False
        self.had_turn = False
        self.actions = 0
        self.harried = False

    def gain(self, opponent: str, points: int) -> None:
        total = min(self.advantage.get(opponent, 0) + points, MOST_ADVANTAGE)
        self.advantage = {key: held for key, held in (self.advantage | {opponent: total}).items() if held}


class Stance(Model):
    """One side of an opposed roll, as it was declared."""

    who: str
    maneuver: Intent
    rerolls: bool = False
    spent: int = 0
    difficulty: int = 0
    penalty: int = 0


class Clash(Model):
    """Afterwards the attacker may take a `heading`, with the `feet_left` of their move."""

    attacker: str
    defender: str
    heading: str = "stay"
    feet_left: int = 0
    maneuvers: dict[str, Intent] = {}
    results: dict[str, tuple[int, int]] = {}
    """Successes and complications. The dice themselves would give an NPC's level away."""

    def record(self, who: str, throw: Throw) -> None:
        self.results[who] = throw.successes, throw.complications

    def against(self, who: str) -> str:
        return self.defender if who == self.attacker else self.attacker


class Fight(Model):
    """`fighters` is in Initiative order once `ranked`; until then, declarations are being made.

    on_map: the fighters stand where their tokens do, and not `at` a mark on the line.
    """

    fighters: dict[str, Fighter]
    turn: int = 0
    ranked: bool = True
    acting: str = ""
    clash: Clash | None = None
    on_map: bool = False

    def go_next(self, key: str, before: str) -> None:
        order = [other for other in self.fighters if other != key]
        order.insert(order.index(before), key)
        self.fighters = {other: self.fighters[other] for other in order}


def band(feet: int) -> str:
    if feet <= ARMS_LENGTH:
        return _("engaged")
    return _("near, {feet} ft", feet=feet) if feet <= MOVE else _("far, {feet} ft", feet=feet)
