"""Make the pictures in the docs: `python -m tests.browser.screenshots`."""

import sys
import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from rules.games import GAMES
from tests.support.browser import LAPTOP, SMALL_PHONE, Player, launch
from tests.support.process import ROOT
from tests.support.server import Server
from tests.support.showcase import showcase

FRAME = """<style>img { border-radius: 12px }
body { margin: 0; padding: 16px; display: flex; gap: 16px; align-items: end; background: #39404d }</style>"""


def picture(browser, server, game, target):
    """One seat on a laptop, beside the same seat on a phone in the dark."""
    party, seat = showcase(server, game)
    sockets = [client.socket() for client in party.clients.values()]
    shots = []
    for viewport, scheme in ((LAPTOP, "light"), (SMALL_PHONE, "dark")):
        player = (
            Player(browser, server.url, viewport, color_scheme=scheme).become(party[seat]).wait_until_live()
        )
        player.page.wait_for_timeout(600)
        shots.append(b64encode(player.page.screenshot()).decode())
        player.context.close()
    for socket in sockets:
        socket.close()
    page = browser.new_page(viewport={"width": 1804, "height": 800})
    page.set_content(FRAME + "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots))
    page.screenshot(path=target)


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs/screenshots"
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        chromium = launch(playwright)
        for key in GAMES:
            picture(chromium, server, key, folder / f"{key}.png")
