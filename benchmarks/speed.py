"""Random playouts and mid-game forks, beside Catanatron and RLCard's Uno, in one run and in CPU time.

The engines take turns in short rounds, so that a busy machine slows them alike. Each figure is the median of
the rounds. The peers are in benchmarks/requirements.txt; without them only Playmat is measured.
"""

import platform
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random
from statistics import median
from time import process_time

from _shared import GAMES, Start, middle, parser_for, play_out

Work = Callable[[int], tuple[int, float]]
"""Does one game's work for a seed. Gives how many things it did, and the CPU seconds that they took."""

PLAYOUTS, FORK, MID_ACTION_FORK, SAMPLE = "decisions/s", "fork µs", "mid-action fork µs", "sample µs"
TARGETS = {"innovation": (1.5, "the faster peer", 1), "anachrony": (0.7, "catanatron", 3)}


def timed(call: Callable[[], object]) -> float:
    started = process_time()
    call()
    return process_time() - started


def each_timed(calls: Iterator[Callable[[], object]]) -> tuple[int, float]:
    seconds = [timed(call) - timed(tuple) for call in calls]  # less what reading the clock costs
    return len(seconds), sum(seconds)


def whole_game(play: Callable[[int], int], seed: int) -> tuple[int, float]:
    """Setting the game up is part of the time."""
    started = process_time()
    return play(seed), process_time() - started


def playmat_works(start: Start) -> dict[str, Work]:
    """Each position is forked once: a first fork can reuse nothing from an earlier one."""

    def forks(seed: int, mid_action: bool) -> tuple[int, float]:
        return each_timed(match.fork for match in middle(start, seed) if match.mid_action == mid_action)

    def samples(seed: int) -> tuple[int, float]:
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
        game, random = Game([RandomPlayer(colour) for colour in list(Color)[:players]], seed + 1), Random(seed).random
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            yield game
            actions = game.state.playable_actions
            game.execute(actions[int(random() * len(actions))])

    def copies(seed: int) -> tuple[int, float]:
        length = sum(1 for _ in steps(seed))
        return each_timed(game.copy for at, game in enumerate(steps(seed)) if length // 3 <= at < 2 * length // 3)

    return {PLAYOUTS: partial(whole_game, lambda seed: sum(1 for _ in steps(seed))), FORK: copies}


def uno_works() -> dict[str, Work]:
    import rlcard

    env = rlcard.make("uno", config={"seed": 0})

    def play(seed: int) -> int:
        (state, _), random, decisions = env.reset(), Random(seed).random, 0
        while not env.is_over():
            actions = list(state["legal_actions"])
            state, _ = env.step(actions[int(random() * len(actions))])
            decisions += 1
        return decisions

    return {PLAYOUTS: partial(whole_game, play)}


def uno_run_works() -> dict[str, Work]:
    """Uno as RLCard's manual runs it. Its own loop and random agent are slower than the bare steps."""
    import rlcard
    from rlcard.agents.random_agent import RandomAgent

    env = rlcard.make("uno", config={"seed": 0})
    env.set_agents([RandomAgent(env.num_actions) for _ in range(env.num_players)])

    def play(seed: int) -> int:
        env.run(is_training=True)
        return len(env.action_recorder)

    return {PLAYOUTS: partial(whole_game, play)}


def measure(engines: dict[str, dict[str, Work]], rounds: int, seconds: float) -> dict[str, dict[str, float]]:
    """The median seconds for one decision, fork or sample."""
    costs: dict[tuple[str, str], list[float]] = defaultdict(list)
    seeds: dict[tuple[str, str], Iterator[int]] = defaultdict(count)
    for _ in range(1 + rounds):
        for engine, works in engines.items():
            for figure, work in works.items():
                done, spent, until = 0, 0.0, process_time() + (seconds if figure == PLAYOUTS else seconds / 3)
                while not done or process_time() < until:
                    things, took = work(next(seeds[engine, figure]))
                    done, spent = done + things, spent + took
                costs[engine, figure].append(spent / done)
    # The first round warms the caches.
    return {e: {figure: median(costs[e, figure][1:]) for figure in works} for e, works in engines.items()}


def report(costs: dict[str, dict[str, float]]) -> None:
    figures = (PLAYOUTS, FORK, MID_ACTION_FORK, SAMPLE)
    print(f"{platform.python_implementation()} {platform.python_version()} on {platform.machine()}")
    print(f"{'':16}" + "".join(f"{figure:>20}" for figure in figures))
    for engine, cost in costs.items():
        shown = {f: f"{1 / c:,.0f}" if f == PLAYOUTS else f"{c * 1e6:.1f}" for f, c in cost.items()}
        print(f"{engine:16}" + "".join(f"{shown.get(figure, '-'):>20}" for figure in figures))
    if "catanatron" not in costs:
        return
    costs["the faster peer"] = min(costs["catanatron"], costs["rlcard uno"], key=lambda cost: cost[PLAYOUTS])
    for game, (least, peer, most) in TARGETS.items():
        if game in costs:
            pace, fork = costs[peer][PLAYOUTS] / costs[game][PLAYOUTS], costs[game][FORK] / costs["catanatron"][FORK]
            print(f"{game}: {pace:.2f} times the decisions a second of {peer} (target: {least} or more)")
            print(f"{game}: a fork costs {fork:.2f} of catanatron's copies (target: {most} or less)")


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
