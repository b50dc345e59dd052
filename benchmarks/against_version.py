"""A bot of this checkout against `greedy` as another checkout has it, in two-player games with alternating seats.

The other checkout plays in a process of its own, and follows each game from its seed and its moves.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

from playmat import Match, PlaymatError
from playmat.bots import Seat, create_bot

SERVE = "--serve"


def serve() -> None:
    """Answers each line of a game's moves so far with greedy's move, or with null if its rules go otherwise."""
    seed = None
    for line in sys.stdin:
        asked = json.loads(line)
        if asked["seed"] != seed:
            seed = asked["seed"]
            match = Match(asked["game"], 2, seed=seed)
            bot = create_bot("greedy", seed)
        try:
            for move in asked["history"][match.played :]:
                match.play(move)
            answer = bot.choose(Seat(match, asked["player"]))
        except PlaymatError:
            answer = None
        print(json.dumps(answer), flush=True)


def play(game: str, seed: int, spec: str, other: subprocess.Popen[str]) -> float | None:
    """The bot's share of the win, or None if the two checkouts disagree on the rules."""
    assert other.stdin is not None
    assert other.stdout is not None
    match = Match(game, 2, seed=seed)
    ours = match.players[seed % 2]
    bot = create_bot(spec, seed)
    while not match.over:
        player = match.to_move[0]
        if player == ours:
            move = bot.choose(Seat(match, player))
        else:
            asked = {"game": game, "seed": seed, "history": match.history, "player": player}
            print(json.dumps(asked), file=other.stdin, flush=True)
            move = json.loads(other.stdout.readline())
        if move not in match.moves(player):
            return None
        match.play(move)
    return (ours in match.winners) / len(match.winners) if match.winners else 0.5


def main() -> None:
    from playmat.learning import Rate  # which the other checkout may lack

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("game")
    parser.add_argument("--bot", default="greedy")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    arguments = parser.parse_args()
    if not (arguments.checkout / "core" / "playmat").is_dir():
        parser.error(f"{arguments.checkout} is no checkout of Playmat")
    path = os.pathsep.join(str(arguments.checkout / folder) for folder in ("core", "plugins"))
    command = [sys.executable, __file__, SERVE]
    environment = os.environ | {"PYTHONPATH": path}
    won = Rate()
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as other:
        for seed in range(arguments.seed, arguments.seed + arguments.games):
            share = play(arguments.game, seed, arguments.bot, other)
            if share is None:
                print(f"seed {seed}: left out, since the rules differ", flush=True)
                continue
            won.add(share)
            low, high = won.interval
            print(f"seed {seed}: {won.wins:g} of {won.games}, {won.rate:.1%} ({low:.1%} to {high:.1%})", flush=True)


if __name__ == "__main__":
    serve() if sys.argv[1:] == [SERVE] else main()
