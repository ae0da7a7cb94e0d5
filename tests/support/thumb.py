"""A phone whose clock moves only when told, so that the gap between two taps is the same on any machine."""

from playwright.sync_api import expect

from tests.support.browser import SMALL_PHONE

BETWEEN_TAPS_MS = 200
A_MOMENT_MS = 1000

FILL = """(form, values) => {
    for (const control of form.querySelectorAll("input[name], select[name], textarea[name]")) {
        const wanted = values[control.name];
        if (!wanted || control.type === "hidden") continue;
        if (control.options) for (const one of control.options) one.selected = wanted.includes(one.value);
        else if (/radio|checkbox/.test(control.type)) control.checked = wanted.includes(control.value);
        else control.value = wanted.join("");
    }
    const sends = (one) => values[one.name]?.includes(one.value);
    const button = [...form.querySelectorAll("button")].find(sends) ?? form.querySelector(".send .primary");
    for (let box = button; box; box = box.parentElement) if (box.matches("details")) box.open = true;
    return button;
}"""
_AIM = """(button) => {
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
# A preview that lands late moves the button, so the thumb must know what is still on its way.
_NOTE_FETCHES = """{
    const plainFetch = fetch;
    window.fetches = [];
    window.fetch = (...request) => {
        const response = plainFetch(...request);
        fetches.push(response.then((one) => one.clone().text()));
        return response;
    };
}"""
_RECEIPT = """async () => {
    await Promise.allSettled(fetches);
    return (await import("/static/js/connection.js")).receipt();
}"""


class Thumb:
    def __init__(self, new_player, client):
        self.player = new_player(client.server.url, SMALL_PHONE, has_touch=True)
        self.page = self.player.page
        self.page.add_init_script(_NOTE_FETCHES)
        self.page.clock.install()
        self.player.become(client).wait_until_live()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)

    def catch_up(self):
        """Wait until the page shows all that the server has done, with no time passing on it."""
        assert self.page.evaluate(_RECEIPT)

    def look(self):
        self.catch_up()
        self.page.clock.run_for(A_MOMENT_MS)
        self.catch_up()

    def fill(self, token, form):
        """Returns the button that sends the form."""
        found = self.page.locator(f"#form-{token}")
        expect(found).to_be_attached()
        return found.evaluate_handle(FILL, {name: list(values) for name, values in form.items()})

    def aim(self, button):
        self.look()
        return button.evaluate(_AIM)

    def tap(self, place):
        self.page.touchscreen.tap(*place)
        self.catch_up()

    def double_tap(self, button):
        """The worst case: the server's reply is drawn between the two taps."""
        place = self.aim(button)
        self.tap(place)
        self.page.clock.run_for(BETWEEN_TAPS_MS)
        self.tap(place)
