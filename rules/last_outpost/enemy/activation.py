"""Enemy Activation: an RN on every node that holds enemies, applied in the order the players choose."""

from collections.abc import Sequence

from rules.core import Answer, Choice, Frame, OneOf, Prompt, Seat, Turn, _, answers, capitalised
from rules.last_outpost.sequence.waiting import SharedChoice
from rules.last_outpost.state import Siege
from rules.last_outpost.telling import enemy as tell
from rules.last_outpost.telling.shifts import Snapshot
from rules.last_outpost.words import to


def destination(state: Siege, node: str, rn: int) -> str:
    """House rule: where the group on `node` ends up. It stops on meeting units."""
    order = state.race.activation[rn - 1]
    if order == "hold":
        return node
    if order == "slip" and (flank := _weaker_flank(state, node)):
        return flank
    for _link in range(2 if order == "rush" else 1):
        if not state.units_on(node):
            node = _step_inward(state, node)
    return node


def _step_inward(state: Siege, node: str) -> str:
    atlas = state.pack.map
    nearer = [far for far in atlas.beside[node] if atlas.links_to_core[far] < atlas.links_to_core[node]]
    return min(nearer, key=lambda far: len(state.units_on(far)), default=node)


def _weaker_flank(state: Siege, node: str) -> str | None:
    """Of the Approaches beside this one, that with fewer units at its Gate. A tie goes to the next listed."""
    atlas = state.pack.map
    if atlas.node[node].kind != "approach":
        return None
    keys = list(atlas.node)
    flanks = [
        far
        for far in keys[keys.index(node) :] + keys[: keys.index(node)]
        if far in atlas.beside[node]
        and atlas.node[far].kind == "approach"
        and atlas.links_to_core[far] == atlas.links_to_core[node]
    ]
    return min(flanks, key=lambda far: len(state.units_on(*atlas.inside[far])), default=None)


class Activation(Frame[Siege], saved_as="last_outpost.Activation"):
    def run(self, state: Siege, turn: Turn) -> None:
        state.phase = "activation"
        state.trails = []
        rolls = {node: turn.roll() for node in state.pack.map.node if node in state.enemies}
        state.push(ActivateGroups(rolls=rolls))


class ActivateGroups(SharedChoice, saved_as="last_outpost.ActivateGroups"):
    """An RN lies on its node, so a group that gets there first obeys it too. Only then does order matter."""

    doing = _("Anyone may choose which enemy group moves first.")
    rolls: dict[str, int]

    def moves(self, state: Siege) -> dict[str, str]:
        """Where each group that will move is bound, those with a clear road first."""
        ends = {node: destination(state, node, rn) for node, rn in self.rolls.items()}
        moves = {node: end for node, end in ends.items() if end != node}
        return dict(sorted(moves.items(), key=lambda move: move[1] in moves))

    def waits(self, state: Siege) -> bool:
        moves = self.moves(state)
        return any(end in moves for end in moves.values())

    def ask_anyone(self, state: Siege) -> list[Prompt]:
        moves = self.moves(state)
        choices = [
            self._choice(state, node, end, moves.get(end))
            for node, end in moves.items()
            if end in moves or node in moves.values()
        ]
        field = OneOf("group", _("Enemy group"), choices, look="buttons", default=choices[0].value)
        return [Prompt("activate", _("Which enemy group moves first?"), [field])]

    def _choice(self, state: Siege, node: str, end: str, onward: str | None) -> Choice:
        label = _("{start} to {end}", start=state.place(node), end=state.place(end))
        hint = capitalised(state.group_on(node))
        merger = _("Joins that group, and goes on to {place_to}")
        warning = merger.fill(place_to=to(state.place(onward))) if onward else ""
        return Choice(node, label, hint, warning=warning)

    @answers("activate")
    def move_first(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._activate(state, [answer.text("group")], turn)
        state.push(self)

    def run(self, state: Siege, turn: Turn) -> None:
        moves = self.moves(state)
        if self.rolls:
            self._activate(state, sorted(self.rolls, key=lambda node: node in moves), turn)

    def _activate(self, state: Siege, nodes: Sequence[str], turn: Turn) -> None:
        before = Snapshot(state)
        marches = [self._march(state, node) for node in nodes]
        tell.marched(state, marches, before, turn)

    def _march(self, state: Siege, node: str) -> tell.March:
        rn = self.rolls.pop(node)
        end = destination(state, node, rn)
        if end != node:
            state.gather(end, state.enemies.pop(node))
            state.trails.append((node, end))
        return tell.March(rn, node, end)
