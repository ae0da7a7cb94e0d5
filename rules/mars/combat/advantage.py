"""Use of Advantage points: lending one to an ally."""

from collections.abc import Iterator

from rules.core import Answer, Choice, Prompt, Seat, Standing, Turn, _, answers
from rules.mars.combat import ground
from rules.mars.combat.fight import ARMS_LENGTH, MOST_ADVANTAGE
from rules.mars.combat.ground import fight_of
from rules.mars.state import SEATS, Campaign, seat_of
from rules.mars.table import telling
from rules.mars.table.controls import pick, tool


def _loans(state: Campaign, holder: str) -> Iterator[Choice]:
    """The holder and the ally must both be engaged with that opponent."""
    for opponent, points in fight_of(state).fighters[holder].advantage.items():
        if (
            opponent not in ground.standing(state)
            or ground.feet_between(state, holder, opponent) > ARMS_LENGTH
        ):
            continue
        if holder in SEATS:
            held = _("{points} held", points=points)
        else:
            held = _("{name} holds {points}", name=state.name(holder), points=points)
        for ally in ground.opponents(state, opponent):
            if ally != holder and ground.feet_between(state, ally, opponent) <= ARMS_LENGTH:
                label = _("{ally}, against {opponent}", ally=state.name(ally), opponent=state.name(opponent))
                yield Choice(f"{holder}-{ally}-{opponent}", label, held)


class Lending(Standing[Campaign]):
    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        holders = [key for key in ground.standing(state) if seat_of(key) == seat]
        if not (loans := [loan for holder in holders for loan in _loans(state, holder)]):
            return []
        help = _("One point adds 1d to an ally’s next opposed roll against the same opponent.")
        return [
            tool("lend", _("Lend an Advantage point"), [pick("loan", _("To"), loans)], _("Fight"), help=help)
        ]

    @answers("lend")
    def lend(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        holder, ally, opponent = answer.text("loan").split("-")
        fighters = fight_of(state).fighters
        fighters[holder].gain(opponent, -1)
        fighters[ally].lent[opponent] = min(fighters[ally].lent.get(opponent, 0) + 1, MOST_ADVANTAGE)
        line = _("{name} gives {ally} an opening against {opponent}: +1d.")
        line = line.fill(name=state.name(holder), ally=state.name(ally), opponent=state.name(opponent))
        turn.say(line, beat=telling.over(ally, _("An opening"), "edge"))
