"""The stand-in for someone absent. It gives each step its default, which is the sensible answer."""

from collections.abc import Sequence

from rules.core import OneOf, Prompt, Reply, _, demanded
from rules.mars.combat.moving import CLOSE

_ADVICE = {
    "ready": _("Take the first character who is free: any will do, and you can edit the sheet later."),
    "abilities": _("A 2 in everything is an ordinary person, with no weak spot. You can change it later."),
    "specialties": _("Keep these: they lie in your best Abilities, where a reroll has the most dice."),
    "expertise": _("Keep your Ability points: Expertise is used only to build devices."),
    "consent": _("Allow it: they pay for it with two Ability points."),
    "reroll": _("Reroll every die that you may: a new one is twice as likely to succeed as to show a 1."),
    "split": _("Split them evenly, so that the device both lasts and works."),
    "contagion": _("Tick the rest of the crew, unless the story has put them out of sight."),
    "disorder": _("Choose a new disorder if there is room: worsening an old one adds to the Severity."),
    "declare": _("Declare Damage on the nearest opponent: it acts early, and takes them down."),
    "strike": _("Attack, as you declared: your target is within reach."),
    "shoot": _("Shoot: nobody is within reach of a blow, and a shot is not opposed."),
    "task": _("You declared a task, so roll for it. Change the Ability if another fits what you are trying."),
}
_MANEUVERS = {
    "damage": _("Hit back with Damage: if you roll more successes, it is the attacker who is hurt."),
    "advantage": _("Gain Advantage, as you declared: each success that you win by is a die for later."),
    "defend": _("Defend: if you roll at least as many successes, you come to no harm."),
}


def reply(prompts: Sequence[Prompt]) -> Reply:
    prompt = demanded(prompts)[0]
    return prompt.reply().because(_advice(prompt))


def _advice(prompt: Prompt) -> str:
    match prompt.name:
        case "called" if len(prompt.field("skill", OneOf).choices) > 1:
            return _("Roll. If one of your Specialties fits the task, tap it first: the reroll is free.")
        case "called":
            return _("Just roll: you have no Specialty in this Ability, so there is nothing to choose.")
        case "move" if prompt.field("heading", OneOf).default == CLOSE:
            return _("Close in: nobody is within reach of your attack.")
        case "move":
            return _("Stay on guard: waiting is no action, so your first Defend loses no dice.")
        case "respond":
            return _MANEUVERS[str(prompt.field("maneuver", OneOf).default)]
    return _ADVICE[prompt.name]
