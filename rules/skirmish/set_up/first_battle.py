"""House rule: the first battle, which asks nothing before its first card is drawn."""

from rules.core import Frame, Turn, _
from rules.skirmish.battlefield import layouts
from rules.skirmish.content import Content, FactionKey, Squad
from rules.skirmish.objectives import missions
from rules.skirmish.recruitment.combatants import squad_units
from rules.skirmish.recruitment.costs import squad_cost
from rules.skirmish.set_up import placing
from rules.skirmish.state import BLUE, RED, Table
from rules.skirmish.turns.activation_deck import NextTurn

FACTION: FactionKey = "domination"
COMBATANTS = 4


def first_squad(pack: Content) -> Squad:
    """The head of a ready squad, which every pack has. Both sides field it, so any pack is fair."""
    members = pack.factions[FACTION].ready.quick[:COMBATANTS]
    plain = [member.model_copy(update={"specialist": None, "equipment": []}) for member in members]
    return Squad(faction=FACTION, members=plain)


class SetUpFirstBattle(Frame[Table], saved_as="skirmish.SetUpFirstBattle"):
    def run(self, state: Table, turn: Turn) -> None:
        pack, battle = state.pack, state.battle
        layout = turn.pick(list(layouts.layouts_for(pack, battle.size).values()))
        battle.scenery = layouts.lay_out(pack, layout)
        battle.territory = "face_off"
        territory = pack.territories[battle.territory]
        squad = first_squad(pack)
        for seat, zone in ((RED, territory.first), (BLUE, territory.second)):
            side = battle.sides[seat]
            side.faction = squad.faction
            side.points = squad_cost(pack, squad)
            side.mission = "shootout"
            side.zone = layouts.zone_on(zone, battle.size)
            battle.units |= {unit.id: unit for unit in squad_units(pack, squad, seat)}
        for seat in battle.sides:
            placing.deploy(battle, battle.roster(seat))
        turn.say(_("First battle"), tone="heading")
        turn.say(missions.aim(pack, "shootout"))
        state.push(NextTurn())
