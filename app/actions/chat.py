"""Talk at the table, and on a game's private channels."""

from dataclasses import replace

from app.model.draft import Draft, Visit
from app.model.errors import Forbidden
from app.model.feed import Line
from app.model.inputs import first
from rules.core import Choice, OneOf, Text, _

TEXT = Text("text", _("Message"), longest=1000)
TABLE = "table"
REACTIONS = {"nice": _("Nice!"), "ha": _("Ha!"), "ouch": _("Ouch!"), "hmm": _("Hmm…"), "wow": _("Wow!")}
REACTION = OneOf("reaction", _("Reaction"), [Choice(*item) for item in REACTIONS.items()])


def chat(draft: Draft, visit: Visit) -> None:
    member, head = draft.member(visit), draft.room.head
    line = Line(kind="chat", author=member.name, text=TEXT.read(visit.form.get("text", ())))
    key = first(visit.form, "channel") or TABLE
    if key != TABLE:
        channels = head.position.view(member.seat).channels if head else ()
        channel = next((channel for channel in channels if channel.key == key), None)
        if channel is None:
            raise Forbidden(_("That channel is not open to you now, so your message was not sent."))
        line = replace(
            line, audience=tuple(channel.audience), channel=channel.key, channel_label=channel.label
        )
    draft.post(line)


def react(draft: Draft, visit: Visit) -> None:
    member, reaction = draft.member(visit), REACTION.read(visit.form.get(REACTION.name, ()))
    draft.post(Line(kind="chat", author=member.name, text=REACTIONS[reaction], reaction=reaction))
