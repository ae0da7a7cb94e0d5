"""The board between missions, and before the first."""

from typing import NamedTuple

from rules.core import Region, Seat, Setting
from rules.tdf.playing import story
from rules.tdf.playing.endings import HEADLINES, earned_promotion
from rules.tdf.presentation import roster, site
from rules.tdf.state import Fighter, Mission, Trooper
from rules.tdf.telling import LINE_UP, portrait_id
from rules.tdf.view import CampaignView

_OPENING = Region("opening", "base.opening", story.OPENING)


class Fate(NamedTuple):
    title: str
    seat: Seat
    kills: int
    dead: bool
    killed_by: str
    promoted: bool


class Verdict(NamedTuple):
    """`here` is the room's address, for links. A TV has none."""

    mission: str
    ending: str
    headline: str
    emblem: str
    kills: int
    fallen: tuple[str, ...]
    here: str


class Portrait(NamedTuple):
    who: roster.Identity
    training: roster.Training
    max_hp: int
    promotion_due: bool
    aboard: bool


def region(view: CampaignView, setting: Setting) -> Region:
    news = _verdict(view.mission, setting) if view.latest else _OPENING
    hangar = Region("hangar", "base.hangar", inner=(news, _line_up(view, setting)))
    parts = (hangar, _last_stand(view, setting)) if view.latest else (hangar,)
    rules_link = "" if setting.tv else f"{setting.here}/rules"
    return Region("base", "base.base", rules_link, parts)


def _line_up(view: CampaignView, setting: Setting) -> Region:
    portraits = tuple(
        Region(portrait_id(trooper), "base.lined_up", _portrait(view, trooper, setting))
        for trooper in view.roster
        if trooper.flying or trooper.promotion_due
    )
    return Region(LINE_UP, "base.line_up", inner=portraits, is_list=True)


def _portrait(view: CampaignView, trooper: Trooper, setting: Setting) -> Portrait:
    return Portrait(
        who=roster.identity(trooper, setting.names),
        training=roster.training(trooper),
        max_hp=trooper.max_hp,
        promotion_due=trooper.promotion_due,
        aboard=trooper.flying and trooper.seat not in view.awaited,
    )


def _verdict(mission: Mission, setting: Setting) -> Region:
    assert mission.ending
    verdict = Verdict(
        mission=mission.title,
        ending=mission.ending,
        headline=HEADLINES[mission.ending],
        emblem="promoted" if mission.ending == "won" else mission.invader,
        kills=sum(trooper.scored for trooper in mission.squad),
        fallen=tuple(trooper.name for trooper in mission.fallen),
        here="" if setting.tv else setting.here,
    )
    return Region("debrief", "base.debrief", verdict)


def _fate(mission: Mission, trooper: Fighter) -> Fate:
    promoted = earned_promotion(mission, trooper)
    return Fate(trooper.title, trooper.seat, trooper.scored, not trooper.hp, trooper.killed_by, promoted)


def _last_stand(view: CampaignView, setting: Setting) -> Region:
    fates = tuple(_fate(view.mission, trooper) for trooper in view.mission.squad)
    return Region("last-stand", "base.last_stand", fates, (site.region(view, setting.names),))
