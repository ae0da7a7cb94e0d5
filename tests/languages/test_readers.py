"""The language belongs to whoever is reading."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event, current_thread

import pytest
from jinja2 import BaseLoader

from app import languages
from app.screen.pages import Pages
from app.web.language import wishes
from rules.core import Region, _, cache_by_wording, listed
from rules.games import GAMES
from tests.support.clients import Client, Party, parse, refusal

JOIN = {"en": "Your name", "es": "Tu nombre", "de": "Dein Name"}


def language_of(response):
    return parse(response.text).html["lang"]


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("es-419", "es"),
        ("en;q=0.5, ES;q=0.7", "es"),
        ("fr,de;q=0.3", "de"),
        ("de;q=0", "en"),
        ("fr, *", "en"),
        (";;q=,../de", "en"),
    ],
)
def test_the_browsers_wish_is_followed(server, header, language):
    page = Client(server).reading(header).http.get("/games/tdf")
    assert (language_of(page), JOIN[language] in page.text) == (language, True)


def test_an_endless_header_is_read_only_in_part():
    assert len(wishes("fr," * 100_000 + "de")) < 200


def test_the_switch_is_remembered_and_a_tv_has_its_own(server):
    ada = Party(server, players=2).host.reading("es")
    switched = ada.http.get("/language/de", params={"back": f"/r/{ada.code}"})
    assert switched.headers["location"] == f"/r/{ada.code}"
    assert (language_of(ada.get()), language_of(ada.get("/tv"))) == ("de", "es")
    ada.http.get("/language/en?tv")
    assert (language_of(ada.get()), language_of(ada.get("/tv"))) == ("de", "en")


def test_the_switch_is_on_every_page_and_says_who_made_the_translations(server):
    ada = Party(server, players=2).host
    pages = [ada.get(path) for path in ("", "/tv", "/rules", "/replay", "/next", "/nowhere")]
    for page in [*pages, ada.http.get("/"), ada.http.get("/games/mars")]:
        switch = parse(page.text).select_one(".languages")
        assert [link.text for link in switch.select("a")] == ["English", "Deutsch", "Español"]
        assert "model-made" in switch.text


def test_the_switch_leads_to_no_other_site_and_names_the_languages_that_there_are(server):
    http = Client(server).http
    for back in ("//example.com", "/\\example.com", "https://example.com", "/\t/example.com"):
        path = http.get("/language/de", params={"back": back}).headers["location"]
        assert path[0] == "/"
        assert path[1] not in "/\\\t"
    assert "en, de und es" in refusal(http.get("/language/xx"))


def test_three_at_one_table_read_one_event_in_three_languages_and_so_do_its_replay_and_log(server):
    party = Party(server, players=3, start=False)
    readers = dict(zip(("en", "es", "de"), party.clients.values(), strict=True))
    party.host.do("start")
    party.host.do("chat", text="Your name")
    said = {"en": "Round 1", "es": "Ronda 1", "de": "Runde 1"}
    for language, client in readers.items():
        with closing(client.reading(language).socket()) as socket:
            exits = ["".join(socket.drain()), client.feed(), client.get("/replay").text]
        for text in [*exits, client.get("/log.txt").text]:
            assert [code for code, words in said.items() if words in text] == [language]
        assert "Your name" in client.feed()


def test_a_refusal_is_in_the_readers_language(server):
    nobody = Client(server, "BBBBB")
    assert refusal(nobody.reading("de").get()).startswith("Es gibt keinen Raum")


def test_names_are_marked_for_a_browser_that_may_translate_the_page(server):
    ada = Party(server, players=2, start=False).host.reading("fr")
    ada.do("rename", name="Rose <b>")
    page = ada.page()
    assert {"Rose <b>", ada.code} <= {one.text for one in page.select('[translate="no"]')}
    assert "Rose <b>" in [one.text for one in page.select('#feed [translate="no"]')]


def test_what_is_drawn_for_a_message_is_not_shown_for_the_same_words_as_someone_typed_them():
    painter = Pages("", languages.named("de")).painter(GAMES["tdf"])
    texts = [(_("Join"),), ("Join",), (_("{name} (you)", name=_("Bot")),), (_("{name} (you)", name="Bot"),)]
    drawn = [painter.draw(Region("", "/room/menu.this_table", text)) for text in texts[:2]]
    assert [parse(html).li.text for html in drawn] == ["Beitreten", "Join"]
    same = cache_by_wording(8)(lambda text: text)
    assert [same(text) is text for text in texts] == [True] * 4
    assert same((_("{name} (you)", name="Bot"),)) is texts[-1]


def test_a_download_has_none_of_a_translations_soft_hyphens_and_all_of_a_players():
    german, army = languages.named("de"), _("Malandroid Army")
    assert "\xad" in german.words(army)
    assert german.plain(listed([army, "A\xadda"])) == "Malandroiden-Armee und A\xadda"


def test_play_goes_on_while_a_language_is_prepared_for_its_first_reader(own_server, monkeypatch):
    party, begun, may_end = Party(own_server), Event(), Event()

    def slowly(_pages):
        begun.set()
        may_end.wait(30)

    monkeypatch.setattr(Pages, "compile", slowly)
    with ThreadPoolExecutor(1) as beside:
        german = beside.submit(Client(own_server, party.code).reading("de").get)
        assert begun.wait(30)
        assert party.host.post("chat", text="Hello").status_code == 303
        assert not german.done()
        may_end.set()
        assert language_of(german.result()) == "de"


@pytest.mark.parametrize("game", GAMES)
def test_no_template_is_left_to_be_compiled_on_the_event_loop(own_server, monkeypatch, game):
    threads, load = set(), BaseLoader.load

    def noting(*arguments):
        threads.add(current_thread().name)
        return load(*arguments)

    monkeypatch.setattr(BaseLoader, "load", noting)
    assert Party(own_server, game).host.reading("es").get().status_code == 200
    assert threads == {"languages_0"}
