"""The board is the page, on any friend's screen."""

import pytest

from rules.games import GAMES
from tests.support.browser import TELEVISION, TINY_PHONE
from tests.support.layout import layout_faults
from tests.support.showcase import showcase


@pytest.mark.parametrize("game", GAMES)
def test_the_board_the_question_and_its_button_are_in_view_together(server, new_player, game):
    party, seat = showcase(server, game)
    player = new_player(server.url, has_touch=True).become(party[seat]).wait_until_live()
    assert layout_faults(player.page) == []
    # German has the longest words.
    player.page.goto(f"{server.url}/language/de?back=/r/{party.code}")
    assert layout_faults(player.wait_until_live().page, [TINY_PHONE]) == []
    player.become(party[seat], "/tv").wait_until_live()
    assert layout_faults(player.page, [TELEVISION]) == []
