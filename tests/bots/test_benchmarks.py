"""The benchmarks still run. Their figures are no business of the tests."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("speed.py --only innovation --rounds 1 --seconds 0", "mid-action fork"),
        ("game_length.py --moves 0", "after move"),
        ("anachrony_play.py --bots random random --games 2", "Guardians enlisted"),
        pytest.param(
            "memory.py --only innovation --games 0 --forks 50",
            "50 forks",
            marks=pytest.mark.skipif(sys.platform == "win32", reason="needs the resource module"),
        ),
    ],
)
def test_a_benchmark_runs(command, shown):
    script, *words = command.split()
    run = subprocess.run([sys.executable, "-X", "utf8", BENCHMARKS / script, *words], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert shown in run.stdout


def test_a_forced_decision_is_not_counted(monkeypatch):
    monkeypatch.syspath_prepend(BENCHMARKS)
    speed = runpy.run_path(BENCHMARKS / "speed.py")
    timing = speed["whole_game"](lambda seed: [1, 4, 1, 2, 1], 0)
    assert (timing.done, timing.forced) == (2, 3)
    assert speed["summarise"]([timing]).forced_share == 0.6
