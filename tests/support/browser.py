"""Players in Chromium, each in a context of their own."""

import os
import shutil

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from app.web.guests import COOKIE
from scripts.bootstrap import CHROMIUM_NAMES, HEADLESS_SHELL

PHONE = {"width": 360, "height": 740}
SMALL_PHONE = {"width": 390, "height": 664}
TINY_PHONE = {"width": 360, "height": 560}
PHONE_ON_ITS_SIDE = {"width": 740, "height": 320}
LAPTOP = {"width": 1366, "height": 768}
TELEVISION = {"width": 1920, "height": 1080}
TABLET = {"width": 768, "height": 1024}
DESKTOP = {"width": 1280, "height": 800}
LAN_HOST = "table.test"  # mapped to loopback: plain HTTP that is no secure context, as on a LAN
DEMANDED = "form[data-prompt]:not([data-optional])"

_SET_PACE = """try { localStorage["tableside:pace"] ??= '"%s"'; } catch {}"""

expect.set_options(timeout=20_000)


def launch(playwright, whole=False):
    """The shell opens a player's window in a quarter of the time, but only the whole browser notifies."""
    names = CHROMIUM_NAMES if whole else (HEADLESS_SHELL, *CHROMIUM_NAMES)
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    rules = f"MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=path,
        channel="chromium" if whole and not path else None,  # Playwright's own is the shell otherwise.
        args=[f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-quic", "--disable-gpu"],
    )


class Player:
    """`errors` collects what the console complains of. Beats play only for a `pace` other than "instant"."""

    def __init__(self, browser, url, viewport=PHONE, pace="instant", **context):
        self.url, self.errors = url, []
        self.context = browser.new_context(viewport=viewport, **{"reduced_motion": "reduce", **context})
        self.context.add_init_script(_SET_PACE % pace)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def make_room(self, game, name, button="Make a room for friends"):
        self.page.goto(f"{self.url}/games/{game}")
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("button", name=button).click()
        self.page.wait_for_url("**/r/*")
        return self.page.url.rpartition("/")[2]

    def join(self, code, name):
        self.page.goto(f"{self.url}/r/{code}")
        self.page.locator("#join-name").fill(name)
        self.page.locator("#prompts").get_by_role("button", name="Join").click()
        expect(self.page.locator("#join-name")).to_have_count(0)
        return self

    def become(self, client, path=""):
        """Open a room as a guest that a script has already seated."""
        self.context.add_cookies([{"name": COOKIE, "value": client.cookie, "url": self.url}])
        self.page.goto(f"{self.url}/r/{client.code}{path}")
        return self

    def wait_until_live(self):
        """A fast machine connects before a new page takes taps, and a touch at a place does not wait."""
        expect(self.page.locator("#connection")).to_have_attribute("data-state", "live")
        expect(self.page.locator("body")).to_have_css("pointer-events", "auto")
        return self

    @property
    def status(self):
        return self.page.locator("[data-status]").get_attribute("data-status")

    def tab(self, name):
        self.page.locator(f'[data-tab="{name}"]').click()

    def form(self, name, about=None):
        """A prompt's form, unfolded as a player would, and with the lists that stand in for the board."""
        selector = f'form[data-prompt="{name}"]' + (f'[data-about="{about}"]' if about else "")
        form = self.page.locator(selector).first
        form.wait_for(state="attached")
        folded = form.locator("xpath=ancestor::details[not(@open)]/summary")
        while folded.count():
            folded.first.click()
        return _with_lists(form)

    def send(self, form, button=None):
        """Press the form's button, and wait for the server to take the answer."""
        sent = self.page.locator(f"#{form.get_attribute('id')}")
        (button or form.locator(".send .primary")).click()
        expect(sent).to_have_count(0)

    def answer(self, name, about=None, /, **values):
        """Fill a prompt in by its controls and send it."""
        form, button = self.form(name, about), None
        for field, wanted in values.items():
            button = _fill(form, field, wanted) or button
        self.send(form, button)

    def answer_anyhow(self):
        """Send the open question, taking the first choice wherever none is preselected."""
        form = _with_lists(self.page.locator(f"{DEMANDED}:visible").first)
        unchosen = form.locator("fieldset:not(:has(:checked)) [type=radio]:enabled")
        while unchosen.count():
            unchosen.first.click()
        self.send(form)

    def violations(self):
        """What axe-core finds against WCAG 2.2 AA, as rules and the first elements that break them."""
        tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
        # Preloading would fetch each @import from the wrong folder, and none of these rules needs it.
        options = {"runOnly": tags, "resultTypes": ["violations"], "preload": False}
        if self.page.evaluate("() => !window.axe"):
            self.page.evaluate(Axe().axe_script)
        found = self.page.evaluate("async (options) => (await axe.run(options)).violations", options)
        return [(rule["id"], [node["target"] for node in rule["nodes"][:3]]) for rule in found]

    def sideways_scroll(self):
        return self.page.evaluate(
            """() => [document.documentElement, ...document.querySelectorAll(".stage, .dock")]
                .some((box) => box.scrollWidth > box.clientWidth + 1)"""
        )


def _with_lists(form):
    buttons = form.locator(".on-board:not([data-local-listed]) [data-list]:visible")
    while buttons.count():
        buttons.first.click()
    return form


def _fill(form, field, wanted):
    """Returns the button to press, if the field is one that sends."""
    controls = form.locator(f'[name="{field}"]')
    kind = controls.first.evaluate("control => control.type")
    wanted = [str(value) for value in (wanted if isinstance(wanted, list) else [wanted])]
    if kind == "submit":
        return form.locator(f'[name="{field}"][value="{wanted[0]}"]')
    if kind == "radio":
        form.locator(f'[name="{field}"][value="{wanted[0]}"]').check()
    elif kind == "checkbox":
        for box in controls.all():
            if box.is_enabled():
                box.set_checked(box.get_attribute("value") in [value.lower() for value in wanted] + wanted)
    elif kind.startswith("select"):
        controls.select_option(wanted)
    else:
        controls.fill("".join(wanted))
    return None
