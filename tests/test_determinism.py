"""A seed and moves decide a game, whatever the Python and its hash seed.

Set PLAYMAT_OTHER_PYTHON to an interpreter with Playmat installed to compare with that one too.
"""

import os
import subprocess
import sys
from hashlib import shake_128

from playmat._table.chance import Chance

PLAY = """
import hashlib, playmat
digest = hashlib.sha256()
for game, modules in (("innovation", []), ("anachrony", ["pioneers", "guardians"])):
    for seed in range(6):
        match = playmat.Match(game, 2 + seed % 3, seed=seed, modules=modules)
        while not match.over:
            moves = match.moves()
            digest.update(repr(moves).encode())
            match.play(moves[digest.digest()[0] % len(moves)])
        digest.update(repr((match.facts(), match.log(everything=True), match.at(40).sample("Ann", 1).facts())).encode())
print(digest.hexdigest())
"""


def test_games_do_not_depend_on_the_hash_seed_or_the_interpreter():
    runs = [(sys.executable, "1"), (os.environ.get("PLAYMAT_OTHER_PYTHON", sys.executable), "2")]
    digests = [
        subprocess.check_output([python, "-c", PLAY], env=os.environ | {"PYTHONHASHSEED": seed})
        for python, seed in runs
    ]
    assert digests[0] == digests[1]


def test_the_random_stream_is_shake_128_of_seed_and_counter():
    """Saves rest on this: another stream would deal every saved seed differently."""
    first = int.from_bytes(shake_128(b"7/1").digest(8), "little")
    assert Chance("7").pick(range(1000)) == first % 1000
