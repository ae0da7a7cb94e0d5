"""Engineering rules: building and repairing devices."""

from collections.abc import Iterator, Mapping

from rules.core import Answer, Choice, Illegal, OneOf, Prompt, Seat, SomeOf, Text, Turn
from rules.core.words import counted
from rules.mars.characters.character import FIELDS, LONGEST_NAME, Character, spelling
from rules.mars.solving.attempts import Attempt
from rules.mars.solving.pool import Throw, check
from rules.mars.solving.tasks import Task, skill_field, skill_task
from rules.mars.state import GM, Campaign, Device
from rules.mars.table import steps
from rules.mars.table.controls import DIFFICULTY, NONE, people, pick, tool

RELIABILITY = ("works once", "lasts an hour", "lasts a day", "lasts two weeks", "lasts for good")
POWER = (
    "a hobbyist’s work",
    "a professional’s own make",
    "an average product",
    "a quality product",
    "state of the art",
)
COMPLEXITY = (
    "one person, a workshop",
    "one person, a good workshop",
    "a small team, a workshop",
    "a small team, a good workshop",
    "a company’s professionals",
)
SPEED = ("minutes", "hours", "half a day", "a day", "several days")
REPURPOSING = (
    "much the same parts",
    "the same use, another method",
    "useful, but work must be undone",
    "useful, once processed",
    "only in theory",
)
BEST_QUALITY = 4
MOST_DEVICES = 20


def _circumstance(name: str, label: str, levels: tuple[str, ...]) -> OneOf:
    return pick(name, label, [Choice(str(level), f"{level}: {text}") for level, text in enumerate(levels, 1)])


CIRCUMSTANCES = (
    _circumstance("needs", "Usually needs", COMPLEXITY),
    _circumstance("has", "You have", COMPLEXITY),
    _circumstance("takes", "Usually takes", SPEED),
    _circumstance("time", "You can spend", SPEED),
    _circumstance("parts", "The parts at hand are", REPURPOSING),
)


def read_job(crew: Mapping[Seat, Character], seat: Seat, answer: Answer) -> Task:
    """The highest level at work gives the dice and the next the rerolls, be it a second field or a helper."""
    builder = crew[seat]
    fields = list(
        dict.fromkeys(field for field in (answer.text("field"), answer.text("second")) if field != NONE)
    )
    levels = [(builder.level_in(field), field) for field in fields]
    for helper in (crew[key] for key in answer.some("helpers")):
        levels.append(max((helper.level_in(field), f"{helper.name}’s {field}") for field in fields))
    (level, source), *others = sorted(levels, key=lambda pair: -pair[0])
    pool = check(
        builder,
        source,
        level,
        ("Complexity", answer.number("has") - answer.number("needs")),
        ("Speed", answer.number("time") - answer.number("takes")),
        ("Repurposing", 1 - answer.number("parts")),
    )
    return Task(answer.text("device") or "Improvised device", pool, others[0][0] if others else 0)


def splits(successes: int) -> list[tuple[int, int]]:
    """Every Reliability and Power that these successes buy. Any beyond 4 and 4 are lost."""
    points = min(successes, 2 * BEST_QUALITY)
    return [
        (points - power, power) for power in range(BEST_QUALITY + 1) if 0 <= points - power <= BEST_QUALITY
    ]


class Build(Attempt, saved_as="mars.Build"):
    """`rebuilds` is the key of the device under a complex repair, whose qualities the result replaces."""

    decides = True
    device: str
    rebuilds: str

    def follow(self, state: Campaign, throw: Throw, turn: Turn) -> None:
        split = Split(seat=self.who, device=self.device, rebuilds=self.rebuilds, successes=throw.successes)
        if state.public.all_ones and set(throw.faces + throw.dropped) == {1}:
            turn.say(f"Every die shows 1: {self.device} is useless.", tone="bad")
        elif len(ways := splits(throw.successes)) == 1:
            split.complete(state, *ways[0], turn)
        else:
            steps.ask_next(state, split)


class Split(steps.Step, saved_as="mars.Split"):
    device: str
    rebuilds: str
    successes: int

    def subject(self, state: Campaign) -> str:
        return "a split of successes"

    def ask(self, state: Campaign) -> list[Prompt]:
        choices = [
            Choice(str(power), f"Reliability {lasts}, Power {power}", f"{RELIABILITY[lasts]}; {POWER[power]}")
            for lasts, power in splits(self.successes)
        ]
        field = OneOf("power", self.device, choices, default=choices[(len(choices) - 1) // 2].value)
        title = f"Split {counted(self.successes, 'success', 'successes')}"
        return [Prompt("split", title, [field], button="Finish the device")]

    def answer(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        self.complete(
            state, *next(way for way in splits(self.successes) if way[1] == answer.number("power")), turn
        )

    def complete(self, state: Campaign, reliability: int, power: int, turn: Turn) -> None:
        public, maker = state.public, state.name(self.seat)
        key = self.rebuilds if self.rebuilds in public.devices else public.new_key("d")
        public.devices[key] = Device(name=self.device, maker=maker, reliability=reliability, power=power)
        turn.say(
            f"{maker} finishes {self.device}. Reliability {reliability}: it {RELIABILITY[reliability]}. "
            f"Power {power}: {POWER[power]}.",
            tone="good",
        )


class Repair(Attempt, saved_as="mars.Repair"):
    """A simple repair: one success with Tech, and the device is as it was."""

    device: str

    @property
    def repairs(self) -> str:
        return self.device

    def follow(self, state: Campaign, throw: Throw, turn: Turn) -> None:
        if throw.successes:
            mend(state, self.device, turn)


def mend(state: Campaign, key: str, turn: Turn) -> None:
    if (device := state.public.devices.get(key)) and device.broken:
        device.broken = False
        turn.say(f"{device.name} works again.", tone="good")


def prompts(state: Campaign, seat: Seat) -> Iterator[Prompt]:
    devices = state.public.devices
    broken = [Choice(key, device.name) for key, device in devices.items() if device.broken]
    if seat in state.public.crew and not state.character(seat).down and not state.desks[seat].steps:
        yield _build_prompt(state, seat, broken)
        if broken:
            fields = [
                pick("device", "Device", broken),
                skill_field(state.character(seat), ["tech"]),
                DIFFICULTY,
            ]
            help = "One success with Tech, and it is as good as it was."
            yield tool("repair", "Simple repair", fields, "Build", help=help, button="Roll", previews=True)
    if devices and (seat == GM or seat in state.public.crew):
        fates = [Choice("broken", "Broken or used up"), Choice("scrapped", "Scrapped")]
        fates += [Choice("working", "Working")] if seat == GM else []
        which = pick("device", "Device", [Choice(key, device.name) for key, device in devices.items()])
        yield tool(
            "device",
            "Change a device",
            [which, pick("fate", "It is now", fates, "chips")],
            button="Change it",
        )


def _build_prompt(state: Campaign, seat: Seat, broken: list[Choice]) -> Prompt:
    crew, builder = state.public.crew, state.character(seat)
    known = {spelling(field): field for one in crew.values() for field in (*FIELDS, *one.expertise)}
    levels = sorted(((builder.level_in(field), field) for field in known.values()), key=lambda pair: -pair[0])
    choices = [Choice(field, f"{field} {level}") for level, field in levels]
    helpers = people(state, {key: one for key, one in crew.items() if key != seat and not one.down})
    return tool(
        "build",
        "Build a device",
        [
            Text("device", "Device", longest=LONGEST_NAME, required=False, placeholder="Radio receiver"),
            pick("field", "Field of Expertise", choices),
            pick("second", "Second field", [Choice(NONE, "None"), *choices]),
            SomeOf("helpers", "Helpers", helpers, look="chips"),
            *CIRCUMSTANCES,
            pick("rebuilds", "A complex repair of", [Choice(NONE, "Nothing: it is new"), *broken]),
        ],
        "Build",
        help="Agree the circumstances with the GM. Each success buys Reliability or Power.",
        button="Roll",
        previews=True,
    )


def _build(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    devices, rebuilds = state.public.devices, answer.text("rebuilds")
    if rebuilds == NONE and len(devices) >= MOST_DEVICES:
        raise Illegal(f"The crew already has {MOST_DEVICES} devices. Scrap one first.")
    job = read_job(state.public.crew, seat, answer)
    name = job.label if rebuilds == NONE else devices[rebuilds].name
    label = f"{'building' if rebuilds == NONE else 'rebuilding'} {name}"
    Build(who=seat, label=label, device=name, rebuilds=rebuilds).make(state, job.pool, turn, job.rerolls)


def _repair(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    key = answer.text("device")
    purpose = f"repair {state.public.devices[key].name}"
    task = skill_task(state.character(seat), answer.text("skill"), answer.number("difficulty"), purpose)
    Repair(who=seat, label=task.label, device=key).make(state, task.pool, turn, task.rerolls)


def _change_device(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    key, fate = answer.text("device"), answer.text("fate")
    device = state.public.devices[key]
    device.broken = fate == "broken"
    if fate == "scrapped":
        del state.public.devices[key]
    turn.say(f"{state.seat_name(seat)} marks {device.name} as {fate}.")


COMMANDS: steps.Commands = {"build": _build, "repair": _repair, "device": _change_device}
