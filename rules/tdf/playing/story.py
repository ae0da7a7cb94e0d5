"""The conversation: passages to read aloud, and cues to narrate."""

from rules.core import Seat, _
from rules.tdf.mission_creation.terrain import Square
from rules.tdf.state import Campaign, Cue, Mission

OPENING = _(
    "They came with gifts, and we were so dazzled that we stopped counting the missing. By the night they "
    "struck they knew every lock we had, and our armies lasted about a minute. Those of us who dug out of "
    "the rubble found each other, and found some rifles. Now we go looking for them."
)
MUSTER = _("You are first through the door today. Learn the faces beside you: the ride home will have room.")
APPROACH = _("The airframe rattles and the cabin light turns red. Through the port, the ground is coming up.")
LANDING = _("The skids bite, grit blasts past the hatch and the ramp drops. Go, go, go!")

_SCENES = {
    "building": (
        _("The door hangs by one hinge. A radio is still playing."),
        _("Dinner is on the table, cold."),
    ),
    "ufo": (
        _("The hull hums in your teeth, and the hatch stands open."),
        _("Nothing in here casts a shadow."),
    ),
    "copse": (_("No birds. The bark is stripped at head height."), _("The branches drip. It is not rain.")),
    "hill": (
        _("From up here you see the whole site, and it sees you."),
        _("The summit has been fused to glass."),
    ),
    "clearing": (
        _("Forty paces of nothing to hide behind."),
        _("A scorched ring, perfectly round, still warm."),
    ),
    "field": (_("The crop lies flattened in long spirals."), _("A tractor idles with nobody in the seat.")),
    "plain": (
        _("A line of footprints stops in mid-stride."),
        _("Your compass turns slowly, and keeps turning."),
    ),
}
_SIGHTINGS = {
    "gray": (_("Thin fingers put down their instruments."), _("Black eyes turn to you, mildly curious.")),
    "reptilian": (_("Scales, steel and a red targeting dot."), _("A tongue tastes the air, and finds you.")),
    "brute": (_("What you took for a wall stands up."), _("You feel the footsteps before you hear them.")),
    "xenomorph": (_("Too many legs, and all of them running."), _("The clicking stops. That is worse.")),
    "seraph": (
        _("Starved and shining, they hang in the air."),
        _("You hear your own name, from the inside."),
    ),
}


def invite(state: Campaign, explorer: Seat, at: Square, aliens_found: bool) -> None:
    """The next player sets the scene, and the one after describes the aliens."""
    mission = state.mission
    tellers = sorted(state.storytellers, key=lambda seat: (seat <= explorer, seat))
    if not tellers:
        return
    variant = len(mission.explored) % 2
    scene = _SCENES[mission.features.get(at, "plain")]
    sighting = _SIGHTINGS[mission.invader]
    mission.cues["scene"] = Cue(seat=tellers[0], at=at, suggestion=scene[variant], round=mission.round)
    if aliens_found:
        seat = tellers[1 % len(tellers)]
        mission.cues["aliens"] = Cue(seat=seat, at=at, suggestion=sighting[variant], round=mission.round)


def let_fade(mission: Mission) -> None:
    """A cue or a ping lasts until the end of the round after its own."""
    mission.cues = {topic: cue for topic, cue in mission.cues.items() if cue.round == mission.round}
    mission.pings = {seat: ping for seat, ping in mission.pings.items() if ping.round == mission.round}
