"""Move Units & Recreate Teams. Ruling: each unit moves at most one link, with its team or by transfer."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from rules.core import (
    Answer,
    Choice,
    Field,
    Flag,
    Frame,
    OneOf,
    Prompt,
    Seat,
    SomeOf,
    Turn,
    _,
    answers,
    cache_by_wording,
    plural,
)
from rules.last_outpost.move.relief import Relief
from rules.last_outpost.move.teams import post_field, postings, share_out, team_for
from rules.last_outpost.pack import Pack
from rules.last_outpost.resources.kit import heal, heal_fields
from rules.last_outpost.sequence import lulls
from rules.last_outpost.sequence.waiting import EachCommander
from rules.last_outpost.state import RELIEF_TURN, Siege
from rules.last_outpost.telling import squad as tell
from rules.last_outpost.telling.shifts import Snapshot
from rules.last_outpost.words import TEAM_NAMES


def may_march(state: Siege, colour: str) -> bool:
    return not any(unit.moved for unit in state.members(colour))


class Move(Frame[Siege], saved_as="last_outpost.Move"):
    def run(self, state: Siege, turn: Turn) -> None:
        state.phase = "move"
        share_out(state, turn)
        healers = [seat for seat in state.standing_by if heal_fields(state, state.units_of(seat))]
        lulls.rouse(state, *healers)
        state.push(Orders())
        if state.variants.scenario == 2 and state.turn == RELIEF_TURN:
            lulls.rouse(state, *state.seats)
            state.push(Relief())


class Orders(EachCommander, saved_as="last_outpost.Orders"):
    def seats(self, state: Siege) -> Sequence[Seat]:
        return lulls.on_duty(state)

    def busy(self, players: str, count: int) -> str:
        return plural("{players} is giving orders.", "{players} are giving orders.", count, players=players)

    def ask(self, state: Siege, seat: Seat) -> list[Prompt]:
        colours = state.teams_of(seat)
        fields: list[Field] = [_destination_field(state, colour) for colour in colours]
        healing = heal_fields(state, state.units_of(seat))
        fields += healing
        if lulls.is_quiet(state):
            fields.append(Flag(lulls.WAIT, lulls.UNTIL_SOMETHING_HAPPENS))
        # By the first wound it is known, and a phone needs the room.
        help = "" if healing else _("To move a team, tap it and then a node, or drag it.")
        orders = Prompt("orders", _("Give your orders"), fields, help=help, button=_("Confirm orders"))
        return [orders, *(prompt for colour in colours for prompt in _regrouping(state, colour))]

    @answers("orders")
    def give_orders(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        heal(state, answer, turn)
        _march(state, seat, {colour: answer.text(colour) for colour in state.teams_of(seat)}, turn)
        if answer.values.get(lulls.WAIT):
            lulls.stand_by(state, seat, turn)

    @answers("march", finishes=False)
    def march(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        _march(state, seat, {answer.about: answer.text("to")}, turn)

    @answers("transfer", finishes=False)
    def transfer(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        before = Snapshot(state)
        colour = team_for(state, answer.text("to"), seat)
        units = [state.unit(id) for id in answer.some("units")]
        for unit in units:
            unit.team = colour
            unit.moved = True
        state.disband_empty_teams()
        lulls.rouse(state, state.teams[colour].commander)
        tell.joined_team(state, units, before, turn)

    def run(self, state: Siege, turn: Turn) -> None:
        state.volley = None


def _destination_field(state: Siege, colour: str) -> OneOf:
    here = state.teams[colour].node
    alone = sum(team.node == here for team in state.teams.values()) == 1
    hostile = tuple(node for node in state.pack.map.inside[here] if node in state.enemies)
    return _destinations(
        state.pack, colour, here, hostile, alone and here in state.enemies, may_march(state, colour)
    )


@lru_cache(maxsize=256)
def _destinations(
    pack: Pack, colour: str, here: str, hostile: tuple[str, ...], last_defender: bool, free: bool
) -> OneOf:
    nodes = pack.map.node
    warning = _("leaves {place} to the enemy", place=nodes[here].name) if last_defender else ""
    why_not = "" if free else _("A unit of {team} has already moved this turn.", team=TEAM_NAMES[colour])
    moves = [
        Choice(node, nodes[node].name, _("Melee") if node in hostile else "", why_not, warning)
        for node in pack.map.inside[here]
    ]
    return post_field(colour, [Choice(here, _("Stay")), *moves], here)


def _regrouping(state: Siege, colour: str) -> list[Prompt]:
    """What a team may do before its commander's orders are final."""
    here = state.teams[colour].node
    free = tuple(Choice(unit.id, unit.name) for unit in state.members(colour) if not unit.moved)
    posts = tuple(postings(state, [here, *state.pack.map.inside[here]], leaving=colour))
    prompts = [_transfer_prompt(colour, free, posts)] if free and posts else []
    if may_march(state, colour):
        prompts.append(_march_prompt(state.pack, colour, here))
    return prompts


@cache_by_wording(256)
def _transfer_prompt(colour: str, units: tuple[Choice, ...], posts: tuple[Choice, ...]) -> Prompt:
    fields = [
        SomeOf("units", _("Units"), units, least=1, look="chips", default=[units[-1].value]),
        OneOf("to", _("To"), posts, look="menu", default=posts[0].value),
    ]
    title = _("{team}: transfer", team=TEAM_NAMES[colour])
    help = _("The team that they join cannot move afterwards this turn.")
    return _on_team_card(colour, Prompt("transfer", title, fields, help=help, button=_("Transfer")))


@lru_cache(maxsize=64)
def _march_prompt(pack: Pack, colour: str, here: str) -> Prompt:
    nodes = [Choice(node, pack.map.node[node].name) for node in pack.map.inside[here]]
    field = OneOf("to", _("Move the team first, to"), nodes, look="menu", default=nodes[0].value)
    title = _("{team}: move now", team=TEAM_NAMES[colour])
    return _on_team_card(colour, Prompt("march", title, [field], button=_("Move now")))


def _on_team_card(colour: str, prompt: Prompt) -> Prompt:
    return replace(prompt, about=colour, optional=True, on_board=True)


def _march(state: Siege, seat: Seat, ends: Mapping[str, str], turn: Turn) -> None:
    movers = [colour for colour, node in ends.items() if node != state.teams[colour].node]
    if not movers:
        return
    before = Snapshot(state)
    for colour in movers:
        state.teams[colour].node = ends[colour]
        for unit in state.members(colour):
            unit.moved = True
    tell.marched(state, seat, movers, before, turn)
