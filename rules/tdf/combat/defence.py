"""Defend vs fire and defend vs psionic attack. Whoever attacks a trooper never rolls."""

from rules.core import Answer, Die, Prompt, Seat, Turn
from rules.core.turn import Tone
from rules.tdf.combat.modifiers import defence_pool, shelter
from rules.tdf.combat.pools import Damage, Pool, Result, Roll, roll_pool
from rules.tdf.playing.casualties import kill_trooper
from rules.tdf.playing.story import tell
from rules.tdf.state import Alien, Campaign, Fighter, Mission, Stage
from rules.tdf.troopers import gear
from rules.tdf.troopers.gear import WEAPONS, Weapon


def roll_for(trooper: Fighter, pool: Pool, turn: Turn) -> Roll:
    """Any roll by a trooper spends a Rally (ruling 24)."""
    trooper.rallied = False
    return roll_pool(pool.size, turn)


class Defence(Stage, saved_as="tdf.Defence"):
    """One attack on one trooper. It rolls itself unless their player has asked, and lapses if they die."""

    trooper: int
    attacker: int
    weapon: str
    by_alien: bool = True
    occasion: str = ""

    @classmethod
    def against(cls, alien: Alien, weapon: Weapon, trooper: Fighter, occasion: str = "") -> "Defence":
        return cls(trooper=trooper.id, attacker=alien.id, weapon=weapon.key, occasion=occasion)

    def source(self, mission: Mission) -> Alien | Fighter:
        return mission.alien(self.attacker) if self.by_alien else mission.trooper(self.attacker)

    def pool(self, mission: Mission) -> Pool:
        trooper, origin = mission.trooper(self.trooper), self.source(mission).at
        return defence_pool(mission, trooper, WEAPONS[self.weapon], origin, self.by_alien)

    def waits(self, state: Campaign) -> bool:
        trooper = state.mission.trooper(self.trooper)
        return trooper.hp > 0 and not trooper.bot and state.seats[trooper.seat].own_defence

    def awaited(self, state: Campaign) -> list[Seat]:
        return [state.mission.trooper(self.trooper).seat]

    def status(self, state: Campaign) -> str:
        return f"{self._attack(state.mission)}."

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        if seat not in self.awaited(state):
            return []
        help = f"{self._attack(state.mission)} ({WEAPONS[self.weapon].profile})."
        return [Prompt("defend", "Defend", help=help, button="Roll to defend", previews=True)]

    def answer(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        self.run(state, turn)

    def run(self, state: Campaign, turn: Turn) -> None:
        mission, weapon = state.mission, WEAPONS[self.weapon]
        trooper = mission.trooper(self.trooper)
        if not trooper.hp:
            return
        result, dice = roll_for(trooper, self.pool(mission), turn)
        trooper.marked = False
        tone: Tone = "plain" if result is Result.CRITICAL else "bad"
        if result is Result.CRITICAL:
            effect = "resisted" if weapon.kind == "psionic" else "it misses"
        elif weapon is gear.MARK:
            trooper.marked, effect = True, "marked, −1D to the next defence"
        elif weapon is gear.MIND_CONTROL:
            effect = self._seize_mind(trooper, result, turn)
        else:
            damage = _roll_damage(mission, trooper, weapon, result, turn)
            trooper.hp = max(0, trooper.hp - damage.total)
            dice += [Die(face=face) for face in damage.faces]
            effect = f"{'hit' if result is Result.MISS else 'grazed'} for {damage.arithmetic}"
        source = self.source(mission)
        text = f"{self._attack(mission)}: {effect}."
        tell(mission, turn, text, source.at, trooper.at, trace="plasma", dice=dice, tone=tone)
        if not trooper.hp:
            kill_trooper(state, trooper, source, turn)

    def _attack(self, mission: Mission) -> str:
        attack = f"{self.source(mission).name}'s {WEAPONS[self.weapon].title}"
        return f"{self.occasion} {attack} at {mission.trooper(self.trooper).name}".lstrip()

    def _seize_mind(self, trooper: Fighter, result: Result, turn: Turn) -> str:
        trooper.needs_free_turn = True
        if result is Result.WEAK:
            trooper.panicked = True
            return "panic, and the next turn is lost"
        trooper.controller, trooper.controlled_turns = self.attacker, turn.roll(3)
        return f"under alien control for {trooper.controlled_turns} of their turns"


def _roll_damage(mission: Mission, trooper: Fighter, weapon: Weapon, result: Result, turn: Turn) -> Damage:
    grazed, modifiers = result is Result.WEAK, shelter(mission, trooper.at, weapon)
    if grazed and weapon is gear.BOLT:
        return Damage(weapon, turn.rolls(1), modifiers)  # Its half effect is not halved again (ruling 30).
    return Damage(weapon, turn.rolls(weapon.dice, weapon.sides), modifiers, halved=grazed)
