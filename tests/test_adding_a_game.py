"""The game in docs/adding-a-game.md passes the contract suite, and the suite catches leaks planted in it."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.process import ROOT

FILE_IN_THE_MANUAL = re.compile(r"^`(\S+/morra/\S+)`[^\n]*\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)
RULES = "rules/morra/__init__.py"
HONEST = "if seat == viewer or not decision"


@pytest.fixture
def project(tmp_path):
    for folder in ("app", "migrations", "rules", "scripts", "static", "templates", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for name, text in FILE_IN_THE_MANUAL.findall((ROOT / "docs/adding-a-game.md").read_text()):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    edit(tmp_path / "rules/games.py", "from rules import ", "from rules import morra, ")
    edit(tmp_path / "rules/games.py", "skirmish.GAME", "skirmish.GAME, morra.GAME")
    return tmp_path


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def python(project, *arguments):
    return subprocess.run([sys.executable, "-m", *arguments], cwd=project, capture_output=True, text=True)


def test_the_manuals_game_passes_the_contract_suite(project):
    assert python(project, "tests.saves.freeze", "morra").stderr == ""
    result = python(project, "pytest", "-q", "-k", "morra", "tests/contract", "tests/saves", "tests/browser")
    assert result.returncode == 0, result.stdout


def print_it_on_the_board(project):
    edit(project / RULES, HONEST, "")


def put_it_in_the_view_and_draw_nothing(project):
    edit(project / RULES, "    shown: dict[Seat, int]\n", "    shown: dict[Seat, int]\n    total: int\n")
    edit(project / RULES, "viewer=viewer,", "viewer=viewer, total=sum(state.fingers.values()),")


def declare_nothing(project):
    edit(project / RULES, "    secrets = (other_fingers,)\n", "")


def claim_to_have_no_secret(project):
    edit(project / RULES, "(other_fingers,)", "()")


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (print_it_on_the_board, "other_fingers reaches a watcher"),
        (put_it_in_the_view_and_draw_nothing, "other_fingers reaches a watcher through the view"),
        (declare_nothing, "give `secrets`"),
        (claim_to_have_no_secret, "sees something that a watcher does not"),
    ],
)
def test_the_contract_suite_fails_on_a_planted_leak(project, plant, complaint):
    plant(project)
    result = python(project, "pytest", "-q", "--tb=line", "-k", "morra", "tests/contract/test_secrets.py")
    assert result.returncode == 1
    assert complaint in result.stdout
