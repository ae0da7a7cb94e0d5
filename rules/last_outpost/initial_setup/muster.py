"""Initial Setup: the opening group, and the squad in its teams."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core import (
    Answer,
    Choice,
    Illegal,
    Number,
    OneOf,
    Prompt,
    Seat,
    Setup,
    Turn,
    _,
    answers,
    plural,
    previews,
    sentences,
)
from rules.last_outpost.enemy.entrance import bring_on
from rules.last_outpost.initial_setup.deploy import Deploy
from rules.last_outpost.pack import LEADER, SQUAD_POINTS, Pack, ReadySquad
from rules.last_outpost.sequence.turns import NextTurn
from rules.last_outpost.sequence.waiting import SharedChoice
from rules.last_outpost.state import COLOURS, Siege, Team, Variants
from rules.last_outpost.telling import squad as tell
from rules.last_outpost.telling.shifts import Snapshot
from rules.last_outpost.view import SiegeView


def set_up(setup: Setup, turn: Turn) -> Siege:
    options = dict(setup.options)
    races = len(setup.pack.races)
    wanted = options.pop("enemy")
    race = turn.roll(races) if wanted == "random" else min(int(wanted), races)
    state = Siege(
        pack=setup.pack, seats=list(setup.seats), variants=Variants(**options), race_number=race - 1
    )
    turn.say(_the_enemy(state), tone="story")
    if not state.variants.no_opening_group:
        node = state.pack.map.foot_of_the_wall("c") if state.variants.is_first_watch else "c"
        bring_on(state, node, "b", turn)
    state.push(ChooseSquad(), Deploy(), NextTurn())
    return state


def _the_enemy(state: Siege) -> str:
    return sentences(_("The enemy: {race}.", race=state.race.name), state.race.blurb)


def buy_field(kind: str) -> str:
    return f"buy_{kind}"


def bought(pack: Pack, values: Mapping[str, Any]) -> list[str]:
    """The units that the squad builder's form asks for."""
    others = (
        unit.key for unit in pack.units if unit.key != LEADER for _copy in range(values[buy_field(unit.key)])
    )
    kinds = [LEADER, *others]
    if fault := pack.squad_fault(kinds):
        raise Illegal(_("{fault}.", fault=fault))
    return kinds


class ChooseSquad(SharedChoice, saved_as="last_outpost.ChooseSquad"):
    doing = _("Anyone may choose the squad.")

    def ask_anyone(self, state: Siege) -> list[Prompt]:
        pack = state.pack
        squads = [Choice(str(number), squad.name, squad.blurb) for number, squad in enumerate(pack.squads)]
        counts = [
            Number(buy_field(unit.key), unit.name, 0, unit.most, default=pack.squads[0].units.count(unit.key))
            for unit in pack.units
            if unit.key != LEADER
        ]
        goal = sentences(_("Hold out for {turns} turns.", turns=state.variants.last_turn), _the_enemy(state))
        budget = _(
            "Spend up to {points} points, {leader} of them on the Leader. A lower skill is better.",
            points=SQUAD_POINTS,
            leader=pack.unit[LEADER].cost,
        )
        return [
            Prompt(
                "squad",
                _("Ready squads"),
                [OneOf("squad", _("Squad"), squads, default="0")],
                help=goal,
                button=_("Take this squad"),
            ),
            Prompt(
                "build",
                _("Build your own"),
                counts,
                help=budget,
                button=_("Take this squad"),
                group=_("Build your own"),
                previews=True,
            ),
        ]

    @answers("squad")
    def take_ready_squad(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        before = Snapshot(state)
        _muster_ready(state, state.pack.squads[answer.number("squad")])
        _share_squad(state)
        tell.mustered(state, seat, before, turn)

    @answers("build")
    def take_own_squad(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        before = Snapshot(state)
        _muster_bought(state, bought(state.pack, answer.values))
        _share_squad(state)
        tell.mustered(state, seat, before, turn)

    @previews("build")
    def price(self, view: SiegeView, answer: Answer) -> str:
        pack = view.siege.pack
        kinds = bought(pack, answer.values)
        return plural(
            "{count} unit for {cost} of {most} points.",
            "{count} units for {cost} of {most} points.",
            len(kinds),
            cost=pack.cost(kinds),
            most=SQUAD_POINTS,
        )


def _share_squad(state: Siege) -> None:
    while len(state.teams) < _fewest_teams(state):
        _split_largest_team(state)
    _deal_teams(state)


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
