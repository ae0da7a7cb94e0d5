"""Nothing that a player reads bypasses messages: not in the source, and not on a page in another language."""

from random import Random

import pytest

from app.screen import stage
from app.screen.pages import Pages
from app.screen.screen import Screen
from rules.core import Dice, Refusal, Reply
from rules.core.play import play
from rules.games import GAMES
from tests.support.clients import Client, Party, parse
from tests.support.process import ROOT
from tests.support.prose import unsaid
from tests.support.pseudo import PSEUDO, english_in, is_widened, keys_in, text_of
from tests.support.server import Server
from tests.support.walk import rooms_of_a_game

PAGES = Pages("", PSEUDO)
STEPS_BETWEEN_PAGES = 40
FOR_OPERATORS = ("cli", "storage")

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def package_of(game):
    return type(game).__module__.replace(".", "/")


@every_game
def test_a_games_source_builds_no_finished_sentence(game):
    assert unsaid(ROOT / package_of(game)) + unsaid(ROOT / "static/games" / game.key) == []


def test_the_shared_source_builds_no_finished_sentence():
    layers = [folder for folder in (ROOT / "app").iterdir() if folder.name not in FOR_OPERATORS]
    folders = [ROOT / "rules/core", ROOT / "static/js", *filter(lambda path: path.is_dir(), layers)]
    assert [fault for folder in folders for fault in unsaid(folder)] == []


@every_game
def test_a_game_in_play_says_everything_through_messages(game):
    texts, drawn, rng = set(), set(), Random(1)
    for step, (room, seats) in enumerate(rooms_of_a_game(game, stored=True)):
        for viewer in (*seats, None):
            texts.update(PSEUDO.words(line.as_text()) for line in room.feed(viewer).latest[-5:])
            kinds = {(one.prompt.name, room.progress) for one in room.open_prompts(viewer)} | {room.progress}
            if not kinds <= drawn or step % STEPS_BETWEEN_PAGES == 0:
                drawn |= kinds
                page = "".join(Screen(PAGES, room, viewer or "", "").page(room, ()).values())
                assert list(filter(is_widened, keys_in(page))) == []
                texts.update(text_of(page))
                texts.update(_replies(room, viewer, rng))
    assert english_in(texts, game) == []


def _replies(room, seat, rng):
    """The previews and refusals that a few tries at each prompt bring."""
    position, game = room.head.position, room.game
    for prompt in [one.prompt for one in room.open_prompts(seat) if not one.prompt.takes_file]:
        for form in (prompt.reply().form, prompt.sample(rng).form, prompt.sample(rng).form):
            try:
                if prompt.previews:
                    found = game.preview(position.view(seat), prompt.read(form))
                    region = stage.preview(game, position.view(seat), prompt, found)
                    yield from text_of(PAGES.painter(game).draw(region))
                play(position, seat, Reply(prompt.key, form), Dice(rng))
            except Refusal as refusal:
                yield PSEUDO.words(refusal.reason)


@pytest.fixture(scope="module")
def foreign_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), language=PSEUDO) as server:
        yield server


@every_game
def test_the_pages_around_a_game_say_everything_through_messages(foreign_server, game):
    seats = [chair.key for chair in game.chairs(2)][:2]
    party = Party(foreign_server, game.key, players=2, seats=seats, start=False)
    host, watcher = party.host, party.newcomer("Player 3", seat="watch")
    pages = [host.get(), watcher.get(), Client(foreign_server, party.code).get(), host.get("/tv")]
    host.do("start").do("timer", seconds=3600).do("lock", locked="true").do("rename", name="Player 4")
    watcher.do("claim", seat=seats[1])
    pages += [host.get(path) for path in ("", "/tv", "/rules", "/replay", "/no-such-page")]
    pages += [host.post("device"), host.post("start"), host.post("chat"), watcher.get()]
    pages += [host.http.get(path) for path in (f"/games/{game.key}", f"/games/{game.key}/rules")]
    texts = [text for page in pages for text in text_of(page.text)]
    texts += host.get("/log.txt").text.splitlines()
    texts += text_of(str(parse(host.http.get("/").text).select_one(f'[href="/games/{game.key}"]')))
    assert english_in(texts, game, ["Player", party.code]) == []


def test_the_home_page_and_the_scripts_are_in_the_readers_language(foreign_server):
    home = parse(Client(foreign_server).http.get("/").text)
    home.select_one(".shelf").extract()
    assert english_in(text_of(str(home))) == []
    assert PSEUDO.catalogue.gettext("Copied") in home.html["data-words"]
