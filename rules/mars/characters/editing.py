"""Changing a sheet. Each command changes one thing and logs what it was, so no edit is lost."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core import Answer, Choice, Flag, Illegal, Number, OneOf, Prompt, Seat, Text, Turn
from rules.mars.characters import character as rules
from rules.mars.characters.character import Specialty, Weapon
from rules.mars.state import GM, Campaign, sheet_readers
from rules.mars.table import steps
from rules.mars.table.controls import ABILITY, LEVELS, ability_of, people, pick, remark, tool

_NAME = Text("name", "Name", longest=rules.LONGEST_NAME)
_CONCEPT = remark("concept", "Who they are, in a line")
_ABILITY = (ABILITY, OneOf("level", "Level", LEVELS, look="chips", default="2"))
_EXPERTISE = (
    pick("field", "Field", [Choice(field, field) for field in rules.FIELDS]),
    Text("custom", "Or a field of your own", longest=rules.LONGEST_NAME, required=False),
    Number("level", "Level, or 0 to remove it", 0, rules.HIGHEST_EXPERTISE, default=1),
)


def open_sheet(state: Campaign, seat: Seat) -> str:
    """The key of the sheet that this seat is working on, if any. The GM has one open at a time."""
    if seat != GM:
        return seat if seat in state.public.crew else ""
    cast = state.cast
    return state.screen.open_sheet if state.screen.open_sheet in cast else next(iter(cast), "")


def prompts(state: Campaign, seat: Seat) -> Iterator[Prompt]:
    key = open_sheet(state, seat)
    if not key:
        return
    character = state.character(key)
    if seat == GM:
        sheets = OneOf("sheet", "Sheets", people(state, state.cast), look="buttons")
        yield tool("open", "Open a sheet", [sheets], aside=True)
        arms = Text("name", "Weapon", longest=rules.LONGEST_NAME, default=character.weapon.name)
        base = Number("damage", "Base damage dice", 0, rules.HEAVIEST_WEAPON, default=character.weapon.damage)
        close = Flag("close", "Close combat only", default=not character.weapon.ranged)
        help = "The quickstart gives no figures. Our house rule: 0 unarmed, 1 a tool, 2 a gun."
        yield tool("weapon", "Set the weapon", [arms, base, close], about=key, help=help)
        if key in state.public.crew:
            name, help = ("unlock", "") if character.locked else ("lock", "Only you can then change it.")
            yield tool(name, f"{name.title()} the sheet", about=key, help=help)
    elif character.locked:
        return
    yield tool("rename", "Rename", [replace(_NAME, default=character.name)], about=key)
    yield tool("describe", "Change the concept", [replace(_CONCEPT, default=character.concept)], about=key)
    yield tool("set_ability", "Set an Ability", _ABILITY, about=key)
    yield tool("add_specialty", "Add a Specialty", [_NAME, ABILITY], about=key)
    if character.specialties:
        choices = [
            Choice(f"{one.ability}:{one.name}", one.name, one.ability.title())
            for one in character.specialties
        ]
        yield tool(
            "drop_specialty", "Remove a Specialty", [pick("specialty", "Specialty", choices)], about=key
        )
    yield tool("set_expertise", "Set a Field of Expertise", _EXPERTISE, about=key)
    if key in state.public.crew and not state.fighting(key):
        help = "The sheet and its notes leave the table, so save it first. The player picks another."
        yield tool("retire", "Retire the character", about=key, help=help)


def _log(state: Campaign, seat: Seat, key: str, change: str, turn: Turn) -> None:
    whose = "their sheet" if seat == key else f"{state.name(key)}’s sheet"
    turn.say(f"{state.seat_name(seat)} edits {whose}: {change}.", to=sheet_readers(key))


def _open(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    state.screen.open_sheet = answer.text("sheet")


def _rename(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    character = state.character(answer.about)
    turn.say(f"{character.name} is now called {answer.text('name')}.", to=state.onlookers(answer.about))
    character.name = answer.text("name")


def _describe(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    character = state.character(answer.about)
    _log(state, seat, answer.about, f"“{character.concept}” becomes “{answer.text('concept')}”", turn)
    character.concept = answer.text("concept")


def _set_ability(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    levels, ability, level = (
        state.character(answer.about).abilities,
        ability_of(answer),
        answer.number("level"),
    )
    warning = f", above the usual {rules.USUAL_ABILITY}" if level > rules.USUAL_ABILITY else ""
    _log(state, seat, answer.about, f"{ability.title()} {levels[ability]} becomes {level}{warning}", turn)
    levels[ability] = level


def _add_specialty(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    known, new = (
        state.character(answer.about).specialties,
        Specialty(name=answer.text("name"), ability=ability_of(answer)),
    )
    if new in known:
        raise Illegal(f"{new.name} is already on the sheet.")
    most = rules.MOST_SPECIALTIES if seat == GM else rules.STARTING_SPECIALTIES
    if len(known) >= most:
        raise Illegal(f"The sheet already has {len(known)} Specialties. Remove one first.")
    known.append(new)
    _log(state, seat, answer.about, f"{new.name} is added to {new.ability.title()}", turn)


def _drop_specialty(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    known = state.character(answer.about).specialties
    old = next(one for one in known if f"{one.ability}:{one.name}" == answer.text("specialty"))
    known.remove(old)
    _log(state, seat, answer.about, f"{old.name} is removed from {old.ability.title()}", turn)


def _set_expertise(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    character, field = state.character(answer.about), answer.text("custom") or answer.text("field")
    _log(
        state,
        seat,
        answer.about,
        f"{field} {character.level_in(field)} becomes {answer.number('level')}",
        turn,
    )
    character.set_expertise(field, answer.number("level"))
    if len(character.expertise) > rules.MOST_FIELDS:
        raise Illegal(f"A sheet holds {rules.MOST_FIELDS} Fields of Expertise. Set one to 0 first.")


def _weapon(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    character = state.character(answer.about)
    new = Weapon(name=answer.text("name"), damage=answer.number("damage"), ranged=not answer.flag("close"))
    old, character.weapon = character.weapon, new
    _log(state, seat, answer.about, f"{old} becomes {new}", turn)


def _lock(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    state.character(answer.about).locked = answer.name == "lock"
    turn.say(f"The GM {answer.name}s {state.name(answer.about)}’s sheet.")


def _retire(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    player = answer.about
    turn.say(f"{state.public.crew.pop(player).name} leaves the crew.")
    desk = state.desks[player]
    desk.trauma, desk.disorders, desk.notes = 0, [], []
    for editor in state.desks.values():
        if editor.rewriting and editor.rewriting.owner == player:
            editor.rewriting = None
    state.screen.complications.pop(player, None)


COMMANDS: steps.Commands = {
    "open": _open,
    "rename": _rename,
    "describe": _describe,
    "set_ability": _set_ability,
    "add_specialty": _add_specialty,
    "drop_specialty": _drop_specialty,
    "set_expertise": _set_expertise,
    "weapon": _weapon,
    "lock": _lock,
    "unlock": _lock,
    "retire": _retire,
}
