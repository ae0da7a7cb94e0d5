"""The mission log and the memorial."""

from rules.core import Turn, _, plural
from rules.tdf.campaign.tags import EPITAPH, SUMMARY
from rules.tdf.enemies.bestiary import SPECIES
from rules.tdf.state import Fighter, Mission, Records

MISSIONS_SHOWN = 5
FALLEN_SHOWN = 12
_SUMMARIES = {
    None: _("{mission}, against {enemy}: under way in round {round}, {kills}, {dead} dead."),
    "won": _("{mission}, against {enemy}: won in round {round}, {kills}, {dead} dead."),
    "evacuated": _("{mission}, against {enemy}: evacuated in round {round}, {kills}, {dead} dead."),
    "wiped_out": _("{mission}, against {enemy}: wiped out in round {round}, {kills}, {dead} dead."),
}


def kill_count(kills: int) -> str:
    return plural("{count} kill", "{count} kills", kills)


def service(kills: int, missions: int) -> str:
    return plural(
        "{kills} in {count} mission", "{kills} in {count} missions", missions, kills=kill_count(kills)
    )


def summary(mission: Mission) -> str:
    return _SUMMARIES[mission.ending].fill(
        mission=mission.title,
        enemy=SPECIES[mission.invader].plural,
        round=mission.round,
        kills=kill_count(sum(trooper.scored for trooper in mission.squad)),
        dead=len(mission.fallen),
    )


def epitaph(mission: Mission, trooper: Fighter) -> str:
    return _(
        "{trooper}: {service}. Killed by {killer} in {location}, mission {number}.",
        trooper=trooper.title,
        service=service(trooper.kills + trooper.scored, trooper.missions + 1),
        killer=trooper.killed_by,
        location=mission.location,
        number=mission.number,
    )


def record(records: Records, mission: Mission, turn: Turn) -> None:
    """The state keeps the latest lines. The feed has them all, and the campaign's file finds them there."""
    line = summary(mission)
    epitaphs = [epitaph(mission, trooper) for trooper in mission.fallen]
    turn.say(_("Debrief"), tone="heading")
    turn.say(line, tone="good" if mission.ending == "won" else "bad", tag=SUMMARY)
    for words in epitaphs:
        turn.say(words, art=["grave"], tag=EPITAPH)
    records.won += mission.ending == "won"
    records.lost += mission.ending != "won"
    records.dead += len(epitaphs)
    records.log = [*records.log, line][-MISSIONS_SHOWN:]
    records.memorial = [*records.memorial, *epitaphs][-FALLEN_SHOWN:]
