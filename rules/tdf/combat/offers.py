"""The prompts of a trooper's turn."""

from collections.abc import Iterator

from rules.core import Choice, OneOf, Prompt, _
from rules.tdf.bot import tactics
from rules.tdf.combat import actions
from rules.tdf.combat.actions import Allowance
from rules.tdf.combat.modifiers import Shot
from rules.tdf.mission_creation.terrain import Square
from rules.tdf.state import Alien, Fighter, Mission
from rules.tdf.troopers.gear import WEAPONS, Weapon

_TAP_AN_ALIEN = _("Tap an alien.")
_TAP_A_QUADRANT = _("Tap an outlined quadrant.")
_TAP_A_TROOPER = _("Tap a trooper.")
_HOLD = Prompt("hold", _("Hold"), help=_("Stay where you are, and end the turn."), button=_("Hold"))


def offers(mission: Mission, trooper: Fighter, allowance: Allowance) -> Iterator[Prompt]:
    """The first of them is the one that opens."""
    anything = allowance == "any"
    if shots := actions.shots(mission, trooper, allowance):
        yield _attack(mission, shots)
    if anything and trooper.unloaded:
        yield _reload(trooper)
    if anything or allowance == "run":
        yield _move(mission, trooper)
    if anything and (others := [alien for alien in mission.aliens if alien.id != trooper.aim]):
        yield _aim(others)
    if anything and (wounded := actions.patients(mission, trooper)):
        yield _heal(wounded)
    if actions.may_throw_smoke(trooper):
        yield _smoke(mission, trooper)
    if comrades := actions.comrades_to_rally(mission, trooper):
        yield _rally(comrades)
    yield _HOLD


def _attack(mission: Mission, shots: list[Shot]) -> Prompt:
    best = tactics.best_shot(shots)
    in_range = {shot.target.id for shot in shots}
    targets = [_alien_choice(alien, alien.id in in_range) for alien in mission.aliens]
    weapons = [_weapon_choice(weapon) for weapon in dict.fromkeys(shot.weapon for shot in shots)]
    fields = [
        _tapped("target", _("Target"), targets, _TAP_AN_ALIEN, str(best.target.id)),
        _chips("weapon", _("Weapon"), weapons, best.weapon.key),
    ]
    help = _("Tap an alien. Your highest die counts: 4 or 5 hits, and a 6 does full damage.")
    return Prompt("attack", _("Attack"), fields, help=help, button=_("Fire"), previews=True)


def _reload(trooper: Fighter) -> Prompt:
    field = _chips("weapon", _("Weapon"), [_weapon_choice(WEAPONS[key]) for key in trooper.unloaded])
    help = _("It always works. The roll decides whether you draw fire or act again.")
    return Prompt("reload", _("Reload"), [field], help=help, button=_("Reload"), previews=True)


def _move(mission: Mission, trooper: Fighter) -> Prompt:
    steps = [
        Choice(square, square, warning=_("Ambush"))
        if mission.ambushers(square)
        else _square_choice(mission, square)
        for square in mission.adjacent(trooper.at)
    ]
    field = _tapped("to", _("Quadrant"), steps, _TAP_A_QUADRANT, tactics.best_step(mission, trooper))
    help = _("Tap an outlined quadrant, or drag your trooper there. You arrive whatever you roll.")
    return Prompt("move", _("Move"), [field], help=help, button=_("Move"), previews=True)


def _aim(aliens: list[Alien]) -> Prompt:
    field = _tapped("target", _("Target"), [_alien_choice(alien) for alien in aliens], _TAP_AN_ALIEN)
    help = _("Spend this turn for +1D on your next attack against that alien.")
    return Prompt("aim", _("Aim"), [field], help=help, button=_("Take aim"), previews=True)


def _heal(wounded: list[Fighter]) -> Prompt:
    field = _tapped(
        "patient", _("Patient"), [_trooper_choice(patient) for patient in wounded], _TAP_A_TROOPER
    )
    help = _("Your action: they go back to full HP.")
    return Prompt("heal", _("Medic"), [field], help=help, button=_("Heal"))


def _smoke(mission: Mission, trooper: Fighter) -> Prompt:
    squares = [_square_choice(mission, square) for square in mission.adjacent(trooper.at)]
    field = _tapped("square", _("Quadrant"), squares, _TAP_A_QUADRANT)
    help = _("Free, before your action: +1D against fire there until your next turn.")
    return Prompt("smoke", _("Smoke"), [field], help=help, button=_("Throw smoke"))


def _rally(comrades: list[Fighter]) -> Prompt:
    field = _tapped(
        "comrade", _("Comrade"), [_trooper_choice(comrade) for comrade in comrades], _TAP_A_TROOPER
    )
    help = _("Free, before your action: +1D to a roll.")
    return Prompt("rally", _("Rally"), [field], help=help, button=_("Rally"))


def _chips(name: str, label: str, choices: list[Choice], default: str = "") -> OneOf:
    return OneOf(name, label, choices, look="chips", default=default or choices[0].value)


def _tapped(name: str, label: str, choices: list[Choice], how: str, default: str = "") -> OneOf:
    return OneOf(name, label, choices, look="chips", default=default or choices[0].value, on_board=how)


def _square_choice(mission: Mission, square: Square) -> Choice:
    return Choice(square, square, mission.feature(square).title)


def _alien_choice(alien: Alien, in_range: bool = True) -> Choice:
    why_not = "" if in_range else _("{alien} is out of range.", alien=alien.name)
    return Choice(str(alien.id), alien.name, _whereabouts(alien), why_not=why_not)


def _trooper_choice(trooper: Fighter) -> Choice:
    return Choice(str(trooper.id), trooper.name, _whereabouts(trooper))


def _whereabouts(unit: Alien | Fighter) -> str:
    return _("{square}, {hp} HP", square=unit.at, hp=unit.hp)


def _weapon_choice(weapon: Weapon) -> Choice:
    return Choice(weapon.key, weapon.label, weapon.profile)
