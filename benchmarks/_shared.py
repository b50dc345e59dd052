"""The games that the benchmarks play, and how they play them."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from playmat import Match

Start = Callable[..., Match]

GAMES: dict[str, Start] = {
    "innovation": partial(Match, "innovation", 2),
    "anachrony": partial(Match, "anachrony", 2, modules=["pioneers", "guardians"]),
    "anachrony-base": partial(Match, "anachrony", 2),
}


def parser_for(description: str | None, *, games: bool = True) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    if games:
        parser.add_argument(
            "--only", nargs="+", choices=GAMES, default=["innovation", "anachrony"], help="the games to measure"
        )
    return parser


def play_out(match: Match, random: Callable[[], float]) -> list[int]:
    """Plays to the end at random. Gives the number of options in each decision."""
    options = []
    while not match.over:
        moves = match.moves()
        options.append(len(moves))
        match.play(moves[int(random() * len(moves))])
    return options


def positions(start: Start, seed: int) -> Iterator[Match]:
    """One random game, yielded before each of its moves."""
    match = start(seed=seed)
    random = Random(seed)
    while not match.over:
        yield match
        match.play(random.choice(match.moves()))


def middle(start: Start, seed: int) -> Iterator[Match]:
    """The positions in the middle third of one random game."""
    length = sum(1 for _ in positions(start, seed))
    return (match for match in positions(start, seed) if length // 3 <= match.played < 2 * length // 3)
