"""The game on a real server, and in Chromium."""

from playwright.sync_api import expect

from rules.tdf.mission_creation.briefing import Land
from rules.tdf.troopers import gear
from tests.games.tdf.scenes import CRIT, MISS, WEAK
from tests.support.browser import DESKTOP, PHONE, SMALL_PHONE, TINY_PHONE
from tests.support.clients import Party
from tests.support.film import Film
from tests.support.layout import layout_faults

FOREST = [1, 1, 5]
TOKENS_ASTRAY = """(tokens) => tokens.filter((token) => {
    const box = token.getBoundingClientRect();
    const onTop = (y) => token.contains(document.elementFromPoint(box.x + box.width / 2, y));
    return box.width < 24 || !onTop(box.top + 3) || !onTop(box.bottom - 3);
}).map((token) => token.parentElement.id)"""
FIRST_FREE_SQUARES = [1] * 7  # UFO in A1, hill in B1, copses from C1 to C2, clearing in A3


def landed(server, **habits):
    """Two rookies in B3, in a forest with three pods of Grays. Alpha is to act."""
    party = Party(server, "tdf", players=2, enemy="gray")
    party.answer("p1", "ready", first=True, **habits)
    party.answer("p2", "ready", dice=FOREST)
    party.answer("p1", "place_rest", dice=[*FIRST_FREE_SQUARES, 3, 6])
    return party


def test_a_restart_in_the_middle_of_an_ambush_resumes(own_server):
    party = landed(own_server, own_defence=True)
    party.answer("p1", "move", to="B2", dice=[WEAK, 4, 4, 3, 1, 1, 1])
    party.answer("p1", "defend", dice=[MISS, 2])
    pending = party.form("p1", "defend")
    own_server.restart()
    assert "Ambush! Gray 2" in party["p1"].page().select_one('[data-prompt="defend"]').text
    own_server.dice.faces = [MISS, 6]
    party["p1"].do("answer", **pending)
    assert party["p1"].post("answer", **pending).status_code == 409
    own_server.restart()
    party.answer("p1", "fresh_meat")
    assert [trooper.hp for trooper in party.state.mission.squad] == [0, 4, 4]
    assert party.position.view(None).awaited == ["p2"]


def test_the_campaign_file_has_every_mission_and_death_after_a_restart(own_server):
    party = Party(own_server, "tdf", players=1, enemy="brute")
    for _ in range(2):
        party.answer("p1", "ready", dice=FOREST)
        party.answer("p1", "place_rest", dice=[*FIRST_FREE_SQUARES, 3, 6])
        party.answer("p1", "move", to="B2", dice=[WEAK, 4, 4, 1, MISS, 6, 6])
        party.answer("p1", "fresh_meat", send="no")
    own_server.restart()
    file = party.host.get("/download/campaign").text
    assert file.count("Killed by a Brute") == file.count("wiped out") == 2


def test_two_players_win_a_mission_are_promoted_and_start_the_next(server, new_player):
    party = Party(server, "tdf", players=2)
    ada = new_player(server.url, DESKTOP).become(party["p1"]).wait_until_live()
    ben = new_player(server.url).become(party["p2"]).wait_until_live()

    def tap(player, piece, prompt, *dice):
        corner = {"x": 12, "y": 12} if piece.startswith("#quadrant") else None
        player.page.locator(piece).click(position=corner)
        form = player.page.locator(f'form[data-prompt="{prompt}"]')
        expect(form).to_be_visible()
        server.dice.faces = list(dice)
        player.send(form)
        assert not player.sideways_scroll()

    def expect_turn(player, prompt):
        expect(player.page.locator(f'form[data-prompt="{prompt}"]')).to_be_attached()
        return player

    ada.answer("ready")
    server.dice.faces = [*FOREST, 1, 1]
    ben.answer("ready")
    tap(expect_turn(ada, "place"), "#quadrant-A1", "place")
    server.dice.faces = [*FIRST_FREE_SQUARES[1:], 3, 6]
    ben.answer("place_rest")

    expect_turn(ada, "move").page.locator("#quadrant-B2").click()
    expect(ada.page.locator('[data-prompt="move"] .preview')).to_contain_text("will ambush you")
    tap(ada, "#quadrant-C3", "move", WEAK, 6, 6, 1, 1, 2, 2)
    ben.answer("narrate", line="<b>x</b> marks the spot")
    expect(ada.page.locator("#feed")).to_contain_text("<b>x</b> marks the spot")
    expect(ben.page.locator('[data-prompt="attack"] .preview')).to_contain_text("Miss 50%")
    tap(ben, "#alien-2", "attack", CRIT, WEAK, 1)
    expect(ada.page.locator("#feed")).to_contain_text("Gray 1 grazes")
    tap(expect_turn(ada, "attack"), "#alien-1", "attack", CRIT)
    tap(expect_turn(ben, "move"), "#quadrant-A3", "move", WEAK, 4, 4, 1, 1, CRIT)
    server.dice.faces = []
    expect_turn(ada, "hold").answer("hold")
    tap(expect_turn(ben, "attack"), "#alien-3", "attack", CRIT)

    for player, name in ((ada, "Uta"), (ben, "Luiz")):
        expect(player.page.locator(".verdict")).to_contain_text("The TDF wins")
        assert player.status == "over"
        player.answer("squaddie", first_name=name)
    with ben.page.expect_download() as report:
        ben.page.get_by_role("link", name="Download the mission report").click()
    assert "marks the spot" in report.value.path().read_text()
    ada.answer("ready")
    ben.answer("ready")
    expect(ada.page.locator("#board")).to_contain_text("Squaddie Luiz")
    assert (ada.status, party.state.mission.number) == ("playing", 2)


def test_a_move_and_a_shot_take_two_taps_a_drag_chooses_a_move_and_a_tap_pings(server, new_player):
    party = landed(server)
    ada, ben = (
        new_player(server.url, SMALL_PHONE, has_touch=True).become(party[seat]).wait_until_live()
        for seat in ("p1", "p2")
    )
    ada.page.locator("#quadrant-A1").tap()
    expect(ada.page.locator("#notice")).to_contain_text("Too far")
    server.dice.faces = [WEAK, 4, 4, 2, 2, 2]
    ada.page.locator("#quadrant-C3").tap()
    ada.page.get_by_role("button", name="Move").tap()
    expect(ben.page.locator(".preview .odds")).to_be_in_viewport(ratio=1)
    ben.page.locator("#trooper-1").tap()
    expect(ben.page.locator('form[data-prompt="attack"]')).to_be_visible()
    ben.page.locator("#trooper-2").drag_to(ben.page.locator("#alien-1"))
    expect(ben.page.locator('[data-prompt="move"]:visible [value="C3"]')).to_be_checked()
    server.dice.faces = [CRIT, CRIT]
    ben.page.locator("#alien-2").tap()
    ben.page.get_by_role("button", name="Fire").tap()
    expect(ada.page.locator("#alien-2")).to_have_count(0)
    assert [alien.id for alien in party.state.mission.aliens] == [1]
    expect(ben.page.locator('form[data-prompt="attack"]')).to_have_count(0)
    ben.page.locator("#quadrant-A1").tap()
    ben.page.get_by_role("button", name="Danger").tap()
    expect(ada.page.locator("#quadrant-A1 .ping")).to_have_text("Player 2: Danger")
    expect(ben.page.locator('form[data-prompt="ping"]')).to_be_hidden()


def test_an_alien_that_is_found_and_killed_in_one_step_is_seen_in_its_quadrant(server, new_player):
    party = Party(server, "tdf", players=1, enemy="gray")
    party.answer("p1", "recruit", player="bot")
    party.answer("p1", "ready", dice=FOREST)
    party.answer("p1", "place_rest", dice=[*FIRST_FREE_SQUARES, 3, 6])
    film = Film(new_player(server.url, pace="usual"), party["p1"])
    party.answer("p1", "move", to="C3", dice=[WEAK, 4, 4, 1, 1, CRIT])
    film.receive()
    fallen = film.page.locator("#quadrant-C3 #alien-1[data-local-fallen]")
    while not fallen.count():
        assert film.advance(300)
    expect(fallen.locator(".pips .lost")).to_have_count(3)
    film.play_out()
    expect(film.page.locator("#alien-1")).to_have_count(0)


def test_four_troopers_in_one_quadrant_show_their_whole_names(server, new_player):
    party = Party(server, "tdf", players=4)
    for seat, name in zip(party.clients, ("Andersson", "Thompson", "Nakamura", "Tiwalade"), strict=True):
        party.answer(seat, "rename", name=name)
        party.answer(seat, "ready", first=seat == "p1")
    party.answer("p1", "place_rest")
    page = new_player(server.url).become(party["p1"]).page
    assert page.evaluate("async () => [...await document.fonts.ready].map(font => font.status)") == ["loaded"]
    names = page.locator(".site .token b")
    for viewport in (PHONE, DESKTOP):
        page.set_viewport_size(viewport)
        assert (
            names.evaluate_all("all => all.map(name => name.scrollWidth <= name.clientWidth)") == [True] * 4
        )


def test_a_turn_can_be_taken_with_scripts_off(server, new_player):
    party = landed(server)
    player = new_player(server.url, java_script_enabled=False).become(party["p1"])
    player.page.get_by_role("radio", name="B2").first.check()
    player.page.get_by_role("button", name="Check first").click()
    expect(player.page.locator(".preview")).to_contain_text("will ambush you")
    player.send(player.form("move"))
    assert party.state.mission.trooper(1).at == "B2"


def test_the_debrief_passes_axe(server, new_player):
    party = landed(server)
    party.answer("p1", "move", to="C3", dice=[WEAK, 4, 4, 2])
    party.answer("p2", "evac")
    party.answer("p1", "vote")
    player = new_player(server.url, PHONE).become(party["p2"])
    player.page.get_by_text("How it ended").click()
    assert player.violations() == []
    player.page.set_viewport_size(DESKTOP)
    player.page.emulate_media(color_scheme="dark")
    assert player.violations() == []


def test_a_full_squad_fits_at_base_and_in_a_crowd_with_a_heavys_weapons(server, new_player, monkeypatch):
    land = Land.run

    def land_among_aliens(frame, state, turn):
        land(frame, state, turn)
        heavy = state.mission.trooper(1)
        heavy.weapon, heavy.moves = gear.LMG.key, ["law"]
        for square in [*["B3"] * 6, *["B2"] * 3, "A1"]:
            state.mission.spawn("gray", gear.PLASMA_RIFLE, square)

    monkeypatch.setattr(Land, "run", land_among_aliens)
    party = Party(server, "tdf", players=6, enemy="gray")
    page = new_player(server.url, has_touch=True).become(party["p1"]).wait_until_live().page
    assert layout_faults(page) == []
    for seat in party.clients:
        party.answer(seat, "ready", first=seat == "p1", dice=FOREST if seat == "p6" else ())
    expect(page.locator('[data-prompt="place"]')).to_be_visible()
    assert layout_faults(page) == []
    party.answer("p1", "place_rest", dice=[*FIRST_FREE_SQUARES, 3, 6])
    party.answer("p2", "ping", square="A1", call="danger")
    expect(page.locator(".ping")).to_be_visible()
    odds = page.locator('[data-prompt="attack"] .odds')
    expect(odds).to_contain_text("Miss")
    assert layout_faults(page) == []
    page.set_viewport_size(TINY_PHONE)
    assert page.locator(".site .token").evaluate_all(TOKENS_ASTRAY) == []
    expect(odds).to_be_in_viewport(ratio=1)
    weapons = [one.bounding_box() for one in page.locator('.armed [name="weapon"]').all()]
    assert [box["y"] + box["height"] <= odds.bounding_box()["y"] for box in weapons] == [True] * 3
    page.locator(".armed [data-list]").tap()
    expect(page.locator(".armed .on-board")).to_have_attribute("data-local-listed", "")
