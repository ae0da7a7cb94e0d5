"""What has to be sent to turn the regions on a page into new ones."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from app.screen.painter import Painter
from rules.core import Region

_SVG_TAGS = ("<g ", "<g>")
# A piece that changes lists must not be in both, and a morph may replace the element that an arrival joins.
_ORDER = ("delete", "beforebegin", "afterend", "outerMorph")


class Update(NamedTuple):
    """`swap` is htmx's word for what becomes of the element with the id `target`."""

    swap: Literal["outerMorph", "beforebegin", "afterend", "beforeend", "delete"]
    target: str
    regions: Sequence[Region] = ()


def morph(region: Region) -> Update:
    """A morph keeps focus and typed text."""
    return Update("outerMorph", region.id, (region,))


def updates(old: Region | None, new: Region) -> list[Update]:
    """`new` has an id. The result is nothing if they are equal, and otherwise as little as will do."""
    if old is None:
        return [morph(new)]
    found = _updates(old, new)
    assert found is not None
    return sorted(found, key=lambda update: _ORDER.index(update.swap))


def _updates(old: Region, new: Region) -> list[Update] | None:
    """None, if the change can only be sent with the region around this one."""
    if old == new:
        return []
    if old.template == new.template and old.shows == new.shows:
        within = _within(old.inner, new.inner)
        if within is None and new.is_list:
            within = _comings_and_goings(old.inner, new.inner)
        if within is not None:
            return within
    return [morph(new)] if new.id else None


def _within(old: Sequence[Region], new: Sequence[Region]) -> list[Update] | None:
    if len(old) != len(new):
        return None
    found: list[Update] = []
    for before, after in zip(old, new, strict=True):
        if before.id != after.id or before.name != after.name or (more := _updates(before, after)) is None:
            return None
        found += more
    return found


def _comings_and_goings(old: Sequence[Region], new: Sequence[Region]) -> list[Update] | None:
    old_ids = {region.id for region in old}
    new_ids = {region.id for region in new}
    staying = [region for region in new if region.id in old_ids]
    found = _within([region for region in old if region.id in new_ids], staying) if staying else None
    if found is None:
        return None
    arrivals: list[Region] = []
    for region in new:
        if region.id not in old_ids:
            arrivals.append(region)
        elif arrivals:
            found.append(Update("beforebegin", region.id, arrivals))
            arrivals = []
    if arrivals:
        found.append(Update("afterend", staying[-1].id, arrivals))
    return found + [Update("delete", region.id) for region in old if region.id not in new_ids]


def out_of_band(update: Update, painter: Painter) -> str:
    html = "".join(map(painter.html, update.regions))
    in_svg = html.startswith(_SVG_TAGS)
    if update.swap == "outerMorph":
        html = html.replace(">", ' hx-swap-oob="outerMorph">', 1)
    else:
        tag = "g" if in_svg else "ol" if html.startswith("<li ") else "div"
        html = f'<{tag} id="{update.target}" hx-swap-oob="{update.swap}">{html}</{tag}>'
    # Outside an <svg>, a browser would read a map's layer as unknown HTML.
    return f"<svg>{html}</svg>" if in_svg else html
