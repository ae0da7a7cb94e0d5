"""What a tap on each thing says. A piece's term has the key by which the engine knows it."""

from collections.abc import Iterator
from functools import cache

from rules.core import Term, _, sentences
from rules.tdf.enemies.bestiary import SPECIES
from rules.tdf.mission_creation.terrain import FEATURES
from rules.tdf.troopers import gear
from rules.tdf.troopers.careers import CLASS_MOVES, ROLES, STAT_TITLES
from rules.tdf.troopers.gear import WEAPONS, Weapon

_MISSION = (
    Term(
        "pod",
        _("Pod"),
        _(
            "A hidden group of one to three aliens. Entering a striped quadrant may wake one. You win when "
            "every pod has been found and killed."
        ),
        _("pod|pods"),
        "pods",
    ),
    Term(
        "quadrant",
        _("Quadrant"),
        _("One of the map's nine squares. Any number of troopers and aliens can share one."),
        "",
        "mission",
    ),
    Term(
        "new",
        _("Unexplored"),
        _(
            "Striped, with a “?”. Three times in four, the first trooper in finds aliens. The last one "
            "holds all that are left."
        ),
        "",
        "pods",
    ),
    Term(
        "lz",
        _("LZ"),
        _(
            "The landing zone: where the squad starts, and where replacements arrive. You need not return "
            "to it to leave."
        ),
        _("LZ|landing zone"),
        "mission",
    ),
    Term(
        "round",
        _("Round"),
        _("Each trooper takes one action, and then each alien on the map does. There is no time limit."),
        "",
        "mission",
    ),
    Term(
        "vtol",
        _("VTOL"),
        _("The aircraft that takes the squad to a mission and home again."),
        _("VTOL"),
        "base",
    ),
    Term(
        "evac",
        _("Evac"),
        _("Giving up the mission. Everyone standing goes home, and whoever made a kill is still promoted."),
        _("evac"),
        "evac",
    ),
    Term(
        "meat",
        _("Fresh meat"),
        _("Your spare life. Once a mission, a new rookie replaces your dead trooper, at the LZ."),
        _("Fresh meat"),
        "fresh-meat",
    ),
    Term(
        "grave", _("Grave"), _("A trooper died here, and is gone for good."), "", "fresh-meat", listed=False
    ),
)

_TROOPERS = (
    Term(
        "hp",
        _("HP"),
        _(
            "Health, shown as a bar on each token. At 0 a trooper is dead for good. Survivors heal between "
            "missions."
        ),
        "",
        "fresh-meat",
    ),
    Term(
        "rank",
        _("Rank"),
        _(
            "Survive a win, or make a kill and get out alive, to rise one rank. Ranks bring HP, stats and "
            "class moves, and also tougher aliens."
        ),
        "",
        "promotion",
    ),
    Term(
        "marksmanship",
        STAT_TITLES["marksmanship"],
        _("How many dice you roll to attack and to reload."),
        STAT_TITLES["marksmanship"],
        "rolling",
    ),
    Term(
        "physique",
        STAT_TITLES["physique"],
        _("How many dice you roll to move safely, and to dodge shots and claws."),
        STAT_TITLES["physique"],
        "rolling",
    ),
    Term(
        "willpower",
        STAT_TITLES["willpower"],
        _("How many dice you roll against psionics, which are attacks on the mind."),
        _("Willpower|psionic"),
        "psionics",
    ),
)

_FIGHTING = (
    Term(
        "dice",
        _("1D, 2D, +1D"),
        _(
            "D is dice: 2D means roll two, and +1D one more. Only the highest counts, so more is better. "
            "With none left, you roll two and take the lower."
        ),
        _("1D|2D|3D"),
        "rolling",
    ),
    Term(
        "roll",
        _("Miss, weak, crit"),
        _(
            "What your highest die gives. 1 to 3 is a miss, 4 or 5 a weak success, and 6 a critical one: "
            "the best there is."
        ),
        "",
        "rolling",
    ),
    Term(
        "damage",
        _("1D6, 2D6+1"),
        _("Damage, in HP. 1D6 is one six-sided die. 2D6+1 is two added together, and 1 more."),
        _("1D3|1D6|2D6|3D6"),
        "gear",
    ),
    Term(
        "range",
        _("Close, near, far"),
        _(
            "How far a weapon reaches. Close is its own quadrant only, near is up to one step away, and far "
            "up to two."
        ),
        _("near"),
        "gear",
    ),
    Term(
        "hold",
        _("Hold"),
        _(
            "Do nothing, and end your turn. It saves no shot for later. Use it to stay in cover while a "
            "comrade scouts."
        ),
        _("holds."),
        "hold",
    ),
    Term(
        "graze",
        _("Graze"),
        _("A 4 or 5 on your defence roll: you take half damage. A 6 dodges it all."),
        _("grazes"),
        "defend",
    ),
    Term(
        "cover",
        _("Cover"),
        _(
            "Comes off each hit on whoever stands in it, trooper or alien: 1 in a copse, 2 in a building or "
            "a UFO."
        ),
        _("cover"),
        "terrain",
    ),
    Term("open", _("Vulnerable"), FEATURES["field"].meaning, _("vulnerable"), "terrain", listed=False),
    Term(
        "armour",
        _("Armour"),
        _("Comes off each hit on that alien, wherever it stands."),
        _("armour"),
        "aliens",
    ),
    Term(
        "ambush",
        _("Ambush"),
        _("Each alien in a copse gets a free attack on a trooper who walks in. Troopers never ambush."),
        _("ambush"),
        "terrain",
    ),
    Term(
        "fire",
        _("Drawing fire"),
        _(
            "If you roll a miss while you move or reload, it still works, but each alien in range gets a "
            "free attack on you."
        ),
        _("Caught moving|Caught reloading"),
        "move",
    ),
)

_CONDITIONS = (
    Term(
        "empty",
        _("Empty"),
        _("A missed shot empties the weapon. It cannot fire until you Reload."),
        "",
        "reload",
    ),
    Term(
        "aim",
        _("Aiming"),
        _("One more die on this trooper's next attack on that alien, even after a move."),
        "",
        "aim",
    ),
    Term(
        "flanked",
        _("Flanked"),
        _(
            "Good for you: a trooper moved in on a 6, so this alien's cover does not count until one of the "
            "two leaves."
        ),
        _("flanks"),
        "move",
    ),
    Term(
        "marked",
        _("Marked"),
        _("A Gray is in this trooper's head: one die fewer on their next defence."),
        _("marked|as prey"),
        "psionics",
    ),
    Term(
        "panicked",
        _("Panicked"),
        _("This trooper loses their next turn, but still defends."),
        _("panic|panics"),
        "psionics",
    ),
    Term(
        "controlled",
        _("Controlled"),
        _(
            "For up to three turns this trooper attacks the squad. Kill the Seraph that did it to free them "
            "at once."
        ),
        _("Controlled|alien control"),
        "psionics",
    ),
    Term(
        "rallied",
        _("Rallied"),
        _("One more die on this trooper's next roll of any kind."),
        _("rallied|rallies"),
        "classes",
    ),
)

_CLASS_MOVES = {
    "run_and_gun": _("You may both move and attack in one turn, in either order. Hold to skip the second."),
    "cqb": _("Close-quarters battle: one more die when you attack an alien in your own quadrant."),
    "flush": _("An alien's cover does not count against your attacks. Its armour still does."),
    "law": _(
        "You also carry a rocket launcher. It hits every alien in a quadrant, and then needs reloading."
    ),
    "bulletstorm": _("After an attack you may attack again with one die fewer, if a weapon is still loaded."),
    "suppression": _(
        "Helps the squad: until this Heavy's next turn, all defend with one more die against aliens in the "
        "quadrant that was shot at."
    ),
    "headshot": _("A 4 or 5 does the weapon's maximum damage, as a 6 does."),
    "low_profile": _("One more die when you defend against a shot. It is no help against claws or psionics."),
    "gunslinger": _("You also carry a pistol, which reaches your own quadrant and may fire twice in a turn."),
    "smoke": _(
        "Thrown next door, without using your action. Until your next turn, troopers in it defend against "
        "shots with one more die. Aliens gain nothing."
    ),
    "medic": _(
        "Spend your action to restore all the HP of a living trooper in your quadrant, yourself included."
    ),
    "rally": _("Once a turn, without using your action, give a comrade one more die on their next roll."),
}
_REACHES = {
    gear.CLOSE: _("Close: it reaches its own quadrant only."),
    gear.NEAR: _("Near: it reaches up to one step away."),
    gear.FAR: _("Far: it reaches up to two steps away."),
}
_FEATURE_SPELLINGS = {"copse": _("copse"), "hill": _("high ground")}


def _weapon_meaning(weapon: Weapon) -> str:
    least = weapon.dice + weapon.bonus
    return sentences(
        _("{dice} is {least} to {most} damage.", dice=weapon.damage, least=least, most=weapon.maximum),
        _REACHES[weapon.reach],
        _("Area: it hits every alien there.") if weapon.area else "",
        _("Single: it is empty after each shot.") if weapon.single else "",
    )


def _pieces() -> Iterator[Term]:
    """The rules page has a section for each kind, so its glossary leaves them out."""
    for key, feature in FEATURES.items():
        yield Term(key, feature.title, feature.meaning, _FEATURE_SPELLINGS.get(key, ""), "terrain", False)
    for key, species in SPECIES.items():
        toughness = _("{toughness}.", toughness=species.toughness)
        yield Term(
            key, species.title, sentences(species.nature, toughness, species.special), "", "aliens", False
        )
    for key, weapon in WEAPONS.items():
        if weapon.dice:
            yield Term(key, weapon.label, _weapon_meaning(weapon), "", "gear", False)
    for key, role in ROLES.items():
        meaning = _("A class, chosen at Corporal. Weapons: {kit}.", kit=role.kit)
        yield Term(key, role.title, meaning, "", "classes", False)
    for key, move in CLASS_MOVES.items():
        yield Term(key, move.title, _CLASS_MOVES[key], move.title, "classes", False)


@cache
def terms(pack: None) -> tuple[Term, ...]:
    return (*_MISSION, *_TROOPERS, *_FIGHTING, *_CONDITIONS, *_pieces())
