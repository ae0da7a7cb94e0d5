"""Defend vs fire and defend vs psionic attack. Whoever attacks a trooper never rolls."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core import (
    Answer,
    Beat,
    OneSeat,
    Phrase,
    Prompt,
    Region,
    SavedText,
    Seat,
    Turn,
    _,
    answers,
    beats,
    plural,
    previews,
    sentences,
)
from rules.tdf import telling
from rules.tdf.combat import luck
from rules.tdf.combat.modifiers import defence_pool, shelter
from rules.tdf.combat.pools import Damage, Pool, Result, Roll, roll_pool, wound, wound_dice
from rules.tdf.playing.casualties import kill_trooper
from rules.tdf.presentation import forecast
from rules.tdf.state import Alien, Campaign, Fighter, Mission
from rules.tdf.troopers import gear
from rules.tdf.troopers.gear import WEAPONS, Weapon
from rules.tdf.view import CampaignView


def roll_for(trooper: Fighter, pool: Pool, turn: Turn) -> Roll:
    """Any roll by a trooper spends a Rally (ruling 24)."""
    trooper.rallied = False
    return roll_pool(pool.size, turn)


class _Effect(NamedTuple):
    """What an attack did. The `sentence` may name the attacker and the trooper."""

    sentence: Phrase
    beat: Beat
    detail: str
    faces: Sequence[int] = ()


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
        return self._account(state.mission, _("{attacker} attacks {trooper}."))

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        attack = _("{attacker} attacks {trooper}: {weapon} ({profile}).")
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
        pool = self.pool(mission)
        to_die = luck.death_chance(weapon, pool.size, shelter(mission, trooper.at, weapon), trooper.hp)
        result, dice = roll_for(trooper, pool, turn)
        trooper.marked = False
        effect = self._take_effect(mission, trooper, result, turn)
        source = self.source(mission)
        turn.say(
            self._account(mission, effect.sentence),
            tone="plain" if result is Result.CRITICAL else "bad",
            dice=[*dice, *effect.faces],
            detail=_("{weapon}: {effect}.", weapon=weapon.label, effect=effect.detail),
            beat=[telling.fires(source, weapon, trooper), beats.rolls(), effect.beat],
            odds=luck.of_defence(pool, result, to_die, died=not trooper.hp),
        )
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

    def _take_effect(self, mission: Mission, trooper: Fighter, result: Result, turn: Turn) -> _Effect:
        weapon = WEAPONS[self.weapon]
        if result is Result.CRITICAL:
            return _escape(trooper, weapon)
        if weapon is gear.MARK:
            return _mark(trooper)
        if weapon is gear.MIND_CONTROL:
            return self._seize_mind(trooper, result, turn)
        faces = turn.rolls(wound_dice(weapon, result), weapon.sides)
        return _suffer(trooper, wound(weapon, result, faces, shelter(mission, trooper.at, weapon)), result)

    def _seize_mind(self, trooper: Fighter, result: Result, turn: Turn) -> _Effect:
        trooper.needs_free_turn = True
        if result is Result.WEAK:
            trooper.panicked = True
            panic = telling.shows(trooper, _("Panic"), "psionic")
            return _Effect(_("{attacker} throws {trooper} into a panic."), panic, _("the next turn is lost"))
        trooper.controller = self.attacker
        trooper.controlled_turns = turn.roll(3)
        return _Effect(
            _("{attacker} seizes {trooper}'s mind."),
            telling.shows(trooper, _("Controlled"), "psionic"),
            plural("for {count} of their turns", "for {count} of their turns", trooper.controlled_turns),
        )


def _escape(trooper: Fighter, weapon: Weapon) -> _Effect:
    if weapon.kind == "psionic":
        resisted = telling.shows(trooper, _("Resisted"), "good")
        return _Effect(_("{trooper} shuts {attacker} out."), resisted, _("resisted"))
    return _Effect(
        _("{attacker} misses {trooper}."), telling.shows(trooper, _("Dodged"), "good"), _("dodged")
    )


def _mark(trooper: Fighter) -> _Effect:
    trooper.marked = True
    marked = telling.shows(trooper, _("Marked"), "psionic")
    return _Effect(_("{attacker} marks {trooper} as prey."), marked, _("−1D to the next defence"))


def _suffer(trooper: Fighter, damage: Damage, result: Result) -> _Effect:
    trooper.hp = max(0, trooper.hp - damage.total)
    if not trooper.hp:
        sentence = _("{attacker} cuts {trooper} down.")
    elif not damage.total:
        sentence = _("{attacker} hits {trooper}, but does no harm.")
    elif result is Result.WEAK:
        sentence = _("{attacker} grazes {trooper}.")
    else:
        sentence = _("{attacker} wounds {trooper}.")
    return _Effect(sentence, telling.suffers(trooper, damage.total), damage.arithmetic, damage.faces)
