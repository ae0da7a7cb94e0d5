"""The GM calls for a roll, and each player who is called on makes it."""

from collections.abc import Sequence

from rules.core import Answer, Flag, Prompt, Seat, Turn, _, answers, listed, sentences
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


class Call(steps.Step, saved_as="mars.Call"):
    """The GM has asked for this roll, and has set everything but the Specialty."""

    ability: Ability
    difficulty: int = 0
    purpose: str = ""
    link: Link | None = None

    def status(self, state: Campaign) -> str:
        return _("the {ability} roll", ability=ABILITIES[self.ability])

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        character = state.character(seat)
        pool = skill_task(character, self.ability, self.difficulty, link=self.link).pool
        field = skill_field(character, [self.ability])
        help = pool.forecast()
        if len(field.choices) > 1:
            help = sentences(help, _("{chance}% if a Specialty fits.", chance=pool.chance(EVERY_DIE)))
        order = _("Roll {ability} in secret") if self.secret else _("Roll {ability}")
        title = with_purpose(order.fill(ability=ABILITIES[self.ability]), self.purpose)
        return [Prompt("called", title, [field], help=help, button=_("Roll"))]

    @answers("called")
    def roll(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        character = state.character(self.seat)
        task = skill_task(character, answer.text("skill"), self.difficulty, self.purpose, self.link)
        attempt = Attempt(who=self.seat, label=task.label, to=with_gm(self.seat) if self.secret else None)
        attempt.make(state, task.pool, turn, task.rerolls)


def call_for(state: Campaign, seats: Sequence[Seat], call: Call, turn: Turn) -> None:
    for seat in seats:
        steps.check_room(state, seat)
        steps.ask_later(state, call.model_copy(update={"seat": seat}))
        if call.secret:
            telling.confide(turn, _announcement(call, state.name(seat)), seat)
    if not call.secret:
        turn.say(_announcement(call, listed(map(state.name, seats))), beat=telling.stands_out(*seats))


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
