import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from playmat._ruleset import registry
from playmat.testing import load_plugin
from playmat_cli._app import app
from playmat_cli._output.shell import loaded_plugins

SMALL_GAMES = Path(__file__).with_name("small_games.py")


@pytest.fixture(autouse=True)
def small_games(monkeypatch, tmp_path):
    """Loads the small games for this test alone, works in an empty folder, and gives their file."""
    monkeypatch.setattr(registry, "_registered", [])
    monkeypatch.chdir(tmp_path)
    load_plugin(SMALL_GAMES)
    loaded_plugins.clear()
    yield SMALL_GAMES
    loaded_plugins.clear()


@pytest.fixture
def playmat():
    return lambda *words: CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)


@pytest.fixture
def simulate(playmat):
    """Runs `simulate --json`, and gives what it printed but for the time."""

    def run(*words, status=0):
        result = playmat("simulate", *words, "--json")
        assert result.exit_code == status, result.output
        report = json.loads(result.stdout)
        assert report.pop("play_seconds") > 0
        return report

    return run
