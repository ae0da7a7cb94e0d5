"""Prompt tokens. Each survives other seats' moves, so simultaneous answers all land, and dies when used."""

import secrets
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from app.model.room import Token
from rules.core import Prompt, Seat, demanded
from rules.core.play import Position

Tokens: TypeAlias = dict[Seat, dict[str, Token]]


def unspent(before: Position, tokens: Tokens, seat: Seat, answered: Prompt) -> Tokens:
    """An answer also spends the alternatives to it, and the other seats' copies of a shared prompt."""
    holders = [other for other, held in tokens.items() if answered.shared and answered.key in held]
    left = dict(tokens)
    for holder in {seat, *holders}:
        alternatives = [] if answered.optional else [p.key for p in before.prompts(holder) if not p.optional]
        left[holder] = {
            k: t for k, t in tokens[holder].items() if k != answered.key and k not in alternatives
        }
    return left


def issue(
    position: Position, seats: Iterable[Seat], kept: Mapping[Seat, dict[str, Token]], now: float
) -> Tokens:
    return {
        seat: {
            prompt.key: kept.get(seat, {}).get(prompt.key) or Token(secrets.token_hex(12), now)
            for prompt in prompts
        }
        for seat in seats
        if (prompts := position.prompts(seat))
    }


def public_waits(
    position: Position, issued: Tokens, earlier: Mapping[Seat, float], now: float
) -> dict[Seat, float]:
    """After a step that everyone saw: since when the game has been seen to wait for each seat."""

    def newly_asked(seat: Seat) -> bool:
        return any(issued[seat][prompt.key].opened_at == now for prompt in demanded(position.prompts(seat)))

    return {
        seat: now if newly_asked(seat) else earlier.get(seat, now) for seat in position.view(None).awaited
    }
