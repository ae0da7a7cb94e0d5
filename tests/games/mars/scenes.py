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
