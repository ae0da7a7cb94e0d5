"""The `tableside` command as an operator runs it, in a process that a test can kill."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.settings import Settings
from app.storage import database
from app.storage.store import Store
from tests.support.dice import ScriptedDice

ROOT = Path(__file__).parents[2]


def tableside(*arguments, **env):
    return CliRunner().invoke(cli, [str(argument) for argument in arguments], env=env)


def require(program, name):
    """CI installs these programs, so there a missing one is a failure."""
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return program


class Process:
    """Stands in for `Server` wherever the dice need no script."""

    def __init__(self, data, *flags, command=(sys.executable, "-m", "app"), cwd=ROOT, **settings):
        self.data, self.port, self.dice = data, 0, ScriptedDice()
        self._command, self._cwd = [*command, "serve", "--data", data, *flags], cwd
        settings = {"bot_delay": 0, "rate_limits": "off", **settings}
        self._env = os.environ | {f"TABLESIDE_{name.upper()}": str(value) for name, value in settings.items()}
        self.store = Store(database.connect(Settings(data=data, **settings).rooms_are_in))
        self.log = ""

    def start(self):
        command = [*self._command, "--port", str(self.port)]
        self.process = subprocess.Popen(
            command, cwd=self._cwd, env=self._env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        line = self.process.stdout.readline()
        address = re.search(r"at (http://[^:]+:(\d+).*)/$", line)
        assert address, line + self.process.communicate()[0]
        self.url, self.port = address[1], int(address[2])
        return self

    def kill(self):
        if self.process.poll() is None:
            self.process.kill()
            self.log += self.process.communicate()[0]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.store.engine.dispose()

    def room(self, code):
        return self.store.load(code)
