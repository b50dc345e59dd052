"""Random playouts and mid-game forks, beside Catanatron and RLCard's Uno, in one run and in CPU time.

The engines take turns in short rounds, so that a busy machine slows them alike. Each figure is the median of
the rounds. The peers are in benchmarks/requirements.txt; without them only Playmat is measured.

A decision with a single option is forced. In every engine its time counts, but it does not count as a decision.
"""

import platform
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, product
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from _shared import GAMES, Start, middle, parser_for, play_out

PLAYOUTS = "unforced decisions/s"
FORK = "fork µs"
MID_ACTION_FORK = "mid-action fork µs"
SAMPLE = "sample µs"


class Timing(NamedTuple):
    """How many unforced decisions, forks or samples were made, in how many CPU seconds, beside how many forced ones."""

    done: int
    seconds: float
    forced: int = 0


class Result(NamedTuple):
    """The median seconds for one unforced decision, fork or sample, and the share of decisions that were forced."""

    seconds: float
    forced_share: float


Work = Callable[[int], Timing]
"""Does one game's work for a seed."""


def timed(call: Callable[[], object]) -> float:
    started = process_time()
    call()
    return process_time() - started


def each_timed(calls: Iterator[Callable[[], object]]) -> Timing:
    seconds = [timed(call) - timed(tuple) for call in calls]  # less what reading the clock costs
    return Timing(len(seconds), sum(seconds))


def whole_game(play: Callable[[int], list[int]], seed: int) -> Timing:
    """`play` gives the number of options in each decision. Setting the game up is part of the time."""
    started = process_time()
    options = play(seed)
    seconds = process_time() - started
    forced = options.count(1)
    return Timing(len(options) - forced, seconds, forced)


def playmat_works(start: Start) -> dict[str, Work]:
    """Each position is forked once: a first fork can reuse nothing from an earlier one."""

    def forks(seed: int, mid_action: bool) -> Timing:
        return each_timed(match.fork for match in middle(start, seed) if match.mid_action == mid_action)

    def samples(seed: int) -> Timing:
        between_actions = (match for match in middle(start, seed) if not match.mid_action)
        return each_timed(partial(match.sample, match.to_move[0], seed) for match in between_actions)

    return {
        PLAYOUTS: partial(whole_game, lambda seed: play_out(start(seed=seed), Random(seed).random)),
        FORK: partial(forks, mid_action=False),
        MID_ACTION_FORK: partial(forks, mid_action=True),
        SAMPLE: samples,
    }


def catanatron_works(players: int) -> dict[str, Work]:
    from catanatron import Color, Game, RandomPlayer
    from catanatron.game import TURNS_LIMIT

    def steps(seed: int) -> Iterator[Game]:
        game = Game([RandomPlayer(colour) for colour in list(Color)[:players]], seed + 1)
        random = Random(seed).random
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            yield game
            actions = game.state.playable_actions
            game.execute(actions[int(random() * len(actions))])

    def play(seed: int) -> list[int]:
        return [len(game.state.playable_actions) for game in steps(seed)]

    def copies(seed: int) -> Timing:
        length = sum(1 for _ in steps(seed))
        return each_timed(game.copy for at, game in enumerate(steps(seed)) if length // 3 <= at < 2 * length // 3)

    return {PLAYOUTS: partial(whole_game, play), FORK: copies}


def uno_works() -> dict[str, Work]:
    import rlcard

    env = rlcard.make("uno", config={"seed": 0})

    def play(seed: int) -> list[int]:
        state, _ = env.reset()
        random = Random(seed).random
        options = []
        while not env.is_over():
            actions = list(state["legal_actions"])  # two copies of a card are one action
            options.append(len(actions))
            state, _ = env.step(actions[int(random() * len(actions))])
        return options

    return {PLAYOUTS: partial(whole_game, play)}


def uno_run_works() -> dict[str, Work]:
    """Uno as RLCard's manual runs it. Its own loop and random agent are slower than the bare steps."""
    import rlcard
    from rlcard.agents.random_agent import RandomAgent

    env = rlcard.make("uno", config={"seed": 0})
    env.set_agents([RandomAgent(env.num_actions) for _ in range(env.num_players)])

    def play(seed: int) -> list[int]:
        trajectories, _ = env.run(is_training=True)
        # A player's trajectory has states and actions by turns, and ends with a state in which nothing is decided.
        return [len(state["legal_actions"]) for trajectory in trajectories for state in trajectory[:-1:2]]

    return {PLAYOUTS: partial(whole_game, play)}


def one_round(work: Work, seeds: Iterator[int], seconds: float) -> Timing:
    until = process_time() + seconds
    total = Timing(0, 0.0)
    while not total.done or process_time() < until:
        game = work(next(seeds))
        total = Timing(total.done + game.done, total.seconds + game.seconds, total.forced + game.forced)
    return total


def summarise(rounds: list[Timing]) -> Result:
    forced = sum(timing.forced for timing in rounds)
    done = sum(timing.done for timing in rounds)
    return Result(median(timing.seconds / timing.done for timing in rounds), forced / (forced + done))


def measure(engines: dict[str, dict[str, Work]], rounds: int, seconds: float) -> dict[str, dict[str, Result]]:
    timings: dict[Work, list[Timing]] = defaultdict(list)
    seeds: dict[Work, Iterator[int]] = defaultdict(count)
    for _ in range(1 + rounds):
        for works in engines.values():
            for figure, work in works.items():
                timings[work].append(one_round(work, seeds[work], seconds if figure == PLAYOUTS else seconds / 3))
    # The first round warms the caches.
    return {
        engine: {figure: summarise(timings[work][1:]) for figure, work in works.items()}
        for engine, works in engines.items()
    }


def report(results: dict[str, dict[str, Result]]) -> None:
    copies = (FORK, MID_ACTION_FORK, SAMPLE)
    print(f"{platform.python_implementation()} {platform.python_version()} on {platform.machine()}")
    print(f"{'':16}{PLAYOUTS:>20}{'forced':>8}" + "".join(f"{figure:>20}" for figure in copies))
    for engine, result in results.items():
        row = f"{engine:16}{1 / result[PLAYOUTS].seconds:20,.0f}{result[PLAYOUTS].forced_share:8.0%}"
        for figure in copies:
            row += f"{result[figure].seconds * 1e6:20.1f}" if figure in result else f"{'-':>20}"
        print(row)
    peers = [engine for engine in results if engine not in GAMES]
    games = [engine for engine in results if engine in GAMES]
    for game, peer in product(games, peers):
        ours, theirs = results[game], results[peer]
        ratios = f"{theirs[PLAYOUTS].seconds / ours[PLAYOUTS].seconds:.2f} times the unforced decisions a second"
        if FORK in theirs:
            ratios += f", {ours[FORK].seconds / theirs[FORK].seconds:.2f} times the cost of a fork"
        print(f"{game} against {peer}: {ratios}")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--rounds", type=int, default=9, help="how often each engine has its turn")
    parser.add_argument("--seconds", type=float, default=0.5, help="CPU seconds of playouts in one turn")
    parser.add_argument("--catan-players", type=int, default=4, choices=[2, 3, 4], help="seats in Catanatron")
    arguments = parser.parse_args()
    engines = {game: playmat_works(GAMES[game]) for game in arguments.only}
    try:
        engines |= {"catanatron": catanatron_works(arguments.catan_players), "rlcard uno": uno_works()}
        engines["uno, env.run"] = uno_run_works()
    except ImportError as error:
        print(f"No peers ({error}): pip install -r benchmarks/requirements.txt", file=sys.stderr)
    report(measure(engines, arguments.rounds, arguments.seconds))


if __name__ == "__main__":
    main()
