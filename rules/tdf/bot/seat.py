"""A bot in a seat. It leaves the story to people, and abstains in their evac votes."""

from collections.abc import Sequence
from random import Random

from rules.core import OneOf, Prompt, Reply, demanded
from rules.tdf.bot import advice, tactics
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
            return prompt.reply(square=prompt.field("square", OneOf).sample(rng)).because(advice.PLACE)
        case "corporal":
            chosen = prompt.sample(rng)
            return chosen.because(advice.for_gain(prompt.read(chosen.form).text("move")))
        case "advance":
            moves = [gain for gain in prompt.field("gain", OneOf).legal if gain in CLASS_MOVES]
            gain = rng.choice([*moves, "marksmanship", "physique", "hp"])
            return prompt.reply(gain=gain).because(advice.for_gain(gain))
        case "vote":
            return prompt.reply().because(advice.for_vote(view.mission))
    return prompt.reply().because(advice.FOR_THE_DEFAULT[prompt.name])


def _take_turn(mission: Mission, orders: Orders, prompts: dict[str, Prompt]) -> Reply:
    already_refused = mission.fallen_at_last_vote == len(mission.fallen)
    if not already_refused and tactics.should_evac(mission):
        return prompts["evac"].reply().because(advice.EVAC)
    trooper = orders.actor(mission)
    order = tactics.choose(mission, trooper, orders.allowance)
    why = advice.for_order(mission, trooper, orders.allowance, order)
    return prompts[order.name].reply(**order.values).because(why)
