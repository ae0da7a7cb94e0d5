"""Combat Resolution: the order of the nodes, and the rounds of Fire and Melee."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from rules.core import (
    Answer,
    Choice,
    Field,
    Flag,
    Frame,
    OneOf,
    Prompt,
    Region,
    Seat,
    SomeOf,
    Turn,
    _,
    answers,
    capitalised,
    previews,
    sense,
)
from rules.last_outpost.combat.fights import Fight, Forecast, open_fights, round_title
from rules.last_outpost.combat.wounds import settle_hits
from rules.last_outpost.pack import Resource
from rules.last_outpost.resources.caches import could_restock
from rules.last_outpost.resources.kit import describe, heal, heal_fields, power_in
from rules.last_outpost.sequence.waiting import SharedChoice
from rules.last_outpost.state import Siege, Strike, Unit, Volley
from rules.last_outpost.telling import volleys as tell
from rules.last_outpost.view import SiegeView
from rules.last_outpost.words import COLOUR_NAMES, at

LONGEST_MELEE = 30  # rounds; a pack's fighters may be all but harmless to each other


class Combat(Frame[Siege], saved_as="last_outpost.Combat"):
    def run(self, state: Siege, turn: Turn) -> None:
        state.phase = "combat"
        state.push(ChooseFight())


class ChooseFight(SharedChoice, saved_as="last_outpost.ChooseFight"):
    doing = _("Anyone may choose the next fight.")
    settled: list[str] = []

    def waits(self, state: Siege) -> bool:
        return any(one.bears_on(other) for one, other in combinations(open_fights(state, self.settled), 2))

    def ask_anyone(self, state: Siege) -> list[Prompt]:
        fights = open_fights(state, self.settled)
        choices = [Choice(one.key, one.title, capitalised(state.group_on(one.node))) for one in fights]
        field = OneOf("fight", _("Fight"), choices, look="buttons", default=choices[0].value)
        help = _("Tap a lit node. Each unit acts only once a turn.")
        return [Prompt("fight", _("Which fight comes next?"), [field], help=help)]

    @answers("fight")
    def choose(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._begin(state, next(f for f in open_fights(state, self.settled) if f.key == answer.text("fight")))

    def run(self, state: Siege, turn: Turn) -> None:
        if fights := open_fights(state, self.settled):
            self._begin(state, fights[0])

    def _begin(self, state: Siege, fight: Fight) -> None:
        self.settled.append(fight.key)
        if fight.melee:  # Enemies who win a Melee have acted, and do not fire as well.
            self.settled.append(Fight(state, fight.node, melee=False).key)
        state.push(Round(node=fight.node, melee=fight.melee), self)


def later_fights(state: Siege) -> list[Fight]:
    """Those that are left for this turn after the one in hand."""
    combat = next(frame for frame in reversed(state.stack) if isinstance(frame, ChooseFight))
    return open_fights(state, combat.settled)


def _has_a_reserve(fight: Fight) -> bool:
    """Whether a unit or the Command points could be put to another use."""
    state = fight.state
    later = later_fights(state)
    if fight.commanded:
        assert state.leader
        if any(other.commanded for other in later):
            return True
        if state.leader not in fight.in_range and could_restock(state, state.leader):
            return True
    return not fight.melee and any(
        could_restock(state, unit) or any(unit in other.strikers for other in later)
        for unit in fight.strikers
    )


class Round(SharedChoice, saved_as="last_outpost.Round"):
    doing = _("Anyone may roll for this fight.")
    node: str
    melee: bool
    number: int = 1

    def fight(self, state: Siege) -> Fight:
        return Fight(state, self.node, self.melee)

    def title(self, state: Siege) -> str:
        return round_title(state.place(self.node), self.melee, self.number)

    def waits(self, state: Siege) -> bool:
        """Only if there is something to spend, or as the fight opens something to hold back."""
        fight = self.fight(state)
        if fight.supplies or heal_fields(state, fight.in_range):
            return True
        return self.number == 1 and _has_a_reserve(fight)

    def ask_anyone(self, state: Siege) -> list[Prompt]:
        fight = self.fight(state)
        fields: list[Field] = []
        if fight.supplies:
            choices = [_supply_choice(state, key, *supply) for key, supply in fight.supplies.items()]
            fields.append(SomeOf("use", _("Resources"), choices, look="chips"))
        fields += heal_fields(state, fight.in_range)
        if fight.strikers and not self.melee:
            units = [Choice(unit.id, unit.name) for unit in fight.strikers]
            help = _("A unit that holds its fire may shoot elsewhere, or resupply.")
            everyone = [unit.value for unit in units]
            fields.append(
                SomeOf("shooters", _("Who fires"), units, look="chips", help=help, default=everyone)
            )
        if fight.commanded:
            help = _("They go where they buy the most hits. Any left keep until the turn ends.")
            fields.append(Flag("command", _("Spend Command points here"), help=help, default=True))
        if state.trusting:
            fields.append(Flag("assign", _("Ask us again where hits fall")))
        button = sense("verb", "Fight") if self.melee else _("Open fire") if fight.strikers else _("Roll")
        return [Prompt("round", self.title(state), fields, button=button, previews=True)]

    def strikers(self, fight: Fight, answer: Answer) -> list[Unit]:
        return [unit for unit in fight.strikers if self.melee or unit.id in answer.some("shooters")]

    @previews("round")
    def forecast(self, view: SiegeView, answer: Answer) -> Region:
        fight = self.fight(view.siege)
        ours = fight.odds_with(self.strikers(fight, answer), answer.values.get("use", ()))
        return Region("", "battle.forecast", Forecast(ours, fight.their_odds))

    @answers("round")
    def roll(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.values.get("assign"):
            state.trusting = False
        heal(state, answer, turn)
        fight = self.fight(state)
        used = answer.values.get("use", ())
        command = bool(answer.values.get("command"))
        self._roll(fight, self.strikers(fight, answer), used, command, turn)

    def run(self, state: Siege, turn: Turn) -> None:
        fight = self.fight(state)
        self._roll(fight, fight.strikers, (), True, turn)

    def _roll(
        self, fight: Fight, strikers: list[Unit], used: Sequence[str], command: bool, turn: Turn
    ) -> None:
        state = fight.state
        if not (self.melee or strikers or used or fight.attackers):
            turn.say(_("The squad holds its fire on {place}.", place=state.place(self.node)))
            return
        for unit in fight.in_range if self.melee else strikers:
            unit.acted = True
        commanded = [unit.id for unit in fight.commanded if command and unit in strikers]
        command_sum = _roll_command(state, turn) if commanded and state.command is None else ""
        volley = state.volley = Volley(node=self.node, melee=self.melee, number=self.number)
        stims = _use_resources(fight, used, volley, turn)
        ours = {unit.id: _strike(fight, unit, stims[unit.team], turn) for unit in strikers}
        _spend_command(state, [ours[id] for id in commanded])
        volley.ours = list(ours.values())
        volley.theirs = _enemy_strikes(fight, turn)
        if self.melee:
            state.push(NextRound())
        settle_hits(state, tell.exchange(fight, strikers, volley, command_sum), turn)


def coming_fight(state: Siege) -> Fight | None:
    """The fight whose dice are about to be rolled."""
    return state.top.fight(state) if isinstance(state.top, Round) else None


class NextRound(Frame[Siege], saved_as="last_outpost.NextRound"):
    """Melee is fought to the end."""

    def run(self, state: Siege, turn: Turn) -> None:
        last = state.volley
        assert last
        fight = Fight(state, last.node, melee=True)
        if fight.can_do_harm and last.number < LONGEST_MELEE:
            state.push(Round(node=last.node, melee=True, number=last.number + 1))
        elif fight.enemies and fight.in_range:
            turn.say(_("The Melee at {place_at} ends in a stand-off.", place_at=at(state.place(last.node))))


def _supply_choice(state: Siege, key: str, carrier: Unit, resource: Resource) -> Choice:
    effect = describe(resource.effect, power_in(state, carrier.team, resource))
    hint = _("{colour}: {effect}", colour=COLOUR_NAMES[carrier.team], effect=effect)
    return Choice(key, resource.name, hint, art=resource.effect)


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
        tell.used(fight, carrier, resource, power, turn)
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


def _roll_command(state: Siege, turn: Turn) -> str:
    """Returns the sum."""
    assert state.leader
    rn = turn.roll()
    skill = state.type_of(state.leader).command
    assert skill
    state.command = rn // skill
    return tell.command_sum(rn, skill)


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
