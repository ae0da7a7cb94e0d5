"""The coach, who speaks above the board: all through a lesson, and to give a hint."""

from typing import NamedTuple

from app.actions.hints import standing_hint
from app.model.course import Course
from app.model.room import Room
from app.screen import new_room
from app.screen.people import Person
from rules.core import Chapter, Message, Region, Scripted, Task, Viewer, _, sentences
from rules.core.beats import place_name
from rules.core.fields import Raw
from rules.core.messages import naming


class Points(NamedTuple):
    """For `static/js/coach.js`: a form's token, the values it should have, and what to tap first."""

    token: str
    values: tuple[tuple[str, tuple[Raw, ...]], ...]
    taps: tuple[str, ...] = ()

    @property
    def for_the_script(self) -> dict[str, object]:
        return {"token": self.token, "values": dict(self.values), "taps": self.taps}


class Coaching(NamedTuple):
    """progress: in a lesson, "3/9" and so on, and then `done`."""

    text: str = ""
    progress: str = ""
    points: Points | None = None
    corrects: bool = False


class WaysOn(NamedTuple):
    """`fields` start the game's gentle first game."""

    fields: tuple[tuple[str, str], ...]


_SILENT = Region("coach", "/room/coach.coach", Coaching())


def coach(room: Room, viewer: Viewer) -> Region:
    if room.course:
        return _SILENT._replace(shows=_in_a_lesson(room, room.course))
    if (hint := standing_hint(room, viewer)) and hint.advice:
        points = Points(hint.advice.token, hint.advice.form)
        return _SILENT._replace(shows=Coaching(hint.text, points=points))
    return _SILENT


def ways_on(room: Room, learner: Person | None) -> list[Region]:
    if room.course is None or room.next_in_lesson or learner is None:
        return []
    options = [
        (key, value) for key, values in new_room.suggested(room.game, True).items() for value in values
    ]
    return [Region("ways-on", "/room/coach.ways_on", WaysOn((("name", learner.name), *options)))]


def _in_a_lesson(room: Room, course: Course) -> Coaching:
    lesson, entry = room.game.lesson, room.next_in_lesson
    if lesson is None:
        return Coaching(progress="done")
    done = lesson.tasks_before(course.place)
    progress = f"{done + isinstance(entry, Task)}/{lesson.tasks_before(len(lesson.entries))}"
    helped = _("I made that move for you.") if course.helped else ""
    if isinstance(entry, Scripted):
        return Coaching(helped, progress)
    if entry is None or isinstance(entry, Chapter):
        closing = naming(lesson.chapter_of(course.place - 1).closing, room.player_name)
        return Coaching(closing, progress if entry else "done")
    if room.task is None:
        return Coaching(_("Let me set the table for the next step."), progress)
    text = entry.correction if course.missed else sentences(helped, entry.say)
    return Coaching(naming(text, room.player_name), progress, _points(room, entry), course.missed)


def _points(room: Room, task: Task) -> Points:
    asked = next(one for one in room.open_prompts(task.move.seat) if one.prompt.key == task.move.key)
    form = task.move.reply(asked.prompt).form
    values = tuple(
        (name, (given,) if isinstance(given, Message) else tuple(form[name]))
        for name, given in task.move.values.items()
    )
    return Points(asked.token, values, tuple(map(place_name, task.taps)))
