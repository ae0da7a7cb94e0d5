"""What is said of each kind of card, written out in full: a kind's article and case differ by language."""

from typing import TypeAlias

from rules.alien_terror.cards import Kind
from rules.core import Phrase, _

ByKind: TypeAlias = dict[Kind, Phrase]

HEADING: ByKind = {
    "agent": _("The Agent"),
    "attack": _("The Attack"),
    "target": _("The Target"),
}
YOURS: ByKind = {
    "agent": _("Your Agents"),
    "attack": _("Your Attacks"),
    "target": _("Your Targets"),
}
PLACE: ByKind = {
    "agent": _("Place the Agent"),
    "attack": _("Place the Attack"),
    "target": _("Place the Target"),
}
CHOSEN: ByKind = {
    "agent": _("The Agent is chosen"),
    "attack": _("The Attack is chosen"),
    "target": _("The Target is chosen"),
}
PLACES: ByKind = {
    "agent": _("{alien} places the Agent face down."),
    "attack": _("{alien} places the Attack face down."),
    "target": _("{alien} places the Target face down."),
}
YOU_PLACED: ByKind = {
    "agent": _("Your Agent is {card}."),
    "attack": _("Your Attack is {card}."),
    "target": _("Your Target is {card}."),
}
LAST_REAL: ByKind = {
    "agent": _("That is your last real Agent, and you have yet to place one."),
    "attack": _("That is your last real Attack, and you have yet to place one."),
    "target": _("That is your last real Target, and you have yet to place one."),
}
NONE_IN_HAND: ByKind = {
    "agent": _("The spy finds no Agent in the hand."),
    "attack": _("The spy finds no Attack in the hand."),
    "target": _("The spy finds no Target in the hand."),
}
MATCHES: ByKind = {
    "agent": _("It matches the Alien's Agent if that is {card}."),
    "attack": _("It matches the Alien's Attack if that is {card}."),
    "target": _("It matches the Alien's Target if that is {card}."),
}
MATCHED: ByKind = {
    "agent": _("The Agent was {card}, and the Council matched it."),
    "attack": _("The Attack was {card}, and the Council matched it."),
    "target": _("The Target was {card}, and the Council matched it."),
}
MISSED: ByKind = {
    "agent": _("The Agent was {card}, and the Council missed it."),
    "attack": _("The Attack was {card}, and the Council missed it."),
    "target": _("The Target was {card}, and the Council missed it."),
}
GIVEN_AWAY: ByKind = {
    "agent": _("The card that gave the Agent away"),
    "attack": _("The card that gave the Attack away"),
    "target": _("The card that gave the Target away"),
}
CLOSING_IN: ByKind = {
    "agent": _("Closing in on the Agent"),
    "attack": _("Closing in on the Attack"),
    "target": _("Closing in on the Target"),
}
GOES_DOWN: ByKind = {
    "agent": _("The Agent goes down"),
    "attack": _("The Attack goes down"),
    "target": _("The Target goes down"),
}
GOT_THROUGH: ByKind = {
    "agent": _("The Agent that got through"),
    "attack": _("The Attack that got through"),
    "target": _("The Target that got through"),
}
MATCH_GIVEN_UP: ByKind = {
    "agent": _("Round {round}: {player} gave up {card}, the one card that matched the Agent."),
    "attack": _("Round {round}: {player} gave up {card}, the one card that matched the Attack."),
}
NO_OTHER_FITS: ByKind = {
    "agent": _("No other Agent fits what you know."),
    "attack": _("No other Attack fits what you know."),
    "target": _("No other Target fits what you know."),
}
STILL_IN_HAND: ByKind = {
    "agent": _("Still in hand in round {round}, after the Agent was placed."),
    "attack": _("Still in hand in round {round}, after the Attack was placed."),
    "target": _("Still in hand in round {round}, after the Target was placed."),
}
MISSING_IS_PLACED: ByKind = {
    "agent": _("A missing card can only be the placed Agent."),
    "attack": _("A missing card can only be the placed Attack."),
    "target": _("A missing card can only be the placed Target."),
}
