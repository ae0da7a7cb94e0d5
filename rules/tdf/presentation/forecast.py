"""What a player is told before a roll: the pool, its reasons, the odds and the dangers."""

from typing import NamedTuple

from rules.core import Region, _, joined, plural, sentences
from rules.tdf.combat.modifiers import Shot, move_pool, reload_pool, shelter
from rules.tdf.combat.pools import Modifiers, Pool, Result, net, odds, percent
from rules.tdf.mission_creation.terrain import Square
from rules.tdf.playing.pods import POD_CHECK_DICE
from rules.tdf.state import Alien, Fighter, Mission
from rules.tdf.troopers import gear
from rules.tdf.troopers.gear import Weapon

_CHANCES = (_("Miss {percent}%"), _("Weak {percent}%"), _("Crit {percent}%"))
PSIONIC_OUTCOMES = {
    gear.MARK: (_("marked"), _("marked"), _("resisted")),
    gear.MIND_CONTROL: (_("controlled"), _("panic"), _("resisted")),
    gear.BOLT: (_("2D6 damage"), _("1D6 damage"), _("resisted")),
}


class Forecast(NamedTuple):
    """`outcomes` says what a miss, a weak hit and a critical hit would each mean. `terms` say more."""

    pool: Pool
    outcomes: tuple[str, str, str]
    note: str = ""
    warning: str = ""
    terms: tuple[str, ...] = ("roll",)

    @property
    def region(self) -> Region:
        return Region("", "forms.forecast", self)

    @property
    def odds(self) -> list[tuple[str, str]]:
        """The chance of each result, and its outcome."""
        rows = zip(_CHANCES, self.pool.percents, self.outcomes, strict=True)
        return [(chance.fill(percent=percent), outcome) for chance, percent, outcome in rows]


def of_move(mission: Mission, trooper: Fighter, to: Square) -> Forecast:
    feature = mission.feature(to)
    unknown = mission.pods > 0 and to not in mission.explored
    effect = _("{effect}.", effect=feature.effect) if to in mission.features else ""
    note = sentences(effect, _chance_of_contact(mission) if unknown else "")
    warning = ""
    if hidden := mission.ambushers(to):
        warning = plural(
            "Ambush! {count} alien will attack, whatever you roll.",
            "Ambush! {count} aliens will attack, whatever you roll.",
            len(hidden),
        )
    elif unknown and feature.ambush:
        warning = _("Any aliens here will ambush you.")
    miss = _("draw fire") if unknown else _fire_drawn(mission, to)
    critical = _("move and flank") if unknown or mission.aliens_in(to) else _("move")
    return Forecast(
        move_pool(trooper), (miss, _("move"), critical), note, warning, ("roll", "fire", "flanked")
    )


def of_attack(shot: Shot) -> Forecast:
    weapon = shot.weapon
    protection = shot.protection(shot.target)
    least = max(0, weapon.dice + weapon.bonus + net(protection))
    most = max(0, weapon.maximum + net(protection))
    miss = _("wasted") if weapon is gear.GRENADE else _("must reload")
    weak = _damage(most if "headshot" in shot.trooper.moves else f"{least}–{most}")
    notes = [
        _("{percent}% to kill.", percent=percent(shot.kill_chance(shot.target))),
        _damage_note(protection),
    ]
    if len(shot.victims) > 1:
        notes.append(_("Hits all {number} in {square}.", number=len(shot.victims), square=shot.target.at))
    warning = ""
    if not most:
        warning = _("0 damage possible.")
    elif weapon.single:
        warning = _("Empty afterwards, hit or miss.")
    return Forecast(shot.pool, (miss, weak, _damage(most)), sentences(*notes), warning)


def of_aim(mission: Mission, trooper: Fighter, alien: Alien) -> Forecast:
    aiming = trooper.model_copy(update={"aim": alien.id})
    shot = Shot(mission, aiming, trooper.weapons[0], alien, trooper.at)
    attack = of_attack(shot)
    note = _("No roll now. Your next shot: {forecast}", forecast=attack.note)
    warning = attack.warning if shot.in_range else _("{alien} is out of range from here.", alien=alien.name)
    return attack._replace(note=note, warning=warning)


def of_reload(mission: Mission, trooper: Fighter) -> Forecast:
    outcomes = _fire_drawn(mission, trooper.at), _("reload"), _("act again")
    return Forecast(reload_pool(trooper), outcomes, terms=("roll", "fire"))


def of_defence(mission: Mission, trooper: Fighter, weapon: Weapon, pool: Pool) -> Forecast:
    outcomes = PSIONIC_OUTCOMES.get(weapon) or (_damage(weapon.damage), _("half damage"), _("unhurt"))
    modifiers = shelter(mission, trooper.at, weapon) if weapon.dice else ()
    return Forecast(pool, outcomes, _damage_note(modifiers))


def _chance_of_contact(mission: Mission) -> str:
    if len(mission.unexplored) == 1:
        return plural(
            "Last quadrant: {count} pod for certain.",
            "Last quadrant: {count} pods for certain.",
            mission.pods,
        )
    return _("{percent}% to find aliens.", percent=percent(1 - odds(POD_CHECK_DICE)[Result.MISS]))


def _fire_drawn(mission: Mission, square: Square) -> str:
    threats = mission.threats_to(square)
    return (
        plural("{count} attack on you", "{count} attacks on you", len(threats))
        if threats
        else _("nobody in range")
    )


def _damage(amount: int | str) -> str:
    return _("{amount} damage", amount=amount)


def _damage_note(modifiers: Modifiers) -> str:
    changes = joined(", ", [modifier.on_damage for modifier in modifiers])
    return _("Damage {changes}.", changes=changes) if modifiers else ""
