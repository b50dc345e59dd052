"""The application as a whole: help, plugins, errors, and the surroundings that it must stand."""

import json
import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
import typer

import playmat_tui
from playmat import __version__
from playmat._ruleset import registry
from playmat_cli._app import app

ROOT = Path(__file__).parents[2]
COMMANDS = typer.main.get_command(app).commands
SHARED = {"--plugin", "--traceback", "--pdb"}


def test_with_no_terminal_the_bare_command_gives_help(playmat):
    output = playmat().stdout
    assert "Usage:" in output
    assert all(name in output for name in COMMANDS)


def test_version(playmat):
    assert playmat("--version").stdout == f"playmat {__version__}\n"


@pytest.mark.parametrize("name", COMMANDS)
def test_each_help_has_examples_that_use_real_flags(playmat, name):
    examples = playmat(name, "--help").stdout.partition("Examples:")[2]
    lines = [shlex.split(line, comments=True) for line in examples.splitlines() if f"playmat {name}" in line]
    flags = {flag for parameter in COMMANDS[name].params for flag in (*parameter.opts, *parameter.secondary_opts)}
    assert lines
    assert {word for line in lines for word in line if word.startswith("--")} <= flags
    assert flags >= SHARED


@pytest.mark.parametrize("name", COMMANDS)
def test_the_reference_has_every_command_and_flag(name):
    page = (ROOT / "docs" / "commands.md").read_text("utf-8")
    section = re.search(rf"^## {name}\n(.*?)(?=^## |\Z)", page, re.DOTALL | re.MULTILINE)[1]
    flags = {flag for parameter in COMMANDS[name].params for flag in parameter.opts if flag.startswith("--")}
    assert {flag for flag in flags - SHARED if not re.search(rf"{flag}\b", section)} == set()


@pytest.mark.parametrize("order", [["--plugin", "PATH", "games"], ["games", "--plugin", "PATH"]])
def test_plugin_works_before_and_after_the_command(playmat, order):
    path = ROOT / "examples" / "tictactoe" / "tictactoe.py"
    games = json.loads(playmat(*(path if word == "PATH" else word for word in order), "--json").stdout)["games"]
    assert [game["origin"] for game in games if game["name"] == "tictactoe"] == [str(path.resolve())]


def test_a_missing_plugin_is_a_plain_error(playmat):
    assert "nowhere.py" in playmat("play", "bazaar", "--plugin", "nowhere.py", status=2).stderr


def test_games_goes_on_after_a_plugin_path_that_fails(playmat):
    Path("unfinished.py").write_text("class Mine(")
    result = playmat("--plugin", "unfinished.py", "games", "--plugin", "nowhere.py")
    assert all(name in result.stderr for name in ("unfinished.py", "nowhere.py"))
    assert "bazaar" in result.stdout


def test_a_mistake_in_a_components_file_names_the_file(playmat):
    Path("box.toml").write_text("building.101.vps = 2")
    assert "box.toml: building.101" in playmat("rules", "anachrony", "--components", "box.toml", status=2).stderr


def test_games_lists_players_options_and_origins(playmat):
    output = playmat("games").stdout
    assert f"innovation  Innovation, 2 to 4 players  (from playmat {__version__})" in output
    assert "--option edition=third|first" in output
    assert "alms  alms, for bazaar" in output
    assert "random" in output.partition("\nBots\n")[2]


def test_games_names_what_fails_to_load_and_lists_the_rest(playmat):
    class BrokenEntryPoint:
        def load(self):
            raise ImportError("No module named 'gone'")

    registry._registered.append(registry.Installed("game", "broken", "broken-dist 1.0", BrokenEntryPoint()))
    listing = json.loads(playmat("games", "--json").stdout)
    games, modules = ({entry["name"]: entry for entry in listing[kind]} for kind in ("games", "modules"))
    assert "No module named 'gone'" in games["broken"]["error"]
    assert "nothing-installed" in modules["orphan"]["error"]
    assert (games["bazaar"]["error"], games["bazaar"]["players"]) == (None, [2, 3, 4])
    assert "broken  failed to load  (from broken-dist 1.0)" in playmat("games").stdout


def test_on_a_terminal_the_screens_take_over(playmat, monkeypatch, position):
    calls = []
    for module in ("_app", "_commands.play", "_commands.replay"):
        monkeypatch.setattr(f"playmat_cli.{module}.has_screen", lambda: True)

    def run(sitting=None, *, watch=False, ask_all=False):
        calls.append(sitting and sitting.people)

    monkeypatch.setattr(playmat_tui, "run", run)
    monkeypatch.setattr(playmat_tui, "replay", lambda path, player: calls.append((path, player)))
    playmat()
    assert "To go on: playmat play game.toml\n" in playmat("play", "bazaar", "--save", "game.toml").stdout
    playmat("replay", position, "--as", "bob")
    playmat("play", "bazaar", "--plain")
    assert calls == [None, ["Ann"], (position, "Bob")]


def test_a_suggested_command_works_where_playmat_is_not_on_the_path(playmat, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    output = playmat("play", "innovation", "--players", "Eve,Fay", "--save", "my game.toml").stdout
    again = subprocess.run(output.rpartition("To go on: ")[2], shell=True, input=b"", capture_output=True)
    assert b"Eve> " in again.stdout


def test_completion_offers_games(process):
    words = {"_PLAYMAT_COMPLETE": "complete_bash", "COMP_WORDS": "playmat play inn", "COMP_CWORD": "2"}
    assert process(**words).communicate()[0].split() == [b"innovation"]


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], ["textual", "rich", "pydantic", "playmat_innovation", "playmat_anachrony", "playmat.scripts"]),
        (["check", "position.toml"], ["textual", "playmat_anachrony", "hypothesis", "pytest"]),
        (["play", "innovation", "--plain", "--players", "Ann,Bob"], ["textual", "playmat_anachrony"]),
    ],
)
def test_a_command_imports_only_what_it_needs(process, position, arguments, unwanted):
    running = process(*arguments, python=["-v"])
    imported = set(re.findall(r"^import '([\w.]+)'", running.communicate()[1].decode(errors="replace"), re.MULTILINE))
    assert running.returncode == 0
    assert "typer" in imported
    assert imported & set(unwanted) == set()


@pytest.mark.parametrize(
    "variables",
    [
        {"PYTHONIOENCODING": "ascii"},
        {"PYTHONIOENCODING": "cp1252"},
        {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    ],
    ids=["ascii", "cp1252", "C"],
)
def test_any_encoding_will_do(process, tmp_path, variables):
    running = process("play", "innovation", "--players", "Řehoř,王小明", "--save", "game.toml", **variables)
    output, errors = running.communicate(b"\xff\x81\n1\r\n1\nhelp\nrules oars\n")
    assert (running.returncode, errors) == (0, b"")
    assert b"Rehor melds" in output
    assert "王小明: meld" in (tmp_path / "game.toml").read_text("utf-8")


def test_a_closed_pipe_ends_quietly(process):
    reading, writing = os.pipe()
    os.close(reading)
    running = process("rules", "innovation", "--all", stdout=writing)
    os.close(writing)
    assert running.communicate()[1] == b""
