"""A move that pauses, or a shot that is answered, while the enemy decides whether to react."""

from rules.core import (
    XY,
    Answer,
    Choice,
    OneOf,
    OneSeat,
    Prompt,
    Region,
    Seat,
    Turn,
    _,
    answers,
    previews,
)
from rules.skirmish import telling
from rules.skirmish.battlefield.geometry import length, steps
from rules.skirmish.combat import attacks
from rules.skirmish.combat.resolution import resolve, travel
from rules.skirmish.objectives.tactical import munitions_fields, update_control
from rules.skirmish.presentation import verdicts
from rules.skirmish.reactions import stances
from rules.skirmish.reactions.reactive_orders import WATCH_STRIDE, Reaction, openings
from rules.skirmish.state import Battle, CommittedMove, Table, Unit, opponent
from rules.skirmish.titles import who
from rules.skirmish.view import BattleView

HOLD, LET_PASS = "hold", "pass"


def offer_return_fire(state: Table, shooter: Unit, target: Unit, turn: Turn) -> None:
    reaction = Reaction("return_fire", target, shooter)
    ready = shooter.fighting and target in stances.watchers(state, shooter)
    if ready and not stances.rules_out(state, reaction) and reaction.is_possible(state.battle):
        if stances.unasked(state, [reaction]):
            reaction.carry_out(state.battle, turn)
        else:
            state.push(React(target=shooter.id, options=[reaction.key]))


class Moving(CommittedMove, saved_as="skirmish.Moving"):
    """`declined` holds the reactions that were offered and passed up."""

    charging: str | None = None
    declined: list[str] = []
    unopposed: bool = False
    paused: bool = False

    def run(self, state: Table, turn: Turn) -> None:
        battle, unit = state.battle, state.battle.units[self.unit]
        if not unit.fighting:
            return
        path = [unit.at, *self.ahead]
        points = [(1, unit.at)] * self.paused + list(steps(path, WATCH_STRIDE))
        watchers = [] if self.unopposed else stances.watchers(state, unit)
        unwanted = self.declined + stances.ruled_out(state, watchers, unit)
        if opening := next(openings(battle, unit, points, watchers, unwanted), None):
            behind, at, options = opening
            self._walk(battle, [*path[:behind], at], turn)
            self.ahead = path[behind:]
            self.paused = True
            self._pause(state, options, turn)
            return
        self._walk(battle, path, turn)
        if self.charging and (target := battle.units[self.charging]).fighting:
            resolve(battle, unit, attacks.blow(unit, target), turn)

    def _walk(self, battle: Battle, leg: list[XY], turn: Turn) -> None:
        """Each leg is told as it is walked, since a reaction may end the move."""
        unit = battle.units[self.unit]
        if length(leg):
            telling.say_move(turn, self._deed(battle, leg[-1]), unit, leg)
        travel(battle, unit, leg)
        update_control(battle, turn)

    def _deed(self, battle: Battle, end: XY) -> str:
        unit = battle.units[self.unit]
        if self.paused:
            return _("{unit} presses on.", unit=unit.title)
        if self.charging:
            return _("{unit} charges {target}.", unit=unit.title, target=battle.units[self.charging].title)
        nearest = min(battle.enemies(unit), key=unit.gap)
        if nearest.gap_to(end) < nearest.gap_to(unit.at):
            return _("{unit} advances.", unit=unit.title)
        return _("{unit} moves off.", unit=unit.title)

    def _pause(self, state: Table, options: list[Reaction], turn: Turn) -> None:
        if reaction := stances.unasked(state, options):
            self.suffer(state, reaction, turn)
        else:
            state.push(React(target=self.unit, options=[one.key for one in options]), self)

    def suffer(self, state: Table, reaction: Reaction, turn: Turn) -> None:
        """The move goes on afterwards, unless it was intercepted."""
        reaction.carry_out(state.battle, turn)
        if reaction.kind != "intercept":
            state.push(self)


class React(OneSeat[Table], saved_as="skirmish.React"):
    """It lies on top of the `Moving` that it interrupts, unless it is for Return Fire."""

    target: str
    options: list[str]

    def decider(self, state: Table) -> Seat:
        return opponent(state.battle.units[self.target].seat)

    def status(self, state: Table) -> str:
        target = state.battle.units[self.target]
        return _("{side} may react to {unit}.", side=who(self.decider(state)), unit=target.title)

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        battle, target = state.battle, state.battle.units[self.target]
        options = [Reaction.named(battle, key, target) for key in self.options]
        options.sort(key=lambda one: -one.attack(battle).damage)
        choices = [Choice(one.key, one.label) for one in options]
        if options[0].kind == "return_fire":
            choices.append(Choice(HOLD, _("Hold fire")))
        else:
            choices += [Choice(HOLD, _("Hold for now")), Choice(LET_PASS, _("Let it pass"))]
        default = next((one.key for one in options if one.is_prudent(battle)), HOLD)
        field = OneOf("reaction", _("One reaction each, each turn"), choices, look="chips", default=default)
        extra = munitions_fields(battle, seat) if any(one.kind != "intercept" for one in options) else []
        heading = _("React to {unit}?", unit=target.title)
        return [Prompt("react", heading, [field, *extra], previews=True)]

    @previews("react")
    def weigh(self, view: BattleView, answer: Answer) -> Region:
        if answer.text("reaction") == HOLD:
            return verdicts.remark(
                _("These keep their reactions. You are asked again if a new chance opens.")
            )
        if answer.text("reaction") == LET_PASS:
            return verdicts.remark(_("Nobody reacts to the rest of this move."))
        battle = view.battle
        reaction = Reaction.chosen(battle, answer, battle.units[self.target])
        charging = reaction.kind == "intercept"
        return verdicts.on_attack(battle, reaction.unit, reaction.attack(battle), charging)

    @answers("react")
    def react(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        battle, choice = state.battle, answer.text("reaction")
        move = state.top if isinstance(state.top, Moving) else None
        if choice in (HOLD, LET_PASS):
            turn.say(_("{side} holds fire.", side=who(seat)))
            if move:
                move.declined += self.options
                move.unopposed = choice == LET_PASS
            return
        reaction = Reaction.chosen(battle, answer, battle.units[self.target])
        if move:
            state.stack.pop()
            move.suffer(state, reaction, turn)
        else:
            reaction.carry_out(battle, turn)
