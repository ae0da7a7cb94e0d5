"""A trooper's turn: what is offered, and what a class move or a quick reload adds to it."""

from collections.abc import Iterator

from rules.core import Answer, Choice, OneOf, Prompt, Seat, Turn
from rules.tdf.bot import tactics
from rules.tdf.combat import actions
from rules.tdf.combat.actions import Allowance
from rules.tdf.combat.modifiers import Shot
from rules.tdf.combat.pools import Result
from rules.tdf.mission_creation.terrain import Square
from rules.tdf.playing import evac
from rules.tdf.playing.story import tell
from rules.tdf.state import Alien, Campaign, Fighter, Mission, Stage
from rules.tdf.troopers import gear
from rules.tdf.troopers.gear import WEAPONS, Weapon

_INVITATIONS: dict[Allowance, str] = {
    "any": "{} to act.",
    "run": "Run and gun: {} may also move.",
    "gun": "Run and gun: {} may also attack.",
    "bulletstorm": "Bulletstorm: {} may attack again.",
    "gunslinger": "Gunslinger: {} may fire again.",
}


class Orders(Stage, saved_as="tdf.Orders"):
    """One action. It lapses if the trooper has died, or if a second attack has no weapon or no target."""

    trooper: int
    allowance: Allowance = "any"

    def _is_open(self, mission: Mission) -> bool:
        trooper = mission.trooper(self.trooper)
        may_move = self.allowance in ("any", "run")
        return trooper.hp > 0 and (may_move or bool(actions.shots(mission, trooper, self.allowance)))

    def waits(self, state: Campaign) -> bool:
        return self._is_open(state.mission) and not state.mission.trooper(self.trooper).bot

    def awaited(self, state: Campaign) -> list[Seat]:
        return [state.mission.trooper(self.trooper).seat]

    def status(self, state: Campaign) -> str:
        return _INVITATIONS[self.allowance].format(state.mission.trooper(self.trooper).name)

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        trooper = state.mission.trooper(self.trooper)
        return list(_offers(state.mission, trooper, self.allowance)) if seat == trooper.seat else []

    def answer(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._obey(state, answer, turn)

    def run(self, state: Campaign, turn: Turn) -> None:
        mission = state.mission
        if not self._is_open(mission):
            return
        if not evac.voters(mission) and tactics.should_evac(mission):
            evac.lift_off(state, turn)
        else:
            self._obey(state, tactics.choose(mission, mission.trooper(self.trooper), self.allowance), turn)

    def _obey(self, state: Campaign, order: Answer, turn: Turn) -> None:
        mission = state.mission
        trooper = mission.trooper(self.trooper)
        match order.name:
            case "move":
                self._allow(state, "gun" if "run_and_gun" in trooper.moves else None)
                actions.move(state, trooper, order.text("to"), turn)
            case "attack":
                weapon, target = order.text("weapon"), order.text("target")
                shot = actions.chosen_shot(mission, trooper, self.allowance, weapon, target)
                self._allow(state, _after_attack(trooper, shot.weapon))
                actions.attack(state, shot, turn)
            case "aim":
                actions.aim(mission, trooper, mission.alien(order.number("target")), turn)
            case "reload":
                if actions.reload(state, trooper, WEAPONS[order.text("weapon")], turn) is Result.CRITICAL:
                    state.push(self)
            case "heal":
                actions.heal(mission, trooper, mission.trooper(order.number("patient")), turn)
            case "smoke":
                actions.throw_smoke(mission, trooper, order.text("square"), turn)
                state.push(self)
            case "rally":
                actions.rally(mission, trooper, mission.trooper(order.number("comrade")), turn)
                state.push(self)
            case "hold" if self.allowance == "any":
                tell(mission, turn, f"{trooper.name} holds.", trooper.at)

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


def _offers(mission: Mission, trooper: Fighter, allowance: Allowance) -> Iterator[Prompt]:
    """The first of them is the one that opens."""
    anything = allowance == "any"
    if shots := actions.shots(mission, trooper, allowance):
        yield _attack_prompt(mission, shots)
    if anything and trooper.unloaded:
        weapons = [_weapon_choice(WEAPONS[key]) for key in trooper.unloaded]
        help = "It always works. The roll decides whether you draw fire or act again."
        yield Prompt(
            "reload", "Reload", [_chips("weapon", weapons)], help=help, button="Reload", previews=True
        )
    if anything or allowance == "run":
        field = _chips("to", _steps(mission, trooper), tactics.best_step(mission, trooper), "Quadrant")
        help = "Tap an outlined quadrant. You get there whatever you roll."
        yield Prompt("move", "Move", [field], help=help, button="Move", previews=True)
    if anything and (others := [_alien_choice(alien) for alien in mission.aliens if alien.id != trooper.aim]):
        help = "Spend this turn for +1D on your next attack against that alien."
        yield Prompt("aim", "Aim", [_chips("target", others)], help=help, button="Take aim", previews=True)
    if anything and (wounded := actions.patients(mission, trooper)):
        field = _chips("patient", [_trooper_choice(patient) for patient in wounded])
        yield Prompt("heal", "Medic", [field], help="Your action: they go back to full HP.", button="Heal")
    if actions.may_throw_smoke(trooper):
        field = _chips("square", [_square_choice(mission, s) for s in mission.adjacent(trooper.at)])
        help = "Free, before your action: +1D against fire there until your next turn."
        yield Prompt("smoke", "Smoke", [field], help=help, button="Throw smoke")
    if comrades := actions.comrades_to_rally(mission, trooper):
        field = _chips("comrade", [_trooper_choice(comrade) for comrade in comrades])
        yield Prompt(
            "rally", "Rally", [field], help="Free, before your action: +1D to a roll.", button="Rally"
        )
    yield Prompt("hold", "Hold", help="Stay where you are, and end the turn.", button="Hold")


def _attack_prompt(mission: Mission, shots: list[Shot]) -> Prompt:
    best, in_range = tactics.best_shot(shots), {shot.target.id for shot in shots}
    targets = [_alien_choice(alien, alien.id in in_range) for alien in mission.aliens]
    weapons = [_weapon_choice(weapon) for weapon in dict.fromkeys(shot.weapon for shot in shots)]
    fields = [_chips("target", targets, str(best.target.id)), _chips("weapon", weapons, best.weapon.key)]
    help = "Tap an alien. Your highest die counts: 4 or 5 hits, and a 6 does full damage."
    return Prompt("attack", "Attack", fields, help=help, button="Fire", previews=True)


def _steps(mission: Mission, trooper: Fighter) -> list[Choice]:
    return [
        _square_choice(mission, square, "Ambush" if actions.ambushers(mission, square) else "")
        for square in mission.adjacent(trooper.at)
    ]


def _chips(name: str, choices: list[Choice], default: str = "", label: str = "") -> OneOf:
    return OneOf(name, label or name.title(), choices, look="chips", default=default or choices[0].value)


def _square_choice(mission: Mission, square: Square, warning: str = "") -> Choice:
    return Choice(square, square, "" if warning else mission.feature(square).title, warning=warning)


def _alien_choice(alien: Alien, in_range: bool = True) -> Choice:
    why_not = "" if in_range else f"{alien.name} is out of range."
    return Choice(str(alien.id), alien.name, f"{alien.at}, {alien.hp} HP", why_not=why_not)


def _trooper_choice(trooper: Fighter) -> Choice:
    return Choice(str(trooper.id), trooper.name, f"{trooper.at}, {trooper.hp} HP")


def _weapon_choice(weapon: Weapon) -> Choice:
    return Choice(weapon.key, weapon.label, weapon.profile)
