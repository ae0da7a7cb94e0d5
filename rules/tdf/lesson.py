"""The lesson: the first fight of a mission and its last, with one comrade and one Gray at a time.

building  field  plain
hill      UFO    field
copse     LZ     plain
"""

from rules.core import Chapter, Lesson, Scripted, Task, Turn, _, move
from rules.tdf.mission_creation.terrain import SQUARES
from rules.tdf.state import Campaign
from rules.tdf.telling import quadrant_id

_SANTOS, _MOULIN = "p1", "p2"
_NAMES = (4,)
_RURAL_EUROPE = (1, 2, 3)
_SANTOS_FIRST = 1
_OTHER_FEATURES = (1, 3, 4, 1, 2)
_LANDING = (3, 6)
_NO_POD = (1, 3)
_ONE_POD = (2, 4)
_ONE_GRAY_WITH_A_RIFLE = (1, 2)
_AT_SANTOS, _AT_MOULIN = 1, 2

_FIRST_FIGHT: list[Task | Scripted] = [
    Task(
        move(_SANTOS, "ready", dice=[*_RURAL_EUROPE, _SANTOS_FIRST]),
        say=_(
            "You are Rookie Santos, and Moulin is your comrade. Together you must find and kill every alien "
            "on a small map. Tap the ringed button to board your aircraft."
        ),
        correction=_(
            "Your squad is ready as it is: you can add or rename troopers another day. Tap “Board the VTOL”."
        ),
    ),
    Task(
        move(_SANTOS, "place", feature="ufo", square="B2"),
        say=_(
            "First you take turns to lay out the map. This UFO gives cover to whoever is inside, you or an "
            "alien. Tap the middle square, then Place."
        ),
        correction=_(
            "In a real game any square will do, and “Place the rest” is fine. Here, put the UFO in B2."
        ),
    ),
    move(_MOULIN, "place_rest", dice=[*_OTHER_FEATURES, *_LANDING]),
    Task(
        move(_SANTOS, "move", to="B2", dice=[5, *_NO_POD]),
        say=_(
            "You land at the LZ, the landing zone. Three pods, or groups of aliens, hide in the striped "
            "squares. You get one action a turn: tap the UFO, then Move."
        ),
        correction=_("Search from cover: the UFO takes 2 off every hit on you. Tap B2, then Move."),
        taps=[quadrant_id("B2")],
    ),
    move(_MOULIN, "move", to="C3", dice=[4, *_NO_POD]),
    Task(
        move(_SANTOS, "hold"),
        say=_(
            "Nobody home. Let Moulin search next, while you wait in cover with a loaded rifle. Hold just "
            "ends your turn: open it, and confirm."
        ),
        correction=_(
            "If you both search, you may wake two lots of aliens at once. Tap Hold, and then the Hold button."
        ),
    ),
    move(_MOULIN, "move", to="C2", dice=[4, *_ONE_POD, *_ONE_GRAY_WITH_A_RIFLE, 6]),
    Task(
        move(_SANTOS, "attack", dice=[2]),
        say=_(
            "A Gray! Your rifle's range is “near”: up to one square away. “1D” means that you roll one die, "
            "and 4 or more hits. Tap the Gray, then Fire."
        ),
        correction=_("It is in range and in the open, where hits do 1 more damage. Tap it, then Fire."),
        taps=["alien-1"],
    ),
    move(_MOULIN, "move", to="B2", dice=[5, _AT_SANTOS, 2, 2]),
    Task(
        move(_SANTOS, "reload", dice=[6]),
        say=_(
            "It shot back for 3 damage, but your cover stopped 2. Your own miss emptied your rifle, as "
            "every miss does: see the red badge. Reload."
        ),
        correction=_(
            "An empty rifle cannot fire, and cover is the place to fill it. Open Reload, and confirm."
        ),
    ),
    Task(
        move(_SANTOS, "aim"),
        say=_(
            "A 6 is a critical, the best result: here it lets you act again. Spend that on Aim. Your next "
            "shot rolls two dice, and the higher one counts."
        ),
        correction=_("One die misses half the time, and two only a quarter. Open Aim, then “Take aim”."),
    ),
    move(_MOULIN, "aim", dice=[_AT_MOULIN, 6]),
    Task(
        move(_SANTOS, "attack", dice=[2, 5, 3]),
        say=_(
            "Aliens never roll to hit: your side rolls to dodge, automatically, and Moulin just did. Now "
            "you have 2D, and the pink bar shows its 3 health. Fire!"
        ),
        correction=_("You have aimed, so take the shot. Open Attack, and Fire."),
    ),
]


def _keep_the_story_out(state: Campaign, turn: Turn) -> None:
    for habits in state.seats.values():
        habits.quiet = True


def _leave_only_the_copse(state: Campaign, turn: Turn) -> None:
    mission = state.mission
    mission.round = 12
    mission.pods = 1
    mission.explored = [square for square in SQUARES if square != "A3"]
    santos, moulin = mission.squad
    santos.at = mission.lz
    moulin.at = "A2"
    _keep_the_story_out(state, turn)


_FIRST_CONTACT = Chapter(
    title=_("First contact"),
    seat=_SANTOS,
    dice=_NAMES,
    prelude=[move(_MOULIN, "ready")],
    arrange=_keep_the_story_out,
    script=_FIRST_FIGHT,
    closing=_(
        "A kill! That earns a promotion if you get home, even if the squad gives up and calls an Evac. To "
        "learn what anything on the map means, press and hold it."
    ),
)

_THE_LAST_POD = Chapter(
    title=_("The last pod"),
    seat=_SANTOS,
    dice=_NAMES,
    prelude=[
        *_FIRST_CONTACT.prelude,
        *(entry.move if isinstance(entry, Task) else entry for entry in _FIRST_FIGHT),
        move(_MOULIN, "hold"),
    ],
    arrange=_leave_only_the_copse,
    script=[
        Task(
            move(_SANTOS, "move", to="A3", dice=[4, *_ONE_GRAY_WITH_A_RIFLE, 1, 4]),
            say=_(
                "Later. The last pod must be in the copse, a small wood where aliens ambush whoever walks "
                "in. Moulin waits on the hill, and you must go. Tap the trees, then Move."
            ),
            correction=_("Hidden aliens never come out by themselves. Tap the trees in A3, then Move."),
            taps=[quadrant_id("A3")],
        ),
        Task(
            move(_SANTOS, "fresh_meat", send="yes"),
            say=_(
                "Santos is dead. Most rookies end so, and it is no mistake of yours. Once in each mission "
                "you get a replacement, at the LZ. Send in a rookie."
            ),
            correction=_(
                "There is nothing to gain by waiting, and Moulin needs you. Tap “Send in a rookie”."
            ),
        ),
        move(_MOULIN, "attack", dice=[2, 5, 3, _AT_MOULIN, 4, 1]),
        Task(
            move(_SANTOS, "attack", dice=[4, 4]),
            say=_(
                "The hill gave Moulin an extra die, and the Gray has 1 health left. Do not follow Santos "
                "into the trees: shoot from next door. Fire!"
            ),
            correction=_(
                "Walking in would mean another ambush, and your rifle reaches from here. Open Attack, and "
                "Fire."
            ),
        ),
        Task(
            move(_SANTOS, "squaddie.3", dice=[6, 2, 4, 1, 3, 2]),
            say=_(
                "Every pod is dead: you win! Survivors are promoted, and fly the next mission. A rookie "
                "rolls one die for everything, and a veteran may roll more. Roll your stats."
            ),
            correction=_("Take your promotion first. Tap “Roll my stats”."),
        ),
    ],
    closing=_(
        "Marksmanship 3: three dice for every shot! A real mission is harder. Stay together, fight from "
        "cover, Evac if it goes badly, and tap Hint when in doubt."
    ),
)

LESSON = Lesson(
    players=2,
    seats=(_SANTOS, _MOULIN),
    options={"enemy": "gray"},
    chapters=(_FIRST_CONTACT, _THE_LAST_POD),
)
