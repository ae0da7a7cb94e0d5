"""The normal bot's reasons, as a player who asks for a hint reads them."""

from rules.alien_terror.cards import CARDS, DECOYS, kind_of, title
from rules.alien_terror.view import TableView
from rules.core import _, sentences

SHARE = _("Pass on all that you know: it can only help your allies.")
READY = _("You have shared all that you know, so tap Ready.")
SPY = _("Spy: it costs nothing, and may rule a card out.")
LOOK = _("Look at a discard that you have not seen: there is still time for your zones.")
HOLD = _("Hold: no other city is likelier than those you have evacuated.")
WAIT = _("Look at a discard again: your zones are well placed, and that leaves them so.")
COVER = _("Play the decoy: a covered discard stays a suspect to the end.")


def council_discard(view: TableView, card: str) -> str:
    verdicts = {verdict.card: verdict for verdict in view.verdicts(kind_of(card))}
    verdict = verdicts.get(CARDS[card].stops)
    if verdict is None:
        return _("Discard {card}: what it matches leaked in the breach.", card=title(card))
    if verdict.standing == "cleared":
        return sentences(_("Discard {card}.", card=title(card)), verdict.reason)
    return _("Discard {card}: you can rule none out, and no card is less likely.", card=title(card))


def alien_discard(card: str, is_exposed: bool) -> str:
    if card in DECOYS:
        why = _("Discard {card}: a decoy wastes the look of whoever turns it up.")
    elif is_exposed:
        why = _("Discard {card}: they have ruled it out already, so it tells them nothing.")
    elif kind_of(card) == "target":
        why = _("Discard {card}: you can spare that city.")
    else:
        why = _("Discard {card}, and keep your cities for a wide choice of Target.")
    return why.fill(card=title(card))


def show(card: str, has_a_choice: bool, is_harmless: bool) -> str:
    if not has_a_choice:
        return _("Show {card}: you have no choice.", card=title(card))
    if is_harmless:
        return _("Show {card}: it teaches them nothing new.", card=title(card))
    return _("Show {card}: any card will be ruled out, so one is as good as another.", card=title(card))


def place(card: str, is_evacuated: bool) -> str:
    if is_evacuated:
        why = _("Place {card}: it is evacuated now, but they may well move that zone.")
    elif kind_of(card) == "target":
        why = _("Place {card}: that city is not evacuated.")
    else:
        why = _("Place {card}: they have no reason to expect it more than another.")
    return why.fill(card=title(card))


def swap(card: str) -> str:
    return _("Change your Target to {card}: the old one has been evacuated.", card=title(card))


def recall(card: str) -> str:
    return _("Recall {card}: it is now likelier than any card in your hand.", card=title(card))


def ask(card: str, is_placed: bool) -> str:
    if is_placed:
        return _(
            "Ask for {card}: shown, it is ruled out, and missing, it is a strong lead.", card=title(card)
        )
    return _("Ask for {card}: if it has gone already, it was discarded.", card=title(card))


def evacuate(zone: str) -> str:
    return _("Evacuate {city}: no open city is a likelier Target.", city=title(zone))


def exchange(old: str, new: str, is_better: bool) -> str:
    if is_better:
        why = _("Exchange {old} for {new}, which is the likelier Target.")
    else:
        why = _("Exchange {old} for {new}: the Alien has seen your zones, so keep it guessing.")
    return why.fill(old=title(old), new=title(new))
