"""The lesson: one short scene as a player, and then the same scene as its GM.

A step's key ends in its number on that seat's desk, as in `called.p1-1`.
"""

import tomllib
from importlib.resources import files

from rules.core import Chapter, Lesson, Scripted, Task, _, move, write_file
from rules.mars.pack import STANDARD_PACK, Pack
from rules.mars.state import GM, SEATS

_PLAYER = SEATS[0]
_INES = "0"
_TEO = "1"
_FIND_THE_LEAK, _FIX_THE_PIPE, _THE_WALL_SHAKES, _IT_BREAKS_IN = "0123"
_BEGIN = move(GM, "next_scene.0")


def _practice_pack() -> str:
    scenario = tomllib.loads(files(__package__).joinpath("practice.toml").read_text(encoding="utf-8"))
    ready = tomllib.loads(STANDARD_PACK)["ready"]
    return write_file(Pack.model_validate({**scenario, "ready": ready}))


def _cue(cue: str, *dice: int) -> Scripted:
    return move(GM, "cue.0", dice, cue=cue, who=[_PLAYER])


_AS_A_PLAYER = Chapter(
    title=_("As a player"),
    seat=_PLAYER,
    prelude=[_BEGIN],
    script=[
        Task(
            move(_PLAYER, "ready", who=_INES),
            say=_(
                "This is a story that you tell together. The GM describes Mars, and you play one settler. "
                "Take Ines, the engineer: tap Join the crew."
            ),
            correction=_(
                "In a real game any will do, but this leak needs an engineer. Tap Ines Okafor, then Join "
                "the crew."
            ),
        ),
        Task(
            move(_PLAYER, "speak", words=_("I grab my tools and patch the air pipe.")),
            say=_(
                "The dome is losing air! There are no turns: say what you try, aloud or in writing. Tap "
                "Speak. I have typed a line for you."
            ),
            correction=_("Dice come later. First tell the GM what you try: tap Speak, then Say it."),
        ),
        _cue(_FIX_THE_PIPE),
        Task(
            move(_PLAYER, "called.p1-1", dice=[1, 2, 3, 4], skill="tech-0"),
            say=_(
                "That might fail, so the GM asks for a roll. Tech 4 means four dice, and you need a 5 or 6. "
                "Your Specialty fits: tap Life support, then Roll."
            ),
            correction=_(
                "A Specialty that fits is a free second chance, and an air pipe is Life support. Tap that, "
                "then Roll."
            ),
        ),
        Task(
            move(_PLAYER, "reroll.p1-2", dice=[6, 3, 5, 2], again=["0", "1", "2", "3"]),
            say=_(
                "No 5 or 6, and a 1 is a complication: trouble for later. But your Specialty rerolls failed "
                "dice. All four are chosen, so tap Finish the roll."
            ),
            correction=_("None of these dice is worth keeping. Choose all four, then tap Finish the roll."),
        ),
        _cue(_THE_WALL_SHAKES, 3),
        Task(
            move(_PLAYER, "roll", dice=[5, 2], skill="analysis"),
            say=_(
                "Fixed! Then a crash scares you: see Stress on your card. Hit that box again and you "
                "panic. What made the noise? You may roll unasked: tap Analysis, then Roll."
            ),
            correction=_("Noticing things is Analysis. Tap it in the row under the dice, then Roll."),
        ),
        move(GM, "speak", words=_("A driverless digger! It bursts in, and glass flies.")),
        move(GM, "harm", dice=[4], who=_PLAYER, damage=1),
        _cue(_IT_BREAKS_IN),
        move(GM, "declare.gm-2"),
        Task(
            move(_PLAYER, "declare.p1-3", intent="damage"),
            say=_(
                "A digger bursts in, and glass costs you a green pip. Lose all four and you are down. In a "
                "fight, all say their plan first. Keep Damage, and Declare."
            ),
            correction=_(
                "Defend is safe, and Advantage adds dice later, but only Damage will stop it. Tap Damage, "
                "then Declare."
            ),
        ),
        Task(
            move(_PLAYER, "strike.p1-4", difficulty="0"),
            say=_(
                "Your Initiative is higher, so you act first. You both roll Combat: a 5 is one success, a 6 "
                "is two, and whoever has more lands the blow. Tap Attack."
            ),
            correction=_("It is within reach of your wrench. Leave the difficulty at 0, and tap Attack."),
        ),
        move(GM, "respond.gm-3", dice=[6, 3, 2, 4, 6]),
    ],
    closing=_(
        "Each even damage die takes a pip, and the digger is down! Tap anything for its meaning: try "
        "Vitality, on your card below. Next, the GM’s seat."
    ),
)

_AS_THE_GM = Chapter(
    title=_("As the GM"),
    seat=GM,
    prelude=[move(_PLAYER, "ready", who=_TEO)],
    script=[
        Task(
            _BEGIN,
            say=_(
                "Now you are the GM, and Teo is your player. A scenario comes with its scenes written. Only "
                "you see the dashed box: tap its button to begin."
            ),
            correction=_("Your own scenes can wait. Tap the button in the dashed box, under the picture."),
        ),
        move(_PLAYER, "speak", words=_("I listen for the hiss. Where is the leak?")),
        Task(
            _cue(_FIND_THE_LEAK),
            say=_(
                "Teo listens for the leak. A scene has cues, which are rolls and events ready to play, and "
                "under them a guide. Tap the cue that fits: Find the leak."
            ),
            correction=_("Follow what the player tries. Leave only Teo ticked, and tap Find the leak."),
        ),
        move(_PLAYER, "called.p1-1", dice=[1, 2, 3, 4]),
        Task(
            move(GM, "cost.r1", cost=_("it takes so long that the seedlings freeze")),
            say=_(
                "Teo failed, but with no leak found the story would stop. Let it work, for a price. Open "
                "Succeed at a cost, then Teo’s roll, and confirm."
            ),
            correction=_("Rolling again would only stall. Open Succeed at a cost, under the picture."),
        ),
        Task(
            move(GM, "complicate", trouble=_("the crack is high up, and the ladder snaps")),
            say=_(
                "Teo also rolled a 1, so you have a complication banked. Spend it when the story needs "
                "trouble. Open Dice, then Spend a complication."
            ),
            correction=_("Use that 1 first. Tap Dice, at the bottom, then Spend a complication."),
        ),
        move(_PLAYER, "speak", words=_("No ladder? Then I climb the frame, with a patch in my teeth.")),
        Task(
            move(GM, "call", ability="body"),
            say=_(
                "The ladder snaps, so Teo climbs. No cue covers that: players will surprise you. Under "
                "Dice, open Call for a roll, tap Body, and ask."
            ),
            correction=_(
                "Climbing takes strength, which is Body. Under Dice, open Call for a roll and tap Body."
            ),
        ),
        move(_PLAYER, "called.p1-2", dice=[6, 5]),
    ],
    closing=_(
        "The dome is saved! That is the job: describe, ask what they do, and roll when in doubt. A real "
        "game has a new story, and needs at least one friend."
    ),
)

LESSON = Lesson(players=2, seats=(GM, _PLAYER), chapters=(_AS_A_PLAYER, _AS_THE_GM), pack=_practice_pack())
