"""Small turns of phrase that the feed and the prompts share."""

from collections.abc import Iterable


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def listed(names: Iterable[str]) -> str:
    *rest, last = list(names) or ["nobody"]
    return f"{', '.join(rest)} and {last}" if rest else last


def sentence(text: str) -> str:
    """Someone's own words, closed with a full stop unless they closed them."""
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."
