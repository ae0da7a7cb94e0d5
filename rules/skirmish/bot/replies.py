"""The bot's answer to each prompt, and random play that seldom wastes a try."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from rules.core import OneOf, Prompt, Reply, demanded
from rules.skirmish.bot import advice
from rules.skirmish.bot.tactics import Tactics
from rules.skirmish.combat import attacks
from rules.skirmish.objectives import missions
from rules.skirmish.objectives.tactical import munitions_fields
from rules.skirmish.orders.activation import NOBODY, in_earshot
from rules.skirmish.orders.forwards import EXACT, HEADING
from rules.skirmish.reactions.interruptions import HOLD, LET_PASS
from rules.skirmish.reactions.reactive_orders import Reaction
from rules.skirmish.state import Unit
from rules.skirmish.view import BattleView

WORTH_A_SHOT = 0.05
WORTH_A_CHARGE = 0.6
FAIR_DIFFICULTY = "2"


class Bot:
    def __init__(self, view: BattleView, prompts: Sequence[Prompt], rng: Random) -> None:
        self.view = view
        self.battle = view.battle
        self.rng = rng
        self.asked = {prompt.name: prompt for prompt in demanded(prompts)}
        self.tactics = Tactics(view)

    def reply(self) -> Reply:
        asked = self.asked
        if name := next((name for name in advice.AS_OFFERED if name in asked), None):
            return asked[name].reply().because(advice.AS_OFFERED[name])
        if name := next((name for name in advice.AT_RANDOM if name in asked), None):
            return asked[name].sample(self.rng).because(advice.AT_RANDOM[name])
        if "lock" in asked:
            return self._finish_draft()
        if "briefing" in asked:
            return self._briefing(asked["briefing"])
        if "judge" in asked:
            return asked["judge"].reply(difficulty=FAIR_DIFFICULTY).because(advice.JUDGE)
        if "react" in asked:
            return self._react(asked["react"])
        if prompt := asked.get("activate") or asked.get("command"):
            return self._activate(prompt)
        return self._orders()

    def _finish_draft(self) -> Reply:
        """A stand-in keeps a player's draft if it is most of a legal squad."""
        roster = self.view.roster
        assert roster
        if any(unit.stars for unit in roster.units) and 2 * roster.points >= self.battle.format.points:
            return self.asked["lock"].reply().because(advice.LOCK)
        ready = self.asked["build"].reply(faction=roster.squad.faction, start="ready")
        return ready.because(advice.START_AGAIN)

    def _briefing(self, prompt: Prompt) -> Reply:
        hopeful = [choice.value for choice in prompt.field("briefing", OneOf).choices if not choice.warning]
        if self.tactics.enemy.mission == "conquest":
            hopeful.remove("defence")
        officers = (self.battle.units[id] for id in prompt.field("mark", OneOf).legal)
        mark = min(officers, key=lambda unit: unit.hp)
        briefing = self.rng.choice(hopeful)
        return prompt.reply(briefing=briefing, mark=mark.id).because(advice.briefing(briefing))

    def _candidates(self, prompt: Prompt) -> list[Unit]:
        return [self.battle.units[id] for id in prompt.field("unit", OneOf).legal if id != NOBODY]

    def _activate(self, prompt: Prompt) -> Reply:
        """The turn may end at any card, so whoever has most to do goes first."""

        def urgency(unit: Unit) -> float:
            shot, errand, followers = self._calls_on(unit)
            return shot + errand + followers + unit.cost / 10

        unit = max(self._candidates(prompt), key=urgency)
        return prompt.reply(unit=unit.id).because(advice.activate(unit, *self._calls_on(unit)))

    def _calls_on(self, unit: Unit) -> tuple[float, float, float]:
        errand = self.tactics.duties.get(unit.id, ("",))[0] == "errand"
        followers = min(unit.stars, len(in_earshot(self.battle, unit))) if unit.stars else 0
        return self.tactics.best_shot(unit, steady=True)[0], errand, 2 * followers

    def _react(self, prompt: Prompt) -> Reply:
        tactics = self.tactics
        mover = self.battle.active

        def gain(key: str) -> float:
            if key in (HOLD, LET_PASS):
                return WORTH_A_SHOT if key == HOLD else 0
            reaction = Reaction.named(self.battle, key, mover)
            attack = reaction.attack(self.battle)
            if reaction.kind != "intercept":
                return tactics.net_gain(reaction.unit, attack)
            if reaction.unit.id in tactics.duties:
                return 0
            return tactics.net_gain(reaction.unit.imagined_at(mover.at), attack) - self._riposte(
                reaction.unit, mover
            )

        key = max(prompt.field("reaction", OneOf).legal, key=gain)
        if key in (HOLD, LET_PASS):
            return prompt.reply(reaction=key).because(advice.HOLD)
        chosen = Reaction.named(self.battle, key, mover)
        chosen = replace(chosen, munitions=bool(munitions_fields(self.battle, chosen.unit.seat)))
        return prompt.reply(reaction=key).because(advice.react(chosen, chosen.attack(self.battle)))

    def _riposte(self, unit: Unit, enemy: Unit) -> float:
        return self.tactics.gain(attacks.blow(enemy, unit)) * (1 - attacks.blow(unit, enemy).kills) / 2

    def _targets(self, name: str) -> list[Unit]:
        legal = self.asked[name].field("target", OneOf).legal if name in self.asked else []
        return [self.battle.units[id] for id in legal]

    def _orders(self) -> Reply:
        asked = self.asked
        tactics = self.tactics
        unit = self.battle.active
        activation = self.battle.so_far
        if "task" in asked:
            return asked["task"].reply().because(advice.TASK)
        if "strike" in asked and unit.origin != "vip":
            target = max(self._targets("strike"), key=lambda enemy: tactics.gain(attacks.blow(unit, enemy)))
            return asked["strike"].reply(target=target.id).because(advice.strike(attacks.blow(unit, target)))
        shot, victim = tactics.best_shot(unit, not activation.moved) if "fire" in asked else (0, None)
        fire = self._fire(unit, victim) if victim and shot > WORTH_A_SHOT else None
        if "move" not in asked:
            return fire or self._spare_order(unit)
        on_errand = tactics.duty(unit)[0] == "errand"
        if not on_errand and (charge := self._charge(unit, 1 if activation.ordered else 2, shot)):
            return charge
        if self.battle.in_contact(unit) and not on_errand:
            return self._spare_order(unit)
        stands = tactics.stands(unit, may_act=not activation.ordered)
        best = max(stands)
        if fire and (best.at == unit.at or shot >= best.order):
            return fire
        if best.at != unit.at:
            why = advice.move(tactics, unit, stands[0], best)
            return asked["move"].reply(goal=HEADING, path=[best.at]).because(why)
        if "first_aid" in asked:
            return asked["first_aid"].reply().because(advice.FIRST_AID)
        return self._spare_order(unit)

    def _fire(self, unit: Unit, victim: Unit) -> Reply:
        prompt = self.asked["fire"]
        steady = not self.battle.so_far.moved
        munitions = bool(munitions_fields(self.battle, unit.seat))
        shot = attacks.shot(self.battle, unit, victim, "fire", steady, munitions)
        return prompt.reply(target=victim.id).because(advice.fire(shot, victim.id in self.tactics.wanted))

    def _charge(self, unit: Unit, blows: int, shot: float) -> Reply | None:
        def gain(enemy: Unit) -> float:
            attack = attacks.blow(unit, enemy)
            dealt = self.tactics.net_gain(unit.imagined_at(enemy.at), attack)
            return dealt * (1 + (blows - 1) * (1 - attack.kills)) - self._riposte(unit, enemy)

        target = max(self._targets("charge"), key=gain, default=None)
        if target and gain(target) > max(shot, WORTH_A_CHARGE):
            why = advice.charge(attacks.blow(unit, target))
            return self.asked["charge"].reply(target=target.id).because(why)
        return None

    def _spare_order(self, unit: Unit) -> Reply:
        """With no shot worth taking: tend a friend, or drive an enemy off its objective."""
        if "tend" in self.asked:
            return self.asked["tend"].reply().because(advice.TEND)
        if not attacks.pacification(self.battle, unit):
            for enemy in self._targets("suppress"):
                is_on_task = bool(missions.task_for(self.view.pack, self.battle, enemy))
                if is_on_task or enemy.reaction == "ready":
                    why = advice.suppress(enemy, is_on_task)
                    return self.asked["suppress"].reply(target=enemy.id).because(why)
        return self.asked["end"].reply().because(advice.END)


def random_reply(view: BattleView, prompts: Sequence[Prompt], rng: Random) -> Reply:
    """Any order, as sampling would give, except that a move's goal and path are made to agree."""
    prompt = rng.choice(demanded(prompts))
    if prompt.name != "move":
        return prompt.sample(rng)
    goal = prompt.field("goal", OneOf).sample(rng)
    if goal not in (HEADING, EXACT):
        return prompt.reply(goal=goal)
    return prompt.reply(
        goal=goal, path=[(rng.randint(0, view.battle.size), rng.randint(0, view.battle.size))]
    )
