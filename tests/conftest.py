import gc

import pytest
from playwright.sync_api import sync_playwright

pytest.register_assert_rewrite("tests.support")

from tests.support.browser import PHONE, Player, launch  # noqa: E402
from tests.support.server import Server  # noqa: E402

# A worker's heap is large, and the usual thresholds would have it searched again and again.
gc.set_threshold(50_000, 20, 100)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """One server for many tests, which keep to their own rooms."""
    shared_server.dice.load(then_seed=0)
    return shared_server


@pytest.fixture
def own_server(tmp_path):
    """For a test that restarts the server or looks at its disk."""
    with Server(tmp_path) as server:
        yield server


@pytest.fixture(scope="module")
def browser(request):
    with sync_playwright() as playwright:
        chromium = launch(playwright, whole=getattr(request, "param", None) == "whole")
        yield chromium
        chromium.close()


@pytest.fixture
def new_player(browser):
    """Opens a browser context on a server's address. The test fails if any console shows an error."""
    players = []

    def open_context(url, viewport=PHONE, **context):
        players.append(Player(browser, url, viewport, **context))
        return players[-1]

    yield open_context
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []
