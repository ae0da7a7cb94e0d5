"""The `tableside` command."""

import io
import json
import secrets
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from app.cli import server, upkeep
from app.cli.common import Data, explained, settings_with
from rules.core import AnyGame, Level, Malformed, Seat, Setup
from rules.core import simulate as simulation
from rules.core.choices import read_options, read_pack, read_players
from rules.core.files import decode_text
from rules.core.game import LEVELS
from rules.games import GAMES

cli = typer.Typer(
    help="Tabletop games in the browser.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
cli.add_typer(upkeep.commands)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"Tableside {version('tableside')}")
        raise typer.Exit


@cli.callback()
def begin(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    # A Windows console may lack a letter of a folder's name.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


@cli.command()
def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on. Default: 127.0.0.1.")] = None,
    port: Annotated[int | None, typer.Option(help="Default: 8000.")] = None,
    data: Data = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let friends on your network in.")] = False,
    root_path: Annotated[
        str | None, typer.Option(help="The sub-path behind a proxy, such as /games.")
    ] = None,
) -> None:
    """Bring the database up to date and serve the games."""
    with explained():
        server.run(settings_with(host=host, port=port, data=data, lan=lan or None, root_path=root_path))


@cli.command()
def simulate(
    game: Annotated[str, typer.Argument(help=", ".join(key for key, g in GAMES.items() if g.sides))],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    players: int | None = None,
    random: Annotated[list[str] | None, typer.Option(help="A seat that plays at random, or all.")] = None,
    seed: int | None = None,
    option: Annotated[list[str] | None, typer.Option(help="A table option, as KEY=VALUE.")] = None,
    pack: Annotated[Path | None, typer.Option(help="A content pack to play with.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    level: Annotated[
        list[str] | None, typer.Option(help="A bot's level, as SEAT=easy, normal or strong. SEAT may be all.")
    ] = None,
) -> None:
    """Let bots play without a server, and count each side's wins."""
    with explained():
        if game not in GAMES:
            raise Malformed(f"There is no game called {game}. The games are {', '.join(GAMES)}.")
        if not GAMES[game].sides:
            raise Malformed(f"{GAMES[game].title} has no winner, so it cannot be simulated.")
        setup = _setup(GAMES[game], players, option or [], pack)
        if unknown := set(random or ()) - {*setup.seats, "all"}:
            raise Malformed(f"There is no seat {min(unknown)}. The seats are {', '.join(setup.seats)}.")
        levels = _levels(GAMES[game], setup, level or [])
    at_random = setup.seats if "all" in (random or ()) else random or ()
    wins = simulation.simulate(
        GAMES[game], setup, games, secrets.randbits(32) if seed is None else seed, at_random, levels
    )
    if as_json:
        typer.echo(json.dumps({"games": games, "wins": wins}))
    else:
        for side, count in wins.items():
            typer.echo(f"{side:8} {count:6} of {games}  {count / games:6.1%}")


def _setup(game: AnyGame, players: int | None, options: list[str], pack: Path | None) -> Setup:
    count = read_players(game, [] if players is None else [str(players)])
    names = [field.name for field in game.options]
    form = {}
    for option in options:
        name, equals, value = option.partition("=")
        if name not in names or not equals:
            raise Malformed(f"Give an option as KEY=VALUE, not {option}. The keys are {', '.join(names)}.")
        form[name] = [value]
    content = read_pack(game, decode_text(pack.read_bytes()) if pack else None)
    return Setup(count, simulation.needed_seats(game, count), read_options(game, count, form), content)


def _levels(game: AnyGame, setup: Setup, wishes: list[str]) -> dict[Seat, Level]:
    """A seat that is named has its level, wherever `all` comes."""
    levels: dict[Seat, Level] = {}
    for wish in sorted(wishes, key=lambda wish: not wish.startswith("all=")):
        seat, _equals, level = wish.partition("=")
        if level not in LEVELS:
            raise Malformed(f"Give a level as SEAT=LEVEL, not {wish}. The levels are {', '.join(LEVELS)}.")
        if seat not in (*setup.seats, "all"):
            raise Malformed(f"There is no seat {seat}. The seats are {', '.join(setup.seats)}.")
        if level != "normal" and level not in game.other_bots:
            raise Malformed(f"{game.title} has only its normal bot.")
        levels |= dict.fromkeys(setup.seats if seat == "all" else [seat], level)
    return levels
