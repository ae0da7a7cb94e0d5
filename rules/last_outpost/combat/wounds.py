"""House rules for wounds: the players assign the hits on both sides, and armour may stop each."""

from collections import Counter
from collections.abc import Mapping
from math import ceil

from rules.core import Answer, Die, Illegal, Number, Prompt, Seat, Turn, listed
from rules.core.words import counted
from rules.last_outpost.combat.fights import Fight, mean_hits
from rules.last_outpost.pack import LEADER
from rules.last_outpost.sequence.stages import SharedChoice
from rules.last_outpost.state import Siege, Unit, Volley, names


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
        types, left = self.state.race.types, self.volley.hits_dealt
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

        for _ in range(self.volley.hits_taken):
            plan[max(self.units, key=fitness).id] += 1
        return plan

    def fields(self) -> list[Number]:
        plan, volley, fields = self.suggested(), self.volley, []
        if self.choice_of_enemy:
            for rank, health in sorted(self.health.items()):
                kind, name = self.state.race.types[rank], rank_field(rank)
                help = _toughness(health, kind.armour)
                fields.append(Number(name, kind.name, 0, volley.hits_dealt, help=help, default=plan[name]))
        if self.choice_of_unit:
            for unit in self.units:
                # Hits cannot be wasted on a unit that they would already kill.
                most, help = min(unit.health, volley.hits_taken), _toughness(unit.health, self.armour(unit))
                fields.append(Number(unit.id, unit.name, 0, most, help=help, default=plan[unit.id]))
        return fields

    def check(self, plan: Mapping[str, int]) -> None:
        for side, hits, given in (
            ("the enemy", self.volley.hits_dealt, sum(plan[rank_field(rank)] for rank in self.health)),
            ("the squad", self.volley.hits_taken, sum(plan[unit.id] for unit in self.units)),
        ):
            if given != hits:
                raise Illegal(f"Assign exactly {counted(hits, 'hit')} to {side}, not {given}.")


def _toughness(health: int, armour: int) -> str:
    return f"{counted(health, 'wound')} left" + (f", armour {armour}" if armour else "")


class AssignWounds(SharedChoice, saved_as="last_outpost.AssignWounds"):
    status = "Anyone may assign the hits."

    def waits(self, state: Siege) -> bool:
        hits = Hits(state)
        return hits.choice_of_enemy or hits.choice_of_unit

    def ask(self, state: Siege) -> list[Prompt]:
        return [Prompt("wounds", "Assign the hits", Hits(state).fields(), button="Accept")]

    def answer(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        hits = Hits(state)
        plan = hits.suggested() | dict(answer.values)
        hits.check(plan)
        _land(hits, plan, turn)

    def run(self, state: Siege, turn: Turn) -> None:
        hits = Hits(state)
        _land(hits, hits.suggested(), turn)


def _land(hits: Hits, plan: Mapping[str, int], turn: Turn) -> None:
    lines = [_wound_enemies(hits, plan, turn), _wound_units(hits, plan, turn)]
    hits.volley.result = " ".join(filter(None, lines)) or "Nobody is hurt."
    if not hits.state.units:
        hits.state.end("wiped_out")


def _gets_through(armour: int, saves: list[Die], turn: Turn) -> bool:
    if not armour:
        return True
    rn = turn.roll()
    saves.append(Die(face=rn, mark="dropped" if rn > armour else "plain"))
    return rn > armour


def _armour_note(saves: list[Die]) -> str:
    return f" Armour stops {sum(die.mark == 'plain' for die in saves)} of {len(saves)}." if saves else ""


def _wound_enemies(hits: Hits, plan: Mapping[str, int], turn: Turn) -> str:
    if not hits.volley.hits_dealt:
        return ""
    state, node = hits.state, hits.volley.node
    group, killed = state.enemies[node], Counter[str]()
    saves: list[Die] = []
    for rank in sorted(hits.health):
        kind = state.race.types[rank]
        targets = sorted((enemy for enemy in group if enemy.rank == rank), key=lambda enemy: -enemy.health)
        for _ in range(plan[rank_field(rank)]):
            if targets and _gets_through(kind.armour, saves, turn):
                targets[-1].health -= 1
                if not targets[-1].health:
                    targets.pop()
                    killed[kind.name] += 1
    state.kills += killed.total()
    state.enemies[node] = [enemy for enemy in group if enemy.health]
    if not state.enemies[node]:
        del state.enemies[node]
    text = f"Killed: {listed(f'{name} ×{n}' for name, n in killed.items())}." if killed else "No enemy falls."
    text += "" if node in state.enemies else f" {state.place(node)} is clear."
    turn.say(text + _armour_note(saves), tone="good" if killed else "plain", dice=saves)
    return text


def _wound_units(hits: Hits, plan: Mapping[str, int], turn: Turn) -> str:
    if not hits.volley.hits_taken:
        return ""
    state, hurt = hits.state, []
    saves: list[Die] = []
    for unit in hits.units:
        before = unit.health
        for _ in range(plan[unit.id]):
            if unit.health and _gets_through(hits.armour(unit), saves, turn):
                unit.health -= 1
        if 0 < unit.health < before:
            hurt.append(f"{unit.name} ({unit.health} left)")
    dead = [unit for unit in hits.units if not unit.health]
    in_command = [seat for seat in state.seats if state.teams_of(seat)]
    state.fallen += dead
    state.units = [unit for unit in state.units if unit.health]
    state.disband_empty_teams()
    parts = [f"Wounded: {listed(hurt)}." if hurt else "", f"Fallen: {names(dead)}." if dead else ""]
    text = " ".join(filter(None, parts)) or "No unit is hurt."
    turn.say(text + _armour_note(saves), tone="bad" if hurt or dead else "plain", dice=saves)
    for seat in in_command:
        if state.units and not state.teams_of(seat):
            turn.say(f"Commander {state.seats.index(seat) + 1} has lost their last team.", tone="bad")
    return text
