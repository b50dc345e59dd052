"""How long `playmat --help` and `playmat check` on one file take, and what they import. Medians of the runs."""

import os
import re
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from _shared import parser_for

SCRIPTS = {
    "innovation": 'game = "innovation"',
    "anachrony": 'game = "anachrony"\nmodules = ["pioneers", "guardians"]',
    "anachrony-base": 'game = "anachrony"',
}
STEP = '\nplayers = ["Ann", "Bob"]\n[[step]]\nexpect = { over = false }\n'
# The module that an entry point names is loaded unseen by -X importtime, but what it imports is not.
HEAVY = re.compile(r"\| +(textual|distributed|playmat_(?!cli)\w+)\b")


def run(*words: str) -> str:
    return subprocess.run([sys.executable, *words], check=True, capture_output=True, text=True).stderr


def children_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


def measure(label: str, words: list[str], runs: int) -> None:
    imported = sorted(set(HEAVY.findall(run("-X", "importtime", *words))))  # also warms the caches
    wall = []
    cpu = []
    for _ in range(runs):
        started = perf_counter()
        used = children_cpu()
        run(*words)
        wall.append(perf_counter() - started)
        cpu.append(children_cpu() - used)
    print(f"{label:26}{median(wall):8.2f}{median(cpu):8.2f}  {', '.join(imported) or '-'}")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--runs", type=int, default=9, help="how often each command is run")
    arguments = parser.parse_args()
    print(f"{'':26}{'wall s':>8}{'CPU s':>8}  games, Textual or Dask imported")
    measure("python alone", ["-c", ""], arguments.runs)
    measure("playmat --help", ["-m", "playmat_cli", "--help"], arguments.runs)
    with TemporaryDirectory() as folder:
        for game in arguments.only:
            script = Path(folder, "script.toml")
            script.write_text(SCRIPTS[game] + STEP)
            measure(f"playmat check {game}", ["-m", "playmat_cli", "check", str(script)], arguments.runs)


if __name__ == "__main__":
    main()
