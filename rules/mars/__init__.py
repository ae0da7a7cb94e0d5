"""Mars: a table for the Terraforming Mars RPG quickstart. It does the sums; the GM has the last word."""

import re
from collections.abc import Mapping, Sequence
from importlib.resources import files
from random import Random

from rules import core
from rules.core import (
    Answer,
    Chair,
    Download,
    Event,
    Flag,
    Prompt,
    ProseKey,
    Reply,
    Seat,
    Setup,
    Turn,
    Viewer,
)
from rules.core.words import counted
from rules.mars import upgrades
from rules.mars.characters import creation, editing, overrides
from rules.mars.characters.character import ABILITIES
from rules.mars.characters.sheets import NoteTable, sheet_of
from rules.mars.combat import referee
from rules.mars.combat.fight import INTENTS
from rules.mars.engineering import building as engineering
from rules.mars.pack import ERAS, Pack
from rules.mars.solving import failure, tasks
from rules.mars.state import GM, SEATS, Campaign, Desk, Public
from rules.mars.story import npcs, papers
from rules.mars.story import scenes as story
from rules.mars.stress import track as stress
from rules.mars.stress import trauma
from rules.mars.table import steps
from rules.mars.view import MarsView, view_of

_CHAPTERS = (
    steps,
    creation,
    tasks,
    failure,
    engineering,
    stress,
    referee,
    npcs,
    story,
    trauma,
    editing,
    overrides,
    papers,
)
_COMMANDS = {name: command for chapter in _CHAPTERS for name, command in chapter.COMMANDS.items()}
_CHAIRS = (
    Chair(GM, "GM", "gm", blurb="Tells the story, and has the last word.", referee=True),
    *(Chair(seat, f"Player {number}", "crew", needed=False) for number, seat in enumerate(SEATS, 1)),
)


class Mars(core.Game[Campaign, MarsView]):
    key = "mars"
    title = "Mars"
    tagline = "Role-play the settling of the Red Planet, with a GM, up to six players and no arithmetic."
    duration = "An evening, or a campaign"
    mode = "refereed"
    sides = ()
    player_counts = tuple(range(1, len(_CHAIRS) + 1))
    default_players = len(_CHAIRS)
    options = (
        Flag("all_ones", "Useless devices", help="A building roll of nothing but 1s makes no device."),
    )
    notes_title = "Sheets"
    admits_latecomers = True
    pack_type = Pack
    default_pack = files(__name__).joinpath("pack.toml").read_text(encoding="utf-8")
    upgrades = (upgrades.arm_and_label,)
    state_type = Campaign

    # For the templates.
    abilities = ABILITIES
    eras = ERAS
    intents = INTENTS
    reliability = engineering.RELIABILITY
    power = engineering.POWER
    stimuli = stress.STIMULI
    boxes = staticmethod(overrides.boxes)

    def chairs(self, players: int) -> Sequence[Chair]:
        return _CHAIRS

    def pack_title(self, pack: Pack) -> str:
        return pack.title

    def setup(self, setup: Setup, turn: Turn) -> Campaign:
        turn.say("Evening 1", tone="heading")
        public = Public(era=setup.pack.era, all_ones=setup.options["all_ones"])
        return Campaign(public=public, desks={seat: Desk() for seat in (GM, *setup.seats)})

    def welcome(self, state: Campaign, seat: Seat, turn: Turn) -> None:
        state.desks.setdefault(seat, Desk())

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        if seat not in state.desks:
            return []
        return [prompt for chapter in _CHAPTERS for prompt in chapter.prompts(state, seat)]

    def apply(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        if step := steps.take(state, answer.about):
            if seat != step.seat:
                to = [seat, step.seat] if step.secret else None
                turn.say(f"The GM answers for {state.seat_name(step.seat)}.", to=to)
            step.answer(state, seat, answer, turn)
        else:
            _COMMANDS[answer.name](state, seat, answer, turn)
        steps.drop_moot(state)

    def view(self, state: Campaign, viewer: Viewer) -> MarsView:
        return view_of(state, viewer)

    def outcome(self, state: Campaign) -> None:
        return None

    def bot(self, view: MarsView, prompts: Sequence[Prompt], rng: Random) -> Reply:
        """It only stands in for someone absent. Every step offers its sensible answer as the default."""
        return core.demanded(prompts)[0].reply()

    def preview(self, view: MarsView, answer: Answer) -> str:
        if answer.name == "abilities":
            return creation.abilities_advice(answer)
        if answer.name == "expertise":
            return creation.expertise_advice(answer)
        assert view.viewer
        who = answer.values.get("who", view.viewer)
        character, harried = view.sheets[who], view.public.harried(who)
        if answer.name == "build":
            job = engineering.read_job(view.sheets, view.viewer, answer)
            most = 0 if harried else job.rerolls
            rerolls = f" Up to {counted(most, 'die', 'dice')} may be rerolled." if most else ""
            return job.pool.forecast(most) + rerolls
        if answer.name == "repair":
            task = tasks.skill_task(character, answer.text("skill"), answer.number("difficulty"))
        else:
            task = tasks.read_task(character, view.public.rolls + view.secret_rolls, answer)
        return task.pool.forecast(0 if harried else task.rerolls)

    def download(
        self, view: MarsView, name: str, events: Sequence[Event], prose: Mapping[ProseKey, str]
    ) -> Download | None:
        """`<key>.toml` is a sheet: a player's own, or any for the GM."""
        key = name.removesuffix(".toml")
        if key not in view.sheets or view.viewer not in (GM, key):
            return None
        character = view.sheets[key]
        if private := view.confidences.get(key):
            notes = [NoteTable(title=note.title, text=prose[note.text]) for note in private.notes]
            sheet = sheet_of(character, private.trauma, private.disorders, notes)
        else:
            sheet = sheet_of(character)
        stem = "-".join(re.findall("[a-z0-9]+", character.name.lower())) or "character"
        return Download(f"{stem}.toml", core.write_file(sheet))


GAME = Mars()
