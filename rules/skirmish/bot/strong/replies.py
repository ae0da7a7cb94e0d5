"""The strong bot's answer to each prompt. It recruits and lays out the table as the normal one does."""

from collections.abc import Sequence
from functools import cached_property
from math import dist
from random import Random

from rules.core import OneOf, Prompt, Reply, _
from rules.skirmish.battlefield.geometry import toward
from rules.skirmish.bot.replies import Bot
from rules.skirmish.bot.strong.orders import blows_worth
from rules.skirmish.bot.strong.outlook import Outlook
from rules.skirmish.bot.strong.places import Places
from rules.skirmish.bot.strong.plans import Search
from rules.skirmish.orders.activation import in_earshot
from rules.skirmish.orders.forwards import HEADING
from rules.skirmish.reactions.interruptions import HOLD, LET_PASS
from rules.skirmish.reactions.reactive_orders import Reaction
from rules.skirmish.state import Unit
from rules.skirmish.view import BattleView

DEEDS = {
    "dig_in": _("Heap up the rubble"),
    "distract": _("Throw a stone to draw their eyes"),
    "rally": _("Take a deep breath"),
    "shoo": _("Wave a flare at the Drone"),
}
SURE_BRIEFINGS = ("priority_target", "supremacy")
ERRAND_URGENCY = 0.5
STOPPED = 0.3  # what an errand loses by a move cut short


class StrongBot(Bot):
    @cached_property
    def outlook(self) -> Outlook:
        return Outlook(self.view)

    def reply(self) -> Reply:
        if prompt := self.asked.get("installation"):
            return self._installation(prompt)
        return super().reply()

    def _briefing(self, prompt: Prompt) -> Reply:
        """By lot, from the two that it fulfils most often."""
        choices = prompt.field("briefing", OneOf).choices
        hopeful = [one.value for one in choices if one.value in SURE_BRIEFINGS and not one.warning]
        return prompt.reply(briefing=self.rng.choice(hopeful))

    def _installation(self, prompt: Prompt) -> Reply:
        """Mostly the one that is furthest from the enemy, but not so surely that they can count on it."""
        markers = [self.battle.marker(id) for id in prompt.field("marker", OneOf).legal]
        walks = [1 + dist(marker.at, self.tactics.enemy.nearest_in_zone(marker.at)) for marker in markers]
        (marker,) = self.rng.choices(markers, [walk**6 for walk in walks])
        return prompt.reply(marker=marker.id)

    def _activate(self, prompt: Prompt) -> Reply:
        """Whoever would lose most if the turn ended at the next card."""

        def urgency(unit: Unit) -> float:
            figure = self.outlook.figures[unit.id]
            return self.outlook.best_attack(figure) + ERRAND_URGENCY * figure.errand + unit.cost / 20

        def with_followers(unit: Unit) -> float:
            followers = (
                sorted(map(urgency, in_earshot(self.battle, unit)), reverse=True) if unit.stars else []
            )
            return urgency(unit) + sum(followers[: unit.stars])

        return prompt.reply(unit=max(self._candidates(prompt), key=with_followers).id)

    def _react(self, prompt: Prompt) -> Reply:
        keys = [key for key in prompt.field("reaction", OneOf).legal if key not in (HOLD, LET_PASS)]
        gain, key = max(
            (self._gain(Reaction.named(self.battle, key, self.battle.active)), key) for key in keys
        )
        return prompt.reply(reaction=key if gain > 0 else HOLD)

    def _gain(self, reaction: Reaction) -> float:
        """Over keeping the reaction for later."""
        outlook = self.outlook
        places = Places(outlook, reaction.unit)
        me, mover = places.me, outlook.figures[reaction.target.id]
        kept = outlook.reaction_worth(me, but=mover.unit.id)
        if reaction.kind != "intercept":
            shot = me.shot(outlook.ground, mover, me.gap(mover), bursts=False)
            return shot.share * mover.worth - places.reprisal(me) - kept
        there = places.stand(toward(mover.at, me.at, mover.radius + me.radius + 1))
        gain = blows_worth(places, there, mover, 1) + STOPPED * mover.errand
        if not self.battle.so_far.ordered:
            gain -= 0.6 * mover.blows(me).share * me.worth - 0.6 * outlook.best_attack(mover)
        return gain + there.worth - places.here.worth - kept

    def _orders(self) -> Reply:
        asked = self.asked
        chargeable = [enemy.id for enemy in self._targets("charge")]
        plan = Search(self.outlook, asked, chargeable).best()
        _worth, name, target = plan.first
        if name == "move":
            return asked["move"].reply(goal=HEADING, path=[plan.place])
        if name in DEEDS:
            return asked["improvise"].reply(trick=name, deed=DEEDS[name])
        return asked[name].reply(target=target) if target else asked[name].reply()


def reply(view: BattleView, prompts: Sequence[Prompt], rng: Random) -> Reply:
    return StrongBot(view, prompts, rng).reply()
