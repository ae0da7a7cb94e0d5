"""Moving tokens, and the GM's adding, hiding and removing of them."""

from rules.core import Answer, Choice, OneOf, Prompt, Seat, Standing, Turn, _, answers, beats
from rules.mars.adventure import library
from rules.mars.maps import places
from rules.mars.maps.map import START, Map
from rules.mars.state import GM, SEATS, Campaign
from rules.mars.table import telling
from rules.mars.table.controls import GmTools, people, pick, tool

_FATES = (Choice("show", _("Shown")), Choice("hide", _("Hidden")), Choice("remove", _("Off the map")))
_WHERE = _("Where, in feet from the top left corner")
_AT_THE_START = Choice(START, _("Where the crew starts"))


def _npcs_on(state: Campaign, the_map: Map) -> list[str]:
    return [key for key in state.screen.npcs if places.token_of(state, the_map, key)]


def _fights_here(state: Campaign, hand: places.InHand, key: str) -> bool:
    fight = state.public.fight
    return hand.is_live and fight is not None and fight.on_map and key in fight.fighters


class Moving(Standing[Campaign]):
    """In a fight, a player moves as part of their turn."""

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        if not (hand := places.in_hand(state, seat)):
            return []
        if seat == GM:
            keys = [*state.public.crew, *_npcs_on(state, hand.map)]
        else:
            keys = [seat] if seat in state.public.crew and not state.fighting(seat) else []
        movable = people(state, {key: state.character(key) for key in keys})
        if seat == GM and state.screen.bench:
            movable += (_AT_THE_START,)
        if not movable:
            return []
        fields = [pick("who", _("Who"), movable), places.point_on(hand.map, "to", _WHERE)]
        return [tool("move_token", _("Move a token"), fields, about=hand.about, aside=True)]

    @answers("move_token")
    def move(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        hand = places.held(state, seat)
        key = answer.text("who")
        if key == START:
            _move_the_start(state, hand, answer)
            return
        places.put(state, hand.map, key, answer.point("to"))
        if _fights_here(state, hand, key):
            line = _("{gm} moves {name}.", gm=telling.THE_GM, name=state.name(key))
            turn.say(line, beat=beats.moves(telling.figure(key), answer.point("to")))


def _move_the_start(state: Campaign, hand: places.InHand, answer: Answer) -> None:
    """The crew gathers there."""
    if hand.is_live:
        library.check_no_fight_on_the_map(state)
    hand.map.start = answer.point("to")
    hand.map.tokens = {key: token for key, token in hand.map.tokens.items() if key not in SEATS}


class Placing(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        if not (hand := places.in_hand(state, GM)):
            return []
        npcs_here = _npcs_on(state, hand.map)
        tools = []
        if absent := {key: npc for key, npc in state.screen.npcs.items() if key not in npcs_here}:
            where = places.point_on(hand.map, "at", _WHERE, required=False)
            who = OneOf("who", _("Tap an NPC, then drag its token"), people(state, absent), look="buttons")
            help = _("A hidden NPC enters when the players first see its token.")
            tools.append(tool("add_token", _("Add a token"), [who, where], about=hand.about, help=help))
        if free := {key: state.character(key) for key in npcs_here if not _fights_here(state, hand, key)}:
            fields = [
                pick("who", _("Who"), people(state, free)),
                pick("fate", _("It is now"), _FATES, "chips"),
            ]
            tools.append(tool("token", _("Change a token"), fields, about=hand.about))
        return tools

    @answers("add_token")
    def add(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        """On the map on show a hidden NPC's arrives hidden, since it has yet to be dragged to its place."""
        the_map, _about, is_live = places.held(state, GM)
        key = answer.text("who")
        middle = answer.values["at"] or (the_map.width // 2, the_map.height // 2)
        places.put_near(state, the_map, key, middle).unseen = is_live and key in state.screen.hidden

    @answers("token")
    def change(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        hand = places.held(state, GM)
        name = state.screen.lasting_name(answer.text("who"))
        fate = answer.text("fate")
        if fate == "remove":
            del hand.map.tokens[name]
        else:
            hand.map.tokens[name].unseen = fate == "hide"
        turn.showed |= hand.is_live and fate == "show"
