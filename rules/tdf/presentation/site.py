"""The map: nine quadrants and the pieces in them."""

from typing import NamedTuple

from rules.core import Region, Seat, Viewer, _, once_per_object, sentences
from rules.tdf.combat.orders import Orders
from rules.tdf.enemies.bestiary import SPECIES
from rules.tdf.mission_creation.terrain import FEATURES, SQUARES, Feature, Square
from rules.tdf.presentation import playback
from rules.tdf.presentation.units import Condition, acting, alien_conditions, piece_id, trooper_conditions
from rules.tdf.state import CALLSIGNS, Alien, Fighter, Mission
from rules.tdf.troopers.gear import WEAPONS
from rules.tdf.view import CampaignView


class Hud(NamedTuple):
    site: str
    round: int
    enemy: str
    pods: int


class Call(NamedTuple):
    seat: Seat
    callsign: str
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
    pings: tuple[Call, ...]

    @property
    def feature(self) -> Feature:
        return FEATURES[self.art]

    @property
    def described(self) -> str:
        terrain = _("{feature}. {effect}.", feature=self.feature.title, effect=self.feature.effect)
        return sentences(
            terrain, _("Unexplored.") if self.unexplored else "", _("Smoke.") if self.smoke else ""
        )

    @property
    def labels(self) -> Region:
        """These and the marks are drawn once, however often the pieces between them change."""
        return Region("", "map.labels", self)

    @property
    def marks(self) -> Region:
        return Region("", "map.marks", self)


class Quadrant(NamedTuple):
    ground: Ground
    reachable: bool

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
    weapon: str
    range: str
    conditions: tuple[Condition, ...]

    @property
    def picks(self) -> str:
        return " ".join([f"?ping/square:{self.at}", f"attack/target:{self.id}", f"aim/target:{self.id}"])


class TrooperToken(NamedTuple):
    id: int
    at: Square
    seat: Seat
    name: str
    title: str
    hp: int
    max_hp: int
    conditions: tuple[Condition, ...]

    @property
    def picks(self) -> str:
        quadrant = [f"?{field}:{self.at}" for field in ("ping/square", "move/to", "smoke/square")]
        return " ".join([*quadrant, f"heal/patient:{self.id}", f"rally/comrade:{self.id}"])


class Piece(NamedTuple):
    token: AlienToken | TrooperToken
    acting: bool
    ordering: bool
    yours: bool


class _Site(NamedTuple):
    """The part of the map that all viewers share. `tokens` are by quadrant, then by the piece's id."""

    hud: Region
    grounds: list[Ground]
    tokens: dict[Square, dict[str, AlienToken | TrooperToken]]


def region(view: CampaignView) -> Region:
    mission = view.mission
    site = _survey(mission)
    actor = acting(view)
    actor_id = piece_id(actor) if actor else ""
    ordering = isinstance(view.decision, Orders) and view.viewer in view.awaited
    steps = _steps(view) if ordering else ()
    quadrants = []
    for ground in site.grounds:
        square = ground.square
        pieces = [
            _piece(id, token, id == actor_id, ordering, view.viewer)
            for id, token in site.tokens[square].items()
        ]
        shows = Quadrant(ground, square in steps)
        quadrants.append(Region(f"quadrant-{square}", "map.quadrant", shows, tuple(pieces), name="quadrants"))
    return Region("site", "map.site", mission.terrain, (site.hud, *quadrants, playback.traces(mission)))


def _steps(view: CampaignView) -> tuple[Square, ...]:
    orders = view.decision
    assert isinstance(orders, Orders)
    return view.mission.adjacent(orders.actor(view.mission).at) if orders.may_move else ()


def _piece(
    id: str, token: AlienToken | TrooperToken, is_acting: bool, ordering: bool, viewer: Viewer
) -> Region:
    if isinstance(token, AlienToken):
        return Region(id, "map.alien", Piece(token, is_acting, ordering, False))
    return Region(id, "map.trooper", Piece(token, is_acting, ordering, token.seat == viewer))


@once_per_object
def _survey(mission: Mission) -> _Site:
    tokens: dict[Square, dict[str, AlienToken | TrooperToken]] = {square: {} for square in SQUARES}
    for alien in mission.aliens:
        tokens[alien.at][piece_id(alien)] = _alien_token(alien)
    for trooper in mission.standing:
        if trooper.at:
            tokens[trooper.at][piece_id(trooper)] = _trooper_token(mission, trooper)
    hud = Hud(mission.site, mission.round, SPECIES[mission.invader].plural, mission.pods)
    return _Site(Region("hud", "map.hud", hud), _grounds(mission), tokens)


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
            pings=_calls(mission, square),
        )
        for square in SQUARES
    ]


def _calls(mission: Mission, square: Square) -> tuple[Call, ...]:
    return tuple(
        Call(seat, CALLSIGNS[seat], ping.call) for seat, ping in mission.pings.items() if ping.at == square
    )


def _alien_token(alien: Alien) -> AlienToken:
    weapon = WEAPONS[alien.weapon]
    return AlienToken(
        id=alien.id,
        at=alien.at,
        kind=alien.kind,
        name=alien.name,
        hp=alien.hp,
        max_hp=alien.species.hp,
        weapon=weapon.title,
        range=weapon.range,
        conditions=alien_conditions(alien),
    )


def _trooper_token(mission: Mission, trooper: Fighter) -> TrooperToken:
    return TrooperToken(
        id=trooper.id,
        at=trooper.at,
        seat=trooper.seat,
        name=trooper.name,
        title=trooper.title,
        hp=trooper.hp,
        max_hp=trooper.max_hp,
        conditions=trooper_conditions(mission, trooper),
    )
