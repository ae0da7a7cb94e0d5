"""Veterans' screens, which the contract suite's rookies seldom live to see."""

from random import Random

import pytest

from app.model.draft import Draft
from app.model.room import Room
from app.model.roster import Member, Roster
from app.screen.pages import Pages
from app.screen.screen import Screen
from rules.core import Dice, Turn
from rules.core.play import Played
from rules.core.simulate import bot_move
from rules.tdf import GAME
from tests.games.tdf.scenes import CRIT, gray, rural, trooper, veterans
from tests.support.clients import parse
from tests.support.pseudo import PSEUDO, english_in, text_of

PAGES = Pages("")


def drawn_page(played, seat, pages=PAGES):
    member = Member(number=1, guest="guest", name="Ada", seat=seat)
    draft = Draft(Room(code="BCDFG", game=GAME, players=6, options={}, roster=Roster(members=[member])))
    draft.record(played)
    return parse("".join(Screen(pages, draft.room, "guest", "http://test").page(draft.room, ()).values()))


def drawn_forms(played, seat):
    return {
        form["data-prompt"]: {control["name"] for control in form.select("[name]")}
        for form in drawn_page(played, seat).select("form[data-prompt]")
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
                forecast = GAME.preview(position.view(seat), prompt.read(prompt.reply().form)).shows
                assert sum(forecast.pool.percents) in (99, 100, 101)
        if not {prompt.name for prompt in prompts} <= drawn:
            forms = drawn_forms(played, seat)
            assert forms == {p.name: {"token", *(field.name for field in p.fields)} for p in prompts}
            drawn |= forms.keys()
        if expected <= drawn:
            break
    assert expected <= drawn


def test_a_corporal_sees_each_class_with_its_moves_and_the_weapons_under_assault():
    scene = rural(trooper(rank=1), gray(), pods=0)
    scene.act("attack", CRIT)
    form = drawn_page(Played(scene.position, Turn(Dice())), "p1").select_one('[data-prompt="corporal"]')
    assert [(one.legend.text, len(one.select("input"))) for one in form.select("fieldset")] == [
        ("Assault: shotgun or rifle", 3),
        ("An Assault's weapon", 2),
        ("Heavy: LMG", 3),
        ("Sniper: sniper rifle", 3),
        ("Support: rifle and grenades", 3),
    ]
    assert form.select("details") == []


@pytest.mark.parametrize(("rank", "enemy"), [(1, "gray"), (4, "xenomorph"), (5, "brute"), (9, "seraph")])
def test_veterans_are_told_everything_through_messages(rank, enemy):
    rng, texts, pages = Random(1), set(), Pages("", PSEUDO)
    position = veterans(6, rank, rng, enemy=enemy, table_runs_aliens=True).position
    for step in range(200):
        played = bot_move(position, position.view(None).awaited[0], rng, Dice(rng)).played
        position = played.position
        texts.update(PSEUDO.words(event.text) for event in played.turn.events)
        if step % 10 == 0:
            texts.update(text_of(str(drawn_page(played, position.view(None).awaited[0], pages))))
    assert english_in(texts, GAME, [*GAME.proper_names, "Ada"]) == []
