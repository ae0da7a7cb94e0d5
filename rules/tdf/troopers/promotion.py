"""Advancement: what each new rank brings (ruling 33)."""

from rules.core import Answer, Choice, OneOf, Prompt, Text, Turn, _, beats, listed
from rules.tdf import telling
from rules.tdf.combat.pools import Result, roll_pool
from rules.tdf.state import LONGEST_NAME, Trooper
from rules.tdf.troopers.careers import (
    CLASS_MOVES,
    CORPORAL,
    FIRST_NAMES,
    ROLES,
    SQUADDIE,
    STATS,
    rank_title,
    stat_at,
)
from rules.tdf.troopers.gear import WEAPONS

STAT_DICE = 2
_STAT_USES = {
    "marksmanship": _("Attack and reload"),
    "physique": _("Move and dodge"),
    "willpower": _("Resist psionics"),
}


def rolled_stat(result: Result) -> int:
    return 1 + result


def _first_name(trooper: Trooper) -> str:
    return FIRST_NAMES[(trooper.id + len(trooper.name)) % len(FIRST_NAMES)]


def prompt_for(trooper: Trooper) -> Prompt:
    rank = trooper.rank + 1
    title = _("{trooper} makes {rank}", trooper=trooper.name, rank=rank_title(rank))
    about = str(trooper.id)
    if rank == SQUADDIE:
        name = Text(
            "first_name", _("First name"), longest=LONGEST_NAME, required=False, default=_first_name(trooper)
        )
        help = _("You gain a first name, 1 HP and three rolled stats.")
        return Prompt("squaddie", title, [name], help=help, button=_("Roll my stats"), about=about)
    if rank == CORPORAL:
        help = _("You gain 1 HP. There are four classes below: the move you pick sets yours.")
        return Prompt("corporal", title, _class_fields(), help=help, button=_("Take this class"), about=about)
    gain = OneOf("gain", _("Advance"), _advances(trooper), default=STATS[0])
    return Prompt("advance", title, [gain], help=_("Choose one."), button=_("Advance"), about=about)


def _class_fields() -> list[OneOf]:
    moves = [Choice(key, move.title, move.effect, group=move.role) for key, move in CLASS_MOVES.items()]
    weapons = [Choice(key, WEAPONS[key].label, WEAPONS[key].profile) for key in ROLES["assault"].weapons]
    return [
        OneOf("move", _("Class move"), moves, default=moves[0].value),
        OneOf("weapon", _("An Assault's weapon"), weapons, look="chips", default=weapons[0].value),
    ]


def _advances(trooper: Trooper) -> list[Choice]:
    stats = [Choice(stat, stat_at(stat, trooper.stats[stat] + 1), _STAT_USES[stat]) for stat in STATS]
    moves = [
        Choice(key, move.title, move.effect)
        for key, move in CLASS_MOVES.items()
        if move.role == trooper.role and key not in trooper.moves
    ]
    return [*stats, Choice("hp", _("{hp} HP", hp=trooper.max_hp + 1), _("One more than now")), *moves]


def promote(trooper: Trooper, answer: Answer, turn: Turn) -> None:
    trooper.rank += 1
    trooper.promotion_due = False
    if trooper.rank == SQUADDIE:
        _make_squaddie(trooper, answer.text("first_name") or _first_name(trooper), turn)
    elif trooper.rank == CORPORAL:
        _make_corporal(trooper, answer.text("move"), answer.text("weapon"), turn)
    else:
        _advance(trooper, answer.text("gain"), turn)


def _make_squaddie(trooper: Trooper, first_name: str, turn: Turn) -> None:
    trooper.first_name = first_name
    trooper.max_hp += 1
    text = _("{trooper} is now {title}.", trooper=trooper.name, title=trooper.title)
    turn.say(text, tone="good", beat=telling.promoted(trooper))
    rolls = {stat: roll_pool(STAT_DICE, turn) for stat in STATS}
    trooper.stats = {stat: rolled_stat(roll.result) for stat, roll in rolls.items()}
    levels = listed(stat_at(stat, level) for stat, level in trooper.stats.items())
    dice = [die for roll in rolls.values() for die in roll.dice]
    turn.say(_("{trooper} has {stats}.", trooper=trooper.name, stats=levels), dice=dice, beat=beats.rolls())


def _make_corporal(trooper: Trooper, move: str, weapon: str, turn: Turn) -> None:
    trooper.role = CLASS_MOVES[move].role
    trooper.moves = [move]
    role = ROLES[trooper.role]
    trooper.weapon = weapon if weapon in role.weapons else role.weapons[0]
    trooper.max_hp += 1
    text = _(
        "{trooper} trains as {role}, with {move}.",
        trooper=trooper.title,
        role=role.title,
        move=CLASS_MOVES[move].title,
    )
    turn.say(text, tone="good", beat=telling.promoted(trooper))


def _advance(trooper: Trooper, gain: str, turn: Turn) -> None:
    label = next(choice.label for choice in _advances(trooper) if choice.value == gain)
    if gain in STATS:
        trooper.stats[gain] += 1
    elif gain == "hp":
        trooper.max_hp += 1
    else:
        trooper.moves.append(gain)
    text = _("{trooper} now has {gain}.", trooper=trooper.title, gain=label)
    turn.say(text, tone="good", beat=telling.promoted(trooper))
