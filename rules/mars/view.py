"""What one viewer sees, built up from the public part, their own desk and, for the GM, the screen."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rules.core import (
    XY,
    Channel,
    Picture,
    ProseKey,
    Seat,
    Sight,
    View,
    Viewer,
    _,
    listed,
    once_per_object,
    sentences,
)
from rules.mars.adventure import library, shelves
from rules.mars.adventure.scene import Entry, Scene
from rules.mars.characters.character import Character, Disorder, Suit
from rules.mars.characters.creation import Draft
from rules.mars.characters.editing import open_sheet
from rules.mars.characters.joining import needs_a_character
from rules.mars.combat.fight import Fight, Fighter, band
from rules.mars.combat.ground import feet_between, opponents
from rules.mars.combat.turns import initiative
from rules.mars.maps import places, sight
from rules.mars.maps.sight import MapView
from rules.mars.pack import Pack
from rules.mars.state import GM, Campaign, Desk, Memory, Paper, Public, Roll
from rules.mars.story import papers
from rules.mars.table import steps, telling

_NO_DESK = Desk()


class Face(NamedTuple):
    """All that a player learns of an NPC on stage."""

    name: str
    concept: str
    suit: Suit
    health: str
    portrait: Picture
    description: ProseKey


@dataclass(frozen=True, slots=True)
class Confidences:
    """The part of a sheet that a player shares with the GM alone."""

    trauma: int
    disorders: list[Disorder]
    notes: list[Paper]
    journal: list[Memory]


@dataclass(frozen=True, slots=True)
class Lane:
    """One fighter's row. `stop` is their place along it, and `range` is to the nearest opponent."""

    key: str
    face: Face
    fighter: Fighter
    initiative: int | None
    stop: int
    range: str


@dataclass(frozen=True, slots=True)
class Workbench:
    """The GM is preparing. With nothing open, they have the `shelves`."""

    shelves: dict[str, list[shelves.Item]]
    scene: Scene | None = None
    is_on_show: bool = False
    start: XY | None = None
    npc: str = ""
    handout: Paper | None = None


@dataclass(frozen=True, slots=True)
class BehindTheScreen:
    hidden: dict[str, Face]
    complications: dict[Seat, int]
    papers: list[tuple[Paper, list[str]]]
    lasting_names: dict[str, str]
    pack: Pack
    title: str
    pitch: str
    entries: list[Entry]
    scene: Scene | None
    bench: Workbench | None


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
    map: MapView | None
    screen: BehindTheScreen | None

    @property
    def known_rolls(self) -> list[Roll]:
        return self.public.rolls + self.secret_rolls


def view_of(state: Campaign, viewer: Viewer) -> MarsView:
    public = state.public
    desk = state.desks.get(viewer or "", _NO_DESK)
    sheets = state.cast if viewer == GM else public.crew
    confided = [seat for seat in state.players if viewer in (GM, seat)]
    faces = _faces(state)
    waiting = _waiting(state)
    return MarsView(
        viewer=viewer,
        status=_status(state, waiting, viewer),
        awaited=list(waiting),
        channels=[_whisper(state, seat) for seat in confided],
        decision=_draft(desk),
        public=public,
        faces=faces,
        sheets=sheets,
        confidences={seat: _confidences(state.desks[seat]) for seat in confided},
        open_sheet=open_sheet(state, viewer) if viewer else "",
        handouts=public.handouts + [paper for paper in desk.handouts if paper not in public.handouts],
        secret_rolls=desk.rolls,
        lanes=_lanes(state, public.fight, faces, sheets) if public.fight else [],
        map=_gms_map(state) if viewer == GM else _public_map(state),
        screen=_screen(state) if viewer == GM else None,
    )


def _whisper(state: Campaign, seat: Seat) -> Channel:
    return Channel(f"whisper-{seat}", _("Whisper: {name} and the GM", name=state.seat_name(seat)), (GM, seat))


def _draft(desk: Desk) -> Draft | None:
    """The only steps with previews. Others can hold what their seat may not know, such as an NPC's stance."""
    first = desk.steps[0] if desk.steps else None
    return first if isinstance(first, Draft) else None


@once_per_object
def _faces(state: Campaign) -> dict[str, Face]:
    return {key: _face(character) for key, character in state.in_sight.items()}


def _face(character: Character) -> Face:
    return Face(
        character.name,
        character.concept,
        character.suit,
        character.health,
        character.portrait,
        character.description,
    )


def _confidences(desk: Desk) -> Confidences:
    return Confidences(desk.trauma, desk.disorders, desk.notes, desk.journal)


@once_per_object
def _waiting(state: Campaign) -> dict[Seat, str]:
    """What the whole table knows each seat to be deciding."""
    waiting: dict[Seat, str] = {
        seat: _("a character") for seat in state.players if needs_a_character(state, seat)
    }
    for step in steps.pending(state):
        for seat in step.awaited(state):
            waiting.setdefault(seat, step.status(state))
    return waiting


def _status(state: Campaign, waiting: dict[Seat, str], viewer: Viewer) -> str:
    public = state.public
    if viewer in state.desks and (own := steps.queue(state, viewer)):
        return own[0].question(state)
    if viewer == GM and state.screen.bench:
        return _("You are preparing, in private.")
    if viewer in waiting and needs_a_character(state, viewer):
        return _("Choose a character.")
    if viewer in waiting:
        return _("Choose {subject}.", subject=waiting[viewer])
    if waiting:
        names = listed(
            telling.THE_GM_MID_SENTENCE if seat == GM else state.seat_name(seat) for seat in waiting
        )
        if len(subjects := set(waiting.values())) == 1:
            return _("Waiting for {names}: {subject}.", names=names, subject=subjects.pop())
        return _("Waiting for {names}.", names=names)
    if public.evening_over:
        return _("Evening {number} is over.", number=public.evening)
    return sentences(_("Evening {number}.", number=public.evening), _invitation(public, viewer))


def _invitation(public: Public, viewer: Viewer) -> str:
    if viewer == GM and not public.crew:
        return _("First invite your players, from the Room tab.")
    if viewer == GM:
        return _("Ask the crew what they do.") if public.scene else _("Set the first scene.")
    if not public.scene:
        return _("{gm} sets the first scene.", gm=telling.THE_GM)
    return _("Say what you do.") if viewer in public.crew else _("The crew decides what to do.")


def _lanes(state: Campaign, fight: Fight, faces: dict[str, Face], sheets: dict[str, Character]) -> list[Lane]:
    return [
        Lane(
            key,
            faces[key],
            fighter,
            initiative(sheets[key], fighter.intent) if fighter.intent and key in sheets else None,
            telling.stop_at(fight, fighter.at),
            band(feet_between(state, key, opponents(state, key)[0])),
        )
        for key, fighter in fight.fighters.items()
    ]


@once_per_object
def _public_map(state: Campaign) -> MapView | None:
    the_map = places.live_map(state)
    return sight.for_players(state, the_map, is_live=True) if the_map else None


def _gms_map(state: Campaign) -> MapView | None:
    if not (hand := places.in_hand(state, GM)):
        return None
    as_a_player = state.screen.bench and state.screen.bench.as_a_player
    return (sight.for_players if as_a_player else sight.for_the_gm)(state, hand.map, hand.is_live)


def _workbench(state: Campaign) -> Workbench | None:
    if not (bench := state.screen.bench):
        return None
    if not shelves.open_item(state):
        return Workbench({name: shelf.items(state) for name, shelf in shelves.SHELVES.items()})
    if scene := library.at_hand(state, bench.scene):
        start = scene.map.start if scene.map and not bench.as_a_player else None
        return Workbench({}, scene, bench.scene == state.screen.on_show, start)
    if bench.npc:
        return Workbench({}, is_on_show=bench.npc in state.screen.on_stage, npc=bench.npc)
    handout = shelves.handout(state, bench.handout)
    return Workbench({}, is_on_show=bool(papers.readers(state, handout)), handout=handout)


def _screen(state: Campaign) -> BehindTheScreen:
    screen = state.screen
    return BehindTheScreen(
        hidden={key: _face(character) for key, character in screen.hidden.items()},
        complications=screen.complications,
        papers=[(paper, _reader_names(state, paper)) for paper in state.desks[GM].notes],
        lasting_names={key: screen.lasting_name(key) for key in screen.npcs},
        pack=state.pack,
        title=library.title_of(state),
        pitch=state.pack.pitch if library.has_sample(state) else "",
        entries=library.entries(state),
        scene=library.at_hand(state, screen.scene),
        bench=_workbench(state),
    )


def _reader_names(state: Campaign, paper: Paper) -> list[str]:
    return [
        _("everyone") if one == papers.EVERYONE else state.seat_name(one)
        for one in papers.readers(state, paper)
    ]


def pictures_in(view: MarsView) -> Iterator[Sight]:
    screen = view.screen
    journals = [view.public.journal, *(one.journal for one in view.confidences.values())]
    papers = [view.public.scene, *view.handouts, *(memory.paper for one in journals for memory in one)]
    faces = list(view.faces.values())
    if screen:
        papers += [paper for paper, _readers in screen.papers]
        faces += screen.hidden.values()
    yield from (Sight(paper.picture) for paper in papers if paper)
    yield from (Sight(face.portrait) for face in faces)
    if view.map:
        yield view.map.sight
    if scene := screen and screen.bench and screen.bench.scene:
        yield from (Sight(picture) for picture in (scene.picture, scene.map.picture if scene.map else ""))
