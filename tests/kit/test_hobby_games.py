"""Games written against the first release keep working unchanged, and examples of the same name give way to them.

They run in a process of their own, since this one has loaded the examples.
"""

import subprocess
import sys
from pathlib import Path

HOBBY = Path(__file__).parents[1] / "hobby"
GAMES = ["battleship", "coup", "hanabi", "hex", "klondike", "perudo"]


def test_their_scripts_pass():
    plugins = [f"--plugin={HOBBY / game}" for game in GAMES]
    scripts = [str(HOBBY / game / "tests") for game in GAMES]
    command = [sys.executable, "-m", "playmat_cli", "check", *scripts, *plugins]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert "12 passed, 0 failed" in result.stdout, result.stdout + result.stderr
