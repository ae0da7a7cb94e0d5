"""Mental Stress: the track, Loss of Control, passing it on and calming down."""

from collections.abc import Iterator, Sequence

from rules.core import Answer, Choice, Die, Illegal, OneOf, Prompt, Seat, SomeOf, Turn
from rules.core.words import counted
from rules.mars.characters.character import MOST_TRAUMA, STRESS_BOXES
from rules.mars.pack import MOST_STRESS_DICE
from rules.mars.solving.pool import Pool
from rules.mars.state import GM, SEATS, Campaign, sheet_readers, with_gm
from rules.mars.table import steps
from rules.mars.table.controls import people, pick, remark, some_people, tool
from rules.mars.table.words import listed, sentence

BOX_FOR = {1: "1-2", 2: "1-2", 3: "3-4", 4: "3-4", 5: "5", 6: "6"}
STIMULI = {
    "sabotage": ("Plain signs of sabotage", 1),
    "corpse": ("Coming upon a corpse", 1),
    "charred": ("A charred corpse", 1),
    "faulty": ("Vital gear has long been faulty", 2),
    "immobilised": ("Waking somewhere strange, unable to move", 2),
    "abandoning": ("Leaving a colleague to die", 3),
    "threat": ("A deadly threat with no way out", 3),
}
PRESET = "preset"
CALMING_DICE = 4

_STRESS_FIELDS = (
    pick("stimulus", "Cause", [Choice(key, text, f"{dice}d") for key, (text, dice) in STIMULI.items()]),
    remark("cause", "Or in your own words"),
    OneOf(
        "impact",
        "Dice",
        [Choice(PRESET, "As listed"), *(Choice(str(n), f"{n}d") for n in range(1, MOST_STRESS_DICE + 1))],
        look="chips",
        default=PRESET,
    ),
)


def impact(
    state: Campaign, who: Sequence[str], dice: int, cause: str, turn: Turn, exposed: Sequence[str] = ()
) -> None:
    """Everyone rolls separately. `exposed` have already rolled in this incident, and never do so again."""
    seen = [key for key in who if key in state.in_sight]
    turn.say(f"Stress {dice}d: {sentence(cause)}", to=None if seen else [GM], tone="story")
    overcome = [key for key in who if _roll_stress(state, key, dice, turn) and key in seen]
    if overcome:
        names = listed(map(state.name, overcome))
        steps.ask_next(state, Contagion(seat=GM, secret=True, overcome=names, exposed=[*exposed, *who]))


def _roll_stress(state: Campaign, key: str, dice: int, turn: Turn) -> bool:
    """The whole roll is applied, then thresholds are tested, and only then are duplicated boxes cleared."""
    character, rolled, duplicates = state.character(key), list[Die](), list[str]()
    was_full, boxes = len(character.stress) == len(STRESS_BOXES), list(character.stress)
    for face in turn.rolls(dice):
        again = BOX_FOR[face] in boxes
        (duplicates if again else boxes).append(BOX_FOR[face])
        rolled.append(Die(face=face, mark="bad" if again else "plain"))
    character.stress = [box for box in STRESS_BOXES if box in boxes]
    character.strain = max(character.strain, character.strain_on_track)
    character.stress = [box for box in character.stress if box not in duplicates]
    cleared = f" Hit twice, and so cleared: {listed(dict.fromkeys(duplicates))}." if duplicates else ""
    turn.say(
        f"{character.name} rolls for Stress.{cleared} {_track(state, key)}",
        to=sheet_readers(key),
        dice=rolled,
    )
    if duplicates:
        minutes = counted(len(duplicates), "minute")
        turn.say(
            f"{character.name} suffers a Loss of Control for {minutes}.", to=state.onlookers(key), tone="bad"
        )
    if len(boxes) == len(STRESS_BOXES) and not was_full and key in SEATS:
        state.desks[key].trauma = min(state.desks[key].trauma + 1, MOST_TRAUMA)
        turn.say(
            f"Every box was checked: {character.name} gains a Trauma point.", to=with_gm(key), tone="bad"
        )
    return bool(duplicates)


def _track(state: Campaign, key: str) -> str:
    character = state.character(key)
    boxes = listed(character.stress) if character.stress else "none"
    return f"Boxes now checked: {boxes}{f' ({character.mood})' if character.mood else ''}."


class Contagion(steps.Step, saved_as="mars.Contagion"):
    """Passing on your stress: 1d to those who saw a Loss of Control but not its cause."""

    overcome: str
    exposed: list[str]

    def subject(self, state: Campaign) -> str:
        return "the spread of stress"

    def stands(self, state: Campaign) -> bool:
        return any(key not in self.exposed for key in state.in_sight)

    def ask(self, state: Campaign) -> list[Prompt]:
        others = {key: one for key, one in state.in_sight.items() if key not in self.exposed}
        crew = [key for key in others if key in SEATS]
        field = SomeOf("who", "Witnesses", people(state, others), look="chips", default=crew)
        help = "Each rolls 1d of Stress, once in this incident. Tick nobody if nobody saw."
        return [Prompt("contagion", f"Who saw {self.overcome} lose control?", [field], help=help)]

    def answer(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        if witnesses := answer.some("who"):
            impact(state, witnesses, 1, f"Seeing {self.overcome} lose control", turn, self.exposed)


def calm_down(state: Campaign, who: Sequence[str], turn: Turn) -> None:
    """An hour's rest. Injuries cap the dice like any check's, but stress does not modify them."""
    for key in who:
        character = state.character(key)
        if state.fighting(key):
            raise Illegal(f"{character.name} cannot rest in the middle of a fight.")
        cap = character.injury_cap
        pool = Pool("Calming down", CALMING_DICE, caps=() if cap is None else (("injuries", cap),))
        throw = pool.throw(turn)
        character.stress = character.stress[: max(len(character.stress) - throw.successes, 0)]
        if throw.successes:
            character.strain = character.strain_on_track
        successes = counted(throw.successes, "success", "successes")
        text = f"{character.name} rests for an hour. {pool}: {successes}. {_track(state, key)}"
        turn.say(text, to=sheet_readers(key), dice=throw.dice)


def stressed(state: Campaign) -> list[str]:
    return [key for key, one in state.cast.items() if (one.stress or one.strain) and not state.fighting(key)]


def prompts(state: Campaign, seat: Seat) -> Iterator[Prompt]:
    help = "An hour away from the danger. Roll 4d: each success clears a box, the highest first."
    if seat == GM and (cast := state.cast):
        who = some_people(state, "Who is exposed", cast, state.public.crew or cast)
        yield tool("stress", "Roll Stress", [who, *_STRESS_FIELDS], "Stress")
        if resting := {key: cast[key] for key in stressed(state)}:
            who = some_people(state, "Who rests", resting, resting)
            yield tool("rest", "Calm down", [who], "Stress", help=help, button="Rest")
    elif seat in stressed(state):
        yield tool("rest", "Calm down", [], "Rest", help=help, button="Rest")


def _stress(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    steps.check_room(state, GM)
    cause, usual = STIMULI[answer.text("stimulus")]
    dice = usual if answer.text("impact") == PRESET else answer.number("impact")
    impact(state, answer.some("who"), dice, answer.text("cause") or cause, turn)


def _rest(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    calm_down(state, answer.some("who") if seat == GM else [seat], turn)


COMMANDS: steps.Commands = {"stress": _stress, "rest": _rest}
