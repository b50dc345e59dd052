import sys

import pytest
from typer.testing import CliRunner

from playmat._ruleset import registry
from playmat_cli._app import app
from playmat_cli._commands import options as _options


@pytest.fixture(autouse=True)
def own_plugins_and_folder(monkeypatch, tmp_path):
    """Each test works in an empty folder, and what it loads is forgotten afterwards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    registered, loaded, modules = list(registry._registered), list(_options.loaded_plugins), set(sys.modules)
    yield
    registry._registered[:], _options.loaded_plugins[:] = registered, loaded
    for name in sys.modules.keys() - modules:
        if str(getattr(sys.modules[name], "__file__", "")).startswith(str(tmp_path)):
            del sys.modules[name]


@pytest.fixture
def playmat():
    return lambda *words, **more: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False, **more)
