"""The GM calls for a roll, and each player who is called on makes it."""

from collections.abc import Sequence

from rules.core import (
    Answer,
    Field,
    Flag,
    Prompt,
    SavedText,
    Seat,
    Standing,
    Turn,
    _,
    answers,
    listed,
    sentences,
)
from rules.mars.characters.character import ABILITIES, Ability
from rules.mars.solving.attempts import EVERY_DIE, Attempt
from rules.mars.solving.chains import chain_fields, known_rolls, read_link
from rules.mars.solving.pool import Link
from rules.mars.solving.tasks import DICE, PURPOSE, skill_field, skill_task
from rules.mars.state import GM, Campaign, with_gm
from rules.mars.table import steps, telling
from rules.mars.table.controls import ABILITY, DIFFICULTY, GmTools, ability_of, people, some_people, tool
from rules.mars.table.words import sentence, with_purpose

_SECRET = Flag("secret", _("In secret"), help=_("Each player sees only their own roll."))
_AT_ONCE = Flag("at_once", _("Always roll for me if I have no choice"))
_ASK_FIRST = tool(
    "ask_first",
    _("Stop rolling for me"),
    help=_("When the GM calls for a roll and you have no Specialty in that Ability, it is made at once."),
)


class Call(steps.Step, saved_as="mars.Call"):
    """The GM has asked for this roll, and has set everything but the Specialty."""

    ability: Ability
    difficulty: int = 0
    purpose: SavedText = ""
    link: Link | None = None

    def status(self, state: Campaign) -> str:
        return _("the {ability} roll", ability=ABILITIES[self.ability])

    def offers_a_choice(self, state: Campaign) -> bool:
        return bool(state.character(self.seat).specialties_in(self.ability))

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        character = state.character(seat)
        pool = skill_task(character, self.ability, self.difficulty, link=self.link).pool
        field = skill_field(character, [self.ability])
        help = pool.forecast()
        if self.offers_a_choice(state):
            help = sentences(help, _("{chance}% if a Specialty fits.", chance=pool.chance(EVERY_DIE)))
        order = _("Roll {ability} in secret") if self.secret else _("Roll {ability}")
        title = with_purpose(order.fill(ability=ABILITIES[self.ability]), self.purpose)
        fields: list[Field] = [field] if self.offers_a_choice(state) else [field, _AT_ONCE]
        return [Prompt("called", title, fields, help=help, button=_("Roll"))]

    @answers("called")
    def roll(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.values.get(_AT_ONCE.name):
            state.desks[self.seat].rolls_at_once = True
        self.make(state, answer.text("skill"), turn)

    def make(self, state: Campaign, skill: str, turn: Turn) -> None:
        character = state.character(self.seat)
        task = skill_task(character, skill, self.difficulty, self.purpose, self.link)
        attempt = Attempt(who=self.seat, label=task.label, to=with_gm(self.seat) if self.secret else None)
        attempt.make(state, task.pool, turn, task.rerolls)


def call_for(state: Campaign, seats: Sequence[Seat], call: Call, turn: Turn) -> None:
    for seat in seats:
        steps.check_room(state, seat)
        if call.secret:
            telling.confide(turn, _announcement(call, state.name(seat)), seat)
    if not call.secret:
        turn.say(_announcement(call, listed(map(state.name, seats))), beat=telling.stands_out(*seats))
    for seat in seats:
        _ask_or_roll(state, call.model_copy(update={"seat": seat}), turn)


def _ask_or_roll(state: Campaign, call: Call, turn: Turn) -> None:
    """It does not wait behind the seat's other steps, for the pause would give a secret one away."""
    if state.desks[call.seat].rolls_at_once and not call.offers_a_choice(state):
        call.make(state, call.ability, turn)
    else:
        steps.ask_later(state, call)


def _announcement(call: Call, names: str) -> str:
    task = with_purpose(ABILITIES[call.ability], call.purpose)
    return sentence(_("{gm} asks {names} to roll {task}", gm=telling.THE_GM, names=names, task=task))


class Calling(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        if not (crew := people(state, state.public.crew)):
            return []
        who = some_people(_("Who rolls"), crew)
        fields = [who, ABILITY, DIFFICULTY, PURPOSE, *chain_fields(state, GM), _SECRET]
        return [tool("call", _("Call for a roll"), fields, DICE, button=_("Ask them"))]

    @answers("call")
    def call(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        call = Call(
            seat=seat,
            secret=answer.flag("secret"),
            ability=ability_of(answer),
            difficulty=answer.number("difficulty"),
            purpose=answer.text("purpose"),
            link=read_link(known_rolls(state, seat), answer),
        )
        call_for(state, answer.some("who"), call, turn)


class AskingFirst(Standing[Campaign]):
    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        return [_ASK_FIRST] if state.desks[seat].rolls_at_once else []

    @answers("ask_first")
    def stop_rolling_at_once(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.desks[seat].rolls_at_once = False
        turn.say(_("You will be asked before each roll."), to=[seat])
