"""The Last Outpost for a newcomer."""

from rules.core import FirstGame, Guide, Reason, Role, Seat, Setup, Tip, _, plural, sentences
from rules.last_outpost import glossary
from rules.last_outpost.state import FIRST_WATCH, Siege, Variants

_PREMISE = _(
    "Your squad is alone in Outpost Alpha, on the planet Achean III, and the enemy is coming from every "
    "side. There are four gates, and too few of you to hold them all. You win or lose together."
)
_TURN = Tip(
    "sight",
    _("Move each of your teams one step. They shoot at enemies next to them, and fight any they meet."),
)
_TIP = Tip(
    "tension",
    _("Tension markers draw enemies to an entrance. You choose where they go, so put them by your guns."),
)


def _role(seat: Seat, setup: Setup) -> Role:
    variants = Variants(scenario=setup.options["scenario"])
    win = _(
        "Survive {turns} turns. A turn that ends with enemies alone inside the walls is a breach, and {most} "
        "lose.",
        turns=variants.last_turn,
        most=variants.fatal_breach,
    )
    return Role(Tip("shield", win), _TURN, _TIP)


def goal(state: Siege) -> str:
    if state.ending:
        return ""
    return sentences(
        _("Survive to the end of turn {turn}.", turn=state.variants.last_turn),
        _("A turn that ends with enemies alone inside the walls is a breach."),
        plural("The next one loses.", "It takes {count} breaches from now to lose.", state.breaches_left),
    )


_REASONS = {
    "squad": Reason(_("These are your defenders. If unsure, take the first."), "set-up"),
    "build": Reason(_("Mix good Fire, for the walls, with good Melee, for a Gate."), "units"),
    "deploy": Reason(_("A team in a Gate can shoot at enemies just outside it."), "set-up"),
    "activate": Reason(_("Move the front group first, or the two merge into one."), "activation"),
    "tension": Reason(_("You must add tension, but you choose where it lures them."), "entrance"),
    "relief": Reason(_("This is the only help that will ever come."), "scenarios"),
    "orders": Reason(_("Teams shoot one step away. The Core reaches every Gate."), "move"),
    "transfer": Reason(_("Split a team to cover two Gates, or to reach a MediKit."), "move"),
    "march": Reason(_("Move first, so that a unit can join the team where it goes."), "move"),
    "fight": Reason(_("Shoot into a Melee first, and fewer are left to hit back."), "combat"),
    "round": Reason(_("Resources are used up, but the Core restocks them."), "combat"),
    "wounds": Reason(_("Kill what hurts most, and spare whoever is nearly dead."), "wounds"),
    "resupply": Reason(_("Units on a cache that did not fight restock for free."), "caches"),
}

GUIDE = Guide(
    premise=_PREMISE,
    weight="medium",
    role=_role,
    terms=glossary.terms,
    reasons=_REASONS,
    first_game=FirstGame(
        _("First Watch, our own short scenario: ten turns against the swarm, with a fight on the first."),
        {"scenario": str(FIRST_WATCH), "enemy": "1"},
    ),
)
