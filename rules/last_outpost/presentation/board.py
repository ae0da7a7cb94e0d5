"""The whole table. It is nearly the same for everyone, so most of it is built once for each position."""

from collections.abc import Mapping

from rules.core import Region, Seat, Setting, once_per_object
from rules.last_outpost.combat.rounds import coming_fight
from rules.last_outpost.combat.wounds import AssignWounds
from rules.last_outpost.presentation import battle, dispatches, ground, team_cards, tokens
from rules.last_outpost.sequence.turns import outcome
from rules.last_outpost.state import Siege
from rules.last_outpost.view import SiegeView


class _Common:
    """What all viewers of one position share."""

    def __init__(self, siege: Siege) -> None:
        self._siege = siege
        self._fight = coming_fight(siege)
        self._volley = siege.volley if isinstance(siege.top, AssignWounds) else None
        battle_under_way = self._fight or self._volley
        self.ground = ground.layers(siege, battle_under_way.node if battle_under_way else None)
        self.tokens = tokens.teams_on_the_map(siege)
        self.news = Region("news", "board.cards", inner=self._news(), is_list=True)
        self.enemy = dispatches.enemy(siege)
        self._cards: dict[tuple[tuple[Seat, str], ...], tuple[Region, ...]] = {}

    def cards(self, players: Mapping[Seat, str]) -> tuple[Region, ...]:
        """A player may be renamed or replaced while the position stands."""
        names = tuple(players.items())
        if names not in self._cards:
            self._cards = {names: team_cards.cards(self._siege, players)}
        return self._cards[names]

    def _news(self) -> tuple[Region, ...]:
        siege = self._siege
        if ended := outcome(siege):
            return (dispatches.ending(siege, ended),)
        if self._fight:
            return (battle.coming_fight(self._fight),)
        return (battle.rolled(siege, self._volley),) if self._volley else ()


_common = once_per_object(_Common)


def regions(view: SiegeView, setting: Setting) -> list[Region]:
    common = _common(view.siege)
    own_layers = tokens.layers(view.siege.pack, common.tokens, *tokens.reach(view).items())
    chart = Region("map", "map.map", inner=common.ground + own_layers)
    cards = common.cards(setting.names)
    if setting.forms:
        cards = tuple(team_cards.with_forms(card, setting.forms) for card in cards)
    teams = Region("teams", "board.cards", inner=cards, is_list=True)
    beside = Region("dispatches", "board.dispatches", inner=(common.news, teams, common.enemy))
    return [Region("siege", "board.siege", inner=(chart, beside))]
