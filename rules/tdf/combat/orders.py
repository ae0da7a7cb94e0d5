"""A trooper's turn: one action, and what a class move or a quick reload adds to it."""

from rules.core import Answer, OneSeat, Prompt, Region, Seat, Turn, _, answers, previews
from rules.tdf import telling
from rules.tdf.bot import tactics
from rules.tdf.combat import actions
from rules.tdf.combat.actions import Allowance
from rules.tdf.combat.modifiers import Shot
from rules.tdf.combat.offers import offers
from rules.tdf.combat.pools import Result
from rules.tdf.playing.endings import lift_off
from rules.tdf.presentation import forecast
from rules.tdf.state import Campaign, Fighter, Mission
from rules.tdf.troopers import gear
from rules.tdf.troopers.gear import WEAPONS, Weapon
from rules.tdf.view import CampaignView

_INVITATIONS = {
    "any": _("{name} ({player}) to act."),
    "run": _("Run and gun: {name} ({player}) may also move."),
    "gun": _("Run and gun: {name} ({player}) may also attack."),
    "bulletstorm": _("Bulletstorm: {name} ({player}) may attack again."),
    "gunslinger": _("Gunslinger: {name} ({player}) may fire again."),
}


class Orders(OneSeat[Campaign], saved_as="tdf.Orders"):
    """One action. It lapses if the trooper has died, or if a second attack has no weapon or no target."""

    trooper: int
    allowance: Allowance = "any"

    @property
    def may_move(self) -> bool:
        return self.allowance in ("any", "run")

    def actor(self, mission: Mission) -> Fighter:
        return mission.trooper(self.trooper)

    def waits(self, state: Campaign) -> bool:
        return self._is_open(state.mission) and not self.actor(state.mission).bot

    def decider(self, state: Campaign) -> Seat:
        return self.actor(state.mission).seat

    def status(self, state: Campaign) -> str:
        trooper = self.actor(state.mission)
        return _INVITATIONS[self.allowance].fill(name=trooper.name, player=telling.who(trooper.seat))

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        return list(offers(state.mission, self.actor(state.mission), self.allowance))

    def run(self, state: Campaign, turn: Turn) -> None:
        """A bot comrade gives itself an order, as a player would."""
        mission = state.mission
        if not self._is_open(mission):
            return
        if not mission.voters and tactics.should_evac(mission):
            lift_off(state, turn)
        else:
            order = tactics.choose(mission, self.actor(mission), self.allowance)
            self.answer(state, self.decider(state), order, turn)

    @answers("move")
    def move(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        trooper = self.actor(state.mission)
        self._allow(state, "gun" if "run_and_gun" in trooper.moves else None)
        actions.move(state, trooper, answer.text("to"), turn)

    @answers("attack")
    def attack(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        shot = self._shot(state.mission, answer)
        self._allow(state, _after_attack(shot.trooper, shot.weapon))
        actions.attack(state, shot, turn)

    @answers("aim")
    def aim(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        mission = state.mission
        actions.aim(self.actor(mission), mission.alien(answer.number("target")), turn)

    @answers("reload")
    def reload(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        weapon = WEAPONS[answer.text("weapon")]
        if actions.reload(state, self.actor(state.mission), weapon, turn) is Result.CRITICAL:
            state.push(self)

    @answers("heal")
    def heal(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        mission = state.mission
        actions.heal(self.actor(mission), mission.trooper(answer.number("patient")), turn)

    @answers("smoke")
    def throw_smoke(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        actions.throw_smoke(state.mission, self.actor(state.mission), answer.text("square"), turn)
        state.push(self)

    @answers("rally")
    def rally(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        mission = state.mission
        actions.rally(self.actor(mission), mission.trooper(answer.number("comrade")), turn)
        state.push(self)

    @answers("hold")
    def hold(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        if self.allowance == "any":
            trooper = self.actor(state.mission)
            turn.say(_("{name} holds.", name=trooper.name), beat=telling.shows(trooper, _("Holding")))

    @previews("move")
    def forecast_move(self, view: CampaignView, answer: Answer) -> Region:
        return forecast.of_move(view.mission, self.actor(view.mission), answer.text("to")).region

    @previews("attack")
    def forecast_attack(self, view: CampaignView, answer: Answer) -> Region:
        return forecast.of_attack(self._shot(view.mission, answer)).region

    @previews("aim")
    def forecast_aim(self, view: CampaignView, answer: Answer) -> Region:
        mission = view.mission
        return forecast.of_aim(mission, self.actor(mission), mission.alien(answer.number("target"))).region

    @previews("reload")
    def forecast_reload(self, view: CampaignView, answer: Answer) -> Region:
        return forecast.of_reload(view.mission, self.actor(view.mission)).region

    def _is_open(self, mission: Mission) -> bool:
        trooper = self.actor(mission)
        return trooper.hp > 0 and (self.may_move or bool(actions.shots(mission, trooper, self.allowance)))

    def _shot(self, mission: Mission, answer: Answer) -> Shot:
        weapon = WEAPONS[answer.text("weapon")]
        target = mission.alien(answer.number("target"))
        return actions.chosen_shot(mission, self.actor(mission), self.allowance, weapon, target)

    def _allow(self, state: Campaign, second_half: Allowance | None) -> None:
        """Pushed before the first half is resolved, so that it comes after any attacks which that draws."""
        if second_half and self.allowance == "any":
            state.push(Orders(trooper=self.trooper, allowance=second_half))


def _after_attack(trooper: Fighter, weapon: Weapon) -> Allowance | None:
    if "run_and_gun" in trooper.moves:
        return "run"
    if "bulletstorm" in trooper.moves:
        return "bulletstorm"
    return "gunslinger" if weapon is gear.PISTOL else None
