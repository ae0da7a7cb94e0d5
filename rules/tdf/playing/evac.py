"""Evac: a vote that anyone with a trooper standing may call on any trooper's turn (ruling 20)."""

from rules.core import Answer, Choice, OneOf, Prompt, Seat, Turn, listed
from rules.tdf.state import CALLSIGNS, Campaign, Mission, Stage


def voters(mission: Mission) -> list[Seat]:
    """A seat for each vote. Bot comrades go along with the squad."""
    return [trooper.seat for trooper in mission.standing if not trooper.bot]


def _stakes(mission: Mission) -> str:
    promoted = ", ".join(trooper.name for trooper in mission.standing if trooper.scored)
    earned = f"A kill still earns a promotion: {promoted or 'nobody standing has one yet'}."
    return f"The aliens win, but everyone standing survives. {earned}"


def call_prompts(mission: Mission, seat: Seat) -> list[Prompt]:
    if seat not in voters(mission):
        return []
    button = "Call a vote" if set(voters(mission)) - {seat} else "Lift off"
    return [
        Prompt("evac", "Call for evac", help=_stakes(mission), button=button, optional=True, group="Evac")
    ]


def call(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    turn.say(f"{CALLSIGNS[seat]} calls for evac.", tone="story")
    state.push(EvacVote(caller=seat, votes={seat: "evac"}))


def lift_off(state: Campaign, turn: Turn) -> None:
    survivors = listed(trooper.name for trooper in state.mission.standing)
    turn.say(f"Evac! The VTOL lifts off with {survivors}.", tone="story")
    state.end_mission("evacuated")


class EvacVote(Stage, saved_as="tdf.EvacVote"):
    """It needs more troopers for than against, and closes as soon as the rest could not change that."""

    caller: Seat
    votes: dict[Seat, str]

    def _count(self, state: Campaign, vote: str | None) -> int:
        return sum(self.votes.get(seat) == vote for seat in voters(state.mission))

    def _lead(self, state: Campaign) -> int:
        return self._count(state, "evac") - self._count(state, "stay")

    def waits(self, state: Campaign) -> bool:
        undecided = self._count(state, None)
        return -undecided < self._lead(state) <= undecided

    def awaited(self, state: Campaign) -> list[Seat]:
        return [seat for seat in dict.fromkeys(voters(state.mission)) if seat not in self.votes]

    def status(self, state: Campaign) -> str:
        return f"{CALLSIGNS[self.caller]} has called for evac. The squad is voting."

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        if seat not in self.awaited(state):
            return []
        choices = [Choice("stay", "Fight on"), Choice("evac", "Lift off"), Choice("either", "Abstain")]
        field = OneOf("vote", "Your vote", choices, look="buttons", default="either")
        return [
            Prompt("vote", f"{CALLSIGNS[self.caller]} calls for evac", [field], help=_stakes(state.mission))
        ]

    def answer(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        self.votes[seat] = answer.text("vote")
        said = {"stay": "votes to fight on", "evac": "votes to lift off", "either": "abstains"}
        turn.say(f"{CALLSIGNS[seat]} {said[self.votes[seat]]}.")
        state.push(self)

    def run(self, state: Campaign, turn: Turn) -> None:
        if self._lead(state) > 0:
            lift_off(state, turn)
        else:
            state.mission.fallen_at_last_vote = len(state.mission.fallen)
            turn.say("The squad fights on.", tone="story")
