"""Preparing an adventure in a running room, and the journal of what has been shown."""

from contextlib import suppress
from random import Random

import pytest

from app.model.draft import Draft
from app.model.room import Room
from app.model.roster import Member, Roster
from app.screen.pages import Pages
from app.screen.screen import Screen
from rules.core import Dice, Illegal, Refusal, read_file
from rules.core.play import Played, load, play, save_version
from rules.core.turn import Turn
from rules.mars import GAME
from rules.mars.adventure.tables import Adventure
from tests.games.mars.scenes import doer, lay_out_a_map, person, prepare, table
from tests.support.markup import attributes, tree


def titles(mars, shelf="scene"):
    if mars.state.screen.bench:
        mars.do("gm", "stop_preparing")
    mars.do("gm", "prepare")
    return [item.title for item in mars.view("gm").screen.bench.shelves[shelf]]


def on_stage(mars):
    scene = mars.state.public.scene
    return scene.title, mars.position.prose[scene.text]


def journal(mars, seat):
    view = mars.view(seat)
    return [(one.kind, one.paper.title) for one in (*view.public.journal, *view.confidences[seat].journal)]


def test_a_scene_is_private_until_it_is_shown_and_so_are_later_edits():
    mars = table(person("Ada"), blank=True)
    prepare(mars, title="Lava tube", text="It is **dark**.", guide="A drone waits.", backdrop="underground")
    assert mars.state.public.scene is None
    mars.do("gm", "edit_scene", then="show")
    assert (mars.heard("p1")[-1], mars.view("p1").public.backdrop) == ("It is dark.", "underground")
    mars.do("gm", "prepare")
    mars.do("gm", "shelves", order="open:scene:s1")
    mars.do("gm", "edit_scene", text="A light!")
    assert on_stage(mars) == ("Lava tube", "It is **dark**.")


def test_scenes_are_ordered_copied_and_deleted():
    mars = table(blank=True)
    for title in ("Arrival", "Mine"):
        prepare(mars, title=title)
    mars.do("gm", "item", order="copy")
    assert titles(mars) == ["Arrival", "Mine", "Mine 2"]
    mars.do("gm", "shelves", order="up:scene:s2")
    mars.do("gm", "shelves", order="open:scene:s3")
    mars.do("gm", "item", order="delete")
    assert titles(mars) == ["Mine", "Arrival"]
    mars.do("gm", "stop_preparing")
    assert mars.form("gm", "next_scene").title == "Begin with scene 1: Mine"


@pytest.mark.parametrize(("shelf", "field"), [("npc", "name"), ("handout", "title")])
def test_npcs_and_handouts_are_ordered_and_copied_too(shelf, field):
    mars = table()
    prepare(mars, shelf, **{field: "Vask"})
    mars.do("gm", "item", order="copy")
    assert titles(mars, shelf) == ["Vask", "Vask 2"]
    first = mars.view("gm").screen.bench.shelves[shelf][0]
    mars.do("gm", "shelves", order=f"down:{shelf}:{first.key}")
    assert titles(mars, shelf) == ["Vask 2", "Vask"]


def test_an_improvised_scene_is_not_lost_and_does_not_upset_the_order():
    mars = table()
    mars.do("gm", "next_scene")
    mars.do("gm", "scene", title="A ditch", text="Stuck.")
    assert "cue" in mars.offered("gm")
    mars.do("gm", "next_scene")
    assert on_stage(mars)[0] == "Cold air"
    mars.do("gm", "jump", scene="s1")
    assert on_stage(mars) == ("A ditch", "Stuck.")


def test_the_sample_is_put_away_but_for_what_the_gm_has_made_their_own():
    mars = table()
    sample = titles(mars)
    mars.do("gm", "shelves", order="open:scene:1")
    mars.do("gm", "edit_scene", title="Colder air")
    mars.do("gm", "item", order="close")
    mars.do("gm", "put_sample_away")
    assert titles(mars) == ["Colder air"]
    mars.do("gm", "bring_sample_back")
    assert len(titles(mars)) == len(sample)
    assert titles(table()) == sample, "rooms share the pack"


def test_cues_play_the_gms_own_npcs_and_handouts_whatever_they_are_renamed():
    mars = table(person("Ada"), blank=True)
    do = doer(mars)
    prepare(mars, "npc", name="Sentry", description="Rusty.")
    prepare(mars, "handout", title="Note", text="Run.")
    note = mars.state.desks["gm"].notes[0].key
    prepare(mars, title="Gate")
    with pytest.raises(Illegal, match="needs an NPC"):
        do("gm", "add_cue", kind="enter", label="Halt")
    do("gm", "add_cue", kind="enter", label="Halt", npcs=["Sentry"])
    do("gm", "add_cue", kind="handout", handout=note)
    for order, prompt, change in (
        ("npc:h1", "edit_npc", {"name": "Warden"}),
        (f"handout:{note}", "edit_handout", {"title": "Plea"}),
    ):
        do("gm", "item", order="close")
        do("gm", "shelves", order=f"open:{order}")
        do("gm", prompt, **change)
    do("gm", "stop_preparing")
    do("gm", "next_scene")
    do("gm", "cue", cue="0")
    do("gm", "cue", cue="1")
    assert mars.heard("p1")[-2:] == ["Enter Warden.", "Handout for Ada: Plea.\nRun."]


def test_a_journal_has_what_that_player_was_shown():
    mars = table(person("Ada", analysis=4), person("Bo"))
    mars.do("gm", "next_scene")
    mars.do("gm", "npc", name="Vask", hidden=False)
    mars.do("gm", "write.gm", title="Orders", to=["p1"])
    mars.do("gm", "passive", clue="Tracks.")
    mars.do("gm", "next_scene")
    shared = [("scene", "Ahead of the storm"), ("npc", "Vask"), ("scene", "Cold air")]
    assert (journal(mars, "p1"), journal(mars, "p2")) == (
        [*shared, ("handout", "Orders"), ("clue", "")],
        shared,
    )


def test_scenes_that_are_put_away_add_little_to_each_step():
    mars = table(blank=True)
    empty = len(mars.position.saved)
    for number in range(20):
        prepare(mars, title=str(number), text="x" * 3000, guide="y" * 6000)
    mars.do("gm", "stop_preparing")
    assert len(mars.position.saved) - empty < 20 * 150


ON_THE_BENCH_OR_MAP = (
    "prepare", "stop_preparing", "shelves", "item", "edit_scene", "edit_npc", "edit_handout", "add_cue",
    "edit_cue", "cues", "set_map", "remove_map", "drop_map", "add_token", "token", "move_token", "fog",
    "draw", "erase", "ping", "fight", "reinforce", "dismiss", "reveal", "cue", "jump", "scene",
    "put_sample_away", "gm_build", "use",
)  # fmt: skip


@pytest.mark.parametrize("seed", range(2))
def test_random_preparing_and_play_on_maps_always_draws_saves_and_loads(seed):
    """Random play at the whole table seldom gets this far."""
    rng, pages = Random(seed), Pages("")
    mars = table(person("Ada"), person("Bo"))
    prepare(mars, "npc", name="Guard")
    lay_out_a_map(mars, {"h1": (90, 40)})
    position = mars.position
    members = [Member(number=n, guest=seat, name=seat, seat=seat) for n, seat in enumerate(("gm", "p1"), 1)]
    room = Room(
        code="", game=GAME, players=7, options={}, pack=mars.state.pack, roster=Roster(members=members)
    )
    for step in range(600):
        asked = [(seat, one) for seat in ("gm", "p1", "p2") for one in position.prompts(seat)]
        seat, prompt = rng.choice(
            [pair for pair in asked if pair[1].name in ON_THE_BENCH_OR_MAP or not pair[1].optional]
        )
        with suppress(Refusal):
            position = play(position, seat, prompt.sample(rng), Dice(rng)).position
        if step % 12:
            continue
        assert load(GAME, position.saved, save_version(GAME), room.pack).state == position.state
        read_file(GAME.download(position.view("gm"), "adventure.zip", [], position.prose).text, Adventure)
        draft = Draft(room)
        draft.record(Played(position, Turn(Dice())))
        for viewer in ("gm", "p1"):
            page = tree("".join(Screen(pages, draft.room, viewer, "").page(draft.room, ()).values()))
            ids = attributes(page, "[id]", "id")
            assert (len(ids), len(attributes(page, "[data-board]", "data-board"))) == (len(set(ids)), 1)
            assert sorted(attributes(page, "[name=token]", "value")) == sorted(
                one.token for one in draft.room.open_prompts(viewer)
            )
