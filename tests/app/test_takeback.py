"""Takebacks find their own limit. A small game of our own shows the cases that no one real game has."""

from contextlib import closing
from dataclasses import dataclass

import pytest

from app.actions import motions, seating, submit
from app.model.draft import Draft, Visit
from app.model.errors import Forbidden, Stale
from app.model.room import Room
from app.runtime import bots
from rules.core import Chair, Game, Prompt, State, View
from tests.games.alien_terror.scenes import advance, dealt
from tests.support.clients import refusal
from tests.support.dice import ScriptedDice


class Counters(State):
    count: int = 0
    secrets: dict[str, int] = {}


@dataclass(frozen=True, kw_only=True)
class CountersView(View):
    count: int
    secret: int


class Counting(Game):
    key = "counting"
    """Anyone may add one, roll a die onto the count, or change a secret of their own."""

    state_type, sides = Counters, ()

    def __init__(self, mode):
        self.mode = mode

    def chairs(self, players):
        return [Chair(seat, seat, "all" if self.mode == "cooperative" else seat) for seat in "abc"]

    def setup(self, setup, turn):
        return Counters()

    def prompts(self, state, seat):
        return [Prompt(name, name, optional=True) for name in ("add", "roll", "hide")]

    def apply(self, state, seat, answer, turn):
        if answer.name == "hide":
            state.secrets[seat] = state.secrets.get(seat, 0) + 1
        else:
            state.count += turn.roll() if answer.name == "roll" else 1

    def view(self, state, viewer):
        secret = state.secrets.get(viewer, 0)
        return CountersView(viewer=viewer, status="", awaited=[], count=state.count, secret=secret)

    def outcome(self, state):
        return None

    def bot(self, view, prompts, rng):
        raise NotImplementedError


class Table:
    """A room in memory, in which each guest is named after their seat."""

    def __init__(self, mode):
        self.room, self.history = Room(code="", game=Counting(mode), players=3, options={}), {}
        for guest in "abc":
            self.do(guest, seating.join, name=guest)
        self.do("a", seating.start)

    def do(self, guest, action, dice=(), **fields):
        draft, form = Draft(self.room), {name: [str(value)] for name, value in fields.items()}
        action(draft, Visit(guest, form, ScriptedDice(dice), (), lambda _, seq: self.history[seq]))
        self.room = draft.room
        self.history |= {step.head.seq: step.head.position for step in draft.steps}

    def answer(self, seat, name, dice=()):
        self.do(seat, submit.answer, dice, token=self.room.head.marks.tokens[seat][name].value)

    def vote(self, seat, aye=True):
        self.do(seat, motions.vote, motion=self.room.roster.motion.id, aye=aye)

    @property
    def state(self):
        return self.room.head.position.state


def test_a_plain_step_is_taken_back_freely_but_only_once_and_only_by_its_seat():
    table = Table("competitive")
    table.answer("a", "add")
    table.answer("a", "add")
    with pytest.raises(Stale):
        table.do("b", motions.takeback)
    table.do("a", motions.takeback)
    assert table.state.count == 1
    assert table.room.feed(None).latest[-1].text == "a takes back their last move."
    with pytest.raises(Stale):
        table.do("a", motions.takeback)


def test_a_step_that_the_seat_has_seen_ends_the_offer():
    table = Table("competitive")
    table.answer("a", "add")
    table.answer("b", "add")
    assert list(table.room.head.marks.undo) == ["b"]


def test_a_hidden_step_neither_ends_the_offer_nor_is_lost_nor_announced():
    table = Table("competitive")
    table.answer("a", "add")
    table.answer("b", "hide")
    table.do("a", motions.takeback)
    assert (table.state.count, table.state.secrets) == (0, {"b": 1})
    table.answer("b", "hide")
    feed = table.room.feed("a")
    table.do("b", motions.takeback)
    assert (table.state.secrets, table.room.feed("a")) == ({"b": 1}, feed)


@pytest.mark.parametrize("mode", ["competitive", "refereed"])
def test_a_roll_is_final_outside_co_op(mode):
    table = Table(mode)
    table.answer("a", "roll", [6])
    with pytest.raises(Stale):
        table.do("a", motions.takeback)


def test_in_co_op_a_roll_goes_back_with_everyones_consent_and_is_rolled_afresh():
    table = Table("cooperative")
    table.do("watcher", seating.join, name="watcher")
    table.answer("a", "roll", [1])
    table.do("a", motions.takeback)
    table.vote("b")
    with pytest.raises(Forbidden):
        table.vote("watcher")
    assert table.state.count == 1
    table.vote("c")
    assert table.state.count == 0
    assert "rolled afresh" in table.room.feed(None).latest[-1].text
    table.answer("a", "roll", [5])
    assert table.state.count == 5


def test_one_refusal_or_another_move_ends_the_request():
    table = Table("cooperative")
    table.answer("a", "roll", [1])
    table.do("a", motions.takeback)
    table.vote("b", aye=False)
    assert (table.room.roster.motion, table.state.count) == (None, 1)
    table.do("a", motions.takeback)
    table.answer("b", "add")
    assert table.room.roster.motion is None
    assert table.room.feed(None).latest[-1].text == "a's request has lapsed."


def offered(client):
    return bool(client.page().select('[action$="/takeback"]'))


def test_in_alien_terror_a_discard_goes_back_but_never_a_look_or_the_aliens_move(own_server):
    party = advance(dealt(own_server), 1, "spy")
    assert not offered(party["alien"])
    party.answer("infiltrators", "spy")
    assert not offered(party["infiltrators"])
    assert "shown a secret" in refusal(party["infiltrators"].post("takeback"))

    spent = party.form("infiltrators", "discard", card="mole-jakrai")
    party["infiltrators"].do("answer", **spent)
    overtaken = party.form("technocrats", "ask", card="rome")
    own_server.restart()
    assert offered(party["infiltrators"])
    with closing(party["infiltrators"].socket()) as socket:
        socket.send(do="takeback")
        socket.drain()
    assert "mole-jakrai" in party.state.private["infiltrators"].hand
    assert party["infiltrators"].post("answer", **spent).status_code == 409
    assert party["technocrats"].post("answer", **overtaken).status_code == 409

    advance(party, 3, "look").answer("peacekeepers", "look", slot=1)
    assert not offered(party["peacekeepers"])


def test_the_peacekeepers_cannot_take_back_the_move_that_opens_a_briefing(server):
    party = advance(dealt(server), 3, "exchange")
    party.answer("peacekeepers", "exchange", old="zone-rome", zone="zone-tokyo")
    party["technocrats"].do("chat", text="It was Rome!", channel="council")
    assert party["peacekeepers"].post("takeback").status_code == 409


def test_an_allied_bot_leaves_time_for_a_takeback_and_an_opposing_one_does_not(own_server):
    own_server.restart(bot_delay=600)
    party = advance(dealt(own_server), 1, "spy")
    party["infiltrators"].do("away")
    assert bots.pauses(party.room, "infiltrators") == 1
    party["technocrats"].do("away")
    party.answer("infiltrators", "lie_low")
    party.answer("infiltrators", "discard")
    assert bots.pauses(party.room, "technocrats") == bots.PAUSES_FOR_A_TAKEBACK
