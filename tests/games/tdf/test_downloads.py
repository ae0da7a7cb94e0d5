"""The two files: how they find their lines in feeds of any age, and that any language reaches them."""

from dataclasses import replace

import pytest

from app.model.feed import Line
from rules.core import Event, _
from rules.tdf import GAME
from rules.tdf.troopers import gear
from tests.games.tdf.scenes import MISS, at_base, launch
from tests.support.pseudo import PSEUDO, english_in

FILES = ("campaign", "report")


def lose_a_mission(scene):
    launch(scene).answer("p1", "place_rest", seed=0)
    scene.arrange(lambda state: state.mission.spawn("brute", gear.HEAVY_PLASMA, state.mission.lz))
    scene.act("hold", MISS, 6, 6)
    scene.act("fresh_meat", send="no")
    return scene


def two_lost_missions():
    return lose_a_mission(lose_a_mission(at_base(1, enemy="brute")))


def stored(events):
    return [Line.load(Line.of(event).save()) for event in events]


def as_the_first_release_stored(events):
    return stored(replace(event, text=str(event.text), tag="") for event in events)


def file(scene, name, events):
    return GAME.download(scene.view(None), name, events, {}).text


def test_the_report_tells_the_story_with_what_the_feed_folds_away():
    scene = lose_a_mission(at_base(1, enemy="brute"))
    name = scene.mission.squad[0].name
    report = file(scene, "report", stored(scene.events))
    assert f"Brute 1 cuts {name} down. Melee charge: " in report
    assert f"Rookie {name} is dead." in report
    assert "Nobody is coming home." in report


@pytest.mark.parametrize("name", FILES)
def test_a_feed_that_the_first_release_began_gives_the_same_file(name):
    scene = two_lost_missions()
    expected = file(scene, name, scene.events)
    assert expected.count("wiped out") == 2
    assert ("Mission 1" in expected) == (name == "campaign")
    for upgraded_at in range(len(scene.events) + 1):
        old, new = scene.events[:upgraded_at], scene.events[upgraded_at:]
        assert file(scene, name, as_the_first_release_stored(old) + stored(new)) == expected


@pytest.mark.parametrize("name", FILES)
def test_tagged_lines_are_found_whatever_their_wording_and_art(name):
    scene = two_lost_missions()
    reworded = [
        replace(event, text=_("Reworded"), art=()) if event.tone == "heading" else replace(event, art=())
        for event in scene.events
    ]
    assert file(scene, name, reworded).count("Brute") == file(scene, name, scene.events).count("Brute")


def test_neither_chat_nor_an_untagged_message_is_taken_for_a_record():
    scene = two_lost_missions()
    chat = [Line(text, kind="chat") for text in ("Debrief", "We won.", "Mission 3: Europe, urban")]
    decoys = [Event(_("Debrief"), tone="heading"), Event(_("A cross."), art=("grave",))]
    assert file(scene, "campaign", scene.events + chat + decoys) == file(scene, "campaign", scene.events)
    assert file(scene, "report", scene.events + chat) == file(scene, "report", scene.events)


@pytest.mark.parametrize("name", FILES)
def test_a_file_is_in_its_readers_language(name):
    scene = two_lost_missions()
    lines = PSEUDO.words(file(scene, name, stored(scene.events))).splitlines()
    assert len(lines) > 10
    assert english_in(lines, GAME, GAME.proper_names) == []
