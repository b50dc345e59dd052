"""Wins with allies, graded results, and actions that are left to people."""

import pytest

from playmat import Action, Game, ManualAction, Match, register
from playmat.bots import Seat, create_bot, rank_moves
from playmat.session import Viewpoint
from playmat.simulation import Tally, plan_simulation
from playmat.simulation._games import play_game
from playmat.testing import verify


class Raft(Game):
    name = "raft"
    seats = range(1, 5)
    planks: int = 0

    def allies(self, player):
        return player.around()[1:]

    def actions(self, player):
        return [Action("sink", lambda player: self.finish([], "sunk")), Action("build", self.build)]

    def build(self, player):
        self.planks += 1
        if self.planks == 4:
            self.finish(self.players, "afloat")
        self.end_turn()


class Pairs(Game):
    """Ann and Bob, who are allies, tie with Cat."""

    name = "pairs"
    seats = 3

    def allies(self, player):
        return [other for other in self.players[:2] if other is not player] if player.seat < 2 else []

    def actions(self, player):
        return [Action("stop", lambda player: self.finish(self.players))]


class Tower(Game):
    """Every ending is a win, and only the grade tells them apart."""

    name = "tower"
    seats = 1
    notation = ["build", "stop", "resign"]
    floors: int = 0

    def actions(self, player):
        yield ManualAction("resign", lambda player: self.finish([], "resigned", grade=self.floors))
        yield Action("stop", self.stop)
        if self.floors < 3:
            yield Action("build", self.build)

    def build(self, player):
        self.floors += 1

    def stop(self, player):
        self.finish(player, "stopped", grade=self.floors, out_of=5)

    def score(self, player):
        return {"floors": self.floors}


def tally_of(game, players, bots, games=4):
    plan = plan_simulation(game, players, bots=bots, seed=1)
    tally = Tally(plan, games)
    for number in range(games):
        tally._add(play_game(plan, number))
    return tally.as_json()


@pytest.mark.parametrize("players", [1, 4])
def test_a_table_that_always_wins_has_a_win_rate_of_one(players):
    register(Raft)
    report = tally_of("raft", players, "search:60")
    assert report["endings"] == {"afloat": 4}
    assert [seat["rate"] for seat in report["by_seat"]] == [1] * players
    assert report["by_bot"]["search:60"]["rate"] == 1


def test_a_tie_is_split_between_sides():
    register(Pairs)
    report = tally_of("pairs", 3, "random")
    assert [seat["rate"] for seat in report["by_seat"]] == [0.5, 0.5, 0.5]
    assert report["by_bot"]["random"]["rate"] == 1


@pytest.mark.parametrize("bot", ["greedy", "search:60"])
def test_bots_play_for_the_grade(bot):
    register(Tower)
    assert tally_of("tower", 1, bot)["grades"] == {"mean": 3, "median": 3, "min": 3, "max": 3}


@pytest.mark.parametrize(("move", "verdict"), [("stop", "Ann wins. Result: 1 out of 5"), ("resign", "Result: 1")])
def test_the_grade_is_shown(move, verdict):
    match = Match(Tower, position={"floors": 1})
    match.play(move)
    assert Viewpoint(match).status().verdict == verdict
    assert match.log()[-1].text.endswith(verdict)
    assert match.facts()["grade"] == 1


def test_bots_and_hints_are_not_offered_a_manual_action():
    match = Match(Tower)
    seat = Seat(match, "Ann")
    assert "Ann: resign" in match.moves()
    assert seat.moves() == [choice.move for choice in seat.question().choices] == ["Ann: stop", "Ann: build"]
    assert {ranked.move for ranked in rank_moves(seat, "search:20")} == set(seat.moves())


def test_verify_neither_takes_nor_misses_a_manual_action():
    summary = verify(Tower, skip=["processes"])
    assert (summary.endings, summary.unplayed) == ({"stopped": 20}, [])


def test_a_bot_with_nothing_else_takes_a_manual_action():
    class Stuck(Tower):
        name = "stuck"

        def actions(self, player):
            return [ManualAction("resign", self.stop)]

    assert create_bot("random").choose(Seat(Match(Stuck), "Ann")) == "Ann: resign"
