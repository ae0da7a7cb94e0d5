"""Veterans' screens, which the contract suite's rookies seldom live to see."""

from random import Random

import pytest

from app.model.draft import Draft
from app.model.room import Room
from app.model.roster import Member, Roster
from app.screen.pages import Pages
from app.screen.screen import Screen
from rules.core import Dice
from rules.core.simulate import bot_move
from rules.tdf import GAME
from tests.games.tdf.scenes import veterans
from tests.support.clients import parse

PAGES = Pages("")


def drawn_forms(played, seat):
    member = Member(number=1, guest="guest", name="Ada", seat=seat)
    draft = Draft(Room(code="BCDFG", game=GAME, players=6, options={}, roster=Roster(members=[member])))
    draft.record(played)
    page = parse("".join(Screen(PAGES, draft.room, "guest", "http://test").page(draft.room, (), {}).values()))
    return {
        form["data-prompt"]: {control["name"] for control in form.select("[name]")}
        for form in page.select("form[data-prompt]")
    }


@pytest.mark.parametrize(
    ("rank", "enemy", "expected"),
    [(1, "gray", {"corporal"}), (7, "seraph", {"advance", "smoke", "rally", "heal"})],
)
def test_every_prompt_of_a_veteran_squad_is_drawn_and_forecast(rank, enemy, expected):
    rng, drawn = Random(1), set()
    position = veterans(6, rank, rng, enemy=enemy).position
    for _ in range(600):
        played = bot_move(position, position.view(None).awaited[0], rng, Dice(rng)).played
        position = played.position
        seat = position.view(None).awaited[0]
        prompts = position.prompts(seat)
        for prompt in prompts:
            if prompt.previews:
                forecast = GAME.preview(position.view(seat), prompt.read(prompt.reply().form))
                assert sum(forecast.pool.percents) in (99, 100, 101)
        if not {prompt.name for prompt in prompts} <= drawn:
            forms = drawn_forms(played, seat)
            assert forms == {p.name: {"token", *(field.name for field in p.fields)} for p in prompts}
            drawn |= forms.keys()
        if expected <= drawn:
            break
    assert expected <= drawn
