"""The board between missions, and before the first."""

from typing import NamedTuple

from rules.core import Region, Seat, Setting
from rules.tdf.playing import story
from rules.tdf.playing.endings import HEADLINES, earned_promotion
from rules.tdf.presentation import playback, roster, site
from rules.tdf.state import Fighter, Mission
from rules.tdf.view import CampaignView

_OPENING = Region("opening", "base.opening", story.OPENING)


class Fate(NamedTuple):
    title: str
    seat: Seat
    kills: int
    dead: bool
    killed_by: str
    promoted: bool


class Debrief(NamedTuple):
    mission: str
    ending: str
    headline: str
    fates: tuple[Fate, ...]
    report_link: str


def region(view: CampaignView, setting: Setting) -> Region:
    news = [_debrief(view.mission, setting), _last_stand(view, setting)] if view.latest else [_OPENING]
    squad = roster.region("squad", view.roster, setting.names)
    rules_link = "" if setting.tv else f"{setting.here}/rules"
    return Region("base", "base.base", rules_link, (*news, squad))


def _debrief(mission: Mission, setting: Setting) -> Region:
    assert mission.ending
    debrief = Debrief(
        mission=mission.title,
        ending=mission.ending,
        headline=HEADLINES[mission.ending],
        fates=tuple(_fate(mission, trooper) for trooper in mission.squad),
        report_link="" if setting.tv else f"{setting.here}/download/report",
    )
    return Region("debrief", "base.debrief", debrief)


def _fate(mission: Mission, trooper: Fighter) -> Fate:
    promoted = earned_promotion(mission, trooper)
    return Fate(trooper.title, trooper.seat, trooper.scored, not trooper.hp, trooper.killed_by, promoted)


def _last_stand(view: CampaignView, setting: Setting) -> Region:
    parts = (site.region(view), *playback.reel(view.mission, setting.tv))
    return Region("last-stand", "base.last_stand", inner=parts)
