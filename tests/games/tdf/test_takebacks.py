"""What a takeback leaves in the records, and what may and may not come between a move and its takeback."""

from tests.games.tdf.scenes import MISS, WEAK
from tests.games.tdf.test_browser import FIRST_FREE_SQUARES, FOREST, landed
from tests.support.clients import Party, parse
from tests.support.server import wait_for

FATAL_MOVE = [WEAK, 4, 4, 1, 1, MISS, 6]


def agree(party, seat):
    party[seat].do("vote", motion=party.room.roster.motion.id, aye=True)


def offered(client):
    return bool(client.page().select('[action$="/takeback"]'))


def evacuated(party):
    party.answer("p1", "evac")
    party.answer("p2", "vote")
    return party


def test_a_death_that_is_taken_back_leaves_the_report_and_is_struck_out_of_the_feed(own_server):
    party = landed(own_server)
    party.answer("p1", "move", to="B2", dice=FATAL_MOVE)
    name = party.state.mission.fallen[0].title
    roster = party["p2"].page().select_one("#notes")
    assert (name in roster.select_one(".dossiers").text, name in roster.select_one(".memorial").text) == (
        False,
        True,
    )
    party["p1"].do("takeback")
    agree(party, "p2")
    evacuated(party)
    for _ in ("as it happened", "from the disk"):
        report = party.host.get("/download/report").text
        assert ("is dead" in report, "alive" in report, "Evac! The VTOL lifts off" in report) == (
            False,
            True,
            True,
        )
        assert f"Taken back {name} is dead." in [line.text for line in party["p2"].page().select(".undone")]
        assert f"{name} is dead. (taken back)" in party.host.get("/log.txt").text
        own_server.restart()


def test_taking_back_a_roll_up_counts_no_mission_twice_and_the_replay_shows_it_at_its_own_step(server):
    party = evacuated(landed(server))
    party.answer("p1", "ready")
    party.answer("p2", "ready")
    party["p2"].do("takeback")
    agree(party, "p1")
    assert (party.room.progress, party.room.roster.games_played) == ("over", 1)
    last = parse(party.host.get("/replay", step=party.room.head.seq).text)
    assert "takes back" in last.select_one(".replay-lines").text


def test_a_move_at_base_between_missions_can_be_taken_back(server):
    party = evacuated(landed(server))
    assert not offered(party["p2"]), "that step ended the mission"
    party.answer("p2", "recruit")
    party["p2"].do("takeback")
    assert len(party.state.roster) == 2


def test_a_ping_or_a_narration_ends_neither_a_takeback_nor_a_request_and_outlives_it(server):
    party = landed(server)
    party.answer("p1", "move", to="C3", dice=[WEAK, 1, 1])
    party.answer("p2", "ping", square="A1")
    party["p1"].do("takeback")
    party.answer("p2", "narrate.scene-C3")
    assert "Yet to agree: Player 2" in party["p1"].page().select_one(".request").text
    agree(party, "p2")
    mission = party.state.mission
    assert (mission.trooper(1).at, mission.pings["p2"].at, mission.cues) == ("B3", "A1", {})


def test_a_takeback_reaches_past_the_bots_moves(server):
    party = Party(server, "tdf", players=3, seats=["p1"], enemy="gray")
    wait_for(lambda: party.position.view(None).awaited == ["p1"])
    party.answer("p1", "ready", first=True, dice=FOREST)
    party.answer("p1", "place_rest", dice=[*FIRST_FREE_SQUARES, 3, 6])
    before = party.position.saved
    party.answer("p1", "hold")
    wait_for(lambda: party.state.mission.round == 2 and party.room.asked_since("p1"))
    party["p1"].do("takeback")
    assert party.position.saved == before
    assert "and the bots' moves since" in party["p1"].feed()


def test_bots_wait_while_the_table_weighs_a_takeback(own_server):
    own_server.restart(bot_delay=600)
    party = Party(own_server, "tdf", players=3, enemy="gray")
    party.answer("p1", "ready", first=True)
    party.answer("p2", "ready")
    party.answer("p3", "ready", dice=FOREST)
    party.answer("p1", "place_rest", dice=[*FIRST_FREE_SQUARES, 3, 6])
    party.answer("p1", "move", to="C3", dice=[WEAK, 1, 1])
    party["p2"].do("away")
    assert list(party.room.bot_turns()) == ["p2"]
    party["p1"].do("takeback")
    assert party.room.bot_turns() == {}


def test_someone_who_sits_out_holds_up_no_takeback_and_the_status_names_who_is_awaited(server):
    party = Party(server, "tdf", players=3)
    party.answer("p3", "sit_out")
    party.answer("p1", "ready", first=True)
    party.answer("p2", "ready")
    party.answer("p1", "place_rest")
    party["p1"].do("takeback")
    agree(party, "p2")
    assert party.state.mission.unplaced
    party.answer("p1", "place_rest")
    evacuated(party).answer("p1", "ready")
    assert party["p1"].page().select_one("#status").text.endswith("Waiting for Player 2 (offline).")


def test_a_stand_in_leaves_the_aliens_to_the_people(own_server):
    own_server.restart(bot_delay=600)
    party = Party(own_server, "tdf", players=2, enemy="gray", table_runs_aliens="true")
    party.answer("p1", "ready", first=True)
    party.answer("p2", "ready", dice=FOREST)
    party.answer("p1", "place_rest", dice=[*FIRST_FREE_SQUARES, 3, 6])
    party.answer("p1", "move", to="C3", dice=[WEAK, 4, 4, 1])
    party.answer("p2", "hold")
    party["p2"].do("away")
    assert (party.position.view(None).awaited, party.room.bot_turns()) == (["p1", "p2"], {})
    party["p1"].do("away")
    assert list(party.room.bot_turns()) == ["p1", "p2"]
