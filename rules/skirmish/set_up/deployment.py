"""Set-up steps 9 and 10: the Activation Deck, the deployment roll, the Drones and the squads."""

from rules.core import XY, Answer, Choice, Frame, OneOf, Prompt, Region, Seat, Turn, _, answers, previews
from rules.skirmish.asking import place_field, refuse, unit_choices
from rules.skirmish.battlefield.geometry import spelt
from rules.skirmish.combat.pools import roll
from rules.skirmish.presentation import verdicts
from rules.skirmish.set_up import placing
from rules.skirmish.set_up.quick_set_up import OwnStep
from rules.skirmish.state import (
    SEATS,
    Table,
    opponent,
)
from rules.skirmish.titles import title
from rules.skirmish.turns.activation_deck import PATROL_CARDS, NextTurn
from rules.skirmish.view import BattleView


class RollForDeployment(Frame[Table], saved_as="skirmish.RollForDeployment"):
    """Steps 9 and 10."""

    def run(self, state: Table, turn: Turn) -> None:
        battle = state.battle
        deck = _("The Activation Deck has {cards} combatants' cards and {patrols} Patrols.")
        turn.say(deck.fill(cards=len(battle.units), patrols=PATROL_CARDS))
        successes = dict.fromkeys(SEATS, 0)
        while len(set(successes.values())) == 1:
            for seat in SEATS:
                members = sum(unit.origin == "squad" for unit in battle.roster(seat))
                successes[seat], dice = roll(members, turn)
                scores = _(
                    "{side} rolls for deployment and scores {got}.", side=title(seat), got=successes[seat]
                )
                turn.say(scores, dice=dice)
        state.push(ChooseWhoDeploys(seat=max(SEATS, key=successes.__getitem__)))


class ChooseWhoDeploys(OwnStep, saved_as="skirmish.ChooseWhoDeploys"):
    doing = _("Step 10 of 10: {side} is choosing who deploys first.")

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        choices = [Choice(opponent(seat), _("My opponent")), Choice(seat, _("I do"))]
        field = OneOf("first", _("You won the roll"), choices, look="chips", default=opponent(seat))
        return [Prompt("who_deploys", _("Who deploys first?"), [field])]

    @answers("who_deploys")
    def choose(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._begin(state, answer.text("first"), turn)

    def run(self, state: Table, turn: Turn) -> None:
        self._begin(state, opponent(self.seat), turn)

    def _begin(self, state: Table, first: Seat, turn: Turn) -> None:
        turn.say(_("{side} has {first} deploy first.", side=title(self.seat), first=title(first)))
        state.push(PlaceDrone(seat=first), PlaceDrone(seat=opponent(first)), NextTurn())


class PlaceDrone(OwnStep, saved_as="skirmish.PlaceDrone"):
    """The Drone goes down first, and then the squad is stood in its zone."""

    doing = _("Step 10 of 10: {side} is placing a Drone.")

    def waits(self, state: Table) -> bool:
        return super().waits(state) and placing.has_open_ground(state.battle)

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        at = placing.suggest_drone(state.battle, seat)
        assert at
        reach = state.pack.house.drone_range
        help = _(
            "Tap a place outside the zones. It fires on anyone who attacks within {reach} cm.", reach=reach
        )
        field = place_field(state.battle, at)
        return [Prompt("drone", _("Place a Drone"), [field], help=help, button=_("Place it"), previews=True)]

    @previews("drone")
    def try_place(self, view: BattleView, answer: Answer) -> Region:
        refuse(placing.why_no_drone(view.battle, answer.point("at")))
        return verdicts.on_place(answer.point("at"))

    @answers("drone")
    def place(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        refuse(placing.why_no_drone(state.battle, answer.point("at")))
        self._launch(state, answer.point("at"), turn)

    def run(self, state: Table, turn: Turn) -> None:
        self._launch(state, placing.suggest_drone(state.battle, self.seat), turn)

    def _launch(self, state: Table, at: XY | None, turn: Turn) -> None:
        state.battle.sides[self.seat].drone = at
        if at:
            turn.say(_("{side} places a Drone at {place}.", side=title(self.seat), place=spelt(at)))
        placing.deploy(state.battle, state.battle.roster(self.seat))
        state.push(Deploy(seat=self.seat))


class Deploy(OwnStep, saved_as="skirmish.Deploy"):
    doing = _("Step 10 of 10: {side} is deploying.")

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        units = state.battle.fighters(seat)
        choices = unit_choices(units)
        fields = [
            OneOf("unit", _("Tap one, then its new place"), choices, look="menu", default=units[0].id),
            place_field(state.battle, units[0].at),
        ]
        help = _("Your squad stands in your zone. Tap a combatant to move it.")
        return [
            Prompt("deployed", _("Deploy"), help=help, button=_("Deploy as they stand")),
            Prompt("shift_unit", _("Move one"), fields, button=_("Move it"), previews=True),
        ]

    @answers("deployed")
    def deploy(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self.run(state, turn)

    @previews("shift_unit")
    def try_shift(self, view: BattleView, answer: Answer) -> Region:
        unit = view.battle.units[answer.text("unit")]
        refuse(placing.why_not_deploy(view.battle, unit, answer.point("at")))
        return verdicts.on_place(answer.point("at"), unit.radius)

    @answers("shift_unit")
    def shift(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        unit = state.battle.units[answer.text("unit")]
        refuse(placing.why_not_deploy(state.battle, unit, answer.point("at")))
        unit.at = answer.point("at")
        state.push(self)

    def run(self, state: Table, turn: Turn) -> None:
        turn.say(_("{side} deploys.", side=title(self.seat)))
