"""Set-up steps 9 and 10: the Activation Deck, the deployment roll, the Drones and the squads."""

from rules.core import (
    XY,
    Answer,
    Choice,
    Frame,
    OneOf,
    Prompt,
    Region,
    Seat,
    Turn,
    _,
    answers,
    beats,
    previews,
)
from rules.skirmish import telling
from rules.skirmish.asking import place_field, refuse, unit_choices
from rules.skirmish.combat.pools import luck, roll
from rules.skirmish.presentation import verdicts
from rules.skirmish.set_up import placing
from rules.skirmish.set_up.putting_down import PutDown, place_prompt
from rules.skirmish.set_up.quick_set_up import OwnStep
from rules.skirmish.state import (
    SEATS,
    Battle,
    Table,
    opponent,
)
from rules.skirmish.titles import who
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
                    "{side} rolls for deployment and scores {got}.", side=who(seat), got=successes[seat]
                )
                turn.say(scores, dice=dice, beat=beats.rolls(), odds=[luck(seat, dice)])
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
        turn.say(_("{side} has {first} deploy first.", side=who(self.seat), first=who(first)))
        state.push(PlaceDrone(seat=first), PlaceDrone(seat=opponent(first)), NextTurn())


class PlaceDrone(PutDown, saved_as="skirmish.PlaceDrone"):
    """The Drone goes down first, and then the squad is stood in its zone."""

    doing = _("Step 10 of 10: {side} is placing a Drone.")

    def waits(self, state: Table) -> bool:
        return super().waits(state) and placing.has_open_ground(state.battle)

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        at = placing.suggest_drone(state.battle, seat)
        assert at
        reach = state.pack.house.drone_range
        help = _("It fires on anyone who attacks within {reach} cm.", reach=reach)
        where = _("Tap a place outside the zones.")
        return [place_prompt("drone", _("Place a Drone"), help, where, state.battle, at)]

    def why_not(self, battle: Battle, at: XY) -> str:
        return placing.why_no_drone(battle, at)

    def put_down(self, state: Table, at: XY, turn: Turn) -> None:
        state.battle.sides[self.seat].drone = at
        places = _("{side} places a Drone.", side=who(self.seat))
        turn.say(places, detail=telling.at_places([at]), beat=beats.appears(telling.drone(self.seat), at))
        self._stand_the_squad(state, turn)

    def run(self, state: Table, turn: Turn) -> None:
        if at := placing.suggest_drone(state.battle, self.seat):
            self.put_down(state, at, turn)
        else:
            self._stand_the_squad(state, turn)

    def _stand_the_squad(self, state: Table, turn: Turn) -> None:
        squad = state.battle.roster(self.seat)
        placing.deploy(state.battle, squad)
        turn.say(_("{side}'s squad takes the field.", side=who(self.seat)), beat=telling.arrivals(squad))
        state.push(Deploy(seat=self.seat))


class Deploy(OwnStep, saved_as="skirmish.Deploy"):
    doing = _("Step 10 of 10: {side} is deploying.")

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        units = state.battle.fighters(seat)
        choices = unit_choices(units)
        fields = [
            OneOf("unit", _("Combatant"), choices, look="menu", default=units[0].id),
            place_field(state.battle, units[0].at),
        ]
        help = _("Your squad stands in your zone. Drag a combatant to move it.")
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
        path = [unit.at, answer.point("at")]
        unit.at = path[-1]
        telling.say_move(turn, _("{side} moves {unit}.", side=who(seat), unit=unit.title), unit, path)
        state.push(self)

    def run(self, state: Table, turn: Turn) -> None:
        turn.say(_("{side} is deployed.", side=who(self.seat)))
