"""The game's words. Players read them, so nothing here comes from the GM's pack."""

from rules.core import Term, _, sense
from rules.mars.characters.character import ABILITIES, Ability

_ABILITY_MEANINGS: dict[Ability, str] = {
    "scholarship": _("What you have studied and can recall. The number is how many dice you roll for it."),
    "analysis": _("Noticing clues and making sense of data. The number is how many dice you roll for it."),
    "interaction": _("Winning people over, and reading them. The number is how many dice you roll for it."),
    "tech": _("Driving, hacking, mending and first aid. The number is how many dice you roll for it."),
    "body": _("Strength, stamina, stealth and reflexes. The number is how many dice you roll for it."),
    "combat": _("Violence, armed or not. The number is how many dice you roll for it."),
}

_ROLLING = (
    Term(
        "ability",
        _("Ability"),
        _(
            "One of six things that everyone can try. Its level is how many dice you roll: 2 is ordinary, "
            "and 4 is expert."
        ),
        _("Ability|Abilities"),
        "rolling",
    ),
    *(
        Term(key, ABILITIES[key], meaning, rule="rolling", listed=False)
        for key, meaning in _ABILITY_MEANINGS.items()
    ),
    Term(
        "dice",
        _("3d"),
        _("Three six-sided dice. At −1d you roll one fewer, and at +1d one more."),
        _("1d|2d|3d|4d|5d|6d|7d|8d"),
        "rolling",
    ),
    Term(
        "success",
        _("Success"),
        _(
            "A 5 is one success, and a 6 is two. One is enough to do it. Any to spare do it better, faster "
            "or more quietly."
        ),
        _("success|successes|to spare"),
        "rolling",
    ),
    Term(
        "complication",
        _("Complication"),
        _(
            "Each 1, even in a roll that succeeds. The GM banks it, to make trouble for you later. In melee "
            "it gives your opponent Advantage instead."
        ),
        _("complication|complications"),
        "rolling",
    ),
    Term(
        "specialty",
        _("Specialty"),
        _(
            "Something that you are practised at. When it fits the task, you may reroll any dice that show "
            "1 to 4, once."
        ),
        _("Specialty|Specialties"),
        "rolling",
    ),
    Term(
        "cost",
        _("Success at a cost"),
        _("When a failure would stop the story, the GM may let it work after all, and name a price."),
        _("at a cost"),
        "rolling",
    ),
    Term(
        "chain",
        _("Task chain"),
        _("One roll prepares another. Its successes add dice to the second, take dice from it, or limit it."),
        rule="rolling",
    ),
    Term(
        "passive",
        _("Passive check"),
        _("The GM compares an Ability with a level, and nobody rolls. Only those who reach it get the clue."),
        _("Passive"),
        "rolling",
    ),
)

_HARM = (
    Term(
        "vitality",
        _("Vitality"),
        _(
            "Your wounds. Each damage die marks a box with its number. Once hurt, you never roll more dice "
            "than the highest number left unmarked. Empty boxes are good."
        ),
        _("Vitality"),
        "damage",
    ),
    Term(
        "down",
        _("Incapacitation"),
        _(
            "Each even damage die marks one circle, and takes a green pip from the figure. At four you are "
            "down, until the GM says otherwise."
        ),
        _("Incapacitation|incapacitated"),
        "damage",
    ),
    Term(
        "injured",
        _("Injured"),
        _("Wounds limit every roll to this many dice: the highest Vitality number left unmarked."),
        _("injuries"),
        "damage",
        listed=False,
    ),
    Term(
        "hurt",
        _("Hurt"),
        _("They have taken damage. Only the GM knows how much."),
        rule="damage",
        listed=False,
    ),
    Term(
        "weapon",
        _("Weapon"),
        _(
            "Its base is the damage dice that a hit starts with. A ranged one can shoot while no opponent "
            "is within 15 ft."
        ),
        rule="damage",
    ),
    Term(
        "stress",
        _("Stress"),
        _(
            "Fear. Each Stress die checks the box with its number, and lights an amber pip. Hit a checked "
            "box and you lose control. An hour’s rest can clear boxes."
        ),
        _("Stress"),
        "stress",
    ),
    Term(
        "impact",
        _("Impact"),
        _("How many Stress dice a shock makes you roll: 1 for a nasty find, and 3 for a deadly trap."),
        _("Impact"),
        "stress",
    ),
    Term(
        "control",
        _("Loss of Control"),
        _(
            "You freeze, flee or break down for a minute. It clears the box that was hit twice, but whoever "
            "sees it may take Stress too."
        ),
        _("Loss of Control"),
        "stress",
    ),
    Term(
        "mood",
        _("Uneasy, adrenaline, on edge"),
        _(
            "With both low Stress boxes checked you are uneasy, which costs nothing. A third adds a die to "
            "Body and takes one from all else. The fourth makes that two."
        ),
        _("uneasy|adrenaline|on edge"),
        "stress",
    ),
    Term(
        "trauma",
        _("Trauma"),
        _(
            "You gain a point when all four Stress boxes are checked. The points are rolled when the "
            "evening ends, and may leave a disorder."
        ),
        _("Trauma"),
        "trauma",
    ),
    Term(
        "disorder",
        _("Disorder"),
        _(
            "A lasting mark of Trauma, for you to act out. Its Severity runs from 1, a quirk, to 6, "
            "disabling."
        ),
        _("disorder|Severity"),
        "trauma",
    ),
)

_FIGHTING = (
    Term(
        "initiative",
        _("Initiative"),
        _(
            "The highest acts first. It is Body + Combat, with +2 for Damage or +1 for Gain Advantage. For "
            "any other task it is twice Body."
        ),
        _("Initiative"),
        "combat",
    ),
    Term(
        "range",
        _("Engaged, near, far"),
        _(
            "How far off the nearest opponent is. Melee reaches 21 ft, which is near. A shot needs more "
            "than 15 ft."
        ),
        _("engaged"),
        "combat",
    ),
    Term(
        "maneuver",
        _("Maneuver"),
        _(
            "What you get if you win an opposed roll. Damage hurts. Gain Advantage earns points for later. "
            "Defend only keeps you safe, but may reroll."
        ),
        _("maneuver"),
        "melee",
    ),
    Term(
        "opposed",
        _("Opposed roll"),
        _(
            "You both roll Combat, and more successes win. The difference is the margin: that many more "
            "damage dice, or Advantage points."
        ),
        _("opposed|margin"),
        "melee",
    ),
    Term(
        "advantage",
        _("Advantage"),
        _(
            "Points held against one opponent. Spend one for an extra die against them, to act before them, "
            "or to lend an ally a die."
        ),
        _("Advantage"),
        "advantage",
    ),
)

_BUILDING = (
    Term(
        "expertise",
        _("Expertise"),
        _("A field of engineering. Its level is how many dice you roll to build a device."),
        _("Expertise"),
        "engineering",
    ),
    Term(
        "reliability",
        _("Reliability"),
        _("How long a device lasts, from 0 (one use) to 4 (for good). Each point costs a success."),
        _("Reliability"),
        "engineering",
    ),
    Term(
        "power",
        _("Power"),
        _(
            "How well a device works, from 0 (a hobbyist’s) to 4 (state of the art). Each point costs a "
            "success."
        ),
        _("Power"),
        "engineering",
    ),
    Term(
        "broken",
        _("Broken"),
        _("It does nothing until it is repaired, under Build."),
        rule="engineering",
        listed=False,
    ),
    Term(
        "used_up",
        _("Used up"),
        _("It has lasted as long as its Reliability allows. No repair helps, but it can be built again."),
        rule="engineering",
        listed=False,
    ),
)

_THE_TABLE = (
    Term(
        "gm",
        _("GM"),
        _("The game master, who describes the world, plays everyone else in it, and has the last word."),
        rule="starting",
    ),
    Term(
        "npc",
        _("NPC"),
        _("Anyone whom the GM plays. Players never see an NPC’s numbers, nor a hidden NPC at all."),
        _("NPC|NPCs"),
        "starting",
    ),
    Term(
        "cue",
        _("Cue"),
        _("One of the GM’s tools, filled in beforehand for this scene. One tap plays it."),
        rule="starting",
    ),
    Term(
        "handout",
        _("Handout"),
        _("A paper that the GM has shown you. Others may not have seen it."),
        rule="starting",
    ),
    Term("locked", sense("sheet", "Locked"), _("Only the GM can change this sheet."), listed=False),
)

TERMS = (*_ROLLING, *_HARM, *_FIGHTING, *_BUILDING, *_THE_TABLE)
