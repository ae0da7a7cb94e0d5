"""How deeds are shown on the stage: the ids of its pieces, and the beats that several chapters share.

Of an NPC, a public beat may show only what its `Face` does, and the dice that were rolled in the open.
"""

from collections.abc import Iterable

from rules.core import Beat, Seat, Turn, _, beats, player
from rules.mars.characters.character import Character
from rules.mars.characters.tracks import INCAPACITATION, STRESS_BOXES
from rules.mars.combat.fight import Fight
from rules.mars.maps import places
from rules.mars.state import GM, SEATS, Campaign, Paper

CREW = "crew"
OTHERS = "others"
TRAY = "tray"
SECRET_ROLL = "secret-roll"
THE_GM = player(GM, _("The GM"))
THE_GM_MID_SENTENCE = player(GM, _("the GM"))

STOPS = 21
"""The places on a lane at which a figure can stand."""
_MIDDLE_FEET = 15
_FEET_BETWEEN_STOPS = (3, 6, 12, 24, 36)


def figure(key: str) -> str:
    return f"figure-{key}"


def body(key: str) -> str:
    """The part of a figure that strikes, is hurt and falls."""
    return f"body-{key}"


def nerves(key: str) -> str:
    return f"nerves-{key}"


def handout(paper: Paper) -> str:
    return f"handout-{paper.key}"


def confidences(seat: Seat) -> str:
    return f"confided-{seat}"


def stop(key: str, number: int) -> str:
    return f"lane-{key}-{number}"


def stop_at(fight: Fight, feet: int) -> int:
    """The ground keeps its scale until someone leaves it, so that one fighter's move shifts nobody else."""
    half = STOPS // 2
    farthest = max(abs(fighter.at - _MIDDLE_FEET) for fighter in fight.fighters.values())
    spacing = next(spacing for spacing in _FEET_BETWEEN_STOPS if spacing * half >= farthest)
    return max(0, min(half + round((feet - _MIDDLE_FEET) / spacing), STOPS - 1))


def health_left(character: Character) -> int:
    return INCAPACITATION - character.incapacitation


def calm_left(character: Character) -> int:
    return len(STRESS_BOXES) - len(character.stress)


def enters(state: Campaign, key: str) -> Beat:
    """At its token, if that is there for all to see."""
    the_map = places.live_map(state)
    token = the_map and places.token_of(state, the_map, key)
    on_the_line = state.public.fight and not state.public.fight.on_map
    if the_map and token and not on_the_line and (key in SEATS or not the_map.is_fogged(token.at)):
        return beats.appears(figure(key), token.at)
    return beats.appears(figure(key), CREW if key in SEATS else OTHERS)


def stands_out(*keys: str) -> list[Beat]:
    return [beats.marks(figure(key)) for key in keys]


def goes_to(fight: Fight, key: str, feet: int) -> Beat:
    """Make it before the fighter is moved, while the ground is still as it was drawn."""
    return beats.moves(figure(key), stop(key, stop_at(fight, feet)))


def lunges(attacker: str, target: str) -> Beat:
    return beats.strikes(body(attacker), body(target))


def fires(fight: Fight, shooter: str, target: str) -> Beat:
    """The look is the side's, since an NPC's weapon is secret."""
    return beats.shoots(body(shooter), body(target), f"from-{fight.fighters[shooter].side}")


def over(key: str, words: str, look: str = "") -> Beat:
    return beats.floats(body(key), words, look)


def stress_shown(state: Campaign, key: str) -> Beat:
    return beats.counts(nerves(key), calm_left(state.public.crew[key]))


def tracks_shown(state: Campaign, key: str) -> list[Beat]:
    return [beats.counts(body(key), health_left(state.public.crew[key])), stress_shown(state, key)]


def harmed(state: Campaign, key: str, incapacitation: int, felled: bool) -> list[Beat]:
    character = state.character(key)
    left = health_left(character) if key in SEATS else None
    shown = [beats.hurts(body(key), incapacitation, left) if incapacitation else over(key, _("Grazed"))]
    if felled:
        shown.append(beats.falls(body(key)))
    if felled and key in SEATS:
        shown.append(beats.moment("death", _("{name} is down", name=character.name)))
    return shown


def if_open(audience: list[Seat] | None, shown: Iterable[Beat]) -> list[Beat]:
    """A private line is not acted out."""
    return list(shown) if audience is None else []


def confide(turn: Turn, text: str, seat: Seat, piece: str = "", *, story: bool = False) -> None:
    """The GM tells one player. It is news, and so announced, only to the player."""
    for reader, beat in ((GM, []), (seat, [beats.confides(piece)])):
        turn.say(text, to=[reader], tone="story" if story else "plain", reveals=story, beat=beat)
