"""Solving tasks: how many dice are rolled, and how they are read."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules.core import Dice, Die, Model, _, joined, sense
from rules.core.words import signed
from rules.mars.characters.character import ABILITIES, Ability, Character
from rules.mars.table.words import at_level, in_complications, in_successes

Chain: TypeAlias = Literal["quality", "help", "hindrance", "speed"]
Modifier: TypeAlias = tuple[str, int]

CHAINS: dict[Chain, str] = {
    "quality": _("Quality"),
    "help": sense("task chain", "Help"),
    "hindrance": _("Hindrance"),
    "speed": _("Speed"),
}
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
        return self.level + sum(dice for _reason, dice in self.modifiers)

    @property
    def size(self) -> int:
        return min([self.uncapped, *(cap for _reason, cap in self.caps)])

    @property
    def working(self) -> str:
        """How the size comes about: "Tech 4, difficulty −1 = 3d"."""
        terms = [at_level(self.source, self.level)]
        terms += [
            _("{reason} {dice}", reason=reason, dice=signed(dice)) for reason, dice in self.modifiers if dice
        ]
        terms += [
            _("at most {dice} for {reason}", dice=cap, reason=reason)
            for reason, cap in self.caps
            if cap < self.uncapped
        ]
        if self.size > 0:
            return _("{terms} = {dice}d", terms=joined(", ", terms), dice=self.size)
        return _("{terms} = the worse of two dice", terms=joined(", ", terms))

    def chance(self, rerolls: int = 0) -> int:
        """Of at least one success, in per cent, if every failed die that may be is rerolled."""
        failure = (2 / 3) ** self.size if self.size > 0 else 8 / 9
        return min(round(100 * (1 - failure * (2 / 3) ** min(rerolls, max(self.size, 1)))), 99)

    def forecast(self, rerolls: int = 0) -> str:
        odds = (
            _("{pool}. {chance}% to succeed with the reroll.")
            if rerolls
            else _("{pool}. {chance}% to succeed.")
        )
        return odds.fill(pool=self.working, chance=self.chance(rerolls))

    def throw(self, dice: Dice) -> "Throw":
        if self.size > 0:
            return Throw(faces=dice.rolls(self.size))
        worse, better = sorted(dice.rolls(2))
        return Throw(faces=[worse], dropped=[better])


def check(
    character: Character,
    source: str,
    level: int,
    *modifiers: Modifier,
    link: Link | None = None,
    bodily: bool = False,
) -> Pool:
    """Any pool that stress and injuries bear on. Stress adds to a `bodily` one, and takes from any other."""
    caps: list[Modifier] = []
    if link:
        modifiers += ((CHAINS[link.chain], link.dice),)
        if link.chain == "speed":
            caps.append((CHAINS["speed"], link.successes))
    caps += injuries(character)
    stress = character.strain if bodily else -character.strain
    return Pool(source, level, (*modifiers, (_("stress"), stress)), tuple(caps))


def injuries(character: Character) -> tuple[Modifier, ...]:
    """The cap that they put on a pool, if any."""
    cap = character.injury_cap
    return () if cap is None else ((_("injuries"), cap),)


def ability_pool(
    character: Character, ability: Ability, *modifiers: Modifier, link: Link | None = None
) -> Pool:
    level = character.abilities[ability]
    return check(character, ABILITIES[ability], level, *modifiers, link=link, bodily=ability == "body")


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
        result = in_successes(self.successes) if self.successes else _("failure")
        return joined(", ", [result, in_complications(self.complications)]) if self.complications else result

    def reroll(self, places: list[int], dice: Dice) -> "Throw":
        faces = [dice.roll() if place in places else face for place, face in enumerate(self.faces)]
        return Throw(faces=faces, dropped=self.dropped)
