"""Set-up step 7: the sides take turns to place four Tactical Objectives."""

from typing import get_args

from rules.core import XY, Frame, Prompt, Seat, Turn, _, beats
from rules.skirmish import telling
from rules.skirmish.objectives.tactical import TACTICALS
from rules.skirmish.set_up import placing
from rules.skirmish.set_up.putting_down import PutDown, place_prompt
from rules.skirmish.state import MARKER_NAMES, Battle, Marker, Table, Tactical
from rules.skirmish.titles import who


class RollTactical(Frame[Table], saved_as="skirmish.RollTactical"):
    seat: Seat

    def run(self, state: Table, turn: Turn) -> None:
        if at := placing.suggest_tactical(state.battle, self.seat):
            kind = get_args(Tactical)[(face := turn.roll()) - 1]
            rolls = _(
                "{side} rolls a Tactical Objective: {kind}.", side=who(self.seat), kind=MARKER_NAMES[kind]
            )
            turn.say(rolls, dice=[face], beat=beats.rolls())
            state.push(PlaceTactical(seat=self.seat, kind=kind, suggested=at))
        else:
            turn.say(_("This table has no room for a Tactical Objective."))


class PlaceTactical(PutDown, saved_as="skirmish.PlaceTactical"):
    doing = _("Step 7 of 10: {side} is placing an objective.")
    kind: Tactical
    suggested: XY

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        heading = _("Place the {objective}", objective=MARKER_NAMES[self.kind])
        where = _("Tap an empty quarter, outside the zones, 30 cm from the others.")
        help = _("While held: {effect}", effect=TACTICALS[self.kind])
        return [place_prompt("tactical", heading, help, where, state.battle, self.suggested)]

    def why_not(self, battle: Battle, at: XY) -> str:
        return placing.why_no_tactical(battle, at)

    def put_down(self, state: Table, at: XY, turn: Turn) -> None:
        marker = Marker(kind=self.kind, number=len(state.battle.markers) + 1, at=at)
        state.battle.markers.append(marker)
        places = _("{side} places {objective}.", side=who(self.seat), objective=marker.title)
        turn.say(places, detail=telling.at_places([at]), beat=telling.laid(marker))

    def run(self, state: Table, turn: Turn) -> None:
        self.put_down(state, self.suggested, turn)
