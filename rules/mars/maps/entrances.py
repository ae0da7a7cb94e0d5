"""NPCs come on stage and leave it with their tokens, so that the cast tells nothing that the map hides."""

from typing import NamedTuple

from rules.core import Turn, _, listed
from rules.mars.maps import places, sight
from rules.mars.state import Campaign
from rules.mars.story import npcs


class InView(NamedTuple):
    scene: str
    npcs: tuple[str, ...]


def in_view(state: Campaign) -> InView:
    the_map = places.live_map(state)
    tokens = sight.tokens_in_the_open(state, the_map, is_live=True) if the_map else ()
    return InView(state.screen.on_show, tuple(one.key for one in tokens if one.key in state.screen.npcs))


def follow_the_tokens(state: Campaign, before: InView, turn: Turn) -> None:
    """One that the GM revealed without a token in view stays on stage, as a voice in the dark."""
    now = in_view(state)
    gone = [key for key in before.npcs if key in state.screen.on_stage and key not in now.npcs]
    if gone and now.scene == before.scene:
        turn.say(_("Out of sight: {names}.", names=listed(map(state.name, gone))))
    for key in gone:
        npcs.hide(state, key)
    for key in now.npcs:
        npcs.reveal(state, key, turn)
