"""The standard mission's set-up, in its ten steps. Step 3, the optional Event cards, is left out."""

from typing import get_args

from rules.core import Frame, Setup, Turn, _, beats
from rules.skirmish.battlefield.geometry import MM_PER_CM
from rules.skirmish.battlefield.layouts import zone_on
from rules.skirmish.content import House, MissionKey, TerritoryKey
from rules.skirmish.recruitment.builder import Recruit
from rules.skirmish.set_up.choosing_briefings import ChooseBriefings
from rules.skirmish.set_up.deployment import RollForDeployment
from rules.skirmish.set_up.first_battle import SetUpFirstBattle
from rules.skirmish.set_up.mission_objectives import LayObjectives
from rules.skirmish.set_up.scenery import AgreeScenery, OfferScenery
from rules.skirmish.set_up.tactical_objectives import RollTactical
from rules.skirmish.state import (
    SEATS,
    Battle,
    Numbers,
    Secrets,
    Side,
    Table,
    opponent,
)
from rules.skirmish.titles import title, who

_DISTANCES = ("command_range", "aid_range", "drone_move", "drone_range", "objectives_apart", "flags_apart")


def new_table(setup: Setup) -> Table:
    sides = {seat: Side() for seat in SEATS}
    battle = Battle(format_key=setup.options["format"], house=_numbers(setup.pack.house), sides=sides)
    automatic = battle.is_first_battle or setup.options.get("automatic", False)
    secrets = {seat: Secrets(usual_stance="auto", brisk=True) if automatic else Secrets() for seat in SEATS}
    table = Table(battle=battle, secrets=secrets)
    if battle.is_first_battle:
        table.push(SetUpFirstBattle())
    else:
        table.push(Recruit(), OfferScenery(), AgreeScenery(), RollTheMission())
    return table


def _numbers(house: House) -> Numbers:
    return Numbers(**{name: size * MM_PER_CM if name in _DISTANCES else size for name, size in house})


class RollTheMission(Frame[Table], saved_as="skirmish.RollTheMission"):
    """Steps 2, 4 and 5: the first player, the territory and the primary missions."""

    def run(self, state: Table, turn: Turn) -> None:
        battle = state.battle
        first = battle.first = battle.last_active = turn.pick(SEATS)
        second = opponent(first)
        turn.say(_("{side} is the first player.", side=who(first)))
        key = battle.territory = get_args(TerritoryKey)[(face := turn.roll()) - 1]
        turn.say(_("The territory is {territory}.", territory=title(key)), dice=[face])
        territory = state.pack.territories[key]
        for seat, zone in ((first, territory.first), (second, territory.second)):
            mission = get_args(MissionKey)[(face := turn.roll()) - 1]
            battle.sides[seat].zone = zone_on(zone, battle.size)
            battle.sides[seat].mission = mission
            news = _("{side}'s mission is {mission}.", side=who(seat), mission=title(mission))
            turn.say(news, dice=[face], beat=beats.rolls())
        state.push(
            ChooseBriefings(),
            *(RollTactical(seat=seat) for seat in (first, second, first, second)),
            *(LayObjectives(seat=seat) for seat in (first, second)),
            RollForDeployment(),
        )
