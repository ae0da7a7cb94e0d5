"""What the host chose for a room, in words."""

from app.model.room import Room
from rules.core import Field, Flag, OneOf, Viewer


def describe_setup(room: Room, viewer: Viewer) -> list[str]:
    chosen = [(field, room.options.get(field.name)) for field in room.game.options]
    options = [_option(field, value) for field, value in chosen if value]
    return [_pack(room, viewer), *options] if room.game.pack_type else options


def _option(field: Field, value: object) -> str:
    if isinstance(field, Flag):
        return field.label
    if isinstance(field, OneOf):
        value = next(choice.label for choice in field.choices if choice.value == value)
    return f"{field.label}: {value}"


def _pack(room: Room, viewer: Viewer) -> str:
    file = room.roster.pack_file
    # The name of a referee's scenario may give its story away.
    if room.game.mode == "refereed" and not (viewer and room.chairs[viewer].referee):
        return "Pack: chosen by the GM"
    source = f"from {file}" if file else "standard" if room.pack_text == room.game.default_pack else ""
    title = room.game.pack_title(room.pack)
    return f"Pack: {', '.join(filter(None, (title, source))) or 'saved with this room'}"
