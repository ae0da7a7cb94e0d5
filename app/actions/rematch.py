"""Playing the same game again. Nobody is hurried off the result, and nobody only watches."""

from app.actions.seating import deal
from app.actions.shelving import leave_game
from app.model.draft import Draft, Visit
from app.model.errors import Stale
from app.model.room import Room
from app.model.roster import Member
from rules.core import Flag, Seat, _, listed, plural, sentences

ASK = Flag("ask", _("Ask the others first"))
PLAYS = Flag("plays", _("Play the next game"))


def rematch(draft: Draft, visit: Visit) -> None:
    room, member = draft.room, draft.player(visit).member
    if not room.finished:
        raise Stale(_("A game is still being played."))
    ready = {*room.roster.ready, member.number}
    reading = [
        one
        for one in room.roster.members
        if one.seat and one.guest in visit.present and one.number not in ready
    ]
    if reading and ASK.read(visit.form.get(ASK.name, ())):
        draft.set_roster(ready=tuple(sorted(ready)))
        return
    seats = [seat for seat in room.chairs if room.roster.taken(seat)]
    bots, newcomers = room.roster.bots, waiting_for_a_seat(room, visit)
    leave_game(draft, visit)
    draft.set_roster(bots=bots)
    came_in = _seat_watchers(draft, newcomers)
    _rotate(draft, seats)
    news = _("{name} starts game {number}.", name=member.name, number=room.match)
    rotation = _("Everyone moves on one seat.") if len(seats) > 1 else ""
    welcome = plural("{names} comes in.", "{names} come in.", len(came_in), names=listed(came_in))
    draft.announce(sentences(news, rotation, welcome if came_in else ""))
    deal(draft, visit)


def waiting_for_a_seat(room: Room, visit: Visit) -> list[Member]:
    """Those who have played least come first. Among live pages, a closed one means that its owner left."""
    uses_pages = visit.guest in visit.present
    watchers = [one for one in room.roster.members if one.plays and not one.seat]
    here = [one for one in watchers if one.guest in visit.present or not uses_pages]
    return sorted(here, key=lambda one: one.games)


def _seat_watchers(draft: Draft, watchers: list[Member]) -> list[str]:
    """In the bots' seats, and then in those of whoever wants a rest or has played most."""
    roster = draft.room.roster
    players = [one for one in roster.members if one.seat]
    by_need = sorted(players, key=lambda one: (one.plays, not one.away, -one.games, -one.number))
    seats: list[Seat | None] = [*roster.bots, *(one.seat for one in by_need)]
    for watcher, seat in zip(watchers, seats, strict=False):
        if leaver := next((one for one in players if one.seat == seat), None):
            draft.set_member(leaver.number, seat=None, away=False)
        draft.set_member(watcher.number, seat=seat)
    draft.set_roster(bots=roster.bots[len(watchers) :])
    return [watcher.name for watcher in watchers[: len(seats)]]


def _rotate(draft: Draft, seats: list[Seat]) -> None:
    roster = draft.room.roster
    next_seat = dict(zip(seats, seats[1:] + seats[:1], strict=True))
    draft.set_roster(
        members=tuple(one.but(seat=one.seat and next_seat[one.seat]) for one in roster.members),
        bots=tuple(next_seat[seat] for seat in roster.bots),
        levels={next_seat.get(seat, seat): level for seat, level in roster.levels.items()},
    )


def offer_to_play(draft: Draft, visit: Visit) -> None:
    draft.set_member(draft.member(visit).number, plays=PLAYS.read(visit.form.get(PLAYS.name, ())))
