"""A pack's tables, put into sentences for the rules page."""

from rules.core import _, joined
from rules.last_outpost.pack import Order, Pack, Race

_ORDERS: dict[Order, str] = {"hold": _("hold"), "slip": _("slip"), "advance": _("advance"), "rush": _("rush")}


def enemy_check(pack: Pack) -> str:
    results = []
    for total, found in enumerate(pack.enemy_check, 1):
        if found != "nothing":
            last = total == len(pack.enemy_check)
            result = _("Class {letter} on {total} or more") if last else _("Class {letter} on {total}")
            results.append(result.fill(letter=found.upper(), total=total))
    if not results:
        return _("The Enemy Check gives nothing.")
    return _("The Enemy Check gives {results}, and otherwise nothing.", results=joined(", ", results))


def activation(race: Race) -> str:
    rows = [
        _("{rn}\u00a0{order}", rn=rn, order=_ORDERS[order]) for rn, order in enumerate(race.activation, 1)
    ]
    return _("Activation: {orders}.", orders=joined(", ", rows))
