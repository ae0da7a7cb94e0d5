"""Mental Stress: the track, its stimuli, Loss of Control and passing it on."""

from collections.abc import Sequence

from rules.core import (
    Answer,
    Choice,
    Die,
    OneOf,
    Prompt,
    SavedText,
    Seat,
    SomeOf,
    Turn,
    _,
    answers,
    beats,
    listed,
    plural,
    sentences,
)
from rules.mars.characters.character import MOST_TRAUMA, Character
from rules.mars.characters.tracks import STRESS_BOXES
from rules.mars.pack import MOST_STRESS_DICE
from rules.mars.state import GM, SEATS, Campaign, with_gm
from rules.mars.table import steps, telling
from rules.mars.table.controls import Choices, GmTools, people, pick, remark, reused, some_people, tool
from rules.mars.table.words import in_dice, sentence

BOX_FOR = {1: "1-2", 2: "1-2", 3: "3-4", 4: "3-4", 5: "5", 6: "6"}
STIMULI = {
    "sabotage": (_("Plain signs of sabotage"), 1),
    "corpse": (_("Coming upon a corpse"), 1),
    "charred": (_("A charred corpse"), 1),
    "faulty": (_("Vital gear has long been faulty"), 2),
    "immobilised": (_("Waking somewhere strange, unable to move"), 2),
    "abandoning": (_("Leaving a colleague to die"), 3),
    "threat": (_("A deadly threat with no way out"), 3),
}
PRESET = "preset"

_STRESS_FIELDS = (
    pick("stimulus", _("Cause"), [Choice(key, text, in_dice(dice)) for key, (text, dice) in STIMULI.items()]),
    remark("cause", _("Or in your own words")),
    OneOf(
        "impact",
        _("Impact, in Stress dice"),
        [
            Choice(PRESET, _("As listed")),
            *(Choice(str(n), in_dice(n)) for n in range(1, MOST_STRESS_DICE + 1)),
        ],
        look="chips",
        default=PRESET,
    ),
)


def impact(
    state: Campaign, who: Sequence[str], dice: int, cause: str, turn: Turn, exposed: Sequence[str] = ()
) -> None:
    """Everyone rolls separately. `exposed` have already rolled in this incident, and never do so again."""
    seen = [key for key in who if key in state.in_sight]
    line = _("A shock: {cause}", cause=sentence(cause))
    turn.say(
        line,
        to=None if seen else [GM],
        tone="story",
        detail=_("Stress {dice}d.", dice=dice),
        beat=telling.stands_out(*seen),
    )
    overcome = [key for key in who if _roll_stress(state, key, dice, turn) and key in seen]
    if overcome:
        names = listed(map(state.name, overcome))
        steps.ask_next(state, Contagion(seat=GM, secret=True, overcome=names, exposed=[*exposed, *who]))


def _roll_stress(state: Campaign, key: str, dice: int, turn: Turn) -> bool:
    """The whole roll is applied, then thresholds are tested, and only then are duplicated boxes cleared."""
    character = state.character(key)
    boxes = list(character.stress)
    strain = character.strain
    was_full = len(boxes) == len(STRESS_BOXES)
    rolled: list[Die] = []
    duplicates: list[str] = []
    for face in turn.rolls(dice):
        again = BOX_FOR[face] in boxes
        (duplicates if again else boxes).append(BOX_FOR[face])
        rolled.append(Die(face=face, mark="bad" if again else "plain"))
    character.stress = [box for box in STRESS_BOXES if box in boxes]
    character.strain = max(character.strain, character.strain_on_track)
    character.stress = [box for box in character.stress if box not in duplicates]
    _tell_stress(state, key, rolled, duplicates, character.strain > strain, turn)
    if len(boxes) == len(STRESS_BOXES) and not was_full and key in SEATS:
        state.desks[key].trauma = min(state.desks[key].trauma + 1, MOST_TRAUMA)
        line = _("Every box was checked: {name} gains a Trauma point.", name=character.name)
        turn.say(line, to=with_gm(key), tone="bad", beat=beats.confides(telling.confidences(key)))
    return bool(duplicates)


def _tell_stress(
    state: Campaign, key: str, rolled: list[Die], duplicates: list[str], strained: bool, turn: Turn
) -> None:
    """Of an NPC's Stress, the table sees only a Loss of Control."""
    character = state.character(key)
    cleared = _("Hit twice, and so cleared: {boxes}.", boxes=listed(dict.fromkeys(duplicates)))
    detail = sentences(cleared if duplicates else "", boxes_checked(character))
    if duplicates:
        line = plural(
            "{name} suffers a Loss of Control for {count} minute.",
            "{name} suffers a Loss of Control for {count} minutes.",
            len(duplicates),
            name=character.name,
        )
        shock = beats.moment("breach", _("{name} loses control", name=character.name))
    else:
        line = _("{name} takes {boxes} Stress.", name=character.name, boxes=len(rolled))
        shock = telling.over(key, _("+{boxes} Stress", boxes=len(rolled)), "stress")
    if key in SEATS:
        shown = [beats.rolls(), telling.stress_shown(state, key), shock]
        if strained and character.on_edge and not duplicates:
            shown.append(beats.moment("breach", _("{name} is on edge", name=character.name)))
        turn.say(line, tone="bad" if duplicates else "plain", dice=rolled, detail=detail, beat=shown)
    elif duplicates and key in state.in_sight:
        turn.say(_("{name} rolls for Stress.", name=character.name), to=[GM], dice=rolled, detail=detail)
        turn.say(line, tone="bad", beat=shock)
    else:
        turn.say(line, to=[GM], dice=rolled, detail=detail)


def boxes_checked(character: Character) -> str:
    boxes = listed(character.stress) if character.stress else _("none")
    if character.mood:
        return _("Boxes now checked: {boxes} ({mood}).", boxes=boxes, mood=character.mood)
    return _("Boxes now checked: {boxes}.", boxes=boxes)


class Contagion(steps.Step, saved_as="mars.Contagion"):
    """Passing on your stress: 1d to those who saw a Loss of Control but not its cause."""

    doing = _("the spread of stress")
    overcome: SavedText
    exposed: list[str]

    def stands(self, state: Campaign) -> bool:
        return any(key not in self.exposed for key in state.in_sight)

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        others = {key: one for key, one in state.in_sight.items() if key not in self.exposed}
        crew = [key for key in others if key in SEATS]
        field = SomeOf("who", _("Witnesses"), people(state, others), look="chips", default=crew)
        help = _("Each rolls 1d of Stress, once in this incident. Tick nobody if nobody saw.")
        title = _("Who saw {names} lose control?", names=self.overcome)
        return [Prompt("contagion", title, [field], help=help)]

    @answers("contagion")
    def pass_on(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        if witnesses := answer.some("who"):
            cause = _("Seeing {names} lose control", names=self.overcome)
            impact(state, witnesses, 1, cause, turn, self.exposed)


@reused
def _stress_tool(cast: Choices, ticked: tuple[str, ...]) -> Prompt:
    fields = [some_people(_("Who is exposed"), cast, ticked), *_STRESS_FIELDS]
    return tool("stress", _("Roll Stress"), fields, _("Stress"))


class StressStimuli(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        cast = state.cast
        return [_stress_tool(people(state, cast), tuple(state.public.crew or cast))] if cast else []

    @answers("stress")
    def expose(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        steps.check_room(state, GM)
        cause, usual = STIMULI[answer.text("stimulus")]
        dice = usual if answer.text("impact") == PRESET else answer.number("impact")
        impact(state, answer.some("who"), dice, answer.text("cause") or cause, turn)
