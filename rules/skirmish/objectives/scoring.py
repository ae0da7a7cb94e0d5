"""The endgame: the reveal and the score."""

from dataclasses import dataclass

from rules.core import Frame, Outcome, Seat, Turn, _, beats
from rules.skirmish.objectives import briefings, missions
from rules.skirmish.state import BLUE, RED, SEATS, BriefingKey, Table, opponent
from rules.skirmish.titles import title, who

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
    if battle.is_first_battle:
        return Score(missions.kills(battle, seat), 0, 0, None, None, None)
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
        return Outcome("draw", _("A draw, {score}–{score}", score=red))
    winner = RED if red > blue else BLUE
    wins = _("{side} wins {higher}–{lower}", side=who(winner), higher=max(red, blue), lower=min(red, blue))
    return Outcome(winner, wins)


class Endgame(Frame[Table], saved_as="skirmish.Endgame"):
    def run(self, state: Table, turn: Turn) -> None:
        battle = state.battle
        battle.over = True
        battle.activation = None
        turn.say(_("Endgame"), tone="heading")
        for seat in SEATS:
            if not battle.fighters(seat):
                turn.say(_("{side} has nobody left on the table.", side=who(seat)))
            if battle.sides[seat].mission == "hunt":
                # A cramped table may hold fewer than six quarries.
                number = battle.hunted_numbers[seat] = turn.roll(len(battle.objectives(seat)) or 6)
                right = _("The right number for {side}'s Hunt is {number}.", side=who(seat), number=number)
                turn.say(right, dice=[number], beat=beats.rolls())
        for seat in () if battle.is_first_battle else SEATS:
            points = score(state, seat)
            was = _("{side}'s briefing was {briefing}.", side=who(seat), briefing=title(points.briefing))
            turn.say(was, reveals=True)
            parts = _(
                "Mission {primary}, countering {countered}, briefing {briefed}.",
                primary=points.primary,
                countered=points.countered,
                briefed=points.briefed,
            )
            turn.say(_("{side} scores {total}.", side=who(seat), total=points.total), detail=parts)
        headline = outcome(state).headline
        turn.say(headline, tone="heading", beat=beats.moment("victory", headline))
