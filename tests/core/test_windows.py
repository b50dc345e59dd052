"""A window in which any of several players may respond first."""

from collections import Counter
from pathlib import Path

import pytest

from playmat import Action, Game, IllegalMove, Match, register
from playmat.bots import Seat, create_bot
from playmat.scripts import dumps, open_game, outcomes
from playmat.session import HotSeat, Session
from playmat.simulation import plan_simulation
from playmat.simulation._games import play_game
from playmat.testing import load_plugin, verify


class Grab(Game):
    name = "grab"
    seats = 4
    notation = ["drop", "grab"]

    def actions(self, player):
        return [Action("drop", self.drop)]

    def drop(self, player):
        response = self.ask_anybody({other: ["grab"] for other in player.around()[1:]}, "Grab it?")
        self.finish(response.player if response else player)


def window(*moves, seed=0):
    match = Match(Grab, seed=seed)
    for move in ("drop", *moves):
        match.play(move)
    return match


def test_the_first_response_closes_it():
    match = window("Cat: pass")
    assert match.to_move == ["Bob", "Dan"]
    with pytest.raises(IllegalMove):
        match.play("Cat: grab")
    match.play("Dan: grab")
    assert match.winners == ["Dan"]


def test_it_ends_when_all_have_passed():
    assert window("Dan: pass", "Bob: pass", "Cat: pass").winners == ["Ann"]


def test_copies_remember_who_has_passed(tmp_path):
    register(Grab)
    match = window("Cat: pass", "Dan: grab")
    match.undo()
    (tmp_path / "grab.toml").write_text(dumps(match))
    for copy in (match, match.fork(), match.sample("Dan"), open_game(tmp_path / "grab.toml").match):
        assert copy.to_move == ["Bob", "Dan"]


def test_outcomes_let_each_player_be_first():
    assert sorted(outcome.facts["winners"] for outcome in outcomes(window())) == [["Ann"], ["Bob"], ["Cat"], ["Dan"]]


@pytest.mark.parametrize("bot", ["greedy", "search:30"])
@pytest.mark.parametrize("player", ["Bob", "Dan"])
def test_a_bot_responds_when_that_wins(bot, player):
    assert create_bot(bot).choose(Seat(window(), player)) == f"{player}: grab"


def test_bots_wait_for_every_person_at_the_keyboard():
    session = Session(window(), {"Bob": "greedy"})
    for person in ("Cat", "Dan"):
        assert session.bot_to_move() is None
        seat = HotSeat(session).deciding()
        assert seat.player == person
        seat.play("pass")
    assert session.bot_to_move() == "Bob"


def test_any_bot_of_a_session_may_be_first():
    bots = dict.fromkeys(["Bob", "Cat", "Dan"], "random")
    assert {Session(window(seed=seed), bots).bot_to_move() for seed in range(20)} == set(bots)


def test_no_seat_is_always_first_in_a_simulation():
    register(Grab)
    plan = plan_simulation("grab", bots="greedy")
    results = [play_game(plan, number) for number in range(60)]
    wins = Counter(seat for result in results for seat in range(4) if result.seats[seat].won)
    assert min(wins[1], wins[2], wins[3]) >= 10


def test_cheat_passes_verify():
    load_plugin(Path(__file__).parents[2] / "examples" / "cheat")
    assert verify("cheat", games=2, options={"rounds": 2}, skip=["processes"]).unplayed == []
