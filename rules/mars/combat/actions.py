"""The combat sequence: what a character may do when their Initiative comes, given what they declared."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rules.core import Answer, Field, Number, Prompt, Seat, Turn
from rules.mars.combat import damage, ground, melee
from rules.mars.combat.fight import INTENTS, MOVE, POINT_BLANK
from rules.mars.combat.ground import CLOSE, STAY, fight_of, heading_field
from rules.mars.solving.attempts import Attempt
from rules.mars.solving.pool import Throw, ability_pool
from rules.mars.solving.tasks import skill_field, skill_task
from rules.mars.state import Campaign
from rules.mars.table import steps
from rules.mars.table.controls import DIFFICULTY, pick, remark

RUN = 12
RUN_FOR_EACH_EXTRA_SUCCESS = 3


class Action(Attempt):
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
        ground.move(state, self.who, self.heading, feet, turn, mark)


class Shot(Action, saved_as="mars.Shot"):
    """A ranged attack is not opposed."""

    decides = True

    def follow(self, state: Campaign, throw: Throw, turn: Turn) -> None:
        if throw.successes:
            damage.hit(state, self.who, self.target, throw.successes - 1, turn)
        super().follow(state, throw, turn)


class Run(Action, saved_as="mars.Run"):
    decides = True

    def follow(self, state: Campaign, throw: Throw, turn: Turn) -> None:
        extra = RUN + RUN_FOR_EACH_EXTRA_SUCCESS * (throw.successes - 1) if throw.successes else 0
        self._move(state, MOVE + extra, turn)


_ROLLED: dict[str, type[Action]] = {"shoot": Shot, "run": Run, "task": Action}


class Act(steps.Step, saved_as="mars.Act"):
    who: str

    def subject(self, state: Campaign) -> str:
        return "an action" if self.who == self.seat else f"{state.name(self.who)}’s action"

    def stands(self, state: Campaign) -> bool:
        return ground.can_fight(state, self.who) and fight_of(state).acting == self.who

    def ask(self, state: Campaign) -> list[Prompt]:
        intent = fight_of(state).fighters[self.who].intent
        offered = [*self._attacks(state)] if intent in ("damage", "advantage") else []
        if intent == "task":
            offered = [*self._tasks(state)]
        stranded = not offered and intent != "defend"
        fields = [
            heading_field(state.name(self.who), CLOSE if stranded else STAY),
            Number("feet", "Feet", 1, MOVE, default=MOVE),
        ]
        help = f"Nobody is within {MOVE} ft to attack." if stranded else "No roll is needed."
        return [
            *offered,
            Prompt("move", "Move or wait", fields, help=help, button="Go"),
        ]

    def _targets(self, state: Campaign, reaches: Callable[[str], bool]) -> list[Field]:
        """The declared target, unless it is down or out of reach: then any other."""
        possible = [other for other in ground.opponents(state, self.who) if reaches(other)]
        declared = fight_of(state).fighters[self.who].target
        if not possible:
            return []
        why_not = f"You declared {state.name(declared)}." if declared in possible else ""
        choices = [
            ground.target_choice(state, self.who, key, "" if key == declared else why_not) for key in possible
        ]
        return [pick("target", "Target", choices, "chips")]

    def _attacks(self, state: Campaign) -> Iterator[Prompt]:
        fight, character = fight_of(state), state.character(self.who)
        fighter, pool = fight.fighters[self.who], ability_pool(character, "combat")
        assert fighter.intent
        if target := self._targets(state, lambda other: fight.feet(self.who, other) <= MOVE):
            fields = target + melee.stance_fields(state, self.who, max(fighter.advantage.values(), default=0))
            fields.append(replace(heading_field("Then, with the rest of the move", STAY), if_absent=STAY))
            help = f"{INTENTS[fighter.intent]}, in an opposed roll. {pool}."
            yield Prompt("strike", "Melee", fields, help=help, button="Attack")
        nearest = ground.opponents(state, self.who)[0]
        if (
            fighter.intent == "damage"
            and character.weapon.ranged
            and fight.feet(self.who, nearest) > POINT_BLANK
        ):
            fields = self._targets(state, lambda other: True)
            fields += [skill_field(character, ["combat"]), DIFFICULTY, heading_field("Then", STAY)]
            help = f"Not opposed. {pool.forecast()}"
            yield Prompt("shoot", "Ranged", fields, help=help, button="Shoot")

    def _tasks(self, state: Campaign) -> Iterator[Prompt]:
        character = state.character(self.who)
        harried = "Attacked while busy: no reroll this turn. " if state.public.harried(self.who) else ""
        fields: list[Field] = [
            skill_field(character),
            DIFFICULTY,
            remark("purpose", "What for", "seal the door"),
        ]
        fields.append(heading_field("Then", STAY))
        yield Prompt("task", "A task", fields, help=harried.strip(), button="Roll")
        fields = [
            heading_field("Run to", CLOSE, may_stay=False),
            skill_field(character, ["body"]),
            DIFFICULTY,
        ]
        reach = f"{MOVE} ft; {MOVE + RUN} with a success, and {RUN_FOR_EACH_EXTRA_SUCCESS} for each extra."
        help = f"{harried}{reach} {ability_pool(character, 'body').forecast()}"
        yield Prompt("run", "Run", fields, help=help, button="Run")

    def answer(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        """Only moving is not an action: someone who keeps their guard up Defends once unpenalised."""
        fighter = fight_of(state).fighters[self.who]
        fighter.had_turn = True
        if answer.name == "move":
            start = fighter.at
            ground.move(state, self.who, answer.text("heading"), answer.number("feet"), turn, fighter.target)
            if fighter.at == start:
                turn.say(f"{state.name(self.who)} holds their ground.")
            return
        fighter.actions += 1
        if answer.name == "strike":
            assert fighter.intent
            stance = melee.read_stance(self.who, fighter.intent, answer)
            melee.attack(state, stance, answer.text("target"), answer.text("heading"), turn)
        else:
            self._roll(state, answer, turn)

    def _roll(self, state: Campaign, answer: Answer, turn: Turn) -> None:
        target = answer.values.get("target", "")
        purpose = f"shoot at {state.name(target)}" if target else answer.values.get("purpose", "run")
        task = skill_task(
            state.character(self.who), answer.text("skill"), answer.number("difficulty"), purpose
        )
        action = _ROLLED[answer.name](
            who=self.who, label=task.label, heading=answer.text("heading"), target=target
        )
        action.make(state, task.pool, turn, task.rerolls)
