"""Underlying and long-term traumas: the roll that ends an evening of play."""

from rules.core import Answer, Choice, Die, Prompt, Seat, Turn, _, answers, beats, plural
from rules.mars.characters.character import MOST_DISORDERS, SEVERITIES, Disorder
from rules.mars.solving.pool import Throw
from rules.mars.state import GM, Campaign, with_gm
from rules.mars.story.speaking import STORY
from rules.mars.table import steps, telling
from rules.mars.table.controls import GmTools, pick, remark, tool

NEW = "new"
WORST = len(SEVERITIES)
UNNAMED = _("Not yet named")
_END_THE_EVENING = tool(
    "end_evening",
    _("End the evening"),
    group=STORY,
    help=_("Everyone with Trauma points rolls them, and may develop a disorder."),
)


def roll_trauma(state: Campaign, seat: Seat, turn: Turn) -> None:
    """Each 6 cancels a failure for Severity, but every failure removes a Trauma point, cancelled or not."""
    desk = state.desks[seat]
    throw = Throw(faces=turn.rolls(desk.trauma))
    failures = len(throw.failed)
    severity = min(max(failures - throw.faces.count(6), 0), WORST)
    desk.trauma -= failures
    line = plural(
        "{name} rolls for Trauma: {result}, and {count} point left.",
        "{name} rolls for Trauma: {result}, and {count} points left.",
        desk.trauma,
        name=state.name(seat),
        result=_("a disorder of Severity {severity}", severity=severity) if severity else _("no disorder"),
    )
    turn.say(
        line,
        to=with_gm(seat),
        tone="bad" if severity else "good",
        dice=[Die(face=die.face) if die.mark == "bad" else die for die in throw.dice],
        beat=beats.confides(telling.confidences(seat)),
    )
    if severity:
        steps.ask_later(state, Onset(seat=GM, secret=True, patient=seat, severity=severity))


class Onset(steps.Step, saved_as="mars.Onset"):
    """The GM decides, with the player, whether it is a new disorder or an old one made worse."""

    patient: Seat
    severity: int

    def status(self, state: Campaign) -> str:
        return _("{name}’s disorder", name=state.name(self.patient))

    def stands(self, state: Campaign) -> bool:
        return self.patient in state.public.crew

    def _worsened(self, old: Disorder) -> int:
        return min(max(old.severity, self.severity) + 1, WORST)

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        known = state.desks[self.patient].disorders
        full = (
            _("A sheet holds {most} disorders.", most=MOST_DISORDERS) if len(known) >= MOST_DISORDERS else ""
        )
        grade = _("{severity}, {grade}", severity=self.severity, grade=SEVERITIES[self.severity - 1])
        choices = [Choice(NEW, _("A new disorder"), grade, why_not=full)]
        choices += [
            Choice(
                str(place),
                _("Worse: {disorder}", disorder=old.name),
                _("{old} becomes {new}", old=old.severity, new=self._worsened(old)),
            )
            for place, old in enumerate(known)
        ]
        fields = [
            pick("which", _("It is"), choices, "list"),
            remark("name", _("How it shows"), _("Checks every seal twice")),
        ]
        title = _("{name} develops a disorder", name=state.name(self.patient))
        help = _("Agree it with the player. Only the two of you see it.")
        return [Prompt("disorder", title, fields, help=help)]

    @answers("disorder")
    def develop(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        known = state.desks[self.patient].disorders
        if answer.text("which") == NEW:
            disorder = Disorder(name=UNNAMED, severity=self.severity)
            known.append(disorder)
        else:
            disorder = known[answer.number("which")]
            disorder.severity = self._worsened(disorder)
        disorder.name = answer.text("name") or disorder.name
        line = _(
            "{name}’s disorder: {disorder} ({severity}, {grade}).",
            name=state.name(self.patient),
            disorder=disorder.name,
            severity=disorder.severity,
            grade=disorder.grade,
        )
        turn.say(line, to=[GM], tone="bad")
        turn.say(line, to=[self.patient], tone="bad", beat=beats.confides(telling.confidences(self.patient)))


class Evenings(GmTools):
    """An evening must be begun before it can be ended again, so that a second click rolls no more Trauma."""

    def tools(self, state: Campaign) -> list[Prompt]:
        if not state.public.evening_over:
            return [_END_THE_EVENING]
        return [
            tool("begin_evening", _("Begin evening {number}", number=state.public.evening + 1), group=STORY)
        ]

    @answers("end_evening")
    def end(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        steps.check_room(state, GM)
        state.public.evening_over = True
        heading = _("Evening {number} ends", number=state.public.evening)
        turn.say(heading, tone="heading", beat=beats.moment("reveal", heading))
        for player in state.public.crew:
            if state.desks[player].trauma:
                roll_trauma(state, player, turn)

    @answers("begin_evening")
    def begin(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.public.evening += 1
        state.public.evening_over = False
        heading = _("Evening {number}", number=state.public.evening)
        turn.say(heading, tone="heading", beat=beats.moment("round", heading))
