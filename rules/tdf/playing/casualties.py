"""Death on both sides, and Fresh meat."""

from rules.core import Answer, Choice, OneOf, Prompt, Seat, Text, Turn
from rules.tdf.playing.story import tell
from rules.tdf.state import CALLSIGNS, LONGEST_NAME, Alien, Campaign, Fighter, Mission, Stage
from rules.tdf.troopers import gear


def stop_flanking(mission: Mission, trooper: Fighter) -> None:
    for alien in mission.aliens:
        alien.flanked_by = [id for id in alien.flanked_by if id != trooper.id]


def kill_alien(state: Campaign, alien: Alien, killer: Fighter, turn: Turn) -> None:
    mission = state.mission
    mission.aliens.remove(alien)
    killer.scored += 1
    for trooper in mission.standing:
        if trooper.aim == alien.id:
            trooper.aim = None
        if trooper.controller == alien.id:
            trooper.controller, trooper.controlled_turns = None, 0
            tell(mission, turn, f"{trooper.name}'s mind is free again.", trooper.at, tone="good")
    if not mission.aliens and not mission.pods:
        state.end_mission("won")


def kill_trooper(state: Campaign, trooper: Fighter, killer: Alien | Fighter, turn: Turn) -> None:
    mission = state.mission
    trooper.killed_by = f"a {killer.species.title}" if isinstance(killer, Alien) else "a controlled comrade"
    stop_flanking(mission, trooper)
    tell(mission, turn, f"{trooper.title} is dead.", trooper.at, tone="bad")
    if isinstance(killer, Alien) and killer.kind == "xenomorph":
        servitor = mission.spawn("servitor", gear.MAUL, trooper.at)
        tell(
            mission,
            turn,
            f"What was {trooper.name} gets up again, as {servitor.name}.",
            trooper.at,
            tone="bad",
        )
    if not trooper.bot:
        state.push(FreshMeat(seats=[trooper.seat] if mission.standing else mission.seats))
    elif mission.replaceable(trooper.player):
        reinforce(state, trooper.player, "", turn)
    elif not mission.standing:
        state.push(FreshMeat(seats=mission.seats))


def reinforce(state: Campaign, player: str, name: str, turn: Turn) -> None:
    """Fresh meat: once a mission for each player, a rookie takes a dead trooper's turn (ruling 21)."""
    mission = state.mission
    dead = mission.replaceable(player)
    assert dead
    rookie = Fighter.of(state.rookie(dead.seat, name, dead.bot), dead.slot, mission.lz)
    mission.squad.insert(mission.squad.index(dead) + 1, rookie)
    mission.reinforced.append(player)
    tell(mission, turn, f"Fresh meat: {rookie.title} drops into the LZ.", mission.lz, tone="good")


def _name_field(state: Campaign) -> Text:
    return Text(
        "name", "The rookie's name", longest=LONGEST_NAME, required=False, placeholder=state.next_surname()
    )


class FreshMeat(Stage, saved_as="tdf.FreshMeat"):
    """Asks a player who has just lost a trooper or, when nobody is left standing, all who still could."""

    seats: list[Seat]

    def awaited(self, state: Campaign) -> list[Seat]:
        return [seat for seat in self.seats if state.mission.replaceable(seat)]

    def waits(self, state: Campaign) -> bool:
        return bool(self.awaited(state))

    def status(self, state: Campaign) -> str:
        return f"{' or '.join(CALLSIGNS[seat] for seat in self.awaited(state))} may send in a rookie."

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        dead = state.mission.replaceable(seat)
        if seat not in self.seats or not dead:
            return []
        decline = (
            Choice("no", "Not now", "You can send them in later.")
            if state.mission.standing
            else Choice("no", "Send nobody", warning="If nobody comes, the mission is lost.")
        )
        send = Choice("yes", "Send in a rookie", f"They land in {state.mission.lz}. Once a mission.")
        fields = [
            OneOf("send", "Reinforcement", [send, decline], look="buttons", default="yes"),
            _name_field(state),
        ]
        return [Prompt("fresh_meat", f"{dead.name} is dead. Fresh meat?", fields)]

    def answer(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.text("send") == "yes":
            reinforce(state, seat, answer.text("name"), turn)
        else:
            turn.say(f"{CALLSIGNS[seat]} holds the reinforcement back.")
            self.seats.remove(seat)
            state.push(self)

    def run(self, state: Campaign, turn: Turn) -> None:
        if not state.mission.standing:
            state.end_mission("wiped_out")


def late_reinforcement_prompts(state: Campaign, seat: Seat) -> list[Prompt]:
    being_asked = isinstance(state.top, FreshMeat) and seat in state.top.seats
    if being_asked or not state.mission.replaceable(seat):
        return []
    return [Prompt("reinforce", "Fresh meat", [_name_field(state)], button="Send in a rookie", optional=True)]


def reinforce_late(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    reinforce(state, seat, answer.text("name"), turn)
