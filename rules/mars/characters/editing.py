"""Changing a sheet. Each tool changes one thing and logs what it was, so no edit is lost."""

from dataclasses import replace

from rules.core import (
    Answer,
    Choice,
    Flag,
    Illegal,
    Number,
    OneOf,
    Picture,
    PictureField,
    Prompt,
    Seat,
    Standing,
    Text,
    Turn,
    _,
    answers,
    beats,
    sense,
)
from rules.mars.characters import character as rules
from rules.mars.characters.character import ABILITIES, Ability, Specialty, Weapon, field_title
from rules.mars.state import GM, Campaign, sheet_readers
from rules.mars.table import telling
from rules.mars.table.controls import (
    ABILITY,
    LEVELS,
    Choices,
    GmTools,
    ability_of,
    edited,
    people,
    pick,
    remark,
    reused,
    tool,
)

_NAME = Text("name", _("Name"), longest=rules.LONGEST_NAME)
_CONCEPT = remark("concept", _("Who they are, in a line"))
_ABILITY = (ABILITY, OneOf("level", _("Level"), LEVELS, look="chips", default="2"))
_EXPERTISE = (
    pick(
        "field",
        sense("of expertise", "Field"),
        [Choice(field, title) for field, title in rules.FIELDS.items()],
    ),
    Text("custom", _("Or a field of your own"), longest=rules.LONGEST_NAME, required=False),
    Number("level", _("Level, or 0 to remove it"), 0, rules.HIGHEST_EXPERTISE, default=1),
)


def open_sheet(state: Campaign, seat: Seat) -> str:
    """The key of the sheet that this seat is working on, if any. The GM has one open at a time."""
    if seat != GM:
        return seat if seat in state.public.crew else ""
    cast = state.cast
    return state.screen.open_sheet if state.screen.open_sheet in cast else next(iter(cast), "")


def _log(state: Campaign, seat: Seat, key: str, change: str, turn: Turn) -> None:
    editor = state.seat_name(seat)
    if seat == key:
        line = _("{editor} edits their sheet: {change}.", editor=editor, change=change)
    else:
        line = _(
            "{editor} edits {name}’s sheet: {change}.", editor=editor, name=state.name(key), change=change
        )
    turn.say(line, to=sheet_readers(key))


@reused
def _open_tool(cast: Choices) -> Prompt:
    return tool("open", _("Open a sheet"), [OneOf("sheet", _("Sheets"), cast, look="buttons")], aside=True)


@reused
def _weapon_tool(key: str, name: str, damage: int, ranged: bool) -> Prompt:
    fields = [
        Text("name", _("Weapon"), longest=rules.LONGEST_NAME, default=name),
        Number("damage", _("Base damage dice"), 0, rules.HEAVIEST_WEAPON, default=damage),
        Flag("close", _("Close combat only"), default=not ranged),
    ]
    help = _("The quickstart gives no figures. Our house rule: 0 unarmed, 1 a tool, 2 a gun.")
    return tool("weapon", _("Set the weapon"), fields, about=key, help=help)


@reused
def _lock_tool(key: str, locked: bool) -> Prompt:
    if locked:
        return tool("unlock", _("Unlock the sheet"), about=key)
    return tool("lock", _("Lock the sheet"), about=key, help=_("Only you can then change it."))


class KeepingSheets(GmTools):
    """What only the GM may do with a sheet."""

    def tools(self, state: Campaign) -> list[Prompt]:
        if not (key := open_sheet(state, GM)):
            return []
        character = state.character(key)
        weapon = character.weapon
        tools = [
            _open_tool(people(state, state.cast)),
            _weapon_tool(key, weapon.title, weapon.damage, weapon.ranged),
        ]
        if key in state.public.crew:
            tools.append(_lock_tool(key, character.locked))
        return tools

    @answers("open")
    def open(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.screen.open_sheet = answer.text("sheet")

    @answers("weapon")
    def arm(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        character = state.character(answer.about)
        new = Weapon(
            name=edited(answer, "name", character.weapon.name),
            damage=answer.number("damage"),
            ranged=not answer.flag("close"),
        )
        change = _("{old} becomes {new}", old=character.weapon.summary, new=new.summary)
        _log(state, seat, answer.about, change, turn)
        character.weapon = new

    @answers("lock")
    def lock(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.character(answer.about).locked = True
        turn.say(_("{gm} locks {name}’s sheet.", gm=telling.THE_GM, name=state.name(answer.about)))

    @answers("unlock")
    def unlock(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.character(answer.about).locked = False
        turn.say(_("{gm} unlocks {name}’s sheet.", gm=telling.THE_GM, name=state.name(answer.about)))


@reused
def _editing_tools(
    key: str,
    name: str,
    concept: str,
    portrait: Picture,
    specialties: tuple[tuple[Ability, str], ...],
    may_retire: bool,
) -> list[Prompt]:
    tools = [
        tool("rename", _("Rename"), [replace(_NAME, default=name)], about=key),
        tool("describe", _("Change the concept"), [replace(_CONCEPT, default=concept)], about=key),
        tool(
            "portrait",
            _("Portrait"),
            [PictureField("picture", _("Portrait"), default=portrait)],
            about=key,
            button=_("Use it"),
        ),
        tool("set_ability", _("Set an Ability"), _ABILITY, about=key),
        tool("add_specialty", _("Add a Specialty"), [_NAME, ABILITY], about=key),
    ]
    if specialties:
        choices = [Choice(f"{ability}:{one}", one, ABILITIES[ability]) for ability, one in specialties]
        field = pick("specialty", _("Specialty"), choices)
        tools.append(tool("drop_specialty", _("Remove a Specialty"), [field], about=key))
    tools.append(tool("set_expertise", _("Set a Field of Expertise"), _EXPERTISE, about=key))
    if may_retire:
        help = _("The sheet and its notes leave the table, so save it first. The player picks another.")
        tools.append(tool("retire", _("Retire the character"), about=key, help=help))
    return tools


class Editing(Standing[Campaign]):
    """What a player may do with their own sheet until it is locked, and the GM with any."""

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        if not (key := open_sheet(state, seat)):
            return []
        character = state.character(key)
        if character.locked and seat != GM:
            return []
        may_retire = key in state.public.crew and not state.fighting(key)
        return _editing_tools(
            key, character.name, character.concept, character.portrait, character.specialty_names, may_retire
        )

    @answers("rename")
    def rename(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        character = state.character(answer.about)
        name = edited(answer, "name", character.name)
        line = _("{old} is now called {new}.", old=character.name, new=name)
        audience = state.onlookers(answer.about)
        turn.say(line, to=audience, beat=telling.if_open(audience, telling.stands_out(answer.about)))
        character.name = name

    @answers("describe")
    def describe(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        character = state.character(answer.about)
        concept = edited(answer, "concept", character.concept)
        change = _("“{old}” becomes “{new}”", old=character.concept, new=concept)
        _log(state, seat, answer.about, change, turn)
        character.concept = concept

    @answers("portrait")
    def portray(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.character(answer.about).portrait = answer.text("picture")

    @answers("set_ability")
    def set_ability(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        levels = state.character(answer.about).abilities
        ability = ability_of(answer)
        level = answer.number("level")
        change = _("{skill} {old} becomes {new}", skill=ABILITIES[ability], old=levels[ability], new=level)
        if level > rules.USUAL_ABILITY:
            change = _("{change}, above the usual {usual}", change=change, usual=rules.USUAL_ABILITY)
        _log(state, seat, answer.about, change, turn)
        levels[ability] = level

    @answers("add_specialty")
    def add_specialty(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        known = state.character(answer.about).specialties
        new = Specialty(name=answer.text("name"), ability=ability_of(answer))
        if new in known:
            raise Illegal(_("{specialty} is already on the sheet.", specialty=new.name))
        most = rules.MOST_SPECIALTIES if seat == GM else rules.STARTING_SPECIALTIES
        if len(known) >= most:
            raise Illegal(
                _("The sheet already has {number} Specialties. Remove one first.", number=len(known))
            )
        known.append(new)
        change = _("{specialty} is added to {ability}", specialty=new.name, ability=ABILITIES[new.ability])
        _log(state, seat, answer.about, change, turn)

    @answers("drop_specialty")
    def drop_specialty(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        known = state.character(answer.about).specialties
        old = next(one for one in known if f"{one.ability}:{one.name}" == answer.text("specialty"))
        known.remove(old)
        change = _(
            "{specialty} is removed from {ability}", specialty=old.name, ability=ABILITIES[old.ability]
        )
        _log(state, seat, answer.about, change, turn)

    @answers("set_expertise")
    def set_expertise(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        character = state.character(answer.about)
        field = answer.text("custom") or answer.text("field")
        level = answer.number("level")
        change = _(
            "{skill} {old} becomes {new}", skill=field_title(field), old=character.level_in(field), new=level
        )
        _log(state, seat, answer.about, change, turn)
        character.set_expertise(field, level)
        if len(character.expertise) > rules.MOST_FIELDS:
            raise Illegal(
                _("A sheet holds {most} Fields of Expertise. Set one to 0 first.", most=rules.MOST_FIELDS)
            )

    @answers("retire")
    def retire(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        player = answer.about
        turn.say(
            _("{name} leaves the crew.", name=state.public.crew.pop(player).name),
            beat=beats.leaves(telling.figure(player)),
        )
        desk = state.desks[player]
        desk.trauma = 0
        desk.disorders = []
        desk.notes = []
        for editor in state.desks.values():
            if editor.rewriting and editor.rewriting.owner == player:
                editor.rewriting = None
        state.screen.complications.pop(player, None)
