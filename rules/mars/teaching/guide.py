"""Mars for a newcomer."""

from rules.core import Guide, Role, Tip, _
from rules.mars.state import GM
from rules.mars.teaching.glossary import TERMS
from rules.mars.teaching.reasons import REASONS

_PREMISE = _(
    "Mars is being settled, one dome at a time, and a lot can go wrong out there. You tell the story "
    "together. One of you, the GM, describes the world. The others each play one settler, and say what they "
    "do. When the outcome is in doubt, dice decide."
)

_GM = Role(
    Tip(
        "icon-scholarship",
        _("Nobody wins or loses. You have done well if the crew faces hard choices and wants to play again."),
    ),
    Tip(
        "icon-interaction",
        _("Describe the scene, and ask what they do. If it might fail, tap a cue or call for a roll."),
    ),
    Tip(
        "die-1",
        _("Never let a failure stop the story: let it work at a cost. Save their 1s for a quiet moment."),
    ),
)
_PLAYER = Role(
    Tip(
        "suit-orange",
        _("Nobody wins alone. Get the crew through whatever the GM puts in its way, and make a good story."),
    ),
    Tip("die-6", _("Say what you do, at any time. To roll, tap an Ability: one 5 or 6 is enough.")),
    Tip(
        "icon-tech",
        _(
            "Find a way to use a Specialty, for it lets you reroll. Each 1 that you keep is trouble for "
            "later."
        ),
    ),
)

GUIDE = Guide(
    premise=_PREMISE,
    weight="medium",
    role=lambda seat, setup: _GM if seat == GM else _PLAYER,
    terms=lambda pack: TERMS,
    reasons=REASONS,
)
