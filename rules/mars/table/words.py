"""Turns of phrase that are the Mars table's own."""

from collections.abc import Iterable

from rules import core


def listed(names: Iterable[str]) -> str:
    return core.listed(names) or "nobody"


def sentence(text: str) -> str:
    """Someone's own words, closed with a full stop unless they closed them."""
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."
