"""Things that the table approves: a claim on a seat, a stand-in for someone, a takeback across a roll."""

import math
import secrets

from app.actions.seating import give_seat, named_seat, why_not_take
from app.actions.takeback import last_step, take_back
from app.model.draft import Draft, Visit
from app.model.errors import Forbidden, Stale
from app.model.inputs import first
from app.model.room import Room
from app.model.roster import Member, Motion, MotionKind
from rules.core import Flag, Illegal, Seat, _, plural, sentences
from rules.core.words import as_seen

OBJECTION_SECONDS = 30
AYE = Flag("aye", _("Your vote"))


def undecided(room: Room, motion: Motion) -> list[Member]:
    """The players whose agreement counts, and who have yet to give it."""
    return [voter for voter in _voters(room, motion) if voter.number not in motion.ayes]


def _voters(room: Room, motion: Motion) -> list[Member]:
    players = [member for member in room.roster.members if member.seat and not member.away]
    if motion.kind == "takeback" and room.head:
        return [player for player in players if not room.head.position.view(player.seat).sidelined]
    return [player for player in players if player.seat != motion.seat]


def claim(draft: Draft, visit: Visit) -> None:
    room, member = draft.room, draft.member(visit)
    seat = named_seat(room, visit)
    if member.seat:
        raise Illegal(_("You already have a seat."))
    if not room.roster.taken(seat):
        raise Stale(_("Nobody holds that seat, so there is nothing to ask for."))
    if reason := why_not_take(room, visit.guest, seat):
        raise Forbidden(reason)
    draft.announce(_("{name} asks for the {seat} seat.", name=member.name, seat=room.chairs[seat].title))
    _propose(draft, visit, member, "claim", seat)


def stand_in(draft: Draft, visit: Visit) -> None:
    member, own = draft.player(visit)
    seat = named_seat(draft.room, visit)
    holder = draft.room.roster.in_seat(seat)
    if holder is None or holder.away or seat == own:
        raise Stale(_("A stand-in is for a seat that another player is in."))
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
        raise Stale(_("That request has already been settled."))
    aye = AYE.read(visit.form.get("aye", ()))
    if not member.seat and (aye or member.number != motion.by):
        raise Forbidden(_("Only players with a seat have a say."))
    if not aye:
        draft.set_roster(motion=None)
        own = member.number == motion.by
        news = _("{name} withdraws the request.") if own else _("{name} turns down the request.")
        draft.announce(news.fill(name=member.name))
        return
    again = member.number in motion.ayes
    motion = motion if again else motion.but(ayes=(*motion.ayes, member.number))
    if not _settle(draft, visit, motion) and again:
        wait = math.ceil(motion.opened_at + OBJECTION_SECONDS - draft.now)
        holder_may_object = motion.kind != "takeback" and wait > 0
        raise Stale(
            plural(
                "Not yet: others have {count} more second to object.",
                "Not yet: others have {count} more seconds to object.",
                wait,
            )
            if holder_may_object
            else _("Others have yet to agree.")
        )


def _propose(draft: Draft, visit: Visit, member: Member, kind: MotionKind, seat: Seat) -> None:
    """The table weighs one request at a time, but one that needs no vote does not have to wait."""
    ayes = (member.number,) if member.seat else ()
    motion = Motion(
        id=secrets.token_hex(12), kind=kind, seat=seat, by=member.number, opened_at=draft.now, ayes=ayes
    )
    if draft.room.roster.motion is None:
        _settle(draft, visit, motion)
        return
    if not _carried(draft, visit, motion):
        raise Stale(_("The table is deciding on another request. Ask again once that is settled."))
    _carry_out(draft, visit, motion)
    if pending := draft.room.roster.motion:  # It may have been waiting only for the player who has gone.
        _settle(draft, visit, pending)


def _settle(draft: Draft, visit: Visit, motion: Motion) -> bool:
    carried = _carried(draft, visit, motion)
    draft.set_roster(motion=None if carried else motion)
    if carried:
        _carry_out(draft, visit, motion)
    return carried


def _carried(draft: Draft, visit: Visit, motion: Motion) -> bool:
    waiting = undecided(draft.room, motion)
    if motion.kind == "takeback":
        return not waiting
    holder = draft.room.roster.in_seat(motion.seat)
    if holder and holder.number in motion.ayes:
        return True
    majority = len(waiting) * 2 < len(_voters(draft.room, motion))
    # Those who have left cannot hold the table up.
    agreed = majority or not any(voter.guest in visit.present for voter in waiting)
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
        draft.announce(_("The table has a bot stand in for {name}.", name=holder.name))
    elif motion.kind == "claim":
        give_seat(draft, mover, motion.seat)
        line = _(
            "The table gives the {seat} seat to {name}.", seat=room.chairs[motion.seat].title, name=mover.name
        )
        signed_out = _("{name}'s old device is signed out.", name=holder.name) if holder else ""
        draft.announce(sentences(line, signed_out))
        if holder:
            draft.drop_member(holder, heir=mover)
            if as_seen(mover.name).startswith(f"{as_seen(holder.name)} ("):
                draft.set_member(mover.number, name=holder.name, wins=holder.wins)
