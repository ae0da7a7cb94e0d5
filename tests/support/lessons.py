"""A learner, as a script and as a finger that taps wherever the coach points."""

from playwright.sync_api import expect

from rules.core import Scripted, Task
from tests.support.clients import Client
from tests.support.markup import attributes, tree
from tests.support.server import wait_for

MOST_TAPS_FOR_A_TASK = 8

_AT_REST = """(line) => document.getElementById(line) && !document.querySelector(
    "[data-local-playing], [data-local-unseen], [data-local-sending], .tap-shield"
)"""
_WHERE = """async () => {
    await new Promise((done) => setTimeout(done, 30));
    const ring = document.querySelector(".pointer")?.getBoundingClientRect();
    if (!ring) return null;
    const [x, y] = [ring.x + ring.width / 2, ring.y + ring.height / 2];
    const beneath = document.elementFromPoint(x, y);
    const typed = beneath?.closest("label")?.querySelector("select, [type=number]");
    return { x, y, inView: Boolean(beneath), typed: typed?.name };
}"""


class Learner(Client):
    def __init__(self, server, game):
        super().__init__(server)
        response = self.http.post(f"/games/{game.key}/learn")
        assert response.status_code == 303
        self.code = response.headers["location"].rpartition("/")[2]

    def room(self):
        """Once the other seats have made their moves."""
        return wait_for(
            lambda: not isinstance((room := self.server.room(self.code)).next_in_lesson, Scripted) and room
        )

    def progress(self):
        self.room()
        return attributes(tree(self.get().text), "[data-lesson]", "data-lesson")[0]

    def open_prompts(self):
        room = self.room()
        return room.open_prompts(room.roster.members[0].seat)

    def answer_rightly(self):
        room, prompts = self.room(), self.open_prompts()
        if not room.task:
            return self.do("answer", token=prompts[0].token)
        prompt, token = next(one for one in prompts if one.prompt.key == room.task.move.key)
        return self.do("answer", token=token, **room.task.move.reply(prompt).form)


def follow_the_coach(player, learner, at_each_task=lambda: None):
    """Plays a lesson to its end by touch. No tap may be a wrong one."""
    page = player.page
    while (room := learner.room()).next_in_lesson:
        expect(page.locator(f"#form-{learner.open_prompts()[0].token}")).to_be_attached()
        line = f"line-{room.feed(room.roster.members[0].seat).length}"
        page.wait_for_function(_AT_REST, arg=line)
        at_each_task()
        if isinstance(room.next_in_lesson, Task):
            assert room.task, "the lesson has left its script"
            _tap_through(page, learner, room, line)
        else:
            player.send(page.locator('[data-prompt="go_on"]'))
        assert not learner.room().course.missed, f"following the pointer was wrong: {room.task.say}"
    expect(page.locator("[data-lesson]")).to_have_attribute("data-lesson", "done")


def _tap_through(page, learner, room, line):
    for _tap in range(MOST_TAPS_FOR_A_TASK):
        page.wait_for_function(_AT_REST, arg=line)
        if learner.server.room(learner.code).head.seq > room.head.seq:
            return
        spot = page.evaluate(_WHERE)
        if spot is None:
            page.wait_for_timeout(150)
            continue
        assert spot["inView"], f"the pointer is off the screen: {room.task.say}"
        if name := spot.get("typed"):
            _type_in(page, room, name)
        else:
            page.touchscreen.tap(spot["x"], spot["y"])
    assert learner.server.room(learner.code).head.seq > room.head.seq, f"too many taps: {room.task.say}"


def _type_in(page, room, name):
    move = room.task.move
    prompt, token = next(one for one in room.open_prompts(move.seat) if one.prompt.key == move.key)
    control, values = page.locator(f'#form-{token} [name="{name}"]'), move.reply(prompt).form[name]
    if control.evaluate("control => control.matches('select')"):
        control.select_option(values)
    else:
        control.fill(values[0])
