"""The files that a simulation writes, and those that it compares with its workers'."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from playmat import SetupError
from playmat.simulation import plan_simulation
from playmat.simulation._plan import prepare_worker
from playmat.simulation._versions import same_rules

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits, links or devices")


def test_a_file_of_another_kind_is_replaced_only_by_force(playmat, simulate):
    Path("game.toml").write_text("kept")
    result = playmat("simulate", "race", "--csv", "game.toml")
    assert (result.exit_code, Path("game.toml").read_text()) == (2, "kept") and "--force" in result.stderr
    simulate("race", "-n", 1, "--csv", "game.toml", "--force")
    simulate("race", "-n", 2, "--csv", "game.toml")
    assert len(Path("game.toml").read_bytes().splitlines()) == 3


@posix
def test_a_link_and_permissions_are_kept(simulate):
    Path("real.csv").touch(0o600)
    Path("link.csv").symlink_to("real.csv")
    simulate("race", "-n", 1, "--csv", "link.csv")
    assert Path("link.csv").is_symlink() and Path("real.csv").stat().st_mode & 0o777 == 0o600
    assert b"game,seed" in Path("real.csv").read_bytes()


def command(small_games, csv):
    return [sys.executable, "-Bm", "playmat_cli", "simulate", "race", "--plugin", small_games, "--csv", csv]


@posix
def test_a_full_disk_leaves_the_old_table_and_the_report(simulate, small_games):
    import resource

    simulate("race", "-n", 1, "--csv", "games.csv")
    before = Path("games.csv").read_bytes()
    run = subprocess.run(
        command(small_games, "games.csv"),
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    [error] = run.stderr.splitlines()
    assert run.returncode == 2 and "games.csv cannot be written" in error and "100 games finished" in run.stdout
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"games.csv": before}


def test_a_table_that_fails_at_the_last_moment_leaves_the_old_one(playmat, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left")

    Path("games.csv").write_text("kept")
    monkeypatch.setattr(os, "fsync", fail)
    result = playmat("simulate", "race", "-n", 2, "--csv", "games.csv", "--force")
    assert "No space left" in result.stderr and "2 games finished" in result.stdout
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"games.csv": "kept"}


@posix
def test_the_table_can_go_to_standard_output_though_that_is_a_file(small_games):
    with Path("out.txt").open("w") as out:
        subprocess.run(command(small_games, "/dev/stdout"), stdout=out, check=True)
    text = Path("out.txt").read_text("utf-8-sig")
    assert text.startswith("game,seed") and "100 games finished" in text


PLUGIN = """
import dice_helper
from playmat import Game

DATA = "cards.json"

class Dice(Game):
    name = "dice"

    def actions(self, player):
        return []
"""


@pytest.mark.parametrize(
    ("changed", "counts"),
    [
        ("dice/__init__.py", True),
        ("dice/figures.toml", True),
        ("dice/cards.json", True),
        ("dice_helper.py", True),
        ("dice/report.json", False),
        ("dice/tests/test_dice.py", False),
        ("dice/__pycache__/old.pyc", False),
        ("other.py", False),
    ],
)
def test_a_worker_refuses_code_or_data_other_than_it_loaded(monkeypatch, changed, counts):
    monkeypatch.setattr(same_rules, "_first_digests", {})
    monkeypatch.setattr(sys, "path", sys.path[:])
    for folder in ("dice/tests", "dice/__pycache__"):
        Path(folder).mkdir(parents=True)
    Path("dice/__init__.py").write_text(PLUGIN)
    Path("dice_helper.py").touch()
    before = plan_simulation("dice", plugins=["dice"])
    prepare_worker(before)
    with Path(changed).open("a") as file:
        file.write("# edited\n")
    after = plan_simulation("dice", plugins=["dice"])
    assert (after != before) == counts
    if counts:
        with pytest.raises(SetupError, match="another version of the game 'dice'"):
            prepare_worker(after)
    else:
        prepare_worker(after)
