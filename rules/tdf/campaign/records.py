"""The mission log, the memorial, and the two files made from them."""

from collections.abc import Sequence
from itertools import pairwise

from rules.core import Download, Event, Turn
from rules.core.words import counted
from rules.tdf.enemies.bestiary import SPECIES
from rules.tdf.mission_creation.terrain import COLUMNS
from rules.tdf.state import CALLSIGNS, Ending, Fighter, Mission, Records, Trooper

MISSIONS_SHOWN = 5
FALLEN_SHOWN = 12
HEADLINES: dict[Ending, str] = {
    "won": "The site is clear. The TDF wins.",
    "evacuated": "The squad pulls out. The aliens win.",
    "wiped_out": "Nobody is coming home. The aliens win.",
}
_DEBRIEF, _GRAVE = "Debrief", "grave"
_VERDICTS: dict[Ending, str] = {"won": "won", "evacuated": "evacuated", "wiped_out": "wiped out"}


def earned_promotion(mission: Mission, trooper: Fighter) -> bool:
    """A survivor who made a kill, or any survivor of a win (ruling 32)."""
    return trooper.hp > 0 and (trooper.scored > 0 or mission.ending == "won")


def summary(mission: Mission) -> str:
    verdict = _VERDICTS[mission.ending] if mission.ending else "under way"
    kills = counted(sum(trooper.scored for trooper in mission.squad), "kill")
    enemy = SPECIES[mission.invader].plural
    toll = f"{kills}, {len(mission.fallen)} dead"
    return f"{mission.title}, against {enemy}: {verdict} in round {mission.round}, {toll}."


def epitaph(mission: Mission, trooper: Fighter) -> str:
    service = (
        f"{counted(trooper.kills + trooper.scored, 'kill')} in {counted(trooper.missions + 1, 'mission')}"
    )
    death = f"Killed by {trooper.killed_by} in {mission.location}, mission {mission.number}"
    return f"{trooper.title}: {service}. {death}."


def record(records: Records, mission: Mission, turn: Turn) -> None:
    """The state keeps the latest lines. The feed has them all, and `campaign_file` finds them there."""
    line, epitaphs = summary(mission), [epitaph(mission, trooper) for trooper in mission.fallen]
    turn.say(_DEBRIEF, tone="heading")
    turn.say(line, tone="good" if mission.ending == "won" else "bad")
    for words in epitaphs:
        turn.say(words, art=[_GRAVE])
    records.won += mission.ending == "won"
    records.lost += mission.ending != "won"
    records.dead += len(epitaphs)
    records.log = [*records.log, line][-MISSIONS_SHOWN:]
    records.memorial = [*records.memorial, *epitaphs][-FALLEN_SHOWN:]


def campaign_file(roster: Sequence[Trooper], events: Sequence[Event]) -> Download:
    service = [f"{t.title}: {counted(t.kills, 'kill')} in {counted(t.missions, 'mission')}." for t in roster]
    text = _document(
        "Terran Defence Force: the campaign",
        Roster=service,
        Missions=[event.text for before, event in pairwise(events) if _is_heading(before, _DEBRIEF)],
        Memorial=[event.text for event in events if _GRAVE in event.art],
    )
    return Download("tdf-campaign.txt", text)


def _is_heading(event: Event, text: str) -> bool:
    return event.tone == "heading" and event.text == text


def mission_report(mission: Mission, events: Sequence[Event]) -> Download:
    """The story is the feed since the mission's heading, less its routine lines."""
    starts = [n for n, event in enumerate(events) if _is_heading(event, mission.title)]
    told = [event for event in events[max(starts, default=0) + 1 :] if event.tone != "plain"]
    rows = [[f"{column}{row}" for column in COLUMNS] for row in "123"]
    text = _document(
        summary(mission),
        Squad=[_fate(mission, trooper) for trooper in mission.squad],
        Site=["".join(f"{_mapped(mission, square):20}" for square in row).rstrip() for row in rows],
        Story=[f"\n{event.text}" if event.tone == "heading" else f"  {event.text}" for event in told],
    )
    return Download(f"tdf-mission-{mission.number}.txt", text)


def _mapped(mission: Mission, square: str) -> str:
    return mission.place(square) + (" LZ" if square == mission.lz else "")


def _fate(mission: Mission, trooper: Fighter) -> str:
    fate = "alive" if trooper.hp else f"killed by {trooper.killed_by}"
    promoted = ", promoted" if mission.ending and earned_promotion(mission, trooper) else ""
    return (
        f"{trooper.title} ({CALLSIGNS[trooper.seat]}): {counted(trooper.scored, 'kill')}, {fate}{promoted}."
    )


def _document(title: str, **sections: list[str]) -> str:
    parts = [
        "\n".join([heading, "-" * len(heading), *(lines or ["None."])]) for heading, lines in sections.items()
    ]
    return "\n\n".join([title, *parts]) + "\n"
