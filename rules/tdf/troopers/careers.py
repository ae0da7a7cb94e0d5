"""Troopers: names, ranks, classes and class moves."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Stat: TypeAlias = Literal["marksmanship", "physique", "willpower"]
STATS: tuple[Stat, ...] = ("marksmanship", "physique", "willpower")

ROOKIE_HP = 4
ROOKIE, SQUADDIE, CORPORAL = range(3)
RANKS = ("Rookie", "Squaddie", "Corporal", "Sergeant", "Lieutenant", "Captain", "Major", "Colonel", "General")

SURNAMES = (
    "Geisler", "Liang", "Tiwalade", "Adams", "Santos", "Moulin", "Zhu", "Wyatt", "Correia", "Ulbricht",
    "Bryant", "Oluwamuyiwa", "Legrand", "Thompson", "Andersson", "Haddad", "Kowal", "Nakamura", "Reyes",
    "Petrov", "Iyer", "Dlamini", "Virtanen", "Quispe", "Farouk", "Jansen", "Eze", "Yilmaz",
)  # fmt: skip
FIRST_NAMES = (
    "Uta", "Dieter", "Ling", "Yu", "Ayoola", "Adebisi", "Pippa", "Cameron", "Solange", "Luiz", "Sigorney",
    "Tom", "Anna", "Carl", "Marie", "Julien",
)  # fmt: skip


def rank_title(rank: int) -> str:
    stars = rank - len(RANKS) + 2
    return RANKS[rank] if rank < len(RANKS) else f"{stars}-star {RANKS[-1]}"


@dataclass(frozen=True, slots=True)
class Role:
    """A class. Its trooper carries one of `weapons`."""

    title: str
    kit: str
    weapons: tuple[str, ...]


ROLES = {
    "assault": Role("Assault", "shotgun or rifle", ("rifle", "shotgun")),
    "heavy": Role("Heavy", "LMG", ("lmg",)),
    "sniper": Role("Sniper", "sniper rifle", ("sniper_rifle",)),
    "support": Role("Support", "rifle and grenades", ("rifle",)),
}


@dataclass(frozen=True, slots=True)
class ClassMove:
    role: str
    title: str
    effect: str


CLASS_MOVES = {
    "run_and_gun": ClassMove("assault", "Run and gun", "Move and attack in one turn, in either order."),
    "cqb": ClassMove("assault", "CQB", "+1D to attacks in your own quadrant."),
    "flush": ClassMove("assault", "Flush 'em out", "Your attacks ignore cover."),
    "law": ClassMove("heavy", "LAW", "Carry a rocket launcher: 3D6 near area single."),
    "bulletstorm": ClassMove("heavy", "Bulletstorm", "Attack a second time, at −1D."),
    "suppression": ClassMove(
        "heavy", "Suppression", "Everyone defends at +1D against a quadrant you attack."
    ),
    "headshot": ClassMove("sniper", "Headshot", "Every hit does maximum damage."),
    "low_profile": ClassMove("sniper", "Low profile", "+1D to defend against fire."),
    "gunslinger": ClassMove("sniper", "Gunslinger", "Carry a pistol, and fire it twice in a turn."),
    "smoke": ClassMove("support", "Smoke grenade", "Free: +1D against fire in an adjacent quadrant."),
    "medic": ClassMove("support", "Medic", "An action: heal a trooper in your quadrant to full HP."),
    "rally": ClassMove("support", "Rally", "Free, once a turn: +1D to a comrade's next roll."),
}
