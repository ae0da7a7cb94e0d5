"""The replay and the TV view."""

from random import Random

from tests.support.clients import Client, Party, parse


def replay(client, **params):
    return parse(client.get("/replay", **params).text)


def test_a_replay_tells_the_same_story_as_the_feed_a_step_at_a_time(server):
    party = Party(server, players=2)
    party.host.do("chat", text="Good luck")
    party.play_on(Random(0), until=lambda room: room.head.seq == 6)
    for client in party.clients.values():
        assert replay(client).select_one("[name=step]")["max"] == "6"
        lines = [line.text for step in range(1, 7) for line in replay(client, step=step).select(".line")]
        assert lines == [line.text for line in client.page().select(".line")]
        assert replay(client, step=6).select_one("#board") == client.page().select_one("#board")
        assert not replay(client, step=6).select("[data-prompt]")
    assert party.host.get("/replay", step=7).status_code == 422


def test_another_seats_view_opens_only_once_the_game_is_over(server):
    party = Party(server, players=2)
    as_alien = {"as": "alien", "step": 2}
    for client in (party["peacekeepers"], Client(server, party.code)):
        assert client.get("/replay", **as_alien).status_code == 403
    party.play_on(Random(0))
    assert "Your Target is" in replay(party["peacekeepers"], **as_alien).text
    party.host.do("rematch")
    assert party.host.get("/replay", **as_alien).status_code == 403
    assert "Your Target is" in replay(party.host, game=1, **as_alien).text


def test_the_tv_shows_the_board_and_the_code_but_no_hand_even_to_a_player(server):
    party = Party(server, players=2)
    party.answer("alien", "place", card="rome")
    tv = parse(party.host.get("/tv").text)
    assert (tv.select_one(".code").text, len(tv.select(".qr, .rounds"))) == (party.code, 2)
    assert not tv.select(".hand, form")
    assert "Rome" not in tv.select_one(".rounds").text + tv.select_one("#feed").text
    assert len(tv.select(".spread .card")) == len(party.state.public.deal.hand), "all are still suspects"
