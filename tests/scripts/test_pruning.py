"""A pruned search against a full one, on plugins made at random."""

from random import Random

import pytest

from chance_games import Podium
from playmat import Action, Game, Match
from playmat.scripts import outcomes
from playmat.scripts._checking import outcomes as searching
from playmat.testing import VerificationError, verify


def random_plugin(seed):
    """One action of a few parts. It promises that order does not matter only where that is true."""
    random = Random(seed)

    def part():
        options = [random.randrange(4) for _ in range(random.randint(2, 4))]
        least = random.randint(0, 2)
        counts = (least, least + random.randint(0, 2))
        optional = random.random() < 0.3

        def promised(game, player):
            game.row += sorted(player.picks(options, "Pick", *counts, optional=optional, order=False))

        def interrupted(game, player):
            picks = player.picks(options[:3], "Pick", *counts, order=False)
            game.row += sorted(pick + 10 * player.confirm("Ten more?") if pick == 1 else pick for pick in picks)

        def left_out(game, player):
            game.row += player.picks(options, "Pick", *counts, optional=optional)

        def window(game, player):
            response = game.ask_anybody(dict.fromkeys(game.players, options[:2]), "Respond?")
            game.row += [response.player.seat, response.option] if response else []

        def together(game, player):
            game.row += game.ask_together(dict.fromkeys(game.players, options[:2]), "Call").values()

        return random.choice([promised, promised, interrupted, left_out, left_out, window, together])

    parts = [part() for _ in range(random.randint(1, 2))]

    class Made(Game):
        name = f"made-{seed}"
        seats = 2
        row: list[int] = []

        def actions(self, player):
            return [Action("go", self.go)]

        def go(self, player):
            for each in parts:
                each(self, player)

    return Made


def every_row(match):
    """Tries every move of everybody to move, with nothing left out."""
    if not match.mid_action:
        return {tuple(match.state.row)}
    rows = set()
    for move in match.moves():
        fork = match.fork()
        fork.play(move)
        rows |= every_row(fork)
    return rows


@pytest.mark.parametrize("seed", range(60))
def test_a_pruned_search_finds_what_a_full_one_does(monkeypatch, seed):
    monkeypatch.setattr(searching, "EVERY_ORDER_UP_TO", 0)
    match = Match(random_plugin(seed))
    match.play("go")
    assert {tuple(end.facts["row"]) for end in outcomes(match)} == every_row(match)


def test_verify_finds_a_false_promise_about_order():
    with pytest.raises(VerificationError, match=r"The check 'orders' failed.*order=False"):
        verify(Podium, games=10)
