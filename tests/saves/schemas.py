"""The shape of all that is stored, free of class names and comments, so that only a real change shows."""

from pydantic import TypeAdapter

from app.model import roster
from app.model.feed import Line
from app.model.room import Marks
from rules.core.files import _WHOLE_FILES
from rules.core.frames import NAMED_FRAMES
from rules.core.play import save_version
from rules.games import GAMES

_FOR_READERS = ("title", "description", "$defs")


def shape(kind):
    schema = TypeAdapter(kind).json_schema()
    return _plain(schema, schema.get("$defs", {}))


def _plain(schema, definitions):
    if isinstance(schema, list):
        return [_plain(item, definitions) for item in schema]
    if not isinstance(schema, dict):
        return schema
    plain = {}
    for key, value in schema.items():
        if key == "$ref":
            plain |= _plain(definitions[value.rpartition("/")[2]], definitions)
        elif key == "properties":
            plain[key] = {name: _plain(field, definitions) for name, field in value.items()}
        elif key == "required":
            plain[key] = sorted(value)
        elif key not in _FOR_READERS:
            plain[key] = value if key == "default" else _plain(value, definitions)
    return plain


def _belongs_to(game, kind):
    return f"{kind.__module__}.".startswith(f"{type(game).__module__}.")


def formats_of(game):
    """By the name of the file that each is frozen in."""
    frames = {name: shape(frame) for name, frame in NAMED_FRAMES.items() if _belongs_to(game, frame)}
    found = {f"{game.key}.v{save_version(game)}": {"state": shape(game.state_type), "frames": frames}}
    for model in [model for model in _WHOLE_FILES if _belongs_to(game, model)]:
        found[f"{game.key}-{model.file_kind.split()[-1]}.v{len(model.upgrades) + 1}"] = shape(model)
    return found


def room_formats():
    """Lines and marks have no upgrades. They may only gain fields with defaults, under a new name here."""
    return {
        f"roster.v{roster.VERSION}": shape(roster.Roster),
        "line.v2": shape(Line),
        "marks.v2": shape(Marks),
    }


def formats():
    return room_formats() | {name: one for game in GAMES.values() for name, one in formats_of(game).items()}
