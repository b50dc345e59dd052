"""The CPU time that `greedy` takes for whole games against itself. Run it on two versions to compare them."""

import argparse
from time import process_time

from playmat import Match
from playmat.bots import Seat, create_bot

MODULES = {"innovation": [], "anachrony": ["pioneers", "guardians"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=MODULES)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("give at least one game")
    seconds = 0.0
    moves = 0
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        match = Match(arguments.game, arguments.players, seed=seed, modules=MODULES[arguments.game])
        bot = create_bot("greedy", seed)
        started = process_time()
        while not match.over:
            match.play(bot.choose(Seat(match, match.to_move[0])))
        seconds += process_time() - started
        moves += match.played
    print(f"{seconds / arguments.games:.2f} s a game, {1000 * seconds / moves:.1f} ms a move")


if __name__ == "__main__":
    main()
