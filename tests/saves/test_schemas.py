"""No stored format changes without an upgrade."""

import json
from pathlib import Path

import pytest

from rules.core.frames import NAMED_FRAMES, Frame
from rules.games import GAMES
from tests.saves.schemas import formats

FROZEN = Path(__file__).parent / "schemas"
FORMATS = formats()


@pytest.mark.parametrize("name", FORMATS)
def test_a_format_is_as_its_version_was_frozen(name):
    file = FROZEN / f"{name}.json"
    assert file.exists(), "a new version must be frozen: see tests/saves/freeze.py"
    assert FORMATS[name] == json.loads(file.read_text()), "the format has changed, and there is no upgrade"


def _kinds_of(frame):
    return [frame, *(kind for subclass in frame.__subclasses__() for kind in _kinds_of(subclass))]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_frame_gives_its_own_saved_name(game):
    own = [kind for kind in _kinds_of(Frame) if f"{kind.__module__}.".startswith(f"{type(game).__module__}.")]
    assert own
    assert [kind for kind in own if not kind.__subclasses__() and kind not in NAMED_FRAMES.values()] == []
