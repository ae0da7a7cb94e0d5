"""The list of games, in the order of the home page."""

from rules import alien_terror, last_outpost, mars, skirmish, tdf
from rules.core import AnyGame

GAMES: dict[str, AnyGame] = {
    game.key: game for game in (alien_terror.GAME, tdf.GAME, last_outpost.GAME, mars.GAME, skirmish.GAME)
}
