"""How long the Textual table takes to show a move, late in a four-player game.

    python benchmarks/redraw.py [--games N] [--repeats N]

One person and three bots play the last third of seeded random games on a headless screen. A move is timed from the
key press, or the bot's answer, until the screen is idle and every frame has been turned into terminal output. That
covers the rules, the autosave, the view, the layout and the painting, but not the terminal's own work. The figures
are CPU time. A busy machine inflates even that, so `--repeats` plays each game again and keeps each move's least time.
"""

import argparse
import asyncio
import os
import statistics
import tempfile
import time
from queue import SimpleQueue
from random import Random

from textual import events
from textual._compositor import CompositorUpdate

import playmat
from playmat import Match
from playmat.bots import Bot, Seat
from playmat.session import Session
from playmat_tui._app import Playmat

GAMES = {"innovation": (), "anachrony": ("guardians", "pioneers")}
SIZES = ((200, 55), (120, 40), (80, 24))
answers: SimpleQueue[str] = SimpleQueue()


class Prompted(Bot):
    """Waits to be told its move, so that each move is drawn, and timed, by itself."""

    name = "prompted"

    def choose(self, seat: Seat) -> str:
        return answers.get()


class Writing(Playmat):
    """Turns each frame into terminal output, which a headless application would skip."""

    def _display(self, screen: object, renderable: object) -> None:
        if isinstance(renderable, CompositorUpdate):
            renderable.render_segments(self.console)


def random_game(game: str, seed: int) -> Match:
    """A finished game in which nobody passes or idles while there is something else to do."""
    match, random = Match(game, 4, seed=seed, modules=GAMES[game]), Random(seed)
    while not match.over:
        # The screen lets bots answer first where several players are asked at once.
        moves = match.moves(next((name for name in match.to_move if name != "Ann"), "Ann"))
        match.play(random.choice([move for move in moves if not move.endswith((": pass", " 0"))] or moves))
    return match


async def time_moves(whole: Match, size: tuple[int, int]) -> list[float]:
    start = whole.played * 2 // 3
    session = Session(whole.at(start), dict.fromkeys(whole.players[1:], Prompted.name))
    app, seconds = Writing(lambda app: app.play(session), pace=0), []
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        for move in whole.history[start:]:
            if by_person := move.startswith("Ann: "):
                for character in move.removeprefix("Ann: "):
                    app.post_message(events.Key(character, character))
                await pilot.pause()
            played, began = session.match.played, time.process_time()
            app.post_message(events.Key("enter", None)) if by_person else answers.put(move)
            async with asyncio.timeout(60):
                while session.match.played == played:
                    await asyncio.sleep(0.002)
            await pilot.pause()
            seconds.append(time.process_time() - began)
            assert session.match.history[-1] == move, f"{move} was meant, not {session.match.history[-1]}"
    return seconds[:-1]  # The last move also opens the final screen.


def least_times(whole: Match, size: tuple[int, int], repeats: int) -> list[float]:
    runs = [asyncio.run(time_moves(whole, size)) for _ in range(repeats)]
    return [min(times) for times in zip(*runs, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=2, help="games for each row")
    parser.add_argument("--repeats", type=int, default=1, help="times to play each game")
    arguments = parser.parse_args()
    playmat.register(Prompted)
    print(f"{'game':<12}{'size':>8}{'moves':>7}{'median ms':>11}{'95% ms':>8}{'worst ms':>10}")
    with tempfile.TemporaryDirectory() as os.environ["PLAYMAT_HOME"]:
        for game in GAMES:
            for size in SIZES:
                runs = [
                    least_times(random_game(game, seed), size, arguments.repeats) for seed in range(arguments.games)
                ]
                ms = [1000 * second for run in runs for second in run]
                median, high = statistics.median(ms), statistics.quantiles(ms, n=20)[-1]
                print(f"{game:<12}{'{}x{}'.format(*size):>8}{len(ms):>7}{median:>11.0f}{high:>8.0f}{max(ms):>10.0f}")


if __name__ == "__main__":
    main()
