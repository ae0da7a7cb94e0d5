"""The two-worlds test for each of the game's secrets."""

from rules.skirmish import GAME
from tests.games.skirmish.scenes import briefing_time, by_default
from tests.support.worlds import TV, WATCHER, assert_worlds_alike


def hidden_from_blue(server, script, **options):
    assert_worlds_alike(server, GAME.key, script, ["blue", WATCHER, TV], downloads=["squad"], **options)


def start_fighting(world):
    """Into the battle, up to a preview of Blue's first move."""
    for _ in range(2):
        world.answer(by_default(world, "hurry"), "hurry")
    while by_default(world, "move") != "blue":
        world.answer("red", "end")
    world.note("blue", world["blue"].post("preview", **world.form("blue", "move")))


def test_a_squad_until_both_are_locked(server):
    def script(world, other):
        if other:
            world.answer("red", "build", faction="greed")
            world.answer("red", "enlist", stars="3")
            world.answer("red", "lock")
        else:
            world.answer("red", "ready_squad", faction="hunger")
        world.answer("blue", "build")

    hidden_from_blue(server, script)


def test_a_briefing(server):
    def script(world, other):
        briefing_time(world)
        world.answer("red", "briefing", briefing="assassination" if other else "defence")
        world.answer("blue", "briefing")
        start_fighting(world)

    hidden_from_blue(server, script, format="quick")


def test_the_assassination_target(server):
    def script(world, other):
        briefing_time(world, blue="domination")
        officers = world.position.prompt("red", "briefing").fields[1].legal
        world.answer("red", "briefing", briefing="assassination", mark=officers[other])
        world.answer("blue", "briefing")
        start_fighting(world)

    hidden_from_blue(server, script)


def test_the_sabotage_choice_and_stances(server):
    def script(world, other):
        briefing_time(world, missions=(6, 5))
        by_default(world, "installation")
        world.answer("red", "installation", marker="blue3" if other else "blue1")
        start_fighting(world)
        if other:
            world.answer("red", "stances", r1="never", r2="always", r3="auto", brisk=True)
        world.note("blue", world["blue"].post("preview", **world.form("blue", "move", goal="unit.r1")))

    hidden_from_blue(server, script, format="quick")


def test_a_recruit_that_was_taken_back(server):
    def script(world, other):
        world.answer("red", "build", faction="greed")
        if other:
            world.answer("red", "enlist", stars="3")
            world.act(world["red"], "takeback")

    hidden_from_blue(server, script)


def test_the_squad_that_a_stand_in_takes(server, monkeypatch):
    def script(world, other):
        faction = "greed" if other else "hunger"
        monkeypatch.setattr(GAME, "bot", lambda view, prompts, rng: prompts[0].reply(faction=faction))
        world.stand_in("red")

    hidden_from_blue(server, script)
