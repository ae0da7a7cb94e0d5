"""The lesson: a firefight by the first battle's rules, and then the last turn of a full battle."""

from math import dist

from rules.core import Answer, Chapter, Lesson, Task, _, move
from rules.skirmish.lesson_tables import BEHIND_THE_BARRICADE, LAST_CACHE, firefight, last_turn
from rules.skirmish.orders.forwards import EXACT, HEADING
from rules.skirmish.recruitment.formats import FIRST_BATTLE
from rules.skirmish.state import BLUE, INFANTRY_RADIUS, MARKER_RADIUS, RED, SEATS

_NEAR_ENOUGH = 55


def _roll(successes: int, of: int) -> list[int]:
    hits = [(4, 6, 5)[n % 3] for n in range(successes)]
    return hits + [(2, 1, 3)[n % 3] for n in range(of - successes)]


def _ends_in_cover(answer: Answer) -> bool:
    tapped = answer.text("goal") in (HEADING, EXACT)
    return tapped and dist(answer.path("path")[-1], BEHIND_THE_BARRICADE) <= _NEAR_ENOUGH


def _reaches_the_cache(answer: Answer) -> bool:
    if answer.text("goal") in (HEADING, EXACT):
        return dist(answer.path("path")[-1], LAST_CACHE) <= INFANTRY_RADIUS + MARKER_RADIUS
    return answer.text("goal") == "marker.red3"


# The last dice of a go draw the next cards. The deck is Red's cards, then Blue's, then the Patrols.
_FIREFIGHT = Chapter(
    title=_("A firefight"),
    seat=RED,
    arrange=firefight,
    script=[
        Task(
            move(RED, "activate", unit="r2"),
            say=_(
                "You lead the red combatants, and must eliminate the blue ones. Shuffled cards decide "
                "which side goes next, and yours is up. Tap R2 to activate it."
            ),
            correction=_(
                "In a real game any lit combatant may go. For now, tap the red one marked R2, below the "
                "building."
            ),
        ),
        Task(
            move(
                RED, "move", goal=HEADING, path=[BEHIND_THE_BARRICADE], dice=_roll(2, of=8) + _roll(5, of=8)
            ),
            say=_(
                "R2 gets one move, inside the white circle, and one attack. From here it cannot see the "
                "shade, so move first: tap behind the low wall, for cover, then Move."
            ),
            correction=_(
                "Cover helps only if you are close behind it. Tap the ground inside the pink ring, then "
                "Move R2."
            ),
            taps=[BEHIND_THE_BARRICADE],
            accepts=_ends_in_cover,
        ),
        Task(
            move(RED, "fire", target="b1", dice=[*_roll(7, of=11), *_roll(4, of=8), 3]),
            say=_(
                "B1 saw you move and took a free shot: a reaction. It missed. Now tap B1, and Fire! You "
                "both roll dice, and your odds are by the button."
            ),
            correction=_(
                "Suppress only keeps heads down, and End wastes the attack. Open Fire!, tap B1, and send it."
            ),
            taps=["unit-b1"],
        ),
        move(BLUE, "activate", unit="b2"),
        move(BLUE, "move", goal=HEADING, path=[(470, 370)], dice=_roll(5, of=11) + _roll(4, of=8)),
        move(BLUE, "fire", target="r3", dice=[*_roll(3, of=8), *_roll(4, of=8), 4, 1]),
        Task(
            move(RED, "activate", unit="r1"),
            say=_(
                "R2 reacted to B2 by itself. Then came a Patrol card, top right. The third such card ends "
                "the turn, whoever has not gone, so use your best now: tap R1."
            ),
            correction=_("R3 will get its go, as you will see. Tap R1, the one with the star."),
            taps=["unit-r1"],
        ),
        Task(
            move(RED, "fire", target="b1", dice=_roll(8, of=13) + _roll(4, of=8)),
            say=_(
                "The white rim is health, and B1 has 4 HP left. Firing before you move rolls more dice, so "
                "stand still: tap B1, and Fire!"
            ),
            correction=_(
                "A wounded enemy shoots as well as ever, so finish one before you start on the next. Fire "
                "at B1."
            ),
            taps=["unit-b1"],
        ),
        Task(
            move(RED, "end"),
            say=_(
                "One down! R1 could still move, but need not: it has a fine view from here. Open End, and "
                "end its go."
            ),
            correction=_("A move in the enemy's sight can draw a free shot. Tap End, then End activation."),
        ),
        Task(
            move(RED, "command", unit="r3"),
            say=_(
                "The star makes R1 an officer. After its own go, it can order a nearby ally to act at once, "
                "with no wait for a card. Tap R3."
            ),
            correction=_("The order is free, and the turn might end before R3's card comes. Tap R3."),
            taps=["unit-r3"],
        ),
        Task(
            move(RED, "charge", target="b2", dice=_roll(5, of=10) + _roll(2, of=5)),
            say=_(
                "R3 has a blade, and B2 is within one move. A charge runs in and strikes a free blow, which "
                "cover cannot stop. Open Charge, and send it."
            ),
            correction=_("R3's pistol is weak, and its blade is not. Tap Charge, then Charge!"),
        ),
        Task(
            move(RED, "strike", target="b2", dice=_roll(6, of=10) + _roll(2, of=5)),
            say=_(
                "The charge was only R3's move, so it still has its attack. In hand-to-hand nobody can "
                "shoot. Strike again!"
            ),
            correction=_("B2 has only 3 HP left. Open No Quarter!, and tap Strike."),
        ),
    ],
    closing=_(
        "You win! That is all you need for a first battle. Bigger ones are won by missions instead, so try "
        "the last turn of one."
    ),
)

_MISSION = Chapter(
    title=_("A mission"),
    seat=RED,
    arrange=last_turn,
    script=[
        move(BLUE, "move", goal=HEADING, path=[(490, 525)]),
        Task(
            move(RED, "react", reaction="r1.snapshot", dice=[*_roll(6, of=10), *_roll(3, of=8), 1]),
            say=_(
                "Your secret briefing, worth 2 points, is to keep enemies out of your red zone. B1 is "
                "running for it! Here you choose your reactions: take R1's shot."
            ),
            correction=_(
                "Holding saves R1's one reaction for later, but there is no later. Choose R1 Snapshot, and "
                "confirm."
            ),
        ),
        Task(
            move(RED, "move", goal="marker.red3"),
            say=_(
                "Stopped! Your mission, worth 3 points, is to recover three caches, and you have two. It is "
                "R2's go: tap cache 3, then Move."
            ),
            correction=_("Missions score, and kills alone do not. Tap the case marked 3, then Move R2."),
            taps=["marker-red3"],
            accepts=_reaches_the_cache,
        ),
        Task(
            move(RED, "task", dice=_roll(3, of=4)),
            say=_(
                "R2 is touching the cache. Recovering it takes the place of an attack, and needs two dice "
                "of 4 or more. Try it!"
            ),
            correction=_("This is the last go of the battle. Open Mission, and recover the cache."),
        ),
    ],
    closing=_(
        "Mission and briefing: you win! In a real game, hold anything on the map for its meaning. Hint "
        "suggests a move, and Rules says how you win."
    ),
)

LESSON = Lesson(players=2, seats=SEATS, options={"format": FIRST_BATTLE}, chapters=(_FIREFIGHT, _MISSION))
