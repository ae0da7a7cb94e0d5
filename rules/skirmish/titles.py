"""What players call the things that the state and the pack know by a key."""

from rules.core import Seat, _, player

_TITLES = {
    # Seats
    "red": _("Red"),
    "blue": _("Blue"),
    # Factions
    "domination": _("Domination"),
    "science": _("Science"),
    "putrescence": _("Putrescence"),
    "equality": _("Equality"),
    "order": _("Order"),
    "brutality": _("Brutality"),
    "hunger": _("Hunger"),
    "greed": _("Greed"),
    # Territories
    "face_off": _("Face Off"),
    "trapped": _("Trapped"),
    "breakthrough": _("Breakthrough"),
    "ambush": _("Ambush"),
    "guerrilla": _("Guerrilla"),
    "duel": _("Duel"),
    # Missions
    "escort": _("Escort"),
    "recover": _("Recover"),
    "hunt": _("Hunt"),
    "conquest": _("Conquest"),
    "sabotage": _("Sabotage"),
    "conflict": _("Conflict"),
    "shootout": _("Shootout"),
    # Briefings, of which Breakthrough is also a territory
    "defence": _("Defence"),
    "assassination": _("Assassination"),
    "priority_target": _("Priority Target"),
    "destruction": _("Destruction"),
    "supremacy": _("Supremacy"),
}


def title(key: str | None) -> str:
    """Nothing, for what is yet to be chosen or rolled."""
    return _TITLES[key] if key else ""


def who(seat: Seat) -> str:
    """The feed and the status line give the player's name, and all else the side's colour."""
    return player(seat, _TITLES[seat])
