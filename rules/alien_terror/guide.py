"""Alien Terror for a newcomer."""

from functools import cache

from rules.alien_terror import wording
from rules.alien_terror.cards import CARDS, COUNTER, DECOYS, ROGUE, Card, title
from rules.alien_terror.state import ALIEN, FORMATS, INFILTRATORS, PEACEKEEPERS, TECHNOCRATS
from rules.core import FirstGame, Guide, Reason, Role, Seat, Setup, Term, Tip, _, sense

_PREMISE = _(
    "2345. Some of the aliens we have met despair of us, and have sworn to frighten humanity into peace "
    "with one "
    "terrible strike, though it will cost them their lives. Then half of their plans leak. Earth's new "
    "Council "
    "has days to learn who will strike, how and where."
)

_COUNCIL_ROLES = {
    INFILTRATORS: Role(
        Tip(
            "mole-jakrai",
            _("Your last card must match the Alien's Agent, and the rest of the Council must match too."),
        ),
        Tip("back", _("Spy on one card of the Alien's hand. Then discard one of your own.")),
        Tip(
            "jakrai",
            _("An Agent that you see in hand after the Agent was placed is innocent. Discard its match."),
        ),
    ),
    TECHNOCRATS: Role(
        Tip(
            "space-mirrors",
            _("Your last card must stop the Alien's Attack, and the rest of the Council must match too."),
        ),
        Tip("back", _("Name a card. The Alien must show it if it is in hand. Then discard one of your own.")),
        Tip(
            "malevolent-ai",
            _("Ask for Attacks from round 5. One that has left the hand is placed or discarded."),
        ),
    ),
    PEACEKEEPERS: Role(
        Tip(
            "zone-rome",
            _("At the end, one of your evacuated cities must be the Target, and any allies must match too."),
        ),
        Tip(
            "back", _("Do one thing: look at a discard, evacuate a city, or exchange one of your two zones.")
        ),
        Tip(
            "rome",
            _(
                "A discarded city is safe. Have both zones down before the last round, so that you can "
                "exchange."
            ),
        ),
    ),
}
_ALIEN = Role(
    Tip("jakrai", _("Lay a plot face down. You win unless the Council matches every card of it.")),
    Tip("back", _("Lay one card face down: a part of the plot in the gold rounds, and otherwise a discard.")),
    Tip("tokyo", _("Keep your Targets. You place one last, when you can see which cities are evacuated.")),
)
_ALIEN_OF_TWO = Role(
    Tip("rome", _("Lay a Target face down. You win unless that city is evacuated at the end.")),
    Tip("back", _("Discard a city face down, or change your Target and show the old one.")),
    Tip("ames-iowa", _("Once, the decoy can cover a discard, so that it is never turned up.")),
)


def _role(seat: Seat, setup: Setup) -> Role:
    if seat == ALIEN:
        return _ALIEN if FORMATS[setup.players].briefings else _ALIEN_OF_TWO
    return _COUNCIL_ROLES[seat]


_TERMS = (
    Term(
        "plot",
        _("Plot"),
        _("The cards that the Alien lays face down in the gold rounds. Nobody may look at them."),
        _("plot"),
        "alien",
    ),
    Term(
        "agent",
        _("Agent"),
        _("Who strikes. The Infiltrators must end holding the match."),
        _("Agent|Agents"),
        "infiltrators",
    ),
    Term(
        "attack",
        _("Attack"),
        _("How they strike. The Technocrats must end holding its defence."),
        _("Attack|Attacks"),
        "defences",
    ),
    Term(
        "target",
        _("Target"),
        _("The city that is struck. It must be evacuated at the end."),
        _("Target|Targets"),
        "peacekeepers",
    ),
    Term(
        "council",
        _("Council"),
        _("Everyone but the Alien. They win only together, and seldom may talk."),
        _("Council"),
        "rounds",
    ),
    Term(
        "breach",
        _("Data breach"),
        _(
            "The cards that leaked at the start. The Alien never held them, so their matches are free to "
            "discard."
        ),
        _("data breach|breached"),
        "rounds",
    ),
    Term(
        "discard",
        sense("a card put aside", "Discard"),
        _(
            "A card put aside face down. One of the Alien's is never in the plot, and the Peacekeepers may "
            "look at it."
        ),
        _("discard|discards"),
        "notebook",
    ),
    Term(
        "hand",
        _("The Alien's hand"),
        _(
            "What the Alien has not yet laid down. A card seen here after its kind was placed is not in the "
            "plot."
        ),
        _("Alien's hand"),
        "notebook",
    ),
    Term(
        "zone",
        _("Evacuation zone"),
        _("A city that the Peacekeepers have emptied. One of them must be the Target."),
        _("zone|zones|evacuates"),
        "peacekeepers",
    ),
    Term(
        "briefing",
        sense("of the Council", "Briefing"),
        _("After rounds 3 and 6 the whole Council may share facts and chat, unheard by the Alien."),
        sense("of the Council", "briefing"),
        "briefings",
    ),
    Term(
        "meeting",
        _("Secret meeting"),
        _("The Technocrats name a card. The Alien shows it if it is in hand, and another if not."),
        _("secret meeting"),
        "technocrats",
    ),
    Term(
        "notes",
        _("Notes"),
        _("After a meeting, each agency may be told what concerns it, and may answer about Attacks."),
        _("notes"),
        "technocrats",
    ),
    Term(
        "recall",
        _("Recall"),
        _("Instead of spying, the Infiltrators swap a card in hand for one that they discarded."),
        _("recalls"),
        "infiltrators",
    ),
    Term(
        "decoy",
        _("Decoy"),
        _("It can never be placed. Its use is to waste one of the Council's looks."),
        _("decoy"),
        "three",
    ),
)


def _meaning(card: Card) -> str:
    if card.key in DECOYS:
        return _("A decoy. It can never be in the plot.")
    if card.key == ROGUE:
        return _("An Agent that nothing matches. If it is placed, only the zones count.")
    if card.is_defence:
        return _("The Technocrats' defence against {attack}.", attack=title(card.stops))
    if card.stops:
        return wording.MATCHES[card.kind].fill(card=card.title)
    if card.kind == "attack":
        return _("One of the Alien's Attacks. Only {defence} stops it.", defence=title(COUNTER[card.key]))
    if card.kind == "agent":
        return _("One of the Alien's Agents. The Infiltrators' card of that name matches it.")
    return _("One of the Alien's Targets. The zone of that name matches it.")


@cache
def _terms(pack: None) -> list[Term]:
    cards = [Term(card.key, card.title, _meaning(card), listed=False) for card in CARDS.values()]
    return [*_TERMS, *cards]


_REASONS = {
    "alien/discard": Reason(_("The Council may see this later, and will then rule it out."), "alien"),
    "discard": Reason(_("You lose a card each round, so give up the least likely."), "notebook"),
    "place": Reason(_("You win if the Council fails to match this."), "alien"),
    "swap": Reason(_("Worth it if your Target has been evacuated."), "two"),
    "cover": Reason(_("What they cannot see, they cannot rule out."), "two"),
    "show": Reason(_("A kind that you have yet to place proves nothing."), "technocrats"),
    "spy": Reason(_("Once the Agent is placed, any Agent you see is innocent."), "infiltrators"),
    "recall": Reason(_("For when you have discarded the card that you now suspect."), "infiltrators"),
    "lie_low": Reason(_("Spying costs nothing, so this seldom helps."), "infiltrators"),
    "third_zone": Reason(_("It is one more chance to match the Target."), "three"),
    "no_third_zone": Reason(_("The zone is free, so this seldom helps."), "three"),
    "ask": Reason(_("Ask about a kind that is already placed: it narrows the plot."), "technocrats"),
    "share": Reason(_("Between briefings, this is the only way to tell your allies."), "technocrats"),
    "respond": Reason(_("The Technocrats need whatever you know of Attacks."), "technocrats"),
    "look": Reason(_("Each discard that you see rules one card out."), "peacekeepers"),
    "evacuate": Reason(_("Each zone takes a turn, and you may have two."), "peacekeepers"),
    "exchange": Reason(_("Move a zone off a city that you know is safe."), "peacekeepers"),
    "hold": Reason(_("This is your last action. The plot is revealed next."), "peacekeepers"),
    "tell": Reason(_("Your allies need what you have seen."), "briefings"),
    "ready": Reason(_("Share first: you cannot again until the next briefing."), "briefings"),
}

GUIDE = Guide(
    premise=_PREMISE,
    weight="light",
    role=_role,
    terms=_terms,
    reasons=_REASONS,
    first_game=FirstGame(_("The bots go easy on you, and you may ask for hints.")),
    suggested={"notebook": "facts", "auto_notes": True},
)
