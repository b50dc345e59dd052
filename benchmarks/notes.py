"""Measures the notes on moves against what the moves really do, and how long they take.

    python benchmarks/notes.py innovation --games 20

Random players play seeded games. At each question every legal move is tried in the true game, and each move with a
certain note also in further deals that the player cannot tell from it.
"""

import argparse
import statistics
import time
from collections import Counter
from contextlib import suppress
from random import Random

from playmat import Match, PlaymatError
from playmat.session import Viewpoint

DEALS = 10
LONGEST_GAME = 600
FLOW = {"turn", "to_move", "actions_left", "actions", "tucked", "scored", "short_turns"}
"""The facts that using up an action changes, in Innovation."""


def played_out(match, move, random):
    after = match.fork()
    after.play(move)
    while after.mid_action:
        after.play(random.choice(after.moves()))
    return after


def is_empty(match, move):
    """Whether the move asks nothing and moves, shows and changes nothing. It does not use the notes' own test."""
    after = match.fork()
    after.play(move)
    if after.mid_action or after.over or after.revealed_since(match.played):
        return False
    changed = changed_facts(match.facts(), after.facts())
    return not changed - FLOW


def changed_facts(before, after):
    changed = set()
    for name in before.keys() | after.keys():
        old, new = before.get(name), after.get(name)
        if isinstance(old, dict) and isinstance(new, dict):
            changed |= changed_facts(old, new)
        elif old != new:
            changed.add(name)
    return changed


def is_lost(match, player):
    return bool(match.winners) and player not in match.winners


def check(match, player, notes, counts, random):
    deals = []
    if any(kind != "may_lose" for kind in notes.values()):
        with suppress(PlaymatError):
            deals = [match.sample(player, 1000 + seed) for seed in range(DEALS)]
    for move in match.moves(player):
        kind = notes.get(move)
        if not match.mid_action and len(match.to_move) == 1 and not match.state._sealed and is_empty(match, move):
            counts["empty in the true game"] += 1
            counts["... and noted"] += kind == "does_nothing"
            if kind is None:
                others = [match.sample(player, 2000 + seed) for seed in range(3 * DEALS)]
                counts["... not noted, but empty in 30 more deals"] += all(is_empty(other, move) for other in others)
        after = match.fork()
        after.play(move)
        if is_lost(after, player):
            counts["lose at once in the true game"] += 1
            counts["... and warned of"] += kind in ("loses", "may_lose")
        if kind:
            counts[f"notes: {kind}"] += 1
        if kind == "does_nothing" and not all(is_empty(deal, move) for deal in [match, *deals]):
            counts["FALSE"] += 1
            print("false:", match.seed, match.played, move)
        if kind == "loses" and not all(is_lost(played_out(deal, move, random), player) for deal in [match, *deals]):
            counts["FALSE"] += 1
            print("false:", match.seed, match.played, move)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--players", type=int)
    parser.add_argument("--module", action="append", default=[])
    parser.add_argument("--time-only", action="store_true")
    arguments = parser.parse_args()
    counts = Counter(FALSE=0)
    times = []
    for seed in range(arguments.games):
        match = Match(arguments.game, arguments.players, seed=seed, modules=arguments.module)
        random = Random(seed)
        while not match.over and match.played < LONGEST_GAME:
            player = match.to_move[0]
            start = time.process_time()
            notes = {note.move: note.kind for note in Viewpoint(match, player).notes()}
            times.append(1000 * (time.process_time() - start))
            if arguments.time_only:
                counts.update(f"notes: {kind}" for kind in notes.values())
            else:
                check(match, player, notes, counts, random)
            match.play(random.choice(match.moves(player)))
    for name, count in counts.items():
        print(f"{count:7} {name}")
    slow = statistics.quantiles(times, n=20)[-1]
    print(
        f"{len(times)} questions, CPU ms: median {statistics.median(times):.0f}, 95% {slow:.0f}, most {max(times):.0f}"
    )


if __name__ == "__main__":
    main()
