"""Moving in a fight, along the line or across the map. A heading is a word, or a place as `x,y`."""

from math import dist

from rules.core import XY, Answer, Beat, Choice, Field, Illegal, OneOf, Turn, _, beats, plural
from rules.mars.combat.fight import ARMS_LENGTH, FARTHEST, band
from rules.mars.combat.ground import feet_between, fight_of, fought_on, opponents
from rules.mars.maps import places
from rules.mars.maps.map import FOOT, Map
from rules.mars.state import Campaign
from rules.mars.table import telling

STAY, CLOSE, AWAY, SPOT = "stay", "close", "away", "spot"
_MOVES = {
    CLOSE: _("{name} moves {distance} towards {other}: {range}."),
    AWAY: _("{name} moves {distance} away from {other}: {range}."),
}
_TO_A_PLACE = _("{name} moves {distance}. The nearest opponent is {other}: {range}.")


def heading_fields(
    state: Campaign, label: str, default: str, may_stay: bool = True, if_absent: str = ""
) -> list[Field]:
    choices = [Choice(STAY, _("Stay"))] if may_stay else []
    choices += [Choice(CLOSE, _("Close in")), Choice(AWAY, _("Fall back"))]
    spot: list[Field] = []
    if the_map := fought_on(state):
        choices.append(Choice(SPOT, _("To a place")))
        spot = [places.point_on(the_map, "to", _("The place, in feet"), required=False)]
    return [OneOf("heading", label, choices, look="chips", default=default, if_absent=if_absent), *spot]


def heading_of(answer: Answer) -> str:
    if answer.text("heading") != SPOT:
        return answer.text("heading")
    if answer.values["to"] is None:
        raise Illegal(_("Drag the token to the place first."))
    return beats.place_name(answer.point("to"))


def move(state: Campaign, key: str, heading: str, feet: int, turn: Turn, mark: str = "") -> int:
    """Towards `mark` or the nearest opponent, stopping at arm's length; away from the nearest; or to a place.

    It goes as far as the `feet` allow, and returns how far that was.
    """
    rivals = opponents(state, key)
    if heading == STAY or not rivals:
        return 0
    other = mark if heading == CLOSE and mark in rivals else rivals[0]
    if the_map := fought_on(state):
        moved, shown = _across(state, the_map, key, other, heading, feet)
    else:
        moved, shown = _along_the_line(state, key, other, heading, feet)
    if heading not in _MOVES:
        other = opponents(state, key)[0]
    if moved:
        reach = band(feet_between(state, key, other))
        distance = plural("{count} ft", "{count} ft", moved)
        line = _MOVES.get(heading, _TO_A_PLACE)
        line = line.fill(name=state.name(key), distance=distance, other=state.name(other), range=reach)
        turn.say(line, beat=shown)
    return moved


def _along_the_line(state: Campaign, key: str, other: str, heading: str, feet: int) -> tuple[int, Beat]:
    fight = fight_of(state)
    fighter = fight.fighters[key]
    gap = fight.fighters[other].at - fighter.at
    forward = (1 if gap > 0 else -1) if gap else (1 if fighter.side == "crew" else -1)
    stride = min(feet, max(abs(gap) - ARMS_LENGTH, 0)) if heading == CLOSE else -feet
    start = fighter.at
    end = max(-FARTHEST, min(start + forward * stride, FARTHEST))
    shown = telling.goes_to(fight, key, end)
    fighter.at = end
    return abs(end - start), shown


def _across(state: Campaign, the_map: Map, key: str, other: str, heading: str, feet: int) -> tuple[int, Beat]:
    """In a straight line. The table knows no walls, so those are the GM's to rule on."""
    start = places.place_of(state, the_map, key)
    goal = places.place_of(state, the_map, other) if heading in _MOVES else _place_in(heading)
    gap = dist(start, goal)
    if heading == AWAY:
        stride = float(-feet * FOOT)
    else:
        stride = min(feet * FOOT, max(gap - (ARMS_LENGTH * FOOT if heading == CLOSE else 0), 0))
    across, down = ((goal[0] - start[0]) / gap, (goal[1] - start[1]) / gap) if gap else (1, 0)
    end = the_map.within(start[0] + across * stride, start[1] + down * stride)
    places.put(state, the_map, key, end)
    return round(dist(start, end) / FOOT), beats.moves(telling.figure(key), end)


def _place_in(heading: str) -> XY:
    x, y = heading.split(",")
    return int(x), int(y)
