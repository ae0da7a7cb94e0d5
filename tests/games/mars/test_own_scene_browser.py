"""A GM makes a scene on a fogged map, and runs it for two phones."""

import base64

from playwright.sync_api import expect

from tests.games.mars.scenes import doer
from tests.support.browser import LAPTOP, SMALL_PHONE
from tests.support.clients import Party
from tests.support.pictures import decoded, encoded, floor_plan, plain

_ON_SCREEN = """([x, y]) => {
    const place = new DOMPoint(x * 10, y * 10).matrixTransform(document.getElementById("map").getScreenCTM());
    return [place.x, place.y];
}"""
_DROP = """(table, data) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (one) => one.charCodeAt(0))], "vault.png"));
    table.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
IN_THE_VAULT = (100, 32)


def on_screen(player, *places):
    return [player.page.evaluate(_ON_SCREEN, place) for place in places]


def token(player, name):
    return player.page.locator(f'#map-tokens .token[id][aria-label="{name}"]')


def place_of(player, name):
    return [int(value) / 10 for value in token(player, name).get_attribute("data-at").split(",")]


def drag_by_mouse(player, *places):
    start, *rest = on_screen(player, *places)
    player.page.mouse.move(*start)
    player.page.mouse.down()
    for point in rest:
        player.page.mouse.move(*point, steps=2)
    player.page.mouse.up()


def drag_by_touch(player, *places):
    session = player.context.new_cdp_session(player.page)
    for number, (x, y) in enumerate(on_screen(player, *places, places[-1])):
        kind = "touchMove" if number else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def looks_green(player, place):
    """In the picture that this player's browser was sent."""
    address = player.page.locator("#map-picture").get_attribute("href")
    red, green, _blue = decoded(player.context.request.get(player.url + address).body()).getpixel(
        [10 * feet for feet in place]
    )
    return green > 2 * red


def press(player, name):
    player.page.get_by_role("button", name=name, exact=True).click()


def prepare_the_vault(gm):
    press(gm, "Prepare")
    press(gm, "New NPC")
    editor = gm.page.locator("#editor")
    editor.get_by_label("Name").fill("Sentry")
    editor.get_by_label("Upload").set_input_files(
        {"name": "face.png", "mimeType": "image/png", "buffer": plain()}
    )
    expect(editor.locator("img")).to_be_visible()
    press(gm, "Back to the table")  # without saving first
    expect(gm.page.locator("#cast-h1")).to_contain_text("Sentry")

    gm.page.locator("[data-board]").evaluate(_DROP, base64.b64encode(encoded(floor_plan())).decode())
    expect(gm.page.locator('[data-tool="move"]')).to_have_attribute("aria-pressed", "true")
    gm.send(form := gm.form("add_token"), form.get_by_role("button"))
    drag_by_mouse(gm, place_of(gm, "Sentry"), (90, 22))
    drag_by_mouse(gm, place_of(gm, "The crew starts here"), (30, 40))
    press(gm, "Fog")
    press(gm, "Box")
    drag_by_mouse(gm, (2, 2), (58, 78))
    expect(gm.page.locator("#sketch > *")).to_have_count(0)
    press(gm, "See it as a player")
    expect(token(gm, "Sentry")).to_have_count(0)
    editor.get_by_label("What the players read").fill("A **long** hall.")
    assert gm.violations() == []
    press(gm, "Save and show")


def test_a_gm_and_two_phones_run_a_self_made_scene_on_a_fogged_map(server, new_player):
    party = Party(server, "mars", seats=["gm", "p1", "p2"], blank="true")
    do = doer(party)
    do("p1", "ready", who="0")
    do("p2", "ready", who="5")
    gm = new_player(server.url, LAPTOP).become(party["gm"]).wait_until_live()
    ines, oleg = (
        new_player(server.url, SMALL_PHONE, has_touch=True).become(party[seat]).wait_until_live()
        for seat in ("p1", "p2")
    )
    prepare_the_vault(gm)

    expect(ines.page.locator("#scene-words strong")).to_have_text("long")
    expect(ines.page.locator('[data-tool="move"]')).to_have_attribute("aria-pressed", "true")
    assert (looks_green(gm, IN_THE_VAULT), looks_green(ines, IN_THE_VAULT)) == (True, False)
    assert "Sentry" not in ines.page.content()
    drag_by_touch(ines, place_of(ines, "Ines Okafor"), (50, 22))
    expect(token(oleg, "Ines Okafor")).not_to_have_attribute("data-at", "420,400")
    token(oleg, "Oleg Tamura").press("ArrowUp")
    expect(token(gm, "Oleg Tamura")).not_to_have_attribute("data-at", "180,400")
    press(oleg, "Pen")
    drag_by_touch(oleg, (10, 60), (20, 70), (30, 60))
    expect(ines.page.locator("#map-lines path")).to_have_count(1)
    press(oleg, "Erase")
    drag_by_touch(oleg, (15, 55), (15, 75))
    expect(ines.page.locator("#map-lines path")).to_have_count(0)
    press(oleg, "Move")

    press(gm, "Fog")
    drag_by_mouse(gm, (56, 22), (90, 22), IN_THE_VAULT)
    expect(token(ines, "Sentry")).to_be_visible()
    assert (looks_green(ines, IN_THE_VAULT), looks_green(ines, (70, 10))) == (True, False)

    press(gm, "Prepare")
    gm.page.locator("#lists").get_by_role("button", name="Sentry On stage").click()
    gm.page.locator("#editor").get_by_label("Name").fill("The traitor")
    press(gm, "Back to the table")
    expect(gm.page.locator("#notice")).to_contain_text("The players would see")
    press(gm, "Back to the table")
    expect(token(gm, "Sentry")).to_be_visible()

    do("gm", "fight")
    for seat in ("gm", "p1", "p2"):
        do(seat, "declare")
    expect(oleg.page.locator("#sketch .reach")).to_be_attached()
    x, y = place_of(oleg, "Oleg Tamura")
    drag_by_touch(oleg, (x, y), (x + 15, y))
    expect(oleg.page.locator("#sketch .reading")).to_have_text("15 ft")
    assert (oleg.violations(), oleg.sideways_scroll()) == ([], False)
    oleg.send(oleg.form("move"))
    expect(gm.page.locator("#lines")).to_contain_text("Oleg Tamura moves 15 ft.")

    speech = "We go in together, or not at all. " * 12
    do("p1", "speak", words=speech)
    expect(oleg.page.locator(".speeches")).to_contain_text(speech.strip())
    assert oleg.page.locator(".speeches").evaluate("box => box.scrollHeight <= box.clientHeight")
