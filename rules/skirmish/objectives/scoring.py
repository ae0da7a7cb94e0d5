"""The endgame: the reveal and the score."""

from dataclasses import dataclass

from rules.core import Frame, Outcome, Seat, Turn
from rules.skirmish.content import title
from rules.skirmish.objectives import briefings, missions
from rules.skirmish.state import BLUE, RED, SEATS, BriefingKey, Table, opponent

PRIMARY, COUNTERED, BRIEFING = 3, 1, 2


@dataclass(frozen=True, slots=True)
class Score:
    """One side's points, with the secrets that are now shown."""

    primary: int
    countered: int
    briefed: int
    briefing: BriefingKey | None
    mark: str | None
    true_installation: str | None

    @property
    def total(self) -> int:
        return self.primary + self.countered + self.briefed


def score(state: Table, seat: Seat) -> Score:
    """Ruling: to counter a mission is to see it fail, whatever the cause."""
    battle, secrets = state.battle, state.secrets[seat]
    return Score(
        PRIMARY * missions.completed(battle, seat),
        COUNTERED * (not missions.completed(battle, opponent(seat))),
        BRIEFING * briefings.fulfilled(battle, seat, secrets),
        secrets.briefing,
        secrets.mark,
        secrets.true_installation,
    )


def outcome(state: Table) -> Outcome:
    red, blue = (score(state, seat).total for seat in SEATS)
    if red == blue:
        return Outcome("draw", f"A draw, {red}–{blue}")
    winner = RED if red > blue else BLUE
    return Outcome(winner, f"{title(winner)} wins {max(red, blue)}–{min(red, blue)}")


class Endgame(Frame[Table], saved_as="skirmish.Endgame"):
    def run(self, state: Table, turn: Turn) -> None:
        battle = state.battle
        battle.over, battle.activation = True, None
        turn.say("Endgame", tone="heading")
        for seat in SEATS:
            if not battle.fighters(seat):
                turn.say(f"{title(seat)} has nobody left on the table.")
            if battle.sides[seat].mission == "hunt":
                # A cramped table may hold fewer than six quarries.
                number = battle.hunted_numbers[seat] = turn.roll(len(battle.objectives(seat)) or 6)
                turn.say(f"The right number for {title(seat)}'s Hunt is {number}.", dice=[number])
        for seat in SEATS:
            points = score(state, seat)
            parts = f"mission {points.primary}, countering {points.countered}, briefing {points.briefed}"
            turn.say(f"{title(seat)}'s briefing was {title(points.briefing or '')}.", reveals=True)
            turn.say(f"{title(seat)} scores {points.total}: {parts}.")
