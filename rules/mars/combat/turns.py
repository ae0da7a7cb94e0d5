"""Combat turns: declarations, Initiative, and keeping the fight moving."""

from typing import cast

from rules.core import (
    Answer,
    Beat,
    Choice,
    Field,
    Flag,
    Frame,
    Illegal,
    Prompt,
    Seat,
    Turn,
    _,
    answers,
    beats,
    joined,
)
from rules.mars.characters.character import Character
from rules.mars.combat import ground, melee
from rules.mars.combat.actions import Act
from rules.mars.combat.fight import INTENTS, Intent
from rules.mars.combat.ground import fight_of
from rules.mars.state import GM, SEATS, Campaign, seat_of
from rules.mars.table import steps, telling
from rules.mars.table.controls import pick
from rules.mars.table.words import at_level

MANEUVER_BONUS = {"damage": 2, "advantage": 1, "defend": 0}


def initiative(character: Character, intent: Intent) -> int:
    body = character.abilities["body"]
    return body * 2 if intent == "task" else body + character.abilities["combat"] + MANEUVER_BONUS[intent]


class Declare(steps.Step, saved_as="mars.Declare"):
    """A player declares for one character. The GM declares for every NPC, in fields named with its key."""

    doing = _("a declaration")
    fighters: list[str]

    def stands(self, state: Campaign) -> bool:
        return bool(self._able(state))

    def _able(self, state: Campaign) -> dict[str, str]:
        return {
            key: f"_{key}" if self.seat == GM else "" for key in self.fighters if ground.can_fight(state, key)
        }

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        fields = [
            field for key, suffix in self._able(state).items() for field in self._fields(state, key, suffix)
        ]
        title = _("Declare for turn {turn}", turn=fight_of(state).turn)
        help = _("Tap a target. The highest Initiative acts first.")
        return [Prompt("declare", title, fields, help=help, button=_("Declare"))]

    def _fields(self, state: Campaign, key: str, suffix: str) -> list[Field]:
        character = state.character(key)
        intents = [
            Choice(intent, title, _("Initiative {score}", score=initiative(character, intent)))
            for intent, title in INTENTS.items()
        ]
        targets = [ground.target_choice(state, key, other) for other in ground.opponents(state, key)]
        if suffix:
            fields: list[Field] = [
                pick(f"intent{suffix}", character.name, intents),
                pick(f"target{suffix}", _("{name}’s target", name=character.name), targets),
            ]
        else:
            fields = [pick("intent", character.name, intents, "chips"), ground.target_field(targets)]
        if fight_of(state).fighters[key].advantage:
            fields.append(Flag(f"seize{suffix}", _("Spend an Advantage point to act before that target")))
        return fields

    @answers("declare")
    def declare(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        for key, suffix in self._able(state).items():
            fighter = fight_of(state).fighters[key]
            fighter.intent = cast(Intent, answer.text(f"intent{suffix}"))
            fighter.target = answer.text(f"target{suffix}")
            fighter.seizes = answer.values.get(f"seize{suffix}", False)
            name = state.name(key)
            rival = state.name(fighter.target)
            intent = INTENTS[fighter.intent]
            if fighter.intent in ("damage", "advantage"):
                line = _("{name} declares {intent} against {rival}.", name=name, intent=intent, rival=rival)
            else:
                line = _("{name} declares {intent}.", name=name, intent=intent)
            turn.say(line, beat=telling.over(key, intent))
            if fighter.seizes:
                if not fighter.advantage.get(fighter.target):
                    raise Illegal(
                        _("{name} holds no Advantage point against {rival}.", name=name, rival=rival)
                    )
                fighter.gain(fighter.target, -1)
                turn.say(_("{name} spends an Advantage point to act before {rival}.", name=name, rival=rival))


class Proceed(Frame[Campaign], saved_as="mars.Proceed"):
    """On the stack for as long as the fight lasts. It waits while any desk holds one of the fight's steps."""

    def waits(self, state: Campaign) -> bool:
        return any(step.in_fight for step in steps.pending(state))

    def run(self, state: Campaign, turn: Turn) -> None:
        fight = fight_of(state)
        if clash := fight.clash:
            fight.clash = None
            if len(clash.results) == 2:
                melee.resolve(state, clash, turn)
                steps.drop_moot(state)
        if not ground.contested(state):
            end(state, turn)
            return
        state.push(self)
        if fight.acting in fight.fighters:
            fight.fighters[fight.acting].had_turn = True  # also when the GM cancelled the action
        if not fight.ranked:
            _rank(state, turn)
        fight.acting = next(iter(yet_to_act(state)), "")
        if fight.acting:
            steps.ask_next(state, Act(seat=seat_of(fight.acting), in_fight=True, who=fight.acting))
        else:
            _new_turn(state, turn)


def yet_to_act(state: Campaign) -> list[str]:
    fighters = fight_of(state).fighters
    return [key for key in ground.standing(state) if fighters[key].intent and not fighters[key].had_turn]


def _new_turn(state: Campaign, turn: Turn) -> None:
    fight = fight_of(state)
    fight.turn += 1
    fight.ranked = False
    for fighter in fight.fighters.values():
        fighter.begin_turn()
    heading = _("Combat turn {turn}", turn=fight.turn)
    turn.say(heading, tone="heading", beat=[beats.moment("round", heading)] if fight.turn > 1 else [])
    up = ground.standing(state)
    for seat in dict.fromkeys(map(seat_of, up)):
        steps.ask_next(
            state, Declare(seat=seat, in_fight=True, fighters=[key for key in up if seat_of(key) == seat])
        )


def _rank(state: Campaign, turn: Turn) -> None:
    """Players win ties with NPCs. Other ties keep the last order, which the GM can change."""
    fight = fight_of(state)
    fight.ranked = True
    fighters = fight.fighters
    scores = {
        key: initiative(state.character(key), one.intent) if one.intent else -1
        for key, one in fighters.items()
    }
    fight.fighters = {
        key: fighters[key] for key in sorted(fighters, key=lambda key: (-scores[key], key not in SEATS))
    }
    for key, fighter in list(fight.fighters.items()):
        rival = fighters.get(fighter.target)
        order = list(fight.fighters)
        if not (fighter.seizes and rival) or (rival.seizes and rival.target == key):
            continue  # two who seize the Initiative from each other cancel out
        if order.index(key) > order.index(fighter.target):
            fight.go_next(key, before=fighter.target)
    if order := yet_to_act(state):
        ranks = [at_level(state.name(key), scores[key]) if key in SEATS else state.name(key) for key in order]
        turn.say(
            _("{name} acts first.", name=state.name(order[0])),
            detail=_("Initiative: {order}.", order=joined(", ", ranks)),
            beat=telling.stands_out(order[0]),
        )


def end(state: Campaign, turn: Turn) -> None:
    """Advantage points go with the fight."""
    ending = _ending(state)
    state.public.fight = None
    state.stack.clear()
    steps.drop_moot(state)
    turn.say(_("The fight is over"), tone="heading", beat=ending)


def _ending(state: Campaign) -> Beat:
    sides = {fight_of(state).fighters[key].side for key in ground.standing(state)}
    if sides == {"crew"}:
        return beats.moment("victory", _("The crew wins the fight"))
    if sides == {"foes"}:
        return beats.moment("defeat", _("The crew loses the fight"))
    return beats.moment("round", _("The fight is over"))
