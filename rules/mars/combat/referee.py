"""The GM's hand in a fight: starting and ending it, who is in it, where they stand and who goes next."""

from collections.abc import Sequence
from typing import cast

from rules.core import (
    Answer,
    Choice,
    Illegal,
    Number,
    Prompt,
    Seat,
    Turn,
    _,
    answers,
    beats,
    listed,
    sentences,
)
from rules.mars.combat import damage, turns
from rules.mars.combat.fight import ARMS_LENGTH, FARTHEST, MOST_ADVANTAGE, MOST_FIGHTERS, Fight, Fighter, Side
from rules.mars.combat.ground import feet_between, fight_of, fought_on
from rules.mars.maps import places
from rules.mars.maps.map import FOOT, Map
from rules.mars.state import SEATS, Campaign
from rules.mars.story import npcs
from rules.mars.table import telling
from rules.mars.table.controls import Choices, GmTools, people, pick, reused, some_people, tool

MOST_DAMAGE_DICE = 12
_ABREAST = 5 * FOOT
_FIGHT = _("Fight")
_IN_SIGHT = _("The players see the token of everyone in a fight, even under fog.")
RANGE = pick(
    "feet",
    _("They start"),
    [
        Choice("18", _("Near"), _("18 ft: melee or ranged")),
        Choice(str(ARMS_LENGTH), _("Engaged"), _("melee only")),
        Choice("45", _("Far"), _("45 ft: ranged only")),
    ],
    "chips",
)
SIDE = pick("side", _("Side"), [Choice("foes", _("Opponents")), Choice("crew", _("The crew’s"))], "chips")


def start(state: Campaign, crew: Sequence[str], foes: Sequence[str], feet: int, turn: Turn) -> None:
    """A hidden NPC who fights is revealed, so that the order and the targets hold no secret."""
    if state.public.fight:
        raise Illegal(_("A fight is already going on. End it first."))
    if both := [state.name(key) for key in crew if key in foes]:
        raise Illegal(_("{names} cannot be on both sides.", names=listed(both)))
    if down := [state.name(key) for key in (*crew, *foes) if state.character(key).down]:
        raise Illegal(_("{names} cannot fight while incapacitated.", names=listed(down)))
    the_map = places.live_map(state)
    state.public.fight = Fight(fighters={}, on_map=the_map is not None)
    ours = [_enlist(state, key, "crew", 0, turn) for key in crew]
    theirs = [_enlist(state, key, "foes", feet, turn) for key in foes]
    if the_map:
        _find_places(state, the_map, ours, theirs, feet)
        feet = min(feet_between(state, one, other) for one in ours for other in theirs)
    turn.say(
        _(
            "A fight breaks out: {crew} against {foes}.",
            crew=listed(map(state.name, ours)),
            foes=listed(map(state.name, theirs)),
        ),
        tone="bad",
        detail=_("They start {feet} ft apart.", feet=feet),
        beat=beats.moment("contact", _("A fight breaks out")),
    )
    state.push(turns.Proceed())


def _find_places(
    state: Campaign, the_map: Map, ours: Sequence[str], theirs: Sequence[str], feet: int
) -> None:
    """For those without a token: the crew's side beside its first, and the others towards the middle."""
    tokens = (places.token_of(state, the_map, key) for key in ours)
    x, y = next((token.at for token in tokens if token), the_map.start)
    inwards = 1 if x <= the_map.width / 2 else -1
    for keys, across in ((ours, x), (theirs, x + inwards * feet * FOOT)):
        for rank, key in enumerate(keys):
            if not places.token_of(state, the_map, key):
                aside = (rank + 1) // 2 * (-1) ** rank
                places.put(state, the_map, key, the_map.within(across, y + aside * _ABREAST))


def _enlist(state: Campaign, key: str, side: Side, at: int, turn: Turn) -> str:
    fighters = fight_of(state).fighters
    if len(fighters) >= MOST_FIGHTERS:
        raise Illegal(_("A fight holds at most {most} characters.", most=MOST_FIGHTERS))
    key = npcs.reveal(state, key, turn)
    fighters[key] = Fighter(side=side, at=at)
    return key


def _go_next_tools(state: Campaign) -> list[Prompt]:
    fight = fight_of(state)
    waiting = turns.yet_to_act(state)
    if len(waiting) < 2 or waiting[0] != fight.acting or fight.clash:
        return []
    who = pick("who", _("Who"), [Choice(key, state.name(key)) for key in waiting[1:]])
    help = _("Settle a tie, or overrule the order. They act before {name}.", name=state.name(fight.acting))
    return [tool("go_next", _("Let someone go first"), [who], _FIGHT, help=help)]


@reused
def _fighter_tools(marks: tuple[tuple[str, str, int], ...], on_map: bool) -> list[Prompt]:
    everyone = [Choice(key, name, "" if on_map else _("at {feet} ft", feet=at)) for key, name, at in marks]
    who = pick("who", _("Who"), everyone)
    against = pick("against", _("Against"), everyone[::-1])
    at = Number("at", _("Now at, in feet"), -FARTHEST, FARTHEST, default=0)
    points = Number("points", _("Points"), 0, MOST_ADVANTAGE, default=1)
    leaving = _("They flee, yield or are left behind.")
    return [
        *([] if on_map else [tool("place", _("Move someone"), [who, at], _FIGHT)]),
        tool("set_advantage", _("Set Advantage points"), [who, against, points], _FIGHT),
        tool(
            "withdraw",
            _("Take someone out"),
            [who],
            _FIGHT,
            help=sentences(leaving, _IN_SIGHT if on_map else ""),
        ),
        tool("end_fight", _("End the fight"), group=_FIGHT),
    ]


class Refereeing(GmTools):
    """What the GM may do with those who are fighting."""

    def tools(self, state: Campaign) -> list[Prompt]:
        if not (fight := state.public.fight):
            return []
        marks = tuple((key, state.name(key), fighter.at) for key, fighter in fight.fighters.items())
        return _go_next_tools(state) + _fighter_tools(marks, fight.on_map)

    @answers("go_next")
    def let_go_next(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        fight = fight_of(state)
        fight.go_next(answer.text("who"), before=fight.acting)
        fight.acting = ""
        line = _("{gm} lets {name} go first.", gm=telling.THE_GM, name=state.name(answer.text("who")))
        turn.say(line, beat=telling.stands_out(answer.text("who")))

    @answers("place")
    def place(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        who = answer.text("who")
        fighter = fight_of(state).fighters[who]
        turn.say(
            _("{gm} moves {name}.", gm=telling.THE_GM, name=state.name(who)),
            detail=_("From the {old} ft mark to the {new} ft mark.", old=fighter.at, new=answer.number("at")),
            beat=telling.goes_to(fight_of(state), who, answer.number("at")),
        )
        fighter.at = answer.number("at")

    @answers("set_advantage")
    def set_advantage(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        fighters = fight_of(state).fighters
        who = answer.text("who")
        against = answer.text("against")
        if fighters[who].side == fighters[against].side:
            raise Illegal(_("Advantage is held against someone on the other side."))
        held = fighters[who].advantage.get(against, 0)
        points = answer.number("points")
        fighters[who].gain(against, points - held)
        line = _("GM override: {name} has {new} Advantage against {opponent}, not {old}.")
        turn.say(
            line.fill(name=state.name(who), new=points, opponent=state.name(against), old=held),
            beat=telling.stands_out(who),
        )

    @answers("withdraw")
    def withdraw(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        fight = fight_of(state)
        key = answer.text("who")
        del fight.fighters[key]
        for fighter in fight.fighters.values():
            fighter.advantage.pop(key, None)
            fighter.lent.pop(key, None)
            fighter.target = "" if fighter.target == key else fighter.target
        turn.say(
            _("{name} is out of the fight.", name=state.name(key)), beat=beats.leaves(telling.figure(key))
        )

    @answers("end_fight")
    def end(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        turns.end(state, turn)


@reused
def _start_tool(free: Choices, on_stage: tuple[str, ...]) -> Prompt:
    ours = some_people(_("On the crew’s side"), free, SEATS, "crew")
    theirs = some_people(_("Against them"), free, on_stage, "foes")
    help = _("A hidden NPC who fights is revealed. So is its token, even under fog, which gives the range.")
    return tool("fight", _("Start a fight"), [ours, theirs, RANGE], _FIGHT, help=help)


@reused
def _reinforce_tool(free: Choices) -> Prompt:
    fields = [pick("who", _("Who"), free), SIDE]
    return tool("reinforce", _("Bring someone in"), fields, _FIGHT, help=_("They declare in the next turn."))


class Enlisting(GmTools):
    """Starting a fight, or bringing someone into the one that is going on."""

    def tools(self, state: Campaign) -> list[Prompt]:
        able = {key: one for key, one in state.cast.items() if not one.down and not state.fighting(key)}
        free = people(state, able)
        if state.public.fight:
            return [_reinforce_tool(free)] if free else []
        return [_start_tool(free, tuple(state.screen.on_stage))] if len(free) > 1 else []

    @answers("fight")
    def start_a_fight(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        start(state, answer.some("crew"), answer.some("foes"), answer.number("feet"), turn)

    @answers("reinforce")
    def reinforce(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        side = cast(Side, answer.text("side"))
        allies = {key: one.at for key, one in fight_of(state).fighters.items() if one.side == side}
        rear = min(allies.values()) if side == "crew" else max(allies.values())
        key = _enlist(state, answer.text("who"), side, rear, turn)
        if (the_map := fought_on(state)) and not places.token_of(state, the_map, key):
            beside = places.place_of(state, the_map, next(iter(allies)))
            places.put_near(state, the_map, key, beside)
        turn.say(_("{name} joins the fight.", name=state.name(key)), beat=telling.stands_out(key))


@reused
def _harm_tool(everyone: Choices) -> Prompt:
    fields = [
        pick("who", _("Who"), everyone),
        Number("damage", _("Damage dice"), 1, MOST_DAMAGE_DICE, default=2),
    ]
    return tool(
        "harm", _("Roll damage"), fields, _FIGHT, help=_("For a fall, a blast or a shot from hiding.")
    )


class Harming(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        everyone = people(state, state.cast)
        return [_harm_tool(everyone)] if everyone else []

    @answers("harm")
    def harm(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        damage.roll_damage(state, answer.text("who"), answer.number("damage"), turn)
