"""Secret briefings: choosing one, and the test of each at the end."""

from typing import cast

from rules.core import Answer, Choice, OneOf, Prompt, Seat, Turn
from rules.skirmish.content import title
from rules.skirmish.set_up.steps import SetUpStep, unit_choices
from rules.skirmish.state import SEATS, Battle, BriefingKey, Secrets, Table, Unit, opponent

BRIEFINGS: dict[BriefingKey, str] = {
    "defence": "No enemy ever enters your deployment zone.",
    "assassination": "Eliminate the enemy officer that you name now.",
    "breakthrough": "Get infantry into the enemy's zone, and keep it alive.",
    "priority_target": "Eliminate the enemy's most expensive infantry.",
    "destruction": "Eliminate an enemy vehicle.",
    "supremacy": "Get a vehicle out of your zone, and keep it in one piece.",
}


def why_hopeless(battle: Battle, seat: Seat, briefing: BriefingKey) -> str:
    if briefing == "destruction" and not any(unit.vehicle for unit in battle.roster(opponent(seat))):
        return "The enemy has no vehicle, so this cannot score."
    if briefing == "supremacy" and not any(unit.vehicle for unit in battle.roster(seat)):
        return "You have no vehicle, so this cannot score."
    return ""


def _enemy_officers(battle: Battle, seat: Seat) -> list[Unit]:
    return [unit for unit in battle.roster(opponent(seat)) if unit.stars]


def wanted(battle: Battle, seat: Seat, secrets: Secrets) -> list[Unit]:
    """The enemies of whom any one's fall fulfils the briefing."""
    enemies = [unit for unit in battle.roster(opponent(seat)) if unit.origin == "squad"]
    match secrets.briefing:
        case "assassination":
            return [unit for unit in enemies if unit.id == secrets.mark]
        case "priority_target":
            infantry = [unit for unit in enemies if not unit.vehicle]
            dearest = max(unit.cost for unit in infantry)
            return [unit for unit in infantry if unit.cost == dearest]
        case "destruction":
            return [unit for unit in enemies if unit.vehicle]
    return []


def fulfilled(battle: Battle, seat: Seat, secrets: Secrets) -> bool:
    own, enemy = battle.sides[seat], battle.sides[opponent(seat)]
    survivors = [unit for unit in battle.roster(seat) if unit.fate in ("fighting", "escaped")]
    match secrets.briefing:
        case "defence":
            return not own.breached
        case "breakthrough":
            return any(unit.ventured or enemy.zone_holds(unit.at) for unit in survivors if not unit.vehicle)
        case "supremacy":
            return any(unit.ventured or not own.zone_holds(unit.at) for unit in survivors if unit.vehicle)
    return any(unit.fate == "fallen" for unit in wanted(battle, seat, secrets))


class ChooseBriefings(SetUpStep, saved_as="skirmish.ChooseBriefings"):
    """An officer is named with every briefing, so that Assassination takes no extra step to give it away."""

    doing = "Step 6 of 10: {who} to choose a secret briefing."
    chosen: list[Seat] = []

    def deciders(self) -> list[Seat]:
        return [seat for seat in SEATS if seat not in self.chosen]

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        briefings = [
            Choice(key, title(key), text, warning=why_hopeless(state.battle, seat, key))
            for key, text in BRIEFINGS.items()
        ]
        officers = unit_choices(_enemy_officers(state.battle, seat))
        fields = [
            OneOf("briefing", "Worth 2 points, and revealed at the end", briefings, default="breakthrough"),
            OneOf("mark", "Target, if Assassination", officers, look="menu", default=officers[0].value),
        ]
        return [Prompt("briefing", "Secret briefing", fields, button="Take this briefing")]

    def decide(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._brief(state, seat, cast(BriefingKey, answer.text("briefing")), answer.text("mark"), turn)
        state.push(self)

    def run(self, state: Table, turn: Turn) -> None:
        for seat in self.deciders():
            hopeful = [key for key in BRIEFINGS if not why_hopeless(state.battle, seat, key)]
            self._brief(
                state, seat, turn.pick(hopeful), turn.pick(_enemy_officers(state.battle, seat)).id, turn
            )

    def _brief(self, state: Table, seat: Seat, briefing: BriefingKey, mark: str, turn: Turn) -> None:
        secrets = state.secrets[seat]
        secrets.briefing, secrets.mark = briefing, mark if briefing == "assassination" else None
        self.chosen.append(seat)
        turn.say(f"{title(seat)} has a secret briefing.")
        aim = f"Eliminate {state.battle.units[mark]}." if secrets.mark else BRIEFINGS[briefing]
        turn.say(f"Your briefing is {title(briefing)}. {aim}", to=[seat])
