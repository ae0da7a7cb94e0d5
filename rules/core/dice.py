"""The only source of chance in a game."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Everything goes through `roll`, so overriding it scripts cards as well as dice."""

    def __init__(self, source: Random | None = None) -> None:
        self._source = source or SystemRandom()

    def roll(self, sides: int = 6) -> int:
        return self._source.randint(1, sides)

    def rolls(self, count: int, sides: int = 6) -> list[int]:
        return [self.roll(sides) for _ in range(count)]

    def pick(self, bag: Sequence[T]) -> T:
        return bag[self.roll(len(bag)) - 1]

    def draw(self, bag: Sequence[T], count: int) -> list[T]:
        """Pick `count` different items. The bag itself is left as it is."""
        left = list(bag)
        return [left.pop(self.roll(len(left)) - 1) for _ in range(count)]
