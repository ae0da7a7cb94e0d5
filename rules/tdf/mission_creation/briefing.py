"""Rolling up a mission, placing its features and landing."""

from rules.core import Answer, Choice, Frame, OneOf, Prompt, Seat, Turn
from rules.tdf.combat.pools import pick_if_several
from rules.tdf.enemies.bestiary import SPECIES, invader_for
from rules.tdf.mission_creation.terrain import FEATURES, SQUARES, TERRAINS, Square, landing_zone, location_for
from rules.tdf.playing import story
from rules.tdf.playing.rounds import Round
from rules.tdf.state import CALLSIGNS, Campaign, Fighter, Mission, Stage


def roll_up(state: Campaign, volunteers: list[Seat], turn: Turn) -> None:
    where = turn.rolls(2)
    location = location_for(sum(where))
    ground = turn.rolls(1) if location.terrains[1:] else []
    terrain = location.terrains[ground[0] - 1 if ground else 0]
    rank = max(trooper.rank for trooper in state.flying)
    enemy = [] if state.chosen_invader else turn.rolls(1)
    squad = _turn_order(state, volunteers, turn)
    mission = state.latest = Mission(
        number=state.latest.number + 1 if state.latest else 1,
        location=location.title,
        terrain=terrain,
        invader=state.chosen_invader or invader_for(enemy[0] + rank),
        diagonals=state.diagonals,
        pods=len(squad) + 1,
        squad=squad,
        unplaced=list(TERRAINS[terrain]),
    )
    turn.say(mission.title, tone="heading")
    turn.say(story.MUSTER, tone="story")
    turn.say(f"Location: {mission.location}.", dice=where)
    turn.say(f"Terrain: {terrain}.", dice=ground)
    bonus = f" (+{rank} for rank)" if rank and enemy else ""
    plural = SPECIES[mission.invader].plural
    turn.say(f"Enemy{bonus}: {plural}, in {mission.pods} pods.", dice=enemy, art=[mission.invader])
    turn.say(story.APPROACH, tone="story")
    state.push(PlaceFeature(), Land(), Round())


def _turn_order(state: Campaign, volunteers: list[Seat], turn: Turn) -> list[Fighter]:
    """Round the table from a volunteer, or else from anyone (ruling 6)."""
    seats = sorted({trooper.seat for trooper in state.flying})
    keen = [seat for seat in seats if seat in volunteers] or seats
    first = pick_if_several(keen, turn)
    order = sorted(state.flying, key=lambda trooper: (trooper.seat < first, trooper.seat))
    return [Fighter.of(trooper, slot) for slot, trooper in enumerate(order)]


def _free_squares(mission: Mission) -> list[Square]:
    return [square for square in SQUARES if square not in mission.features]


class PlaceFeature(Stage, saved_as="tdf.PlaceFeature"):
    def waits(self, state: Campaign) -> bool:
        return bool(state.mission.unplaced)

    def awaited(self, state: Campaign) -> list[Seat]:
        seats = state.mission.seats
        return [seats[len(state.mission.features) % len(seats)]]

    def status(self, state: Campaign) -> str:
        return f"{CALLSIGNS[self.awaited(state)[0]]} places a feature: {len(state.mission.unplaced)} to go."

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        if seat not in self.awaited(state):
            return []
        mission, free = state.mission, _free_squares(state.mission)
        features = [
            Choice(key, FEATURES[key].title, "Ambush" if FEATURES[key].ambush else FEATURES[key].tag)
            for key in dict.fromkeys(mission.unplaced)
        ]
        fields = [
            OneOf("feature", "Feature", features, look="chips", default=mission.unplaced[0]),
            OneOf("square", "Quadrant", [Choice(s, s) for s in free], look="chips", default=free[0]),
        ]
        help = "Scatter every remaining feature at random, and land."
        return [
            Prompt(
                "place",
                "Place a feature",
                fields,
                help="Pick one, then tap its spot on the map.",
                button="Place",
            ),
            Prompt("place_rest", "Place the rest", help=help, button="Place the rest"),
        ]

    def answer(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        mission = state.mission
        if answer.name == "place":
            placed = {answer.text("square"): answer.text("feature")}
        else:
            squares = turn.draw(_free_squares(mission), len(mission.unplaced))
            placed = dict(zip(squares, mission.unplaced, strict=True))
        for square, feature in placed.items():
            mission.features[square] = feature
            mission.unplaced.remove(feature)
        turn.say(f"{CALLSIGNS[seat]} maps {', '.join(map(mission.place, sorted(placed)))}.")
        state.push(self)


class Land(Frame[Campaign], saved_as="tdf.Land"):
    """The LZ counts as explored, with no check for pods (ruling 7)."""

    def run(self, state: Campaign, turn: Turn) -> None:
        mission, dice = state.mission, turn.rolls(2)
        mission.lz = landing_zone(*dice)
        mission.explored = [mission.lz]
        for trooper in mission.squad:
            trooper.at = mission.lz
        turn.say(f"The LZ is {mission.place(mission.lz)}.", dice=dice)
        turn.say(story.LANDING, tone="story")
