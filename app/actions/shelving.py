"""Leaving a game for the next, and taking one down from the shelf again."""

from dataclasses import replace

from app.model.draft import Draft, Visit
from app.model.earlier import EarlierGame
from app.model.errors import Stale
from app.model.inputs import first
from app.model.room import Marks, Room
from rules.core import Turn, _
from rules.core.messages import naming
from rules.core.play import Played

CHAT_CARRIED_OVER = 20


def leave_game(draft: Draft, visit: Visit) -> None:
    """Back to a lobby, with a new feed: private lines belong to seats, which may change hands."""
    room = draft.room
    if room.head is None:
        return
    chat = [line for line in room.feed(None).latest if line.kind == "chat" and not line.reaction]
    _put_away(draft, visit)
    room.match = room.last_match + 1
    room.head, room.feeds = None, {}
    draft.set_roster(matches=room.match)
    for line in chat[-CHAT_CARRIED_OVER:]:
        draft.post(line)


def _put_away(draft: Draft, visit: Visit) -> None:
    room, roster, keeper = draft.room, draft.room.roster, Turn(visit.dice)
    draft.left = EarlierGame(
        number=room.match,
        game=room.game.key,
        players=room.players,
        options=dict(room.options),
        pack=keeper.keep(room.pack_text) if room.pack_text else "",
        pack_file=roster.pack_file,
        seats={member.number: member.seat for member in roster.members if member.seat},
        names={seat: room.player_name(seat) for seat in room.chairs if roster.taken(seat)},
        held=roster.held,
        levels=roster.levels,
        result=naming(room.outcome.headline, room.player_name) if room.outcome else "",
        finished=room.finished,
    )
    draft.prose |= keeper.prose
    room.earlier = tuple(sorted((*room.earlier, draft.left), key=lambda game: game.number))
    members = tuple(member.but(guesses={}) for member in roster.members)
    draft.set_roster(members=members, matches=room.last_match, motion=None, ready=(), held={}, bots=())


def resume(draft: Draft, visit: Visit) -> None:
    """Everyone has the seat that they had. Bots take those of anyone who has left the room since."""
    room, host = draft.room, draft.host_or_deputy(visit)
    shelved = _shelved(room, first(visit.form, "game"))
    then = visit.as_it_was(room, shelved.number)
    assert then.head
    if room.head:
        _put_away(draft, visit)
    draft.set_roster(matches=room.last_match, motion=None, edition=room.roster.edition + 1)
    room.game, room.players, room.options = then.game, then.players, then.options
    room.pack_text, room.pack, room.match = then.pack_text, then.pack, then.match
    room.head, room.feeds = then.head, then.feeds
    room.earlier = tuple(game for game in room.earlier if game is not shelved)
    _reseat(draft, shelved)
    # A copy of its last step, so that the questions are asked afresh and nothing can be taken back.
    room.head = replace(then.head, marks=Marks({}, {}))
    turn = Turn(visit.dice)
    turn.say(_("{name} takes {game} down from the shelf.", name=host.name, game=room.game.title))
    draft.record(Played(then.head.position, turn))


def _shelved(room: Room, number: str) -> EarlierGame:
    for game in room.earlier:
        if str(game.number) == number and not game.finished:
            return game
    raise Stale(_("No game with that number is on the shelf."))


def _reseat(draft: Draft, shelved: EarlierGame) -> None:
    members = tuple(
        one.but(seat=shelved.seats.get(one.number), away=False) for one in draft.room.roster.members
    )
    held = {one.guest: (one.seat,) for one in members if one.seat} | shelved.held
    taken = [member.seat for member in members]
    draft.set_roster(
        members=members,
        bots=tuple(seat for seat in shelved.names if seat not in taken),
        held=held,
        levels=shelved.levels,
        pack_file=shelved.pack_file,
    )
