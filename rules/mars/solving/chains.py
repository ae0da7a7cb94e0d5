"""Task chains: choosing the earlier roll whose successes bear on this one."""

from collections.abc import Sequence
from typing import cast

from rules.core import Answer, Choice, OneOf, Seat, _
from rules.mars.solving.pool import CHAINS, Chain, Link
from rules.mars.state import Campaign, Roll
from rules.mars.table.controls import NONE, pick

CHAIN = OneOf(
    "chain",
    _("Its successes"),
    (
        Choice("quality", CHAINS["quality"], _("add a die each")),
        Choice("help", CHAINS["help"], _("add a die each, after the first")),
        Choice("hindrance", CHAINS["hindrance"], _("take a die away each")),
        Choice("speed", CHAINS["speed"], _("are the most dice allowed")),
    ),
    look="menu",
    default="quality",
)
_CHAINING = _("An earlier roll that makes this one easier or harder.")
_UNCHAINED = Choice(NONE, _("No earlier roll"))


def known_rolls(state: Campaign, seat: Seat) -> list[Roll]:
    return state.public.rolls + state.desks[seat].rolls


def chain_fields(state: Campaign, seat: Seat) -> tuple[OneOf, OneOf]:
    earlier = [_earlier(roll.id, roll.name, roll.label, roll.verdict) for roll in known_rolls(state, seat)]
    return pick("after", _("Chained to"), (_UNCHAINED, *earlier), help=_CHAINING), CHAIN


def _earlier(id: str, name: str, label: str, verdict: str) -> Choice:
    return Choice(id, _("{name}, {roll}", name=name, roll=label), verdict)


def read_link(rolls: Sequence[Roll], answer: Answer) -> Link | None:
    first = next((roll for roll in rolls if roll.id == answer.text("after")), None)
    return Link(chain=cast(Chain, answer.text("chain")), successes=first.successes) if first else None
