"""A bot in a seat. It leaves the story to people, and abstains in their evac votes."""

from collections.abc import Sequence
from random import Random

from rules.core import OneOf, Prompt, Reply, demanded
from rules.tdf.bot import tactics
from rules.tdf.combat.orders import Orders
from rules.tdf.state import Mission
from rules.tdf.troopers.careers import CLASS_MOVES
from rules.tdf.view import CampaignView


def reply(view: CampaignView, prompts: Sequence[Prompt], rng: Random) -> Reply:
    prompt = demanded(prompts)[0]
    if isinstance(view.decision, Orders):
        return _take_turn(view.mission, view.decision, {prompt.name: prompt for prompt in prompts})
    match prompt.name:
        case "place":
            return prompt.reply(square=prompt.field("square", OneOf).sample(rng))
        case "corporal":
            return prompt.sample(rng)
        case "advance":
            gains = prompt.field("gain", OneOf).legal
            moves = [gain for gain in gains if gain in CLASS_MOVES]
            return prompt.reply(gain=rng.choice([*moves, "marksmanship", "physique", "hp"]))
    return prompt.reply()


def _take_turn(mission: Mission, orders: Orders, prompts: dict[str, Prompt]) -> Reply:
    already_refused = mission.fallen_at_last_vote == len(mission.fallen)
    if not already_refused and tactics.should_evac(mission):
        return prompts["evac"].reply()
    order = tactics.choose(mission, mission.trooper(orders.trooper), orders.allowance)
    return prompts[order.name].reply(**order.values)
