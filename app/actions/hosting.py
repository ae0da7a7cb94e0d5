"""What the host can do. None of it shows them a secret."""

from urllib.parse import urlsplit

from app.actions.seating import named_member
from app.model.draft import Action, Draft, Visit
from rules.core import Flag, Number, Text, _, plural, sentences

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
LOCKED = Flag("locked", _("Locked"))
TITLE = Text("title", _("The room's name"), longest=40, required=False)
TIMER = Number("seconds", _("Turn timer"), 0, 7 * DAY)


def lock(draft: Draft, visit: Visit) -> None:
    locked = LOCKED.read(visit.form.get("locked", ()))
    member = draft.host(visit) if locked else draft.host_or_deputy(visit)
    if locked != draft.room.roster.locked:
        draft.set_roster(locked=locked)
        news = _("{name} locks the room.") if locked else _("{name} unlocks the room.")
        draft.announce(news.fill(name=member.name))


def name_room(draft: Draft, visit: Visit) -> None:
    host, title = draft.host(visit), TITLE.read(visit.form.get(TITLE.name, ()))
    draft.set_roster(title=title)
    if title:
        draft.announce(_("{name} names the room {title}.", name=host.name, title=title))


def set_webhook(url: str, site: str, language: str) -> Action:
    """The address has been checked. It lets anyone post, so it is never shown again."""

    def set_it(draft: Draft, visit: Visit) -> None:
        host = draft.host(visit)
        draft.set_roster(webhook=url, site=site, language=language)
        if url:
            news = _("{name} has whose turn it is posted to {service}.")
            draft.announce(news.fill(name=host.name, service=urlsplit(url).hostname or ""))
        elif draft.before.roster.webhook:
            draft.announce(_("{name} stops the posts about whose turn it is.", name=host.name))

    return set_it


def drop_webhook(url: str) -> Action:
    def drop_it(draft: Draft, visit: Visit) -> None:
        if draft.room.roster.webhook == url:
            draft.set_roster(webhook="")
            draft.announce(_("The room's webhook no longer exists, so nothing more is posted to it."))

    return drop_it


def set_timer(draft: Draft, visit: Visit) -> None:
    host, seconds = draft.host(visit), TIMER.read(visit.form.get("seconds", ()))
    draft.set_roster(timer=seconds, timer_set_at=draft.now)
    if seconds:
        draft.announce(_("{name} sets the turn timer to {time}.", name=host.name, time=in_words(seconds)))
    else:
        draft.announce(_("{name} turns the turn timer off.", name=host.name))


def in_words(seconds: int) -> str:
    if seconds % DAY == 0:
        return plural("{count} day", "{count} days", seconds // DAY)
    if seconds % HOUR == 0:
        return plural("{count} hour", "{count} hours", seconds // HOUR)
    if seconds % MINUTE == 0:
        return plural("{count} minute", "{count} minutes", seconds // MINUTE)
    return plural("{count} second", "{count} seconds", seconds)


def remove(draft: Draft, visit: Visit) -> None:
    host, member, roster = draft.host(visit), named_member(draft.room, visit), draft.room.roster
    draft.drop_member(member, heir=host)
    to_bot = (member.seat,) if member.seat and draft.room.head else ()
    draft.set_roster(removed=(*roster.removed, member.guest), bots=(*roster.bots, *to_bot))
    removal = _("{host} removes {name}.", host=host.name, name=member.name)
    draft.announce(sentences(removal, _("A bot takes the seat.") if to_bot else ""))


def pass_hosting(draft: Draft, visit: Visit) -> None:
    host, member = draft.host(visit), named_member(draft.room, visit)
    draft.set_roster(host=member.number)
    draft.announce(_("{host} makes {name} the host.", host=host.name, name=member.name))


def delete(draft: Draft, visit: Visit) -> None:
    draft.host(visit)
    draft.deleted = True
