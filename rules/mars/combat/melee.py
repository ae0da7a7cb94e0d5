"""Close combat: the opposed roll, its three maneuvers and multiple opponents."""

from typing import cast

from rules.core import (
    Answer,
    Beat,
    Choice,
    Field,
    Flag,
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
from rules.mars.combat import damage, ground, moving
from rules.mars.combat.fight import INTENTS, MOVE, Clash, Intent, Stance
from rules.mars.combat.ground import fight_of
from rules.mars.solving.attempts import EVERY_DIE, Attempt
from rules.mars.solving.pool import Pool, Throw, ability_pool
from rules.mars.state import Campaign, seat_of
from rules.mars.table import steps, telling
from rules.mars.table.controls import DIFFICULTY, pick
from rules.mars.table.words import in_complications, in_successes

PENALTY_FOR_EACH_ACTION = -2


def stance_fields(state: Campaign, who: str, points: int) -> list[Field]:
    fields: list[Field] = []
    busy = fight_of(state).fighters[who].intent == "task"
    if not busy and (specialties := state.character(who).specialties_in("combat")):
        fields.append(
            Flag("specialty", _("A Specialty applies: {specialties}", specialties=joined(", ", specialties)))
        )
    if points:
        fields.append(Number("spend", _("Advantage points to spend, for +1d each"), 0, points, default=0))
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
        (_("difficulty"), stance.difficulty),
        (_("Advantage"), stance.spent),
        (_("an ally’s Advantage"), fight_of(state).fighters[stance.who].lent.get(opponent, 0)),
        (_("multiple opponents"), stance.penalty),
    )


def attack(state: Campaign, stance: Stance, target: str, heading: str, turn: Turn) -> None:
    fight = fight_of(state)
    attacker = fight.fighters[stance.who]
    defender = fight.fighters[target]
    name = state.name(stance.who)
    if stance.spent > (held := attacker.advantage.get(target, 0)):
        raise Illegal(
            plural(
                "{name} holds {count} Advantage point against {target}.",
                "{name} holds {count} Advantage points against {target}.",
                held,
                name=name,
                target=state.name(target),
            )
        )
    feet_left = MOVE - moving.move(state, stance.who, moving.CLOSE, MOVE, turn, target)
    fight.clash = Clash(attacker=stance.who, defender=target, heading=heading, feet_left=feet_left)
    line = _("{name} attacks {target}, going for {maneuver}.")
    line = line.fill(name=name, target=state.name(target), maneuver=INTENTS[stance.maneuver])
    turn.say(line, beat=telling.lunges(stance.who, target))
    response = Respond(seat=seat_of(target), in_fight=True, who=target, attack=stance)
    if response.only_defends(state) and not defender.advantage.get(stance.who):
        response.respond(state, Stance(who=target, maneuver="defend", rerolls=True), turn)
    else:
        steps.ask_next(state, response)


class Respond(steps.Step, saved_as="mars.Respond"):
    """Maneuvers are not simultaneous: the target knows the attacker's before choosing."""

    doing = _("a maneuver")
    who: str
    attack: Stance

    def stands(self, state: Campaign) -> bool:
        return ground.can_fight(state, self.who, self.attack.who)

    def only_defends(self, state: Campaign) -> str:
        """Why the target has no choice of maneuver, if so."""
        fighter = fight_of(state).fighters[self.who]
        if fighter.intent == "task":
            return _("Someone busy with a task can only Defend.")
        return _("Someone who has had their turn can only Defend.") if fighter.had_turn else ""

    def _penalised(self, state: Campaign, stance: Stance) -> Stance:
        fighter = fight_of(state).fighters[self.who]
        penalty = PENALTY_FOR_EACH_ACTION * fighter.actions
        return stance.model_copy(update={"penalty": penalty})

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        fighter = fight_of(state).fighters[self.who]
        why_not = self.only_defends(state)
        choices = [
            Choice("damage", INTENTS["damage"], _("hurt them"), why_not=why_not),
            Choice("advantage", INTENTS["advantage"], _("earn points"), why_not=why_not),
            Choice(
                "defend",
                INTENTS["defend"],
                _("no reroll: busy") if fighter.intent == "task" else _("with a reroll"),
            ),
        ]
        choices.sort(key=lambda choice: choice.value != fighter.intent)
        held = fighter.advantage.get(self.attack.who, 0)
        fields = [pick("maneuver", _("Maneuver"), choices, "chips"), *stance_fields(state, self.who, held)]
        pool = _pool(state, self._penalised(state, Stance(who=self.who, maneuver="defend")), self.attack.who)
        attacker = state.name(self.attack.who)
        help = sentences(
            _("{name} goes for {maneuver}.", name=attacker, maneuver=INTENTS[self.attack.maneuver]),
            _("You roll {pool}.", pool=pool.working),
            "" if why_not else _("This uses up your turn."),
        )
        title = _("{name} is attacked", name=state.name(self.who))
        return [Prompt("respond", title, fields, help=help, button=_("Roll"))]

    @answers("respond")
    def choose(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        self.respond(state, read_stance(self.who, cast(Intent, answer.text("maneuver")), answer), turn)

    def respond(self, state: Campaign, stance: Stance, turn: Turn) -> None:
        stance = self._penalised(state, stance)
        fight = fight_of(state)
        defender = fight.fighters[self.who]
        clash = fight.clash
        assert clash
        defender.actions += 1
        defender.harried = defender.intent == "task"
        defender.had_turn |= not defender.harried
        for side in (self.attack, stance):
            fighter = fight.fighters[side.who]
            opponent = clash.against(side.who)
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

    def result(self, state: Campaign, throw: Throw) -> str:
        line = _("{name} rolls {score} for {roll}.")
        return line.fill(name=state.name(self.who), score=in_successes(throw.successes), roll=self.label)

    def shown(self, state: Campaign, throw: Throw) -> list[Beat]:
        """However high, it is only half of the story."""
        return [self._score(throw)]

    def advice(self, state: Campaign) -> str:
        clash = fight_of(state).clash
        assert clash
        other = clash.against(self.who)
        score = in_successes(clash.results[other][0]) if other in clash.results else _("a reroll too")
        advice = _("{name} has {score}, and gains Advantage for each 1 that you keep.")
        return advice.fill(name=state.name(other), score=score)

    def follow(self, state: Campaign, throw: Throw, turn: Turn) -> None:
        clash = fight_of(state).clash
        assert clash
        clash.record(self.who, throw)


def resolve(state: Campaign, clash: Clash, turn: Turn) -> None:
    winner, loser = sorted(clash.results, key=lambda who: -clash.results[who][0])
    margin = clash.results[winner][0] - clash.results[loser][0]
    maneuver = clash.maneuvers[winner]
    if not margin:
        line = _("{attacker} and {defender} block each other.")
        line = line.fill(attacker=state.name(clash.attacker), defender=state.name(clash.defender))
        turn.say(line, beat=telling.over(clash.defender, _("Blocked")))
    elif maneuver == "defend":
        line = _("{winner} fends {loser} off.", winner=state.name(winner), loser=state.name(loser))
        turn.say(line, beat=telling.over(winner, _("Parried")))
    elif maneuver == "damage":
        damage.hit(state, winner, loser, margin, turn, [telling.lunges(winner, loser)])
    for who in (winner, loser):
        won = margin if who == winner and maneuver == "advantage" else 0
        _gain_advantage(state, clash, who, won, turn)
    if not state.character(clash.attacker).down:
        moving.move(state, clash.attacker, clash.heading, clash.feet_left, turn, clash.defender)


def _gain_advantage(state: Campaign, clash: Clash, who: str, margin: int, turn: Turn) -> None:
    """For the margin of a Gain Advantage, and for each of the other side's complications."""
    other = clash.against(who)
    slips = clash.results[other][1]
    if not (points := margin + slips):
        return
    fight_of(state).fighters[who].gain(other, points)
    reasons: list[str] = [_("a margin of {margin}", margin=margin)] if margin else []
    reasons += [in_complications(slips)] if slips else []
    turn.say(
        _(
            "{name} gains {points} Advantage on {other}.",
            name=state.name(who),
            points=points,
            other=state.name(other),
        ),
        detail=_("For {reasons}.", reasons=listed(reasons)),
        beat=telling.over(who, _("+{points} Advantage", points=points), "edge"),
    )
