"""Playing the game: once round the table, then the aliens, until the mission ends."""

from rules.core import Frame, Turn, _, beats
from rules.tdf import telling
from rules.tdf.combat.defence import Defence
from rules.tdf.combat.orders import Orders
from rules.tdf.enemies.aliens import AlienActs, advances
from rules.tdf.playing.pods import enter
from rules.tdf.playing.story import let_fade
from rules.tdf.state import Campaign, Fighter


class Round(Frame[Campaign], saved_as="tdf.Round"):
    def run(self, state: Campaign, turn: Turn) -> None:
        mission = state.mission
        let_fade(mission)
        mission.round += 1
        heading = _("Round {round}", round=mission.round)
        turn.say(heading, tone="heading", beat=beats.moment("round", heading))
        slots = dict.fromkeys(trooper.slot for trooper in mission.squad)
        state.push(*(TrooperTurn(slot=slot) for slot in slots), AliensTurn(), Round())


class TrooperTurn(Frame[Campaign], saved_as="tdf.TrooperTurn"):
    slot: int

    def run(self, state: Campaign, turn: Turn) -> None:
        mission = state.mission
        holders = [trooper for trooper in mission.squad if trooper.slot == self.slot]
        for holder in holders:
            holder.smoke = ""
            holder.suppressing = []
            holder.has_rallied = False
        trooper = holders[-1]
        if not trooper.hp:
            return
        if trooper.panicked:
            trooper.panicked = False
            text = _("{trooper} panics, and loses the turn.", trooper=trooper.name)
            turn.say(text, tone="bad", beat=telling.shows(trooper, _("Panic"), "psionic"))
        elif trooper.controlled_turns:
            _serve_the_seraph(state, trooper, turn)
            trooper.controlled_turns -= 1
            if not trooper.controlled_turns:
                trooper.controller = None
        else:
            trooper.needs_free_turn = False
            state.push(Orders(trooper=trooper.id))


def _serve_the_seraph(state: Campaign, trooper: Fighter, turn: Turn) -> None:
    """Attack the nearest comrade, or reload, or advance. Like an alien, they never roll (ruling 30)."""
    mission = state.mission
    nearest = mission.nearest(trooper.at, mission.targets)
    gap = mission.distance(trooper.at, nearest[0].at) if nearest else 0
    weapons = [weapon for weapon in trooper.loaded if gap <= weapon.reach and not weapon.area]
    if nearest and weapons:
        victim = max(nearest, key=lambda comrade: comrade.rank)
        attack = Defence(
            trooper=victim.id,
            attacker=trooper.id,
            weapon=weapons[0].key,
            by_alien=False,
            occasion=_("Controlled!"),
        )
        state.push(attack)
    elif trooper.unloaded:
        trooper.unloaded.pop(0)
        text = _("{trooper}, under alien control, reloads.", trooper=trooper.name)
        turn.say(text, tone="bad", beat=telling.shows(trooper, _("Controlled"), "psionic"))
    elif steps := advances(mission, trooper.at):
        text = _(
            "{trooper}, under alien control, walks to {place}.",
            trooper=trooper.name,
            place=mission.spot(steps[0]),
        )
        turn.say(text, tone="bad", beat=telling.walks(trooper, steps[0]))
        enter(state, trooper, steps[0], turn)
    else:
        text = _("{trooper}, under alien control, stands and stares.", trooper=trooper.name)
        turn.say(text, tone="bad", beat=telling.shows(trooper, _("Controlled"), "psionic"))


class AliensTurn(Frame[Campaign], saved_as="tdf.AliensTurn"):
    """A Servitor that rises during it waits for the next (ruling 31)."""

    def run(self, state: Campaign, turn: Turn) -> None:
        mission = state.mission
        if mission.aliens:
            turn.say(_("The aliens' turn"), tone="heading")
            state.push(*(AlienActs(alien=alien.id) for alien in mission.aliens))
