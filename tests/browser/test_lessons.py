"""Each lesson can be played on a phone by tapping only where the coach points."""

import pytest

from rules.games import GAMES
from tests.support.browser import SMALL_PHONE
from tests.support.layout import layout_faults
from tests.support.lessons import Learner, follow_the_coach

_OVERFLOWS = "(coach) => coach.offsetHeight > document.getElementById('subtitle').offsetHeight"


@pytest.mark.parametrize("game", [g for g in GAMES.values() if g.lesson], ids=lambda game: game.key)
def test_following_the_pointer_finishes_the_lesson(server, new_player, game):
    learner = Learner(server, game)
    player = new_player(server.url, SMALL_PHONE, has_touch=True).become(learner).wait_until_live()
    assert layout_faults(player.page, [SMALL_PHONE]) == []

    def check_the_coach_fits():
        coach = player.page.locator("#coach")
        assert not coach.evaluate(_OVERFLOWS), coach.inner_text()

    follow_the_coach(player, learner, check_the_coach_fits)
    player.page.get_by_role("button", name="Play for real").tap()
    player.page.wait_for_url(lambda url: learner.code not in url)
    assert player.wait_until_live().status == "playing"
