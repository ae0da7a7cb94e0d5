"""What one viewer sees, built up from the public part, their own desk and, for the GM, the screen."""

from dataclasses import dataclass

from rules.core import Channel, Seat, View, Viewer
from rules.mars.characters import creation
from rules.mars.characters.character import Character, Disorder, Suit
from rules.mars.characters.editing import open_sheet
from rules.mars.combat.fight import Fight, Fighter, band
from rules.mars.combat.ground import opponents
from rules.mars.combat.turns import initiative
from rules.mars.pack import PreparedScene
from rules.mars.state import GM, Campaign, Desk, Paper, Public, Roll
from rules.mars.story import papers
from rules.mars.table import steps
from rules.mars.table.words import listed

NARROWEST_GROUND = 24


@dataclass(frozen=True, slots=True)
class Face:
    """All that a player learns of an NPC on stage."""

    name: str
    concept: str
    suit: Suit
    health: str


@dataclass(frozen=True, slots=True)
class Confidences:
    """The part of a sheet that a player shares with the GM alone."""

    trauma: int
    disorders: list[Disorder]
    notes: list[Paper]


@dataclass(frozen=True, slots=True)
class Lane:
    """One fighter's row. `across` is in per cent of the ground drawn; `range` is to the nearest opponent."""

    key: str
    face: Face
    fighter: Fighter
    initiative: int | None
    across: int
    range: str


@dataclass(frozen=True, slots=True)
class BehindTheScreen:
    hidden: dict[str, Face]
    complications: dict[Seat, int]
    papers: list[tuple[Paper, list[str]]]
    scenario: str
    pitch: str
    scene: PreparedScene | None


@dataclass(frozen=True, kw_only=True)
class MarsView(View):
    public: Public
    faces: dict[str, Face]
    sheets: dict[str, Character]
    confidences: dict[Seat, Confidences]
    open_sheet: str
    handouts: list[Paper]
    secret_rolls: list[Roll]
    lanes: list[Lane]
    screen: BehindTheScreen | None


def view_of(state: Campaign, viewer: Viewer) -> MarsView:
    public, desk = state.public, state.desks.get(viewer or "") or Desk()
    sheets = state.cast if viewer == GM else public.crew
    confided = [seat for seat in state.players if viewer in (GM, seat)]
    faces = {key: _face(character) for key, character in state.in_sight.items()}
    waiting = _waiting(state)
    return MarsView(
        viewer=viewer,
        status=_status(state, waiting, viewer),
        awaited=list(waiting),
        channels=[
            Channel(f"whisper-{seat}", f"Whisper: {state.seat_name(seat)} and the GM", (GM, seat))
            for seat in confided
        ],
        public=public,
        faces=faces,
        sheets=sheets,
        confidences={seat: _confidences(state.desks[seat]) for seat in confided},
        open_sheet=open_sheet(state, viewer) if viewer else "",
        handouts=public.handouts + [paper for paper in desk.handouts if paper not in public.handouts],
        secret_rolls=desk.rolls,
        lanes=_lanes(state, public.fight, faces, sheets) if public.fight else [],
        screen=_screen(state) if viewer == GM else None,
    )


def _face(character: Character) -> Face:
    return Face(character.name, character.concept, character.suit, character.health)


def _confidences(desk: Desk) -> Confidences:
    return Confidences(desk.trauma, desk.disorders, desk.notes)


def _waiting(state: Campaign) -> dict[Seat, str]:
    """What the whole table knows each seat to be deciding."""
    waiting = {seat: "a character" for seat in state.players if creation.needs_a_character(state, seat)}
    for step in steps.pending(state):
        if not step.secret:
            waiting.setdefault(step.seat, step.subject(state))
    return waiting


def _status(state: Campaign, waiting: dict[Seat, str], viewer: Viewer) -> str:
    public = state.public
    if viewer in waiting:
        return f"Choose {waiting[viewer]}."
    if waiting:
        names = ["the GM" if seat == GM else state.seat_name(seat) for seat in waiting]
        subjects = set(waiting.values())
        return f"Waiting for {listed(names)}{': ' + subjects.pop() if len(subjects) == 1 else ''}."
    if public.evening_over:
        return f"Evening {public.evening} is over."
    return f"Evening {public.evening}. {_invitation(public, viewer)}"


def _invitation(public: Public, viewer: Viewer) -> str:
    if not public.scene:
        return "Set the first scene." if viewer == GM else "The GM sets the first scene."
    if viewer == GM:
        return "Ask the crew what they do." if public.crew else "Invite your players, from the Room tab."
    return "Say what you do." if viewer in public.crew else "The crew decides what to do."


def _lanes(state: Campaign, fight: Fight, faces: dict[str, Face], sheets: dict[str, Character]) -> list[Lane]:
    places = [fighter.at for fighter in fight.fighters.values()]
    middle, span = (min(places) + max(places)) / 2, max(max(places) - min(places), NARROWEST_GROUND)
    return [
        Lane(
            key,
            faces[key],
            fighter,
            initiative(sheets[key], fighter.intent) if fighter.intent and key in sheets else None,
            round(50 + 80 * (fighter.at - middle) / span),
            band(fight.feet(key, opponents(state, key)[0])),
        )
        for key, fighter in fight.fighters.items()
    ]


def _screen(state: Campaign) -> BehindTheScreen:
    screen, pack = state.screen, state.pack
    return BehindTheScreen(
        hidden={key: _face(character) for key, character in screen.hidden.items()},
        complications=screen.complications,
        papers=[(paper, _reader_names(state, paper)) for paper in state.desks[GM].notes],
        scenario=pack.title,
        pitch=pack.pitch,
        scene=None if screen.scene is None else pack.scenes[screen.scene],
    )


def _reader_names(state: Campaign, paper: Paper) -> list[str]:
    return [one if one == papers.EVERYONE else state.seat_name(one) for one in papers.readers(state, paper)]
