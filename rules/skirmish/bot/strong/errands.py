"""The places where a side can score, who should go to each, and how likely they are to succeed in time."""

from functools import cache
from math import ceil, dist
from typing import NamedTuple

from rules.core import XY, Seat
from rules.skirmish.bot.strong import survey
from rules.skirmish.combat.pools import chance_of
from rules.skirmish.objectives import missions
from rules.skirmish.objectives.scoring import BRIEFING, COUNTERED, PRIMARY
from rules.skirmish.state import MARKER_RADIUS, Marker, Unit, opponent
from rules.skirmish.view import BattleView

# All worth is in one currency, in which the cheapest combatant is worth about 1.
POINT = 5.0
MISSION = POINT * (PRIMARY + COUNTERED)
SECRET = POINT * BRIEFING
ACTS = 0.85  # the chance that a combatant with work to do acts before the third Patrol
PATIENCE = 0.82  # what is left of a prospect after a turn under fire
STRIDE = 190  # a move, less what corners waste
DECOY = 0.2


class Site(NamedTuple):
    """Without `needs_task`, being there is enough."""

    at: XY
    stake: float
    marker: Marker | None = None
    needs_task: bool = True


@cache
def _prospect(chance: float, moves: int, turns: int, shut: int) -> float:
    """Of success in `turns`, of which the first `shut` allow no try. The last move comes with a try."""
    if turns <= 0:
        return 0
    idle = _prospect(chance, moves, turns - 1, shut - 1)
    nearer = _prospect(chance, max(0, moves - 1), turns - 1, shut - 1)
    acting = chance + (1 - chance) * nearer if moves <= 1 and shut <= 0 else nearer
    return PATIENCE * (ACTS * acting + (1 - ACTS) * idle)


class Errands:
    def __init__(self, view: BattleView, seat: Seat) -> None:
        assert view.own
        self.view = view
        self.secrets = view.own
        self.battle = view.battle
        self.seat = seat
        self.side = self.battle.sides[seat]
        self.infantry = [unit for unit in self.battle.fighters(seat) if not unit.vehicle]
        self.runners = [unit for unit in self.infantry if missions.runs_errands(self.battle, unit)]
        self.chances = {unit.id: self._chance(unit) for unit in self.runners}
        self.turns_left = self.battle.house.turns - self.battle.turn
        self.sites = self._mission_sites() + self._briefing_sites()
        self.shares = self._share_out()

    def _chance(self, unit: Unit) -> float:
        (mission,) = (one for key, one in self.view.pack.missions.items() if key == self.side.mission)
        return chance_of(mission.successes, unit.a + unit.bonus("tasks"))

    def _mission_sites(self) -> list[Site]:
        if not self.runners:
            return []
        markers = self.battle.objectives(self.seat)
        left = [marker for marker in markers if not marker.spent]
        done = len(markers) - len(left)
        match self.side.mission:
            case "conquest":
                needed = missions.FLAGS_NEEDED - done
                flags = [flag.at for flag in markers]
                places = self._zone_places(self.runners, needed + 1, flags)
                return [Site(at, MISSION / (needed + 0.3)) for at in places]
            case "recover":
                enemy = self.battle.sides[opponent(self.seat)]
                if enemy.mission == "recover" and enemy.accomplished:
                    return []
                stake = MISSION / (missions.CACHES_NEEDED - done + 0.3)
            case "hunt":
                stake = MISSION / max(1, len(markers))
            case "sabotage" if self.seat != self.view.viewer:
                true = self.secrets.true_installation
                return [Site(one.at, MISSION * (1 if one.id == true else DECOY), one) for one in left]
            case "sabotage":
                stake = MISSION / max(1, len(left))
            case _:
                stake = MISSION
        return [Site(marker.at, stake, marker) for marker in left]

    def _briefing_sites(self) -> list[Site]:
        if self.seat != self.view.viewer or self.secrets.briefing != "breakthrough" or not self.infantry:
            return []
        if any(unit.ventured for unit in self.battle.roster(self.seat) if unit.fate != "fallen"):
            return []
        return [Site(at, SECRET * 0.7, needs_task=False) for at in self._zone_places(self.infantry, 1, [])]

    def _zone_places(self, units: list[Unit], count: int, flags: list[XY]) -> list[XY]:
        """The nearest places in the enemy's zone that are far enough from each other and from `flags`."""
        battle = self.battle
        starts = [unit.at for unit in units]
        places = survey.places_in(battle.ground, battle.sides[opponent(self.seat)].zone)
        chosen: list[XY] = []
        for at in sorted(places, key=lambda at: min([dist(at, start) for start in starts])):
            if all(dist(at, other) > battle.house.flags_apart for other in flags + chosen):
                chosen.append(at)
                if len(chosen) == count:
                    break
        return chosen

    def prospect(self, unit: Unit, site: Site, far: float, acts_now: bool = False) -> float:
        """From `far` away. With `acts_now`, this turn's activation is still to come."""
        chance = self.chances.get(unit.id, 0) if site.needs_task else float(not unit.vehicle)
        if not chance:
            return 0
        if site.marker:
            far -= unit.radius + MARKER_RADIUS
        turns = self.turns_left + acts_now
        shut = 0
        if unit.origin == "vip":
            shut = self.battle.house.exit_opens - self.battle.turn - 1 + acts_now
        strides = max(0, far) / STRIDE
        moves = ceil(strides)
        sure = _prospect(chance, moves, turns, shut)
        # Ground in hand is worth something, since a move may be cut short.
        spare = _prospect(chance, max(0, moves - 1), turns, shut) - sure
        return (sure + 0.5 * spare * (moves - strides)) * (1 - 0.04 * min(strides, 5))

    def _share_out(self) -> dict[str, tuple[int, float]]:
        """For each unit with an errand, the number of its site and its prospect. The best pair goes first."""
        pairs = [
            (unit.id, number, prospect)
            for unit in self.infantry
            for number, site in enumerate(self.sites)
            if (prospect := self.prospect(unit, site, dist(unit.at, site.at), not unit.activated))
        ]
        stakes = [site.stake for site in self.sites]
        shares = {}
        while pairs:
            id, number, prospect = max(pairs, key=lambda pair: stakes[pair[1]] * pair[2])
            shares[id] = number, prospect
            stakes[number] *= 1 - prospect
            pairs = [pair for pair in pairs if pair[0] != id]
        return shares

    def left_to(self, unit: Unit) -> list[Site]:
        """The sites, each with the part of its stake that the others are not expected to win."""
        stakes = [site.stake for site in self.sites]
        for id, (number, prospect) in self.shares.items():
            if id != unit.id:
                stakes[number] *= 1 - prospect
        return [site._replace(stake=stake) for site, stake in zip(self.sites, stakes, strict=True)]

    def worth(self, unit: Unit) -> float:
        """What its side's hopes would lose with it."""
        if unit.id not in self.shares:
            return 0
        number, prospect = self.shares[unit.id]
        worth = self.sites[number].stake * prospect
        for id, (other_number, other_prospect) in self.shares.items():
            if id != unit.id and other_number == number:
                worth *= 1 - other_prospect
        return worth
