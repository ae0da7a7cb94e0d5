"""Set-up step 6: each side chooses a secret briefing."""

from typing import cast

from rules.core import Answer, Choice, OneOf, Prompt, Seat, Turn, _, answers, beats, sentences
from rules.skirmish.asking import unit_choices
from rules.skirmish.objectives.briefings import BRIEFINGS, briefing_aim, enemy_officers, why_hopeless
from rules.skirmish.set_up.quick_set_up import JointStep
from rules.skirmish.state import SEATS, BriefingKey, Table
from rules.skirmish.titles import title, who


class ChooseBriefings(JointStep, saved_as="skirmish.ChooseBriefings"):
    """An officer is named with every briefing, so that Assassination takes no extra step to give it away."""

    doing = _("Step 6 of 10: {sides} to choose a secret briefing.")

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        briefings = [
            Choice(key, title(key), text, warning=why_hopeless(state.battle, seat, key))
            for key, text in BRIEFINGS.items()
        ]
        officers = unit_choices(enemy_officers(state.battle, seat))
        fields = [
            OneOf(
                "briefing", _("Worth 2 points, and revealed at the end"), briefings, default="breakthrough"
            ),
            OneOf("mark", _("Target, if Assassination"), officers, look="menu", default=officers[0].value),
        ]
        return [Prompt("briefing", _("Secret briefing"), fields, button=_("Take this briefing"))]

    @answers("briefing")
    def choose(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        _brief(state, seat, cast(BriefingKey, answer.text("briefing")), answer.text("mark"), turn)

    def run(self, state: Table, turn: Turn) -> None:
        for seat in SEATS:
            if seat not in self.done:
                briefing = turn.pick([key for key in BRIEFINGS if not why_hopeless(state.battle, seat, key)])
                mark = turn.pick(enemy_officers(state.battle, seat))
                _brief(state, seat, briefing, mark.id, turn, drawn=True)


def _brief(
    state: Table, seat: Seat, briefing: BriefingKey, mark: str, turn: Turn, drawn: bool = False
) -> None:
    """One that was `drawn` at random is news to its player."""
    secrets = state.secrets[seat]
    secrets.briefing = briefing
    secrets.mark = mark if briefing == "assassination" else None
    turn.say(_("{side} has a secret briefing.", side=who(seat)))
    yours = _("Your briefing is {briefing}.", briefing=title(briefing))
    aim = briefing_aim(state.battle, briefing, secrets.mark)
    turn.say(sentences(yours, aim), to=[seat], beat=beats.confides() if drawn else ())
