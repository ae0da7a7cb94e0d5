"""Things that the table approves: a claim on a seat, a stand-in for someone, a takeback across a roll."""

import math
import secrets

from app.errors import Forbidden, Stale
from app.forms import first
from app.rooms.draft import Draft, Visit
from app.rooms.roster import Member, Motion, MotionKind, Roster
from app.rooms.seating import give_seat, named_seat, why_not_take
from app.rooms.takeback import last_step, take_back
from rules.core import Flag, Illegal, Seat

OBJECTION_SECONDS = 30
AYE = Flag("aye", "Your vote")


def voters(roster: Roster) -> list[Member]:
    return [member for member in roster.members if member.seat and not member.away]


def claim(draft: Draft, visit: Visit) -> None:
    room, member = draft.room, draft.member(visit)
    seat = named_seat(room, visit)
    if member.seat:
        raise Illegal("You already have a seat.")
    if not room.roster.taken(seat):
        raise Stale("Nobody holds that seat, so there is nothing to ask for.")
    if reason := why_not_take(room, visit.guest, seat):
        raise Forbidden(reason)
    draft.announce(f"{member.name} asks for the {room.chairs[seat].title} seat.")
    _propose(draft, visit, member, "claim", seat)


def stand_in(draft: Draft, visit: Visit) -> None:
    member, own = draft.player(visit)
    seat = named_seat(draft.room, visit)
    holder = draft.room.roster.in_seat(seat)
    if holder is None or holder.away or seat == own or draft.room.head is None:
        raise Stale("A stand-in is for another player's seat, during a game.")
    _propose(draft, visit, member, "stand_in", seat)


def takeback(draft: Draft, visit: Visit) -> None:
    member, seat = draft.player(visit)
    if last_step(draft, seat).rolled:
        _propose(draft, visit, member, "takeback", seat)
    else:
        take_back(draft, visit, member, seat)


def vote(draft: Draft, visit: Visit) -> None:
    member, motion = draft.member(visit), draft.room.roster.motion
    if motion is None or motion.id != first(visit.form, "motion"):
        raise Stale("That request has already been settled.")
    aye = AYE.read(visit.form.get("aye", ()))
    if not member.seat and (aye or member.number != motion.by):
        raise Forbidden("Only players with a seat have a say.")
    if not aye:
        draft.set_roster(motion=None)
        draft.announce(
            f"{member.name} {'withdraws' if member.number == motion.by else 'turns down'} the request."
        )
        return
    again = member.number in motion.ayes
    motion = motion if again else motion.but(ayes=(*motion.ayes, member.number))
    if not _settle(draft, visit, motion) and again:
        wait = math.ceil(motion.opened_at + OBJECTION_SECONDS - draft.now)
        holder_may_object = motion.kind != "takeback" and wait > 0
        raise Stale(
            f"Not yet: others have {wait} more seconds to object."
            if holder_may_object
            else "Others have yet to agree."
        )


def _propose(draft: Draft, visit: Visit, member: Member, kind: MotionKind, seat: Seat) -> None:
    pending = draft.room.roster.motion
    if pending and not member.seat and pending.by != member.number:
        raise Stale("The table is deciding on another request. Ask again after that.")
    ayes = (member.number,) if member.seat else ()
    motion = Motion(
        id=secrets.token_hex(12), kind=kind, seat=seat, by=member.number, opened_at=draft.now, ayes=ayes
    )
    _settle(draft, visit, motion)


def _settle(draft: Draft, visit: Visit, motion: Motion) -> bool:
    carried = _carried(draft, visit, motion)
    draft.set_roster(motion=None if carried else motion)
    if carried:
        _carry_out(draft, visit, motion)
    return carried


def _carried(draft: Draft, visit: Visit, motion: Motion) -> bool:
    roster = draft.room.roster
    if motion.kind == "takeback":
        return all(voter.number in motion.ayes for voter in voters(roster))
    holder = roster.in_seat(motion.seat)
    if holder and holder.number in motion.ayes:
        return True
    others = [voter for voter in voters(roster) if voter != holder]
    undecided = [voter for voter in others if voter.number not in motion.ayes]
    # Those who have left cannot hold the table up.
    agreed = len(undecided) * 2 < len(others) or not any(voter.guest in visit.present for voter in undecided)
    if not motion.ayes or not agreed:
        return False
    # One opponent alone must not unseat someone who is there before they can say no.
    alone_against_holder = holder and holder.guest in visit.present and len(motion.ayes) == 1
    return not alone_against_holder or draft.now >= motion.opened_at + OBJECTION_SECONDS


def _carry_out(draft: Draft, visit: Visit, motion: Motion) -> None:
    room = draft.room
    mover, holder = room.roster.numbered(motion.by), room.roster.in_seat(motion.seat)
    assert mover, "a motion is dropped when its mover leaves or changes seat"
    if motion.kind == "takeback":
        take_back(draft, visit, mover, motion.seat)
    elif motion.kind == "stand_in" and holder:
        draft.set_member(holder.number, away=True)
        draft.announce(f"The table has a bot stand in for {holder.name}.")
    elif motion.kind == "claim":
        give_seat(draft, mover, motion.seat)
        line = f"The table gives the {room.chairs[motion.seat].title} seat to {mover.name}."
        draft.announce(line + (f" {holder.name}'s old device is signed out." if holder else ""))
        if holder:
            draft.drop_member(holder, heir=mover)
            if mover.name.startswith(f"{holder.name} ("):
                draft.set_member(mover.number, name=holder.name, wins=holder.wins)
