"""What `simulate --jobs` gains, by the clock on the wall and with start-up counted. It needs an idle machine."""

import json
import subprocess
import sys
from statistics import median
from time import perf_counter

from _shared import parser_for


def main() -> None:
    parser = parser_for(__doc__, games=False)
    parser.add_argument("--games", type=int, default=4000, help="random games of Innovation in each run")
    parser.add_argument("--jobs", type=int, default=2, help="the number of jobs to compare with one")
    parser.add_argument("--runs", type=int, default=3, help="how often each is run")
    arguments = parser.parse_args()
    command = [sys.executable, "-m", "playmat_cli", "simulate", "innovation", "--json", f"--games={arguments.games}"]
    seconds: dict[int, list[float]] = {1: [], arguments.jobs: []}
    reports = []
    for jobs in [*seconds] * arguments.runs:
        started = perf_counter()
        printed = subprocess.run([*command, f"--jobs={jobs}"], check=True, stdout=subprocess.PIPE).stdout
        seconds[jobs].append(perf_counter() - started)
        reports.append(json.loads(printed) | {"play_seconds": None})
    if any(report != reports[0] for report in reports):
        sys.exit("The runs gave different results.")
    alone, shared = median(seconds[1]), median(seconds[arguments.jobs])
    print(f"1 job: {alone:.1f} s. {arguments.jobs} jobs: {shared:.1f} s, {alone / shared:.2f} times as fast.")


if __name__ == "__main__":
    main()
