"""Setting a table: the game, its players, options and pack, for a new room or for the next game in one."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from app.actions import seating
from app.actions.hints import HINTS
from app.actions.hosting import TITLE
from app.actions.levels import read_level
from app.actions.rematch import waiting_for_a_seat
from app.actions.shelving import leave_game
from app.model.draft import Action, Draft, Visit
from app.model.inputs import FILE_NAME, first
from app.model.room import Room
from app.model.roster import Member
from rules.core import AnyGame, Flag, Form, Malformed, Upload, _
from rules.core.choices import read_options, read_pack, read_players
from rules.games import GAMES

PACK = Upload("pack", _("Content pack"))
# A browser empties the file box of a refused form, which must not pass for choosing the standard pack.
PACK_EXPECTED = Flag("own_pack", _("Use my own pack"))
LONGEST_FILE_NAME = 60


class Table(NamedTuple):
    game: AnyGame
    players: int
    options: Mapping[str, Any]
    pack_text: str | None
    pack: object
    pack_file: str


def named_game(form: Form) -> AnyGame:
    if (key := first(form, "game")) not in GAMES:
        raise Malformed(_("Game: choose one of {games}.", games=", ".join(GAMES)))
    return GAMES[key]


def sends_pack(form: Form) -> bool:
    return any(raw != "" for raw in form.get(PACK.name, ()))


def read_table(game: AnyGame, form: Form, room: Room | None = None) -> Table:
    """It parses a pack, so call it in a thread. A `room` can keep the pack that it has."""
    players = read_players(game, form.get("players", ()))
    options = read_options(game, players, form)
    # The room keeps even the default pack, so that a later release cannot change a game in progress.
    text, file = game.default_pack or None, ""
    if sends_pack(form):
        name = first(form, PACK.name + FILE_NAME)[:LONGEST_FILE_NAME]
        text = PACK.read(form[PACK.name])
        file = "".join(filter(str.isprintable, name)) or f"{game.key}.toml"
    elif PACK_EXPECTED.read(form.get(PACK_EXPECTED.name, ())):
        if not (room and room.game is game and room.roster.pack_file):
            raise PACK.refuse(_("choose your file again, or untick “{box}”", box=PACK_EXPECTED.label))
        text, file = room.pack_text, room.roster.pack_file
    return Table(game, players, options, text, read_pack(game, text), file)


def open_room(table: Table) -> Action:
    def open_it(draft: Draft, visit: Visit) -> None:
        _set(draft, visit, table)
        draft.set_roster(title=TITLE.read(visit.form.get(TITLE.name, ())))
        seating.join(draft, visit)
        if first(visit.form, "start"):
            seating.start(draft, visit)

    return open_it


def play_next(table: Table) -> Action:
    def play_it(draft: Draft, visit: Visit) -> None:
        room, host = draft.room, draft.host_or_deputy(visit)
        is_new = room.head is not None or room.game is not table.game
        if (room.game, room.pack_text) != (table.game, table.pack_text):
            draft.set_roster(edition=room.roster.edition + 1)
        queue = _queue(room, visit, host, is_new)
        shelved = room.game.title if room.head and not room.finished else ""
        leave_game(draft, visit)
        if shelved:
            draft.announce(_("{game} goes on the shelf, and can be resumed.", game=shelved))
        _set(draft, visit, table)
        _share_out_seats(draft, visit, queue, keep=not is_new)
        news = _("{name} sets up {game}.") if is_new else _("{name} changes the set-up of {game}.")
        draft.announce(news.fill(name=host.name, game=table.game.title))
        if first(visit.form, "start"):
            seating.start(draft, visit)

    return play_it


def _set(draft: Draft, visit: Visit, table: Table) -> None:
    room = draft.room
    room.game, room.players, room.options = table.game, table.players, table.options
    room.pack_text, room.pack = table.pack_text, table.pack
    level = read_level(table.game, visit.form)
    if table.game.mode == "competitive":
        draft.set_roster(hints=HINTS.read(visit.form.get(HINTS.name, ())))
    draft.set_roster(
        pack_file=table.pack_file,
        levels={} if level == "normal" else dict.fromkeys(room.chairs, level),
    )


def _queue(room: Room, visit: Visit, host: Member, is_new: bool) -> list[Member]:
    """Who gets a seat first: the host, and for a new game those who watched the last."""
    players = [one for one in room.roster.members if one.seat and one != host and (one.plays or not is_new)]
    players.sort(key=lambda one: (one.away, one.guest not in visit.present, one.games))
    watchers = [one for one in waiting_for_a_seat(room, visit) if one != host]
    return [host, *watchers, *players] if is_new else [host, *players, *watchers]


def _share_out_seats(draft: Draft, visit: Visit, queue: list[Member], keep: bool) -> None:
    room, host = draft.room, queue[0]
    wish = first(visit.form, "seat")
    if wish == "watch":
        queue = queue[1:]
    seats = {host.number: seating.named_seat(room, visit)} if wish not in ("", "watch") else {}
    queue = queue[: len(room.chairs)]
    for member in queue if keep else ():
        if member.seat and member.seat in room.chairs and member.seat not in seats.values():
            seats.setdefault(member.number, member.seat)
    free = [seat for seat in room.chairs if seat not in seats.values()]
    standing = [member.number for member in queue if member.number not in seats]
    seats |= dict(zip(standing, free, strict=False))
    members = [one.but(seat=seats.get(one.number), away=False, suggests="") for one in room.roster.members]
    draft.set_roster(members=tuple(members), motion=None)


def suggest(draft: Draft, visit: Visit) -> None:
    member, game = draft.member(visit), named_game(visit.form)
    if member.suggests != game.key:
        draft.set_member(member.number, suggests=game.key)
        draft.announce(_("{name} suggests {game} next.", name=member.name, game=game.title))
