import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from playmat import register
from playmat._ruleset import registry
from playmat.testing import load_plugin
from playmat_cli._app import app
from toy_games import Alms, Bazaar


@pytest.fixture(autouse=True)
def toy_plugins(monkeypatch, tmp_path):
    monkeypatch.setattr(registry, "_registered", [])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    register(Bazaar)
    register(Alms)
    load_plugin(Path(__file__).with_name("awkward_games.py"))


@pytest.fixture
def playmat():
    """Runs a command in this process, with `typed` as the lines of its input, and checks its exit status."""

    def invoke(*arguments, typed=(), status=0):
        lines = "".join(f"{line}\n" for line in typed)
        result = CliRunner().invoke(app, list(map(str, arguments)), input=lines, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return invoke


@pytest.fixture
def process():
    """Starts the command as a process of its own, with more environment variables."""

    def start(*arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, python=(), **variables):
        command = [sys.executable, *python, "-m", "playmat_cli", *map(str, arguments)]
        return subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | variables)

    return start


@pytest.fixture
def position(tmp_path):
    path = tmp_path / "position.toml"
    path.write_text(
        """# Written by a person.
game = "innovation"
players = ["Ann", "Bob"]

[position]
Ann.board.red = ["Archery"]
Ann.hand = ["Writing"]
Bob.hand = ["Calendar", "Currency"]
deck.1.cards = ["Oars", "Tools"]

[[step]]
play = ["Ann: meld Writing"]
""",
        "utf-8",
    )
    return path
