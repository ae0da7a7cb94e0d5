"""The deal, the order of a round, and the aftermath."""

from dataclasses import dataclass

from rules.alien_terror import wording
from rules.alien_terror.alien import AlienDiscard, Place
from rules.alien_terror.briefing import Briefing
from rules.alien_terror.cards import COUNTER, ROGUE, SUITS, Kind, in_order, title
from rules.alien_terror.infiltrators import DismissAgent, SpyOrRecall, ThirdZone
from rules.alien_terror.peacekeepers import KeepThePeace
from rules.alien_terror.sharing import Share
from rules.alien_terror.state import AGENCY_FOR, ALIEN, HELPS, PEACEKEEPERS, Private, Public, Table
from rules.alien_terror.technocrats import Ask, ShelveDefence
from rules.alien_terror.telling import space_of
from rules.core import Frame, Outcome, Setup, Turn, _, beats, joined

_TOTAL = _("Alien Conspiracy total victory")
_MAJOR = _("Alien Conspiracy major victory")
_MINOR = _("Alien Conspiracy minor victory")
# By players, and then by matches (ruling 15).
_ALIEN_VICTORIES = {4: [_TOTAL, _MAJOR, _MINOR], 3: [_TOTAL, _MINOR], 2: [_("Alien Conspiracy victory")]}


def deal(setup: Setup, turn: Turn) -> Table:
    options = dict(setup.options)
    most_help = options.pop("notebook_cap", "full")
    help = min(options.pop("notebook", "full"), most_help, key=list(HELPS).index)
    auto_notes = options.pop("auto_notes", False)
    public = Public(players=setup.players, most_help=most_help, **options)
    kinds = public.format.kinds
    if public.players > 2:
        public.breach = in_order([card for kind in kinds for card in turn.draw(SUITS[kind], 4)])
        names = joined(", ", map(title, public.breach))
        turn.say(_("Data breach! The Alien cannot use {names}.", names=names), tone="good")
    private = {ALIEN: Private(hand=public.deal.hand, help=help)}
    for kind in kinds:
        # The Peacekeepers' hand is whatever is not on the table, so it is not stored.
        seat = AGENCY_FOR[kind]
        hand = [] if seat == PEACEKEEPERS else [COUNTER[card] for card in SUITS[kind]]
        private[seat] = Private(hand=hand, help=help, answers_itself=auto_notes)
    return Table(public=public, private=private, stack=[NextRound()])


class NextRound(Frame[Table], saved_as="alien_terror.NextRound"):
    def run(self, state: Table, turn: Turn) -> None:
        public = state.public
        public.round += 1
        heading = _("Round {round}", round=public.round)
        turn.say(heading, tone="heading", beat=beats.moment("round", heading))
        kind = public.format.placements.get(public.round)
        frames: list[Frame[Table]] = [Place(kind=kind) if kind else AlienDiscard()]
        if public.players >= 3:
            third_zone = [ThirdZone()] if public.rogue and public.last_round else []
            frames += [SpyOrRecall(), *third_zone, DismissAgent()]
        if public.players == 4:
            frames += [Ask(), *([] if public.open_talk else [Share()]), ShelveDefence()]
        frames.append(KeepThePeace())
        if public.round in public.format.briefings:
            frames.append(Briefing())
        state.push(*frames, Aftermath() if public.last_round else NextRound())


@dataclass(frozen=True, slots=True)
class Showdown:
    """One plot card against what the Council kept. `counts` is false for the Rogue (ruling 16)."""

    kind: Kind
    card: str
    against: list[str]
    matched: bool
    counts: bool


def showdowns(state: Table) -> list[Showdown]:
    results = []
    for kind in state.public.format.kinds:
        card = state.alien.plot[kind]
        against = state.public.zones if kind == "target" else state.private[AGENCY_FOR[kind]].hand
        results.append(Showdown(kind, card, against, COUNTER.get(card) in against, card != ROGUE))
    return results


def outcome(state: Table) -> Outcome:
    matches = [showdown.matched for showdown in showdowns(state) if showdown.counts]
    if all(matches):
        return Outcome("earth", _("Earth Defense Council victory"))
    return Outcome("alien", _ALIEN_VICTORIES[state.public.players][sum(matches)])


class Aftermath(Frame[Table], saved_as="alien_terror.Aftermath"):
    def run(self, state: Table, turn: Turn) -> None:
        turn.say(_("Aftermath"), tone="heading", reveals=True)
        for showdown in showdowns(state):
            _turn_up(state, showdown, turn)
        result = outcome(state)
        moment = beats.moment("victory" if result.winner == "earth" else "defeat", result.headline)
        turn.say(result.headline, tone="heading", beat=moment)


def _turn_up(state: Table, showdown: Showdown, turn: Turn) -> None:
    if not showdown.counts:
        news = _("The Agent was {card}, so only the zones count.")
        moment = beats.moment("reveal", _("Only zones count"))
    elif showdown.matched:
        news = wording.MATCHED[showdown.kind]
        moment = beats.moment("critical", _("Matched!"))
    else:
        news = wording.MISSED[showdown.kind]
        moment = beats.moment("death", _("Missed"))
    flip = beats.flips(space_of(state.public.format.placed_in[showdown.kind]), showdown.card)
    text = news.fill(card=title(showdown.card))
    turn.say(text, tone="good" if showdown.matched else "bad", art=[showdown.card], beat=[flip, moment])
