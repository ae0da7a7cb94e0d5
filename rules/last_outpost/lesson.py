"""The lesson: the first two turns of First Watch, and then its last three."""

from rules.core import Chapter, Lesson, Task, Turn, _, move
from rules.last_outpost.combat.rounds import Combat
from rules.last_outpost.move.orders import Move
from rules.last_outpost.resources.caches import Caches
from rules.last_outpost.sequence.turns import Breach
from rules.last_outpost.state import FIRST_WATCH, Siege

_YOU = "commander1"
_FIVE_MITES_AND_A_STALKER = (1,)
_SLIP = 2
_ALL_QUIET = (1, 2, 1, 2)

_MAN_THE_GATE = Chapter(
    title=_("Man the gate"),
    seat=_YOU,
    dice=_FIVE_MITES_AND_A_STALKER,
    script=[
        Task(
            move(_YOU, "squad", squad="0"),
            say=_(
                "Hold this outpost for ten turns, and you win. First, pick its defenders. The Garrison has "
                "a little of everything: take it."
            ),
            correction=_(
                "Any squad will do in a real game. For now, tap The Garrison, then Take this squad."
            ),
        ),
        Task(
            move(_YOU, "deploy", blue="core", green="gate_c", gold="gate_b"),
            say=_(
                "Blue, Green and Gold are your teams, and the numbers their soldiers. The red counters "
                "outside Gate C are enemies. Green faces them, so begin."
            ),
            correction=_(
                "You may start teams anywhere inside the walls, but these posts are good. Leave them, and "
                "begin."
            ),
        ),
        Task(
            move(_YOU, "orders", blue="gate_c", green="gate_c", gold="gate_b"),
            say=_(
                "Each turn a team may move one step, and then shoots one step away. Blue is out of range in "
                "the Core. Tap Blue, then Gate C, and confirm."
            ),
            correction=_(
                "Only Gate C is next to the enemy. Tap the blue circle, then Gate C, and leave the others "
                "where they are."
            ),
            taps=["token-blue", "node-gate_c"],
        ),
        Task(
            # Command; Leader, Trooper, Medic, Gunner and Trooper 2.
            move(_YOU, "round", use=["blue.grenade"], dice=[1, 2, 3, 1, 4, 5]),
            say=_(
                "Each unit rolls a die, and high rolls hit. You need 7 hits and can expect 4, so add two "
                "sure ones: tick Blue's Grenade, then Open fire."
            ),
            correction=_(
                "The dice alone are unlikely to be enough. Tick Blue's Grenade, and only that, before you "
                "open fire."
            ),
        ),
        Task(
            move(_YOU, "wounds", type1=5, type2=1, dice=[_SLIP]),
            say=_(
                "Six hits! You choose where they fall, and the game suggests a sound way: five dead Mites "
                "and a hurt Stalker. Accept. Then the enemy moves."
            ),
            correction=_(
                "A Mite dies of one hit, so those remove the most attackers. Put five on the Mites and one "
                "on the Stalker."
            ),
        ),
        Task(
            move(_YOU, "tension", entrance="c"),
            say=_(
                "Now tension: markers that lure new enemies to an entrance. You must place them, but you "
                "choose where. Lure them to your guns: tap C."
            ),
            correction=_(
                "Each marker makes enemies likelier at that entrance. Two teams are waiting at Gate C, so "
                "tap C."
            ),
        ),
        Task(
            move(_YOU, "tension", entrance="spread", dice=[2, 3, 6, 1, 1]),
            say=_(
                "C's risk rose to 17%. No entrance may hold over half the markers, and a pile brings a "
                "bigger group. When in doubt, tap Spread evenly."
            ),
            correction=_(
                "That would do too. But try Spread evenly: it places all of a turn's markers in one tap."
            ),
        ),
    ],
    closing=_(
        "They came at C, as you hoped, which used up its tension. That is every turn: they move, tension, "
        "you move, all fight. Now skip to turn 8."
    ),
)


def _gate_a_overrun(state: Siege, turn: Turn) -> None:
    """Turn 8. Blue, with a hurt Trooper, is next to the Mites. Green is on the Core, short of a grenade."""
    state.turn, state.breach, state.kills = 8, 1, 23
    state.teams["blue"].node = "gate_b"
    state.teams["green"].node = "core"
    state.teams["gold"].node = "gate_c"
    state.members("blue")[1].health -= 1
    state.members("green")[1].kit.remove("grenade")
    state.enemies = {"gate_a": [state.new_enemy(0, "gate_a") for _mite in range(3)]}
    state.stack.clear()
    state.push(Move(), Combat(), Caches(), Breach())


_THE_OPEN_GATE = Chapter(
    title=_("The open gate"),
    seat=_YOU,
    dice=_FIVE_MITES_AND_A_STALKER,
    prelude=[move(_YOU, "squad", squad="0"), move(_YOU, "deploy")],
    arrange=_gate_a_overrun,
    script=[
        Task(
            move(_YOU, "orders", blue="gate_a", green="core", gold="gate_c", heal=[]),
            say=_(
                "A turn that ends with enemies alone inside the walls is a breach. You have one, and three "
                "lose the game. Stop the next: send Blue to Gate A."
            ),
            correction=_(
                "Any unit on that Gate prevents the breach. Tap the blue circle, then Gate A, and change "
                "nothing else."
            ),
            taps=["token-blue", "node-gate_a"],
        ),
        Task(
            move(_YOU, "fight", fight="melee.gate_a"),
            say=_(
                "Sharing a circle is Melee: a fight to the death. Green could fire in first, but a unit "
                "that fights cannot restock, and Blue can cope. Tap Melee."
            ),
            correction=_(
                "Firing first is often wise. This time, keep Green out of it, so that it can restock. Tap "
                "Melee at Gate A."
            ),
        ),
        Task(
            # Command; Leader, Trooper and Medic; the Mites.
            move(_YOU, "round", heal=["u2"], use=[], dice=[1, 3, 6, 2, 1, 2, 1]),
            say=_(
                "In Melee they hit back, and your Trooper is hurt already. A MediKit heals within its own "
                "team. Tick Heal Trooper, then Fight."
            ),
            correction=_(
                "The dead never come back, so heal before the dice fall. Tick only Heal Trooper, then Fight."
            ),
        ),
        Task(
            move(_YOU, "resupply"),
            say=_(
                "The Gate is clear, so no breach! Green is in the Core and did not fight, so it replaces a "
                "spent Grenade for free. Tap Resupply."
            ),
            correction=_("Take what is offered: tap Resupply."),
        ),
        Task(
            move(_YOU, "tension", entrance="wait", dice=_ALL_QUIET * 2),
            say=_(
                "No enemy is in sight, so skip the quiet turns. Tap “Until something happens”: it spreads "
                "the tension for you, and stops if enemies come."
            ),
            correction=_(
                "That works, a turn at a time. To pass all the quiet ones at once, tap “Until something "
                "happens”."
            ),
        ),
    ],
    closing=_(
        "Turn 10 is over, and you win! In a real game, tap or hold anything for its meaning, and tap Hint "
        "when you are unsure."
    ),
)

LESSON = Lesson(
    players=1,
    seats=(_YOU,),
    options={"scenario": str(FIRST_WATCH), "enemy": "1"},
    chapters=(_MAN_THE_GATE, _THE_OPEN_GATE),
)
