"""Defend vs fire and defend vs psionic attack. Whoever attacks a trooper never rolls."""

from rules.core import (
    Answer,
    Die,
    OneSeat,
    Phrase,
    Prompt,
    Region,
    SavedText,
    Seat,
    Turn,
    _,
    answers,
    previews,
    sentences,
)
from rules.core.turn import Tone
from rules.tdf.combat.modifiers import defence_pool, shelter
from rules.tdf.combat.pools import Damage, Pool, Result, Roll, roll_pool
from rules.tdf.playing.casualties import kill_trooper
from rules.tdf.playing.story import tell
from rules.tdf.presentation import forecast
from rules.tdf.state import Alien, Campaign, Fighter, Mission
from rules.tdf.troopers import gear
from rules.tdf.troopers.gear import WEAPONS, Weapon
from rules.tdf.view import CampaignView


def roll_for(trooper: Fighter, pool: Pool, turn: Turn) -> Roll:
    """Any roll by a trooper spends a Rally (ruling 24)."""
    trooper.rallied = False
    return roll_pool(pool.size, turn)


class Defence(OneSeat[Campaign], saved_as="tdf.Defence"):
    """One attack on one trooper. It rolls itself unless their player has asked, and lapses if they die."""

    trooper: int
    attacker: int
    weapon: str
    by_alien: bool = True
    occasion: SavedText = ""

    @classmethod
    def against(cls, alien: Alien, weapon: Weapon, trooper: Fighter, occasion: str = "") -> "Defence":
        return cls(trooper=trooper.id, attacker=alien.id, weapon=weapon.key, occasion=occasion)

    def source(self, mission: Mission) -> Alien | Fighter:
        return mission.alien(self.attacker) if self.by_alien else mission.trooper(self.attacker)

    def pool(self, mission: Mission) -> Pool:
        trooper = mission.trooper(self.trooper)
        origin = self.source(mission).at
        return defence_pool(mission, trooper, WEAPONS[self.weapon], origin, self.by_alien)

    def waits(self, state: Campaign) -> bool:
        trooper = state.mission.trooper(self.trooper)
        return trooper.hp > 0 and not trooper.bot and state.seats[trooper.seat].own_defence

    def decider(self, state: Campaign) -> Seat:
        return state.mission.trooper(self.trooper).seat

    def status(self, state: Campaign) -> str:
        return self._account(state.mission, _("{attacker}'s {weapon} at {trooper}."))

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        attack = _("{attacker}'s {weapon} at {trooper} ({profile}).")
        help = self._account(state.mission, attack, profile=WEAPONS[self.weapon].profile)
        return [Prompt("defend", _("Defend"), help=help, button=_("Roll to defend"), previews=True)]

    @previews("defend")
    def forecast_defence(self, view: CampaignView, answer: Answer) -> Region:
        mission = view.mission
        trooper = mission.trooper(self.trooper)
        return forecast.of_defence(mission, trooper, WEAPONS[self.weapon], self.pool(mission)).region

    @answers("defend")
    def defend(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        self.run(state, turn)

    def run(self, state: Campaign, turn: Turn) -> None:
        mission = state.mission
        weapon = WEAPONS[self.weapon]
        trooper = mission.trooper(self.trooper)
        if not trooper.hp:
            return
        result, dice = roll_for(trooper, self.pool(mission), turn)
        trooper.marked = False
        tone: Tone = "plain" if result is Result.CRITICAL else "bad"
        if result is Result.CRITICAL:
            effect: str = _("resisted") if weapon.kind == "psionic" else _("it misses")
        elif weapon is gear.MARK:
            trooper.marked = True
            effect = _("marked, −1D to the next defence")
        elif weapon is gear.MIND_CONTROL:
            effect = self._seize_mind(trooper, result, turn)
        else:
            damage = _roll_damage(mission, trooper, weapon, result, turn)
            trooper.hp = max(0, trooper.hp - damage.total)
            dice += [Die(face=face) for face in damage.faces]
            wound = _("hit for {damage}") if result is Result.MISS else _("grazed for {damage}")
            effect = wound.fill(damage=damage.arithmetic)
        source = self.source(mission)
        text = self._account(mission, _("{attacker}'s {weapon} at {trooper}: {effect}."), effect=effect)
        tell(mission, turn, text, source.at, trooper.at, trace="plasma", dice=dice, tone=tone)
        if not trooper.hp:
            kill_trooper(state, trooper, source, turn)

    def _account(self, mission: Mission, sentence: Phrase, **more: str) -> str:
        """A sentence about this attack, after the occasion for it."""
        attack = sentence.fill(
            attacker=self.source(mission).name,
            weapon=WEAPONS[self.weapon].title,
            trooper=mission.trooper(self.trooper).name,
            **more,
        )
        return sentences(self.occasion, attack) if self.occasion else attack

    def _seize_mind(self, trooper: Fighter, result: Result, turn: Turn) -> str:
        trooper.needs_free_turn = True
        if result is Result.WEAK:
            trooper.panicked = True
            return _("panic, and the next turn is lost")
        trooper.controller = self.attacker
        trooper.controlled_turns = turn.roll(3)
        return _("under alien control for {turns} of their turns", turns=trooper.controlled_turns)


def _roll_damage(mission: Mission, trooper: Fighter, weapon: Weapon, result: Result, turn: Turn) -> Damage:
    grazed = result is Result.WEAK
    modifiers = shelter(mission, trooper.at, weapon)
    if grazed and weapon is gear.BOLT:
        return Damage(weapon, turn.rolls(1), modifiers)  # Its half effect is not halved again (ruling 30).
    return Damage(weapon, turn.rolls(weapon.dice, weapon.sides), modifiers, halved=grazed)
