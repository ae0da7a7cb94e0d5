"""Set-up step 8: each side places the objectives of its mission."""

from rules.core import Answer, Choice, Frame, OneOf, Prompt, Region, Seat, Turn, _, answers, beats, previews
from rules.skirmish import telling
from rules.skirmish.asking import place_field, refuse
from rules.skirmish.battlefield.geometry import spelt
from rules.skirmish.objectives import missions
from rules.skirmish.presentation import verdicts
from rules.skirmish.recruitment import combatants
from rules.skirmish.set_up import placing
from rules.skirmish.set_up.quick_set_up import OwnStep
from rules.skirmish.state import Marker, Table, opponent
from rules.skirmish.titles import who
from rules.skirmish.view import BattleView


class LayObjectives(Frame[Table], saved_as="skirmish.LayObjectives"):
    """The objectives are put down for the player, who may then shift them."""

    seat: Seat

    def run(self, state: Table, turn: Turn) -> None:
        battle, key = state.battle, state.battle.sides[self.seat].mission
        if key == "escort":
            vip = combatants.vip(state.pack, self.seat, len(battle.roster(self.seat)) + 1)
            battle.units[vip.id] = vip
        if key is None or key == "shootout" or key not in missions.MARKERS:
            return
        mission = state.pack.missions[key]
        places = placing.objective_places(battle, self.seat, mission)
        for number, at in zip(range(1, mission.objectives + 1), places, strict=False):
            battle.markers.append(Marker(kind=missions.MARKERS[key], number=number, at=at, owner=self.seat))
        if not battle.objectives(self.seat):
            turn.say(_("This table has no room for {side}'s mission objectives.", side=who(self.seat)))
            return
        lays = _("{side} lays out mission objectives.", side=who(self.seat))
        turn.say(lays, beat=map(telling.laid, battle.objectives(self.seat)))
        defence = [ChooseInstallation(seat=opponent(self.seat))] if key == "sabotage" else []
        state.push(ShiftObjectives(seat=self.seat), *defence)


def _marker_field(markers: list[Marker], on_board: str = "") -> OneOf:
    choices = [Choice(marker.id, marker.title, _("at {place}", place=spelt(marker.at))) for marker in markers]
    return OneOf("marker", _("Objective"), choices, look="menu", default=choices[0].value, on_board=on_board)


class ShiftObjectives(OwnStep, saved_as="skirmish.ShiftObjectives"):
    doing = _("Step 8 of 10: {side} is placing mission objectives.")

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        markers, mission = state.battle.objectives(seat), state.battle.sides[seat].mission
        assert mission
        fields = [
            _marker_field(markers),
            place_field(state.battle, markers[0].at),
        ]
        return [
            Prompt(
                "placed",
                _("Mission objectives"),
                help=missions.aim(state.pack, mission),
                button=_("Leave them here"),
            ),
            Prompt("shift_objective", _("Move one"), fields, button=_("Move it"), previews=True),
        ]

    @answers("placed")
    def leave(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self.run(state, turn)

    @previews("shift_objective")
    def try_shift(self, view: BattleView, answer: Answer) -> Region:
        marker = view.battle.marker(answer.text("marker"))
        refuse(placing.why_no_objective(view.pack, view.battle, marker, answer.point("at")))
        return verdicts.on_place(answer.point("at"))

    @answers("shift_objective")
    def shift(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        marker = state.battle.marker(answer.text("marker"))
        refuse(placing.why_no_objective(state.pack, state.battle, marker, answer.point("at")))
        marker.at = answer.point("at")
        moves = _("{objective} is moved.", objective=marker.title)
        turn.say(moves, beat=beats.moves(telling.counter(marker), marker.at))
        state.push(self)

    def run(self, state: Table, turn: Turn) -> None:
        places = telling.at_places(marker.at for marker in state.battle.objectives(self.seat))
        turn.say(_("{side}'s mission objectives are in place.", side=who(self.seat)), detail=places)


class ChooseInstallation(OwnStep, saved_as="skirmish.ChooseInstallation"):
    """Sabotage: the defender picks the true objective in secret."""

    doing = _("Step 8 of 10: {side} is secretly choosing the true Sabotage objective.")

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        field = _marker_field(state.battle.objectives(opponent(seat)), _("Tap one on the map."))
        help = _("The enemy must demolish this one. The others are decoys.")
        return [
            Prompt(
                "installation", _("The true objective"), [field], help=help, button=_("Choose it in secret")
            )
        ]

    @answers("installation")
    def choose(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._choose(state, state.battle.marker(answer.text("marker")), turn)

    def run(self, state: Table, turn: Turn) -> None:
        self._choose(state, turn.pick(state.battle.objectives(opponent(self.seat))), turn, drawn=True)

    def _choose(self, state: Table, marker: Marker, turn: Turn, drawn: bool = False) -> None:
        """One that was `drawn` at random is news to its defender."""
        state.secrets[self.seat].true_installation = marker.id
        turn.say(_("{side} has chosen the true Sabotage objective.", side=who(self.seat)))
        secret = _("The true objective is {objective}.", objective=marker.title)
        turn.say(secret, to=[self.seat], beat=beats.confides() if drawn else ())
