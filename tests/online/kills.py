"""Kills a host at random moments while moves come in. `python tests/online/kills.py 50` does it so many times."""

import http.client
import os
import sys
import tempfile
from pathlib import Path
from random import Random
from threading import Timer

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[1])

from online.tables import Link, start_host
from playmat.scripts import open_game

PAUSE = "the only answer to a question, which a save leaves out"


def survive_kills(folder, kills, seed=0):
    """Checks the save, the links and the last move sent after each kill. Returns how many moves were acknowledged."""
    random = Random(seed)
    acknowledged = 0
    games = 0
    history = None
    for _ in range(kills):
        if history is None:
            games += 1
            save = folder / f"{games}.toml"
            process, links = start_host("innovation", "--players", 2, "--seed", games, "--save", save, "--port", 0)
            seats = [Link(link) for link in links["seats"].values()]
            history = []
        before = len(history)
        with process:
            killing = Timer(random.uniform(0, 0.4), process.kill)
            killing.start()
            last = _play_until_killed(seats, random, history)
            killing.join()
        acknowledged += len(history) - before

        process, links_now = start_host(save)
        try:
            assert links_now == links
            if last:
                _send_again(last, history)
            match = open_game(save).match
            assert match.history == [move for move in history if move != PAUSE]
        except BaseException:
            process.kill()
            raise
        if match.over:
            _stop(process)
            history = None
    _stop(process)
    return acknowledged


def _as_written(move, state):
    is_pause = len(state["moves"]) == 1 and not state["question"]["top_level"]
    return PAUSE if is_pause else move


def _stop(process):
    with process:
        process.kill()


def _play_until_killed(seats, random, history):
    """Gives the last move sent, and whether it was acknowledged."""
    last = None
    try:
        while True:
            for seat in seats:
                state = seat.state()
                if state["over"]:
                    return last
                if state["moves"]:
                    move = random.choice(state["moves"])
                    last = (seat, move, state, False)
                    assert seat.send(move, state["version"]).status == 200
                    last = (seat, move, state, True)
                    history.append(_as_written(move, state))
    except (OSError, http.client.HTTPException):
        return last


def _send_again(last, history):
    """Whether or not it arrived the first time, it has now been played just once."""
    seat, move, state, was_acknowledged = last
    status = seat.send(move, state["version"]).status
    if was_acknowledged:
        assert status == 409
    else:
        assert status in (200, 409)
        history.append(_as_written(move, state))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PLAYMAT_HOME"] = scratch
        count = int(sys.argv[1])
        print(f"{count} kills, {survive_kills(Path(scratch), count)} acknowledged moves, none lost or played twice")
