"""A commander for any seat, and a player who picks any legal answer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from rules.core import OneOf, Prompt, Reply, demanded
from rules.last_outpost.bot import advice, gunnery
from rules.last_outpost.bot.tactics import Planner
from rules.last_outpost.bot.transfers import Transfers
from rules.last_outpost.combat.fights import Fight, open_fights
from rules.last_outpost.combat.rounds import ChooseFight, Round
from rules.last_outpost.combat.wounds import Hits, rank_field
from rules.last_outpost.initial_setup.muster import buy_field
from rules.last_outpost.move.orders import Orders, may_march
from rules.last_outpost.pack import LEADER, NOTHING
from rules.last_outpost.resources.kit import medikits, power_in
from rules.last_outpost.sequence import lulls
from rules.last_outpost.state import Siege, Unit


def bot_reply(state: Siege, prompts: Sequence[Prompt], rng: Random) -> Reply:
    """Wherever it has no better idea, it takes what the form suggests."""
    prompt = demanded(prompts)[0]
    decision = state.top
    if isinstance(decision, Orders):
        return _give_orders(state, decision, prompts)
    if isinstance(decision, Round):
        return _fight(decision.fight(state), prompt)
    if isinstance(decision, ChooseFight):
        return prompt.reply().because(advice.next_fight(open_fights(state, decision.settled)[0]))
    if prompt.name == "squad":
        number = prompt.field("squad", OneOf).sample(rng)
        return prompt.reply(squad=number).because(advice.squad(state.pack.squads[int(number)].name))
    if prompt.name == "relief":
        offer = [state.pack.unit[kind] for kind in prompt.field("unit", OneOf).legal if kind != NOTHING]
        dearest = max(offer, key=lambda kind: kind.cost)
        return prompt.reply(unit=dearest.key).because(advice.relief(dearest.name))
    return prompt.reply().because(advice.FOR_THE_SUGGESTION[prompt.name])


def _reply(prompt: Prompt, **wishes: object) -> Reply:
    """Leaves out what this form does not ask."""
    return prompt.reply(**{field.name: wishes[field.name] for field in prompt.fields if field.name in wishes})


def _give_orders(state: Siege, decision: Orders, prompts: Sequence[Prompt]) -> Reply:
    """It plans for every team that may still move, and trusts the other commanders to see the same."""
    prompt = demanded(prompts)[0]
    deciders = decision.deciders(state)
    options = {
        colour: [team.node, *state.pack.map.inside[team.node]]
        if team.commander in deciders and may_march(state, colour)
        else [team.node]
        for colour, team in state.teams.items()
    }
    planner = Planner(state)
    plan = planner.best(options)
    mine = [field.name for field in prompt.fields if field.name in plan]
    if transfer := Transfers(state, prompts, plan, mine).best(planner):
        return transfer
    moves = {colour: plan[colour] for colour in mine if plan[colour] != state.teams[colour].node}
    patients = _patients(state, (unit for unit in state.units if unit.team in mine))
    if lulls.is_quiet(state) and not (moves or patients):
        return prompt.reply(wait=True).because(advice.STAND_BY)
    return _reply(prompt, heal=patients, **moves).because(advice.orders(state, moves, patients))


def _patients(state: Siege, units: Iterable[Unit]) -> list[str]:
    """The worst hurt first, unless part of the MediKit would be wasted on a unit that is in no danger."""
    kits = {colour: medikits(state, colour) for colour in state.teams}
    patients = []
    for unit in sorted(units, key=lambda unit: unit.health):
        missing = state.type_of(unit).wounds - unit.health
        if missing and kits[unit.team]:
            power = power_in(state, unit.team, kits[unit.team][0][1])
            if missing >= power or unit.health == 1:
                kits[unit.team].pop(0)
                patients.append(unit.id)
    return patients


def _fight(fight: Fight, prompt: Prompt) -> Reply:
    used = gunnery.supplies_to_use(fight)
    patients = _patients(fight.state, fight.in_range)
    held = gunnery.reserves(fight)
    shooters = [unit.id for unit in fight.strikers if all(unit is not one.unit for one in held)]
    reply = _reply(prompt, use=used, heal=patients, shooters=shooters)
    return reply.because(advice.roll(fight, used, patients, held))


def random_reply(state: Siege, prompts: Sequence[Prompt], rng: Random) -> Reply:
    """Numbers sampled one by one would seldom add up, so squads and hits are dealt out instead."""
    prompt = rng.choice(demanded(prompts))
    if prompt.name == "build":
        return _random_squad(state, prompt, rng)
    if prompt.name != "wounds":
        return prompt.sample(rng)
    hits = Hits(state)
    dealt = Counter(rank_field(rank) for rank in rng.choices(list(hits.health), k=hits.volley.hits_dealt))
    if hits.choice_of_unit:
        wounds = [unit.id for unit in hits.units for _ in range(unit.health)]
        dealt.update(rng.sample(wounds, hits.volley.hits_taken))
    return prompt.reply(**{field.name: dealt[field.name] for field in hits.fields()})


def _random_squad(state: Siege, prompt: Prompt, rng: Random) -> Reply:
    kinds = [LEADER]
    while affordable := [kind for kind in state.pack.unit if not state.pack.squad_fault([*kinds, kind])]:
        kinds.append(rng.choice(affordable))
    return _reply(prompt, **{buy_field(kind): kinds.count(kind) for kind in state.pack.unit})
