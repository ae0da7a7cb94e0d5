"""Between missions: the debrief, promotions, changes to the squad and the muster."""

from collections.abc import Iterator

from rules.core import Answer, Choice, Flag, Frame, OneOf, Prompt, Seat, SomeOf, Text, Turn
from rules.tdf.campaign import records
from rules.tdf.mission_creation import briefing
from rules.tdf.playing import story
from rules.tdf.state import CALLSIGNS, LARGEST_SQUAD, LONGEST_NAME, Campaign, Habits, Stage, Trooper
from rules.tdf.troopers import promotion

_SQUAD = "Change the squad"


def enlist(state: Campaign, seat: Seat, turn: Turn) -> None:
    state.seats[seat] = Habits()
    state.roster.append(state.rookie(seat))
    turn.say(f"{state.roster[-1].title} reports for duty with {CALLSIGNS[seat]}.")
    _make_room(state, turn)


def _make_room(state: Campaign, turn: Turn) -> None:
    """Every seat may field one trooper, so a full VTOL leaves someone's extra behind."""
    while len(state.flying) > LARGEST_SQUAD:
        seats = [trooper.seat for trooper in state.flying]
        extras = [trooper for trooper in state.flying if seats.count(trooper.seat) > 1]
        spare = max(extras, key=lambda trooper: (trooper.bot, -trooper.rank, trooper.id))
        spare.flying = False
        turn.say(f"The VTOL holds {LARGEST_SQUAD}, so {spare.name} will stay at base.")


class Debrief(Frame[Campaign], saved_as="tdf.Debrief"):
    """Survivors go home healed and rearmed, and a rookie fills each empty bunk."""

    def run(self, state: Campaign, turn: Turn) -> None:
        mission = state.mission
        records.record(state.records, mission, turn)
        for index, bunk in enumerate(state.roster):
            if slots := [trooper.slot for trooper in mission.squad if trooper.id == bunk.id]:
                state.roster[index] = self._successor(state, slots[0], turn)
                state.roster[index].flying = bunk.flying
        mission.cues, mission.pings = {}, {}
        state.push(Muster())

    def _successor(self, state: Campaign, slot: int, turn: Turn) -> Trooper:
        last = [trooper for trooper in state.mission.squad if trooper.slot == slot][-1]
        if not last.hp:
            return state.rookie(last.seat, bot=last.bot)
        veteran = Trooper(**last.model_dump(include=set(Trooper.model_fields)))
        veteran.kills += last.scored
        veteran.missions += 1
        veteran.promotion_due = records.earned_promotion(state.mission, last)
        if veteran.promotion_due:
            turn.say(f"{veteran.name} has earned a promotion.", tone="good")
        return veteran


class Muster(Stage, saved_as="tdf.Muster"):
    """Whoever sits out is asked only if no other person answers, so that bots never fly a mission unasked."""

    ready: list[Seat] = []
    volunteers: list[Seat] = []

    def awaited(self, state: Campaign) -> list[Seat]:
        unready = [seat for seat in state.seats if seat not in self.ready]
        return [seat for seat in unready if not state.sits_out(seat)] or unready

    def waits(self, state: Campaign) -> bool:
        return bool(self.awaited(state))

    def status(self, state: Campaign) -> str:
        return f"At base. Waiting for {', '.join(CALLSIGNS[seat] for seat in self.awaited(state))}."

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        due = [trooper for trooper in state.troopers_of(seat) if trooper.promotion_due]
        if seat in self.awaited(state):
            asked = [promotion.prompt_for(due[0]) if due else _ready_prompt(state, seat)]
        else:
            asked = []
        return [*asked, *self._squad_prompts(state, seat)]

    def answer(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        mine = {str(trooper.id): trooper for trooper in state.troopers_of(seat)}
        match answer.name:
            case "ready":
                story.set_habits(state, seat, answer, turn)
                self.ready.append(seat)
                if answer.flag("first"):
                    self.volunteers.append(seat)
            case "recruit":
                state.roster.append(state.rookie(seat, answer.text("name"), answer.text("player") == "bot"))
                turn.say(f"{state.roster[-1].title} joins {CALLSIGNS[seat]}.")
            case "rename":
                trooper = mine[answer.text("trooper")]
                turn.say(f"{trooper.name} now answers to {answer.text('name')}.")
                trooper.name = answer.text("name")
            case "lineup":
                self._line_up(state, seat, answer.some("troopers"), turn)
                if seat in self.ready:
                    self.ready.remove(seat)
            case "sit_out" | "leave_behind":
                absent = seat if answer.name == "sit_out" else answer.text("seat")
                self._line_up(state, absent, [], turn)
                if absent not in self.ready:
                    self.ready.append(absent)
            case _:
                promotion.promote(mine[answer.about], answer, turn)
        if seat in self.ready and not answer.by_bot:
            self.ready += [
                other for other in state.seats if state.sits_out(other) and other not in self.ready
            ]
        state.push(self)

    def run(self, state: Campaign, turn: Turn) -> None:
        state.push(Debrief())
        briefing.roll_up(state, self.volunteers, turn)

    def _line_up(self, state: Campaign, seat: Seat, chosen: list[str], turn: Turn) -> None:
        for trooper in state.troopers_of(seat):
            trooper.flying = str(trooper.id) in chosen
        names = ", ".join(trooper.name for trooper in state.flying if trooper.seat == seat)
        turn.say(f"{CALLSIGNS[seat]} {f'will field {names}' if names else 'sits out, until they rejoin'}.")
        _make_room(state, turn)

    def _squad_prompts(self, state: Campaign, seat: Seat) -> Iterator[Prompt]:
        mine = state.troopers_of(seat)
        troopers = [Choice(str(trooper.id), trooper.title) for trooper in mine]
        flying = [str(trooper.id) for trooper in mine if trooper.flying]
        taken = len(state.flying) - len(flying)
        if len(state.flying) < LARGEST_SQUAD and len(mine) < LARGEST_SQUAD:
            yield _recruit_prompt(state)
        if len(mine) > 1 or not flying:
            most, default = max(1, LARGEST_SQUAD - taken), flying or [troopers[0].value]
            field = SomeOf("troopers", "Who flies", troopers, least=1, most=most, default=default)
            title, group = ("Choose who flies", _SQUAD) if flying else ("Rejoin the squad", "")
            yield Prompt("lineup", title, [field], optional=True, group=group)
        whom = OneOf("trooper", "Trooper", troopers, look="chips", default=troopers[0].value)
        name = Text("name", "New name", longest=LONGEST_NAME, default="" if mine[1:] else mine[0].name)
        yield Prompt("rename", "Rename a trooper", [whom, name], button="Rename", optional=True, group=_SQUAD)
        if flying and taken:
            help = "Your troopers stay safe at base until you rejoin."
            yield Prompt("sit_out", "Sit out", help=help, button="Stay at base", optional=True, group=_SQUAD)
        others = {*self.awaited(state), *(trooper.seat for trooper in state.flying)} - {seat}
        if flying and others:
            yield self._leave_behind_prompt(sorted(others))

    def _leave_behind_prompt(self, others: list[Seat]) -> Prompt:
        seats = [Choice(other, CALLSIGNS[other], "aboard" if other in self.ready else "") for other in others]
        missing = next((other for other in others if other not in self.ready), None)
        return Prompt(
            "leave_behind",
            "Leave a seat behind",
            [OneOf("seat", "Seat", seats, look="chips", default=missing)],
            help="For a friend who has gone, or a bot that you do not want. A friend can rejoin.",
            button="Leave them behind",
            optional=True,
            group=_SQUAD,
        )


def _ready_prompt(state: Campaign, seat: Seat) -> Prompt:
    flying = not state.sits_out(seat)
    fields = [
        Flag("first", "I go first", help="For whoever last saw a satellite or a shooting star."),
        *story.habit_fields(state.seats[seat]),
    ]
    title = f"Ready for mission {state.latest.number + 1 if state.latest else 1}?"
    help = "Once everyone has answered, the dice pick the site and the enemy."
    return Prompt(
        "ready", title, fields, help=help, button="Board the VTOL" if flying else "Fly it without me"
    )


def _recruit_prompt(state: Campaign) -> Prompt:
    players = [Choice("me", "I do"), Choice("bot", "A bot does")]
    fields = [
        OneOf("player", "Who gives the orders", players, look="chips", default="me"),
        Text("name", "Name", longest=LONGEST_NAME, required=False, placeholder=state.next_surname()),
    ]
    help = "Each trooper adds one pod of aliens. A small squad seldom wins."
    return Prompt("recruit", "Add a rookie", fields, help=help, button="Recruit", optional=True, group=_SQUAD)
