"""Enemy Entrance: tension markers, and the Enemy Check."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil

from rules.core import Answer, Choice, Frame, OneOf, Prompt, Seat, Turn, _, answers, listed, numeral, plural
from rules.last_outpost.atlas import ENTRANCES
from rules.last_outpost.pack import Encounter, Pack
from rules.last_outpost.sequence import lulls
from rules.last_outpost.sequence.waiting import SharedChoice
from rules.last_outpost.state import RELIEF_TURN, Siege, Variants
from rules.last_outpost.telling import enemy as tell
from rules.last_outpost.telling.shifts import Snapshot
from rules.last_outpost.words import times

MOST_ENEMIES = 80  # Our box of counters. It keeps any pack's rounds and saves small.
SPREAD = "spread"
FIRST_WATCH_MARKERS = 3
FIRST_WATCH_STEPS_UP = 6  # the turn from which there is one more


def markers_due(turn: int, variants: Variants) -> int:
    if turn == 1:
        return 0
    if variants.is_first_watch:
        return FIRST_WATCH_MARKERS + (turn >= FIRST_WATCH_STEPS_UP) + variants.come_get_some
    # Ruling: the two turns of "Come get some!" are printed swapped.
    steps_up = (5, 15) if variants.come_get_some else (10,)
    extra = 2 if variants.scenario == 2 and turn == RELIEF_TURN else 0
    return 1 + sum(turn >= step for step in steps_up) + extra


def cap(tension: Mapping[str, int]) -> int:
    """The most that a node may hold, counting the marker that is being placed."""
    return ceil((sum(tension.values()) + 1) / 2)


def spread(tension: Mapping[str, int], markers: int) -> list[str]:
    """Each marker on the emptiest node, which is always legal."""
    tension = dict(tension)
    nodes = []
    for _marker in range(markers):
        nodes.append(min(tension, key=tension.__getitem__))
        tension[nodes[-1]] += 1
    return nodes


def _letters(nodes: list[str]) -> str:
    return listed(times(node.upper(), n) if n > 1 else node.upper() for node, n in Counter(nodes).items())


@lru_cache(maxsize=64)
def encounter_chance(pack: Pack, markers: int) -> float:
    return sum(pack.encounter(rn + markers) != "nothing" for rn in range(1, 7)) / 6


def bring_on(
    state: Siege, node: str, encounter: Encounter, turn: Turn, checks: Sequence[tell.Check] = ()
) -> None:
    rn = turn.roll()
    counts = state.race.forces(encounter)[rn - 1]
    room = MOST_ENEMIES - sum(map(len, state.enemies.values()))
    group = [state.new_enemy(rank, node) for rank in range(3) for _enemy in range(counts[rank])][:room]
    before = Snapshot(state)
    if group:
        state.gather(node, group)
    tell.arrived(state, tell.Arrival(node, encounter, rn, group), checks, before, turn)


class Entrance(Frame[Siege], saved_as="last_outpost.Entrance"):
    def run(self, state: Siege, turn: Turn) -> None:
        if markers := markers_due(state.turn, state.variants):
            state.phase = "entrance"
            state.push(PlaceTension(markers=markers), EnemyCheck())


class PlaceTension(SharedChoice, saved_as="last_outpost.PlaceTension"):
    doing = _("Anyone may place the tension markers.")
    markers: int

    def waits(self, state: Siege) -> bool:
        return bool(lulls.on_duty(state))

    def deciders(self, state: Siege) -> Sequence[Seat]:
        return [seat for seat in state.seats if seat not in state.standing_by]

    def awaited(self, state: Siege) -> list[Seat]:
        return lulls.on_duty(state)[:1] if state.standing_by else super().awaited(state)

    def ask_anyone(self, state: Siege) -> list[Prompt]:
        choices = [_entrance_choice(state, node) for node in state.tension]
        evenly = _letters(spread(state.tension, self.markers))
        choices.append(Choice(SPREAD, _("Spread evenly: {entrances}", entrances=evenly)))
        if lulls.is_quiet(state):
            choices.append(Choice(lulls.WAIT, lulls.UNTIL_SOMETHING_HAPPENS))
        field = OneOf("entrance", _("Entrance"), choices, look="buttons", default=SPREAD)
        title = plural("Place {count} tension marker", "Place {count} tension markers", self.markers)
        help = _("Each raises the risk (%) that enemies come in there.")
        return [Prompt("tension", title, [field], help=help)]

    @answers("tension")
    def place(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        choice = answer.text("entrance")
        if choice == lulls.WAIT:
            lulls.stand_by(state, seat, turn)
            # Whoever is still on duty keeps the choice of where the markers go.
            state.push(self)
        else:
            self._put(state, spread(state.tension, self.markers) if choice == SPREAD else [choice], turn)

    def run(self, state: Siege, turn: Turn) -> None:
        self._put(state, spread(state.tension, self.markers), turn)

    def _put(self, state: Siege, nodes: Sequence[str], turn: Turn) -> None:
        for node in nodes:
            state.tension[node] += 1
        tell.tension_rose(state, nodes, turn)
        self.markers -= len(nodes)
        if self.markers:
            state.push(self)


def _entrance_choice(state: Siege, node: str) -> Choice:
    """Ruling: only the receiving node is tested against the cap."""
    held = state.tension[node]
    most = cap(state.tension)
    if held < most:
        return Choice(node, node.upper(), numeral(encounter_chance(state.pack, held + 1), ".0%"))
    why_not = _("{place} may hold at most {most} just now.", place=state.place(node), most=most)
    return Choice(node, node.upper(), why_not=why_not)


class EnemyCheck(Frame[Siege], saved_as="last_outpost.EnemyCheck"):
    def run(self, state: Siege, turn: Turn) -> None:
        checks = [_check(state, node, turn.roll()) for node in ENTRANCES]
        contacts = [check for check in checks if check.found != "nothing"]
        if not contacts:
            tell.all_quiet(checks, turn)
        for contact in contacts:
            lulls.rouse(state, *state.seats)
            state.tension[contact.node] = 0
            bring_on(state, contact.node, contact.found, turn, checks if contact is contacts[0] else ())


def _check(state: Siege, node: str, rn: int) -> tell.Check:
    markers = state.tension[node]
    return tell.Check(node, rn, markers, state.pack.encounter(rn + markers))
