"""The whole table. It is nearly the same for everyone, so most of it is built once for each position."""

from collections.abc import Mapping

from rules.core import Region, Seat, Setting, once_per_object
from rules.last_outpost.combat.rounds import coming_fight
from rules.last_outpost.combat.wounds import AssignWounds
from rules.last_outpost.presentation import battle, dispatches, ground, team_cards, tokens, tracks
from rules.last_outpost.sequence.turns import outcome
from rules.last_outpost.state import Siege
from rules.last_outpost.view import SiegeView


class _Common:
    """What all viewers of one position share."""

    def __init__(self, siege: Siege) -> None:
        self._siege = siege
        self._fight = coming_fight(siege)
        self._battleground = self._find_battleground()
        self.above_map = self._above_map()
        self.ground = ground.layers(siege, self._battleground)
        self.tokens = tokens.tokens_of(siege)
        self.dispatches = self._dispatches()
        self._cards: dict[tuple[tuple[Seat, str], ...], tuple[Region, ...]] = {}

    def cards(self, players: Mapping[Seat, str]) -> tuple[Region, ...]:
        """A player may be renamed or replaced while the position stands."""
        names = tuple(players.items())
        if names not in self._cards:
            self._cards = {names: team_cards.cards(self._siege, players)}
        return self._cards[names]

    def _find_battleground(self) -> str | None:
        if isinstance(self._siege.top, AssignWounds) and self._siege.volley:
            return self._siege.volley.node
        return self._fight.node if self._fight else None

    def _above_map(self) -> list[Region]:
        siege = self._siege
        regions = [tracks.tracks(siege, self._fight.key if self._fight else self._battleground or "")]
        if siege.volley and not self._battleground and not siege.ending:
            regions.append(Region("aftermath", "board.aftermath", siege.volley.result))
        return regions

    def _dispatches(self) -> Region:
        siege = self._siege
        cards = []
        if ended := outcome(siege):
            cards.append(dispatches.ending(siege, ended))
        if self._fight:
            cards.append(battle.coming_fight(self._fight))
        if siege.volley:
            cards.append(battle.last_roll(siege, siege.volley))
        cards.append(dispatches.enemy(siege))
        return Region("dispatches", "board.dispatches", inner=tuple(cards), is_list=True)


_common = once_per_object(_Common)


def regions(view: SiegeView, setting: Setting) -> list[Region]:
    common = _common(view.siege)
    own_layers = tokens.layers(view.siege.pack, common.tokens, *tokens.reach(view).items())
    chart = Region("map", "map.map", inner=common.ground + own_layers)
    cards = common.cards(setting.names)
    if setting.forms:
        cards = tuple(team_cards.with_forms(card, setting.forms) for card in cards)
    inner = (
        Region("war-table", "board.war_table", inner=(*common.above_map, chart), is_list=True),
        common.dispatches,
        Region("teams", "board.teams", inner=cards, is_list=True),
    )
    return [Region("siege", "board.siege", inner=inner)]
