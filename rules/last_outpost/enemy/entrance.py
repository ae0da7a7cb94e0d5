"""Enemy Entrance: tension markers, and the Enemy Check."""

from collections import Counter
from collections.abc import Mapping
from math import ceil

from rules.core import Answer, Choice, Die, Frame, OneOf, Prompt, Seat, Turn, listed
from rules.core.words import counted
from rules.last_outpost.atlas import ENTRANCES
from rules.last_outpost.pack import Encounter, Pack
from rules.last_outpost.sequence.stages import SharedChoice
from rules.last_outpost.state import RELIEF_TURN, Enemy, Siege, Variants

MOST_ENEMIES = 80  # Our box of counters. It keeps any pack's rounds and saves small.
SPREAD = "spread"


def markers_due(turn: int, variants: Variants) -> int:
    if turn == 1:
        return 0
    # Ruling: the two turns of "Come get some!" are printed swapped.
    steps_up = (5, 15) if variants.come_get_some else (10,)
    extra = 2 if variants.scenario == 2 and turn == RELIEF_TURN else 0
    return 1 + sum(turn >= step for step in steps_up) + extra


def cap(tension: Mapping[str, int]) -> int:
    """The most that a node may hold, counting the marker that is being placed."""
    return ceil((sum(tension.values()) + 1) / 2)


def spread(tension: Mapping[str, int], markers: int) -> list[str]:
    """Each marker on the emptiest node, which is always legal."""
    tension, nodes = dict(tension), []
    for _ in range(markers):
        nodes.append(min(tension, key=tension.__getitem__))
        tension[nodes[-1]] += 1
    return nodes


def _letters(nodes: list[str]) -> str:
    return listed(f"{node.upper()} ×{n}" if n > 1 else node.upper() for node, n in Counter(nodes).items())


def encounter_chance(pack: Pack, markers: int) -> float:
    return sum(pack.encounter(rn + markers) != "nothing" for rn in range(1, 7)) / 6


def bring_on(state: Siege, node: str, encounter: Encounter, turn: Turn) -> None:
    rn, race = turn.roll(), state.race
    counts = race.forces(encounter)[rn - 1]
    group = [
        Enemy(rank=rank, health=race.types[rank].wounds) for rank in range(3) for _ in range(counts[rank])
    ]
    room = MOST_ENEMIES - sum(map(len, state.enemies.values()))
    if not room:
        turn.say(f"All {MOST_ENEMIES} enemy counters are on the map, so no more come.", dice=[rn])
        return
    state.enemies.setdefault(node, []).extend(group[:room])
    text = f"A Class {encounter.upper()} group arrives. {state.place(node)} holds {state.group_on(node)}."
    turn.say(text, tone="bad", dice=[rn])


class Entrance(Frame[Siege], saved_as="last_outpost.Entrance"):
    def run(self, state: Siege, turn: Turn) -> None:
        if markers := markers_due(state.turn, state.variants):
            state.phase = "Entrance"
            state.push(PlaceTension(markers=markers), EnemyCheck())


class PlaceTension(SharedChoice, saved_as="last_outpost.PlaceTension"):
    status = "Anyone may place the tension markers."
    markers: int

    def ask(self, state: Siege) -> list[Prompt]:
        most = cap(state.tension)
        choices = [
            # Ruling: only the receiving node is tested against the cap.
            Choice(node, node.upper(), f"{encounter_chance(state.pack, held + 1):.0%}")
            if held < most
            else Choice(node, node.upper(), why_not=f"{state.place(node)} may hold at most {most} just now.")
            for node, held in state.tension.items()
        ]
        evenly = _letters(spread(state.tension, self.markers))
        choices.append(Choice(SPREAD, f"Spread evenly: {evenly}"))
        field = OneOf("entrance", "Entrance", choices, look="buttons", default=SPREAD)
        help = "Tap an entrance. % is the risk of enemies."
        return [Prompt("tension", f"Place {counted(self.markers, 'tension marker')}", [field], help=help)]

    def answer(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        choice = answer.text("entrance")
        nodes = spread(state.tension, self.markers) if choice == SPREAD else [choice]
        for node in nodes:
            state.tension[node] += 1
        turn.say(f"Tension rises at {_letters(nodes)}.")
        self.markers -= len(nodes)
        if self.markers:
            state.push(self)


class EnemyCheck(Frame[Siege], saved_as="last_outpost.EnemyCheck"):
    def run(self, state: Siege, turn: Turn) -> None:
        rolls = {node: turn.roll() for node in ENTRANCES}
        found = {node: state.pack.encounter(rn + state.tension[node]) for node, rn in rolls.items()}
        sums = ", ".join(f"{node.upper()} {rn}+{state.tension[node]}" for node, rn in rolls.items())
        dice = [
            Die(face=rn, mark="plain" if found[node] == "nothing" else "bad") for node, rn in rolls.items()
        ]
        quiet = set(found.values()) == {"nothing"}
        turn.say(f"{'All quiet' if quiet else 'Contact'}: {sums}.", dice=dice)
        for node, encounter in found.items():
            if encounter != "nothing":
                state.tension[node] = 0
                bring_on(state, node, encounter, turn)
