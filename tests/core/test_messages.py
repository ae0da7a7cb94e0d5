"""A message is its English, and can be put into other words after any number of trips to the database."""
# ruff: noqa: RUF001

from copy import deepcopy

import pytest

from app.model.feed import Line
from app.screen.wording import Wording
from rules.core import Illegal, _, capitalised, either, joined, listed, numeral, plural, sense, sentences
from rules.core.messages import ENGLISH
from tests.support.pseudo import PSEUDO

MITES = plural("{count} mite", "{count} mites", 2)


@pytest.mark.parametrize(
    ("message", "english", "pseudo"),
    [
        (_("{name} is dead.", name="Ada"), "Ada is dead.", "Ada ｉｓ ｄｅａｄ."),
        (_("{name} is dead.").fill(name="{0.x}"), "{0.x} is dead.", "{0.x} ｉｓ ｄｅａｄ."),
        (_("Hit {what}", what=MITES), "Hit 2 mites", "Ｈｉｔ 2 ｍｉｔｅｓ"),
        (plural("{count} mite", "{count} mites", 1), "1 mite", "1 ｍｉｔｅ"),
        (_("{odds:.0%}", odds=0.5), "50%", "50\N{NO-BREAK SPACE}%"),
        (numeral(1234.5, ",.1f"), "1,234.5", "1\N{NO-BREAK SPACE}234,5"),
        (sense("verb", "Cover {what}", what=MITES), "Cover 2 mites", "Ｃｏｖｅｒ 2 ｍｉｔｅｓ"),
        (listed(["A", "B", MITES]), "A, B and 2 mites", "A, B и 2 ｍｉｔｅｓ"),
        (either(["A", "B"]), "A or B", "A или B"),
        (joined(" · ", ["A", "", _("no")]), "A · no", "A · ｎｏ"),
        (sentences(capitalised(_("no.")), "Ada"), "No. Ada", "Ｎｏ. Ada"),
    ],
)
def test_a_message_reads_the_same_after_it_is_stored_or_copied(message, english, pseudo):
    for same in (message, deepcopy(message), Line.load(Line(message).save()).text, Illegal(message).reason):
        assert (same, ENGLISH.words(same), PSEUDO.words(same)) == (english, english, pseudo)


def test_a_line_from_the_first_release_keeps_its_english():
    assert PSEUDO.words(Line.load('{"text":"Round {1}","tone":"heading"}').text) == "Round {1}"


def test_in_a_template_the_values_are_escaped_and_the_source_is_not():
    words = Wording(ENGLISH).for_templates()
    said = words["_"](
        "<b>{name}</b> and {others}", name="<i>", others=words["listed"](["&", words["bdi"]("<")])
    )
    assert said == '<b>&lt;i&gt;</b> and &amp; and <bdi translate="no">&lt;</bdi>'
