"""Talk at the table, and on a game's private channels."""

from dataclasses import replace

from app.model.draft import Draft, Visit
from app.model.errors import Forbidden
from app.model.feed import Line
from app.model.inputs import first
from rules.core import Text, _

TEXT = Text("text", _("Message"), longest=1000)
TABLE = "table"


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
