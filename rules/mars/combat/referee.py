"""The GM's hand in a fight: starting and ending it, who is in it, where they stand and who goes next."""

from collections.abc import Iterator, Sequence
from typing import cast

from rules.core import Answer, Choice, Illegal, Number, Prompt, Seat, Turn
from rules.mars.combat import damage, melee, turns
from rules.mars.combat.fight import ARMS_LENGTH, FARTHEST, MOST_ADVANTAGE, MOST_FIGHTERS, Fight, Fighter, Side
from rules.mars.combat.ground import fight_of
from rules.mars.state import GM, SEATS, Campaign
from rules.mars.story import npcs
from rules.mars.table import steps
from rules.mars.table.controls import people, pick, some_people, tool
from rules.mars.table.words import listed

MOST_DAMAGE_DICE = 12
RANGE = pick(
    "feet",
    "They start",
    [
        Choice("18", "Near", "18 ft: melee or ranged"),
        Choice(str(ARMS_LENGTH), "Engaged", "melee only"),
        Choice("45", "Far", "45 ft: ranged only"),
    ],
    "chips",
)
SIDE = pick("side", "Side", [Choice("foes", "Opponents"), Choice("crew", "The crew’s")], "chips")


def start(state: Campaign, crew: Sequence[str], foes: Sequence[str], feet: int, turn: Turn) -> None:
    """A hidden NPC who fights is revealed, so that the order and the targets hold no secret."""
    if state.public.fight:
        raise Illegal("A fight is already going on. End it first.")
    if both := [state.name(key) for key in crew if key in foes]:
        raise Illegal(f"{listed(both)} cannot be on both sides.")
    if down := [state.name(key) for key in (*crew, *foes) if state.character(key).down]:
        raise Illegal(f"{listed(down)} cannot fight while incapacitated.")
    state.public.fight = Fight(fighters={})
    ours = [_enlist(state, key, "crew", 0, turn) for key in crew]
    theirs = [_enlist(state, key, "foes", feet, turn) for key in foes]
    turn.say(f"A fight breaks out, {feet} ft apart: {listed(ours)} against {listed(theirs)}.", tone="bad")
    state.push(turns.Proceed())


def _enlist(state: Campaign, key: str, side: Side, at: int, turn: Turn) -> str:
    fighters = fight_of(state).fighters
    if len(fighters) >= MOST_FIGHTERS:
        raise Illegal(f"A fight holds at most {MOST_FIGHTERS} characters.")
    key = npcs.reveal(state, key, turn)
    fighters[key] = Fighter(side=side, at=at)
    return state.name(key)


def prompts(state: Campaign, seat: Seat) -> Iterator[Prompt]:
    if state.public.fight:
        yield from melee.lend_prompts(state, seat)
    if seat != GM or not (cast := state.cast):
        return
    free = {key: one for key, one in cast.items() if not one.down and not state.fighting(key)}
    if state.public.fight:
        yield from _fight_prompts(state)
        if free:
            fields = [pick("who", "Who", people(state, free)), SIDE]
            yield tool(
                "reinforce", "Bring someone in", fields, "Fight", help="They declare in the next turn."
            )
    elif len(free) > 1:
        ours = some_people(state, "On the crew’s side", free, SEATS, "crew")
        theirs = some_people(state, "Against them", free, state.screen.on_stage, "foes")
        yield tool(
            "fight",
            "Start a fight",
            [ours, theirs, RANGE],
            "Fight",
            help="A hidden NPC who fights is revealed.",
        )
    dice = Number("damage", "Damage dice", 1, MOST_DAMAGE_DICE, default=2)
    who = pick("who", "Who", people(state, cast))
    yield tool("harm", "Roll damage", [who, dice], "Fight", help="For a fall, a blast or a shot from hiding.")


def _fight_prompts(state: Campaign) -> Iterator[Prompt]:
    fight = fight_of(state)
    waiting = turns.yet_to_act(state)
    if len(waiting) > 1 and waiting[0] == fight.acting and not fight.clash:
        choices = [Choice(key, state.name(key)) for key in waiting[1:]]
        help = f"Settle a tie, or overrule the order. They act before {state.name(fight.acting)}."
        yield tool("go_next", "Let someone go first", [pick("who", "Who", choices)], "Fight", help=help)
    everyone = [Choice(key, state.name(key), f"at {one.at} ft") for key, one in fight.fighters.items()]
    who, at = pick("who", "Who", everyone), Number("at", "Now at, in feet", -FARTHEST, FARTHEST, default=0)
    yield tool("place", "Move someone", [who, at], "Fight")
    points = Number("points", "Points", 0, MOST_ADVANTAGE, default=1)
    against = pick("against", "Against", everyone[::-1])
    yield tool("set_advantage", "Set Advantage points", [who, against, points], "Fight")
    yield tool("withdraw", "Take someone out", [who], "Fight", help="They flee, yield or are left behind.")
    yield tool("end_fight", "End the fight", group="Fight")


def _start(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    start(state, answer.some("crew"), answer.some("foes"), answer.number("feet"), turn)


def _reinforce(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    side = cast(Side, answer.text("side"))
    places = [fighter.at for fighter in fight_of(state).fighters.values() if fighter.side == side]
    name = _enlist(state, answer.text("who"), side, min(places) if side == "crew" else max(places), turn)
    turn.say(f"{name} joins the fight.")


def _go_next(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    fight = fight_of(state)
    fight.go_next(answer.text("who"), before=fight.acting)
    fight.acting = ""
    turn.say(f"The GM lets {state.name(answer.text('who'))} go first.")


def _place(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    fighter, name = fight_of(state).fighters[answer.text("who")], state.name(answer.text("who"))
    turn.say(f"GM override: {name} moves from the {fighter.at} ft mark to the {answer.number('at')} ft mark.")
    fighter.at = answer.number("at")


def _set_advantage(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    fighters, who, against = fight_of(state).fighters, answer.text("who"), answer.text("against")
    if fighters[who].side == fighters[against].side:
        raise Illegal("Advantage is held against someone on the other side.")
    held, points = fighters[who].advantage.get(against, 0), answer.number("points")
    fighters[who].gain(against, points - held)
    turn.say(
        f"GM override: {state.name(who)} has {points} Advantage against {state.name(against)}, not {held}."
    )


def _withdraw(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    fight, key = fight_of(state), answer.text("who")
    del fight.fighters[key]
    for fighter in fight.fighters.values():
        fighter.advantage.pop(key, None)
        fighter.lent.pop(key, None)
        fighter.target = "" if fighter.target == key else fighter.target
    turn.say(f"{state.name(key)} is out of the fight.")


def _end(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    turns.end(state, turn)


def _harm(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    damage.roll_damage(state, answer.text("who"), answer.number("damage"), turn)


COMMANDS: steps.Commands = {
    "fight": _start,
    "reinforce": _reinforce,
    "go_next": _go_next,
    "place": _place,
    "set_advantage": _set_advantage,
    "withdraw": _withdraw,
    "end_fight": _end,
    "harm": _harm,
    "lend": melee.lend,
}
