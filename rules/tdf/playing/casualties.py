"""Death on both sides, and Fresh meat."""

from rules.core import (
    Answer,
    Choice,
    Decision,
    OneOf,
    Prompt,
    Seat,
    Standing,
    Text,
    Turn,
    _,
    answers,
    beats,
    either,
)
from rules.tdf import telling
from rules.tdf.state import LONGEST_NAME, Alien, Campaign, Fighter, Mission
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
            trooper.controller = None
            trooper.controlled_turns = 0
            text = _("{trooper}'s mind is free again.", trooper=trooper.name)
            turn.say(text, tone="good", beat=telling.shows(trooper, _("Free"), "good"))
    if not mission.aliens and not mission.pods:
        state.end_mission("won")


def kill_trooper(state: Campaign, trooper: Fighter, killer: Alien | Fighter, turn: Turn) -> None:
    mission = state.mission
    trooper.killed_by = killer.species.one if isinstance(killer, Alien) else _("a controlled comrade")
    stop_flanking(mission, trooper)
    death = [telling.falls(trooper), beats.moment("death", _("{trooper} is down", trooper=trooper.name))]
    turn.say(_("{trooper} is dead.", trooper=trooper.title), tone="bad", beat=death)
    if isinstance(killer, Alien) and killer.kind == "xenomorph":
        servitor = mission.spawn("servitor", gear.MAUL, trooper.at)
        text = _(
            "What was {trooper} gets up again, as {servitor}.", trooper=trooper.name, servitor=servitor.name
        )
        turn.say(text, tone="bad", beat=telling.arrive([servitor]))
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
    text = _("Fresh meat: {rookie} drops into the LZ.", rookie=rookie.title)
    turn.say(text, tone="good", beat=telling.arrive([rookie]))


def _name_field(state: Campaign) -> Text:
    return Text(
        "name", _("The rookie's name"), longest=LONGEST_NAME, required=False, placeholder=state.next_surname()
    )


class FreshMeat(Decision[Campaign], saved_as="tdf.FreshMeat"):
    """Asks a player who has just lost a trooper or, when nobody is left standing, all who still could."""

    seats: list[Seat]

    def deciders(self, state: Campaign) -> list[Seat]:
        return [seat for seat in self.seats if state.mission.replaceable(seat)]

    def waits(self, state: Campaign) -> bool:
        return bool(self.deciders(state))

    def status(self, state: Campaign) -> str:
        players = either(telling.who(seat) for seat in self.deciders(state))
        return _("{players} may send in a rookie.", players=players)

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        dead = state.mission.replaceable(seat)
        assert dead
        decline = (
            Choice("no", _("Not now"), _("You can send them in later."))
            if state.mission.standing
            else Choice("no", _("Send nobody"), warning=_("If nobody comes, the mission is lost."))
        )
        send = Choice(
            "yes", _("Send in a rookie"), _("They land in {lz}. Once a mission.", lz=state.mission.lz)
        )
        fields = [
            OneOf("send", _("Reinforcement"), [send, decline], look="buttons", default="yes"),
            _name_field(state),
        ]
        return [Prompt("fresh_meat", _("{trooper} is dead. Fresh meat?", trooper=dead.name), fields)]

    @answers("fresh_meat")
    def send_or_hold_back(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.text("send") == "yes":
            reinforce(state, seat, answer.text("name"), turn)
        else:
            turn.say(_("{player} holds the reinforcement back.", player=telling.who(seat)))
            self.seats.remove(seat)
            state.push(self)

    def run(self, state: Campaign, turn: Turn) -> None:
        if not state.mission.standing:
            state.end_mission("wiped_out")


class LateReinforcement(Standing[Campaign]):
    """Fresh meat that was held back can be sent in at any time."""

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        if not (state.in_the_field(seat) and state.mission.replaceable(seat)):
            return []
        if isinstance(state.top, FreshMeat) and seat in state.top.seats:
            return []
        fields = [_name_field(state)]
        return [Prompt("reinforce", _("Fresh meat"), fields, button=_("Send in a rookie"), optional=True)]

    @answers("reinforce")
    def send_in(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        reinforce(state, seat, answer.text("name"), turn)
