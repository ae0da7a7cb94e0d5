"""What the host chose for a room, in words."""

from app.actions.hints import HINTS
from app.model.room import Room
from rules.core import Field, Flag, OneOf, Viewer, _, joined


def describe_setup(room: Room, viewer: Viewer) -> tuple[str, ...]:
    chosen = [(field, room.options.get(field.name)) for field in room.game.options]
    options = [_option(field, value) for field, value in chosen if value]
    if room.roster.hints and room.game.mode == "competitive":
        options.append(HINTS.label)
    return (_pack(room, viewer), *options) if room.game.pack_type else tuple(options)


def _option(field: Field, value: object) -> str:
    if isinstance(field, Flag):
        return field.label
    labels = {choice.value: choice.label for choice in field.choices} if isinstance(field, OneOf) else {}
    return _("{option}: {choice}", option=field.label, choice=labels.get(str(value), str(value)))


def _pack(room: Room, viewer: Viewer) -> str:
    # The name of a referee's scenario may give its story away.
    if room.game.mode == "refereed" and not (viewer and room.chairs[viewer].referee):
        return _("Pack: chosen by the GM")
    described = joined(", ", [room.game.pack_title(room.pack), _source(room)])
    return _("Pack: {pack}", pack=described) if described else _("Pack: saved with this room")


def _source(room: Room) -> str:
    if room.roster.pack_file:
        return _("from {file}", file=room.roster.pack_file)
    return _("standard") if room.pack_text == room.game.default_pack else ""
