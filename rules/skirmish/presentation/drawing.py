"""Places as SVG and the scripts read them. One unit of the drawing is one millimetre of the table."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.core import XY


def points(places: Iterable[XY]) -> str:
    return " ".join(f"{x},{y}" for x, y in places)


class Circle(NamedTuple):
    x: int
    y: int
    radius: int
