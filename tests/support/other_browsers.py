"""Debian's Firefox and WebKitGTK, which Playwright cannot drive. Set FIREFOX to try another build."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from marionette_driver.marionette import Marionette
from selenium import webdriver

from scripts.postgres import free_port
from tests.support.process import require
from tests.support.server import wait_for

WIDTH, HEIGHT = 1366, 850
CSS = "css selector"
_NO_PROXY = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}


class Firefox:
    def __init__(self, marionette):
        self._marionette = marionette
        self.open = marionette.navigate
        self.add_cookie = marionette.add_cookie

    def run(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return self._marionette.execute_script(script, arguments, sandbox=None)

    def find(self, selector):
        return self._marionette.find_element(CSS, selector)


class WebKit:
    def __init__(self, driver):
        self._driver = driver
        self.open = driver.get
        self.add_cookie = driver.add_cookie

    def run(self, function, *arguments):
        return self._driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def find(self, selector):
        return self._driver.find_element(CSS, selector)


@contextmanager
def firefox(folder):
    """Files are saved in `folder`."""
    program = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    marionette = Marionette(
        bin=require(program, "Firefox"),
        port=free_port(),
        headless=True,
        gecko_log=str(folder / "gecko.log"),
        prefs={
            "browser.download.folderList": 2,
            "browser.download.dir": str(folder),
            "network.proxy.type": 0,
        },
    )
    try:
        marionette.start_session()
        marionette.set_window_rect(width=WIDTH, height=HEIGHT)
        yield Firefox(marionette)
    finally:
        marionette.cleanup()


@contextmanager
def _virtual_screen():
    command = [
        require(shutil.which("Xvfb"), "Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{WIDTH}x{HEIGHT}x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield ":" + xvfb.stdout.readline().strip()
        finally:
            xvfb.terminate()


@contextmanager
def webkit(folder):
    """Files are saved in `folder`."""
    program = require(shutil.which("WebKitWebDriver"), "WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with ExitStack() as running:
        display = running.enter_context(_virtual_screen())
        # There is no graphics card, and drawing without one is far quicker than imitating it.
        environment = _NO_PROXY | {
            "DISPLAY": display,
            "HOME": str(folder),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(program, env=environment)
        driver = running.enter_context(webdriver.WebKitGTK(options=options, service=service))
        driver.set_window_size(WIDTH, HEIGHT)
        yield WebKit(driver)


def until(browser, function, *arguments):
    return wait_for(lambda: browser.run(function, *arguments))
