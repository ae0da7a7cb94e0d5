"""The GM's last word on every track, healing included. Each is logged for those who see that track."""

from collections.abc import Iterator

from rules.core import Answer, Choice, Illegal, Number, OneOf, Prompt, Seat, Turn
from rules.mars.characters import character as rules
from rules.mars.characters.character import Character, Disorder
from rules.mars.characters.editing import open_sheet
from rules.mars.solving.attempts import MOST_BANKED
from rules.mars.state import GM, Campaign, sheet_readers, with_gm
from rules.mars.stress.trauma import NEW, WORST
from rules.mars.table import steps
from rules.mars.table.controls import pick, remark, tool

MARK, CLEAR = "mark", "clear"


def boxes(character: Character) -> dict[str, list[tuple[str, bool]]]:
    """Each track's boxes, with whether they are marked."""
    return {
        "Vitality": [(str(number), marked) for number, marked in character.vitality],
        "Incapacitation": [("", place < character.incapacitation) for place in range(rules.INCAPACITATION)],
        "Stress": [(box, box in character.stress) for box in rules.STRESS_BOXES],
    }


def prompts(state: Campaign, seat: Seat) -> Iterator[Prompt]:
    if seat != GM or not (key := open_sheet(state, GM)):
        return
    character = state.character(key)
    taps = {
        f"{CLEAR if marked else MARK}:{track}:{box}": f"{'Clear' if marked else 'Mark'} {track} {box}".strip()
        for track, row in boxes(character).items()
        for box, marked in row
    }
    field = OneOf(
        "box", "Tap a box to mark or clear it", [Choice(*tap) for tap in taps.items()], look="buttons"
    )
    yield tool("track", "Override a track", [field], about=key)
    yield tool("heal", "Heal completely", about=key, help="Clears Vitality and Incapacitation.")
    strains = [Choice(str(n), text) for n, text in enumerate(("None", "Adrenaline, ±1d", "On edge, ±2d"))]
    strain = OneOf("strain", "Stress modifier", strains, look="chips", default=str(character.strain))
    yield tool("strain", "Set the stress modifier", [strain], about=key)
    if key not in state.public.crew:
        return
    desk, banked = state.desks[key], state.screen.complications.get(key, 0)
    yield tool(
        "trauma",
        "Set Trauma",
        [Number("points", "Points", 0, rules.MOST_TRAUMA, default=desk.trauma)],
        about=key,
    )
    yield tool(
        "bank",
        "Set banked complications",
        [Number("points", "Banked", 0, MOST_BANKED, default=banked)],
        about=key,
    )
    known = [Choice(str(place), disorder.name) for place, disorder in enumerate(desk.disorders)]
    fields = [
        pick("which", "Disorder", [*known, Choice(NEW, "A new one")]),
        remark("name", "How it shows"),
        Number("severity", "Severity, or 0 to cure it", 0, WORST, default=1),
    ]
    yield tool("set_disorder", "Set a disorder", fields, about=key)


def _log(state: Campaign, key: str, change: str, to: list[Seat] | None, turn: Turn) -> None:
    turn.say(f"GM override for {state.name(key)}: {change}.", to=to)


def _track(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    """The answer says mark or clear, never toggle, so it cannot undo a roll that has just landed."""
    character = state.character(answer.about)
    verb, track, box = answer.text("box").split(":")
    if track == "Incapacitation":
        character.incapacitation += 1 if verb == MARK else -1
    elif track == "Stress":
        character.stress = sorted({*character.stress} ^ {box})
        character.strain = character.strain_on_track
    elif verb == MARK:
        character.wounds = sorted([*character.wounds, int(box)])
    else:
        character.wounds.remove(int(box))
    _log(state, answer.about, f"{track} {box or 'box'} is {verb}ed", sheet_readers(answer.about), turn)


def _heal(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    character = state.character(answer.about)
    character.wounds, character.incapacitation = [], 0
    _log(state, answer.about, "healed completely", sheet_readers(answer.about), turn)


def _strain(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    character, strain = state.character(answer.about), answer.number("strain")
    change = f"the stress modifier goes from ±{character.strain}d to ±{strain}d"
    character.strain = strain
    _log(state, answer.about, change, sheet_readers(answer.about), turn)


def _trauma(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    desk, points = state.desks[answer.about], answer.number("points")
    _log(state, answer.about, f"Trauma goes from {desk.trauma} to {points}", with_gm(answer.about), turn)
    desk.trauma = points


def _bank(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    bank, points = state.screen.complications, answer.number("points")
    _log(
        state,
        answer.about,
        f"banked complications go from {bank.get(answer.about, 0)} to {points}",
        [GM],
        turn,
    )
    bank[answer.about] = points


def _set_disorder(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    desk, name = state.desks[answer.about], answer.text("name")
    if answer.text("which") != NEW:
        disorder = desk.disorders[answer.number("which")]
    elif len(desk.disorders) < rules.MOST_DISORDERS:
        desk.disorders.append(disorder := Disorder(name="Not yet named", severity=0))
    else:
        raise Illegal(f"A sheet holds {rules.MOST_DISORDERS} disorders. Cure one first.")
    was, disorder.name, disorder.severity = (
        disorder.severity,
        name or disorder.name,
        answer.number("severity"),
    )
    desk.disorders = [one for one in desk.disorders if one.severity]
    change = f"“{disorder.name}” goes from Severity {was} to {disorder.severity}"
    _log(state, answer.about, change, with_gm(answer.about), turn)


COMMANDS: steps.Commands = {
    "track": _track,
    "heal": _heal,
    "strain": _strain,
    "trauma": _trauma,
    "bank": _bank,
    "set_disorder": _set_disorder,
}
