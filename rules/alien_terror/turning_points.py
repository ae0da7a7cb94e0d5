"""What decided a game: the cards that gave the plot away, the guess that was thrown out, the last zone."""

from collections.abc import Iterator, Sequence

from rules.alien_terror import wording
from rules.alien_terror.cards import COUNTER, Kind, title
from rules.alien_terror.state import AGENCY_FOR, ALIEN
from rules.alien_terror.telling import who
from rules.alien_terror.view import TableView
from rules.core import Past, Reviewer, TurningPoint, _, either


def _turning_points(steps: Sequence[Past]) -> Iterator[TurningPoint]:
    end: TableView = steps[-1].after(ALIEN)
    for kind, card in end.plot.items():
        for step in steps:
            yield from _clue(step, kind)
            yield from _zone(step, card) if kind == "target" else _lost_match(step, kind, card)
        if card in COUNTER:
            yield _placing(steps, kind, end)


def _suspects(view: TableView, kind: Kind) -> list[str]:
    return [verdict.card for verdict in view.verdicts(kind) if verdict.standing != "cleared"]


def _clue(step: Past, kind: Kind) -> Iterator[TurningPoint]:
    seat = AGENCY_FOR[kind]
    before, after = step.before(seat), step.after(seat)
    if before.notes == after.notes:
        return
    was, left = _suspects(before, kind), _suspects(after, kind)
    if not 0 < len(left) < len(was):
        return
    cleared = next(card for card in was if card not in left)
    text = _(
        "Round {round}: {player} could rule out {card}, which left {suspects}.",
        round=before.public.round,
        player=who(seat),
        card=title(cleared),
        suspects=either(map(title, left)),
    )
    heading = wording.GIVEN_AWAY if len(left) == 1 else wording.CLOSING_IN
    gain = 1 / len(left) - 1 / len(was)
    yield TurningPoint(step, heading[kind], text, gain, seat, cleared)


def _lost_match(step: Past, kind: Kind, card: str) -> Iterator[TurningPoint]:
    seat, match = AGENCY_FOR[kind], COUNTER.get(card, "")
    if step.seat == seat and match in step.before(seat).hand and match not in step.after(seat).hand:
        round = step.before(seat).public.round
        news = wording.MATCH_GIVEN_UP[kind].fill(round=round, player=who(seat), card=title(match))
        yield TurningPoint(step, _("The right card, thrown away"), news, 1, seat, match)


def _zone(step: Past, target: str) -> Iterator[TurningPoint]:
    before, after, zone = step.before(None).public, step.after(None).public, COUNTER[target]
    if step.seat and (zone in before.zones) != (zone in after.zones):
        if zone in after.zones:
            heading, text = _("The right city"), _("Round {round}: {player} evacuated {city}, the Target.")
        else:
            heading, text = (
                _("A city left open"),
                _("Round {round}: {player} took the zone off {city}, the Target."),
            )
        news = text.fill(round=before.round, player=who(step.seat), city=title(target))
        yield TurningPoint(step, heading, news, 0.9 if before.last_round else 0.4, step.seat, zone)


def _placing(steps: Sequence[Past], kind: Kind, end: TableView) -> TurningPoint:
    """It matters most where the Council never matched the card."""
    assert end.ending
    card = end.plot[kind]
    step = next(step for step in steps if step.after(ALIEN).plot.get(kind) == card)
    matched = next(showdown.matched for showdown in end.ending.showdowns if showdown.kind == kind)
    heading = wording.GOES_DOWN if matched else wording.GOT_THROUGH
    text = _("Round {round}: {player} placed {card}.")
    news = text.fill(round=step.before(None).public.round, player=who(ALIEN), card=title(card))
    return TurningPoint(step, heading[kind], news, 0.01 if matched else 0.8, ALIEN, card)


REVIEWER = Reviewer(_turning_points)
