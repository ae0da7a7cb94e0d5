"""Enemy aliens."""

from dataclasses import dataclass

from rules.tdf.troopers import gear
from rules.tdf.troopers.gear import Weapon


@dataclass(frozen=True, slots=True)
class Species:
    """Each alien carries one of `arms`. `charge` replaces it in its own quadrant; `power` takes an action."""

    title: str
    plural: str
    hp: int
    armour: int
    arms: tuple[Weapon, ...]
    special: str = ""
    charge: Weapon | None = None
    power: Weapon | None = None


SPECIES = {
    "gray": Species(
        "Gray", "Grays", 3, 0, (gear.PLASMA_PISTOL, gear.PLASMA_RIFLE),
        "Psionic mark: −1D to a trooper's next defence.", power=gear.MARK,
    ),
    "reptilian": Species("Reptilian", "Reptilians", 4, 1, (gear.PLASMA_RIFLE,)),
    "brute": Species(
        "Brute", "Brutes", 6, 1, (gear.HEAVY_PLASMA,),
        "Melee charge: 2D6+1 in its own quadrant.", charge=gear.CHARGE,
    ),
    "xenomorph": Species(
        "Xenomorph", "Xenomorphs", 5, 1, (gear.CLAWS,), "Anyone it kills rises as a Servitor."
    ),
    "seraph": Species(
        "Seraph", "Seraphim", 6, 0, (gear.BOLT,),
        "Mind control, in its own quadrant.", power=gear.MIND_CONTROL,
    ),
    "servitor": Species("Servitor", "Servitors", 3, 0, (gear.MAUL,), "Once a comrade. It too must die."),
}  # fmt: skip

INVADERS = ("gray", "reptilian", "brute", "xenomorph", "seraph")


def invader_for(total: int) -> str:
    """What are we up against? `total` is a D6 plus the highest rank."""
    return INVADERS[min(max(total - 4, 0), len(INVADERS) - 1)]
