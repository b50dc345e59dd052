import json
import os
import shlex
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest

from playmat import Match, installed
from playmat.authoring import example_projects, script_schema
from playmat.testing import load_plugin, verify
from playmat_cli._scaffold import project as _scaffold

EXAMPLES = Path(__file__).parents[2] / "examples"


def printed_commands(output):
    return [shlex.split(line, posix=os.name != "nt") for line in output.splitlines() if line.startswith("  ")]


@pytest.mark.parametrize("name", ["my-game", "Big_Game2", "7-wonders", "game", "gem", "none"])
def test_a_new_game_passes_its_scripts_and_verify(playmat, name):
    assert playmat("new", name).exit_code == 0
    assert "2 passed, 0 failed" in playmat("check", name, "--plugin", name).stdout
    assert verify(name, games=3, skip=["processes"]).games == 3
    assert name in Path(name, "README.md").read_text()


@pytest.mark.parametrize("base", ["innovation", "anachrony", "hearts", "tictactoe"])
def test_a_new_module_works_for_any_game(playmat, base):
    load_plugin(EXAMPLES)
    assert playmat("new", "my-rule", "--extends", base).exit_code == 0
    assert "try my-rule" in Path("my-rule/tests/luck.toml").read_text()
    assert "1 passed, 0 failed" in playmat("check", "my-rule", "--plugin", "my-rule").stdout
    assert verify(base, modules=["my-rule"], games=1, skip=["processes"]).games == 1


@pytest.mark.parametrize("example", example_projects())
def test_a_copy_of_an_example_passes_its_scripts_under_its_own_name(playmat, example):
    assert playmat("new", "my-copy", "--from", example).exit_code == 0
    plugin = load_plugin("my-copy")[0]
    assert (plugin.name, plugin.__name__, plugin.__module__.split(".")[0]) == ("my-copy", "MyCopy", "my_copy")
    scripts = [tomllib.loads(file.read_text("utf-8")) for file in Path("my-copy/tests").rglob("*.toml")]
    assert scripts and all(example not in [script["game"], *script.get("modules", [])] for script in scripts)
    assert f"{len(scripts)} passed, 0 failed" in playmat("check", "my-copy/tests", "--plugin", "my-copy").stdout
    assert tomllib.loads(Path("my-copy/pyproject.toml").read_text())["project"]["dependencies"] == ["playmat>=0.1.0"]


def test_a_new_project_is_set_up_for_editors_and_coverage(playmat):
    playmat("new", "mine")
    first_line = Path("mine/tests/selling.toml").read_text().splitlines()[0]
    assert json.loads(Path("mine/tests", first_line.removeprefix("#:schema ")).read_text()) == script_schema()
    assert (
        "greenlet" in tomllib.loads(Path("mine/pyproject.toml").read_text())["tool"]["coverage"]["run"]["concurrency"]
    )


def test_two_new_modules_go_together_on_a_new_game(playmat):
    playmat("new", "base")
    for name in ("one", "two"):
        playmat("new", name, "--extends", "base", "--plugin", "base")
        load_plugin(name)
    assert {"Ann: try one", "Ann: try two"} < set(Match("base", modules=["one", "two"]).moves())


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["random"], "Python already uses the name 'random'"),
        (["pluggy"], "Python already uses"),
        (["playmat-cli"], "Python already uses"),
        (["class"], "Python already uses"),
        (["Innovation"], "already a game 'innovation'"),
        (["pioneers"], "already a module 'pioneers'"),
        (["Mein Spiel ä"], "like 'mein-spiel-a'"),
        (["../up"], "cannot be the name"),
        ([""], "like 'my-game'"),
        (["mine", "--from", "harts"], "Did you mean 'hearts'"),
        (["mine", "--from", "hearts", "--extends", "innovation"], "not both"),
        (["rule", "--extends", "inovation"], "Did you mean 'innovation'"),
    ],
)
def test_a_bad_name_is_refused_and_nothing_is_written(playmat, words, cause):
    result = playmat("new", *words)
    assert result.exit_code == 2 and cause in result.stderr
    assert not list(Path().iterdir())


def test_a_folder_that_holds_something_is_left_alone(playmat):
    Path("mine").mkdir()
    Path("mine/README.md").write_text("mine")
    assert playmat("new", "mine").exit_code == 2
    assert [path.read_text() for path in Path("mine").iterdir()] == ["mine"]


def test_the_install_command_suits_the_environment(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(_scaffold.importlib.util, "find_spec", lambda name: None)
    monkeypatch.setattr(_scaffold.shutil, "which", lambda name: None)
    assert _scaffold.install_commands(Path("g"))[0].endswith("-m ensurepip")
    monkeypatch.setattr(_scaffold.shutil, "which", lambda name: name)
    assert _scaffold.install_commands(Path("g"))[0].startswith("uv pip install --python")
    (tmp_path / "pipx_metadata.json").touch()
    assert _scaffold.install_commands(Path("g")) == [
        f"pipx inject --editable --pip-args=--no-deps {tmp_path.name} .{os.sep}g"
    ]


def test_both_printed_ways_work_from_an_environment_that_is_not_on_the_path(tmp_path):
    """The new environment borrows this one's packages, so that nothing is downloaded."""
    home = tmp_path / "own env"
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    Path(paths["purelib"], "borrowed.pth").write_text(
        f"import site; site.addsitedir({sysconfig.get_path('purelib')!r})"
    )
    offline = {"PATH": "", "PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}

    def run(*words):
        done = subprocess.run(words, env=os.environ | offline, input="quit\n", capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    python = Path(paths["scripts"], "python")
    play_by_path, _, _, install, play = printed_commands(run(python, "-m", "playmat_cli", "new", "my-game"))
    assert "dig" in run(*play_by_path, "--plain")
    assert Path(install[0]).parent == python.parent and "--no-deps" in install
    run(*install)
    assert "--plugin" not in play and "dig" in run(*play, "--plain")
    assert "my-game" not in [entry.name for entry in installed("game")]
