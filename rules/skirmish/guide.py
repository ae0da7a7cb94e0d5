"""Skirmish for a newcomer."""

from rules.core import FirstGame, Guide, Reason, Role, Seat, Setup, Tip, _, sentences
from rules.skirmish import glossary
from rules.skirmish.objectives import missions
from rules.skirmish.objectives.briefings import briefing_aim
from rules.skirmish.recruitment.formats import FIRST_BATTLE
from rules.skirmish.view import BattleView

_PREMISE = _(
    "Two small squads meet in the ruins of a Martian colony. You move your fighters freely over the map, as "
    "you would miniatures on a table, and never know whose card comes next. The table does the measuring "
    "and rolls the dice."
)
_TURN = Tip(
    "rifle", _("When your card is drawn, tap one of your fighters. It may move and attack, in either order.")
)
_TIP = Tip(
    "shield", _("End each move behind cover, and shoot before you move if you can: both mean more dice.")
)
_FULL_BATTLE = Tip(
    "flag",
    _("Score more: 3 for your mission, 2 for your secret briefing, and 1 if the enemy's mission fails."),
)


def _role(seat: Seat, setup: Setup) -> Role:
    if setup.options["format"] == FIRST_BATTLE:
        return Role(Tip("scope", missions.aim(setup.pack, "shootout")), _TURN, _TIP)
    return Role(_FULL_BATTLE, _TURN, _TIP)


def goal(view: BattleView) -> str:
    battle, own = view.battle, view.own
    mission = battle.sides[view.viewer].mission if view.viewer else None
    if not own or not mission:
        return ""
    aim = missions.aim(view.pack, mission)
    if battle.is_first_battle:
        return aim
    secret = briefing_aim(battle, own.briefing, own.mark) if own.briefing else ""
    return sentences(
        _("Have the higher score after turn {turns}.", turns=battle.house.turns),
        _("For 3 points: {aim}", aim=aim),
        _("For 2, in secret: {aim}", aim=secret) if secret else "",
        _("You get 1 more if the enemy's mission fails."),
    )


_REASONS = {
    "ready_squad": Reason(_("Any of them will do. Tap a crest to compare."), "recruitment"),
    "build": Reason(_("For when you know what you want in a squad."), "recruitment"),
    "load_squad": Reason(_("It loads as a draft, which you can change."), "recruitment"),
    "enlist": Reason(_("Each combatant is one more card in the deck."), "recruitment"),
    "dismiss": Reason(_("You get its points back."), "recruitment"),
    "lock": Reason(_("The enemy sees it once both are locked in."), "recruitment"),
    "hurry": Reason(_("Best for a first game: it skips every step."), "set-up"),
    "agree": Reason(_("Open ground favours long guns, and walls blades."), "set-up"),
    "layout": Reason(_("Every layout is the same from both sides."), "set-up"),
    "add_piece": Reason(_("Buildings block sight. The rest gives cover."), "set-up"),
    "move_piece": Reason(_("You must both agree again after a change."), "set-up"),
    "remove_piece": Reason(_("Less scenery favours the longer guns."), "set-up"),
    "briefing": Reason(_("Choose one that lies on your mission's way."), "briefings"),
    "tactical": Reason(_("Put it where you will get to it first."), "tactical"),
    "placed": Reason(_("You must reach these, so nearer is better."), "missions"),
    "shift_objective": Reason(_("You must reach it, so nearer is better."), "missions"),
    "installation": Reason(_("Choose the one that you can best defend."), "missions"),
    "who_deploys": Reason(_("Whoever goes second sees the other's places."), "set-up"),
    "drone": Reason(_("Put it where the enemy will want to shoot from."), "turn"),
    "deployed": Reason(_("They already stand in cover where there is any."), "set-up"),
    "shift_unit": Reason(_("Start in cover, and near to your objectives."), "set-up"),
    "activate": Reason(_("The turn may end early: most urgent first."), "turn"),
    "move": Reason(_("End behind cover. Enemies who see you may fire."), "orders"),
    "charge": Reason(_("It is your move and a free blow, and ignores cover."), "orders"),
    "fire": Reason(_("Firing before you move rolls more dice."), "dice"),
    "suppress": Reason(_("It lets your others move without being shot at."), "orders"),
    "strike": Reason(_("Neither of you can shoot until one falls or leaves."), "orders"),
    "task": Reason(_("This is what scores, so it beats any shot."), "missions"),
    "first_aid": Reason(_("It costs the whole go, so do it out of sight."), "orders"),
    "tend": Reason(_("It takes the place of an attack."), "orders"),
    "improvise": Reason(_("A stunt of your own, in place of an attack."), "orders"),
    "end": Reason(_("Staying put is often right, if you are in cover."), "turn"),
    "judge": Reason(_("The more successes it needs, the likelier to fail."), "orders"),
    "command": Reason(_("A free go, which the turn's end cannot take away."), "turn"),
    "react": Reason(_("A free attack, but each has only one a turn."), "reactions"),
    "effects": Reason(_("Heal before a Blight strikes, if you can."), "turn"),
    "reinforce": Reason(_("Points that you do not spend now are lost."), "tactical"),
    "stances": Reason(_("Asking gives you control, and takes longer."), "reactions"),
}

GUIDE = Guide(
    premise=_PREMISE,
    weight="medium",
    role=_role,
    terms=glossary.terms,
    reasons=_REASONS,
    first_game=FirstGame(
        _("Four fighters a side, one aim and no set-up: about 15 minutes."), {"format": FIRST_BATTLE}
    ),
    suggested={"format": "quick", "automatic": True},
)
