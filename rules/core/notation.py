"""Dice notation, such as 2d6+1, for rolls that no rule asks for."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.core.base import Malformed
from rules.core.dice import Dice
from rules.core.messages import _
from rules.core.turn import Die

MOST_DICE = 50
MOST_SIDES = 1000
LARGEST_MODIFIER = 1000
MOST_TERMS = 10

_TERM = r"(?:[0-9]*d[0-9]+|[0-9]+)"
_SUM = re.compile(rf"({_TERM}(?:\s*[-+−]\s*{_TERM})*)(?:\s+(?![-+−*/])(.*))?", re.IGNORECASE | re.DOTALL)
_SIGNED_TERM = re.compile(r"([-+−]?)\s*(?:([0-9]*)d)?([0-9]+)", re.IGNORECASE)


class Term(NamedTuple):
    """So many dice of so many sides. With no sides, it is a plain number."""

    number: int
    sides: int | None = None
    sign: int = 1

    def __str__(self) -> str:
        return str(self.number) if self.sides is None else f"{self.number}d{self.sides}"


class Thrown(NamedTuple):
    """`dice` are there to be drawn, so it has them only if all have six sides."""

    notation: str
    working: str
    total: int
    dice: tuple[Die, ...]


def read_notation(text: str) -> tuple[list[Term], str]:
    """The terms, and any words after them."""
    match = _SUM.fullmatch(text.strip())
    if not match or "d" not in match[1].lower():
        raise Malformed(_("Say which dice to roll, such as {example}.", example="2d6+1"))
    terms = [_term(*parts.groups()) for parts in _SIGNED_TERM.finditer(match[1])]
    if len(terms) > MOST_TERMS:
        raise Malformed(_("A roll can add up at most {most} parts.", most=MOST_TERMS))
    counts = [term.number for term in terms if term.sides]
    if 0 in counts or sum(counts) > MOST_DICE:
        raise Malformed(_("Roll from 1 to {most} dice.", most=MOST_DICE))
    return terms, match[2] or ""


def _term(sign: str, count: str | None, digits: str) -> Term:
    direction = 1 if sign in ("", "+") else -1
    if count is None:
        if int(digits) > LARGEST_MODIFIER:
            raise Malformed(_("Add or take away at most {most}.", most=LARGEST_MODIFIER))
        return Term(int(digits), None, direction)
    if not 2 <= int(digits) <= MOST_SIDES:
        raise Malformed(_("A die has from 2 to {most} sides.", most=MOST_SIDES))
    return Term(int(count or 1), int(digits), direction)


def throw(terms: Sequence[Term], dice: Dice) -> Thrown:
    results = [dice.rolls(term.number, term.sides) if term.sides else [term.number] for term in terms]
    signed = [(term.sign, value) for term, values in zip(terms, results, strict=True) for value in values]
    faces = [face for term, values in zip(terms, results, strict=True) if term.sides for face in values]
    all_have_pips = {term.sides for term in terms} <= {6, None}
    return Thrown(
        notation=_written([(term.sign, term) for term in terms], gap=""),
        working=_written(signed, gap=" "),
        total=sum(sign * value for sign, value in signed),
        dice=tuple(Die(face=face) for face in faces) if all_have_pips else (),
    )


def _written(parts: Sequence[tuple[int, object]], gap: str) -> str:
    rest = [f"{'+' if sign > 0 else '−'}{gap}{part}" for sign, part in parts[1:]]
    return gap.join([str(parts[0][1]), *rest])
