"""Every catalogue is complete, current and sound, and a gap in one falls back to English."""

import csv

import pytest
from babel.messages import Catalog, Message

from app import languages
from rules.core import _, plural
from rules.games import GAMES
from scripts import catalogues
from tests.support.process import ROOT

every_language = pytest.mark.parametrize("code", [code for code in languages.names() if code != "en"])


def test_the_catalogues_are_complete_current_and_sound():
    assert set(languages.names()) >= {"en", "de", "es"}
    faults = [fault for code in languages.names() if code != "en" for fault in catalogues.faults(code)]
    assert faults == [], "run scripts/translations, and see docs/translating.md"
    keys = [source.key for messages in catalogues.sources().values() for source in messages]
    assert len(keys) == len(set(keys)), "a text that has a plural must always have it"


@every_language
def test_a_term_of_the_glossary_is_the_one_that_its_catalogue_uses(code):
    with (ROOT / f"docs/terms/{code}.csv").open(encoding="utf-8") as file:
        terms = list(csv.DictReader(file))
    texts = {
        game.key if game else "": str(
            [entry.string for entry in languages.read(languages.folder_of(game) / f"{code}.po")]
        )
        .replace("\\xad", "")
        .casefold()
        for game in (None, *GAMES.values())
    }
    assert {term["context"] for term in terms} == set(texts)
    assert [
        term for term in terms if term["target"].casefold() not in texts[term["context"]] + texts[""]
    ] == []


@pytest.mark.parametrize(
    ("source", "text", "fault"),
    [
        ("Hello", "", "not translated"),
        ("{name} wins.", "{nombre} gana.", "placeholders"),
        ("{name} wins.", "Gana.", "placeholders"),
        ("{chance:.0%} to hit", "{chance}", "placeholders"),
        (("{count} die", "{count} dice"), ("un dado", ""), "not translated"),
        ("<b>Go</b>", "<i>Ya</i>", "tags"),
        ("Go", 'Ya" onclick="x', "stray"),
        ("{name} wins.", "{name} gana {", "stray"),
    ],
)
def test_an_unsound_entry_is_found(source, text, fault):
    assert fault in " ".join(languages.faults_of(Message(source, text)))


@pytest.fixture
def french(tmp_path, monkeypatch):
    """A language that has only been begun."""
    catalogue = Catalog("fr")
    catalogue.add("Join", "Rejoindre")
    catalogue.add("Start the game", "")
    catalogue.add("Rename", "Renommer", flags=["fuzzy"])
    catalogue.add("{name} (you)", "{nom} (vous)")
    catalogue.add("No longer said", "Plus dit")
    catalogues.write(catalogue, tmp_path / "fr.po")
    shared = catalogues.sources()[languages.LOCALES]
    monkeypatch.setattr(catalogues, "sources", lambda: {tmp_path: shared})
    monkeypatch.setattr(catalogues, "ROOT", tmp_path)
    monkeypatch.setattr(languages, "LOCALES", tmp_path)


def test_a_gap_falls_back_to_english(french):
    messages = [_("Join"), _("Start the game"), _("Rename"), _("{name} (you)", name="Ada")]
    said = map(languages.named.__wrapped__("fr").words, [*messages, plural("{count} day", "{count} days", 2)])
    assert list(said) == ["Rejoindre", "Start the game", "Rename", "Ada (you)", "2 days"]


def test_a_refresh_adds_what_is_missing_drops_what_is_stale_and_keeps_the_rest(french):
    before = "\n".join(catalogues.faults("fr"))
    assert all(fault in before for fault in ("'Agree' is missing", "'No longer said' is stale", "is fuzzy"))
    catalogues.refresh("fr")
    after = "\n".join(catalogues.faults("fr"))
    assert ("' is missing" in after, "' is stale" in after, "'Join'" in after) == (False, False, False)
    assert all(fault in after for fault in ("'Agree' is not translated", "'Rename' is fuzzy"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_catalogue_is_read_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "de.po").write_bytes('msgid "Open"\r\nmsgstr "Öffnen"\r\n'.encode(encoding))
    assert languages.read(tmp_path / "de.po")["Open"].string == "Öffnen"
