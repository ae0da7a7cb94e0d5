"""What each player settles for themselves, at any time: their notebook, and their standing answer."""

from functools import cache, lru_cache
from typing import cast

from rules.alien_terror.cards import title
from rules.alien_terror.state import ALIEN, HELPS, Deal, Help, Pencil, Table
from rules.core import Answer, Choice, OneOf, Phrase, Prompt, Seat, Standing, Turn, _, answers

_PENCILS: dict[Pencil, Phrase] = {"out": _("Cross out {card}"), "suspect": _("Suspect {card}")}


def _aside(name: str, title: str, field: OneOf) -> Prompt:
    return Prompt(name, title, [field], optional=True, on_board=True, aside=True)


@cache
def _help_prompt(most: Help) -> Prompt:
    allowed = list(HELPS)[: list(HELPS).index(most) + 1]
    capped = _("The host allows no more than this: {help}.", help=HELPS[most])
    choices = [
        Choice(help, label, why_not="" if help in allowed else capped) for help, label in HELPS.items()
    ]
    label = _("How much the notebook works out")
    return _aside("notebook", label, OneOf("help", label, choices, look="buttons"))


@lru_cache(maxsize=256)
def _pencil_prompt(deal: Deal) -> Prompt:
    choices = [
        Choice(f"{mark}.{card}", label.fill(card=title(card)))
        for card in deal.hand
        for mark, label in _PENCILS.items()
    ]
    return _aside("pencil", _("Pencil marks"), OneOf("mark", _("Pencil marks"), choices, look="buttons"))


@cache
def _standing_prompt(seat: Seat) -> Prompt:
    label = _("When the Technocrats ask for a card") if seat == ALIEN else _("When notes are passed")
    by_itself = _("Show a harmless one for me") if seat == ALIEN else _("Pass on all I can")
    choices = [Choice("ask", _("Ask me")), Choice("answer", by_itself)]
    return _aside("standing", label, OneOf("standing", label, choices, look="buttons"))


class Habits(Standing[Table]):
    def prompts(self, state: Table, seat: Seat) -> list[Prompt]:
        if state.over:
            return []
        public = state.public
        prompts = [_help_prompt(public.most_help)]
        if state.private[seat].help != "full":
            prompts.append(_pencil_prompt(public.deal))
        if public.players == 4 and (seat == ALIEN or not public.open_talk):
            prompts.append(_standing_prompt(seat))
        return prompts

    @answers("notebook")
    def choose_help(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.private[seat].help = cast(Help, answer.text("help"))

    @answers("pencil")
    def mark(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        """The same mark again rubs it out."""
        mark, card = answer.text("mark").split(".")
        pencil = state.private[seat].pencil
        if pencil.pop(card, None) != mark:
            pencil[card] = cast(Pencil, mark)

    @answers("standing")
    def stand(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.private[seat].answers_itself = answer.text("standing") == "answer"
