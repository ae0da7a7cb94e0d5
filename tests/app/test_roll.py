"""`/roll` in the chat of any game."""

import pytest

from tests.support.clients import Party, refusal
from tests.support.worlds import TV, WATCHER, assert_worlds_alike


def last_line(client):
    return client.page().select("#lines > li")[-1]


@pytest.mark.parametrize(
    ("typed", "faces", "said", "working"),
    [
        ("/roll 2d6+1", [4, 3], "rolls 2d6+1: 8", "4 + 3 + 1"),
        ("/r d6", [2], "rolls 1d6: 2", "2"),
        ("/ROLL D20", [17], "rolls 1d20: 17", "17"),
        ("/roll 1d8 - d4 − 2 to <b>climb</b>", [1, 4], "rolls 1d8−1d4−2 (to <b>climb</b>): -5", "1 − 4 − 2"),
    ],
)
def test_the_server_rolls_for_everyone_to_see(server, typed, faces, said, working):
    party = Party(server, "skirmish", start=False)
    server.dice.load(faces)
    party.host.do("chat", text=typed)
    line = last_line(party["blue"])
    assert line.select_one(".said").text == said
    assert line.select_one("details").text.strip().endswith(working)
    assert line.select_one(".rolled")


def test_typed_words_cannot_pass_for_a_roll(server):
    host = Party(server, start=False).host
    for text in ("rolls 2d6+1: 13", "/rolling 2d6", "say /roll 2d6"):
        line = last_line(host.do("chat", text=text))
        assert (line.select_one(".said").text, line.select_one(".rolled")) == (text, None)


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ("", "Say which dice"),
        ("7", "Say which dice"),
        ("2d6 *3", "Say which dice"),
        ("2d6 +", "Say which dice"),
        ("0d6", "from 1 to 50 dice"),
        ("30d6+21d6", "from 1 to 50 dice"),
        ("9" * 900 + "d6", "from 1 to 50 dice"),
        ("d1", "from 2 to 1000 sides"),
        ("d1001", "from 2 to 1000 sides"),
        ("d6+1001", "at most 1000"),
        ("d6" + "+1" * 10, "at most 10 parts"),
    ],
    ids=lambda text: text[:12],
)
def test_a_roll_out_of_bounds_is_refused_with_the_bound(server, dice, cause):
    party = Party(server, "skirmish", start=False)
    response = party.host.post("chat", text=f"/roll {dice}")
    assert response.status_code == 422
    assert cause in refusal(response)


def test_a_roll_on_a_private_channel_reaches_nobody_else(server):
    def script(world, other):
        if other:
            world.act(world["p2"], "chat", text="/roll 3d6", channel="whisper-p2")
            world.answer("gm", "dice", sides="20", dice=[20])
            assert "rolls 3d6" in world["gm"].feed()
            assert "rolls a total of 20." in world["gm"].feed()

    assert_worlds_alike(server, "mars", script, ["p1", WATCHER, TV], seats=["p1", "gm", "p2"])
