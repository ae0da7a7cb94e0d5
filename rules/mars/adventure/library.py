"""The GM's list of scenes. Until it is changed, it is the sample: the scenes of the room's pack."""

from rules.core import Illegal, Turn, _, once_per_object
from rules.mars.adventure.scene import MOST_SCENES, Entry, Scene
from rules.mars.pack import Pack
from rules.mars.state import Campaign

_UNTITLED = _("My adventure")


@once_per_object
def sample_entries(pack: Pack) -> list[Entry]:
    return [Entry(key=str(place), title=one.title, sample=place) for place, one in enumerate(pack.scenes)]


def entries(state: Campaign) -> list[Entry]:
    """For reading only."""
    return sample_entries(state.pack) if state.screen.scenes is None else state.screen.scenes


def own_entries(state: Campaign) -> list[Entry]:
    if state.screen.scenes is None:
        state.screen.scenes = [entry.model_copy() for entry in sample_entries(state.pack)]
    return state.screen.scenes


def has_sample(state: Campaign) -> bool:
    return any(entry.sample is not None for entry in entries(state))


def title_of(state: Campaign) -> str:
    is_the_packs = state.screen.scenes is None or has_sample(state)
    return state.screen.title or (state.pack.title if is_the_packs else _UNTITLED)


def find(state: Campaign, key: str) -> Entry | None:
    return next((entry for entry in entries(state) if entry.key == key), None) if key else None


def at_hand(state: Campaign, key: str) -> Scene | None:
    """The scene that is running, on show or on the bench."""
    entry = find(state, key)
    return entry.at_hand(state.pack) if entry else None


def fetch(state: Campaign, key: str, turn: Turn) -> Scene:
    """It stays at hand for as long as it is in use."""
    entry = find(state, key)
    assert entry
    scene = entry.read(state.pack, turn.read)
    if entry.kept:
        entry.scene = scene
        entry.kept = ""
    return scene


def for_editing(state: Campaign, key: str, turn: Turn) -> Scene:
    entry = next(entry for entry in own_entries(state) if entry.key == key)
    if entry.sample is not None:
        entry.scene = fetch(state, key, turn).model_copy(deep=True)
        entry.sample = None
    return fetch(state, key, turn)


def is_full(state: Campaign) -> bool:
    return len(entries(state)) >= MOST_SCENES


def check_room(state: Campaign) -> None:
    if is_full(state):
        raise Illegal(_("An adventure holds at most {most} scenes. Delete one first.", most=MOST_SCENES))


def add(state: Campaign, scene: Scene, after: str = "") -> Entry:
    check_room(state)
    listed = own_entries(state)
    entry = Entry(key=state.screen.new_scene_key(), title=scene.title, scene=scene)
    keys = [one.key for one in listed]
    listed.insert(keys.index(after) + 1 if after in keys else len(listed), entry)
    return entry


def remove(state: Campaign, keys: list[str]) -> None:
    """The words of a scene that is on show stay there, but its map goes."""
    screen = state.screen
    if screen.on_show in keys:
        check_no_fight_on_the_map(state)
        screen.on_show = ""
    if screen.scene in keys:
        screen.scene = ""
    screen.scenes = [entry for entry in own_entries(state) if entry.key not in keys]


def following(state: Campaign) -> Entry | None:
    keys = [entry.key for entry in entries(state)]
    start = keys.index(state.screen.scene) + 1 if state.screen.scene in keys else 0
    return next((entry for entry in entries(state)[start:] if not entry.improvised), None)


def check_no_fight_on_the_map(state: Campaign) -> None:
    if state.public.fight and state.public.fight.on_map:
        raise Illegal(_("A fight is going on on the map. End it first."))


def put_away_the_unused(state: Campaign, turn: Turn) -> None:
    screen = state.screen
    in_use = screen.scene, screen.on_show, screen.bench and screen.bench.scene
    for entry in screen.scenes or ():
        if entry.scene:
            entry.title = entry.scene.title
        if entry.scene and entry.key not in in_use:
            entry.kept = turn.keep(entry.scene.model_dump_json())
            entry.scene = None
