"""The real application under uvicorn, on a loopback port, in a thread."""

import socket
import threading
import time

import uvicorn

from app.cli.server import configure
from app.factory import create_app
from app.settings import Settings
from rules.core.messages import ENGLISH
from tests.support.dice import ScriptedDice


def wait_for(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result


class Server:
    def __init__(self, data, language=ENGLISH, **settings):
        self.language = language
        self.settings = Settings(data=data, **{"bot_delay": 0, "rate_limits": False, **settings})
        self.dice = ScriptedDice(then_seed=0)
        self.port = 0

    def start(self):
        self._read = {}
        self.app = create_app(self.settings, self.dice, self.language)
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}{self.settings.root_path}"
        self._uvicorn = uvicorn.Server(configure(self.app, self.settings))
        self._thread = threading.Thread(target=self._uvicorn.run, args=([listener],), daemon=True)
        self._thread.start()
        wait_for(lambda: self._uvicorn.started)
        return self

    def stop(self):
        self._uvicorn.should_exit = True
        self._thread.join()

    def restart(self, **settings):
        self.stop()
        self.settings = self.settings.model_copy(update=settings)
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def site(self):
        return self.app.state.site

    def room(self, code):
        """The room as it is on disk, secrets and all."""
        store, known = self.site.rooms.store, self._read.get(code)
        if known is None or store.revisions([code]).get(code) != known.revision:
            self._read = {code: store.load(code)}
        return self._read[code]
