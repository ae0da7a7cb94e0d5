"""The cards of the crew, of the NPCs and of the crew's devices."""

from typing import NamedTuple

from rules.core import Region, Seat, Setting, _, once_per_object
from rules.mars.engineering.building import POWER, RELIABILITY
from rules.mars.presentation import figures
from rules.mars.presentation.folds import folded
from rules.mars.state import Device, Public
from rules.mars.view import Face, MarsView

_AILMENTS = {"hurt": _("Hurt"), "incapacitated": _("Incapacitated")}


class Member(NamedTuple):
    name: str
    player: str
    suit: str
    portrait: str
    down: bool
    pick: str
    banked: int


class Npc(NamedTuple):
    face: Face
    portrait: str
    description: str
    hidden: bool
    pick: str
    unfolded: bool = False

    @property
    def down(self) -> bool:
        return self.face.health == "incapacitated"

    @property
    def ailment(self) -> str:
        return _AILMENTS.get(self.face.health, "")


class Gadget(NamedTuple):
    key: str
    name: str
    maker: str
    broken: bool
    used_up: bool
    reliability: int
    power: int

    @property
    def lasts(self) -> str:
        return RELIABILITY[self.reliability]

    @property
    def standard(self) -> str:
        return POWER[self.power]


def pick_of(view: MarsView, key: str) -> str:
    """The GM's tap opens that character's sheet. A player's picks a target."""
    return f"open/sheet:{key}" if view.screen else f"target:{key}"


@once_per_object
def _figures(public: Public) -> dict[Seat, tuple[Region, ...]]:
    return {seat: (figures.tracks(one), figures.conditions(one)) for seat, one in public.crew.items()}


def crew(view: MarsView, setting: Setting) -> Region:
    bank = view.screen.complications if view.screen else {}
    cards = []
    for seat, one in view.public.crew.items():
        player = setting.names.get(seat, "")
        portrait = setting.picture(one.portrait, "small")
        member = Member(
            one.name, player, one.suit, portrait, one.down, pick_of(view, seat), bank.get(seat, 0)
        )
        cards.append(Region(f"cast-{seat}", "cast.member", member, _figures(view.public)[seat]))
    return Region("crew-cards", "cast.crew", view.screen is not None, tuple(cards), is_list=True)


def npc(face: Face, setting: Setting, hidden: bool = False, pick: str = "") -> Npc:
    return Npc(face, setting.picture(face.portrait, "small"), setting.prose(face.description), hidden, pick)


def npcs(view: MarsView, setting: Setting) -> list[Region]:
    hidden = view.screen.hidden if view.screen else {}
    cards = tuple(
        Region(
            f"cast-{key}",
            "cast.npc",
            npc(face, setting, key in hidden, pick_of(view, key)),
            (figures.tracks(view.sheets[key]),) if key in view.sheets else (),
        )
        for key, face in (view.faces | hidden).items()
        if key not in view.public.crew
    )
    return [Region("npc-cards", "cast.npcs", inner=cards, is_list=True)] if cards else []


def _device(key: str, device: Device) -> Region:
    gadget = Gadget(
        key, device.name, device.maker, device.broken, device.used_up, device.reliability, device.power
    )
    return Region(f"device-{key}", "cast.device", gadget)


@once_per_object
def _device_list(public: Public) -> Region:
    cards = tuple(_device(key, device) for key, device in public.devices.items())
    return Region("", "cast.cards", inner=cards, is_list=True)


def devices(view: MarsView, setting: Setting) -> list[Region]:
    if not view.public.devices:
        return []
    return [
        Region(
            "devices", "cast.devices", inner=(_device_list(view.public), *folded(setting, "use", "device"))
        )
    ]
