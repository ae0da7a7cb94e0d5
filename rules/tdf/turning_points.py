"""What decided the mission that has just ended: the pods that were woken, the long shots and the deaths."""

from collections.abc import Iterator, Sequence
from math import isclose
from typing import NamedTuple

from rules.core import Beat, Event, Odds, Past, Reviewer, TurningPoint, _, plural, sentences
from rules.tdf.campaign.records import summary
from rules.tdf.campaign.tags import MISSION
from rules.tdf.combat import luck
from rules.tdf.combat.pools import percent
from rules.tdf.enemies.bestiary import SPECIES
from rules.tdf.mission_creation.terrain import SQUARES
from rules.tdf.state import Mission
from rules.tdf.telling import piece_id, quadrant_id

LONG_ODDS = 1 / 3
_SQUARE_OF = {quadrant_id(square): square for square in SQUARES}
_ENDINGS = {
    "won": (_("The site is cleared"), "promoted"),
    "evacuated": (_("The squad pulls out"), "ambush"),
    "wiped_out": (_("The last stand"), "grave"),
}


class _Deed(NamedTuple):
    """A line of the feed, and when it was told."""

    step: Past
    round: int
    event: Event

    def beats(self, *kinds: str) -> list[Beat]:
        return [beat for beat in self.event.beats if beat.kind in kinds]

    def is_moment(self, occasion: str) -> bool:
        return any(beat.look == occasion for beat in self.beats("moment"))

    def odds(self, tally: str) -> Odds | None:
        return next((odds for odds in self.event.odds if odds.tally == tally), None)

    @property
    def attack(self) -> Beat:
        return self.beats("shoots", "strikes")[0]

    def point(self, title: str, comment: str, weight: float, art: str) -> TurningPoint:
        text = _("Round {round}: {deed}", round=self.round, deed=sentences(self.event.text, comment))
        return TurningPoint(self.step, title, text, weight, art=art)


def _turning_points(steps: Sequence[Past]) -> Iterator[TurningPoint]:
    mission: Mission = steps[-1].after(None).mission
    deeds = list(_deeds(steps))
    for index, deed in enumerate(deeds):
        if kills := deed.odds(luck.KILLS):
            yield from _kill(deed, kills, mission) if kills.got else _escape(deed, kills, deeds[index:])
        elif (deaths := deed.odds(luck.DEATHS)) and deaths.got:
            yield _death(deed, deaths, mission)
        elif deed.is_moment("contact") and deed.beats("appears"):
            yield _contact(deed, deeds[index:], mission)
    yield from _milestones(steps, mission)


def _deeds(steps: Sequence[Past]) -> Iterator[_Deed]:
    for step in steps:
        before = step.before(None)
        round = 0 if before.at_base else before.mission.round
        for event in step.events:
            deed = _Deed(step, round, event)
            if deed.is_moment("round") and event.tag != MISSION:
                round += 1
            yield deed


def _killed_by(pieces: Sequence[str], deeds: Sequence[_Deed]) -> int:
    fatal = (deed for deed in deeds if (deaths := deed.odds(luck.DEATHS)) and deaths.got)
    return sum(deed.attack.piece in pieces for deed in fatal)


def _is_one_chance(kills: Odds) -> bool:
    """Whether `expected` is the chance of one kill, and not a sum over the victims of an area attack."""
    return isclose(kills.variance, kills.expected * (1 - kills.expected), abs_tol=0.002)


def _kill(deed: _Deed, kills: Odds, mission: Mission) -> Iterator[TurningPoint]:
    weight = (kills.got - kills.expected) * (1.5 if mission.ending == "won" else 1)
    if kills.got > 1:
        comment = _("On average, that attack would have killed {number:.1f}.", number=kills.expected)
        yield deed.point(_("One shot, many kills"), comment, weight + kills.got / 2, "aim")
    elif _is_one_chance(kills):
        title = _("The long shot that landed") if kills.expected <= LONG_ODDS else _("A clean kill")
        comment = _("The chance of a kill was {percent}%.", percent=percent(kills.expected))
        yield deed.point(title, comment, weight, "aim")


def _escape(deed: _Deed, kills: Odds, later: Sequence[_Deed]) -> Iterator[TurningPoint]:
    toll = _killed_by(deed.attack.places, later)
    if toll and kills.expected and _is_one_chance(kills):
        comment = plural(
            "The chance of a kill was {percent}%, and that alien went on to kill {count} trooper.",
            "The chance of a kill was {percent}%, and that alien went on to kill {count} troopers.",
            toll,
            percent=percent(kills.expected),
        )
        yield deed.point(_("The one that got away"), comment, kills.expected * toll, "empty")


def _death(deed: _Deed, deaths: Odds, mission: Mission) -> TurningPoint:
    """It matters more the less likely it was, and the more the trooper had to lose."""
    trooper = next(one for one in mission.squad if piece_id(one) in deed.attack.places)
    comment = _(
        "In {place}, the chance of dying was {percent}%.",
        place=mission.spot(trooper.at),
        percent=percent(deaths.expected),
    )
    weight = 1.2 - deaths.expected + (trooper.rank + trooper.scored) / 3
    title = _("A veteran falls") if trooper.rank else _("A rookie falls")
    return deed.point(title, comment, weight, "grave")


def _contact(deed: _Deed, later: Sequence[_Deed], mission: Mission) -> TurningPoint:
    arrivals = deed.beats("appears")
    place = mission.spot(_SQUARE_OF[arrivals[0].places[0]])
    toll = _killed_by([beat.piece for beat in arrivals], later)
    comment = _("What was found in {place} killed nobody.", place=place)
    if toll:
        comment = plural(
            "What was found in {place} went on to kill {count} trooper.",
            "What was found in {place} went on to kill {count} troopers.",
            toll,
            place=place,
        )
    return deed.point(_("The pod that was woken"), comment, toll / 2 + len(arrivals) / 10, mission.invader)


def _milestones(steps: Sequence[Past], mission: Mission) -> Iterator[TurningPoint]:
    """Even a mission in which nobody fired has these three."""
    assert mission.ending
    flown = [(step, view.mission) for step in steps if not (view := step.after(None)).at_base]
    if flown:
        briefing = _(
            "{mission}, against {enemy}.", mission=mission.title, enemy=SPECIES[mission.invader].plural
        )
        yield TurningPoint(flown[0][0], _("The briefing"), briefing, 0.01, art=mission.invader)
    if landed := next((step for step, then in flown if then.lz), None):
        landing = _("The squad's landing zone is {place}.", place=mission.spot(mission.lz))
        yield TurningPoint(
            landed, _("The landing"), landing, 0.02, art=mission.features.get(mission.lz, "plain")
        )
    title, art = _ENDINGS[mission.ending]
    yield TurningPoint(
        steps[-1], title, summary(mission), 1 if mission.ending == "evacuated" else 0.03, art=art
    )


REVIEWER = Reviewer(_turning_points, luck.TALLIES)
