import json
import subprocess
import sys
from pathlib import Path

import pytest

from playmat import Match, PluginError
from playmat.testing import load_plugin

GAME = """from playmat import Action, Game
class Tiny(Game):
    name = "tiny"
    def actions(self, player):
        return [Action("win", self.finish)]
"""
PROJECT = '[project.entry-points."playmat.games"]\ntiny = "tiny_game:Tiny"\n'
SCRIPT = 'game = "tiny"\nplayers = ["Ann", "Bob"]\n[[step]]\nplay = ["win"]\nexpect = { winners = ["%s"] }\n'


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


@pytest.mark.parametrize(
    ("path", "files"),
    [
        ("my game.py", {"my game.py": GAME}),
        ("pack", {"pack/__init__.py": "from ._rules import Tiny", "pack/_rules.py": GAME}),
        ("flat", {"flat/pyproject.toml": PROJECT, "flat/tiny_game.py": GAME, "flat/other.py": "1 / 0"}),
        ("nested", {"nested/pyproject.toml": PROJECT, "nested/src/tiny_game/__init__.py": GAME}),
        ("loose", {"loose/main.py": "import aid\n" + GAME, "loose/aid.py": "", "loose/test_main.py": "1 / 0"}),
        ("shelf", {"shelf/one/pyproject.toml": PROJECT, "shelf/one/tiny_game.py": GAME, "shelf/notes/a.txt": ""}),
    ],
)
def test_each_layout_loads_and_loading_again_changes_nothing(path, files):
    write(files)
    [plugin] = load_plugin(path)
    assert load_plugin(Path(path).resolve()) == [plugin]
    assert Match("tiny").rules.game is plugin


def test_a_file_named_like_another_module_hides_nothing():
    write({"json.py": GAME})
    assert load_plugin("json.py")[0].name == "tiny"
    assert sys.modules["json"] is json


def test_an_imported_game_and_a_nameless_base_are_not_registered():
    code = "from toy_games import Bazaar\nclass Base(Bazaar): pass\nclass Big(Base):\n    name = 'big'"
    write({"big.py": code})
    assert [plugin.name for plugin in load_plugin("big.py")] == ["big"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "no such file"),
        ({"p/notes.txt": ""}, "defines no game"),
        ({"p/a.py": "\ndef broken(:"}, r"a\.py:2 failed to load: SyntaxError"),
        ({"p/a.py": "\n\n1 / 0"}, r"a\.py:3 failed to load: ZeroDivisionError"),
        ({"p/a.py": "raise SystemExit"}, "failed to load: SystemExit"),
        ({"p/a.py": "import absent_game"}, "Install it where Playmat is"),
        ({"p/a.py": GAME.replace('name = "tiny"', "")}, 'Give it name = "tiny"'),
        ({"p/a.py": GAME, "p/b.py": GAME}, "both named 'tiny'"),
        ({"p/a.py": GAME.replace('"tiny"', '"innovation"')}, "both have a game 'innovation'"),
        ({"p/pyproject.toml": "["}, "cannot be read"),
        ({"p/pyproject.toml": PROJECT}, r"needs tiny_game\.py"),
        ({"p/pyproject.toml": PROJECT, "p/tiny_game.py": ""}, "must name a subclass of Game"),
        ({"p/pyproject.toml": PROJECT, "p/tiny_game.py": GAME.replace('"tiny"', '"small"')}, "name = 'tiny'"),
    ],
)
def test_what_cannot_be_loaded_is_explained(files, cause):
    write(files)
    with pytest.raises(PluginError, match=cause):
        load_plugin("p")


def test_a_script_cannot_load_code(playmat):
    write({"tiny.py": GAME + "open('ran', 'w')", "a.toml": SCRIPT % "Ann", "b.toml": 'game = "./tiny.py"'})
    assert playmat("check", ".").exit_code == 2
    assert not Path("ran").exists()


def test_the_test_kit_imports_neither_pytest_nor_hypothesis():
    code = "import sys, playmat.testing; sys.exit('pytest' in sys.modules or 'hypothesis' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_pytest_runs_the_scripts_of_the_configured_folders():
    settings = "[pytest]\ntestpaths = tests\nplaymat_plugins = tiny.py\nplaymat_scripts = scripts\n"
    write({"pytest.ini": settings, "tiny.py": GAME, "tests/elsewhere.toml": SCRIPT % "Bob"})
    write({"scripts/good.toml": SCRIPT % "Ann", "scripts/bad.toml": SCRIPT % "Bob", "scripts/data.toml": "a = 1"})
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest"]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    assert "1 failed, 1 passed" in report and "bad.toml" in report and "winners" in report
