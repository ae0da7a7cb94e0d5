"""A lesson's moves. Whatever the learner answers, they come to its end."""

from contextlib import suppress

from app.model.course import Course
from app.model.draft import Draft, Visit
from app.model.errors import Stale
from app.model.inputs import first
from app.model.roster import Member
from rules.core import Chapter, Form, Prompt, Refusal, Reply, Scripted, Seat, Task, Turn, _
from rules.core.lessons import LoadedDice
from rules.core.play import Played, play
from rules.core.rehearsal import perform, rehearsal

LEARNER = _("Learner")


def enrol(draft: Draft, visit: Visit) -> None:
    learner = Member(number=1, guest=visit.guest, name=first(visit.form, "name"))
    draft.set_roster(members=(learner,), joined=1, locked=True)
    _take_up(draft, 0)


def answer(draft: Draft, prompt: Prompt, form: Form) -> None:
    """A wrong answer is explained and not played. After a second, the coach plays the right one."""
    course, task, position = draft.room.course, draft.room.task, draft.head.position
    assert course
    if task is None:
        _take_up(draft, course.place)
        return
    seat = task.move.seat
    # It is played in any case, so that what the rules forbid is refused in their own words.
    played = play(position, seat, Reply(prompt.key, form), LoadedDice(task.move.dice))
    assert played.answer
    if task.is_done_by(prompt, played.answer):
        draft.record(played, seat, course=Course(course.place + 1))
    elif course.missed:
        _perform(draft, task.move, Course(course.place + 1, helped=True))
    else:
        draft.record(Played(position, Turn(LoadedDice(()))), seat, course=course._replace(missed=True))


def move_for_bot(draft: Draft, seat: Seat) -> None:
    course, entry = draft.room.course, draft.room.next_in_lesson
    if not (course and isinstance(entry, Scripted) and entry.seat == seat):
        raise Stale(_("The lesson has moved on."))
    _perform(draft, entry, course._replace(place=course.place + 1))


def _perform(draft: Draft, move: Scripted, after: Course) -> None:
    """If the learner's own answers have led where it cannot be played, it goes as it did in rehearsal."""
    played = rehearsal(draft.room.game)[after.place - 1]
    with suppress(Refusal):
        played = perform(draft.head.position, move)
    draft.record(played, move.seat, course=after)


def _take_up(draft: Draft, place: int) -> None:
    """Begin a chapter, or set the table as a task expects it."""
    room, lesson = draft.room, draft.room.game.lesson
    assert lesson
    seat = lesson.chapter_of(place).seat
    if room.head:
        # Private lines belong to seats, and the learner may be changing theirs.
        room.match, room.feeds = room.match + 1, {}
    draft.set_member(1, seat=seat)
    draft.set_roster(bots=tuple(other for other in lesson.seats if other != seat))
    entry = lesson.entries[place]
    assert isinstance(entry, Chapter | Task)
    step = place if isinstance(entry, Chapter) else place - 1
    draft.record(rehearsal(room.game)[step], course=Course(step + 1))
