import json
from textwrap import dedent

import pytest
from typer.testing import CliRunner

from playmat import register
from playmat._ruleset import registry
from playmat_cli._app import app
from toy_games import Alms, Bazaar

ARCHERY = """\
game = "innovation"
players = ["Ann", "Bob"]

[position]
Ann.board.red = ["Archery"]
Bob.hand = ["Calendar", "Currency"]
deck.1.cards = ["Oars"]

"""


@pytest.fixture(autouse=True)
def toy_plugins(monkeypatch):
    """What a test registers is forgotten after it."""
    monkeypatch.setattr(registry, "_registered", [])
    register(Bazaar)
    register(Alms)


@pytest.fixture
def write(tmp_path):
    def write(content, name="script.toml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return path

    return write


@pytest.fixture
def archery(write):
    """Writes steps for a position in which Ann's Archery makes Bob draw Oars and give her one of his two 2s."""
    return lambda *steps, name="script.toml": write(ARCHERY + "".join(f"[[step]]\n{step}\n" for step in steps), name)


@pytest.fixture
def playmat():
    def invoke(*arguments):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        result.json = json.loads(result.stdout) if "--json" in arguments else None
        return result

    return invoke
