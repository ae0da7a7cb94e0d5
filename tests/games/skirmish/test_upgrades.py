"""A save of version 1 opens in the middle of each step that both sides take at once."""

import json

import pytest

from rules.core.play import load
from rules.skirmish import GAME
from tests.games.skirmish.scenes import PACK, briefing_time, mustered
from tests.support.sitting import Sitting

OLD_NAMES = {
    "skirmish.Recruit": "locked",
    "skirmish.AgreeScenery": "agreed",
    "skirmish.ChooseBriefings": "chosen",
}


@pytest.mark.parametrize(
    ("begin", "prompt"),
    [
        (lambda: Sitting.begin(GAME), "ready_squad"),
        (mustered, "agree"),
        (briefing_time, "briefing"),
    ],
)
def test_a_side_that_had_answered_is_not_asked_again(begin, prompt):
    sitting = begin()
    sitting.answer("red", prompt)
    saved = json.loads(sitting.position.saved)
    for frame in saved["stack"]:
        if "done" in frame:
            frame[OLD_NAMES[frame["frame"]]] = frame.pop("done")
    position = load(GAME, json.dumps(saved), 1, PACK)
    assert position.saved == sitting.position.saved
    assert position.view(None).awaited == ["blue"]
