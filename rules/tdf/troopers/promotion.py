"""Advancement: what each new rank brings (ruling 33)."""

from rules.core import Answer, Choice, Field, OneOf, Prompt, Text, Turn
from rules.tdf.combat.pools import roll_pool
from rules.tdf.state import LONGEST_NAME, Trooper
from rules.tdf.troopers.careers import CLASS_MOVES, CORPORAL, FIRST_NAMES, ROLES, SQUADDIE, STATS, rank_title
from rules.tdf.troopers.gear import WEAPONS

STAT_DICE = 2
_STAT_USES = {
    "marksmanship": "Attack and reload",
    "physique": "Move and dodge",
    "willpower": "Resist psionics",
}


def _first_name(trooper: Trooper) -> str:
    return FIRST_NAMES[(trooper.id + len(trooper.name)) % len(FIRST_NAMES)]


def prompt_for(trooper: Trooper) -> Prompt:
    rank, fields = trooper.rank + 1, list[Field]()
    if rank == SQUADDIE:
        name, help, button = (
            "squaddie",
            "You gain a first name, 1 HP and three rolled stats.",
            "Roll my stats",
        )
        fields.append(
            Text(
                "first_name", "First name", longest=LONGEST_NAME, required=False, default=_first_name(trooper)
            )
        )
    elif rank == CORPORAL:
        name, help, button = (
            "corporal",
            "You gain 1 HP. There are four classes below: the move you pick sets yours.",
            "Take this class",
        )
        moves = [Choice(key, move.title, move.effect, group=move.role) for key, move in CLASS_MOVES.items()]
        weapons = [Choice(key, key.title(), WEAPONS[key].profile) for key in ROLES["assault"].weapons]
        fields.append(OneOf("move", "Class move", moves, default=moves[0].value))
        fields.append(OneOf("weapon", "An Assault's weapon", weapons, look="chips", default=weapons[0].value))
    else:
        name, help, button = "advance", "Choose one.", "Advance"
        fields.append(OneOf("gain", "Advance", _advances(trooper), default=STATS[0]))
    title = f"{trooper.name} makes {rank_title(rank)}"
    return Prompt(name, title, fields, help=help, button=button, about=str(trooper.id))


def _advances(trooper: Trooper) -> list[Choice]:
    stats = [Choice(stat, f"{stat.title()} {trooper.stats[stat] + 1}", _STAT_USES[stat]) for stat in STATS]
    moves = [
        Choice(key, move.title, move.effect)
        for key, move in CLASS_MOVES.items()
        if move.role == trooper.role and key not in trooper.moves
    ]
    return [*stats, Choice("hp", f"{trooper.max_hp + 1} HP", "One more than now"), *moves]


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
    turn.say(f"{trooper.name} is now {trooper.title}.", tone="good")
    for stat in STATS:
        result, dice = roll_pool(STAT_DICE, turn)
        trooper.stats[stat] = 1 + result
        turn.say(f"{trooper.name}'s {stat.title()} is {trooper.stats[stat]}.", dice=dice)


def _make_corporal(trooper: Trooper, move: str, weapon: str, turn: Turn) -> None:
    trooper.role, trooper.moves = CLASS_MOVES[move].role, [move]
    role = ROLES[trooper.role]
    trooper.weapon = weapon if weapon in role.weapons else role.weapons[0]
    trooper.max_hp += 1
    turn.say(f"{trooper.title} trains as {role.title}, with {CLASS_MOVES[move].title}.", tone="good")


def _advance(trooper: Trooper, gain: str, turn: Turn) -> None:
    label = next(choice.label for choice in _advances(trooper) if choice.value == gain)
    if gain in STATS:
        trooper.stats[gain] += 1
    elif gain == "hp":
        trooper.max_hp += 1
    else:
        trooper.moves.append(gain)
    turn.say(f"{trooper.title} now has {label}.", tone="good")
