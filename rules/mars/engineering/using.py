"""Using a device, and saying what has become of one. Used up is not broken: no repair helps it."""

from rules.core import Answer, Choice, Flag, Illegal, Prompt, Seat, Standing, Turn, _, answers, sentences
from rules.mars.engineering.building import qualities_of
from rules.mars.state import GM, Campaign
from rules.mars.table import telling
from rules.mars.table.controls import Choices, pick, remark, reused, tool
from rules.mars.table.words import sentence

_PLAYERS_FATES = (
    Choice("broken", _("Broken")),
    Choice("used_up", _("Used up")),
    Choice("scrapped", _("Scrapped")),
)
_GMS_FATES = (*_PLAYERS_FATES, Choice("working", _("Working")))
_MARKED_AS = {
    "broken": _("{name} marks {device} as broken."),
    "used_up": _("{name} marks {device} as used up."),
    "scrapped": _("{name} marks {device} as scrapped."),
    "working": _("{name} marks {device} as working."),
}


@reused
def _use_tool(working: Choices) -> Prompt:
    fields = [
        pick("device", _("Device"), working),
        remark("purpose", _("What for"), _("call the relay")),
        Flag("last", _("This uses it up"), help=_("One of Reliability 0 is always used up.")),
    ]
    return tool("use", _("Use a device"), fields, button=_("Use it"))


@reused
def _change_tool(devices: Choices, fates: Choices) -> Prompt:
    fields = [pick("device", _("Device"), devices), pick("fate", _("It is now"), fates, "chips")]
    return tool("device", _("Change a device"), fields, button=_("Change it"))


class Using(Standing[Campaign]):
    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        devices = state.public.devices
        at_the_table = not state.screen.bench if seat == GM else seat in state.public.crew
        if not (devices and at_the_table):
            return []
        every = tuple(Choice(key, device.name) for key, device in devices.items())
        working = tuple(one for one in every if not (devices[one.value].broken or devices[one.value].used_up))
        able = working and (seat == GM or not state.character(seat).down)
        change = _change_tool(every, _GMS_FATES if seat == GM else _PLAYERS_FATES)
        return [_use_tool(working), change] if able else [change]

    @answers("use")
    def use(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        device = state.public.devices[answer.text("device")]
        device.used_up = answer.flag("last") or device.reliability == 0
        line = _("{name} uses {device}: {purpose}") if answer.text("purpose") else _("{name} uses {device}")
        use = line.fill(name=state.seat_name(seat), device=device.name, purpose=answer.text("purpose"))
        turn.say(
            sentences(sentence(use), _("Now it is used up.") if device.used_up else ""),
            detail=qualities_of(device),
            beat=[] if seat == GM else telling.over(seat, device.name, "edge"),
        )

    @answers("device")
    def change(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        key = answer.text("device")
        fate = answer.text("fate")
        device = state.public.devices[key]
        if device.used_up and fate == "broken" and seat != GM:
            raise Illegal(_("{device} is used up, so only building it again will help.", device=device.name))
        device.used_up = fate == "used_up"
        device.broken = fate == "broken"
        if fate == "scrapped":
            del state.public.devices[key]
        turn.say(_MARKED_AS[fate].fill(name=state.seat_name(seat), device=device.name))
