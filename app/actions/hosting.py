"""What the host can do. None of it shows them a secret."""

from app.actions.seating import named_member
from app.model.draft import Draft, Visit
from rules.core import Flag, Number
from rules.core.words import counted

LOCKED = Flag("locked", "Locked")
TIMER = Number("seconds", "Turn timer", 0, 7 * 24 * 3600)


def lock(draft: Draft, visit: Visit) -> None:
    locked = LOCKED.read(visit.form.get("locked", ()))
    member = draft.host(visit) if locked else draft.host_or_deputy(visit)
    if locked != draft.room.roster.locked:
        draft.set_roster(locked=locked)
        draft.announce(f"{member.name} {'locks' if locked else 'unlocks'} the room.")


def set_timer(draft: Draft, visit: Visit) -> None:
    host, seconds = draft.host(visit), TIMER.read(visit.form.get("seconds", ()))
    draft.set_roster(timer=seconds, timer_set_at=draft.now)
    change = f"sets the turn timer to {in_words(seconds)}" if seconds else "turns the turn timer off"
    draft.announce(f"{host.name} {change}.")


def in_words(seconds: int) -> str:
    units = ((86400, "day"), (3600, "hour"), (60, "minute"), (1, "second"))
    count, unit = next((seconds // size, unit) for size, unit in units if seconds % size == 0)
    return counted(count, unit)


def remove(draft: Draft, visit: Visit) -> None:
    host, member, roster = draft.host(visit), named_member(draft.room, visit), draft.room.roster
    draft.drop_member(member, heir=host)
    to_bot = (member.seat,) if member.seat and draft.room.head else ()
    draft.set_roster(removed=(*roster.removed, member.guest), bots=(*roster.bots, *to_bot))
    draft.announce(f"{host.name} removes {member.name}." + (" A bot takes the seat." if to_bot else ""))


def pass_hosting(draft: Draft, visit: Visit) -> None:
    host, member = draft.host(visit), named_member(draft.room, visit)
    draft.set_roster(host=member.number)
    draft.announce(f"{host.name} makes {member.name} the host.")


def delete(draft: Draft, visit: Visit) -> None:
    draft.host(visit)
    draft.deleted = True
