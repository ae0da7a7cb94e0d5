"""What a player may do at any moment of a mission without changing it: narrate, ping and set their habits."""

from functools import cache

from rules.core import Answer, Choice, Flag, OneOf, Prompt, Seat, Standing, Text, Turn, _, answers, sense
from rules.tdf import telling
from rules.tdf.mission_creation.terrain import SQUARES
from rules.tdf.state import Campaign, Cue, Habits, Mission, Ping, Topic

_CUE_GROUPS = {"scene": _("Set the scene"), "aliens": _("Describe the aliens")}
_CUE_TITLES = {"scene": _("Set the scene in {place}"), "aliens": _("Describe the aliens in {place}")}
_CALLS = {"go": _("Go here"), "danger": _("Danger"), "fire": _("Focus fire"), "help": sense("shout", "Help")}
_PING = Prompt(
    "ping",
    _("Ping the map"),
    [
        OneOf(
            "square",
            _("Quadrant"),
            [Choice(at, at) for at in SQUARES],
            look="chips",
            default="B2",
            on_board=_("Tap a quadrant."),
        ),
        OneOf("call", _("Call"), [Choice(*call) for call in _CALLS.items()], look="buttons", default="go"),
    ],
    optional=True,
    group=_("Ping"),
    aside=True,
)


class Narration(Standing[Campaign]):
    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        cues = state.mission.cues if state.in_the_field(seat) else {}
        return [_cue_prompt(state.mission, topic, cue) for topic, cue in cues.items() if cue.seat == seat]

    @answers("narrate")
    def narrate(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        cue = state.mission.cues.pop("scene" if answer.about.startswith("scene") else "aliens")
        line = answer.text("line")
        text = _("{player}, on {square}: {line}", player=telling.who(seat), square=cue.at, line=line)
        turn.say(text, tone="story")


def _cue_prompt(mission: Mission, topic: Topic, cue: Cue) -> Prompt:
    place = mission.place(cue.at)
    return Prompt(
        "narrate",
        _CUE_TITLES[topic].fill(place=place),
        [Text("line", _("Your line"), longest=300, lines=2, default=cue.suggestion)],
        help=_("Your cue, for {place}. Send our line or your own, or skip it.", place=place),
        button=_("Tell the table"),
        about=f"{topic}-{cue.at}",
        optional=True,
        group=_CUE_GROUPS[topic],
        aside=True,
    )


class Pinging(Standing[Campaign]):
    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        return [_PING] if state.in_the_field(seat) else []

    @answers("ping")
    def ping(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        mission = state.mission
        ping = Ping(at=answer.text("square"), call=_CALLS[answer.text("call")], round=mission.round)
        mission.pings[seat] = ping
        place = mission.spot(ping.at)
        text = _("{player} pings {place}: {call}!", player=telling.who(seat), place=place, call=ping.call)
        turn.say(text, beat=telling.becomes(ping.at, "pinged"))


class ChangingHabits(Standing[Campaign]):
    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        if not state.in_the_field(seat):
            return []
        habits = state.seats[seat]
        return [_habits_prompt(habits.own_defence, habits.quiet)]

    @answers("habits")
    def save(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        set_habits(state.seats[seat], answer)


def habit_fields(own_defence: bool, quiet: bool) -> list[Flag]:
    return [
        Flag("own_defence", _("I roll my own defences"), default=own_defence),
        Flag("quiet", _("Leave the story and the aliens to others"), default=quiet),
    ]


@cache
def _habits_prompt(own_defence: bool, quiet: bool) -> Prompt:
    fields = habit_fields(own_defence, quiet)
    return Prompt(
        "habits", _("How you play"), fields, button=_("Save"), optional=True, group=_("Options"), aside=True
    )


def set_habits(habits: Habits, answer: Answer) -> None:
    habits.own_defence = answer.flag("own_defence")
    habits.quiet = answer.flag("quiet")
