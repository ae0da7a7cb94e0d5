"""Joining, choosing seats and starting."""

from app.model.draft import Draft, Visit
from app.model.errors import Forbidden, Locked, Stale
from app.model.inputs import first
from app.model.looks import read_look
from app.model.room import Room
from app.model.roster import Member
from rules.core import Flag, Illegal, Malformed, Seat, Setup, Text, _
from rules.core.play import begin, welcome
from rules.core.words import as_seen

NAME = Text("name", _("Your name"), longest=32)
HIDDEN = Flag("hidden", _("Hidden"))
MOST_MEMBERS = 50


def named_seat(room: Room, visit: Visit) -> Seat:
    seat = first(visit.form, "seat")
    if seat not in room.chairs:
        advice = _("Seat: with {players} players, choose one of {seats}.")
        raise Malformed(advice.fill(players=room.players, seats=", ".join(room.chairs)))
    return seat


def check_door(room: Room, guest: str) -> None:
    if guest in room.roster.removed:
        raise Forbidden(_("The host has removed you from this room."))
    if room.roster.locked and not room.roster.of_guest(guest):
        raise Locked(_("This room is locked. Ask its host to unlock it."))


def free_seats(room: Room) -> list[Seat]:
    if room.head and (room.finished or not room.game.admits_latecomers):
        return []
    return [seat for seat in room.chairs if not room.roster.taken(seat)]


def named_member(room: Room, visit: Visit) -> Member:
    for member in room.roster.members:
        if str(member.number) == first(visit.form, "member") and member.guest != visit.guest:
            return member
    raise Stale(_("Choose someone else who is in the room."))


def why_not_take(room: Room, guest: str, seat: Seat) -> str:
    """Whoever has seen one side's secrets may not see another's in the same game."""
    sides = {room.chairs[held].side for held in room.roster.held.get(guest, ())}
    if room.finished or sides <= {room.chairs[seat].side}:
        return ""
    return _("You have held an opposing seat in this game, so you cannot take that one.")


def give_seat(draft: Draft, member: Member, seat: Seat | None) -> None:
    roster = draft.room.roster
    held = roster.held.get(member.guest, ())
    if seat and draft.room.head and seat not in held:
        draft.set_roster(held={**roster.held, member.guest: (*held, seat)})
    if roster.motion and (roster.motion.by == member.number or roster.motion.seat == seat):
        draft.drop_motion()
    draft.set_roster(bots=tuple(bot for bot in roster.bots if bot != seat))
    draft.set_member(member.number, seat=seat, away=False, plays=member.plays or seat is not None, guesses={})


def join(draft: Draft, visit: Visit) -> None:
    room, roster = draft.room, draft.room.roster
    check_door(room, visit.guest)
    if roster.of_guest(visit.guest):
        return
    if len(roster.members) >= MOST_MEMBERS:
        raise Forbidden(
            _(
                "This room is full: it holds {most_members} people. You can still watch.",
                most_members=MOST_MEMBERS,
            )
        )
    free, wish = free_seats(room), first(visit.form, "seat")
    member = Member(
        number=roster.joined + 1,
        guest=visit.guest,
        name=_own_name(room, visit),
        look=read_look(visit.form),
        plays=wish != "watch",
    )
    draft.set_roster(members=(*roster.members, member), joined=member.number)
    if wish == "watch" or not free:
        draft.announce(_("{name} is watching.", name=member.name))
    else:
        _take_free_seat(draft, visit, member, named_seat(room, visit) if wish else free[0])


def _own_name(room: Room, visit: Visit) -> str:
    """A second Sam becomes "Sam (2)". The name is only a label: the cookie is the identity."""
    name = NAME.read(visit.form.get("name", ()))
    others = {as_seen(member.name) for member in room.roster.members if member.guest != visit.guest}
    candidates = (name if n == 1 else f"{name} ({n})" for n in range(1, len(others) + 2))
    return next(candidate for candidate in candidates if as_seen(candidate) not in others)


def _take_free_seat(draft: Draft, visit: Visit, member: Member, seat: Seat) -> None:
    room = draft.room
    if seat not in free_seats(room):
        raise Stale(_("The {seat} seat is not free.", seat=room.chairs[seat].title))
    if reason := why_not_take(room, member.guest, seat):
        raise Forbidden(reason)
    give_seat(draft, member, seat)
    draft.announce(_("{name} sits down as {seat}.", name=member.name, seat=room.chairs[seat].title))
    if room.head:
        draft.record(welcome(room.head.position, seat, visit.dice), kept=room.head.marks.tokens)


def rename(draft: Draft, visit: Visit) -> None:
    member, name = draft.member(visit), _own_name(draft.room, visit)
    if name != member.name:
        draft.set_member(member.number, name=name)
        draft.announce(_("{name} is now called {name2}.", name=member.name, name2=name))


def choose_look(draft: Draft, visit: Visit) -> None:
    draft.set_member(draft.member(visit).number, look=read_look(visit.form))


def hide(draft: Draft, visit: Visit) -> None:
    draft.set_member(draft.member(visit).number, hidden=HIDDEN.read(visit.form.get(HIDDEN.name, ())))


def sit(draft: Draft, visit: Visit) -> None:
    room, member = draft.room, draft.member(visit)
    seat = named_seat(room, visit)
    other = room.roster.in_seat(seat)
    if room.head and member.seat:
        raise Stale(_("The game has started, so you keep your seat."))
    if other and member.seat and other != member:
        give_seat(draft, other, member.seat)
        draft.set_member(other.number, away=other.away)
        give_seat(draft, member, seat)
        draft.announce(_("{name} and {other} swap seats.", name=member.name, other=other.name))
    elif other != member:
        _take_free_seat(draft, visit, member, seat)


def start(draft: Draft, visit: Visit) -> None:
    room = draft.room
    draft.host_or_deputy(visit)
    if room.head:
        raise Stale(_("The game has already started."))
    empty = [chair for chair in room.chairs.values() if chair.needed and not room.roster.taken(chair.key)]
    for chair in empty:
        if chair.referee:
            raise Illegal(_("Someone must sit as {chair} before the game can start.", chair=chair.title))
    draft.set_roster(bots=tuple(chair.key for chair in empty))
    deal(draft, visit)


def deal(draft: Draft, visit: Visit) -> None:
    room = draft.room
    draft.set_roster(held={member.guest: (member.seat,) for member in room.roster.members if member.seat})
    for member in room.roster.members:
        if member.seat and room.game.key not in member.knows:
            draft.set_member(member.number, knows=(*member.knows, room.game.key))
    seats = [seat for seat in room.chairs if room.roster.taken(seat)]
    draft.record(begin(room.game, Setup(room.players, seats, room.options, room.pack), visit.dice))
