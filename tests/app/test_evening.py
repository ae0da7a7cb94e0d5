"""One room for a whole evening."""

from contextlib import closing
from random import Random

from app.runtime.sweep import delete_lobbies
from tests.games.alien_terror.scenes import advance, dealt
from tests.support.clients import Client, Party, parse, refusal
from tests.support.process import tableside
from tests.support.worlds import assert_worlds_alike


def seats(party):
    return {member.name: member.seat for member in party.room.roster.members}


def test_the_next_game_keeps_the_code_the_people_the_chat_and_the_score(own_server):
    party = advance(dealt(own_server, players=2))
    party.newcomer("Eve")
    party["peacekeepers"].do("chat", text="TDF next?").do("suggest", game="tdf")
    assert party["peacekeepers"].post("next", game="tdf").status_code == 403
    offers = parse(party.host.get("/next").text).select(".shelf h3")
    assert (offers[0].text, offers[-1].text) == ("Terran Defence Force", "Skirmish")
    with closing(party.host.socket("?tv")) as tv:
        tv.drain()
        party.host.do("next", game="tdf", players=3)
        assert "Charlie" in "".join(tv.drain())
    own_server.restart()
    assert (party.host.status(), seats(party)) == ("lobby", {"Player 1": "p1", "Eve": "p2", "Player 2": "p3"})
    assert "TDF next?" in party.host.feed()
    assert party.host.page().select(".scoreboard li")[0].get_text(" ").split()[:2] == ["Player", "2"]
    assert "Alien Terror" in parse(party.host.get("/replay").text).h1.text
    party.host.do("start")
    assert "Terran" in parse(party.host.get("/replay", game=2).text).h1.text
    assert "Your Target is Rome" in party.host.get("/log.txt", game=1).text
    assert "Your Target is" not in party["peacekeepers"].get("/log.txt", game=1).text


def test_an_unfinished_game_is_shelved_with_its_secrets_and_resumed_whole(own_server, tmp_path):
    party = Party(own_server, "mars", seats=["gm", "p1"])
    party.answer("gm", "next_scene.0")
    party.answer("p1", "ready")
    party.host.do("chat", text="The door is trapped", channel="whisper-p1")
    saved, feed = party.position.saved, party["p1"].feed()
    party.host.do("next", game="skirmish", start="now").do("next", game="last-outpost")
    late = party.newcomer()
    assert "trapped" not in late.get("/log.txt", game=1).text + party["p1"].feed()
    assert party["p1"].get("/replay", game=1, **{"as": "gm"}).status_code == 403
    assert party["p1"].get("/replay", game=2, **{"as": "red"}).status_code == 403

    delete_lobbies(own_server.site.rooms.store.engine, float("inf"))
    assert tableside("export", party.code, tmp_path / "room.json", "--data", tmp_path).exit_code == 0
    assert tableside("import", tmp_path / "room.json", "--data", tmp_path / "other").exit_code == 0
    assert party["p1"].post("resume", game=1).status_code == 403
    party.host.do("resume", game=1)
    own_server.restart()
    assert (party.position.saved, seats(party)) == (
        saved,
        {"Player 1": "gm", "Player 2": "p1", "Newcomer": None},
    )
    assert party["p1"].feed().startswith(feed.rstrip())
    assert "on the shelf" in refusal(party.host.post("resume", game=1))
    party.answer("p1", "roll")
    party.host.do("next", game="tdf")
    assert (party.room.match, [game.number for game in party.room.earlier]) == (4, [1, 2])
    assert "1 of 1 rooms open" in tableside("check", "--history", "--data", tmp_path).output


def test_a_shelved_game_keeps_its_secrets_in_both_worlds(server):
    def script(world, other):
        world.answer("alien", "place", card="rome" if other else "cairo")
        world.act(world.host, "next", game="alien-terror", players=2, start="now")
        world.note("peacekeepers", world["peacekeepers"].get("/replay", game=1, step=2))
        world.look()
        world.act(world.host, "resume", game=1)

    assert_worlds_alike(server, "alien-terror", script, ["peacekeepers", "tv"], players=2)


def test_the_host_changes_the_lobby_and_people_keep_the_seats_that_remain(server):
    party = Party(server, seats=["infiltrators", "technocrats", "alien"], start=False)
    assert "only for the three-player" in refusal(party.host.post("next", game="alien-terror", rogue="true"))
    party.host.do("next", game="alien-terror", players=3, rogue="true")
    assert seats(party) == {"Player 1": "infiltrators", "Player 2": "peacekeepers", "Player 3": "alien"}
    assert (party.room.match, party.room.options["rogue"], party.room.earlier) == (1, True, ())
    assert (
        parse(party.host.get("/next", game="alien-terror").text)
        .select_one("[name=rogue]")
        .has_attr("checked")
    )


def test_an_open_lobby_shows_a_change_of_options(server):
    party = Party(server, start=False)
    with closing(party["technocrats"].socket()) as socket:
        socket.drain()
        party.host.do("next", game="alien-terror", open_talk="true")
        assert "Open Council talk" in "".join(socket.drain())


def test_a_rematch_brings_watchers_in_unless_they_chose_to_watch(server):
    party = advance(dealt(server, players=2))
    party.newcomer("Eve")
    party.newcomer("Onlooker", seat="watch")
    party.host.do("rematch")
    assert seats(party) == {"Player 1": "peacekeepers", "Player 2": None, "Eve": "alien", "Onlooker": None}


def test_the_pages_rematch_asks_whoever_is_still_reading(server):
    party = advance(dealt(server, players=2))
    with closing(party["peacekeepers"].socket()) as socket:
        socket.drain()
        party.host.do("rematch", ask="true")
        assert party.room.finished
        assert "Ready for a rematch: Player 1" in parse("".join(socket.drain())).text
        party["peacekeepers"].do("rematch", ask="true")
    assert party.room.match == 2


def test_a_watchers_guess_scores_at_the_reveal(server):
    party = dealt(server)
    eve = party.newcomer("Eve")
    assert party.host.post("predict").status_code == 403
    assert "Attack: choose one" in refusal(eve.post("predict", agent="jakrai"))
    eve.do("predict", agent="jakrai", attack="upo-swarm", target="rome")
    advance(party)
    assert "The guess was Jakrai, UPO Swarm and Rome. That scores 2 points." in party.host.feed()
    assert "2 points for guesses" in party.host.get("/next").text
    assert eve.post("predict", agent="jakrai", attack="malevolent-ai", target="rome").status_code == 409


def test_a_watchers_guess_is_hidden_until_then(server):
    def script(world, other):
        eve = world.newcomer("Eve")
        world._listen()
        world.act(eve, "predict", target="rome" if other else "cairo")
        world.answer("alien", "place", card="tokyo")

    assert_worlds_alike(server, "alien-terror", script, ["alien", "peacekeepers", "watcher", "tv"], players=2)


def test_a_guests_name_and_look_are_remembered_and_a_room_can_be_named(server):
    ada = Client(server).make_room(name="Zoë <b>").do("look", colour="teal", avatar="owl")
    assert "not one of the choices" in refusal(ada.post("look", colour="plaid", avatar="owl"))
    assert "the most is 40" in refusal(ada.post("name-room", title="x" * 41))
    assert "<i>Friday" in ada.do("name-room", title="<i>Friday").page().h1.text
    ada.code = Client(server).make_room().code
    for form in (ada.page().select_one('[action$="/join"]'), parse(ada.http.get("/games/tdf").text)):
        fields = {one["name"]: one.get("value") for one in form.select("input")}
        assert (fields["name"], fields["colour"], fields["avatar"]) == ("Zoë <b>", "teal", "owl")


def test_only_web_links_in_chat_can_be_followed(server):
    text = (
        'See https://example.test/a?b=1&c=2, (http://x.test/"onclick="y) javascript:alert(1) www.x.test <a>'
    )
    host = Client(server).make_room().do("chat", text=text).do("react", reaction="wow")
    said, cheer = host.page().select("#lines .chat .said")
    assert [link["href"] for link in said.select("a")] == ["https://example.test/a?b=1&c=2", "http://x.test/"]
    assert (said.text, cheer.text) == (text, "Wow!")


def test_your_rooms_say_who_is_awaited_and_can_be_hidden(server):
    party = Party(server, players=2)
    party.host.do("timer", seconds=86400)
    listed = parse(party["peacekeepers"].http.get("/").text).select_one(".your-rooms").get_text(" ")
    assert "Waiting for Player 1, since a moment ago. About 1 day left." in listed
    party.host.make_room("tdf")
    assert parse(party.host.http.get("/").text).select_one(".your-rooms .code").text == party.code
    assert party.host.post("hide", hidden="true").headers["location"] == "/"
    assert parse(party.host.http.get("/").text).select_one("details .code").text == party.host.code


def test_a_summary_is_short_and_begins_with_what_happened_to_you(server):
    party = Party(server)
    party["alien"].do("chat", text="Hurry up")
    party.play_on(Random(1), until=lambda room: room.head.seq > 40)
    summary = parse(party["peacekeepers"].get("/summary", line=1).text)
    assert [heading.text for heading in summary.select("h2")] == [
        "What happened to you",
        "At the table",
        "In the chat",
    ]
    assert len(summary.select("li")) <= 9 < party.room.feed("peacekeepers").length


def test_a_recovery_link_brings_every_seat_to_a_new_browser_until_it_is_replaced(server):
    old = Client(server).make_room(start="now")
    first = old.code
    replaced, link = (
        parse(old.http.post("/recovery").text).select_one("#recovery-link").text for _ in range(2)
    )
    old.make_room("tdf").do("lock", locked="true")
    new = Client(server, first)
    assert new.http.get(link).status_code == 200
    assert link.partition("#")[2].encode() not in b"".join(
        file.read_bytes() for file in server.settings.data.glob("*.db*")
    )
    assert new.http.post("/recover", data={"link": replaced}).status_code == 404
    for browser in (new, Client(server, first)):
        assert browser.http.post("/recover", data={"link": link}).status_code == 303
        assert len(parse(browser.http.get("/").text).select(".your-rooms li")) == 2
        assert browser.token("discard")
    assert parse(old.http.get("/").text).select(".your-rooms") == []


def test_the_link_to_another_device_survives_a_reload_and_is_its_owners_alone(server):
    party = Party(server, players=2)
    page = party.host.post("device", then="show").headers["location"]
    first, again = (
        parse(party.host.http.get(page).text).select_one("[data-copy]")["data-copy"] for _ in range(2)
    )
    assert first == again
    assert party["peacekeepers"].http.get(page).status_code == 404
    address, _hash, secret = first.partition("#")
    newcomer = Client(server)
    assert "Player 1" in newcomer.http.get(address).text
    assert newcomer.http.post(address, data={"link": "#" + secret[::-1]}).status_code == 404
    assert newcomer.http.post(address, data={"link": first}).status_code == 303
