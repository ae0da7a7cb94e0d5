"""The safe part of Markdown, for what users write: no raw HTML, no images, and only http and https links."""

import re
from collections.abc import Sequence
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

from rules.core.messages import Message

_MARKUP = ("heading", "list", "blockquote", "hr", "fence", "table")
_WITHIN_A_LINE = ("emphasis", "strikethrough", "backticks", "escape", "newline", "link", "autolink")
_LINK = re.compile(r"https?://", re.IGNORECASE)


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_LINK.match(url))


_PARSER = _Parser("zero", {"breaks": True, "maxNesting": 8}).enable([*_MARKUP, *_WITHIN_A_LINE])


@lru_cache(maxsize=256)
def as_html(text: str) -> str:
    tokens = _PARSER.parse(text)
    for token in (*tokens, *(child for parent in tokens for child in parent.children or ())):
        _fit_to_the_page(token)
    return str(_PARSER.renderer.render(tokens, _PARSER.options, {}))


def _fit_to_the_page(token: Token) -> None:
    # A column's alignment is a style, which the page's policy forbids, and a fence's language is a class.
    token.attrs.pop("style", None)
    token.info = ""
    if token.type in ("heading_open", "heading_close"):
        token.tag = "h3"
    elif token.type == "link_open":
        token.attrs |= {"target": "_blank", "rel": "noopener noreferrer nofollow"}  # as written


def as_plain_text(text: str) -> str:
    """For the feed and the log, without the marks. A message that has none stays a message."""
    pieces = []
    previous = ""
    for token in _PARSER.parse(text):
        if token.type == "list_item_open":
            pieces.append(f"{token.info}{token.markup} " if token.info else "• ")
        elif token.type == "inline":
            pieces += [_words(token.children or ()), "  " if previous in ("th", "td") else "\n"]
        elif token.type in ("fence", "tr_close"):
            pieces.append(token.content or "\n")
        previous = token.tag
    plain = "".join(pieces).strip()
    return text if isinstance(text, Message) and plain.split() == text.split() else plain


def _words(tokens: Sequence[Token]) -> str:
    return "".join("\n" if token.type.endswith("break") else token.content for token in tokens)
