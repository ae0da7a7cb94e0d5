"""One combatant's activation: a move and one other direct order, either way round."""

from rules.core import Answer, Choice, Flag, OneOf, Prompt, Seat, Turn
from rules.skirmish.battlefield.geometry import MM_PER_CM
from rules.skirmish.combat import attacks
from rules.skirmish.combat.attacks import Attack, ShotKind
from rules.skirmish.combat.pools import chance_of
from rules.skirmish.combat.resolution import resolve
from rules.skirmish.content import Content, title
from rules.skirmish.objectives import missions
from rules.skirmish.objectives.tactical import munitions_fields, spare_stars, update_control
from rules.skirmish.orders import forwards
from rules.skirmish.orders.universal_actions import Judge, improvise_prompt
from rules.skirmish.reactions.reactive_orders import offer_return_fire
from rules.skirmish.set_up.steps import Stage, unit_choices
from rules.skirmish.state import Activation, Battle, Table, Unit

FIRST_AID_HP = 2
NOBODY = "nobody"


def activate(state: Table, unit: Unit, turn: Turn) -> None:
    battle = state.battle
    unit.activated, battle.last_active = True, unit.seat
    battle.activation = Activation(unit=unit.id)
    turn.say(f"{title(unit.seat)} activates {unit}.")
    state.push(GiveOrders())


def active(battle: Battle) -> tuple[Unit, Activation]:
    assert battle.activation
    return battle.units[battle.activation.unit], battle.activation


def planned_attack(battle: Battle, answer: Answer) -> Attack:
    (unit, activation), target = active(battle), battle.units[answer.text("target")]
    if answer.name in ("charge", "strike"):
        return attacks.blow(unit, target)
    kind: ShotKind = "fire" if answer.name == "fire" else "suppress"
    return attacks.shot(
        battle, unit, target, kind, not activation.moved, bool(answer.values.get("munitions"))
    )


class GiveOrders(Stage, saved_as="skirmish.GiveOrders"):
    def awaited(self, state: Table) -> list[Seat]:
        unit, activation = active(state.battle)
        done = (activation.moved and activation.ordered) or not unit.fighting or state.battle.wiped_out
        return [] if done else [unit.seat]

    def status(self, state: Table) -> str:
        unit, activation = active(state.battle)
        left = "an order" if activation.moved else "a move" if activation.ordered else "a move and an order"
        return f"{unit} has {left} left."

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        battle, (unit, activation) = state.battle, active(state.battle)
        end = Prompt(
            "end", "End", help="It does nothing more this turn, but may still react.", button="End activation"
        )
        moves = [] if activation.moved else _moves(battle, unit)
        if activation.ordered:
            return [*moves, end]
        urgent = _task(state.pack, battle, unit) + _attacks(battle, unit, steady=not activation.moved)
        aid = _first_aid(unit, activation) + _tend(battle, unit)
        if activation.moved:
            return [*urgent, *aid, end, improvise_prompt(unit)]
        return [*urgent, *moves, *aid, improvise_prompt(unit), end]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        battle, (unit, activation) = state.battle, active(state.battle)
        battle.trail, battle.tracer = [], None
        if answer.name == "first_aid":
            # Nothing else is allowed this turn, so it neither reacts nor commands.
            turn.say(f"{unit} takes First Aid and regains {unit.heal(FIRST_AID_HP)} HP.", tone="good")
            unit.lose_reaction()
            battle.activation = None
            return
        state.push(self)
        match answer.name:
            case "move":
                forwards.move(state, unit, answer, turn)
            case "charge":
                forwards.charge(state, unit, battle.units[answer.text("target")], turn)
            case "fire" | "suppress":
                attack = planned_attack(battle, answer)
                battle.sides[seat].munitions_used += bool(answer.values.get("munitions"))
                resolve(battle, unit, attack, turn)
                offer_return_fire(state, unit, attack.target, turn)
            case "strike":
                resolve(battle, unit, planned_attack(battle, answer), turn)
            case "task":
                missions.attempt(state, unit, turn)
                update_control(battle, turn)
            case "tend":
                patient = battle.units[answer.text("target")]
                turn.say(
                    f"{unit} restores {patient.heal(_care(unit, patient))} HP to {patient}.", tone="good"
                )
            case "improvise":
                state.push(Judge.model_validate({"unit": unit.id, **answer.values}))
        activation.moved |= answer.name in ("move", "charge", "end")
        activation.ordered |= answer.name not in ("move", "charge")

    def run(self, state: Table, turn: Turn) -> None:
        unit, _ = active(state.battle)
        state.battle.activation = None
        if unit.stars:
            state.push(Command(officer=unit.id))


def _targeting(name: str, heading: str, button: str, choices: list[Choice], *more: Flag) -> list[Prompt]:
    legal = [choice.value for choice in choices if not choice.why_not]
    if not legal:
        return []
    field = OneOf("target", "Tap a target, or choose one", choices, look="menu", default=legal[0])
    return [Prompt(name, heading, [field, *more], button=button, previews=name != "tend")]


def _moves(battle: Battle, unit: Unit) -> list[Prompt]:
    charge = _targeting("charge", "Charge", "Charge!", forwards.charge_choices(battle, unit))
    return [forwards.move_prompt(battle, unit), *charge]


def _attacks(battle: Battle, unit: Unit, steady: bool) -> list[Prompt]:
    if touching := battle.in_contact(unit):
        choices = [Choice(enemy.id, str(enemy), attacks.blow(unit, enemy).odds) for enemy in touching]
        return _targeting("strike", "No Quarter!", "Strike", choices)
    enemies = sorted(battle.enemies(unit), key=unit.gap)
    reasons = [(enemy, attacks.why_not_shoot(battle, unit, enemy)) for enemy in enemies]
    barred = [Choice(enemy.id, str(enemy), why_not=reason) for enemy, reason in reasons if reason]
    extra = munitions_fields(battle, unit.seat)

    def targets(kind: ShotKind) -> list[Choice]:
        shots = (
            attacks.shot(battle, unit, enemy, kind, steady, bool(extra)) for enemy, why in reasons if not why
        )
        return [Choice(shot.target.id, str(shot.target), shot.odds) for shot in shots] + barred

    fire = _targeting("fire", "Fire!", "Fire!", targets("fire"), *extra)
    return fire + _targeting("suppress", "Suppress", "Suppressive Fire!", targets("suppress"), *extra)


def _task(pack: Content, battle: Battle, unit: Unit) -> list[Prompt]:
    if not (task := missions.task_for(pack, battle, unit)):
        return []
    odds = attacks.percent(chance_of(task.successes, task.pool.dice))
    help = f"Needs {task.successes} on {task.pool.dice} dice ({task.pool}): {odds}."
    return [
        Prompt("task", "Mission", help=help if task.successes else "No roll is needed.", button=task.label)
    ]


def _first_aid(unit: Unit, activation: Activation) -> list[Prompt]:
    if unit.vehicle or unit.hp == unit.full_hp or activation.moved or unit.reaction == "used":
        return []
    help = f"Regain {FIRST_AID_HP} HP, and do nothing else this turn, not even react."
    return [Prompt("first_aid", "First Aid", help=help, button="Take First Aid")]


def _care(carer: Unit, patient: Unit) -> int:
    return carer.bonus("repair" if patient.vehicle else "heal")


def _tend(battle: Battle, unit: Unit) -> list[Prompt]:
    choices = [
        Choice(ally.id, str(ally), f"{ally.hp} of {ally.full_hp} HP, up to +{_care(unit, ally)}")
        for ally in battle.allies(unit)
        if _care(unit, ally) and ally.hp < ally.full_hp and unit.gap(ally) <= battle.house.aid_range
    ]
    return _targeting("tend", "Patch up", "Patch up", choices)


class Command(Stage, saved_as="skirmish.Command"):
    """An officer's orders, one for each star: each activates a nearby ally straight away."""

    doing = "{who}'s officer may order an ally to act."
    officer: str

    def _orders_left(self, battle: Battle) -> int:
        officer = battle.units[self.officer]
        return max(0, officer.stars - officer.orders_given) + spare_stars(battle, officer.seat)

    def awaited(self, state: Table) -> list[Seat]:
        battle, officer = state.battle, state.battle.units[self.officer]
        able = officer.fighting and not battle.wiped_out and self._orders_left(battle)
        return [officer.seat] if able and in_earshot(battle, officer) else []

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        officer = state.battle.units[self.officer]
        choices = [*unit_choices(in_earshot(state.battle, officer)), Choice(NOBODY, "Nobody")]
        label = f"Who acts at once? Orders left: {self._orders_left(state.battle)}"
        field = OneOf("unit", label, choices, look="chips", default=choices[0].value)
        return [Prompt("command", f"{officer} may order an ally to act", [field], button="Give the order")]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.text("unit") != NOBODY:
            officer = state.battle.units[self.officer]
            officer.orders_given += 1
            turn.say(f"{officer} gives an order.")
            state.push(self)
            activate(state, state.battle.units[answer.text("unit")], turn)


def in_earshot(battle: Battle, officer: Unit) -> list[Unit]:
    reach = battle.house.command_range + officer.bonus("command") * MM_PER_CM
    return [
        unit
        for unit in battle.unactivated(officer.seat)
        if unit is not officer and officer.gap(unit) <= reach
    ]
