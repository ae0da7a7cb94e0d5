"""End-of-turn effects, in the order that the last active player chooses."""

from typing import Literal

from rules.core import Answer, Choice, Model, OneOf, Prompt, Seat, Turn
from rules.skirmish.battlefield.geometry import MM_PER_CM
from rules.skirmish.combat.pools import roll
from rules.skirmish.combat.resolution import wound
from rules.skirmish.content import Member, title
from rules.skirmish.objectives.tactical import SATELLITE_DICE
from rules.skirmish.recruitment.combatants import recruit
from rules.skirmish.set_up.placing import deploy
from rules.skirmish.set_up.steps import Stage
from rules.skirmish.state import SEATS, Battle, Marker, Table, Unit, opponent

NOBODY = "(nobody)"  # no key in a pack can be spelt so


class Effect(Model):
    kind: Literal["satellite_link", "regeneration", "blight"]
    seat: Seat

    def __str__(self) -> str:
        return f"{title(self.seat)}'s {title(self.kind)}"

    def is_due(self, battle: Battle) -> bool:
        finders = {"satellite_link": _unpaid_links, "regeneration": _mending, "blight": _blighted}
        return bool(finders[self.kind](battle, self.seat))

    def resolve(self, state: Table, turn: Turn) -> None:
        battle = state.battle
        if self.kind == "regeneration":
            for unit in _mending(battle, self.seat):
                turn.say(f"{unit} regenerates {unit.heal(unit.bonus('regenerate'))} HP.")
        elif self.kind == "blight":
            for unit in _blighted(battle, self.seat):
                turn.say(f"{unit} loses 1 HP to the blight.")
                wound(battle, unit, 1, turn)
        else:
            for link in _unpaid_links(battle, self.seat):
                link.spent = True
                points, dice = roll(SATELLITE_DICE, turn)
                turn.say(f"{link} grants {title(self.seat)} reinforcement points: {points}.", dice=dice)
                state.push(Reinforce(seat=self.seat, points=points))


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


class OrderEffects(Stage, saved_as="skirmish.OrderEffects"):
    doing = "End of the turn: {who} orders the effects."
    left: list[Effect]

    def awaited(self, state: Table) -> list[Seat]:
        return [state.battle.last_active] if len(self.left) > 1 and not state.battle.wiped_out else []

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        choices = [Choice(str(n), str(effect)) for n, effect in enumerate(self.left)]
        field = OneOf("effect", "You were active last. Which comes next?", choices, look="chips", default="0")
        return [Prompt("effects", "End-of-turn effects", [field], button="Resolve it")]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.push(self)
        self.left.pop(answer.number("effect")).resolve(state, turn)

    def run(self, state: Table, turn: Turn) -> None:
        if self.left and not state.battle.wiped_out:
            self.left[0].resolve(state, turn)


class Reinforce(Stage, saved_as="skirmish.Reinforce"):
    """Points buy plain infantry, which arrives in the side's zone. What is not spent is lost."""

    doing = "{who} is calling in reinforcements."
    seat: Seat
    points: int

    def _affordable(self, state: Table) -> list[Choice]:
        faction = state.battle.sides[self.seat].faction
        assert faction
        profiles = sorted(state.pack.factions[faction].profiles.items(), key=lambda item: -item[1].rank)
        return [
            Choice(key, profile.name, f"{profile.rank} pt · {profile.text}")
            for key, profile in profiles
            if not profile.vehicle and profile.rank <= self.points
        ]

    def awaited(self, state: Table) -> list[Seat]:
        return [self.seat] if self._affordable(state) else []

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        choices = [*self._affordable(state), Choice(NOBODY, "Nobody")]
        field = OneOf("profile", f"Points to spend: {self.points}", choices, default=choices[0].value)
        return [Prompt("reinforce", "Reinforcements", [field], button="Call in")]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        battle, faction = state.battle, state.battle.sides[seat].faction
        if not faction or answer.text("profile") == NOBODY:
            return
        member, number = Member(profile=answer.text("profile")), len(battle.roster(seat)) + 1
        unit = recruit(state.pack, faction, member, seat, number, "reinforcement")
        battle.units[unit.id] = unit
        deploy(battle, [unit])
        turn.say(f"{unit} arrives in {title(seat)}'s zone.", tone="good")
        self.points -= unit.cost
        state.push(self)
