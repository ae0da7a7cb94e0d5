"""What a move and a page load cost in CPU, without the network: `python -m bench.moves games|campaign`.

A move is checked, applied, committed to SQLite and drawn for every seat. The bots' thinking is not counted.
"""

import gc
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from random import Random
from statistics import mean, median

import typer

from app import languages
from app.actions import rematch, seating
from app.actions.submit import submit
from app.model.draft import Action, Draft, Visit
from app.model.room import Room
from app.screen.pages import Pages
from app.screen.screen import Screen
from app.storage import database, schema
from app.storage.store import Store
from bench.table import SEATS
from rules.core import AnyGame, Dice, Form, Reply, Seat
from rules.core.choices import read_options, read_pack
from rules.games import GAMES

PAGES = Pages("")
PARTS = ("rules", "store", "draw")

cli = typer.Typer(help=__doc__, add_completion=False)


class Table:
    def __init__(self, store: Store, game: AnyGame, seed: int, pages: Pages = PAGES) -> None:
        self.store = store
        self.rng = Random(seed)
        self.seats = SEATS[game.key]
        players = len(self.seats)
        options, pack = read_options(game, players, {}), game.default_pack or None
        self.room = Room(
            code=f"R{seed}", game=game, players=players, options=options, pack_text=pack, pack=read_pack(game)
        )
        for seat in self.seats:
            self._do(seating.join, seat, {"name": [seat], "seat": [seat]})
        self._do(seating.start, self.seats[0], {})
        self.screens = [Screen(pages, self.room, seat, "") for seat in self.seats]
        for screen in self.screens:
            screen.tab = "table"
        self._draw()

    def _do(self, action: Action, guest: str, form: Form) -> None:
        draft = Draft(self.room)
        action(draft, Visit(guest, form, Dice(self.rng), (), self.store.earlier))
        self._commit(draft)

    def _commit(self, draft: Draft) -> None:
        assert self.store.commit([draft]) == [None]
        self.room = draft.room

    def _draw(self) -> None:
        for screen in self.screens:
            screen.changes(self.room, ())

    def _choose(self) -> tuple[Seat, Reply]:
        """A bot's move. Where nothing is demanded, as at the Mars table, a player rolls."""
        assert self.room.head
        position = self.room.head.position
        for seat in self.seats:
            if self.room.asked_since(seat):
                return seat, self.room.game.bot(position.view(seat), position.prompts(seat), self.rng)
        seat = self.rng.choice(self.seats[1:])
        return seat, position.prompt(seat, "roll").reply()

    def move(self) -> list[float]:
        """Milliseconds for each of PARTS."""
        if self.room.finished:
            self._do(rematch.rematch, self.seats[0], {})
            self._draw()
        seat, reply = self._choose()
        token = next(open.token for open in self.room.open_prompts(seat) if open.prompt.key == reply.key)
        draft, marks = Draft(self.room), [time.process_time()]
        submit(draft, seat, token, reply.form, Dice(self.rng))
        marks.append(time.process_time())
        self._commit(draft)
        marks.append(time.process_time())
        self._draw()
        marks.append(time.process_time())
        return [(end - start) * 1000 for start, end in pairwise(marks)]

    def page_load(self, cold: bool) -> float:
        start = time.process_time()
        room = self.store.load(self.room.code) if cold else self.room
        assert room
        Screen(PAGES, room, self.seats[-1], "").page(room, ())
        return (time.process_time() - start) * 1000


@contextmanager
def fresh_store() -> Iterator[Store]:
    with tempfile.TemporaryDirectory() as folder:
        engine = database.connect(f"sqlite:///{folder}/bench.db")
        schema.migrate(engine, backups=None)
        gc.freeze()
        yield Store(engine)
        engine.dispose()


@cli.command()
def games(moves: int = 400, language: str = "en") -> None:
    """The mean cost of a move in each game, after as many again to warm up."""
    print(f"{'ms a move':14}", *(f"{part:>7}" for part in (*PARTS, "total")))
    for game in GAMES.values():
        with fresh_store() as store:
            table = Table(store, game, seed=1, pages=Pages("", languages.named(language)))
            costs = [table.move() for _ in range(moves * 2)][moves:]
        parts = [mean(part) for part in zip(*costs, strict=True)]
        print(f"{game.key:14}", *(f"{cost:7.2f}" for cost in (*parts, sum(parts))))


@cli.command()
def campaign(steps: int = 5000) -> None:
    """Costs around step 50 and late in a campaign, measured in turns so that noise hits both."""
    for game in [game for game in GAMES.values() if game.admits_latecomers]:
        with fresh_store() as store:
            old = Table(store, game, seed=0)
            for _ in range(steps):
                old.move()
            samples: dict[str, list[list[float]]] = {"early": [], "late": []}
            for seed in range(1, 11):
                young = Table(store, game, seed)
                for _ in range(40):
                    young.move()
                for _ in range(20):
                    for name, table in (("early", young), ("late", old)):
                        samples[name].append(
                            [sum(table.move()), table.page_load(False), table.page_load(True)]
                        )
        early, late = ([median(column) for column in zip(*rows, strict=True)] for rows in samples.values())
        for what, before, after in zip(("move", "page", "page from disk"), early, late, strict=True):
            print(f"{game.key:6} {what:15} {before:6.2f} ms {after:6.2f} ms {after / before:5.2f}x")


if __name__ == "__main__":
    cli()
