"""The game's words. Their keys are short, since the map carries them in every update."""

from rules.core import Term, _, sentences
from rules.skirmish.content import Content
from rules.skirmish.objectives.tactical import TACTICALS
from rules.skirmish.state import MARKER_NAMES, MarkerKind

_COMBATANTS = (
    Term(
        "unit",
        _("Combatant"),
        _(
            "One fighter or vehicle. Its white rim is its health. A gold diamond means that it can still "
            "react, and ✓ that it has had its go this turn."
        ),
        rule="turn",
    ),
    Term("hp", _("HP"), _("Health points. At 0 a combatant is eliminated."), _("HP"), "dice"),
    Term(
        "aew",
        _("A, E and W"),
        _(
            "Its dice. Aggression (A) attacks, parries and does the mission. Endurance (E) resists shots, "
            "and Will (W) resists suppression. More is better."
        ),
        rule="dice",
    ),
    Term(
        "rbp",
        _("R, B and P"),
        _(
            "Its weapon. Range (R) is in cm. Power (P) adds dice to every attack. Burst (B) adds more to "
            "suppress, or to fire before moving."
        ),
        rule="dice",
    ),
    Term(
        "officer",
        _("Officer"),
        _("After its own go, each star lets it order a nearby ally to act at once, with no wait for a card."),
        _("officer"),
        "turn",
    ),
    Term(
        "vip",
        _("VIP"),
        _(
            "The Escort mission is to walk this combatant to an exit. If it falls, the mission fails, so "
            "keep yours out of the fight."
        ),
        _("VIP"),
        "missions",
    ),
    Term(
        "vehicle",
        _("Vehicle"),
        _("Tough and well armed, but it cannot hold an objective, do a mission's task or take First Aid."),
        rule="recruitment",
    ),
    Term(
        "rank",
        _("Rank and points"),
        _(
            "Rank is a combatant's class, from 1 to 3, and its basic cost in points (pt). A squad has only "
            "so many to spend."
        ),
        rule="recruitment",
    ),
    Term(
        "fallen",
        _("Cross"),
        _("A combatant of this colour was eliminated here. It blocks nothing."),
        listed=False,
    ),
)
_PLAY = (
    Term(
        "patrol",
        _("Patrol cards"),
        _(
            "The deck has a card for each combatant, and three Patrols, which fill the boxes by the map. "
            "The third ends the turn, even if some have not acted."
        ),
        _("Patrol card|Patrols"),
        "turn",
    ),
    Term(
        "dice",
        _("Dice"),
        _(
            "Both sides roll, and each 4, 5 or 6 is a success. The target loses 1 HP for each success that "
            "it does not match."
        ),
        rule="dice",
    ),
    Term(
        "reaction",
        _("Reaction"),
        _(
            "Once a turn, each combatant may attack out of turn: when an enemy moves in its sight, or "
            "shoots at it."
        ),
        _("reaction|reactions"),
        "reactions",
    ),
    Term(
        "snapshot",
        _("Snapshot"),
        _("A reaction: a shot at an enemy that moves in range and sight."),
        _("snapshot"),
        "reactions",
    ),
    Term(
        "return_fire",
        _("Return Fire"),
        _("A reaction: a shot back at an enemy that has just fired at this combatant."),
        _("fires back"),
        "reactions",
    ),
    Term(
        "intercept",
        _("Intercept"),
        _(
            "A reaction: a charge at an enemy that moves within 20 cm. It stops that move, and leaves both "
            "in hand-to-hand."
        ),
        _("intercepts"),
        "reactions",
    ),
    Term(
        "hold",
        _("Hold, or let it pass"),
        _(
            "Both save your reactions. Hold asks you again if a new chance opens during this move. Let it "
            "pass does not."
        ),
        _("holds fire"),
        "reactions",
    ),
    Term(
        "suppress",
        _("Suppression"),
        _(
            "Fire that does no damage. If it beats the target's Will, the target cannot react this turn, "
            "and may be driven back."
        ),
        _("pins|drives|stands firm"),
        "orders",
    ),
    Term(
        "melee",
        _("Hand-to-hand"),
        _(
            "Enemies whose bases touch. They strike against A, so Endurance and cover are no help. Neither "
            "can shoot or be shot, and leaving takes a roll."
        ),
        _("hand-to-hand|parries|held fast"),
        "orders",
    ),
    Term(
        "stance",
        _("Stance"),
        _(
            "Whether a combatant asks you before it reacts. When prudent, it shoots unless a Drone would "
            "punish it, and intercepts only if it is better hand-to-hand."
        ),
        _("stances"),
        "reactions",
    ),
)
_TABLE = (
    Term(
        "wall",
        _("Building"),
        _("Nobody can see, shoot or walk through it. Standing close by its corner gives cover."),
        rule="dice",
    ),
    Term(
        "zone",
        _("Deployment zone"),
        _(
            "Where the side of this colour starts. Some missions and briefings ask you to enter the "
            "enemy's, or keep them out of yours."
        ),
        _("zone"),
        "set-up",
    ),
    Term(
        "mission",
        _("Mission"),
        _("A side's open aim. In a full battle it is worth 3 points, and the other side gets 1 if it fails."),
        rule="missions",
    ),
    Term(
        "briefing",
        _("Secret briefing"),
        _(
            "A second aim, worth 2 points, that the enemy learns only at the end. Three black ticks mark an "
            "enemy that yours wants."
        ),
        _("briefing"),
        "briefings",
    ),
    Term(
        "tactical",
        _("Tactical Objective"),
        _("A gold hexagon. It scores nothing, but helps the side whose infantry is touching it."),
        _("Tactical Objective"),
        "tactical",
    ),
)
_MISSION_OBJECTIVES: dict[MarkerKind, tuple[str, str]] = {
    "exit": (
        _("Exit"),
        _("The VIP of this colour completes its mission by touching it and leaving, once the exits open."),
    ),
    "cache": (
        _("Cache"),
        _("Infantry of this colour touch it and roll to recover it. Three complete their mission."),
    ),
    "quarry": (
        _("Quarry"),
        _(
            "Infantry of this colour touch it and roll to collect it. At the end, a die names the one that "
            "counts."
        ),
    ),
    "flag": (_("Flag"), _("Planted by this colour in the enemy's zone. Three complete their mission.")),
    "installation": (
        _("Installation"),
        _(
            "Infantry of this colour touch it and roll to demolish it. Only one counts, and only the enemy "
            "knows which."
        ),
    ),
}


def terms(pack: Content) -> list[Term]:
    house = pack.house
    cover = _(
        "Rubble, crates or a barricade. Whoever stands in it or close behind it, of either side, rolls "
        "{dice} more dice against shots. Anyone can cross it.",
        dice=house.cover,
    )
    drone = _(
        "It is on nobody's side, and fires on anyone who attacks from within {reach} cm: its dotted ring. "
        "Patrol cards move it toward gunfire.",
        reach=house.drone_range,
    )
    held = _("It helps the side whose infantry touches it.")
    return [
        *_COMBATANTS,
        *_PLAY,
        Term("cover", _("Cover"), cover, _("cover"), "dice"),
        Term("drone", _("Drone"), drone, _("Drone|Drones"), "turn"),
        *_TABLE,
        *(
            Term(kind, name, meaning, rule="missions", listed=False)
            for kind, (name, meaning) in _MISSION_OBJECTIVES.items()
        ),
        *(
            Term(
                kind,
                MARKER_NAMES[kind],
                sentences(held, effect),
                MARKER_NAMES[kind],
                "tactical",
                listed=False,
            )
            for kind, effect in TACTICALS.items()
        ),
    ]
