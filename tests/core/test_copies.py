"""Copies, pickles and samples of a match, its seed, and the threads that play it."""

import copy
import gc
import pickle
import subprocess
import sys
from random import Random
from threading import Thread

import pytest

from playmat import Action, Game, Match, SetupError
from playmat._match.origin import fresh_seed
from playmat.scripts import ScriptError, dumps, open_game

SEED = 7_654_321_987_654_321


def played(game, moves, **settings):
    match = Match(game, seed=SEED, **settings)
    random = Random(1)
    while match.played < moves and not match.over:
        match.play(random.choice(match.moves()))
    return match


def mid_action():
    match = Match("innovation", seed=SEED, position={"Ann.board.yellow": ["Agriculture"], "Ann.hand": ["Oars"]})
    match.play("dogma Agriculture")
    return match


def seen(match):
    logs = [match.log(player) for player in (None, *match.players)]
    return match.facts(), match.moves(), match.history, match.earliest, logs, match.log(everything=True)


MATCHES = {
    "set-up": lambda: played("innovation", 1),
    "under way": lambda: played("innovation", 30),
    "position": mid_action,
    "long": lambda: played("anachrony", 5000, players=4, modules=["pioneers", "guardians"]),
    "sample": lambda: played("innovation", 30).sample("Ann", 1),
    "sample of a sample": lambda: played("innovation", 30).sample("Ann", 1).sample("Bob", 2),
    "sample in mid-action": lambda: mid_action().sample("Ann", 1),
    "sample of the set-up": lambda: played("innovation", 1).sample("Ann", 1),
}


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))])
@pytest.mark.parametrize("name", MATCHES)
def test_a_copy_plays_on_alone(name, copier):
    match = MATCHES[name]()
    before = seen(match)
    twin = copier(match)
    assert seen(twin) == before
    fork = match.fork()
    for _ in range(20):
        for move in fork.moves()[-1:]:
            fork.play(move)
            twin.play(move)
    assert seen(twin) == seen(fork)
    assert seen(match) == before


def test_pickles_open_in_another_process(tmp_path):
    save = tmp_path / "save.toml"
    save.write_text(dumps(played("innovation", 30)).replace(f"seed = {SEED}", "seed = 5", 1), "utf-8")
    from_checkpoint = open_game(save).match
    assert from_checkpoint.earliest > 0
    matches = [from_checkpoint, *(make() for make in MATCHES.values())]
    echo = "import pickle, sys; pickle.dump(pickle.load(sys.stdin.buffer), sys.stdout.buffer)"
    back = subprocess.run([sys.executable, "-c", echo], input=pickle.dumps(matches), capture_output=True, check=True)
    assert list(map(seen, pickle.loads(back.stdout))) == list(map(seen, matches))


@pytest.mark.parametrize("name", ["set-up", "under way", "position"])
def test_a_sample_holds_neither_seed_nor_position(name):
    sample = MATCHES[name]().sample("Bob", 1)
    for match in (sample, sample.at(0), sample.fork()):
        assert match.seed == 0
        for secret in (str(SEED).encode(), SEED.to_bytes(7, "little"), b"Ann.hand"):
            assert secret not in pickle.dumps(match)
        with pytest.raises(ScriptError, match="sample cannot be saved"):
            dumps(match)


@pytest.mark.parametrize("seed", [10**300, -(10**5000)], ids=["large", "negative"])
def test_a_seed_that_could_not_be_saved_is_refused(seed):
    with pytest.raises(SetupError, match="A seed"):
        Match("innovation", seed=seed)


def test_long_seeds():
    assert Match("innovation", seed=10**300 - 1).seed == 10**300 - 1
    assert max(fresh_seed().bit_length() for _ in range(64)) == 63


class Asking(Game):
    name = "asking"
    busy: bool = False

    def actions(self, player):
        return [Action("ask", self.ask)]

    def ask(self, player):
        self.busy = True
        try:
            player.choose(["this", "that"], "Which?")
        finally:
            self.busy = False


def test_a_thread_for_each_move_leaks_no_game():
    match = Match(Asking)
    for _ in range(60):
        thread = Thread(target=match.play, args=[match.moves()[0]])
        thread.start()
        thread.join()
        assert match.state.busy == match.mid_action
    assert match.played == 60
    gc.collect()
    assert sum(type(thing) is Asking for thing in gc.get_objects()) < 10
