"""Small matters of spelling that feeds and prompts share."""

import re
import unicodedata

# Fillers, joiners and variation selectors: they draw nothing, yet Unicode does not file them under Format.
_FORMAT = "Cf"  # as written
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def as_seen(text: str) -> str:
    """What is left to tell two texts apart by eye, whatever their case, spacing and invisible characters."""
    plain = unicodedata.normalize("NFKC", _BLANKS.sub("", text)).casefold()
    return " ".join("".join(char for char in plain if unicodedata.category(char) != _FORMAT).split())
