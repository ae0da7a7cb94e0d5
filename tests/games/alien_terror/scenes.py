"""Set-ups shared by the Alien Terror tests."""

from rules.alien_terror import GAME
from rules.alien_terror.cards import SUITS
from rules.core import demanded
from tests.support.clients import Party
from tests.support.sitting import Sitting

DEALT = {
    "agent": ["balroni", "hashenda", "jakrai", "zaalgi"],
    "attack": ["upo-swarm", "assassination", "malevolent-ai", "nanobot-bombers"],
    "target": ["cairo", "london", "rome", "tokyo"],
}


def deal_dice(players):
    """The rolls that breach every card but those in DEALT."""
    dice = []
    for kind in {4: ("agent", "attack", "target"), 3: ("agent", "target"), 2: ()}[players]:
        left = list(SUITS[kind])
        for card in [card for card in left if card not in DEALT[kind]]:
            dice.append(left.index(card) + 1)
            left.remove(card)
    return dice


def dealt(server, players=4):
    server.dice.load(deal_dice(players), then_seed=0)
    return Party(server, players=players)


class TableSitting(Sitting):
    def asked(self, seat):
        """Leaving out a player's habits, which can always be changed."""
        return [prompt.key for prompt in self.position.prompts(seat) if not prompt.aside]


def table(players=4, **options):
    return TableSitting.begin(GAME, players, deal_dice(players), **options)


def dull_move(position, alien, zones):
    """The next move of a game in which nobody learns anything new, as (seat, key, values)."""
    state = position.state
    seat = next(seat for seat in state.private if demanded(position.prompts(seat)))
    prompts = {prompt.name: prompt for prompt in demanded(position.prompts(seat))}
    if seat == "alien" and "show" not in prompts:
        return seat, "place" if "place" in prompts else "discard", {"card": alien[state.public.round - 1]}
    if "evacuate" in prompts:
        return seat, "evacuate", {"zone": next(zone for zone in zones if zone not in state.public.zones)}
    for name in ("lie_low", "hold", "no_third_zone", "ready"):
        if name in prompts:
            return seat, name, {}
    name, prompt = next(iter(prompts.items()))
    if name in ("share", "respond"):
        return seat, name, {field.name: [] for field in prompt.fields}
    if name == "ask":
        return seat, name, {"card": alien[-1] if alien[-1] in state.alien.hand else state.alien.hand[-1]}
    # Giving up the first card each time leaves the last: Zaalgi, and the Defusing Infusion.
    return seat, name, {field.name: field.legal[0] for field in prompt.fields if field.name != "always"}


PLAYS = {
    4: ["balroni", "upo-swarm", "jakrai", "london", "malevolent-ai", "hashenda", "rome"],
    3: ["balroni", "neadertal", "london", "jakrai", "hashenda", "ames-iowa", "rome"],
    2: ["rome", "london", "tokyo", "hong-kong", "new-york-city", "san-francisco"],
}
ZONES = ["zone-rome", "zone-cairo", "zone-hong-kong"]


def advance(sitting, to_round=None, prompt=None, seat=None, alien=None, zones=ZONES):
    """Play dull moves until `prompt` is open in `to_round`, or else to the end. Works on a Party too."""
    while True:
        position = sitting.position
        public = position.state.public
        seats = [seat] if seat else position.state.private
        asked = [open.name for one in seats for open in position.prompts(one)]
        if position.outcome or (public.round == to_round and (prompt is None or prompt in asked)):
            return sitting
        mover, key, values = dull_move(position, alien or PLAYS[public.players], zones)
        sitting.answer(mover, key, **values)
