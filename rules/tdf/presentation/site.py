"""The map: nine quadrants and the pieces in them."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from rules.core import Region, Seat, Viewer, _, once_per_object, sentences
from rules.tdf.combat import actions
from rules.tdf.combat.orders import Orders
from rules.tdf.enemies import aliens
from rules.tdf.mission_creation.terrain import COLUMNS, FEATURES, ROWS, SQUARES, Feature, Square
from rules.tdf.presentation.units import Condition, acting, alien_conditions, trooper_conditions
from rules.tdf.state import CALLSIGNS, Alien, Fighter, Mission
from rules.tdf.telling import feature_id, piece_id, quadrant_id
from rules.tdf.troopers.gear import WEAPONS, Weapon
from rules.tdf.view import CampaignView

SHORT_NAME = 3
ROOMY_LINES = 4
"""How many lines of tokens, from top to bottom, the smallest phone has room for."""


class Frame(NamedTuple):
    """After the mission, the map is only a picture of how it ended. A `packed` one has lower tokens."""

    terrain: str
    in_play: bool
    packed: bool


class Call(NamedTuple):
    seat: Seat
    player: str
    words: str


class Ground(NamedTuple):
    """What everyone sees of a quadrant, apart from who is in it."""

    square: Square
    art: str
    is_lz: bool
    unexplored: bool
    smoke: bool
    suppressed: bool
    graves: int

    @property
    def feature(self) -> Feature:
        return FEATURES[self.art]

    @property
    def feature_id(self) -> str:
        return feature_id(self.square)

    @property
    def described(self) -> str:
        terrain = _("{feature}. {effect}.", feature=self.feature.title, effect=self.feature.effect)
        return sentences(
            terrain, _("Unexplored.") if self.unexplored else "", _("Smoke.") if self.smoke else ""
        )

    @property
    def terms(self) -> str:
        marks = {
            "lz": self.is_lz,
            "new": self.unexplored,
            "smoke": self.smoke,
            "suppression": self.suppressed,
            "grave": self.graves,
        }
        return " ".join([self.art, *(term for term, is_here in marks.items() if is_here)])

    @property
    def labels(self) -> Region:
        """These are drawn once, however often the rest of the quadrant changes."""
        return Region("", "map.labels", self)


class Quadrant(NamedTuple):
    ground: Ground
    reachable: bool
    pings: tuple[Call, ...]

    @property
    def picks(self) -> str:
        fields = ("?ping/square", "move/to", "smoke/square", "place/square", "alien/action", "~ping/square")
        return " ".join(f"{field}:{self.ground.square}" for field in fields)


class AlienToken(NamedTuple):
    id: int
    at: Square
    kind: str
    name: str
    hp: int
    max_hp: int
    weapon: Weapon
    conditions: tuple[Condition, ...]

    @property
    def terms(self) -> str:
        return " ".join([self.kind, self.weapon.key, *(condition.icon for condition in self.conditions)])

    @property
    def picks(self) -> str:
        aimed_at = [f"attack/target:{self.id}", f"aim/target:{self.id}"]
        return " ".join([f"?ping/square:{self.at}", *aimed_at, f"~ping/square:{self.at}"])


class TrooperToken(NamedTuple):
    id: int
    at: Square
    seat: Seat
    name: str
    hp: int
    max_hp: int
    weapon: str
    conditions: tuple[Condition, ...]

    @property
    def terms(self) -> str:
        return " ".join([*(condition.icon for condition in self.conditions), "hp", self.weapon])

    @property
    def short_name(self) -> str:
        return self.name[:SHORT_NAME]

    @property
    def picks(self) -> str:
        quadrant = [f"?{field}:{self.at}" for field in ("ping/square", "move/to", "smoke/square")]
        helped = [f"heal/patient:{self.id}", f"rally/comrade:{self.id}"]
        return " ".join([*quadrant, *helped, f"~ping/square:{self.at}"])


class Piece(NamedTuple):
    """`attack` is the pick by which the table would have an alien attack this trooper."""

    token: AlienToken | TrooperToken
    acting: bool
    yours: bool
    in_sights: bool
    draggable: bool
    attack: str

    @property
    def picks(self) -> str:
        return " ".join(filter(None, ["move/" if self.draggable else "", self.attack, self.token.picks]))


class _Openings(NamedTuple):
    """What the viewer could do on the map. `targets` has each piece in reach, with any pick of its own."""

    steps: tuple[Square, ...] = ()
    mover: str = ""
    targets: Mapping[str, str] = {}


class _Site(NamedTuple):
    """The part of the map that all viewers share. `tokens` are by quadrant, then by the piece's id."""

    grounds: list[Ground]
    tokens: dict[Square, dict[str, AlienToken | TrooperToken]]
    packed: bool


def region(view: CampaignView, names: Mapping[Seat, str]) -> Region:
    mission = view.mission
    site = _survey(mission)
    actor = acting(view)
    actor_id = piece_id(actor) if actor else ""
    openings = _openings(view)
    quadrants = []
    for ground in site.grounds:
        square = ground.square
        tokens = site.tokens[square].items()
        pieces = tuple(_piece(id, token, id == actor_id, openings, view.viewer) for id, token in tokens)
        units = Region(f"units-{square}", "map.units", inner=pieces, is_list=True)
        shows = Quadrant(ground, square in openings.steps, _calls(mission, square, names))
        quadrants.append(Region(quadrant_id(square), "map.quadrant", shows, (units,)))
    return Region("site", "map.site", Frame(mission.terrain, not view.at_base, site.packed), tuple(quadrants))


def _openings(view: CampaignView) -> _Openings:
    decision = view.decision
    mission = view.mission
    if view.viewer not in view.awaited:
        return _Openings()
    if isinstance(decision, Orders):
        return _for_orders(mission, decision)
    if isinstance(decision, aliens.AlienActs):
        return _for_alien(mission, mission.alien(decision.alien))
    return _Openings()


def _for_orders(mission: Mission, orders: Orders) -> _Openings:
    trooper = orders.actor(mission)
    targets = {piece_id(shot.target): "" for shot in actions.shots(mission, trooper, orders.allowance)}
    if not orders.may_move:
        return _Openings(targets=targets)
    return _Openings(mission.adjacent(trooper.at), piece_id(trooper), targets)


def _for_alien(mission: Mission, alien: Alien) -> _Openings:
    """A tap on a trooper chooses the first way to attack them. The list has any other."""
    steps = []
    targets: dict[str, str] = {}
    for action in aliens.legal_actions(mission, alien):
        if isinstance(action, aliens.Strike):
            targets.setdefault(piece_id(action.trooper), f"alien/action:{aliens.key_of(action)}")
        else:
            steps.append(action)
    return _Openings(tuple(steps), targets=targets)


def _piece(
    id: str, token: AlienToken | TrooperToken, is_acting: bool, openings: _Openings, viewer: Viewer
) -> Region:
    is_trooper = isinstance(token, TrooperToken)
    piece = Piece(
        token,
        acting=is_acting,
        yours=isinstance(token, TrooperToken) and token.seat == viewer,
        in_sights=id in openings.targets,
        draggable=id == openings.mover,
        attack=openings.targets.get(id, ""),
    )
    return Region(id, "map.trooper" if is_trooper else "map.alien", piece)


@once_per_object
def _survey(mission: Mission) -> _Site:
    tokens: dict[Square, dict[str, AlienToken | TrooperToken]] = {square: {} for square in SQUARES}
    for alien in mission.aliens:
        tokens[alien.at][piece_id(alien)] = _alien_token(alien)
    for trooper in mission.standing:
        if trooper.at:
            tokens[trooper.at][piece_id(trooper)] = _trooper_token(mission, trooper)
    fullest = (max(len(tokens[column + row]) for column in COLUMNS) for row in ROWS)
    return _Site(_grounds(mission), tokens, packed=sum(map(_lines_of, fullest)) > ROOMY_LINES)


def _lines_of(tokens: int) -> int:
    """As `units.css` wraps them, or one more in a great crowd."""
    return math.ceil(tokens / (2 if tokens <= 4 else 3))


def _grounds(mission: Mission) -> list[Ground]:
    unexplored = mission.unexplored if mission.round and mission.pods else []
    smoke = {trooper.smoke for trooper in mission.squad}
    suppressed = {square for trooper in mission.squad for square in trooper.suppressing}
    graves = [trooper.at for trooper in mission.fallen]
    return [
        Ground(
            square=square,
            art=mission.features.get(square, "plain"),
            is_lz=square == mission.lz,
            unexplored=square in unexplored,
            smoke=square in smoke,
            suppressed=square in suppressed,
            graves=graves.count(square),
        )
        for square in SQUARES
    ]


def _calls(mission: Mission, square: Square, names: Mapping[Seat, str]) -> tuple[Call, ...]:
    if not mission.pings:
        return ()
    here = [(seat, ping) for seat, ping in mission.pings.items() if ping.at == square]
    return tuple(Call(seat, names.get(seat, CALLSIGNS[seat]), ping.call) for seat, ping in here)


def _alien_token(alien: Alien) -> AlienToken:
    return AlienToken(
        id=alien.id,
        at=alien.at,
        kind=alien.kind,
        name=alien.name,
        hp=alien.hp,
        max_hp=alien.species.hp,
        weapon=WEAPONS[alien.weapon],
        conditions=alien_conditions(alien),
    )


def _trooper_token(mission: Mission, trooper: Fighter) -> TrooperToken:
    return TrooperToken(
        id=trooper.id,
        at=trooper.at,
        seat=trooper.seat,
        name=trooper.name,
        hp=trooper.hp,
        max_hp=trooper.max_hp,
        weapon=trooper.weapon,
        conditions=trooper_conditions(mission, trooper),
    )
