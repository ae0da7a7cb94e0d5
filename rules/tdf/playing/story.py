"""The conversation: passages to read aloud, cues to narrate, pings, and the beats that the board plays."""

from collections.abc import Sequence
from typing import Literal

from rules.core import Answer, Choice, Die, Flag, OneOf, Prompt, Seat, Text, Turn
from rules.core.turn import Tone
from rules.tdf.mission_creation.terrain import SQUARES, Square
from rules.tdf.state import CALLSIGNS, Beat, Campaign, Cue, Habits, Mission, Ping, Trace

OPENING = (
    "They came with gifts, and we were so dazzled that we stopped counting the missing. By the night they "
    "struck they knew every lock we had, and our armies lasted about a minute. Those of us who dug out of "
    "the rubble found each other, and found some rifles. Now we go looking for them."
)
MUSTER = "You are first through the door today. Learn the faces beside you: the ride home will have room."
APPROACH = "The airframe rattles and the cabin light turns red. Through the port, the ground is coming up."
LANDING = "The skids bite, grit blasts past the hatch and the ramp drops. Go, go, go!"

_SCENES = {
    "building": ("The door hangs by one hinge. A radio is still playing.", "Dinner is on the table, cold."),
    "ufo": ("The hull hums in your teeth, and the hatch stands open.", "Nothing in here casts a shadow."),
    "copse": ("No birds. The bark is stripped at head height.", "The branches drip. It is not rain."),
    "hill": ("From up here you see the whole site, and it sees you.", "The summit has been fused to glass."),
    "clearing": ("Forty paces of nothing to hide behind.", "A scorched ring, perfectly round, still warm."),
    "field": ("The crop lies flattened in long spirals.", "A tractor idles with nobody in the seat."),
    "plain": ("A line of footprints stops in mid-stride.", "Your compass turns slowly, and keeps turning."),
}  # fmt: skip
_SIGHTINGS = {
    "gray": ("Thin fingers put down their instruments.", "Black eyes turn to you, mildly curious."),
    "reptilian": ("Scales, steel and a red targeting dot.", "A tongue tastes the air, and finds you."),
    "brute": ("What you took for a wall stands up.", "You feel the footsteps before you hear them."),
    "xenomorph": ("Too many legs, and all of them running.", "The clicking stops. That is worse."),
    "seraph": ("Starved and shining, they hang in the air.", "You hear your own name, from the inside."),
}
_CUE_TITLES = {"scene": "Set the scene", "aliens": "Describe the aliens"}

CALLS = {"go": "Go here", "danger": "Danger", "fire": "Focus fire", "help": "Help"}
TROOPER_BEATS_KEPT = 6

PING = Prompt(
    "ping",
    "Ping the map",
    [
        OneOf("square", "Quadrant", [Choice(s, s) for s in SQUARES], look="chips", default="B2"),
        OneOf(
            "call", "Call", [Choice(key, call) for key, call in CALLS.items()], look="buttons", default="go"
        ),
    ],
    optional=True,
    group="Ping",
    aside=True,
)


def tell(
    mission: Mission,
    turn: Turn,
    text: str,
    origin: Square,
    target: Square = "",
    *,
    trace: Trace = "step",
    dice: Sequence[Die] = (),
    tone: Tone = "plain",
) -> None:
    """Say a line of the fight, and keep it for the board to play back."""
    turn.say(text, tone=tone, dice=dice)
    beat = Beat(
        number=mission.beats[-1].number + 1 if mission.beats else 1,
        text=text,
        dice=list(dice),
        trace=trace,
        origin=origin,
        target=target or origin,
        aliens_turn=mission.aliens_turn,
    )
    mission.beats.append(beat)
    for stale in [beat for beat in mission.beats if not beat.aliens_turn][:-TROOPER_BEATS_KEPT]:
        mission.beats.remove(stale)


def invite(state: Campaign, explorer: Seat, at: Square, aliens_found: bool) -> None:
    """The next player sets the scene, and the one after describes the aliens."""
    mission = state.mission
    tellers = sorted(state.storytellers, key=lambda seat: (seat <= explorer, seat))
    if not tellers:
        return
    variant = len(mission.explored) % 2
    scene, sighting = _SCENES[mission.features.get(at, "plain")], _SIGHTINGS[mission.invader]
    mission.cues["scene"] = Cue(seat=tellers[0], at=at, suggestion=scene[variant], round=mission.round)
    if aliens_found:
        seat = tellers[1 % len(tellers)]
        mission.cues["aliens"] = Cue(seat=seat, at=at, suggestion=sighting[variant], round=mission.round)


def let_fade(mission: Mission) -> None:
    """A cue or a ping lasts until the end of the round after its own."""
    mission.cues = {topic: cue for topic, cue in mission.cues.items() if cue.round == mission.round}
    mission.pings = {seat: ping for seat, ping in mission.pings.items() if ping.round == mission.round}


def cue_prompts(mission: Mission, seat: Seat) -> list[Prompt]:
    return [
        Prompt(
            "narrate",
            f"{_CUE_TITLES[topic]} in {mission.place(cue.at)}",
            [Text("line", "Your line", longest=300, lines=2, default=cue.suggestion)],
            help=f"Your cue, for {mission.place(cue.at)}. Send our line or your own, or skip it.",
            button="Tell the table",
            about=f"{topic}-{cue.at}",
            optional=True,
            group=_CUE_TITLES[topic],
            aside=True,
        )
        for topic, cue in mission.cues.items()
        if cue.seat == seat
    ]


def narrate(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    topic: Literal["scene", "aliens"] = "scene" if answer.about.startswith("scene") else "aliens"
    cue = state.mission.cues.pop(topic)
    turn.say(f"{CALLSIGNS[seat]}, on {cue.at}: {answer.text('line')}", tone="story")


def ping(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    mission, at, call = state.mission, answer.text("square"), CALLS[answer.text("call")]
    mission.pings[seat] = Ping(at=at, call=call, round=mission.round)
    turn.say(f"{CALLSIGNS[seat]} pings {mission.place(at)}: {call}!")


def habit_fields(habits: Habits) -> list[Flag]:
    return [
        Flag("own_defence", "I roll my own defences", default=habits.own_defence),
        Flag("quiet", "Leave the story and the aliens to others", default=habits.quiet),
    ]


def habits_prompt(habits: Habits) -> Prompt:
    return Prompt(
        "habits",
        "How you play",
        habit_fields(habits),
        button="Save",
        optional=True,
        group="Options",
        aside=True,
    )


def set_habits(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    habits = state.seats[seat]
    habits.own_defence = answer.flag("own_defence")
    habits.quiet = answer.flag("quiet")
