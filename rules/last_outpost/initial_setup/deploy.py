"""Initial Setup: posting the teams, and handing out resources."""

from rules.core import (
    Answer,
    Choice,
    Field,
    Illegal,
    OneOf,
    Prompt,
    Seat,
    Turn,
    _,
    answers,
    plural,
)
from rules.last_outpost.move.teams import post_field
from rules.last_outpost.resources.kit import chosen_kit, kit_field
from rules.last_outpost.sequence.waiting import EachCommander
from rules.last_outpost.state import COLOURS, Siege, Team
from rules.last_outpost.telling import squad as tell
from rules.last_outpost.telling.shifts import Snapshot
from rules.last_outpost.words import COLOUR_NAMES


class Deploy(EachCommander, saved_as="last_outpost.Deploy"):
    """Each posts and equips their own teams. A unit may be sent to any team, or start a new one."""

    def busy(self, players: str, count: int) -> str:
        return plural("{players} is placing teams.", "{players} are placing teams.", count, players=players)

    def ask(self, state: Siege, seat: Seat) -> list[Prompt]:
        atlas = state.pack.map
        nodes = [Choice(node, state.place(node)) for node in atlas.outpost]
        colours = [Choice(colour, COLOUR_NAMES[colour]) for colour in COLOURS]
        fields: list[Field] = []
        for colour in _own_or_unused(state, seat):
            if colour in state.teams:
                fields.append(post_field(colour, nodes, state.teams[colour].node))
            else:
                fields.append(OneOf(colour, COLOUR_NAMES[colour], nodes, look="menu", default=atlas.core))
        for unit in state.units_of(seat):
            label = _("{name}: team", name=unit.name)
            fields.append(OneOf(f"{unit.id}_team", label, colours, look="menu", default=unit.team))
            for slot in range(state.type_of(unit).slots):
                fields.append(kit_field(unit.id, slot, unit.name, state.pack.resources, unit.kit))
        help = _("To post a team elsewhere, tap it and then a node.")
        button = _("Begin the siege") if self.awaited(state) == [seat] else _("My teams are ready")
        return [Prompt("deploy", _("Place your teams"), fields, help=help, button=button)]

    @answers("deploy")
    def deploy(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        before = Snapshot(state)
        units = state.units_of(seat)
        for colour in _own_or_unused(state, seat):
            state.teams[colour] = Team(node=answer.text(colour), commander=seat)
        for unit in units:
            unit.team = answer.text(f"{unit.id}_team")
            unit.kit = chosen_kit(answer, unit.id, state.type_of(unit).slots)
            unit.issued = list(unit.kit)
        state.disband_empty_teams()
        if not state.teams_of(seat):
            raise Illegal(_("Keep a unit in a team of your own, so that each player has one."))
        tell.deployed(state, seat, before, turn)


def _own_or_unused(state: Siege, seat: Seat) -> list[str]:
    return [colour for colour in COLOURS if colour not in state.teams or colour in state.teams_of(seat)]
