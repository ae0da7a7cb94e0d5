"""What the table sees of the main deeds, and what it is told."""

from rules.core.messages import naming
from rules.mars.table import telling
from tests.games.mars.scenes import person, table
from tests.games.mars.test_combat import OLEG, THUG, fight

TEO = person("Teo", ("Geology", "scholarship"), scholarship=3)


def shown(turn):
    """The public lines, each with the kinds of its beats."""
    return [
        (line.text, " ".join(beat.kind for beat in line.beats)) for line in turn.events if line.reaches(None)
    ]


def announced(turn, seat):
    lines = [line for line in turn.events if line.reaches(seat)]
    return [beat.piece for line in lines for beat in line.beats if beat.kind == "confides"]


def test_a_roll_tumbles_and_gives_its_verdict_in_one_line():
    mars = table(TEO)
    assert shown(mars.do("p1", "roll", dice=[5, 6, 2])) == [
        ("Teo succeeds at Scholarship, with 2 to spare.", "rolls floats")
    ]
    assert shown(mars.do("p1", "roll", dice=[1, 2, 2])) == [
        ("Teo fails at Scholarship. 1 complication.", "rolls floats")
    ]
    assert shown(mars.do("p1", "roll", dice=[6, 6, 2]))[0][1] == "rolls moment"


def test_dice_that_are_kept_do_not_tumble_twice():
    mars = table(TEO)
    assert shown(mars.do("p1", "roll", skill="scholarship-0", dice=[5, 2, 2]))[0][1] == "rolls"
    assert shown(mars.do("p1", "reroll", again=[])) == [("Teo succeeds at Scholarship (Geology).", "floats")]


def test_a_shot_flies_before_its_damage_and_the_fall():
    assert shown(fight(OLEG).do("p1", "shoot", dice=[6, 5, 2, 2, 4, 3]))[:2] == [
        ("Oleg’s shot finds Thug.", "rolls shoots"),
        ("Oleg hits Thug for 2 Incapacitation.", "rolls hurts"),
    ]
    mars = fight(person("Kieran", body=0, incapacitation=3), npcs=[OLEG])
    assert shown(mars.do("gm", "shoot", dice=[5, 2, 2, 4])) == [
        ("Oleg’s shot finds Kieran.", "shoots"),
        ("Oleg takes Kieran down.", "rolls hurts falls moment"),
        ("The fight is over", "moment"),
    ]


def test_an_attacker_goes_to_the_place_where_the_next_board_draws_them():
    mars = fight(OLEG)
    moves, strikes = (line.beats[0] for line in mars.do("p1", "strike").events)
    assert (moves.kind, strikes.kind) == ("moves", "strikes")
    assert moves.places == (telling.stop("p1", mars.view(None).lanes[0].stop),)


def test_a_crew_members_health_drains_and_an_npcs_is_not_shown():
    mars = table(TEO, npcs=[THUG])
    hurts = [mars.do("gm", "harm", who=key, dice=[2, 3]).events[0].beats[1] for key in ("p1", "n1")]
    assert [(beat.words, beat.number) for beat in hurts] == [("−1", 3), ("−1", None)]


def test_the_table_sees_an_npc_fall_by_an_override_and_no_box_before_that():
    mars = table(TEO, npcs=[person("Thug", incapacitation=2)])
    mars.do("gm", "open", sheet="n1")
    assert shown(mars.do("gm", "track", box="mark:Incapacitation:")) == []
    assert shown(mars.do("gm", "track", box="mark:Incapacitation:")) == [("Thug is incapacitated.", "falls")]


def test_a_full_stress_track_is_a_moment_for_all_and_its_trauma_is_confided():
    turn = table(person("David", stress=["1-2", "3-4", "5"]), TEO).do("gm", "stress", who=["p1"], dice=[6])
    assert shown(turn)[-1] == ("David takes 1 Stress.", "rolls counts floats moment")
    assert (announced(turn, "p1"), announced(turn, "p2")) == (["confided-p1"], [])


def test_a_handout_is_announced_to_its_reader_and_a_secret_roll_to_the_gm_too():
    mars = table(TEO)
    turn = mars.do("gm", "write.gm", title="Orders", to=["p1"])
    assert announced(turn, "p1") == [telling.handout(mars.view("p1").handouts[0])]
    assert announced(turn, "gm") == []
    turn = mars.do("p1", "roll", secret=True, dice=[5, 2, 2])
    assert announced(turn, "p1") == announced(turn, "gm") == ["secret-roll"]


def test_lines_and_the_status_name_the_player_where_there_is_no_character():
    mars = table(TEO, players=2)
    name_of = {"gm": "Ada", "p2": "Cy"}.get
    assert naming(mars.view("p1").status, name_of) == "Waiting for Cy: a character."
    assert naming(mars.do("gm", "call").events[0].text, name_of) == "Ada asks Teo to roll Analysis."
