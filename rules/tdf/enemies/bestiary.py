"""Enemy aliens."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from rules.core import _, either
from rules.tdf.troopers import gear
from rules.tdf.troopers.gear import Weapon


@dataclass(frozen=True, eq=False)
class Species:
    """Each alien carries one of `arms`. `charge` replaces it in its own quadrant; `power` takes an action.

    `one` only ever follows a preposition, so a translation can give it in a single case.
    """

    title: str
    one: str
    plural: str
    hp: int
    armour: int
    arms: tuple[Weapon, ...]
    nature: str
    special: str = ""
    charge: Weapon | None = None
    power: Weapon | None = None

    @cached_property
    def toughness(self) -> str:
        if self.armour:
            return _("{hp} HP, {armour} armour", hp=self.hp, armour=self.armour)
        return _("{hp} HP", hp=self.hp)

    @cached_property
    def armament(self) -> str:
        return either(weapon.described for weapon in self.arms)


SPECIES = {
    "gray": Species(
        _("Gray"), _("a Gray"), _("Grays"), 3, 0, (gear.PLASMA_PISTOL, gear.PLASMA_RIFLE),
        _("The invasion's frail workers, and the only aliens that rookies often beat."),
        _("Psionic mark: −1D to a trooper's next defence."), power=gear.MARK,
    ),
    "reptilian": Species(
        _("Reptilian"), _("a Reptilian"), _("Reptilians"), 4, 1, (gear.PLASMA_RIFLE,),
        _("Armoured infantry. Catch them out of cover."),
    ),
    "brute": Species(
        _("Brute"), _("a Brute"), _("Brutes"), 6, 1, (gear.HEAVY_PLASMA,),
        _("Bred to soak up bullets. One hit of theirs kills most rookies."),
        _("Melee charge: 2D6+1 in its own quadrant."), charge=gear.CHARGE,
    ),
    "xenomorph": Species(
        _("Xenomorph"), _("a Xenomorph"), _("Xenomorphs"), 5, 1, (gear.CLAWS,),
        _("They must reach you to hurt you, so shoot while they come."),
        _("Anyone it kills rises as a Servitor."),
    ),
    "seraph": Species(
        _("Seraph"), _("a Seraph"), _("Seraphim"), 6, 0, (gear.BOLT,),
        _("They strike at the mind, so only Willpower defends you."),
        _("Mind control, in its own quadrant."), power=gear.MIND_CONTROL,
    ),
    "servitor": Species(
        _("Servitor"), _("a Servitor"), _("Servitors"), 3, 0, (gear.MAUL,),
        _("What a Xenomorph leaves of a trooper."),
        _("Once a comrade. It too must die."),
    ),
}  # fmt: skip

INVADERS = ("gray", "reptilian", "brute", "xenomorph", "seraph")


@lru_cache(maxsize=256)
def designation(kind: str, number: int) -> str:
    return _("{species} {number}", species=SPECIES[kind].title, number=number)


def invader_for(total: int) -> str:
    """What are we up against? `total` is a D6 plus the highest rank."""
    return INVADERS[min(max(total - 4, 0), len(INVADERS) - 1)]
