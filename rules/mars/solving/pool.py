"""Solving tasks: how many dice are rolled, and how they are read."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules.core import Dice, Die, Model
from rules.core.words import counted, signed
from rules.mars.characters.character import Ability, Character

Chain: TypeAlias = Literal["quality", "help", "hindrance", "speed"]
Modifier: TypeAlias = tuple[str, int]

SUCCESSES = {5: 1, 6: 2}
_MARKS: dict[int, Literal["bad", "hit", "crit"]] = {1: "bad", 5: "hit", 6: "crit"}


class Link(Model):
    """A task chain: the successes of an earlier roll, and how they bear on this one."""

    chain: Chain
    successes: int

    @property
    def dice(self) -> int:
        added = {"quality": self.successes, "help": max(self.successes - 1, 0), "hindrance": -self.successes}
        return added.get(self.chain, 0)


@dataclass(frozen=True, slots=True)
class Pool:
    """A level, then its modifiers, then the caps. Only after that does a pool count as 0 or less."""

    source: str
    level: int
    modifiers: tuple[Modifier, ...] = ()
    caps: tuple[Modifier, ...] = ()

    @property
    def uncapped(self) -> int:
        return self.level + sum(dice for _, dice in self.modifiers)

    @property
    def size(self) -> int:
        return min([self.uncapped, *(cap for _, cap in self.caps)])

    def __str__(self) -> str:
        parts = [f"{self.source} {self.level}"]
        parts += [f"{reason} {signed(dice)}" for reason, dice in self.modifiers if dice]
        parts += [f"at most {cap} for {reason}" for reason, cap in self.caps if cap < self.uncapped]
        total = f"{self.size}d" if self.size > 0 else "the worse of two dice"
        return f"{', '.join(parts)} = {total}"

    def chance(self, rerolls: int = 0) -> int:
        """Of at least one success, in per cent, if every failed die that may be is rerolled."""
        failure = (2 / 3) ** self.size if self.size > 0 else 8 / 9
        return min(round(100 * (1 - failure * (2 / 3) ** min(rerolls, max(self.size, 1)))), 99)

    def forecast(self, rerolls: int = 0) -> str:
        return f"{self}. {self.chance(rerolls)}% to succeed{' with the reroll' if rerolls else ''}."

    def throw(self, dice: Dice) -> "Throw":
        if self.size > 0:
            return Throw(faces=dice.rolls(self.size))
        worse, better = sorted(dice.rolls(2))
        return Throw(faces=[worse], dropped=[better])


def check(
    character: Character, source: str, level: int, *modifiers: Modifier, link: Link | None = None
) -> Pool:
    """Any pool that stress and injuries bear on."""
    caps: list[Modifier] = []
    if link:
        modifiers += ((link.chain.title(), link.dice),)
        if link.chain == "speed":
            caps.append(("Speed", link.successes))
    if (cap := character.injury_cap) is not None:
        caps.append(("injuries", cap))
    stress = character.strain if source == "Body" else -character.strain
    return Pool(source, level, (*modifiers, ("stress", stress)), tuple(caps))


def ability_pool(
    character: Character, ability: Ability, *modifiers: Modifier, link: Link | None = None
) -> Pool:
    return check(character, ability.title(), character.abilities[ability], *modifiers, link=link)


class Throw(Model):
    """Dice on the table. A `dropped` die, the better of two, neither succeeds nor complicates."""

    faces: list[int]
    dropped: list[int] = []

    @property
    def successes(self) -> int:
        return sum(SUCCESSES.get(face, 0) for face in self.faces)

    @property
    def complications(self) -> int:
        return self.faces.count(1)

    @property
    def failed(self) -> list[int]:
        """The places of the dice that show no success, lowest face first."""
        places = [place for place, face in enumerate(self.faces) if face not in SUCCESSES]
        return sorted(places, key=self.faces.__getitem__)

    @property
    def dice(self) -> list[Die]:
        kept = [Die(face=face, mark=_MARKS.get(face, "plain")) for face in self.faces]
        return kept + [Die(face=face, mark="dropped") for face in self.dropped]

    @property
    def verdict(self) -> str:
        result = counted(self.successes, "success", "successes") if self.successes else "failure"
        return f"{result}, {counted(self.complications, 'complication')}" if self.complications else result

    def reroll(self, places: list[int], dice: Dice) -> "Throw":
        faces = [dice.roll() if place in places else face for place, face in enumerate(self.faces)]
        return Throw(faces=faces, dropped=self.dropped)
