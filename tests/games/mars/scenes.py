"""Set-ups shared by the Mars tests."""

from rules.mars import GAME
from rules.mars.characters.character import ABILITIES, Character, Specialty, Weapon
from rules.mars.state import SEATS
from tests.support.sitting import Sitting


def person(name, specialty=None, weapon=0, ranged=False, **traits):
    """An ordinary person, but for the Abilities and other traits given."""
    abilities = {ability: traits.pop(ability, 2) for ability in ABILITIES}
    specialties = [Specialty(name=specialty[0], ability=specialty[1])] if specialty else []
    return Character(
        name=name,
        abilities=abilities,
        specialties=specialties,
        weapon=Weapon(damage=weapon, ranged=ranged),
        **traits,
    )


def key_of(position, seat, name):
    """The key of a seat's prompt of this name: their own before any that the GM holds for a player."""
    found = [prompt for prompt in position.prompts(seat) if name in (prompt.name, prompt.key)]
    assert found, f"{seat} is not asked {name}"
    return min(found, key=lambda prompt: prompt.optional).key


class Table(Sitting):
    def do(self, seat, name, /, dice=(), **values):
        """Answer a prompt by its name, whatever it is about."""
        return self.answer(seat, key_of(self.position, seat, name), dice, **values)

    def form(self, seat, name):
        return self.prompt(seat, key_of(self.position, seat, name))

    def offered(self, seat):
        return [prompt.name for prompt in self.position.prompts(seat)]

    def demanded(self, seat):
        return [prompt.name for prompt in self.position.prompts(seat) if not prompt.optional]

    def preview(self, seat, name, /, **values):
        prompt = self.form(seat, name)
        return GAME.preview(self.view(seat), prompt.read(prompt.reply(**values).form))

    def details(self, viewer):
        """What is folded away under the lines that this viewer has heard."""
        return [event.detail for event in self.events if event.reaches(viewer) and event.detail]

    def __getitem__(self, key):
        return self.state.character(key)

    @property
    def roll(self):
        return self.state.public.rolls[0]

    @property
    def fight(self):
        return self.state.public.fight


def table(*crew, npcs=(), players=None, **options):
    """The crew sit at p1, p2 and so on. The NPCs are on stage as n1, n2 and so on."""
    seats = ["gm", *SEATS[: len(crew) if players is None else players]]
    sitting = Table.begin(GAME, seats=seats, **options)

    def seat_everyone(state):
        state.public.crew = dict(zip(SEATS, crew, strict=False))
        state.screen.on_stage = {state.public.new_key("n"): npc for npc in npcs}

    sitting.arrange(seat_everyone)
    return sitting


def prepare(mars, kind="scene", **writing):
    """Writes a new scene, NPC or handout, and leaves it open. `mars` may be a `Party` too."""
    do = doer(mars)
    if mars.state.screen.bench:
        do("gm", "stop_preparing")
    do("gm", "prepare")
    do("gm", "shelves", order=f"new:{kind}:")
    do("gm", f"edit_{kind}", **writing)


def doer(mars):
    """Answers a prompt by its name. Text that is not given stays as the form shows it."""

    def do(seat, name, /, **values):
        prompt = mars.position.prompt(seat, key_of(mars.position, seat, name))
        kept = {
            one.name: mars.position.prose[key]
            for one in prompt.fields
            if (key := getattr(one, "default_prose", ""))
        }
        return mars.answer(seat, prompt.key, **kept | values)

    return do


def feet(*places):
    """As a path, in a map's own units."""
    return [(round(x * 10), round(y * 10)) for x, y in places]


def lay_out_a_map(mars, tokens=(), picture="", clear=(0, 0, 60, 80), start=(30, 40), show=True):
    """A map of 120 by 80 ft, under fog but for one box. `tokens` are NPCs' keys and places."""
    do = doer(mars)
    prepare(mars, title="The vault")
    do("gm", "set_map", picture=picture, width=120, height=80)
    do("gm", "fog", shape="box", path=feet(clear[:2], clear[2:]))
    do("gm", "move_token", who="start", to=feet(start)[0])
    for key, place in dict(tokens).items():
        do("gm", "add_token", who=key)
        do("gm", "move_token", who=key, to=feet(place)[0])
    if show:
        do("gm", "edit_scene", then="show")
