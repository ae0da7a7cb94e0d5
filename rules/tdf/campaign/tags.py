"""The lines of the feed that the downloads find again."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.core import Event, Message

MISSION = "mission"
SUMMARY = "summary"
EPITAPH = "epitaph"

# Release 0.1 stored plain English and no tags. These are its words, whatever today's become.
_OLD_MISSION = re.compile(r"Mission \d+: ")
_OLD_DEBRIEF = "Debrief"  # as written
_OLD_EPITAPH_ART = "grave"


def tagged(events: Sequence[Event]) -> list[Event]:
    """The feed, with tags added to any lines that release 0.1 stored."""
    found = list(events)
    for index, event in enumerate(events):
        if _is_old(event) and (tag := _tag_of_old(event, before=events[index - 1] if index else None)):
            found[index] = replace(event, tag=tag)
    return found


def _is_old(event: Event) -> bool:
    return not event.tag and not isinstance(event.text, Message)


def _tag_of_old(event: Event, before: Event | None) -> str:
    if event.tone == "heading" and _OLD_MISSION.match(event.text):
        return MISSION
    if before and before.tone == "heading" and before.text == _OLD_DEBRIEF:
        return SUMMARY
    return EPITAPH if _OLD_EPITAPH_ART in event.art else ""
