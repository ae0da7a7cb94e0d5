"""What a newcomer is told, and what they are spared."""

from rules.core.choices import read_pack
from rules.mars import GAME
from rules.mars.pack import STANDARD_PACK
from tests.games.mars.scenes import person, table
from tests.support.lessons import Learner
from tests.support.worlds import World

AUDHILD = person("Audhild", ("Geology", "analysis"))


def test_the_lesson_gives_nothing_of_the_standard_scenario_away(server):
    learner, seen = Learner(server, GAME), ""
    while learner.room().next_in_lesson:
        seen += learner.get().text
        learner.answer_rightly()
    scenes = read_pack(GAME).scenes
    spoilers = [*(scene.title for scene in scenes), "Kasei", "Vask", "Haddad", "Loader"]
    assert [spoiler for spoiler in spoilers if spoiler in seen] == []


def test_a_players_glossary_role_and_rules_are_the_same_whatever_the_gm_has_prepared(server):
    def read_by_a_player(culprit):
        world = World(server, "mars", [], seats=["p1", "gm"], pack=STANDARD_PACK.replace("Vask", culprit))
        assert culprit in world.state.pack.scenes[0].guide
        world.answer("gm", "next_scene.0")
        world.answer("gm", "npc", kind="5")
        world.answer("gm", "write.gm", title=culprit)
        return [world["p1"].get(path).text.replace(world.code, "") for path in ("/glossary", "/rules")]

    assert read_by_a_player("Vask") == read_by_a_player("Moreau")


def test_every_tool_but_the_row_of_sheets_has_a_reason():
    mars = table(AUDHILD, npcs=[person("Guard")])
    mars.do("gm", "open", sheet="p1")
    mars.do("gm", "fight")
    offered = {*mars.offered("gm"), *mars.offered("p1")}
    assert offered - GAME.guide.reasons.keys() == {"open"}


def test_a_player_may_have_every_call_that_leaves_no_choice_rolled_at_once():
    mars = table(AUDHILD)
    mars.do("gm", "call", ability="body")
    mars.do("p1", "called", at_once=True, dice=[2, 3])
    mars.do("gm", "call", ability="tech", dice=[5, 6])
    assert (mars.demanded("p1"), mars.roll.successes) == ([], 3)
    mars.do("gm", "call", ability="analysis")
    mars.do("p1", "called", dice=[2, 3])
    mars.do("p1", "ask_first")
    mars.do("gm", "call", ability="tech")
    assert mars.demanded("p1") == ["called"]


def test_a_gm_who_is_alone_is_told_to_invite_players_first():
    assert table().view("gm").status == "Evening 1. First invite your players, from the Room tab."
