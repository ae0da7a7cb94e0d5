"""Make the README's recording, of bots' moves on the TV: `python -m tests.browser.recording`."""

import tempfile
from io import BytesIO
from random import Random

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser import Player, launch
from tests.support.film import Film
from tests.support.process import ROOT
from tests.support.server import Server
from tests.support.showcase import play_a_step, showcase

GAMES = ("tdf", "last-outpost", "skirmish", "alien-terror", "mars")
SCREEN = {"width": 960, "height": 540}
FRAME_MS = 70
GAME_MS = 4000
LAST_FRAME_MS = 700


def frames_of(browser, server, game):
    party, seat = showcase(server, game)
    sockets = [client.socket() for client in party.clients.values()]
    player = Player(browser, server.url, SCREEN, "usual", reduced_motion="no-preference", color_scheme="dark")
    film, rng, frames = Film(player, party[seat], "/tv"), Random(5), []
    film.page.keyboard.press("Enter")  # It would ask for a key, to start its sound.
    while len(frames) * FRAME_MS < GAME_MS and not party.room.outcome:
        play_a_step(party, rng)
        frames += [Image.open(BytesIO(png)) for png in film.frames(FRAME_MS)]
    player.context.close()
    for socket in sockets:
        socket.close()
    return frames + frames[-1:] * (LAST_FRAME_MS // FRAME_MS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        chromium = launch(playwright)
        first, *rest = [frame for game in GAMES for frame in frames_of(chromium, server, game)]
    target = ROOT / "docs/screenshots/recording.webp"
    first.save(target, save_all=True, append_images=rest, duration=FRAME_MS, quality=60, minimize_size=True)
