"""Troopers: names, ranks, classes and class moves."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

from rules.core import _

Stat: TypeAlias = Literal["marksmanship", "physique", "willpower"]
STATS: tuple[Stat, ...] = ("marksmanship", "physique", "willpower")
STAT_TITLES = {"marksmanship": _("Marksmanship"), "physique": _("Physique"), "willpower": _("Willpower")}

ROOKIE_HP = 4
ROOKIE, SQUADDIE, CORPORAL = range(3)
RANKS = (
    _("Rookie"),
    _("Squaddie"),
    _("Corporal"),
    _("Sergeant"),
    _("Lieutenant"),
    _("Captain"),
    _("Major"),
    _("Colonel"),
    _("General"),
)

SURNAMES = (  # as written
    "Geisler", "Liang", "Tiwalade", "Adams", "Santos", "Moulin", "Zhu", "Wyatt", "Correia", "Ulbricht",
    "Bryant", "Oluwamuyiwa", "Legrand", "Thompson", "Andersson", "Haddad", "Kowal", "Nakamura", "Reyes",
    "Petrov", "Iyer", "Dlamini", "Virtanen", "Quispe", "Farouk", "Jansen", "Eze", "Yilmaz",
)  # fmt: skip
FIRST_NAMES = (  # as written
    "Uta", "Dieter", "Ling", "Yu", "Ayoola", "Adebisi", "Pippa", "Cameron", "Solange", "Luiz", "Sigorney",
    "Tom", "Anna", "Carl", "Marie", "Julien",
)  # fmt: skip


def stat_at(stat: Stat, level: int) -> str:
    return _("{stat} {level}", stat=STAT_TITLES[stat], level=level)


def rank_title(rank: int) -> str:
    return RANKS[rank] if rank < len(RANKS) else _("{stars}-star General", stars=rank - len(RANKS) + 2)


@lru_cache(maxsize=1024)
def full_name(rank: int, first_name: str, surname: str) -> str:
    if first_name:
        return _(
            "{rank} {first_name} {surname}", rank=rank_title(rank), first_name=first_name, surname=surname
        )
    return _("{rank} {surname}", rank=rank_title(rank), surname=surname)


@dataclass(frozen=True, slots=True)
class Role:
    """A class. Its trooper carries one of `weapons`."""

    title: str
    kit: str
    weapons: tuple[str, ...]


ROLES = {
    "assault": Role(_("Assault"), _("shotgun or rifle"), ("rifle", "shotgun")),
    "heavy": Role(_("Heavy"), _("LMG"), ("lmg",)),
    "sniper": Role(_("Sniper"), _("sniper rifle"), ("sniper_rifle",)),
    "support": Role(_("Support"), _("rifle and grenades"), ("rifle",)),
}


@dataclass(frozen=True, slots=True)
class ClassMove:
    role: str
    title: str
    effect: str


CLASS_MOVES = {
    "run_and_gun": ClassMove("assault", _("Run and gun"), _("Move and attack in one turn, in either order.")),
    "cqb": ClassMove("assault", _("CQB"), _("+1D to attacks in your own quadrant.")),
    "flush": ClassMove("assault", _("Flush 'em out"), _("Your attacks ignore cover.")),
    "law": ClassMove("heavy", _("LAW"), _("Carry a rocket launcher: 3D6 near area single.")),
    "bulletstorm": ClassMove("heavy", _("Bulletstorm"), _("Attack a second time, at −1D.")),
    "suppression": ClassMove(
        "heavy", _("Suppression"), _("Everyone defends at +1D against a quadrant you attack.")
    ),
    "headshot": ClassMove("sniper", _("Headshot"), _("Every hit does maximum damage.")),
    "low_profile": ClassMove("sniper", _("Low profile"), _("+1D to defend against fire.")),
    "gunslinger": ClassMove("sniper", _("Gunslinger"), _("Carry a pistol, and fire it twice in a turn.")),
    "smoke": ClassMove("support", _("Smoke grenade"), _("Free: +1D against fire in an adjacent quadrant.")),
    "medic": ClassMove("support", _("Medic"), _("An action: heal a trooper in your quadrant to full HP.")),
    "rally": ClassMove("support", _("Rally"), _("Free, once a turn: +1D to a comrade's next roll.")),
}
