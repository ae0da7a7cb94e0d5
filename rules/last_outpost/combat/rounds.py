"""Combat Resolution: the order of the nodes, and the rounds of Fire and Melee."""

from collections import Counter
from collections.abc import Sequence

from rules.core import Answer, Choice, Die, Field, Flag, Frame, OneOf, Prompt, Seat, SomeOf, Turn
from rules.core.words import counted
from rules.last_outpost.combat.fights import Fight, Odds, open_fights
from rules.last_outpost.combat.wounds import AssignWounds
from rules.last_outpost.resources.kit import describe, heal, heal_fields, power_in
from rules.last_outpost.sequence.stages import SharedChoice
from rules.last_outpost.state import Siege, Strike, Unit, Volley

LONGEST_MELEE = 30  # rounds; a pack's fighters may be all but harmless to each other


class Combat(Frame[Siege], saved_as="last_outpost.Combat"):
    def run(self, state: Siege, turn: Turn) -> None:
        state.phase = "Combat"
        state.push(ChooseFight())


class ChooseFight(SharedChoice, saved_as="last_outpost.ChooseFight"):
    status = "Anyone may choose the next fight."
    settled: list[str] = []

    def waits(self, state: Siege) -> bool:
        return len(open_fights(state, self.settled)) > 1

    def ask(self, state: Siege) -> list[Prompt]:
        choices = [Choice(f.key, f.title, state.group_on(f.node)) for f in open_fights(state, self.settled)]
        field = OneOf("fight", "Fight", choices, look="buttons", default=choices[0].value)
        return [Prompt("fight", "Which fight comes next?", [field], help="Each unit acts only once a turn.")]

    def answer(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._begin(state, next(f for f in open_fights(state, self.settled) if f.key == answer.text("fight")))

    def run(self, state: Siege, turn: Turn) -> None:
        if fights := open_fights(state, self.settled):
            self._begin(state, fights[0])

    def _begin(self, state: Siege, fight: Fight) -> None:
        self.settled.append(fight.key)
        if fight.melee:  # Enemies who win a Melee have acted, and do not fire as well.
            self.settled.append(Fight(state, fight.node, melee=False).key)
        state.push(Round(node=fight.node, melee=fight.melee), self)


class Round(SharedChoice, saved_as="last_outpost.Round"):
    status = "Anyone may roll for this fight."
    node: str
    melee: bool
    number: int = 1

    def fight(self, state: Siege) -> Fight:
        return Fight(state, self.node, self.melee)

    def waits(self, state: Siege) -> bool:
        """A fight opens on the players' word. After that it stops only if there is something to spend."""
        fight = self.fight(state)
        opening = self.number == 1 and bool(fight.able)
        return opening or bool(fight.supplies or heal_fields(state, fight.in_range))

    def ask(self, state: Siege) -> list[Prompt]:
        fight = self.fight(state)
        fields: list[Field] = []
        if fight.supplies:
            choices = [
                Choice(
                    key,
                    resource.name,
                    f"{unit.team.title()}: {describe(resource.effect, power_in(state, unit.team, resource))}",
                    art=resource.effect,
                )
                for key, (unit, resource) in fight.supplies.items()
            ]
            fields.append(SomeOf("use", "Resources", choices, look="chips"))
        fields += heal_fields(state, fight.in_range)
        if fight.strikers and not self.melee:
            units = [Choice(unit.id, unit.name) for unit in fight.strikers]
            help = "A unit that holds its fire may shoot elsewhere, or resupply."
            everyone = [unit.value for unit in units]
            fields.append(SomeOf("shooters", "Who fires", units, look="chips", help=help, default=everyone))
        if fight.commanded:
            help = "They go where they buy the most hits. Any left keep until the turn ends."
            fields.append(Flag("command", "Spend Command points here", help=help, default=True))
        title = f"{fight.title}, round {self.number}" if self.melee else fight.title
        button = "Fight" if self.melee else "Open fire" if fight.strikers else "Roll"
        return [Prompt("round", title, fields, button=button, previews=True)]

    def strikers(self, fight: Fight, answer: Answer) -> list[Unit]:
        return [unit for unit in fight.strikers if self.melee or unit.id in answer.some("shooters")]

    def forecast(self, state: Siege, answer: Answer) -> Odds:
        fight = self.fight(state)
        return fight.odds_with(self.strikers(fight, answer), answer.values.get("use", ()))

    def answer(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        heal(state, answer, turn)
        fight, given = self.fight(state), answer.values
        self._roll(
            fight, self.strikers(fight, answer), given.get("use", ()), bool(given.get("command")), turn
        )

    def run(self, state: Siege, turn: Turn) -> None:
        fight = self.fight(state)
        self._roll(fight, fight.strikers, (), True, turn)

    def _roll(
        self, fight: Fight, strikers: list[Unit], used: Sequence[str], command: bool, turn: Turn
    ) -> None:
        state = fight.state
        if not (self.melee or strikers or used or fight.attackers):
            turn.say(f"The squad holds its fire on {state.place(self.node)}.")
            return
        turn.say(f"{fight.title}, round {self.number}" if self.melee else fight.title, tone="story")
        for unit in fight.in_range if self.melee else strikers:
            unit.acted = True
        commanded = [unit.id for unit in fight.commanded if command and unit in strikers]
        if commanded and state.command is None:
            _roll_command(state, turn)
        volley = state.volley = Volley(node=self.node, melee=self.melee, number=self.number)
        stims = _use_resources(fight, used, volley, turn)
        ours = {unit.id: _strike(fight, unit, stims[unit.team], turn) for unit in strikers}
        _spend_command(state, [ours[id] for id in commanded])
        volley.ours, volley.theirs = list(ours.values()), _enemy_strikes(fight, turn)
        _tell(volley, turn)
        state.push(AssignWounds(), *([NextRound()] if self.melee else []))


class NextRound(Frame[Siege], saved_as="last_outpost.NextRound"):
    """Melee is fought to the end."""

    def run(self, state: Siege, turn: Turn) -> None:
        last = state.volley
        assert last
        fight = Fight(state, last.node, melee=True)
        if fight.can_do_harm and last.number < LONGEST_MELEE:
            state.push(Round(node=last.node, melee=True, number=last.number + 1))
        elif fight.enemies and fight.in_range:
            turn.say(f"The Melee at {state.place(last.node)} ends in a stand-off.")


def _use_resources(fight: Fight, used: Sequence[str], volley: Volley, turn: Turn) -> Counter[str]:
    """Returns each team's extra AP."""
    stims: Counter[str] = Counter()
    for carrier, resource in map(fight.supplies.__getitem__, used):
        carrier.kit.remove(resource.key)
        carrier.acted = True
        power = power_in(fight.state, carrier.team, resource)
        if resource.effect == "blast":
            volley.blast += power
        elif resource.effect == "smoke":
            volley.smoke[carrier.team] = volley.smoke.get(carrier.team, 0) + power
        else:
            stims[carrier.team] += power
        turn.say(f"{carrier.name} uses {resource.name}: {describe(resource.effect, power)}.")
    return stims


def _strike(fight: Fight, unit: Unit, stim: int, turn: Turn) -> Strike:
    kind = fight.state.type_of(unit)
    skill = kind.skill(fight.melee)
    assert skill
    return Strike(name=unit.name, art=kind.art, faces=[turn.roll()], skill=skill, stim=stim)


def _enemy_strikes(fight: Fight, turn: Turn) -> list[Strike]:
    counts = Counter(enemy.rank for enemy in fight.attackers)
    return [
        Strike(name=kind.name, art=kind.art, faces=turn.rolls(counts[rank]), skill=skill)
        for rank, kind in enumerate(fight.state.race.types)
        if counts[rank] and (skill := kind.skill(fight.melee))
    ]


def _roll_command(state: Siege, turn: Turn) -> None:
    assert state.leader
    rn, skill = turn.roll(), state.type_of(state.leader).command
    assert skill
    state.command = rn // skill
    turn.say(f"Command: {rn} ÷ {skill} = {counted(state.command, 'point')}.", dice=[rn])


def _spend_command(state: Siege, strikes: Sequence[Strike]) -> None:
    """Hits are pooled, so buying the cheapest one each time gets the most from the points."""

    def shortfall(strike: Strike) -> int:
        return strike.skill - (strike.faces[0] + strike.stim + strike.command) % strike.skill

    while strikes and state.command:
        nearest = min(strikes, key=lambda strike: (shortfall(strike), strike.skill))
        if shortfall(nearest) > state.command:
            return
        state.command -= shortfall(nearest)
        nearest.command += shortfall(nearest)


def _tell(volley: Volley, turn: Turn) -> None:
    if volley.ours:
        sums = [f"{strike.name}: {strike.working} = {strike.hits}" for strike in volley.ours]
        sums += [f"Blast: {volley.blast}"] if volley.blast else []
        dice = [Die(face=strike.faces[0], mark="hit" if strike.hits else "plain") for strike in volley.ours]
        turn.say(f"The squad scores {counted(volley.hits_dealt, 'hit')}. {'; '.join(sums)}.", dice=dice)
    if volley.theirs:
        sums = [f"{strike.name}: {strike.working} = {strike.hits}" for strike in volley.theirs]
        dice = [
            Die(face=face, mark="bad" if face >= strike.skill else "plain")
            for strike in volley.theirs
            for face in strike.faces
        ]
        turn.say(f"The enemy scores {counted(volley.hits_taken, 'hit')}. {'; '.join(sums)}.", dice=dice)
