"""Evac: a vote that anyone with a trooper standing may call on any trooper's turn (ruling 20)."""

from functools import lru_cache

from rules.core import (
    Answer,
    Choice,
    EachSeat,
    OneOf,
    Prompt,
    Seat,
    Standing,
    Turn,
    _,
    answers,
    joined,
    sentences,
)
from rules.tdf import telling
from rules.tdf.combat.orders import Orders
from rules.tdf.playing.endings import lift_off
from rules.tdf.state import Campaign, Mission

_BALLOT = OneOf(
    "vote",
    _("Your vote"),
    [Choice("stay", _("Fight on")), Choice("evac", _("Lift off")), Choice("either", _("Abstain"))],
    look="buttons",
    default="either",
)
_VOTED = {
    "stay": _("{player} votes to fight on."),
    "evac": _("{player} votes to lift off."),
    "either": _("{player} abstains."),
}


def _scorers(mission: Mission) -> tuple[str, ...]:
    return tuple(trooper.name for trooper in mission.standing if trooper.scored)


def _stakes(scorers: tuple[str, ...]) -> str:
    if scorers:
        earned = _("A kill still earns a promotion: {names}.", names=joined(", ", scorers))
    else:
        earned = _("A kill still earns a promotion: nobody standing has one yet.")
    return sentences(_("The aliens win, but everyone standing survives."), earned)


@lru_cache(maxsize=256)
def _call_prompt(scorers: tuple[str, ...], alone: bool) -> Prompt:
    button = _("Lift off") if alone else _("Call a vote")
    return Prompt(
        "evac", _("Call for evac"), help=_stakes(scorers), button=button, optional=True, group=_("Evac")
    )


class EvacCall(Standing[Campaign]):
    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        voters = set(state.mission.voters) if isinstance(state.top, Orders) else set()
        return [_call_prompt(_scorers(state.mission), alone=len(voters) == 1)] if seat in voters else []

    @answers("evac")
    def call(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        turn.say(_("{player} calls for evac.", player=telling.who(seat)), tone="story")
        state.push(EvacVote(caller=seat, votes={seat: "evac"}, done=[seat]))


class EvacVote(EachSeat[Campaign], saved_as="tdf.EvacVote"):
    """It needs more troopers for than against, and closes as soon as the rest could not change that."""

    caller: Seat
    votes: dict[Seat, str]

    def _count(self, state: Campaign, vote: str | None) -> int:
        return sum(self.votes.get(seat) == vote for seat in state.mission.voters)

    def _lead(self, state: Campaign) -> int:
        return self._count(state, "evac") - self._count(state, "stay")

    def waits(self, state: Campaign) -> bool:
        undecided = self._count(state, None)
        return -undecided < self._lead(state) <= undecided

    def seats(self, state: Campaign) -> list[Seat]:
        return list(dict.fromkeys(state.mission.voters))

    def status(self, state: Campaign) -> str:
        return _("{player} has called for evac. The squad is voting.", player=telling.who(self.caller))

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        title = _("{player} calls for evac", player=telling.who(self.caller))
        return [Prompt("vote", title, [_BALLOT], help=_stakes(_scorers(state.mission)))]

    @answers("vote")
    def vote(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        self.votes[seat] = answer.text("vote")
        turn.say(_VOTED[self.votes[seat]].fill(player=telling.who(seat)))

    def run(self, state: Campaign, turn: Turn) -> None:
        if self._lead(state) > 0:
            lift_off(state, turn)
        else:
            state.mission.fallen_at_last_vote = len(state.mission.fallen)
            turn.say(_("The squad fights on."), tone="story")
