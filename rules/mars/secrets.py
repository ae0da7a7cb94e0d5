"""What is hidden from whom. Each function makes one secret different, for the contract suite to look for."""

from random import Random

from rules.core import Seat, Secret, Viewer
from rules.mars.adventure import library
from rules.mars.adventure.scene import Scene
from rules.mars.characters.character import MOST_TRAUMA, Character, Disorder, Specialty
from rules.mars.characters.creation import Draft
from rules.mars.maps.map import Map, Token
from rules.mars.solving.calls import Call
from rules.mars.state import GM, Bench, Campaign, Paper, Roll
from rules.mars.story import journal, npcs
from rules.mars.table import steps


def _all_but_the_gm(state: Campaign, *sharing: Seat) -> list[Viewer]:
    return [None, *(seat for seat in state.players if seat not in sharing)]


def _any_desk(state: Campaign, rng: Random) -> Seat:
    return rng.choice([GM, *state.players])


def _hide_another_npc(state: Campaign, rng: Random) -> list[Viewer]:
    if len(state.screen.npcs) < npcs.MOST_NPCS:
        npcs.add(state, rng.choice(state.pack.npcs).character())
    return _all_but_the_gm(state)


def _change_an_npcs_figures(state: Campaign, rng: Random) -> list[Viewer]:
    """Players see only its name, concept and suit, and whether it is hurt."""
    for key, npc in state.screen.on_stage.items():
        state.screen.on_stage[key] = Character(
            name=npc.name,
            concept=npc.concept,
            suit=npc.suit,
            abilities={ability: rng.randint(0, 4) for ability in npc.abilities},
            specialties=[Specialty(name="x", ability="combat")],
            wounds=[rng.randint(1, 6)] if npc.wounds else [],
            incapacitation=npc.incapacitation,
            strain=rng.randint(0, 2),
        )
    return _all_but_the_gm(state)


def _bank_other_complications(state: Campaign, rng: Random) -> list[Viewer]:
    state.screen.complications = {seat: rng.randint(0, 3) for seat in state.public.crew}
    return _all_but_the_gm(state)


def _open_another_sheet(state: Campaign, rng: Random) -> list[Viewer]:
    state.screen.open_sheet = rng.choice(["", *state.cast])
    return _all_but_the_gm(state)


def _be_elsewhere_in_the_scenario(state: Campaign, rng: Random) -> list[Viewer]:
    state.screen.scene = rng.choice(["", *(entry.key for entry in library.entries(state))])
    state.screen.cues_used = [] if state.screen.cues_used else [0]
    return _all_but_the_gm(state)


def _prepare_another_scenario(state: Campaign, rng: Random) -> list[Viewer]:
    """Rooms share a pack, so this changes a copy. No pack is saved, so the cues mark the state as changed."""
    pack = state.pack
    state.pack = pack.model_copy(update={"scenes": pack.scenes[::-1], "npcs": pack.npcs[:1], "pitch": "x"})
    state.screen.cues_used = [] if state.screen.cues_used else [0]
    return _all_but_the_gm(state)


def _prepare_a_scene_in_private(state: Campaign, rng: Random) -> list[Viewer]:
    if not library.is_full(state):
        the_map = Map(
            width=600, height=400, start=(0, 0), tokens={key: Token(at=(9, 9)) for key in state.cast}
        )
        state.screen.bench = Bench(scene=library.add(state, Scene(title="x", map=the_map)).key)
    return _all_but_the_gm(state)


def _have_noticed_something(state: Campaign, rng: Random) -> list[Viewer]:
    seat = _any_desk(state, rng)
    journal.note(state, "clue", Paper(title="", text=""), seat)
    return _all_but_the_gm(state, seat)


def _confide_something_else(state: Campaign, rng: Random) -> list[Viewer]:
    seat = _any_desk(state, rng)
    desk = state.desks[seat]
    desk.trauma = rng.randint(0, MOST_TRAUMA)
    desk.disorders = [Disorder(name="x", severity=rng.randint(1, 6))]
    return _all_but_the_gm(state, seat)


def _write_another_note(state: Campaign, rng: Random) -> list[Viewer]:
    seat = _any_desk(state, rng)
    state.desks[seat].notes.append(Paper(title="x", text=""))
    return _all_but_the_gm(state, seat)


def _hand_out_in_private(state: Campaign, rng: Random) -> list[Viewer]:
    seat = _any_desk(state, rng)
    state.desks[seat].handouts.append(Paper(title="x", text=""))
    return _all_but_the_gm(state, seat)


def _roll_in_secret(state: Campaign, rng: Random) -> list[Viewer]:
    seat = _any_desk(state, rng)
    for desk in (state.desks[one] for one in {seat, GM}):
        desk.rolls.insert(0, Roll(id=desk.new_key("s"), name="x", label="x", successes=0, verdict="x"))
    return _all_but_the_gm(state, seat)


def _call_for_a_secret_roll(state: Campaign, rng: Random) -> list[Viewer]:
    if not state.public.crew:
        return []
    seat = rng.choice(list(state.public.crew))
    steps.ask_next(state, Call(seat=seat, secret=True, ability="analysis"))
    return _all_but_the_gm(state, seat)


def _change_a_character_in_the_making(state: Campaign, rng: Random) -> list[Viewer]:
    drafts = [step for step in steps.pending(state) if isinstance(step, Draft)]
    if not drafts:
        return []
    draft = rng.choice(drafts)
    draft.character.name = "x"
    return _all_but_the_gm(state, draft.player)


SECRETS: tuple[Secret, ...] = (
    _hide_another_npc,
    _change_an_npcs_figures,
    _bank_other_complications,
    _open_another_sheet,
    _be_elsewhere_in_the_scenario,
    _prepare_another_scenario,
    _prepare_a_scene_in_private,
    _have_noticed_something,
    _confide_something_else,
    _write_another_note,
    _hand_out_in_private,
    _roll_in_secret,
    _call_for_a_secret_roll,
    _change_a_character_in_the_making,
)
