"""Initial Setup: the opening group, the squad, its resources and its teams."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core import Answer, Choice, Field, Illegal, Number, OneOf, Prompt, Seat, Setup, Turn
from rules.last_outpost.enemy.entrance import bring_on
from rules.last_outpost.pack import LEADER, SQUAD_POINTS, Pack, ReadySquad
from rules.last_outpost.resources.kit import chosen_kit, kit_field
from rules.last_outpost.sequence.stages import EachCommander, SharedChoice
from rules.last_outpost.sequence.turns import NextTurn
from rules.last_outpost.state import COLOURS, LAST_TURN, Siege, Team, Variants, names


def set_up(setup: Setup, turn: Turn) -> Siege:
    options, races = dict(setup.options), len(setup.pack.races)
    wanted = options.pop("enemy")
    race = turn.roll(races) if wanted == "random" else min(int(wanted), races)
    state = Siege(
        pack=setup.pack, seats=list(setup.seats), variants=Variants(**options), race_number=race - 1
    )
    turn.say(f"The enemy: {state.race.name}. {state.race.blurb}".strip(), tone="story")
    if not state.variants.no_opening_group:
        bring_on(state, "c", "b", turn)
    state.push(ChooseSquad(), Deploy(), NextTurn())
    return state


def bought(pack: Pack, values: Mapping[str, Any]) -> list[str]:
    """The units that the squad builder's form asks for."""
    others = (unit.key for unit in pack.units if unit.key != LEADER for _ in range(values[f"buy_{unit.key}"]))
    kinds = [LEADER, *others]
    if fault := pack.squad_fault(kinds):
        raise Illegal(f"That squad {fault}.")
    return kinds


class ChooseSquad(SharedChoice, saved_as="last_outpost.ChooseSquad"):
    status = "Anyone may choose the squad."

    def ask(self, state: Siege) -> list[Prompt]:
        pack = state.pack
        squads = [Choice(str(number), squad.name, squad.blurb) for number, squad in enumerate(pack.squads)]
        counts = [
            Number(f"buy_{unit.key}", unit.name, 0, unit.most, default=pack.squads[0].units.count(unit.key))
            for unit in pack.units
            if unit.key != LEADER
        ]
        goal = f"Hold out for {LAST_TURN} turns. The enemy: {state.race.name}. {state.race.blurb}"
        budget = f"Spend up to {SQUAD_POINTS} points, {pack.unit[LEADER].cost} of them on the Leader."
        return [
            Prompt(
                "squad",
                "Ready squads",
                [OneOf("squad", "Squad", squads, default="0")],
                help=goal,
                button="Take this squad",
            ),
            Prompt(
                "build",
                "Build your own",
                counts,
                help=f"{budget} A lower skill is better.",
                button="Take this squad",
                group="Build your own",
                previews=True,
            ),
        ]

    def answer(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.name == "squad":
            _muster_ready(state, state.pack.squads[answer.number("squad")])
        else:
            _muster_bought(state, bought(state.pack, answer.values))
        while len(state.teams) < _fewest_teams(state):
            _split_largest_team(state)
        _deal_teams(state)
        cost = state.pack.cost([unit.kind for unit in state.units])
        turn.say(f"The squad, for {cost} points: {names(state.units)}.")


def _muster_ready(state: Siege, squad: ReadySquad) -> None:
    for colour, team in zip(COLOURS, squad.teams, strict=False):
        state.teams[colour] = Team(node=team.node, commander=state.seats[0])
        for kind in team.units:
            state.enlist(kind, colour)


def _muster_bought(state: Siege, kinds: Sequence[str]) -> None:
    state.teams[COLOURS[0]] = Team(node=state.pack.map.core, commander=state.seats[0])
    for kind in kinds:
        state.enlist(kind, COLOURS[0])
    if len(kinds) > 1:
        _split_largest_team(state)


def _fewest_teams(state: Siege) -> int:
    return min(len(state.seats), len(state.units))


def _split_largest_team(state: Siege) -> None:
    largest = max(map(state.members, state.teams), key=len)
    colour = COLOURS[len(state.teams)]
    state.teams[colour] = state.teams[largest[0].team].model_copy()
    for unit in largest[1::2]:
        unit.team = colour


def _deal_teams(state: Siege) -> None:
    """Round the table, starting with the Leader's team for the first seat."""
    leader = state.leader
    assert leader
    for number, colour in enumerate(sorted(state.teams, key=lambda colour: colour != leader.team)):
        state.teams[colour].commander = state.seats[number % len(state.seats)]


class Deploy(EachCommander, saved_as="last_outpost.Deploy"):
    """Each posts and equips their own teams. A unit may be sent to any team, or start a new one."""

    status = "The commanders are placing their teams."

    def concerns(self, state: Siege, seat: Seat) -> bool:
        return bool(state.teams_of(seat))

    def ask(self, state: Siege, seat: Seat) -> list[Prompt]:
        atlas = state.pack.map
        nodes = [Choice(node, state.place(node)) for node in atlas.outpost]
        colours = [Choice(colour, colour.title()) for colour in COLOURS]
        fields: list[Field] = []
        for colour in _own_or_unused(state, seat):
            start = state.teams[colour].node if colour in state.teams else atlas.core
            fields.append(OneOf(colour, colour.title(), nodes, look="menu", default=start))
        for unit in state.units_of(seat):
            fields.append(
                OneOf(f"{unit.id}_team", f"{unit.name}: team", colours, look="menu", default=unit.team)
            )
            for slot in range(state.type_of(unit).slots):
                fields.append(kit_field(unit.id, slot, unit.name, state.pack.resources, unit.kit))
        help = (
            "Each turn that ends with enemies on an undefended Outpost node is a breach, and five lose. "
            "To change a post, tap one of your teams and then a node."
        )
        button = "Begin the siege" if self.awaited(state) == [seat] else "My teams are ready"
        return [Prompt("deploy", "Place your teams", fields, help=help, button=button)]

    def answer(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        units = state.units_of(seat)
        for colour in _own_or_unused(state, seat):
            state.teams[colour] = Team(node=answer.text(colour), commander=seat)
        for unit in units:
            unit.team = answer.text(f"{unit.id}_team")
            unit.kit = chosen_kit(answer, unit.id, state.type_of(unit).slots)
            unit.issued = list(unit.kit)
        state.disband_empty_teams()
        if not state.teams_of(seat):
            raise Illegal("Keep a unit in a team of your own, so that each player has one.")
        for colour in state.teams_of(seat):
            post = state.place(state.teams[colour].node)
            turn.say(f"{colour.title()} team, at {post}: {names(state.members(colour))}.")
        self.done.append(seat)
        state.push(self)


def _own_or_unused(state: Siege, seat: Seat) -> list[str]:
    return [colour for colour in COLOURS if colour not in state.teams or colour in state.teams_of(seat)]
