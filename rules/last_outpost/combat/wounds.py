"""House rules for wounds: the players assign the hits on both sides, and armour may stop each."""

from collections import Counter
from collections.abc import Mapping
from math import ceil

from rules.core import (
    Answer,
    Die,
    Illegal,
    Number,
    Prompt,
    Seat,
    Turn,
    _,
    answers,
    joined,
    listed,
    plural,
    sentences,
)
from rules.last_outpost.combat.fights import Fight, mean_hits
from rules.last_outpost.pack import LEADER
from rules.last_outpost.sequence.waiting import SharedChoice
from rules.last_outpost.state import Siege, Unit, Volley, names
from rules.last_outpost.words import headcount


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

    def waits(self, state: Siege) -> bool:
        hits = Hits(state)
        return hits.choice_of_enemy or hits.choice_of_unit

    def ask_anyone(self, state: Siege) -> list[Prompt]:
        return [Prompt("wounds", _("Assign the hits"), Hits(state).fields(), button=_("Accept"))]

    @answers("wounds")
    def assign(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        hits = Hits(state)
        plan = hits.suggested() | dict(answer.values)
        hits.check(plan)
        _land(hits, plan, turn)

    def run(self, state: Siege, turn: Turn) -> None:
        hits = Hits(state)
        _land(hits, hits.suggested(), turn)


def _land(hits: Hits, plan: Mapping[str, int], turn: Turn) -> None:
    lines = _wound_enemies(hits, plan, turn) + _wound_units(hits, plan, turn)
    hits.volley.result = sentences(*lines) or _("Nobody is hurt.")
    if not hits.state.units:
        hits.state.end("wiped_out")


def _gets_through(armour: int, saves: list[Die], turn: Turn) -> bool:
    if not armour:
        return True
    rn = turn.roll()
    saves.append(Die(face=rn, mark="dropped" if rn > armour else "plain"))
    return rn > armour


def _armour_note(saves: list[Die]) -> str:
    stopped = sum(die.mark == "plain" for die in saves)
    return _("Armour stops {stopped} of {hits}.", stopped=stopped, hits=len(saves)) if saves else ""


def _wound_enemies(hits: Hits, plan: Mapping[str, int], turn: Turn) -> list[str]:
    if not hits.volley.hits_dealt:
        return []
    state = hits.state
    node = hits.volley.node
    group = state.enemies[node]
    killed: Counter[str] = Counter()
    saves: list[Die] = []
    for rank in sorted(hits.health):
        kind = state.race.types[rank]
        targets = sorted((enemy for enemy in group if enemy.rank == rank), key=lambda enemy: -enemy.health)
        for _hit in range(plan[rank_field(rank)]):
            if targets and _gets_through(kind.armour, saves, turn):
                targets[-1].health -= 1
                if not targets[-1].health:
                    targets.pop()
                    killed[kind.name] += 1
    state.kills += killed.total()
    state.enemies[node] = [enemy for enemy in group if enemy.health]
    if not state.enemies[node]:
        del state.enemies[node]
    toll = _("Killed: {enemies}.", enemies=headcount(*killed.items())) if killed else _("No enemy falls.")
    clear = "" if node in state.enemies else _("{place} is clear.", place=state.place(node))
    turn.say(sentences(toll, clear, _armour_note(saves)), tone="good" if killed else "plain", dice=saves)
    return [toll, clear]


def _wound_units(hits: Hits, plan: Mapping[str, int], turn: Turn) -> list[str]:
    if not hits.volley.hits_taken:
        return []
    state = hits.state
    hurt = []
    saves: list[Die] = []
    for unit in hits.units:
        before = unit.health
        for _hit in range(plan[unit.id]):
            if unit.health and _gets_through(hits.armour(unit), saves, turn):
                unit.health -= 1
        if 0 < unit.health < before:
            hurt.append(_("{name} ({wounds} left)", name=unit.name, wounds=unit.health))
    dead = [unit for unit in hits.units if not unit.health]
    in_command = state.commanders
    state.fallen += dead
    state.units = [unit for unit in state.units if unit.health]
    state.disband_empty_teams()
    wounded = _("Wounded: {units}.", units=listed(hurt)) if hurt else ""
    fallen = _("Fallen: {units}.", units=names(dead)) if dead else ""
    lines: list[str] = [wounded, fallen] if hurt or dead else [_("No unit is hurt.")]
    turn.say(sentences(*lines, _armour_note(saves)), tone="bad" if hurt or dead else "plain", dice=saves)
    for seat in in_command:
        if state.units and not state.teams_of(seat):
            turn.say(_("{commander} has lost their last team.", commander=state.title_of(seat)), tone="bad")
    return lines
