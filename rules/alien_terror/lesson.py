"""The lesson: one game seen from each of the Council's seats, and then the end of another as the Alien.

In both, the Alien holds Balroni, Hashenda, Jakrai and Zaalgi; the UPO Swarm, Assassination, Malevolent AI and
Nanobot Bombers; and Cairo, London, Rome and Tokyo.
"""

from rules.alien_terror.state import ALIEN, INFILTRATORS, PEACEKEEPERS, TECHNOCRATS
from rules.core import Chapter, Lesson, Scripted, Task, _, move

_DEAL = (2, 4, 4, 4, 2, 3, 4, 4, 2, 3, 3, 4)


def _alien(key: str, card: str) -> Scripted:
    return move(ALIEN, key, card=card)


def _infiltrators(discard: str) -> list[Scripted]:
    return [move(INFILTRATORS, "lie_low"), move(INFILTRATORS, "discard", card=f"mole-{discard}")]


def _technocrats(ask: str, discard: str, shown: str = "") -> list[Scripted]:
    meeting = [move(TECHNOCRATS, "ask", card=ask), _alien("show", shown or ask)]
    return [*meeting, move(TECHNOCRATS, "discard", card=discard)]


def _ready(*seats: str) -> list[Scripted]:
    return [move(seat, "ready") for seat in seats]


_UP_TO_ROUND_FOUR = [
    _alien("discard", "balroni"),
    *_infiltrators("ice-miners"),
    *_technocrats("cairo", "anti-viral-cocktail"),
    move(PEACEKEEPERS, "evacuate", zone="zone-cairo"),
    _alien("discard", "upo-swarm"),
    *_infiltrators("nonadonu"),
    *_technocrats("cairo", "space-mirrors"),
    move(PEACEKEEPERS, "evacuate", zone="zone-london"),
    _alien("place", "jakrai"),
    *_infiltrators("pultinafore"),
    *_technocrats("cairo", "portal-disruptor"),
    move(PEACEKEEPERS, "look", slot="1"),
    *_ready(INFILTRATORS, TECHNOCRATS, PEACEKEEPERS),
    _alien("discard", "london"),
]
_SPY = move(INFILTRATORS, "spy", dice=[2])
_DISMISS = move(INFILTRATORS, "discard", card="mole-zaalgi")
_UP_TO_ROUND_FIVES_MEETING = [
    *_UP_TO_ROUND_FOUR,
    _SPY,
    _DISMISS,
    *_technocrats("cairo", "gravity-wave-generator"),
    move(PEACEKEEPERS, "look", slot="2"),
    _alien("place", "malevolent-ai"),
    *_infiltrators("malandroid-army"),
]
_UP_TO_ROUND_SIX = [
    *_UP_TO_ROUND_FIVES_MEETING,
    *_technocrats("malevolent-ai", "hypersonic-interceptor-drones", shown="cairo"),
    move(PEACEKEEPERS, "look", slot="1"),
]

_AS_THE_INFILTRATORS = Chapter(
    title=_("Who will strike?"),
    seat=INFILTRATORS,
    dice=_DEAL,
    prelude=_UP_TO_ROUND_FOUR,
    script=[
        Task(
            _SPY,
            say=_(
                "You and two allies are Earth's Council. In round 3 the Alien laid its Agent face down, "
                "and your job is to work out who. Spy on a card that is still in its hand."
            ),
            correction=_("Spying is free, and it is how you learn. Open “Spy on the Alien” and take a card."),
        ),
        Task(
            _DISMISS,
            say=_(
                "Zaalgi is still in hand, so is not the Agent on the table. You must discard each round, "
                "and your last card is your guess. Tap Zaalgi, and discard."
            ),
            correction=_(
                "Grey cards leaked at the start, and are safe to drop too. But see what you have just "
                "learnt: tap Zaalgi, then Discard."
            ),
        ),
    ],
    closing=_(
        "That is the Infiltrators' job: rule Agents out until one is left. Grey cards leaked at the start, "
        "so they are out already. Now try your allies' seats."
    ),
)

_AS_THE_TECHNOCRATS = Chapter(
    title=_("How will they strike?"),
    seat=TECHNOCRATS,
    dice=_DEAL,
    prelude=_UP_TO_ROUND_FIVES_MEETING,
    script=[
        Task(
            move(TECHNOCRATS, "ask", card="malevolent-ai"),
            say=_(
                "Now you are the Technocrats, and the Attack has just gone down. Name a card, and the Alien "
                "must show it if it is in hand. Ask for Malevolent AI."
            ),
            correction=_(
                "Any red Attack is worth asking for now. For this lesson, tap Malevolent AI, then Ask."
            ),
        ),
        _alien("show", "zaalgi"),
        Task(
            move(TECHNOCRATS, "pencil", mark="suspect.malevolent-ai"),
            say=_(
                "It showed Zaalgi instead, so Malevolent AI has left its hand: discarded, or placed! Your "
                "Notebook keeps such facts. Open it, and mark the AI as a suspect."
            ),
            correction=_("First make a note. In the Notebook tab, tap the “!” beside Malevolent AI."),
        ),
    ],
    closing=_(
        "In a game, your marks show on the cards in your hand. The Technocrats also discard each round, "
        "and will keep the defence against the AI to the last."
    ),
)

_AS_THE_PEACEKEEPERS = Chapter(
    title=_("Where will they strike?"),
    seat=PEACEKEEPERS,
    dice=_DEAL,
    prelude=[
        *_UP_TO_ROUND_SIX,
        _alien("discard", "hashenda"),
        *_infiltrators("balroni"),
        *_technocrats("assassination", "sniper-no-sniping-team"),
    ],
    script=[
        Task(
            move(PEACEKEEPERS, "look", slot="4"),
            say=_(
                "The Peacekeepers must evacuate the Target, and have emptied Cairo and London. A discard "
                "is never in the plot, so look at round 4's, which is already chosen."
            ),
            correction=_("Look before you move a zone. Tap the face-down card under the 4, then Look."),
        ),
        *_ready(INFILTRATORS, TECHNOCRATS),
        Task(
            move(PEACEKEEPERS, "tell", fact="everything"),
            say=_(
                "London was discarded, so that zone is wasted. This is a briefing, one of only two times "
                "when the Council may talk. Share all that you have seen."
            ),
            correction=_(
                "Your allies need those discards to finish their own guesses. Tap “Share all” first."
            ),
        ),
        Task(
            move(PEACEKEEPERS, "ready"),
            say=_(
                "With friends, you would chat here too, where the Alien cannot hear. Tap Ready, and watch "
                "it place its Target."
            ),
            correction=_("There is nothing more to share. Tap Ready."),
        ),
        _alien("place", "rome"),
        *_infiltrators("hashenda"),
        *_technocrats("tokyo", "defusing-infusion"),
        Task(
            move(PEACEKEEPERS, "exchange", old="zone-london", zone="zone-rome"),
            say=_(
                "The Technocrats write that Tokyo is still in hand. That leaves Cairo and Rome. It is your "
                "last action: exchange London for Rome."
            ),
            correction=_(
                "London and Tokyo are safe, so cover the other two. Open Exchange, tap London, then Rome."
            ),
        ),
    ],
    closing=_(
        "Agent, Attack and Target: Earth wins only by matching all three, and you did. Now see it from the "
        "other side."
    ),
)

_AS_THE_ALIEN = Chapter(
    title=_("The Alien's side"),
    seat=ALIEN,
    dice=_DEAL,
    prelude=_UP_TO_ROUND_SIX,
    script=[
        Task(
            _alien("discard", "hashenda"),
            say=_(
                "You are the Alien. Your Agent and Attack are down, and one miss by the Council is all you "
                "need. Discard Hashenda, and keep your cities for the Target."
            ),
            correction=_(
                "Each city that you discard is one less for them to guard. Tap Hashenda, then Discard."
            ),
        ),
        *_infiltrators("balroni"),
        move(TECHNOCRATS, "ask", card="upo-swarm"),
        Task(
            _alien("show", "tokyo"),
            say=_(
                "They asked for a card that has gone, so you choose what to show. An Agent or Attack would "
                "be ruled out. A city proves nothing yet: show Tokyo."
            ),
            correction=_("Show what teaches them nothing. No Target is placed yet, so tap Tokyo, then Show."),
        ),
        move(TECHNOCRATS, "discard", card="sniper-no-sniping-team"),
        move(PEACEKEEPERS, "look", slot="6"),
        *_ready(INFILTRATORS, TECHNOCRATS, PEACEKEEPERS),
        Task(
            _alien("place", "tokyo"),
            say=_(
                "Cairo and London are evacuated, and they may exchange just one more zone. Place Tokyo, the "
                "very card that you showed them."
            ),
            correction=_("Choose a city that is not evacuated. Tap Tokyo, then Place."),
        ),
        *_infiltrators("hashenda"),
        move(TECHNOCRATS, "ask", card="nanobot-bombers"),
        Task(
            move(ALIEN, "show", card="nanobot-bombers", always=True),
            say=_(
                "You hold this one, so there is no choice. You are still asked, so that a quick answer "
                "gives nothing away. To be spared such taps, tick “From now on”."
            ),
            correction=_("Tick the box first, then Show. You can change your mind in the Notebook tab."),
        ),
        move(TECHNOCRATS, "discard", card="defusing-infusion"),
        move(PEACEKEEPERS, "exchange", old="zone-london", zone="zone-rome"),
    ],
    closing=_(
        "They missed Tokyo, and you win! In a real game, hold any card or tap a dotted word for its "
        "meaning. Rules says how you win, and Hint what to do."
    ),
)

LESSON = Lesson(
    players=4,
    seats=(ALIEN, INFILTRATORS, TECHNOCRATS, PEACEKEEPERS),
    options={"notebook": "facts", "auto_notes": True},
    chapters=(_AS_THE_INFILTRATORS, _AS_THE_TECHNOCRATS, _AS_THE_PEACEKEEPERS, _AS_THE_ALIEN),
)
