"""A view, cut into the parts of the screen that change separately."""

from typing import Any, NamedTuple

from rules.alien_terror.cards import DECOY_TARGET, Kind
from rules.alien_terror.state import ALIEN, FORMATS, Slot
from rules.alien_terror.view import TableView


class Space(NamedTuple):
    """One round in the strip. `card` is set only if this viewer knows what lies there."""

    round: int
    caption: str
    filled: bool
    card: str | None
    placement: bool
    briefing: bool
    current: bool


class Strip(NamedTuple):
    players: int
    round: int
    slots: list[Slot]
    placed: list[Kind]
    plot: dict[Kind, str]
    known_discards: dict[int, str]

    @property
    def spaces(self) -> list[Space]:
        format, slots = FORMATS[self.players], {slot.round: slot for slot in self.slots}
        spaces = []
        for round in range(1, format.rounds + 1):
            kind, slot = format.placements.get(round), slots.get(round)
            if kind:
                caption, filled, card = kind.title(), kind in self.placed, self.plot.get(kind)
            elif slot and slot.covered:
                caption, filled, card = "Covered", True, DECOY_TARGET
            else:
                caption = "Face up" if slot and slot.face else "Seen" if slot and slot.viewed else "Discard"
                filled, card = slot is not None, self.known_discards.get(round)
            briefing, current = round in format.briefings, round == self.round
            spaces.append(Space(round, caption, filled, card, kind is not None, briefing, current))
        return spaces


def parts_of(view: TableView) -> dict[str, dict[str, dict[str, Any]]]:
    public, viewer, facts = view.public, view.viewer, view.facts
    strip = Strip(public.players, public.round, public.slots, public.placed, view.plot, view.known_discards)
    board: dict[str, dict[str, Any]] = {
        "rounds": {"strip": strip},
        "sides": {"held": view.hand_sizes[ALIEN], "zones": tuple(public.zones), "limit": public.zone_limit},
        "hand": {"viewer": viewer, "hand": view.hand, "discards": view.discards, "breach": public.breach},
        "breach": {"breach": public.breach},
    }
    notes: dict[str, dict[str, Any]] = {
        "suspects": {"viewer": viewer, "deal": public.deal, "facts": facts},
        "facts": {"viewer": viewer, "facts": facts},
    }
    return {"notes": notes} if view.ending else {"board": board, "notes": notes}
