"""House rules for wounds: the players assign the hits on both sides, and armour may stop each."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from math import ceil

from rules.core import (
    Answer,
    Flag,
    Illegal,
    Number,
    Prompt,
    Seat,
    Turn,
    _,
    answers,
    joined,
    plural,
)
from rules.last_outpost.combat.fights import Fight, mean_hits
from rules.last_outpost.pack import LEADER
from rules.last_outpost.sequence.waiting import SharedChoice
from rules.last_outpost.state import Siege, Unit, Volley
from rules.last_outpost.telling import luck, tolls, turns, volleys


def rank_field(rank: int) -> str:
    return f"type{rank + 1}"


class Hits:
    """The hits of the latest round, and where they could go. Assignments are keyed by field name."""

    def __init__(self, state: Siege) -> None:
        assert state.volley
        self.state = state
        self.volley: Volley = state.volley
        self.fight = Fight(state, self.volley.node, self.volley.melee)
        self.units = self.fight.in_range
        self.health: Counter[int] = Counter()
        for enemy in self.fight.enemies:
            self.health[enemy.rank] += enemy.health

    def armour(self, unit: Unit) -> int:
        return self.state.armour_of(unit) + self.volley.smoke.get(unit.team, 0)

    @property
    def choice_of_enemy(self) -> bool:
        armoured = any(self.state.race.types[rank].armour for rank in self.health)
        hits = self.volley.hits_dealt
        return hits > 0 and len(self.health) > 1 and (armoured or hits < self.health.total())

    @property
    def choice_of_unit(self) -> bool:
        return len(self.units) > 1 and 0 < self.volley.hits_taken < sum(unit.health for unit in self.units)

    def suggested(self) -> dict[str, int]:
        return self._on_enemies() | self._on_units()

    def _on_enemies(self) -> dict[str, int]:
        """First on whatever does the most harm for the hits that it takes to kill."""
        types = self.state.race.types
        left = self.volley.hits_dealt
        counts = dict(self.state.ranks_on(self.volley.node))
        needed = {rank: health * 6 / (6 - types[rank].armour) for rank, health in self.health.items()}

        def menace(rank: int) -> float:
            return (
                max(mean_hits(types[rank].fire), mean_hits(types[rank].melee)) * counts[rank] / needed[rank]
            )

        plan = dict.fromkeys(sorted(self.health), 0)
        for rank in sorted(plan, key=menace, reverse=True):
            plan[rank] = min(left, ceil(needed[rank]))
            left -= plan[rank]
        plan[max(plan, key=lambda rank: types[rank].armour)] += left
        return {rank_field(rank): hits for rank, hits in plan.items()}

    def _on_units(self) -> dict[str, int]:
        """Each on whoever can best bear it: nobody's last wound while there is another, then armour."""
        plan = {unit.id: 0 for unit in self.units}

        def fitness(unit: Unit) -> tuple[int, int, int, bool]:
            left = unit.health - plan[unit.id]
            return min(left, 2), self.armour(unit), left, unit.kind != LEADER

        for _hit in range(self.volley.hits_taken):
            plan[max(self.units, key=fitness).id] += 1
        return plan

    def fields(self) -> list[Number]:
        plan = self.suggested()
        volley = self.volley
        fields = []
        if self.choice_of_enemy:
            for rank, health in sorted(self.health.items()):
                kind = self.state.race.types[rank]
                name = rank_field(rank)
                help = _toughness(health, kind.armour)
                fields.append(Number(name, kind.name, 0, volley.hits_dealt, help=help, default=plan[name]))
        if self.choice_of_unit:
            for unit in self.units:
                # Hits cannot be wasted on a unit that they would already kill.
                most = min(unit.health, volley.hits_taken)
                help = _toughness(unit.health, self.armour(unit))
                fields.append(Number(unit.id, unit.name, 0, most, help=help, default=plan[unit.id]))
        return fields

    def check(self, plan: Mapping[str, int]) -> None:
        on_enemy = sum(plan[rank_field(rank)] for rank in self.health)
        if on_enemy != self.volley.hits_dealt:
            raise Illegal(
                plural(
                    "Assign exactly {count} hit to the enemy, not {given}.",
                    "Assign exactly {count} hits to the enemy, not {given}.",
                    self.volley.hits_dealt,
                    given=on_enemy,
                )
            )
        on_squad = sum(plan[unit.id] for unit in self.units)
        if on_squad != self.volley.hits_taken:
            raise Illegal(
                plural(
                    "Assign exactly {count} hit to the squad, not {given}.",
                    "Assign exactly {count} hits to the squad, not {given}.",
                    self.volley.hits_taken,
                    given=on_squad,
                )
            )


def _toughness(health: int, armour: int) -> str:
    wounds = plural("{count} wound left", "{count} wounds left", health)
    return joined(", ", [wounds, _("armour {value}", value=armour)]) if armour else wounds


class AssignWounds(SharedChoice, saved_as="last_outpost.AssignWounds"):
    doing = _("Anyone may assign the hits.")

    def ask_anyone(self, state: Siege) -> list[Prompt]:
        always = Flag("always", _("Always accept"))
        return [Prompt("wounds", _("Assign the hits"), [*Hits(state).fields(), always], button=_("Accept"))]

    @answers("wounds")
    def assign(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        hits = Hits(state)
        plan = hits.suggested() | dict(answer.values)
        hits.check(plan)
        if answer.flag("always"):
            state.trusting = True
            turn.say(_("{player} lets hits fall as suggested from now on.", player=state.who(seat)))
        _land(hits, plan, volleys.Exchange(), turn)


def settle_hits(state: Siege, rolled: volleys.Exchange, turn: Turn) -> None:
    """The players are asked only if they have a choice, and want it."""
    hits = Hits(state)
    if not state.trusting and (hits.choice_of_enemy or hits.choice_of_unit):
        volleys.scored(hits.fight, hits.volley, rolled, turn)
        state.push(AssignWounds())
        return
    if not hits.volley.hits_dealt:
        volleys.scored(hits.fight, hits.volley, rolled, turn)
    _land(hits, hits.suggested(), rolled, turn)


def _land(hits: Hits, plan: Mapping[str, int], rolled: volleys.Exchange, turn: Turn) -> None:
    state = hits.state
    in_command = state.commanders
    if hits.volley.hits_dealt:
        tolls.on_the_enemy(state, _wound_enemies(hits, plan, turn), rolled, turn)
    if hits.volley.hits_taken:
        tolls.on_the_squad(state, _wound_units(hits, plan, turn), turn)
    if not state.units:
        state.end("wiped_out")
        turns.ending(state, turn)
        return
    for seat in in_command:
        if not state.teams_of(seat):
            tolls.lost_command(state, seat, turn)


def _gets_through(armour: int, saves: list[luck.Save], turn: Turn) -> bool:
    if not armour:
        return True
    rn = turn.roll()
    saves.append(luck.Save(rn, armour))
    return rn > armour


def _scorers(volley: Volley) -> Iterator[str]:
    """Hits are pooled, so this decides only who gets the credit for each."""
    yield from [tolls.BLAST] * volley.blast
    for strike in sorted(volley.ours, key=lambda strike: -strike.hits):
        yield from [strike.name] * strike.hits


def _wound_enemies(hits: Hits, plan: Mapping[str, int], turn: Turn) -> tolls.EnemyToll:
    state = hits.state
    node = hits.volley.node
    group = state.enemies[node]
    toll = tolls.EnemyToll(node)
    scorers = _scorers(hits.volley)
    for rank in sorted(hits.health):
        armour = state.race.types[rank].armour
        targets = sorted((enemy for enemy in group if enemy.rank == rank), key=lambda enemy: -enemy.health)
        for scorer in islice(scorers, plan[rank_field(rank)]):
            if targets and _gets_through(armour, toll.saves, turn):
                target = targets[-1]
                target.health -= 1
                toll.wounds.append(tolls.Wound(scorer, target, fatal=not target.health))
                if not target.health:
                    targets.pop()
                    state.kills += 1
    state.enemies[node] = [enemy for enemy in group if enemy.health]
    if not state.enemies[node]:
        del state.enemies[node]
    return toll


def _wound_units(hits: Hits, plan: Mapping[str, int], turn: Turn) -> tolls.SquadToll:
    state = hits.state
    toll = tolls.SquadToll(hits.volley.node, hits.units)
    for unit in hits.units:
        for _hit in range(plan[unit.id]):
            if unit.health and _gets_through(hits.armour(unit), toll.saves, turn):
                unit.health -= 1
                toll.wounds.append(unit)
    state.fallen += [unit for unit in hits.units if not unit.health]
    state.units = [unit for unit in state.units if unit.health]
    state.disband_empty_teams()
    return toll
