"""Repairing a device."""

from typing import TYPE_CHECKING

from rules.core import Answer, Prompt, Seat, Standing, Turn, _, answers, previews
from rules.mars.engineering.building import BUILD, broken_devices, can_work
from rules.mars.solving.attempts import Attempt
from rules.mars.solving.pool import Throw
from rules.mars.solving.tasks import skill_field, skill_task
from rules.mars.state import Campaign
from rules.mars.table.controls import DIFFICULTY, pick, tool

if TYPE_CHECKING:
    from rules.mars.view import MarsView


class Repair(Attempt, saved_as="mars.Repair"):
    """A simple repair: one success with Tech, and the device is as it was."""

    device: str

    @property
    def repairs(self) -> str:
        return self.device

    def follow(self, state: Campaign, throw: Throw, turn: Turn) -> None:
        if throw.successes:
            mend(state, self.device, turn)


def mend(state: Campaign, key: str, turn: Turn) -> None:
    if (device := state.public.devices.get(key)) and device.broken:
        device.broken = False
        turn.say(_("{device} works again.", device=device.name), tone="good")


class Repairing(Standing[Campaign]):
    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        broken = broken_devices(state)
        if not broken or not can_work(state, seat):
            return []
        fields = [
            pick("device", _("Device"), broken),
            skill_field(state.character(seat), ["tech"]),
            DIFFICULTY,
        ]
        help = _("One success with Tech, and it is as good as it was.")
        return [tool("repair", _("Simple repair"), fields, BUILD, help=help, button=_("Roll"), previews=True)]

    @answers("repair")
    def repair(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        key = answer.text("device")
        purpose = _("repair {device}", device=state.public.devices[key].name)
        task = skill_task(state.character(seat), answer.text("skill"), answer.number("difficulty"), purpose)
        Repair(who=seat, label=task.label, device=key).make(state, task.pool, turn, task.rerolls)

    @previews("repair")
    def forecast(self, view: "MarsView", answer: Answer) -> str:
        assert view.viewer
        task = skill_task(view.sheets[view.viewer], answer.text("skill"), answer.number("difficulty"))
        return task.forecast(view.public.harried(view.viewer))
