"""Building a device: its circumstances, the roll, and the qualities that the successes buy."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from rules.core import (
    Answer,
    Choice,
    Field,
    Illegal,
    OneOf,
    Prompt,
    SavedText,
    Seat,
    SomeOf,
    Standing,
    Text,
    Turn,
    _,
    answers,
    joined,
    listed,
    plural,
    previews,
    sentences,
)
from rules.mars.characters.character import FIELDS, LONGEST_NAME, Character, field_title, spelling
from rules.mars.solving.attempts import Attempt
from rules.mars.solving.pool import Throw, check
from rules.mars.solving.tasks import Task
from rules.mars.state import SEATS, Campaign, Device, seat_of
from rules.mars.table import steps, telling
from rules.mars.table.controls import NONE, Choices, GmTools, people, pick, reused, tool
from rules.mars.table.words import at_level, in_successes

if TYPE_CHECKING:
    from rules.mars.view import MarsView

RELIABILITY = (
    _("works once"),
    _("lasts an hour"),
    _("lasts a day"),
    _("lasts two weeks"),
    _("lasts for good"),
)
POWER = (
    _("a hobbyist’s work"),
    _("a professional’s own make"),
    _("an average product"),
    _("a quality product"),
    _("state of the art"),
)
COMPLEXITY = (
    _("one person, a workshop"),
    _("one person, a good workshop"),
    _("a small team, a workshop"),
    _("a small team, a good workshop"),
    _("a company’s professionals"),
)
SPEED = (_("minutes"), _("hours"), _("half a day"), _("a day"), _("several days"))
REPURPOSING = (
    _("much the same parts"),
    _("the same use, another method"),
    _("useful, but work must be undone"),
    _("useful, once processed"),
    _("only in theory"),
)
BEST_QUALITY = 4
MOST_DEVICES = 20
BUILD = _("Build")


def _circumstance(name: str, label: str, levels: tuple[str, ...]) -> OneOf:
    choices = [
        Choice(str(level), _("{level}: {meaning}", level=level, meaning=meaning))
        for level, meaning in enumerate(levels, 1)
    ]
    return pick(name, label, choices)


CIRCUMSTANCES = (
    _circumstance("needs", _("Usually needs"), COMPLEXITY),
    _circumstance("has", _("You have"), COMPLEXITY),
    _circumstance("takes", _("Usually takes"), SPEED),
    _circumstance("time", _("You can spend"), SPEED),
    _circumstance("parts", _("The parts at hand are"), REPURPOSING),
)


def _helpers(who: str, answer: Answer) -> list[str]:
    return [key for key in answer.some("helpers") if key != who]


def read_job(cast: Mapping[str, Character], who: str, answer: Answer) -> Task:
    """The highest level at work gives the dice and the next the rerolls, be it a second field or a helper."""
    builder = cast[who]
    fields = [
        field for field in dict.fromkeys([answer.text("field"), answer.text("second")]) if field != NONE
    ]
    levels = [(builder.level_in(field), field_title(field)) for field in fields]
    for helper in (cast[key] for key in _helpers(who, answer)):
        level, field = max((helper.level_in(field), field) for field in fields)
        levels.append((level, _("{helper}’s {field}", helper=helper.name, field=field_title(field))))
    (level, source), *others = sorted(levels, key=lambda pair: -pair[0])
    pool = check(
        builder,
        source,
        level,
        (_("Complexity"), answer.number("has") - answer.number("needs")),
        (_("Speed"), answer.number("time") - answer.number("takes")),
        (_("Repurposing"), 1 - answer.number("parts")),
    )
    return Task(answer.text("device") or _("Improvised device"), pool, others[0][0] if others else 0)


def splits(successes: int) -> list[tuple[int, int]]:
    """Every Reliability and Power that these successes buy. Any beyond 4 and 4 are lost."""
    points = min(successes, 2 * BEST_QUALITY)
    return [
        (points - power, power) for power in range(BEST_QUALITY + 1) if 0 <= points - power <= BEST_QUALITY
    ]


def qualities_of(device: Device) -> str:
    return sentences(
        _(
            "Reliability {points}: it {lasts}.",
            points=device.reliability,
            lasts=RELIABILITY[device.reliability],
        ),
        _("Power {points}: {standard}.", points=device.power, standard=POWER[device.power]),
    )


class Build(Attempt, saved_as="mars.Build"):
    """`rebuilds` is the key of the device under a complex repair, whose qualities the result replaces."""

    decides = True
    device: SavedText
    rebuilds: str

    def result(self, state: Campaign, throw: Throw) -> str:
        """Even no success makes a device, so this roll cannot be said to fail."""
        line = _("{name} rolls {score} for {roll}.")
        return line.fill(name=state.name(self.who), score=in_successes(throw.successes), roll=self.label)

    def follow(self, state: Campaign, throw: Throw, turn: Turn) -> None:
        split = Split(
            seat=seat_of(self.who),
            npc="" if self.who in SEATS else self.who,
            device=self.device,
            rebuilds=self.rebuilds,
            successes=throw.successes,
        )
        if state.public.all_ones and set(throw.faces + throw.dropped) == {1}:
            turn.say(
                _("Every die shows 1: {device} is useless.", device=self.device),
                tone="bad",
                beat=telling.over(self.who, _("Useless"), "hurts"),
            )
        elif len(ways := splits(throw.successes)) == 1:
            split.complete(state, *ways[0], turn)
        else:
            steps.ask_next(state, split)


class Split(steps.Step, saved_as="mars.Split"):
    """`npc` is the builder, if the GM decides for one."""

    doing = _("a split of successes")
    device: SavedText
    rebuilds: str
    successes: int
    npc: str = ""

    def stands(self, state: Campaign) -> bool:
        return (self.npc or self.seat) in state.in_sight

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        choices = [
            Choice(
                str(power),
                _("Reliability {reliability}, Power {power}", reliability=reliability, power=power),
                joined("; ", [RELIABILITY[reliability], POWER[power]]),
            )
            for reliability, power in splits(self.successes)
        ]
        field = OneOf("power", self.device, choices, default=choices[(len(choices) - 1) // 2].value)
        title = plural("Split {count} success", "Split {count} successes", self.successes)
        return [Prompt("split", title, [field], button=_("Finish the device"))]

    @answers("split")
    def split(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        reliability, power = next(way for way in splits(self.successes) if way[1] == answer.number("power"))
        self.complete(state, reliability, power, turn)

    def complete(self, state: Campaign, reliability: int, power: int, turn: Turn) -> None:
        public = state.public
        builder = self.npc or self.seat
        maker = state.name(builder)
        key = self.rebuilds if self.rebuilds in public.devices else public.new_key("d")
        public.devices[key] = Device(name=self.device, maker=maker, reliability=reliability, power=power)
        line = _("{name} finishes {device}.", name=maker, device=self.device)
        turn.say(
            line,
            tone="good",
            detail=qualities_of(public.devices[key]),
            beat=telling.over(builder, self.device, "edge"),
        )


def can_work(state: Campaign, seat: Seat) -> bool:
    character = state.public.crew.get(seat)
    return character is not None and not character.down and not state.desks[seat].steps


def broken_devices(state: Campaign) -> Choices:
    return tuple([Choice(key, device.name) for key, device in state.public.devices.items() if device.broken])


def _out_of_use(state: Campaign) -> Choices:
    devices = state.public.devices
    return tuple([Choice(key, one.name) for key, one in devices.items() if one.broken or one.used_up])


def _fields_known_to(characters: Iterable[Character]) -> tuple[str, ...]:
    return tuple([field for one in characters for field in one.expertise])


def _job_fields(choices: list[Choice], helpers: Choices, out_of_use: Choices) -> list[Field]:
    return [
        Text("device", _("Device"), longest=LONGEST_NAME, required=False, placeholder=_("Radio receiver")),
        pick("field", _("Field of Expertise"), choices),
        pick("second", _("Second field"), [Choice(NONE, _("None")), *choices]),
        SomeOf("helpers", _("Helpers"), helpers, look="chips"),
        *CIRCUMSTANCES,
        pick("rebuilds", _("A complex repair of"), [Choice(NONE, _("Nothing: it is new")), *out_of_use]),
    ]


def _by_spelling(others: Iterable[str]) -> dict[str, str]:
    return {spelling(field): field for field in (*FIELDS, *others)}


@reused
def _build_tool(
    expertise: tuple[tuple[str, int], ...],
    crews_fields: tuple[str, ...],
    helpers: Choices,
    out_of_use: Choices,
) -> Prompt:
    own = {spelling(field): level for field, level in expertise}
    known = _by_spelling(crews_fields)
    best_first = sorted(known, key=lambda key: -own.get(key, 0))
    choices = [Choice(known[key], at_level(field_title(known[key]), own.get(key, 0))) for key in best_first]
    fields = _job_fields(choices, helpers, out_of_use)
    help = _("Agree the circumstances with the GM. Each success buys Reliability or Power.")
    return tool("build", _("Build a device"), fields, BUILD, help=help, button=_("Roll"), previews=True)


@reused
def _gms_build_tool(able: Choices, their_fields: tuple[str, ...], out_of_use: Choices) -> Prompt:
    choices = [Choice(field, field_title(field)) for field in _by_spelling(their_fields).values()]
    fields = [pick("who", _("Who builds"), able), *_job_fields(choices, able, out_of_use)]
    help = _("If an NPC helps a player, the open dice show its level in that field.")
    return tool(
        "gm_build", _("Build with an NPC"), fields, _("NPCs"), help=help, button=_("Roll"), previews=True
    )


def _build(state: Campaign, who: str, answer: Answer, turn: Turn) -> None:
    devices = state.public.devices
    rebuilds = answer.text("rebuilds")
    if rebuilds == NONE and len(devices) >= MOST_DEVICES:
        raise Illegal(_("The crew already has {most} devices. Scrap one first.", most=MOST_DEVICES))
    job = read_job(state.in_sight, who, answer)
    name = job.label if rebuilds == NONE else devices[rebuilds].name
    label = (_("building {device}") if rebuilds == NONE else _("rebuilding {device}")).fill(device=name)
    if helpers := _helpers(who, answer):
        label = _("{work}, helped by {helpers}", work=label, helpers=listed(map(state.name, helpers)))
    Build(who=who, label=label, device=name, rebuilds=rebuilds).make(state, job.pool, turn, job.rerolls)


def _forecast(view: "MarsView", who: str, answer: Answer) -> str:
    job = read_job(view.sheets, who, answer)
    most = 0 if view.public.harried(who) else job.rerolls
    rerolls = plural("Up to {count} die may be rerolled.", "Up to {count} dice may be rerolled.", most)
    return sentences(job.pool.forecast(most), rerolls if most else "")


class Building(Standing[Campaign]):
    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        if not can_work(state, seat):
            return []
        crew = state.public.crew
        helpers = people(state, {key: one for key, one in crew.items() if key != seat and not one.down})
        expertise = tuple(crew[seat].expertise.items())
        return [_build_tool(expertise, _fields_known_to(crew.values()), helpers, _out_of_use(state))]

    @answers("build")
    def build(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        _build(state, seat, answer, turn)

    @previews("build")
    def forecast(self, view: "MarsView", answer: Answer) -> str:
        assert view.viewer
        return _forecast(view, view.viewer, answer)


class BuildingWithNpcs(GmTools):
    """An NPC's levels are secret, so any job that one takes part in is the GM's to roll."""

    def tools(self, state: Campaign) -> list[Prompt]:
        npcs = {key: npc for key, npc in state.screen.on_stage.items() if not npc.down}
        if not npcs:
            return []
        able = npcs | {key: one for key, one in state.public.crew.items() if not one.down}
        return [_gms_build_tool(people(state, able), _fields_known_to(able.values()), _out_of_use(state))]

    @answers("gm_build")
    def build(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        steps.check_room(state, seat_of(answer.text("who")))
        _build(state, answer.text("who"), answer, turn)

    @previews("gm_build")
    def forecast(self, view: "MarsView", answer: Answer) -> str:
        return _forecast(view, answer.text("who"), answer)
