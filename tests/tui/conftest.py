from pathlib import Path

import pytest

import playmat
from playmat._ruleset import registry
from playmat.testing import load_plugin
from toy_games import Alms, Bazaar

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def plugins(monkeypatch):
    """The toy games and tic-tac-toe are installed, and whatever a test registers is forgotten after it."""
    monkeypatch.setattr(registry, "_registered", [])
    monkeypatch.delenv("TEXTUAL_THEME", raising=False)
    playmat.register(Bazaar)
    playmat.register(Alms)
    load_plugin(EXAMPLES / "tictactoe")
