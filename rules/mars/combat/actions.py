"""The combat sequence: what a character may do when their Initiative comes, given what they declared."""

from collections.abc import Callable, Iterator

from rules.core import Answer, Beat, Field, Number, Prompt, Seat, Turn, _, answers, beats, sense, sentences
from rules.mars.combat import damage, ground, melee, moving
from rules.mars.combat.fight import INTENTS, MOVE, POINT_BLANK
from rules.mars.combat.ground import feet_between, fight_of
from rules.mars.combat.moving import CLOSE, STAY, heading_fields, heading_of
from rules.mars.solving.attempts import GREAT_SUCCESS, Attempt
from rules.mars.solving.pool import Throw, ability_pool
from rules.mars.solving.tasks import skill_field, skill_task
from rules.mars.state import Campaign
from rules.mars.table import steps, telling
from rules.mars.table.controls import DIFFICULTY, remark

RUN = 12
RUN_FOR_EACH_EXTRA_SUCCESS = 3


class Action(Attempt, saved_as="mars.Action"):
    """A roll that takes up a turn. Its move comes afterwards, so range is measured as the turn begins."""

    in_fight = True
    heading: str
    target: str = ""

    def stands(self, state: Campaign) -> bool:
        return ground.can_fight(state, self.who, self.target or self.who)

    def follow(self, state: Campaign, throw: Throw, turn: Turn) -> None:
        self._move(state, MOVE, turn)

    def _move(self, state: Campaign, feet: int, turn: Turn) -> None:
        mark = self.target or fight_of(state).fighters[self.who].target
        moving.move(state, self.who, self.heading, feet, turn, mark)


class Shot(Action, saved_as="mars.Shot"):
    """A ranged attack is not opposed."""

    decides = True

    def result(self, state: Campaign, throw: Throw) -> str:
        line = _("{name}’s shot finds {target}.") if throw.successes else _("{name} misses {target}.")
        return line.fill(name=state.name(self.who), target=state.name(self.target))

    def shown(self, state: Campaign, throw: Throw) -> list[Beat]:
        shot = telling.fires(fight_of(state), self.who, self.target)
        if not throw.successes:
            return [shot, telling.over(self.target, _("Miss"))]
        return (
            [shot, beats.moment("critical", _("A perfect shot"))]
            if throw.successes >= GREAT_SUCCESS
            else [shot]
        )

    def follow(self, state: Campaign, throw: Throw, turn: Turn) -> None:
        if throw.successes:
            damage.hit(state, self.who, self.target, throw.successes - 1, turn)
        super().follow(state, throw, turn)


class Run(Action, saved_as="mars.Run"):
    decides = True

    def follow(self, state: Campaign, throw: Throw, turn: Turn) -> None:
        extra = RUN + RUN_FOR_EACH_EXTRA_SUCCESS * (throw.successes - 1) if throw.successes else 0
        self._move(state, MOVE + extra, turn)


class Act(steps.Step, saved_as="mars.Act"):
    who: str

    def status(self, state: Campaign) -> str:
        return _("an action") if self.who == self.seat else _("{name}’s action", name=state.name(self.who))

    def question(self, state: Campaign) -> str:
        return _("What does {name} do?", name=state.name(self.who))

    def stands(self, state: Campaign) -> bool:
        return ground.can_fight(state, self.who) and fight_of(state).acting == self.who

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        intent = fight_of(state).fighters[self.who].intent
        offered = [*self._attacks(state)] if intent in ("damage", "advantage") else []
        if intent == "task":
            offered = [*self._tasks(state)]
        stranded = not offered and intent != "defend"
        fields = [
            *heading_fields(state, state.name(self.who), CLOSE if stranded else STAY),
            Number("feet", _("Feet"), 1, MOVE, default=MOVE),
        ]
        help = _("Nobody is within {feet} ft to attack.", feet=MOVE) if stranded else _("No roll is needed.")
        return [*offered, Prompt("move", _("Move or wait"), fields, help=help, button=_("Go"))]

    def _targets(self, state: Campaign, reaches: Callable[[str], bool]) -> list[Field]:
        """The declared target, unless it is down or out of reach: then any other."""
        possible = [other for other in ground.opponents(state, self.who) if reaches(other)]
        declared = fight_of(state).fighters[self.who].target
        if not possible:
            return []
        why_not = _("You declared {name}.", name=state.name(declared)) if declared in possible else ""
        choices = [
            ground.target_choice(state, self.who, key, "" if key == declared else why_not) for key in possible
        ]
        choices += [
            ground.target_choice(state, self.who, key, _("{name} is out of reach.", name=state.name(key)))
            for key in ground.opponents(state, self.who)
            if key not in possible
        ]
        return [ground.target_field(choices)]

    def _attacks(self, state: Campaign) -> Iterator[Prompt]:
        fighter = fight_of(state).fighters[self.who]
        character = state.character(self.who)
        pool = ability_pool(character, "combat")
        assert fighter.intent
        if target := self._targets(state, lambda other: feet_between(state, self.who, other) <= MOVE):
            fields = target + melee.stance_fields(state, self.who, max(fighter.advantage.values(), default=0))
            fields += heading_fields(state, _("Then, with the rest of the move"), STAY, if_absent=STAY)
            help = _(
                "{maneuver}, in an opposed roll. {pool}.", maneuver=INTENTS[fighter.intent], pool=pool.working
            )
            yield Prompt("strike", _("Melee"), fields, help=help, button=sense("verb", "Attack"))
        nearest = ground.opponents(state, self.who)[0]
        if (
            fighter.intent == "damage"
            and character.weapon.ranged
            and feet_between(state, self.who, nearest) > POINT_BLANK
        ):
            fields = self._targets(state, lambda other: True)
            fields += [
                skill_field(character, ["combat"]),
                DIFFICULTY,
                *heading_fields(state, _("Then"), STAY),
            ]
            odds = sentences(_("Not opposed."), pool.forecast())
            yield Prompt("shoot", _("Ranged"), fields, help=odds, button=_("Shoot"))

    def _tasks(self, state: Campaign) -> Iterator[Prompt]:
        character = state.character(self.who)
        harried = _("Attacked while busy: no reroll this turn.") if state.public.harried(self.who) else ""
        fields: list[Field] = [
            skill_field(character),
            DIFFICULTY,
            remark("purpose", _("What for"), _("seal the door")),
            *heading_fields(state, _("Then"), STAY),
        ]
        yield Prompt("task", _("A task"), fields, help=harried, button=_("Roll"))
        fields = [
            *heading_fields(state, _("Run to"), CLOSE, may_stay=False),
            skill_field(character, ["body"]),
            DIFFICULTY,
        ]
        reach = _(
            "{walk} ft; {run} with a success, and {extra} for each extra.",
            walk=MOVE,
            run=MOVE + RUN,
            extra=RUN_FOR_EACH_EXTRA_SUCCESS,
        )
        help = sentences(harried, reach, ability_pool(character, "body").forecast())
        yield Prompt("run", _("Run"), fields, help=help, button=_("Run"))

    @answers("move")
    def move(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        """Only moving is not an action: someone who keeps their guard up Defends once unpenalised."""
        fighter = fight_of(state).fighters[self.who]
        fighter.had_turn = True
        if not moving.move(state, self.who, heading_of(answer), answer.number("feet"), turn, fighter.target):
            line = _("{name} holds their ground.", name=state.name(self.who))
            turn.say(line, beat=telling.stands_out(self.who))

    @answers("strike")
    def strike(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        intent = fight_of(state).fighters[self.who].intent
        assert intent
        self._use_up_the_turn(state)
        stance = melee.read_stance(self.who, intent, answer)
        melee.attack(state, stance, answer.text("target"), heading_of(answer), turn)

    @answers("shoot")
    def shoot(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        target = answer.text("target")
        self._roll(state, Shot, _("shoot at {name}", name=state.name(target)), answer, turn, target)

    @answers("run")
    def make_a_run(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._roll(state, Run, _("run"), answer, turn)

    @answers("task")
    def do_a_task(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._roll(state, Action, answer.text("purpose"), answer, turn)

    def _use_up_the_turn(self, state: Campaign) -> None:
        fighter = fight_of(state).fighters[self.who]
        fighter.had_turn = True
        fighter.actions += 1

    def _roll(
        self, state: Campaign, kind: type[Action], purpose: str, answer: Answer, turn: Turn, target: str = ""
    ) -> None:
        self._use_up_the_turn(state)
        character = state.character(self.who)
        task = skill_task(character, answer.text("skill"), answer.number("difficulty"), purpose)
        action = kind(who=self.who, label=task.label, heading=heading_of(answer), target=target)
        action.make(state, task.pool, turn, task.rerolls)
