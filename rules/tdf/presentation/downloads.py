"""The mission report and the campaign's file, in plain text."""

from collections.abc import Sequence

from rules.core import Download, Event, _, joined
from rules.tdf.campaign.records import kill_count, service, summary
from rules.tdf.campaign.tags import EPITAPH, MISSION, SUMMARY, tagged
from rules.tdf.mission_creation.terrain import COLUMNS, ROWS, Square
from rules.tdf.playing.endings import earned_promotion
from rules.tdf.state import CALLSIGNS, Fighter, Mission, Trooper


def campaign_file(roster: Sequence[Trooper], events: Sequence[Event]) -> Download:
    events = tagged(events)
    text = _document(
        _("Terran Defence Force: the campaign"),
        _section(_("Roster\n------"), [_career(trooper) for trooper in roster]),
        _section(_("Missions\n--------"), [event.text for event in events if event.tag == SUMMARY]),
        _section(_("Memorial\n--------"), [event.text for event in events if event.tag == EPITAPH]),
    )
    return Download("tdf-campaign.txt", text)


def mission_report(mission: Mission, events: Sequence[Event]) -> Download:
    """The story is the feed since the mission's heading, less its routine lines."""
    starts = [index for index, event in enumerate(tagged(events)) if event.tag == MISSION]
    story = [event for event in events[max(starts, default=0) + 1 :] if event.tone != "plain"]
    text = _document(
        summary(mission),
        _section(_("Squad\n-----"), [_fate(mission, trooper) for trooper in mission.squad]),
        _section(_("Site\n----"), [_map_row(mission, row) for row in ROWS]),
        _section(_("Story\n-----"), [_story_line(event) for event in story]),
    )
    return Download(f"tdf-mission-{mission.number}.txt", text)


def _document(*parts: str) -> str:
    return joined("", [joined("\n\n", parts), "\n"])


def _section(heading: str, lines: list[str]) -> str:
    """A heading brings its own underline, since only its translator knows how long it is."""
    return joined("\n", [heading, *(lines or [_("None.")])])


def _career(trooper: Trooper) -> str:
    return _("{trooper}: {service}.", trooper=trooper.title, service=service(trooper.kills, trooper.missions))


def _fate(mission: Mission, trooper: Fighter) -> str:
    if not trooper.hp:
        fate = _("killed by {killer}", killer=trooper.killed_by)
    elif mission.ending and earned_promotion(mission, trooper):
        fate = _("alive, promoted")
    else:
        fate = _("alive")
    return _(
        "{trooper} ({callsign}): {kills}, {fate}.",
        trooper=trooper.title,
        callsign=CALLSIGNS[trooper.seat],
        kills=kill_count(trooper.scored),
        fate=fate,
    )


def _map_row(mission: Mission, row: str) -> str:
    west, middle, east = (_mapped(mission, column + row) for column in COLUMNS)
    return _("{west:20}{middle:20}{east}", west=west, middle=middle, east=east)


def _mapped(mission: Mission, square: Square) -> str:
    place = mission.place(square)
    return _("{place} LZ", place=place) if square == mission.lz else place


def _story_line(event: Event) -> str:
    return joined("", ["\n" if event.tone == "heading" else "  ", joined(" ", [event.text, event.detail])])
