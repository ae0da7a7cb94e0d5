"""The Roster tab: who is alive, the missions flown and the memorial."""

from typing import NamedTuple

from rules.core import Region, Setting
from rules.tdf.campaign.records import epitaph
from rules.tdf.presentation import roster
from rules.tdf.view import CampaignView


class Log(NamedTuple):
    """`lines` has the latest first."""

    won: int
    lost: int
    lines: tuple[str, ...]
    here: str
    has_report: bool


class Memorial(NamedTuple):
    """`epitaphs` has the latest first."""

    fallen: int
    epitaphs: tuple[str, ...]


def region(view: CampaignView, setting: Setting) -> Region:
    records = view.records
    log = Log(records.won, records.lost, tuple(reversed(records.log)), setting.here, view.latest is not None)
    parts = (
        roster.region("living", view.living, setting.names),
        Region("missions", "notes.missions", log),
        Region("memorial", "notes.memorial", _memorial(view)),
    )
    return Region("records", "notes.records", inner=parts)


def _memorial(view: CampaignView) -> Memorial:
    """Those who fell in this mission are on the wall before the debrief records them."""
    fresh = [] if view.at_base else [epitaph(view.mission, trooper) for trooper in view.mission.fallen]
    return Memorial(view.records.dead + len(fresh), tuple(reversed(view.records.memorial + fresh)))
