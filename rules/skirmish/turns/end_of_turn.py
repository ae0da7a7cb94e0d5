"""End-of-turn effects, in the order that the last active player chooses."""

from typing import Literal

from rules.core import Answer, Choice, Model, OneOf, OneSeat, Prompt, Seat, Turn, _, answers, beats, joined
from rules.skirmish import telling
from rules.skirmish.battlefield.geometry import MM_PER_CM
from rules.skirmish.combat.pools import luck, roll
from rules.skirmish.content import Member
from rules.skirmish.objectives.tactical import SATELLITE_DICE, update_control
from rules.skirmish.recruitment.combatants import recruit
from rules.skirmish.recruitment.costs import in_points
from rules.skirmish.set_up.placing import deploy
from rules.skirmish.state import SEATS, Battle, Marker, Table, Unit, opponent
from rules.skirmish.titles import who

NOBODY = "(nobody)"  # no key in a pack can be spelt so
_EFFECT_TITLES = {
    "satellite_link": _("{side}'s Satellite Link"),
    "regeneration": _("{side}'s Regeneration"),
    "blight": _("{side}'s Blight"),
}


class Effect(Model):
    kind: Literal["satellite_link", "regeneration", "blight"]
    seat: Seat

    @property
    def title(self) -> str:
        return _EFFECT_TITLES[self.kind].fill(side=who(self.seat))

    def is_due(self, battle: Battle) -> bool:
        finders = {"satellite_link": _unpaid_links, "regeneration": _mending, "blight": _blighted}
        return bool(finders[self.kind](battle, self.seat))

    def resolve(self, state: Table, turn: Turn) -> None:
        battle = state.battle
        if self.kind == "regeneration":
            for unit in _mending(battle, self.seat):
                regained = unit.heal(unit.bonus("regenerate"))
                mends = _("{unit} regenerates {hp} HP.", unit=unit.title, hp=regained)
                turn.say(mends, beat=telling.healed(unit, regained))
        elif self.kind == "blight":
            for unit in _blighted(battle, self.seat):
                _suffer_blight(battle, unit, turn)
        else:
            for link in _unpaid_links(battle, self.seat):
                link.spent = True
                points, dice = roll(SATELLITE_DICE, turn)
                grants = _("{link} grants {side} reinforcement points: {points}.")
                granted = grants.fill(link=link.title, side=who(self.seat), points=points)
                shown = [beats.rolls(), beats.marks(telling.counter(link))]
                turn.say(granted, dice=dice, beat=shown, odds=[luck(self.seat, dice)])
                state.push(Reinforce(seat=self.seat, points=points))


def _suffer_blight(battle: Battle, unit: Unit, turn: Turn) -> None:
    unit.wound(1)
    if unit.fighting:
        turn.say(_("{unit} loses 1 HP to the blight.", unit=unit.title), beat=telling.wounded(unit, 1))
    else:
        turn.say(_("{unit} dies of the blight.", unit=unit.title), tone="bad", beat=telling.wounded(unit, 1))
        update_control(battle, turn)


def _unpaid_links(battle: Battle, seat: Seat) -> list[Marker]:
    """Ruling: a Satellite Link pays once, at the end of the first turn in which it is held."""
    return [link for link in battle.held(seat, "satellite") if not link.spent]


def _mending(battle: Battle, seat: Seat) -> list[Unit]:
    return [unit for unit in battle.fighters(seat) if unit.bonus("regenerate") and unit.hp < unit.full_hp]


def _blighted(battle: Battle, seat: Seat) -> list[Unit]:
    carriers = [unit for unit in battle.fighters(seat) if unit.bonus("blight")]
    return [
        enemy
        for enemy in battle.fighters(opponent(seat))
        if not enemy.vehicle and any(unit.gap(enemy) <= unit.bonus("blight") * MM_PER_CM for unit in carriers)
    ]


def due_effects(battle: Battle) -> list[Effect]:
    kinds = ("satellite_link", "regeneration", "blight")
    effects = (Effect.model_validate({"kind": kind, "seat": seat}) for kind in kinds for seat in SEATS)
    return [effect for effect in effects if effect.is_due(battle)]


class OrderEffects(OneSeat[Table], saved_as="skirmish.OrderEffects"):
    left: list[Effect]
    may_matter: bool = True

    @classmethod
    def due(cls, state: Table) -> "OrderEffects":
        """Only a Blight can change what another effect does, so a brisk player is not asked without one."""
        left = due_effects(state.battle)
        brisk = state.secrets[state.battle.last_active].brisk
        return cls(left=left, may_matter=not brisk or any(effect.kind == "blight" for effect in left))

    def decider(self, state: Table) -> Seat:
        return state.battle.last_active

    def waits(self, state: Table) -> bool:
        return len(self.left) > 1 and self.may_matter and not state.battle.wiped_out

    def status(self, state: Table) -> str:
        return _("End of the turn: {side} orders the effects.", side=who(self.decider(state)))

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        choices = [Choice(str(n), effect.title) for n, effect in enumerate(self.left)]
        field = OneOf(
            "effect", _("You were active last. Which comes next?"), choices, look="chips", default="0"
        )
        return [Prompt("effects", _("End-of-turn effects"), [field], button=_("Resolve it"))]

    @answers("effects")
    def resolve_next(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.push(self)
        self.left.pop(answer.number("effect")).resolve(state, turn)

    def run(self, state: Table, turn: Turn) -> None:
        if self.left and not state.battle.wiped_out:
            state.push(self)
            self.left.pop(0).resolve(state, turn)


class Reinforce(OneSeat[Table], saved_as="skirmish.Reinforce"):
    """Points buy plain infantry, which arrives in the side's zone. What is not spent is lost."""

    seat: Seat
    points: int

    def _affordable(self, state: Table) -> list[Choice]:
        faction = state.battle.sides[self.seat].faction
        assert faction
        profiles = sorted(state.pack.factions[faction].profiles.items(), key=lambda item: -item[1].rank)
        return [
            Choice(key, profile.name, joined(" · ", [in_points(profile.rank), profile.text]))
            for key, profile in profiles
            if not profile.vehicle and profile.rank <= self.points
        ]

    def decider(self, state: Table) -> Seat:
        return self.seat

    def waits(self, state: Table) -> bool:
        return bool(self._affordable(state))

    def status(self, state: Table) -> str:
        return _("{side} is calling in reinforcements.", side=who(self.seat))

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        choices = [*self._affordable(state), Choice(NOBODY, _("Nobody"))]
        label = _("Points to spend: {points}", points=self.points)
        field = OneOf("profile", label, choices, default=choices[0].value)
        return [Prompt("reinforce", _("Reinforcements"), [field], button=_("Call in"))]

    @answers("reinforce")
    def call_in(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        battle, faction = state.battle, state.battle.sides[seat].faction
        if not faction or answer.text("profile") == NOBODY:
            return
        member, number = Member(profile=answer.text("profile")), len(battle.roster(seat)) + 1
        unit = recruit(state.pack, faction, member, seat, number, "reinforcement")
        battle.units[unit.id] = unit
        deploy(battle, [unit])
        arrives = _("{unit} arrives in {side}'s zone.", unit=unit.title, side=who(seat))
        turn.say(arrives, tone="good", beat=telling.arrivals([unit]))
        self.points -= unit.cost
        state.push(self)
