"""An activation: a move and one other direct order, either way round, and then an officer's orders."""

from typing import cast

from rules.core import Answer, Choice, Frame, OneOf, OneSeat, Prompt, Region, Seat, Turn, _, answers, previews
from rules.skirmish import telling
from rules.skirmish.asking import unit_choices
from rules.skirmish.battlefield.geometry import MM_PER_CM
from rules.skirmish.combat import attacks
from rules.skirmish.combat.attacks import Attack, ShotKind
from rules.skirmish.combat.pools import chance_of
from rules.skirmish.combat.resolution import resolve
from rules.skirmish.content import Content
from rules.skirmish.objectives import missions
from rules.skirmish.objectives.tactical import spare_stars, update_control
from rules.skirmish.orders import forwards
from rules.skirmish.orders.targets import attack_prompts, care, charge_prompts, tend_prompts
from rules.skirmish.orders.universal_actions import Judge, improvise_prompt
from rules.skirmish.presentation import verdicts
from rules.skirmish.reactions.interruptions import offer_return_fire
from rules.skirmish.state import Activation, Battle, Table, Unit
from rules.skirmish.titles import who
from rules.skirmish.view import BattleView

FIRST_AID_HP = 2
NOBODY = "nobody"
END = Prompt(
    "end",
    _("End"),
    help=_("It does nothing more this turn, but may still react."),
    button=_("End activation"),
)


def activate(state: Table, unit: Unit, turn: Turn, officer: Unit | None = None) -> None:
    """Its line has no beats, so that the player's next tap on the map gives an order and does not skip."""
    unit.activated = True
    state.battle.last_active = unit.seat
    state.battle.activation = Activation(unit=unit.id)
    if officer:
        turn.say(_("{officer} orders {unit} to act.", officer=officer.title, unit=unit.title))
    else:
        turn.say(_("{side} activates {unit}.", side=who(unit.seat), unit=unit.title))
    state.push(GiveOrders())


class GiveOrders(OneSeat[Table], saved_as="skirmish.GiveOrders"):
    def decider(self, state: Table) -> Seat:
        return state.battle.active.seat

    def waits(self, state: Table) -> bool:
        battle = state.battle
        spent = battle.so_far.moved and battle.so_far.ordered
        return not spent and battle.active.fighting and not battle.wiped_out

    def status(self, state: Table) -> str:
        battle = state.battle
        if battle.so_far.moved:
            left = _("{side}'s {unit} can still act.")
        elif battle.so_far.ordered:
            left = _("{side}'s {unit} has a move left.")
        else:
            left = _("{side}'s {unit} may move and act.")
        return left.fill(side=who(battle.active.seat), unit=battle.active.tag)

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        battle = state.battle
        unit = battle.active
        moved = battle.so_far.moved
        moves = [] if moved else [forwards.move_prompt(battle, unit), *charge_prompts(battle, unit)]
        improvise = [] if battle.is_first_battle else [improvise_prompt(unit.a)]
        if battle.so_far.ordered:
            return [END, *moves] if _waits_at_an_exit(battle, unit) else [*moves, END]
        tasks = _task_prompts(state.pack, battle, unit)
        assaults = attack_prompts(battle, unit, steady=not moved)
        aid = _first_aid_prompts(unit, moved) + tend_prompts(battle, unit)
        if moved:
            return [*tasks, *assaults, *aid, END, *improvise]
        # The first form is the one shown, so a VIP's is the one that keeps it out of a fight.
        if _waits_at_an_exit(battle, unit):
            return [*tasks, END, *moves, *assaults, *aid, *improvise]
        if unit.origin == "vip":
            return [*tasks, *moves, *assaults, *aid, *improvise, END]
        return [*tasks, *assaults, *moves, *aid, *improvise, END]

    def _spend(self, state: Table, move: bool = False, order: bool = False) -> None:
        """It is asked again, for whatever that leaves."""
        state.battle.so_far.moved |= move
        state.battle.so_far.ordered |= order
        state.push(self)

    @answers("move")
    def move(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._spend(state, move=True)
        state.push(EndIfIdle())
        forwards.move(state, state.battle.active, answer, turn)

    @previews("move")
    def plot_move(self, view: BattleView, answer: Answer) -> Region:
        battle = view.battle
        path = forwards.planned_path(battle, battle.active, answer)
        return verdicts.on_move(view.pack, battle, path, forwards.disengage_chance(battle, battle.active))

    @answers("charge")
    def charge(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._spend(state, move=True)
        state.push(EndIfIdle())
        forwards.charge(state, state.battle.active, _target(state.battle, answer))

    @previews("charge")
    def weigh_charge(self, view: BattleView, answer: Answer) -> Region:
        return verdicts.on_attack(view.battle, view.battle.active, _blow(view.battle, answer), charging=True)

    @answers("fire", "suppress")
    def shoot(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        battle = state.battle
        self._spend(state, order=True)
        shot = _shot(battle, answer)
        battle.sides[seat].munitions_used += bool(answer.values.get("munitions"))
        resolve(battle, battle.active, shot, turn)
        offer_return_fire(state, battle.active, shot.target, turn)

    @previews("fire", "suppress")
    def weigh_shot(self, view: BattleView, answer: Answer) -> Region:
        return verdicts.on_attack(view.battle, view.battle.active, _shot(view.battle, answer))

    @answers("strike")
    def strike(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._spend(state, order=True)
        resolve(state.battle, state.battle.active, _blow(state.battle, answer), turn)

    @previews("strike")
    def weigh_blow(self, view: BattleView, answer: Answer) -> Region:
        return verdicts.on_attack(view.battle, view.battle.active, _blow(view.battle, answer))

    @answers("task")
    def attempt_scenario_action(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._spend(state, order=True)
        missions.attempt(state, state.battle.active, turn)
        update_control(state.battle, turn)

    @answers("first_aid")
    def take_first_aid(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        """Nothing else is allowed this turn, so it neither reacts nor commands."""
        unit = state.battle.active
        regained = unit.heal(FIRST_AID_HP)
        regains = _("{unit} takes First Aid and regains {hp} HP.", unit=unit.title, hp=regained)
        turn.say(regains, tone="good", beat=telling.healed(unit, regained))
        unit.lose_reaction()
        state.battle.activation = None

    @answers("tend")
    def tend(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._spend(state, order=True)
        carer = state.battle.active
        patient = _target(state.battle, answer)
        regained = patient.heal(care(carer, patient))
        restores = _(
            "{unit} restores {hp} HP to {patient}.", unit=carer.title, hp=regained, patient=patient.title
        )
        turn.say(restores, tone="good", beat=telling.healed(patient, regained))

    @answers("improvise")
    def improvise(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._spend(state, order=True)
        state.push(Judge.model_validate({"unit": state.battle.active.id, **answer.values}))

    @answers("end")
    def end(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._spend(state, move=True, order=True)

    def run(self, state: Table, turn: Turn) -> None:
        unit = state.battle.active
        state.battle.activation = None
        if unit.stars:
            state.push(Command(officer=unit.id))


class EndIfIdle(Frame[Table], saved_as="skirmish.EndIfIdle"):
    """After a move, a brisk player is not asked for an order if there is only End or Improvise."""

    def run(self, state: Table, turn: Turn) -> None:
        battle = state.battle
        unit = battle.active
        could_act = unit.fighting and not battle.so_far.ordered and not battle.wiped_out
        if could_act and state.secrets[unit.seat].brisk and not _has_an_order(state.pack, battle, unit):
            battle.so_far.ordered = True
            turn.say(_("{unit} has no target, and is done.", unit=unit.title))


def _has_an_order(pack: Content, battle: Battle, unit: Unit) -> bool:
    can_shoot = any(not attacks.why_not_shoot(battle, unit, enemy) for enemy in battle.enemies(unit))
    return can_shoot or bool(
        battle.in_contact(unit) or missions.task_for(pack, battle, unit) or tend_prompts(battle, unit)
    )


def _waits_at_an_exit(battle: Battle, unit: Unit) -> bool:
    at_exit = unit.origin == "vip" and any(map(unit.touches, battle.objectives(unit.seat)))
    return at_exit and not battle.in_contact(unit)


def _target(battle: Battle, answer: Answer) -> Unit:
    return battle.units[answer.text("target")]


def _blow(battle: Battle, answer: Answer) -> Attack:
    return attacks.blow(battle.active, _target(battle, answer))


def _shot(battle: Battle, answer: Answer) -> Attack:
    kind = cast(ShotKind, answer.name)
    munitions = bool(answer.values.get("munitions"))
    return attacks.shot(
        battle, battle.active, _target(battle, answer), kind, not battle.so_far.moved, munitions
    )


def _task_prompts(pack: Content, battle: Battle, unit: Unit) -> list[Prompt]:
    if not (task := missions.task_for(pack, battle, unit)):
        return []
    needs = _(
        "Needs {successes} on {dice} dice ({pool}): {chance}.",
        successes=task.successes,
        dice=task.pool.dice,
        pool=task.pool.text,
        chance=attacks.percent(chance_of(task.successes, task.pool.dice)),
    )
    help = needs if task.successes else _("No roll is needed.")
    return [Prompt("task", _("Mission"), help=help, button=task.label)]


def _first_aid_prompts(unit: Unit, moved: bool) -> list[Prompt]:
    if unit.vehicle or unit.hp == unit.full_hp or moved or unit.reaction == "used":
        return []
    help = _("Regain {hp} HP, and do nothing else this turn, not even react.", hp=FIRST_AID_HP)
    return [Prompt("first_aid", _("First Aid"), help=help, button=_("Take First Aid"))]


class Command(OneSeat[Table], saved_as="skirmish.Command"):
    """An officer's orders, one for each star: each activates a nearby ally straight away."""

    officer: str

    def _orders_left(self, battle: Battle) -> int:
        officer = battle.units[self.officer]
        return max(0, officer.stars - officer.orders_given) + spare_stars(battle, officer.seat)

    def decider(self, state: Table) -> Seat:
        return state.battle.units[self.officer].seat

    def waits(self, state: Table) -> bool:
        battle = state.battle
        officer = battle.units[self.officer]
        able = officer.fighting and not battle.wiped_out and self._orders_left(battle)
        return bool(able and in_earshot(battle, officer))

    def status(self, state: Table) -> str:
        return _("{side}'s officer may order an ally to act.", side=who(self.decider(state)))

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        officer = state.battle.units[self.officer]
        choices = [*unit_choices(in_earshot(state.battle, officer)), Choice(NOBODY, _("Nobody"))]
        label = _(
            "Tap an ally to have it act at once. Orders left: {orders}",
            orders=self._orders_left(state.battle),
        )
        field = OneOf("unit", label, choices, look="chips", default=choices[0].value)
        heading = _("{officer} may give an order", officer=officer.title)
        return [Prompt("command", heading, [field], button=_("Give the order"))]

    @answers("command")
    def command(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.text("unit") != NOBODY:
            officer = state.battle.units[self.officer]
            officer.orders_given += 1
            state.push(self)
            activate(state, state.battle.units[answer.text("unit")], turn, officer)


def in_earshot(battle: Battle, officer: Unit) -> list[Unit]:
    reach = battle.house.command_range + officer.bonus("command") * MM_PER_CM
    return [
        unit
        for unit in battle.unactivated(officer.seat)
        if unit is not officer and officer.gap(unit) <= reach
    ]
