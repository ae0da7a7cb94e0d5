"""Speaking in character, and narrating."""

from rules.core import Answer, Choice, Prompt, Seat, Standing, Text, Turn, _, answers
from rules.core.turn import SPEECH
from rules.mars.state import GM, Campaign
from rules.mars.table import telling
from rules.mars.table.controls import Choices, people, pick, reused, tool

STORY = _("Story")
_SPEECH = Text("words", _("Words"), longest=1000, lines=2)


@reused
def _players_tool(name: str) -> Prompt:
    title = _("Speak as {name}", name=name)
    return tool("speak", title, [_SPEECH], _("Speak"), button=_("Say it"), aside=True)


@reused
def _gms_tool(on_stage: Choices) -> Prompt:
    voice = pick("who", _("As"), [Choice(GM, _("The narrator")), *on_stage])
    return tool("speak", _("Narrate or speak"), [voice, _SPEECH], STORY, button=_("Say it"), aside=True)


class Speaking(Standing[Campaign]):
    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        if seat == GM:
            return [_gms_tool(people(state, state.screen.on_stage))]
        return [_players_tool(state.name(seat))] if seat in state.public.crew else []

    @answers("speak")
    def speak(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        who = answer.text("who") if seat == GM else seat
        words = answer.text("words")
        line = words if who == GM else _("{name}: “{words}”", name=state.name(who), words=words)
        turn.say(line, tone="story", tag=SPEECH, beat=[] if who == GM else telling.stands_out(who))
