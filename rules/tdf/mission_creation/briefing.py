"""Rolling up a mission, placing its features and landing."""

from rules.core import (
    Answer,
    Choice,
    Frame,
    OneOf,
    OneSeat,
    Prompt,
    Seat,
    Turn,
    _,
    answers,
    beats,
    joined,
    plural,
)
from rules.tdf import telling
from rules.tdf.campaign.tags import MISSION
from rules.tdf.combat.pools import pick_if_several
from rules.tdf.enemies.bestiary import SPECIES, invader_for
from rules.tdf.mission_creation.terrain import (
    FEATURES,
    SQUARES,
    TERRAIN_TITLES,
    TERRAINS,
    Square,
    landing_zone,
    location_for,
)
from rules.tdf.playing import story
from rules.tdf.playing.rounds import Round
from rules.tdf.state import Campaign, Fighter, Mission


def roll_up(state: Campaign, volunteers: list[Seat], turn: Turn) -> None:
    where = turn.rolls(2)
    location = location_for(sum(where))
    ground = turn.rolls(1) if location.terrains[1:] else []
    terrain = location.terrains[ground[0] - 1 if ground else 0]
    rank = max(trooper.rank for trooper in state.flying)
    enemy = [] if state.chosen_invader else turn.rolls(1)
    squad = _turn_order(state, volunteers, turn)
    mission = state.latest = Mission(
        number=state.next_mission_number,
        location=location.title,
        terrain=terrain,
        invader=state.chosen_invader or invader_for(enemy[0] + rank),
        diagonals=state.diagonals,
        pods=len(squad) + 1,
        squad=squad,
        unplaced=list(TERRAINS[terrain]),
    )
    turn.say(mission.title, tone="heading", tag=MISSION, beat=beats.moment("round", mission.title))
    turn.say(story.MUSTER, tone="story")
    turn.say(_("Location: {location}.", location=mission.location), dice=where)
    turn.say(_("Terrain: {terrain}.", terrain=TERRAIN_TITLES[terrain]), dice=ground)
    _name_the_enemy(mission, enemy, rank, turn)
    turn.say(story.APPROACH, tone="story")
    state.push(PlaceFeature(), Land(), Round())


def _name_the_enemy(mission: Mission, dice: list[int], rank: int, turn: Turn) -> None:
    """There are always several pods."""
    species = SPECIES[mission.invader].plural
    turn.say(
        _("Enemy: {species}, in {pods} pods.", species=species, pods=mission.pods),
        dice=dice,
        art=[mission.invader],
        detail=_("+{bonus} for rank.", bonus=rank) if dice and rank else "",
        beat=[*telling.rolled(dice), beats.moment("contact", species)],
    )


def _turn_order(state: Campaign, volunteers: list[Seat], turn: Turn) -> list[Fighter]:
    """Round the table from a volunteer, or else from anyone (ruling 6)."""
    seats = sorted({trooper.seat for trooper in state.flying})
    keen = [seat for seat in seats if seat in volunteers] or seats
    first = pick_if_several(keen, turn)
    order = sorted(state.flying, key=lambda trooper: (trooper.seat < first, trooper.seat))
    return [Fighter.of(trooper, slot) for slot, trooper in enumerate(order)]


def _free_squares(mission: Mission) -> list[Square]:
    return [square for square in SQUARES if square not in mission.features]


class PlaceFeature(OneSeat[Campaign], saved_as="tdf.PlaceFeature"):
    def waits(self, state: Campaign) -> bool:
        return bool(state.mission.unplaced)

    def decider(self, state: Campaign) -> Seat:
        seats = state.mission.seats
        return seats[len(state.mission.features) % len(seats)]

    def status(self, state: Campaign) -> str:
        return _(
            "{player} places a feature: {left} to go.",
            player=telling.who(self.decider(state)),
            left=len(state.mission.unplaced),
        )

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        mission = state.mission
        free = _free_squares(mission)
        features = [
            Choice(key, FEATURES[key].title, _("Ambush") if FEATURES[key].ambush else FEATURES[key].tag)
            for key in dict.fromkeys(mission.unplaced)
        ]
        fields = [
            OneOf("feature", _("Feature"), features, look="chips", default=mission.unplaced[0]),
            OneOf(
                "square",
                _("Quadrant"),
                [Choice(s, s) for s in free],
                look="chips",
                default=free[0],
                on_board=_("Tap a quadrant."),
            ),
        ]
        help = _("Scatter every remaining feature at random, and land.")
        return [
            Prompt(
                "place",
                _("Place a feature"),
                fields,
                help=_("Pick one, then tap its spot on the map."),
                button=_("Place"),
            ),
            Prompt("place_rest", _("Place the rest"), help=help, button=_("Place the rest")),
        ]

    @answers("place")
    def place(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._map(state, seat, {answer.text("square"): answer.text("feature")}, turn)

    @answers("place_rest")
    def scatter(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        mission = state.mission
        squares = turn.draw(_free_squares(mission), len(mission.unplaced))
        self._map(state, seat, dict(zip(squares, mission.unplaced, strict=True)), turn)

    def _map(self, state: Campaign, seat: Seat, placed: dict[Square, str], turn: Turn) -> None:
        mission = state.mission
        for square, feature in placed.items():
            mission.features[square] = feature
            mission.unplaced.remove(feature)
        squares = sorted(placed)
        text = plural(
            "{player} maps {place}.",
            "{player} maps the last {count} features.",
            len(squares),
            player=telling.who(seat),
            place=mission.spot(squares[0]),
        )
        mapped = [beats.appears(telling.feature_id(at), telling.quadrant_id(at)) for at in squares]
        detail = joined(", ", map(mission.place, squares)) if squares[1:] else ""
        turn.say(text, detail=detail, beat=mapped)
        state.push(self)


class Land(Frame[Campaign], saved_as="tdf.Land"):
    """The LZ counts as explored, with no check for pods (ruling 7)."""

    def run(self, state: Campaign, turn: Turn) -> None:
        mission = state.mission
        dice = turn.rolls(2)
        mission.lz = landing_zone(*dice)
        mission.explored = [mission.lz]
        for trooper in mission.squad:
            trooper.at = mission.lz
        landing = [beats.rolls(), *telling.arrive(mission.squad)]
        turn.say(
            _("The squad's landing zone is {place}.", place=mission.spot(mission.lz)), dice=dice, beat=landing
        )
        turn.say(story.LANDING, tone="story")
