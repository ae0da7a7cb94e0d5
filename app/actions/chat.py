"""Talk at the table, and on a game's private channels."""

import re
from dataclasses import replace

from app.model.draft import Draft, Visit
from app.model.errors import Forbidden
from app.model.feed import ROLLED, Line
from app.model.inputs import first
from rules.core import Choice, Dice, OneOf, Text, _, beats
from rules.core.notation import read_notation, throw

TEXT = Text("text", _("Message"), longest=1000)
TABLE = "table"
REACTIONS = {"nice": _("Nice!"), "ha": _("Ha!"), "ouch": _("Ouch!"), "hmm": _("Hmm…"), "wow": _("Wow!")}
REACTION = OneOf("reaction", _("Reaction"), [Choice(*item) for item in REACTIONS.items()])
_ROLL = re.compile(r"/(?:roll(?![a-z])|r(?= ))(.*)", re.IGNORECASE | re.DOTALL)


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
    command = _ROLL.fullmatch(line.text)
    draft.post(_rolled(line, command[1], visit.dice) if command else line)


def _rolled(line: Line, request: str, dice: Dice) -> Line:
    """Its tag marks it on the page, so nobody can pass typed words off as a roll."""
    terms, purpose = read_notation(request)
    thrown = throw(terms, dice)
    text = _("rolls {dice} ({purpose}): {total}") if purpose else _("rolls {dice}: {total}")
    return replace(
        line,
        text=text.fill(dice=thrown.notation, purpose=purpose, total=thrown.total),
        tag=ROLLED,
        dice=thrown.dice,
        detail=thrown.working,
        beats=(beats.rolls(),) if thrown.dice and not line.is_private else (),
    )


def react(draft: Draft, visit: Visit) -> None:
    member, reaction = draft.member(visit), REACTION.read(visit.form.get(REACTION.name, ()))
    draft.post(Line(kind="chat", author=member.name, text=REACTIONS[reaction], reaction=reaction))
