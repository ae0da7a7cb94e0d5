"""The aliens' turn: one action each, by instinct or as the table chooses (ruling 27)."""

from dataclasses import dataclass

from rules.core import Answer, AnySeat, Choice, OneOf, Prompt, Seat, Turn, _, answers
from rules.tdf import telling
from rules.tdf.combat.defence import Defence
from rules.tdf.combat.pools import pick_if_several
from rules.tdf.mission_creation.terrain import Square
from rules.tdf.state import Alien, Campaign, Fighter, Mission
from rules.tdf.troopers import gear
from rules.tdf.troopers.gear import Weapon


@dataclass(frozen=True, slots=True)
class Strike:
    weapon: Weapon
    trooper: Fighter


AlienAction = Strike | Square


def strikes(mission: Mission, alien: Alien) -> list[Strike]:
    found = []
    for trooper in mission.targets:
        gap = mission.distance(alien.at, trooper.at)
        power = alien.species.power
        if weapon := alien.weapon_at(gap):
            found.append(Strike(weapon, trooper))
        immune = trooper.marked if power is gear.MARK else trooper.needs_free_turn
        if power and gap <= power.reach and not immune:
            found.append(Strike(power, trooper))
    return found


def advances(mission: Mission, origin: Square) -> list[Square]:
    """The steps toward any of the nearest troopers."""
    goals = mission.nearest(origin, mission.targets)
    return sorted({step for trooper in goals for step in mission.steps_toward(origin, trooper.at)})


def legal_actions(mission: Mission, alien: Alien) -> list[AlienAction]:
    if not mission.targets:
        return []
    cover = [square for square in mission.adjacent(alien.at) if mission.feature(square).cover]
    return [*strikes(mission, alien), *dict.fromkeys(advances(mission, alien.at) + cover)]


def instincts(mission: Mission, alien: Alien) -> list[AlienAction]:
    """The actions that an alien likes best, between which chance decides.

    A Seraph would rather seize a mind than shoot. A Gray marks only if it cannot shoot (rulings 29, 30).
    """

    def appeal(action: AlienAction) -> tuple[int, ...]:
        if not isinstance(action, Strike):
            return (mission.feature(action).cover,)
        preference = {gear.MIND_CONTROL: 1, gear.MARK: -1}.get(action.weapon, 0)
        return preference, -mission.distance(alien.at, action.trooper.at), action.trooper.rank

    options: list[AlienAction] = [*(strikes(mission, alien) or advances(mission, alien.at))]
    best = max(map(appeal, options), default=None)
    return [action for action in options if appeal(action) == best]


def key_of(action: AlienAction) -> str:
    return f"{action.weapon.key}-{action.trooper.id}" if isinstance(action, Strike) else action


def _choice(mission: Mission, action: AlienAction) -> Choice:
    if isinstance(action, Strike):
        return Choice(key_of(action), _("Attack {trooper}", trooper=action.trooper.name), action.weapon.title)
    return Choice(action, _("Move to {square}", square=action), mission.feature(action).title)


class AlienActs(AnySeat[Campaign], saved_as="tdf.AlienActs"):
    alien: int

    def waits(self, state: Campaign) -> bool:
        mission = state.mission
        return state.table_runs_aliens and len(legal_actions(mission, mission.alien(self.alien))) > 1

    def deciders(self, state: Campaign) -> list[Seat]:
        seats = state.mission.seats
        return state.storytellers or [seat for seat in seats if state.seats[seat].bot] or seats

    def status(self, state: Campaign) -> str:
        return _("The table decides what {alien} does.", alien=state.mission.alien(self.alien).name)

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        mission = state.mission
        alien = mission.alien(self.alien)
        choices = [_choice(mission, action) for action in legal_actions(mission, alien)]
        field = OneOf(
            "action",
            _("Action"),
            choices,
            look="chips",
            default=key_of(instincts(mission, alien)[0]),
            on_board=_("Tap a trooper or a quadrant."),
        )
        help = _("Its instinct is selected, or tap a trooper or a quadrant. The first answer counts.")
        return [
            Prompt(
                "alien",
                _("Act for {alien}, in {square}", alien=alien.name, square=alien.at),
                [field],
                help=help,
            )
        ]

    @answers("alien")
    def act(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        alien = state.mission.alien(self.alien)
        actions = {key_of(action): action for action in legal_actions(state.mission, alien)}
        _perform(state, alien, actions[answer.text("action")], turn)

    def run(self, state: Campaign, turn: Turn) -> None:
        alien = state.mission.alien(self.alien)
        if options := instincts(state.mission, alien):
            _perform(state, alien, pick_if_several(options, turn), turn)
        else:
            turn.say(_("{alien} has no target, and waits.", alien=alien.name))


def _perform(state: Campaign, alien: Alien, action: AlienAction, turn: Turn) -> None:
    if isinstance(action, Strike):
        state.push(Defence.against(alien, action.weapon, action.trooper))
    else:
        text = _("{alien} moves to {place}.", alien=alien.name, place=state.mission.spot(action))
        turn.say(text, beat=telling.walks(alien, action))
        alien.at = action
        alien.flanked_by = []
