"""The standard mission's set-up, in its ten steps. Step 3, the optional Event cards, is left out."""

from typing import get_args

from rules.core import XY, Answer, Choice, Frame, OneOf, Prompt, Seat, Setup, Turn
from rules.skirmish.battlefield.geometry import MM_PER_CM, spelt
from rules.skirmish.battlefield.layouts import zone_on
from rules.skirmish.content import House, MissionKey, TerritoryKey, title
from rules.skirmish.objectives import missions
from rules.skirmish.objectives.briefings import ChooseBriefings
from rules.skirmish.objectives.tactical import TACTICALS
from rules.skirmish.recruitment import combatants as muster
from rules.skirmish.recruitment.builder import Recruit
from rules.skirmish.set_up import placing
from rules.skirmish.set_up.deployment import RollForDeployment
from rules.skirmish.set_up.scenery import AgreeScenery, OfferScenery
from rules.skirmish.set_up.steps import OwnStep, place_field, refuse
from rules.skirmish.state import (
    MARKER_NAMES,
    SEATS,
    Battle,
    Marker,
    Numbers,
    Secrets,
    Side,
    Table,
    Tactical,
    opponent,
)

_DISTANCES = ("command_range", "aid_range", "drone_move", "drone_range", "objectives_apart", "flags_apart")


def new_table(setup: Setup) -> Table:
    sides = {seat: Side() for seat in SEATS}
    battle = Battle(format_key=setup.options["format"], house=_numbers(setup.pack.house), sides=sides)
    table = Table(battle=battle, secrets={seat: Secrets() for seat in SEATS})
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
        turn.say(f"{title(first)} is the first player.")
        key = battle.territory = get_args(TerritoryKey)[(face := turn.roll()) - 1]
        turn.say(f"The territory is {title(key)}.", dice=[face])
        territory = state.pack.territories[key]
        for seat, zone in ((first, territory.first), (second, territory.second)):
            mission = get_args(MissionKey)[(face := turn.roll()) - 1]
            battle.sides[seat].zone, battle.sides[seat].mission = zone_on(zone, battle.size), mission
            turn.say(f"{title(seat)}'s mission is {title(mission)}.", dice=[face])
        state.push(
            ChooseBriefings(),
            *(RollTactical(seat=seat) for seat in (first, second, first, second)),
            *(LayObjectives(seat=seat) for seat in (first, second)),
            RollForDeployment(),
        )


class RollTactical(Frame[Table], saved_as="skirmish.RollTactical"):
    seat: Seat

    def run(self, state: Table, turn: Turn) -> None:
        if at := placing.suggest_tactical(state.battle, self.seat):
            kind = get_args(Tactical)[(face := turn.roll()) - 1]
            turn.say(f"{title(self.seat)} rolls a Tactical Objective: {MARKER_NAMES[kind]}.", dice=[face])
            state.push(PlaceTactical(seat=self.seat, kind=kind, suggested=at))
        else:
            turn.say("This table has no room for a Tactical Objective.")


class PlaceTactical(OwnStep, saved_as="skirmish.PlaceTactical"):
    doing = "Step 7 of 10: {who} is placing a Tactical Objective."
    kind: Tactical
    suggested: XY

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        heading, field = f"Place the {MARKER_NAMES[self.kind]}", place_field(state.battle, self.suggested)
        where = "Tap an empty quarter, outside the zones, 30 cm from the others."
        help = f"{where} While held: {TACTICALS[self.kind]}"
        return [Prompt("tactical", heading, [field], help=help, button="Place it", previews=True)]

    def decide(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        refuse(placing.why_no_tactical(state.battle, answer.point("at")))
        self.suggested = answer.point("at")
        self.run(state, turn)

    def run(self, state: Table, turn: Turn) -> None:
        marker = Marker(kind=self.kind, number=len(state.battle.markers) + 1, at=self.suggested)
        state.battle.markers.append(marker)
        turn.say(f"{title(self.seat)} places {marker} at {spelt(marker.at)}.")


class LayObjectives(Frame[Table], saved_as="skirmish.LayObjectives"):
    """Step 8. The objectives are put down for the player, who may then shift them."""

    seat: Seat

    def run(self, state: Table, turn: Turn) -> None:
        battle, key = state.battle, state.battle.sides[self.seat].mission
        if key == "escort":
            vip = muster.vip(state.pack, self.seat, len(battle.roster(self.seat)) + 1)
            battle.units[vip.id] = vip
        if key is None or key not in missions.MARKERS:
            return
        mission = state.pack.missions[key]
        places = placing.objective_places(battle, self.seat, mission)
        for number, at in zip(range(1, mission.objectives + 1), places, strict=False):
            battle.markers.append(Marker(kind=missions.MARKERS[key], number=number, at=at, owner=self.seat))
        if not battle.objectives(self.seat):
            turn.say(f"This table has no room for {title(self.seat)}'s mission objectives.")
            return
        defence = [ChooseInstallation(seat=opponent(self.seat))] if key == "sabotage" else []
        state.push(ShiftObjectives(seat=self.seat), *defence)


def _marker_field(markers: list[Marker], label: str) -> OneOf:
    choices = [Choice(marker.id, str(marker), f"at {spelt(marker.at)}") for marker in markers]
    return OneOf("marker", label, choices, look="menu", default=choices[0].value)


class ShiftObjectives(OwnStep, saved_as="skirmish.ShiftObjectives"):
    doing = "Step 8 of 10: {who} is placing mission objectives."

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        markers, mission = state.battle.objectives(seat), state.battle.sides[seat].mission
        assert mission
        fields = [
            _marker_field(markers, "Tap one, then its new place"),
            place_field(state.battle, markers[0].at),
        ]
        return [
            Prompt(
                "placed",
                "Mission objectives",
                help=missions.aim(state.pack, mission),
                button="Leave them here",
            ),
            Prompt("shift_objective", "Move one", fields, button="Move it", previews=True),
        ]

    def decide(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.name == "placed":
            self.run(state, turn)
            return
        marker = state.battle.marker(answer.text("marker"))
        refuse(placing.why_no_objective(state.pack, state.battle, marker, answer.point("at")))
        marker.at = answer.point("at")
        state.push(self)

    def run(self, state: Table, turn: Turn) -> None:
        places = "; ".join(spelt(marker.at) for marker in state.battle.objectives(self.seat))
        turn.say(f"{title(self.seat)} places mission objectives at {places}.")


class ChooseInstallation(OwnStep, saved_as="skirmish.ChooseInstallation"):
    """Sabotage: the defender picks the true objective in secret."""

    doing = "Step 8 of 10: {who} is secretly choosing the true Sabotage objective."

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        field = _marker_field(state.battle.objectives(opponent(seat)), "Tap one, or choose it here")
        help = "The enemy must demolish this one. The others are decoys."
        return [
            Prompt("installation", "The true objective", [field], help=help, button="Choose it in secret")
        ]

    def decide(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._choose(state, state.battle.marker(answer.text("marker")), turn)

    def run(self, state: Table, turn: Turn) -> None:
        self._choose(state, turn.pick(state.battle.objectives(opponent(self.seat))), turn)

    def _choose(self, state: Table, marker: Marker, turn: Turn) -> None:
        state.secrets[self.seat].true_installation = marker.id
        turn.say(f"{title(self.seat)} has chosen the true Sabotage objective.")
        turn.say(f"The true objective is {marker}.", to=[self.seat])
