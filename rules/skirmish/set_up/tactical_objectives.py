"""Set-up step 7: the sides take turns to place four Tactical Objectives."""

from typing import get_args

from rules.core import XY, Answer, Frame, Prompt, Region, Seat, Turn, _, answers, previews, sentences
from rules.skirmish.asking import place_field, refuse
from rules.skirmish.battlefield.geometry import spelt
from rules.skirmish.objectives.tactical import TACTICALS
from rules.skirmish.presentation import verdicts
from rules.skirmish.set_up import placing
from rules.skirmish.set_up.quick_set_up import OwnStep
from rules.skirmish.state import MARKER_NAMES, Marker, Table, Tactical
from rules.skirmish.titles import title
from rules.skirmish.view import BattleView


class RollTactical(Frame[Table], saved_as="skirmish.RollTactical"):
    seat: Seat

    def run(self, state: Table, turn: Turn) -> None:
        if at := placing.suggest_tactical(state.battle, self.seat):
            kind = get_args(Tactical)[(face := turn.roll()) - 1]
            rolls = _(
                "{side} rolls a Tactical Objective: {kind}.", side=title(self.seat), kind=MARKER_NAMES[kind]
            )
            turn.say(rolls, dice=[face])
            state.push(PlaceTactical(seat=self.seat, kind=kind, suggested=at))
        else:
            turn.say(_("This table has no room for a Tactical Objective."))


class PlaceTactical(OwnStep, saved_as="skirmish.PlaceTactical"):
    doing = _("Step 7 of 10: {side} is placing a Tactical Objective.")
    kind: Tactical
    suggested: XY

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        heading = _("Place the {objective}", objective=MARKER_NAMES[self.kind])
        field = place_field(state.battle, self.suggested)
        where = _("Tap an empty quarter, outside the zones, 30 cm from the others.")
        help = sentences(where, _("While held: {effect}", effect=TACTICALS[self.kind]))
        return [Prompt("tactical", heading, [field], help=help, button=_("Place it"), previews=True)]

    @previews("tactical")
    def try_place(self, view: BattleView, answer: Answer) -> Region:
        refuse(placing.why_no_tactical(view.battle, answer.point("at")))
        return verdicts.on_place(answer.point("at"))

    @answers("tactical")
    def place(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        refuse(placing.why_no_tactical(state.battle, answer.point("at")))
        self.suggested = answer.point("at")
        self.run(state, turn)

    def run(self, state: Table, turn: Turn) -> None:
        marker = Marker(kind=self.kind, number=len(state.battle.markers) + 1, at=self.suggested)
        state.battle.markers.append(marker)
        places = _("{side} places {objective} at {place}.")
        turn.say(places.fill(side=title(self.seat), objective=marker.title, place=spelt(marker.at)))
