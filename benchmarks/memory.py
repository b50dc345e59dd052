"""Peak memory over many games, and over many forks that are dropped, half of them in mid-action.

Each measurement has a fresh process. Memory is flat if the peak stops rising after the first tenth.
"""

import resource
import sys
from collections.abc import Callable, Iterator
from itertools import count, islice
from multiprocessing import get_context
from random import Random

from _shared import GAMES, Start, middle, parser_for, play_out

FORKS_OF_A_POSITION = 20


def games(start: Start) -> Iterator[object]:
    return (play_out(start(seed=seed), Random(seed).random) for seed in count())


def forks(start: Start) -> Iterator[object]:
    """Each fork plays a move before it is dropped, as in a search."""
    random = Random(0)
    mid_action = False
    for match in (match for seed in count() for match in middle(start, seed)):
        if match.mid_action == mid_action:
            mid_action = not mid_action
            for _ in range(FORKS_OF_A_POSITION):
                fork = match.fork()
                fork.play(random.choice(fork.moves()))
                yield fork


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def measure(game: str, work: Callable[[Start], Iterator[object]], total: int) -> None:
    things = work(GAMES[game])
    print(f"{game}, {total:,} {work.__name__}; peak MB after each tenth:", end="", flush=True)
    for tenth in range(10):
        for _ in islice(things, total * (tenth + 1) // 10 - total * tenth // 10):
            pass
        print(f" {peak_megabytes():.1f}", end="", flush=True)
    print()


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="games to play; 0 for none")
    parser.add_argument("--forks", type=int, default=1_000_000, help="forks to drop; 0 for none")
    arguments = parser.parse_args()
    for game in arguments.only:
        for work, total in ((games, arguments.games), (forks, arguments.forks)):
            if total:
                with get_context("spawn").Pool(1) as process:
                    process.apply(measure, (game, work, total))


if __name__ == "__main__":
    main()
