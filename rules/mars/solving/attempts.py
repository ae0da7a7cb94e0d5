"""The basic roll, from the throw through any reroll to its result. Every check in the game goes this way."""

from typing import ClassVar

from rules.core import (
    Answer,
    Beat,
    Choice,
    Frame,
    Prompt,
    SavedFrame,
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
from rules.core.turn import Tone
from rules.mars.solving.pool import Pool, Throw
from rules.mars.state import GM, SEATS, Campaign, Roll
from rules.mars.table import telling
from rules.mars.table.steps import Step, ask_next
from rules.mars.table.words import in_complications, in_successes, sentence

EVERY_DIE = 99
ROLLS_KEPT = 6
MOST_BANKED = 20
GREAT_SUCCESS = 4


class Attempt(Frame[Campaign], saved_as="mars.Attempt"):
    """A roll being made. `to` is who learns of it; subclasses say what comes of it."""

    in_fight: ClassVar[bool] = False
    banks_complications: ClassVar[bool] = True
    decides: ClassVar[bool] = False
    who: str
    label: SavedText
    to: list[Seat] | None = None
    working: SavedText = ""

    def follow(self, state: Campaign, throw: Throw, turn: Turn) -> None:
        """Apply the result."""

    def stands(self, state: Campaign) -> bool:
        return self.who in state.public.crew

    def advice(self, state: Campaign) -> str:
        """What the player should know before choosing dice to reroll."""
        return _("A 1 that stays on the table is a complication.")

    def result(self, state: Campaign, throw: Throw) -> str:
        if throw.successes > 1:
            line = _("{name} succeeds at {roll}, with {spare} to spare.")
            return line.fill(name=state.name(self.who), roll=self.label, spare=throw.successes - 1)
        line = _("{name} succeeds at {roll}.") if throw.successes else _("{name} fails at {roll}.")
        return line.fill(name=state.name(self.who), roll=self.label)

    def shown(self, state: Campaign, throw: Throw) -> list[Beat]:
        """What follows the dice on the stage. Of an NPC's throw, only the result is public."""
        if throw.successes >= GREAT_SUCCESS:
            return [beats.moment("critical", _("{name} excels", name=state.name(self.who)))]
        return [self._score(throw)]

    def _score(self, throw: Throw) -> Beat:
        if throw.successes:
            return telling.over(self.who, in_successes(throw.successes), "heals")
        return telling.over(self.who, _("No success"))

    @property
    def repairs(self) -> str:
        return ""

    @property
    def dice_readers(self) -> list[Seat] | None:
        return self.to if self.who in SEATS else [GM]

    def make(self, state: Campaign, pool: Pool, turn: Turn, rerolls: int = 0, by_gm: bool = False) -> None:
        """The GM's dice reroll by themselves: a pause would tell the table what an NPC had thrown."""
        self.working = pool.working
        throw = pool.throw(turn)
        places = [] if state.public.harried(self.who) else throw.failed[:rerolls]
        if places and self.who in SEATS and not by_gm:
            secret = self.to is not None
            line = _("{name} rolls for {roll}, and may reroll.", name=state.name(self.who), roll=self.label)
            tumble = telling.if_open(self.to, [beats.rolls()])
            turn.say(line, to=self.to, dice=throw.dice, detail=self.working, beat=tumble)
            choice = Reroll(
                seat=self.who,
                secret=secret,
                in_fight=self.in_fight,
                attempt=self,
                throw=throw,
                most=len(places),
            )
            ask_next(state, choice)
        else:
            self.finish(state, throw, places, turn)

    def finish(
        self, state: Campaign, throw: Throw, rerolled: list[int], turn: Turn, seen: bool = False
    ) -> None:
        """Complications are read from the final dice. Dice that the table has `seen` do not tumble again."""
        working = sentence(self.working)
        if rerolled:
            faces = listed(str(throw.faces[place]) for place in rerolled)
            working = sentences(working, _("Rerolled: {faces}.", faces=faces))
            throw = throw.reroll(rerolled, turn)
        self._tell(state, throw, working, bool(rerolled) or not seen, turn)
        self._record(state, throw)
        if self.banks_complications and self.who in SEATS and throw.complications:
            bank = state.screen.complications
            bank[self.who] = min(bank.get(self.who, 0) + throw.complications, MOST_BANKED)
        self.follow(state, throw, turn)

    def _tell(self, state: Campaign, throw: Throw, working: str, tumbles: bool, turn: Turn) -> None:
        slips = sentence(in_complications(throw.complications)) if throw.complications else ""
        line = sentences(self.result(state, throw), slips)
        tone: Tone = "good" if throw.successes else "bad"
        if self.to is not None:
            announced = beats.confides(telling.SECRET_ROLL)
            turn.say(line, to=self.to, tone=tone, dice=throw.dice, detail=working, beat=announced)
        elif self.who in SEATS:
            shown = [beats.rolls()] if tumbles else []
            turn.say(line, tone=tone, dice=throw.dice, detail=working, beat=shown + self.shown(state, throw))
        else:
            aside = _("{name} rolls for {roll}.", name=state.name(self.who), roll=self.label)
            turn.say(aside, to=[GM], dice=throw.dice, detail=working)
            turn.say(line, tone=tone, beat=self.shown(state, throw))

    def _record(self, state: Campaign, throw: Throw) -> None:
        shown = self.dice_readers == self.to
        for place in [state.public] if self.to is None else [state.desks[seat] for seat in self.to]:
            roll = Roll(
                id=place.new_key("r" if self.to is None else "s"),
                name=state.name(self.who),
                label=self.label,
                successes=throw.successes,
                verdict=throw.verdict,
                working=self.working if shown else "",
                throw=throw if shown else None,
                decides=self.decides,
                repairs=self.repairs,
            )
            for earlier in place.rolls[:1]:
                earlier.working = ""
            place.rolls = [roll, *place.rolls][:ROLLS_KEPT]


class Reroll(Step, saved_as="mars.Reroll"):
    """One reroll, of dice that the player chooses: rerolling can make a complication as well as mend one."""

    doing = _("a reroll")
    attempt: SavedFrame
    throw: Throw
    most: int

    @property
    def _attempt(self) -> Attempt:
        assert isinstance(self.attempt, Attempt)
        return self.attempt

    def stands(self, state: Campaign) -> bool:
        return self._attempt.stands(state)

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        failed = self.throw.failed
        choices = [
            Choice(
                str(place),
                _("Die {number}, showing {face}", number=place + 1, face=face),
                art=f"die-{face}",
                why_not="" if place in failed else _("A success stays."),
            )
            for place, face in enumerate(self.throw.faces)
        ]
        label = plural(
            "Tap up to {count} die to roll again, or none to keep them",
            "Tap up to {count} dice to roll again, or none to keep them",
            self.most,
        )
        default = [str(place) for place in failed[: self.most]]
        field = SomeOf("again", label, choices, look="cards", most=self.most, default=default)
        title = _("Reroll {roll}", roll=self._attempt.label)
        help = sentences(_("So far: {verdict}.", verdict=self.throw.verdict), self._attempt.advice(state))
        return [Prompt("reroll", title, [field], help=help, button=_("Finish the roll"))]

    @answers("reroll")
    def reroll(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        places = [int(place) for place in answer.some("again")]
        self._attempt.finish(state, self.throw, places, turn, seen=True)
