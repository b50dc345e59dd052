"""Seats that the rules play themselves."""

import pytest

from playmat import Action, Automaton, Game, IllegalMove, Match, Module, Phase, Player, SetupError, hookimpl, register
from playmat.session import Session
from playmat.simulation import plan_simulation
from playmat.simulation._games import play_game
from playmat.testing import verify


class Runner(Player):
    steps: int = 0


class Sprint(Game[Runner]):
    name = "sprint"

    def stances(self, player):
        return [Action("crouch", self.advance, 0), Action("lean", self.advance, 1)]

    def runs(self, player):
        return [Action("run", self.run), Action("dare", self.dare)]

    def advance(self, player, steps):
        player.steps += steps
        if player.steps >= 9:
            self.finish(player)

    def run(self, player):
        self.advance(player, 2)
        self.end_turn()

    def dare(self, player):
        response = self.ask_anybody({other: ["jump"] for other in self.players}, "Jump?")
        if response:
            self.advance(response.player, 1)
        self.end_turn()

    phases = (Phase("start", stances, together=True), Phase("race", runs))


def pace(game, player):
    game.advance(player, 3 if game.phase == "start" else game.roll([1, 2]))


class Pacer(Module):
    name = "pacer"
    extends = "sprint"

    @hookimpl
    def playmat_automata(self):
        return [Automaton("Pacer", pace, answer=lambda game, player, prompt, options: options[0])]


@pytest.fixture(autouse=True)
def known_by_name():
    register(Sprint)
    register(Pacer)


def race(players=None, **facts):
    return Match(Sprint, players, modules=[Pacer], position={"phase": "race", **facts})


@pytest.mark.parametrize(
    ("given", "names"),
    [(None, "Ann Pacer"), (1, "Ann Pacer"), (2, "Ann Pacer"), (["Zoe"], "Zoe Pacer"), (["Zoe", "Bot"], "Zoe Bot")],
)
def test_it_takes_the_last_seat(given, names):
    match = race(given)
    assert match.players == tuple(names.split())
    assert [player.automatic for player in match.state.players] == [False, True]


def test_too_many_players_are_refused():
    with pytest.raises(SetupError, match="for 2 players here, counting Pacer, not 3"):
        race(3)


def test_it_acts_in_a_sealed_phase_and_on_its_turn():
    match = Match(Sprint, modules=[Pacer])
    assert match.to_move == ["Ann"]
    match.play("lean")
    assert match.facts()["Pacer"]["steps"] == 3
    match.play("run")
    assert match.facts()["Pacer"]["steps"] in (4, 5)
    assert match.to_move == ["Ann"]
    with pytest.raises(IllegalMove, match="played by the rules"):
        match.play("Pacer: run")


def test_a_position_may_give_it_the_turn_and_it_can_win():
    assert race(turn="Pacer", Pacer={"steps": 8}).winners == ["Pacer"]


def test_it_answers_after_the_people():
    match = race(Pacer={"steps": 8})
    match.play("dare")
    assert match.to_move == ["Ann"]
    match.play("pass")
    assert match.winners == ["Pacer"]


def test_a_session_gives_it_neither_person_nor_bot():
    session = Session.start("sprint", modules=["pacer"])
    session.seat("Ann").play("lean")
    resumed = Session.resume(session.path)
    assert (resumed.people, resumed.bots) == (["Ann"], {})
    assert resumed.match.facts() == session.match.facts()
    assert resumed.onlooker().status().automata == ("Pacer",)
    with pytest.raises(SetupError, match="takes no bot"):
        Session.start("sprint", bots={"Pacer": "random"}, modules=["pacer"])


def test_it_keeps_its_seat_in_a_simulation():
    plan = plan_simulation("sprint", modules=["pacer"], bots="search:10")
    for number in range(2):
        result = play_game(plan, number)
        assert result.error == ""
        assert [(seat.player, seat.bot) for seat in result.seats] == [("Ann", "search:10"), ("Pacer", "(rules)")]


def test_verify_passes():
    assert verify(Sprint, modules=[Pacer], games=5, skip=["processes"]).games == 5
