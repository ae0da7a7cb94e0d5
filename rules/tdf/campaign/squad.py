"""Who is on the roster and who flies, and the prompts that change that at base."""

from collections.abc import Iterator, Sequence
from functools import cache

from rules.core import Choice, OneOf, Prompt, Seat, SomeOf, Text, Turn, _, joined
from rules.tdf import telling
from rules.tdf.state import CALLSIGNS, LARGEST_SQUAD, LONGEST_NAME, Campaign, Habits, Trooper

_GROUP = _("Change the squad")
_SIT_OUT = Prompt(
    "sit_out",
    _("Sit out"),
    help=_("Your troopers stay safe at base until you rejoin."),
    button=_("Stay at base"),
    optional=True,
    group=_GROUP,
)


def enlist(state: Campaign, seat: Seat, turn: Turn) -> None:
    state.seats[seat] = Habits()
    rookie = state.rookie(seat)
    state.roster.append(rookie)
    turn.say(_("{name} reports for duty with {player}.", name=rookie.title, player=telling.who(seat)))
    _make_room(state, turn)


def line_up(state: Campaign, seat: Seat, chosen: list[str], turn: Turn) -> None:
    for trooper in state.troopers_of(seat):
        trooper.flying = str(trooper.id) in chosen
    if names := [trooper.name for trooper in state.flying if trooper.seat == seat]:
        turn.say(_("{player} will field {names}.", player=telling.who(seat), names=joined(", ", names)))
    else:
        turn.say(_("{player} sits out, until they rejoin.", player=telling.who(seat)))
    _make_room(state, turn)


def _make_room(state: Campaign, turn: Turn) -> None:
    """Every seat may field one trooper, so a full VTOL leaves someone's extra behind."""
    while len(state.flying) > LARGEST_SQUAD:
        seats = [trooper.seat for trooper in state.flying]
        extras = [trooper for trooper in state.flying if seats.count(trooper.seat) > 1]
        spare = max(extras, key=lambda trooper: (trooper.bot, -trooper.rank, trooper.id))
        spare.flying = False
        text = _("The VTOL holds {most}, so {name} will stay at base.", most=LARGEST_SQUAD, name=spare.name)
        turn.say(text)


def changes(state: Campaign, seat: Seat, awaited: Sequence[Seat], aboard: Sequence[Seat]) -> Iterator[Prompt]:
    mine = state.troopers_of(seat)
    flying = [str(trooper.id) for trooper in mine if trooper.flying]
    taken = len(state.flying) - len(flying)
    if len(state.flying) < LARGEST_SQUAD and len(mine) < LARGEST_SQUAD:
        yield _recruit_prompt(state.next_surname())
    if len(mine) > 1 or not flying:
        yield _lineup_prompt(mine, flying, room=LARGEST_SQUAD - taken)
    yield _rename_prompt(mine)
    if flying and taken:
        yield _SIT_OUT
    others = {*awaited, *(trooper.seat for trooper in state.flying)} - {seat}
    if flying and others:
        yield _leave_behind_prompt(sorted(others), aboard)


def _choices(troopers: list[Trooper]) -> list[Choice]:
    return [Choice(str(trooper.id), trooper.title) for trooper in troopers]


@cache
def _recruit_prompt(surname: str) -> Prompt:
    players = [Choice("me", _("I do")), Choice("bot", _("A bot does"))]
    fields = [
        OneOf("player", _("Who gives the orders"), players, look="chips", default="me"),
        Text("name", _("Name"), longest=LONGEST_NAME, required=False, placeholder=surname),
    ]
    help = _("Each trooper adds one pod of aliens. A small squad seldom wins.")
    return Prompt(
        "recruit", _("Add a rookie"), fields, help=help, button=_("Recruit"), optional=True, group=_GROUP
    )


def _lineup_prompt(mine: list[Trooper], flying: list[str], room: int) -> Prompt:
    default = flying or [str(mine[0].id)]
    field = SomeOf("troopers", _("Who flies"), _choices(mine), least=1, most=max(1, room), default=default)
    if flying:
        return Prompt("lineup", _("Choose who flies"), [field], optional=True, group=_GROUP)
    return Prompt("lineup", _("Rejoin the squad"), [field], optional=True)


def _rename_prompt(mine: list[Trooper]) -> Prompt:
    fields = [
        OneOf("trooper", _("Trooper"), _choices(mine), look="chips", default=str(mine[0].id)),
        Text("name", _("New name"), longest=LONGEST_NAME, default=mine[0].name if len(mine) == 1 else ""),
    ]
    return Prompt("rename", _("Rename a trooper"), fields, button=_("Rename"), optional=True, group=_GROUP)


def _leave_behind_prompt(others: list[Seat], aboard: Sequence[Seat]) -> Prompt:
    seats = [Choice(other, CALLSIGNS[other], _("aboard") if other in aboard else "") for other in others]
    missing = next((other for other in others if other not in aboard), None)
    return Prompt(
        "leave_behind",
        _("Leave a seat behind"),
        [OneOf("seat", _("Seat"), seats, look="chips", default=missing)],
        help=_("For a friend who has gone, or a bot that you do not want. A friend can rejoin."),
        button=_("Leave them behind"),
        optional=True,
        group=_GROUP,
    )
