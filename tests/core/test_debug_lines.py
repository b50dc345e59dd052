"""`debug`, the author's line in the log."""

from itertools import count

from playmat import Action, Game, Match
from playmat.bots import Seat, create_bot
from playmat.session import Viewpoint
from playmat.testing import verify


class Noisy(Game):
    name = "noisy"
    seats = 2
    steps: list[int] = []

    def actions(self, player):
        return [Action("step", self.step)]

    def remark(self):
        self.debug("{steps}", self.steps)

    def step(self, player):
        self.remark()
        self.steps.append(player.choose([1, 2], "How far?"))
        if len(self.steps) == 3:
            self.finish(player)
        self.end_turn()


def debug_lines(viewpoint):
    return [line.text for line in viewpoint.log() if line.text.startswith("debug")]


def test_it_shows_once_and_only_to_those_who_ask(monkeypatch):
    match = Match(Noisy)
    match.play("step")
    match.play(create_bot("search:20").choose(Seat(match, "Ann")))
    assert debug_lines(Viewpoint(match, everything=True)) == ["debug: {steps} []"]
    assert debug_lines(Viewpoint(match, "Ann")) == debug_lines(Viewpoint(match)) == []
    monkeypatch.setenv("PLAYMAT_DEBUG", "1")
    assert debug_lines(Viewpoint(match, "Ann")) == ["debug: {steps} []"]


def test_verify_ignores_what_it_says():
    runs = count()

    class Counting(Noisy):
        name = "counting"

        def remark(self):
            self.debug(next(runs))

    assert verify(Counting, games=3, skip=["processes"]).games == 3
