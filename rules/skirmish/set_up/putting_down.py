"""The step in which a side puts one new thing on the table: a Tactical Objective, or its Drone."""

from abc import abstractmethod

from rules.core import XY, Answer, Prompt, Region, Seat, Turn, _, answers, previews
from rules.skirmish.asking import place_field, refuse
from rules.skirmish.presentation import verdicts
from rules.skirmish.set_up.quick_set_up import OwnStep
from rules.skirmish.state import Battle, Table
from rules.skirmish.view import BattleView

_PROMPTS = ("tactical", "drone")


def place_prompt(name: str, heading: str, help: str, where: str, battle: Battle, suggested: XY) -> Prompt:
    field = place_field(battle, suggested, on_board=where)
    return Prompt(name, heading, [field], help=help, button=_("Place it"), previews=True)


class PutDown(OwnStep):
    @abstractmethod
    def why_not(self, battle: Battle, at: XY) -> str: ...

    @abstractmethod
    def put_down(self, state: Table, at: XY, turn: Turn) -> None: ...

    @previews(*_PROMPTS)
    def try_place(self, view: BattleView, answer: Answer) -> Region:
        refuse(self.why_not(view.battle, answer.point("at")))
        return verdicts.on_place(answer.point("at"))

    @answers(*_PROMPTS)
    def place(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        refuse(self.why_not(state.battle, answer.point("at")))
        self.put_down(state, answer.point("at"), turn)
