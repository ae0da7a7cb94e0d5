"""A language in which no message has an ASCII letter, so that any text which bypasses messages stands out."""

import re
from functools import cache
from gettext import NullTranslations
from string import ascii_letters

from rules.core.fields import SAMPLE_TEXTS
from rules.core.messages import Language
from tests.support.markup import select, tree

_WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
_NOT_WORDS = re.compile(r"(\{[^}]*\}|<[^>]*>|&\w+;)")
_SPOKEN = ("aria-label", "title", "alt", "placeholder")
OUR_NAMES = ("Tableside", "BCDFG")


@cache
def _widened(message):
    parts = _NOT_WORDS.split(message)
    return "".join(part if place % 2 else part.translate(_WIDE) for place, part in enumerate(parts))


class _Widened(NullTranslations):
    def gettext(self, message):
        return _widened(message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


# Russian joins a list with words that have no ASCII letter either.
PSEUDO = Language("ru", _Widened())


def text_of(html):
    """All that a page says to the eye or the ear, but for what is marked as never to be translated."""
    page = tree(html)
    for fixed in select(page, '[translate="no"]:not(bdi)'):
        fixed.clear(keep_tail=True)
    texts = page.xpath(f"//text() | {' | '.join(f'//@{name}' for name in _SPOKEN)}")
    return [text.strip() for text in texts if text.strip()]


def keys_in(html):
    """The attributes that forms, styles and scripts go by, which must never be put into a language."""
    ticks = "//input[@type='radio' or @type='checkbox']"
    values = f"//option/@value | //button/@value | {ticks}/@value"
    return tree(html).xpath(f"{values} | //@id | //@class | //@name | //@href | //@data-pick | //@data-term")


def is_widened(text):
    return any(ord(char) in _WIDE.values() for char in text)


def english_in(texts, game=None, names=()):
    """The texts with a word left once the players' texts and `names` have been taken out."""
    own = _own_texts((*names, *(game.proper_names if game else ())))
    return sorted(
        text for text in set(texts) if _words(text) and _words(own.sub(" ", " ".join(text.split())))
    )


def _words(text):
    """A single letter, or one beside a digit, is a coordinate or a die."""
    return re.findall(r"(?<![A-Za-z0-9])[A-Za-z]{2,}(?![A-Za-z0-9])", text)


@cache
def _own_texts(names):
    texts = [*OUR_NAMES, *SAMPLE_TEXTS, *names]
    lines = {" ".join(line.split()) for text in texts for line in (text, *text.splitlines())}
    longest_first = sorted(filter(_words, lines), key=len, reverse=True)
    return re.compile(rf"(?<![A-Za-z])(?:{'|'.join(map(re.escape, longest_first))})(?![A-Za-z])", re.I)
