"""Close combat: the opposed roll, its three maneuvers, Advantage points and multiple opponents."""

from collections.abc import Iterator
from typing import cast

from rules.core import Answer, Choice, Field, Flag, Illegal, Number, Prompt, Seat, Turn
from rules.core.words import counted
from rules.mars.combat import damage, ground
from rules.mars.combat.fight import ARMS_LENGTH, INTENTS, MOST_ADVANTAGE, MOVE, Clash, Intent, Stance
from rules.mars.combat.ground import fight_of
from rules.mars.solving.attempts import EVERY_DIE, Attempt
from rules.mars.solving.pool import Pool, Throw, ability_pool
from rules.mars.state import SEATS, Campaign, seat_of
from rules.mars.table import steps
from rules.mars.table.controls import DIFFICULTY, pick, tool
from rules.mars.table.words import listed

PENALTY_FOR_EACH_ACTION = -2


def stance_fields(state: Campaign, who: str, points: int) -> list[Field]:
    fields: list[Field] = []
    busy = fight_of(state).fighters[who].intent == "task"
    if not busy and (specialties := state.character(who).specialties_in("combat")):
        fields.append(Flag("specialty", f"A Specialty applies: {', '.join(specialties)}"))
    if points:
        fields.append(Number("spend", "Advantage points to spend, for +1d each", 0, points, default=0))
    return [*fields, DIFFICULTY]


def read_stance(who: str, maneuver: Intent, answer: Answer) -> Stance:
    return Stance(
        who=who,
        maneuver=maneuver,
        rerolls=maneuver == "defend" or answer.values.get("specialty", False),
        spent=answer.values.get("spend", 0),
        difficulty=answer.number("difficulty"),
    )


def _pool(state: Campaign, stance: Stance, opponent: str) -> Pool:
    return ability_pool(
        state.character(stance.who),
        "combat",
        ("difficulty", stance.difficulty),
        ("Advantage", stance.spent),
        ("an ally’s Advantage", fight_of(state).fighters[stance.who].lent.get(opponent, 0)),
        ("multiple opponents", stance.penalty),
    )


def attack(state: Campaign, stance: Stance, target: str, heading: str, turn: Turn) -> None:
    fight = fight_of(state)
    attacker, defender = fight.fighters[stance.who], fight.fighters[target]
    if stance.spent > (held := attacker.advantage.get(target, 0)):
        raise Illegal(
            f"{state.name(stance.who)} holds {counted(held, 'Advantage point')} against {state.name(target)}."
        )
    start = attacker.at
    ground.move(state, stance.who, ground.CLOSE, MOVE, turn, target)
    feet_left = MOVE - abs(attacker.at - start)
    fight.clash = Clash(attacker=stance.who, defender=target, heading=heading, feet_left=feet_left)
    turn.say(f"{state.name(stance.who)} attacks {state.name(target)}: {INTENTS[stance.maneuver]}.")
    response = Respond(seat=seat_of(target), in_fight=True, who=target, attack=stance)
    if response.only_defends(state) and not defender.advantage.get(stance.who):
        response.respond(state, Stance(who=target, maneuver="defend", rerolls=True), turn)
    else:
        steps.ask_next(state, response)


class Respond(steps.Step, saved_as="mars.Respond"):
    """Maneuvers are not simultaneous: the target knows the attacker's before choosing."""

    who: str
    attack: Stance

    def subject(self, state: Campaign) -> str:
        return "a maneuver"

    def stands(self, state: Campaign) -> bool:
        return ground.can_fight(state, self.who, self.attack.who)

    def only_defends(self, state: Campaign) -> str:
        """Why the target has no choice of maneuver, if so."""
        fighter = fight_of(state).fighters[self.who]
        if fighter.intent == "task":
            return "Someone busy with a task can only Defend."
        return "Someone who has had their turn can only Defend." if fighter.had_turn else ""

    def _penalised(self, state: Campaign, stance: Stance) -> Stance:
        fighter = fight_of(state).fighters[self.who]
        penalty = PENALTY_FOR_EACH_ACTION * fighter.actions
        return stance.model_copy(update={"penalty": penalty})

    def ask(self, state: Campaign) -> list[Prompt]:
        fighter, why_not = fight_of(state).fighters[self.who], self.only_defends(state)
        choices = [
            Choice("damage", "Damage", "hurt them", why_not=why_not),
            Choice("advantage", "Gain Advantage", "earn points", why_not=why_not),
            Choice("defend", "Defend", "no reroll: busy" if fighter.intent == "task" else "with a reroll"),
        ]
        choices.sort(key=lambda choice: choice.value != fighter.intent)
        held = fighter.advantage.get(self.attack.who, 0)
        fields = [pick("maneuver", "Maneuver", choices, "chips"), *stance_fields(state, self.who, held)]
        pool = _pool(state, self._penalised(state, Stance(who=self.who, maneuver="defend")), self.attack.who)
        help = f"{state.name(self.attack.who)} goes for {INTENTS[self.attack.maneuver]}. You roll {pool}."
        help += "" if why_not else " This uses up your turn."
        return [Prompt("respond", f"{state.name(self.who)} is attacked", fields, help=help, button="Roll")]

    def answer(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        self.respond(state, read_stance(self.who, cast(Intent, answer.text("maneuver")), answer), turn)

    def respond(self, state: Campaign, stance: Stance, turn: Turn) -> None:
        fight, stance = fight_of(state), self._penalised(state, stance)
        defender, clash = fight.fighters[self.who], fight.clash
        assert clash
        defender.actions += 1
        defender.harried = defender.intent == "task"
        defender.had_turn |= not defender.harried
        for side in (self.attack, stance):
            fighter, opponent = fight.fighters[side.who], clash.against(side.who)
            side.spent = min(side.spent, fighter.advantage.get(opponent, 0))
            pool = _pool(state, side, opponent)
            fighter.gain(opponent, -side.spent)
            fighter.lent.pop(opponent, None)
            clash.maneuvers[side.who] = side.maneuver
            blow = Blow(who=side.who, label=INTENTS[side.maneuver])
            blow.make(state, pool, turn, EVERY_DIE if side.rerolls else 0)


class Blow(Attempt, saved_as="mars.Blow"):
    """Half of an opposed roll. Its complications go to the opponent as Advantage, not to the GM's bank."""

    in_fight = True
    banks_complications = False
    decides = True

    def stands(self, state: Campaign) -> bool:
        clash = state.public.fight.clash if state.public.fight else None
        return clash is not None and ground.can_fight(state, clash.attacker, clash.defender)

    def advice(self, state: Campaign) -> str:
        clash = fight_of(state).clash
        assert clash
        other = clash.against(self.who)
        score = (
            counted(clash.results[other][0], "success", "successes")
            if other in clash.results
            else "a reroll too"
        )
        return f"{state.name(other)} has {score}, and gains Advantage for each 1 that you keep."

    def follow(self, state: Campaign, throw: Throw, turn: Turn) -> None:
        clash = fight_of(state).clash
        assert clash
        clash.record(self.who, throw)


def resolve(state: Campaign, clash: Clash, turn: Turn) -> None:
    winner, loser = sorted(clash.results, key=lambda who: -clash.results[who][0])
    margin, maneuver = clash.results[winner][0] - clash.results[loser][0], clash.maneuvers[winner]
    if not margin:
        turn.say(f"{state.name(clash.attacker)} and {state.name(clash.defender)} block each other.")
    elif maneuver == "defend":
        turn.say(f"{state.name(winner)} fends {state.name(loser)} off.")
    elif maneuver == "damage":
        damage.hit(state, winner, loser, margin, turn)
    for who in (winner, loser):
        other = clash.against(who)
        won = margin if who == winner and maneuver == "advantage" else 0
        slips = clash.results[other][1]
        if points := won + slips:
            fight_of(state).fighters[who].gain(other, points)
            why = listed([f"a margin of {won}"] * bool(won) + [counted(slips, "complication")] * bool(slips))
            turn.say(f"{state.name(who)} gains {points} Advantage on {state.name(other)}, for {why}.")
    if not state.character(clash.attacker).down:
        ground.move(state, clash.attacker, clash.heading, clash.feet_left, turn, clash.defender)


def lend_prompts(state: Campaign, seat: Seat) -> Iterator[Prompt]:
    """The holder and the ally must both be engaged with that opponent."""
    fight, up = fight_of(state), ground.standing(state)
    choices = [
        Choice(
            f"{holder}-{ally}-{opponent}",
            f"{state.name(ally)}, against {state.name(opponent)}",
            f"{points} held" if holder in SEATS else f"{state.name(holder)} holds {points}",
        )
        for holder in up
        if seat_of(holder) == seat
        for opponent, points in fight.fighters[holder].advantage.items()
        if opponent in up and fight.feet(holder, opponent) <= ARMS_LENGTH
        for ally in ground.opponents(state, opponent)
        if ally != holder and fight.feet(ally, opponent) <= ARMS_LENGTH
    ]
    if choices:
        help = "One point adds 1d to an ally’s next opposed roll against the same opponent."
        yield tool("lend", "Lend an Advantage point", [pick("loan", "To", choices)], "Fight", help=help)


def lend(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    holder, ally, opponent = answer.text("loan").split("-")
    fighters = fight_of(state).fighters
    fighters[holder].gain(opponent, -1)
    fighters[ally].lent[opponent] = min(fighters[ally].lent.get(opponent, 0) + 1, MOST_ADVANTAGE)
    turn.say(f"{state.name(holder)} gives {state.name(ally)} an opening against {state.name(opponent)}: +1d.")
