"""What is hidden from whom. Each function makes one secret different, for the contract suite to look for."""

from random import Random

from rules.core import Seat, Secret, Viewer
from rules.skirmish.objectives.briefings import BRIEFINGS, enemy_officers
from rules.skirmish.reactions.interruptions import React
from rules.skirmish.reactions.stances import STANCES
from rules.skirmish.recruitment.formats import ready_squad
from rules.skirmish.state import SEATS, Table, opponent


def _all_but(seat: Seat) -> list[Viewer]:
    return [None, opponent(seat)]


def _until_the_end(state: Table, seat: Seat) -> list[Viewer]:
    return [] if state.battle.over else _all_but(seat)


def _draft_another_squad(state: Table, rng: Random) -> list[Viewer]:
    seat = rng.choice(SEATS)
    if not state.battle.units:
        faction = rng.choice(list(state.pack.factions))
        state.secrets[seat].draft = ready_squad(state.pack, faction, state.battle.format_key)
    return _all_but(seat)


def _take_another_briefing(state: Table, rng: Random) -> list[Viewer]:
    seat = rng.choice(SEATS)
    if state.secrets[seat].briefing:
        state.secrets[seat].briefing = rng.choice(list(BRIEFINGS))
    return _until_the_end(state, seat)


def _name_another_target(state: Table, rng: Random) -> list[Viewer]:
    seat = rng.choice(SEATS)
    secrets = state.secrets[seat]
    if secrets.briefing:
        secrets.briefing = "assassination"
        secrets.mark = rng.choice(enemy_officers(state.battle, seat)).id
    return _until_the_end(state, seat)


def _guard_another_installation(state: Table, rng: Random) -> list[Viewer]:
    """Any objective will do, so that this is tried in games without a Sabotage too."""
    seat = rng.choice(SEATS)
    if state.battle.markers:
        state.secrets[seat].true_installation = rng.choice(state.battle.markers).id
    return _until_the_end(state, seat)


def _take_other_stances(state: Table, rng: Random) -> list[Viewer]:
    seat = rng.choice(SEATS)
    state.secrets[seat].stances = {unit.id: rng.choice(list(STANCES)) for unit in state.battle.fighters(seat)}
    state.secrets[seat].brisk = rng.random() < 0.5
    return _all_but(seat)


def _offer_fewer_reactions(state: Table, rng: Random) -> list[Viewer]:
    """The pause is public. Who is asked about it follows from the stances, and is not."""
    if not isinstance(state.top, React):
        return []
    state.top.options = [rng.choice(state.top.options)]
    return _all_but(state.top.decider(state))


SECRETS: tuple[Secret, ...] = (
    _draft_another_squad,
    _take_another_briefing,
    _name_another_target,
    _guard_another_installation,
    _take_other_stances,
    _offer_fewer_reactions,
)
