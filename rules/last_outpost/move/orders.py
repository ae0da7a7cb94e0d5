"""Move Units & Recreate Teams. Ruling: each unit moves at most one link, with its team or by transfer."""

from collections.abc import Sequence

from rules.core import Answer, Choice, Field, Frame, OneOf, Prompt, Seat, SomeOf, Turn
from rules.last_outpost.move.relief import Relief
from rules.last_outpost.move.teams import postings, share_out, team_for
from rules.last_outpost.resources.kit import heal, heal_fields
from rules.last_outpost.sequence.stages import EachCommander
from rules.last_outpost.state import RELIEF_TURN, Siege, names


def may_march(state: Siege, colour: str) -> bool:
    return not any(unit.moved for unit in state.members(colour))


class Move(Frame[Siege], saved_as="last_outpost.Move"):
    def run(self, state: Siege, turn: Turn) -> None:
        state.phase = "Move"
        share_out(state, turn)
        relief = [Relief()] if state.variants.scenario == 2 and state.turn == RELIEF_TURN else []
        state.push(*relief, Orders())


class Orders(EachCommander, saved_as="last_outpost.Orders"):
    status = "The commanders are giving their orders."

    def concerns(self, state: Siege, seat: Seat) -> bool:
        return bool(state.teams_of(seat))

    def ask(self, state: Siege, seat: Seat) -> list[Prompt]:
        colours = state.teams_of(seat)
        fields: list[Field] = [_destination_field(state, colour) for colour in colours]
        fields += heal_fields(state, state.units_of(seat))
        help = "Tap a team and then a node, or leave it be."
        orders = Prompt("orders", "Give your orders", fields, help=help, button="Confirm orders")
        return [orders, *(prompt for colour in colours for prompt in _regrouping(state, colour))]

    def answer(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.name == "transfer":
            _transfer(state, seat, answer, turn)
        elif answer.name == "march":
            _march(state, answer.about, answer.text("to"), turn)
        else:
            heal(state, answer, turn)
            for colour in state.teams_of(seat):
                _march(state, colour, answer.text(colour), turn)
            self.done.append(seat)
        state.push(self)

    def run(self, state: Siege, turn: Turn) -> None:
        state.volley = None


def _destination_field(state: Siege, colour: str) -> OneOf:
    here = state.teams[colour].node
    alone = sum(team.node == here for team in state.teams.values()) == 1
    warning = f"leaves {state.place(here)} to the enemy" if alone and here in state.enemies else ""
    why_not = (
        "" if may_march(state, colour) else f"A unit of {colour.title()} team has already moved this turn."
    )
    choices = [Choice(here, "Stay")] + [
        Choice(
            node,
            state.place(node),
            "Melee" if node in state.enemies else "",
            warning=warning,
            why_not=why_not,
        )
        for node in state.pack.map.inside[here]
    ]
    return OneOf(colour, colour.title(), choices, look="menu", default=here)


def _regrouping(state: Siege, colour: str) -> list[Prompt]:
    """What a team may do before its commander's orders are final."""
    here = state.teams[colour].node
    near, prompts = state.pack.map.inside[here], []
    free = [Choice(unit.id, unit.name) for unit in state.members(colour) if not unit.moved]
    if free and (posts := postings(state, [here, *near], leaving=colour)):
        fields = [
            SomeOf("units", "Units", free, least=1, look="chips", default=[free[-1].value]),
            OneOf("to", "To", posts, look="menu", default=posts[0].value),
        ]
        help = "The team that they join cannot move afterwards this turn."
        prompts.append(_aside("transfer", colour, "Transfer", fields, help))
    if may_march(state, colour):
        nodes = [Choice(node, state.place(node)) for node in near]
        field = OneOf("to", "Move the team first, to", nodes, look="menu", default=near[0])
        prompts.append(_aside("march", colour, "Move now", [field], ""))
    return prompts


def _aside(name: str, colour: str, button: str, fields: Sequence[Field], help: str) -> Prompt:
    title = f"{colour.title()} team: {button.lower()}"
    return Prompt(name, title, fields, help=help, button=button, about=colour, optional=True, on_board=True)


def _march(state: Siege, colour: str, node: str, turn: Turn) -> None:
    if node == state.teams[colour].node:
        return
    state.teams[colour].node = node
    for unit in state.members(colour):
        unit.moved = True
    turn.say(f"{colour.title()} team moves to {state.place(node)}.")


def _transfer(state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
    colour = team_for(state, answer.text("to"), seat)
    units = [state.unit(id) for id in answer.some("units")]
    for unit in units:
        unit.team, unit.moved = colour, True
    state.disband_empty_teams()
    turn.say(f"Transfer to {colour.title()} team at {state.place(state.teams[colour].node)}: {names(units)}.")
