"""The easy bot, which makes a beginner's mistakes.

It walks at the nearest enemy and shoots it, heedless of cover, Drones and its briefing. It reacts with the
first shot offered, never charges, gives no officer's orders, and remembers its mission only near the end.
"""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from rules.core import Illegal, OneOf, Prompt, Reply
from rules.skirmish.bot.replies import Bot
from rules.skirmish.orders import movement
from rules.skirmish.orders.activation import NOBODY
from rules.skirmish.orders.forwards import HEADING
from rules.skirmish.state import Unit
from rules.skirmish.view import BattleView

TURNS_FOR_THE_MISSION = 2


class EasyBot(Bot):
    def _activate(self, prompt: Prompt) -> Reply:
        if prompt.name == "command":
            return prompt.reply(unit=NOBODY)
        foremost = min(self._candidates(prompt), key=lambda unit: min(map(unit.gap, self.tactics.enemies)))
        return prompt.reply(unit=foremost.id)

    def _react(self, prompt: Prompt) -> Reply:
        legal = prompt.field("reaction", OneOf).legal
        return prompt.reply(reaction=next(key for key in legal if not key.endswith("intercept")))

    def _orders(self) -> Reply:
        unit = self.battle.active
        if "task" in self.asked:
            return self.asked["task"].reply()
        for name in ("strike", "fire"):
            if targets := self._targets(name):
                return self.asked[name].reply(target=min(targets, key=unit.gap).id)
        if "move" in self.asked and not self.battle.in_contact(unit):
            with suppress(Illegal):
                return self._walk(unit)
        return self.asked["end"].reply()

    def _walk(self, unit: Unit) -> Reply:
        battle = self.battle
        is_late = battle.turn > battle.house.turns - TURNS_FOR_THE_MISSION
        kind, goal = self.tactics.duty(unit)
        if kind != "errand" or not (is_late or unit.origin == "vip"):
            if battle.so_far.ordered:
                return self.asked["end"].reply()
            goal = min(self.tactics.enemies, key=unit.gap)
        if isinstance(goal, tuple):
            path = movement.path_toward(battle, unit, [goal])
        elif unit.touches(goal):
            return self.asked["end"].reply()
        else:
            path = movement.approach(battle, unit, goal)
        return self.asked["move"].reply(goal=HEADING, path=[path[-1]])


def reply(view: BattleView, prompts: Sequence[Prompt], rng: Random) -> Reply:
    return EasyBot(view, prompts, rng).reply()
