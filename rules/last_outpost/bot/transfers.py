"""When a unit is of more use away from its team."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.core import OneOf, Prompt, Reply
from rules.last_outpost.bot import advice
from rules.last_outpost.bot.tactics import DETACHED, Planner
from rules.last_outpost.resources.kit import medikits
from rules.last_outpost.state import Siege, Unit

WORTH_A_TRANSFER = 0.8  # small teams die more easily than the planner thinks


class _Errand(NamedTuple):
    gain: float
    reply: Reply


class Transfers:
    """`plan` says where each team is bound. Only its `own` teams take units in, since that pins them."""

    def __init__(
        self, state: Siege, prompts: Sequence[Prompt], plan: Mapping[str, str], own: Sequence[str]
    ) -> None:
        self._state = state
        self._prompts = {prompt.key: prompt for prompt in prompts}
        self._plan = plan
        self._own = own

    def best(self, planner: Planner) -> Reply | None:
        errands = self._detachments(planner) if self._state.enemies else iter(())
        found = max(errands, key=lambda errand: errand.gain, default=None)
        return found.reply if found else next(self._to_a_medikit(), None)

    def _free_units(self) -> Iterator[Unit]:
        for colour in self._own:
            members = self._state.members(colour)
            if len(members) > 1 and f"transfer.{colour}" in self._prompts:
                yield from (unit for unit in members if not unit.moved)

    def _reach(self, unit: Unit) -> list[str]:
        here = self._state.node_of(unit)
        return [here, *self._state.pack.map.inside[here]]

    def _detachments(self, planner: Planner) -> Iterator[_Errand]:
        together = planner.worth(self._plan)
        for unit in self._free_units():
            apart = planner.detaching(unit)
            for node in self._reach(unit):
                if node == self._plan[unit.team]:
                    continue
                gain = apart.worth({**self._plan, DETACHED: node}) - together
                if gain > WORTH_A_TRANSFER and (reply := self._send(unit, node)):
                    yield _Errand(gain, reply)

    def _send(self, unit: Unit, node: str) -> Reply | None:
        """To a team that is on that node, or to one that goes there first, or else as a new team."""
        state = self._state
        why = advice.detach(state, unit, node)
        hosts = [colour for colour in self._own if self._plan[colour] == node]
        for colour in hosts:
            if state.teams[colour].node == node:
                return self._transfer(unit, colour).because(why)
        if hosts:
            march = self._prompts[f"march.{hosts[0]}"].reply(to=node)
            return march.because(advice.march_first(state, hosts[0], unit, node))
        if f"new.{node}" in self._prompts[f"transfer.{unit.team}"].field("to", OneOf).legal:
            return self._transfer(unit, f"new.{node}").because(why)
        return None

    def _to_a_medikit(self) -> Iterator[Reply]:
        """A unit on its last wound whose team has none, to a team that has one and is going its way."""
        state = self._state
        for unit in self._free_units():
            if unit.health > 1 or state.type_of(unit).wounds == 1 or medikits(state, unit.team):
                continue
            for colour in self._own:
                node = state.teams[colour].node
                if node == self._plan[colour] == self._plan[unit.team] and medikits(state, colour):
                    yield self._transfer(unit, colour).because(advice.to_a_medikit(unit, colour))

    def _transfer(self, unit: Unit, posting: str) -> Reply:
        return self._prompts[f"transfer.{unit.team}"].reply(units=[unit.id], to=posting)
