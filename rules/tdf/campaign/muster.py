"""Between missions: the debrief, promotions, changes to the squad and the muster."""

from collections.abc import Sequence

from rules.core import (
    Answer,
    EachSeat,
    Flag,
    Frame,
    Prompt,
    Seat,
    Turn,
    _,
    answers,
    beats,
    listed,
)
from rules.tdf import telling
from rules.tdf.campaign import records, squad
from rules.tdf.mission_creation import briefing
from rules.tdf.playing.endings import announce, earned_promotion
from rules.tdf.playing.table_talk import habit_fields, set_habits
from rules.tdf.state import Campaign, Trooper
from rules.tdf.troopers import promotion


class Debrief(Frame[Campaign], saved_as="tdf.Debrief"):
    """Survivors go home healed and rearmed, and a rookie fills each empty bunk."""

    def run(self, state: Campaign, turn: Turn) -> None:
        mission = state.mission
        announce(mission, turn)
        records.record(state.records, mission, turn)
        for index, bunk in enumerate(state.roster):
            if slots := [trooper.slot for trooper in mission.squad if trooper.id == bunk.id]:
                state.roster[index] = self._successor(state, slots[0], turn)
                state.roster[index].flying = bunk.flying
        mission.cues = {}
        mission.pings = {}
        state.push(Muster())

    def _successor(self, state: Campaign, slot: int, turn: Turn) -> Trooper:
        last = [trooper for trooper in state.mission.squad if trooper.slot == slot][-1]
        if not last.hp:
            return state.rookie(last.seat, bot=last.bot)
        veteran = Trooper(**last.model_dump(include=set(Trooper.model_fields)))
        veteran.kills += last.scored
        veteran.missions += 1
        veteran.promotion_due = earned_promotion(state.mission, last)
        if veteran.promotion_due:
            turn.say(_("{name} has earned a promotion.", name=veteran.name), tone="good")
        return veteran


class Muster(EachSeat[Campaign], saved_as="tdf.Muster"):
    """Whoever sits out is asked only if no other person answers, so that bots never fly a mission unasked."""

    volunteers: list[Seat] = []

    def seats(self, state: Campaign) -> list[Seat]:
        return list(state.seats)

    def deciders(self, state: Campaign) -> Sequence[Seat]:
        unready = super().deciders(state)
        return [seat for seat in unready if not state.sits_out(seat)] or unready

    def status(self, state: Campaign) -> str:
        players = listed(telling.who(seat) for seat in self.deciders(state))
        return _("At base. Waiting for {players}.", players=players)

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        due = [trooper for trooper in state.troopers_of(seat) if trooper.promotion_due]
        return [promotion.prompt_for(due[0]) if due else _ready_prompt(state, seat)]

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        """A seat that has boarded may still change the squad."""
        if seat not in state.seats:
            return []
        return [*super().prompts(state, seat), *squad.changes(state, seat, self.deciders(state), self.done)]

    def answer(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        super().answer(state, seat, answer, turn)
        if seat in self.done and not answer.by_bot:
            self.done += [other for other in state.seats if state.sits_out(other) and other not in self.done]

    @answers("ready")
    def board(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        set_habits(state.seats[seat], answer)
        if answer.flag("first"):
            self.volunteers.append(seat)

    @answers("squaddie", "corporal", "advance", finishes=False)
    def promote(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        promotion.promote(state.on_roster(int(answer.about)), answer, turn)

    @answers("recruit", finishes=False)
    def recruit(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        rookie = state.rookie(seat, answer.text("name"), bot=answer.text("player") == "bot")
        state.roster.append(rookie)
        text = _("{name} joins {player}.", name=rookie.title, player=telling.who(seat))
        turn.say(text, beat=beats.appears(telling.portrait_id(rookie), telling.LINE_UP))

    @answers("rename", finishes=False)
    def rename(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        trooper = state.on_roster(answer.number("trooper"))
        turn.say(_("{name} now answers to {new_name}.", name=trooper.name, new_name=answer.text("name")))
        trooper.name = answer.text("name")

    @answers("lineup", finishes=False)
    def choose_who_flies(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        squad.line_up(state, seat, answer.some("troopers"), turn)
        if seat in self.done:
            self.done.remove(seat)

    @answers("sit_out", finishes=False)
    def sit_out(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._excuse(state, seat, turn)

    @answers("leave_behind", finishes=False)
    def leave_behind(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._excuse(state, answer.text("seat"), turn)

    def run(self, state: Campaign, turn: Turn) -> None:
        state.push(Debrief())
        briefing.roll_up(state, self.volunteers, turn)

    def _excuse(self, state: Campaign, absent: Seat, turn: Turn) -> None:
        squad.line_up(state, absent, [], turn)
        if absent not in self.done:
            self.done.append(absent)


def _ready_prompt(state: Campaign, seat: Seat) -> Prompt:
    habits = state.seats[seat]
    first = Flag("first", _("I go first"), help=_("For whoever last saw a satellite or a shooting star."))
    return Prompt(
        "ready",
        _("Ready for mission {number}?", number=state.next_mission_number),
        [first, *habit_fields(habits.own_defence, habits.quiet)],
        help=_("Once everyone has answered, the dice pick the site and the enemy."),
        button=_("Fly it without me") if state.sits_out(seat) else _("Board the VTOL"),
    )
