"""Players who are out of a game that goes on."""

import pytest

from playmat import Action, Game, IllegalMove, Match, Phase, Player, SetupError, register
from playmat.bots import Seat, create_bot
from playmat.scripts import dumps, open_game
from playmat.session import Viewpoint
from playmat.testing import verify


class Duel(Game):
    name = "duel"
    seats = 4

    def shots(self, player):
        yield Action("wait", lambda player: self.end_turn(passing=True))
        for target in self.remaining:
            yield Action(f"shoot {target}", self.shoot, target)

    def shoot(self, player, target):
        self.eliminate(target)
        if len(self.remaining) == 1:
            self.finish(self.remaining)
        if target is not player:
            self.end_turn()

    phases = (
        Phase("shots", shots),
        Phase("rest", lambda game, player: [Action("rest", lambda player: None)], together=True),
    )


def duel(*moves):
    match = Match(Duel)
    for move in moves:
        match.play(move)
    return match


def test_turns_pass_over_who_is_out():
    match = duel("shoot Bob")
    assert match.to_move == ["Cat"]
    with pytest.raises(IllegalMove, match="Bob is out of the game"):
        match.play("Bob: wait")


def test_the_turn_and_first_player_pass_on_from_who_goes_out():
    match = duel("shoot Ann")
    assert (match.to_move, match.state.first_player.name) == (["Bob"], "Bob")


def test_who_is_out_seals_nothing():
    assert duel("shoot Bob", "wait", "wait", "wait").to_move == ["Ann", "Cat", "Dan"]


def test_forks_and_undo_keep_their_own_eliminations():
    match = duel("shoot Bob")
    match.fork().play("shoot Dan")
    assert [player.eliminated for player in match.state.players] == [False, True, False, False]
    match.undo()
    assert len(match.state.remaining) == 4


def test_the_status_and_the_view_say_who_is_out():
    viewpoint = Viewpoint(duel("shoot Bob"))
    assert viewpoint.status().eliminated == ("Bob",)
    assert viewpoint.view().status == "Phase: shots; Bob is out"


def test_elimination_is_saved(tmp_path):
    register(Duel)
    (tmp_path / "duel.toml").write_text(dumps(duel("shoot Bob")))
    assert Viewpoint(open_game(tmp_path / "duel.toml").match).status().eliminated == ("Bob",)


def test_a_bot_does_not_put_itself_out():
    moves = {create_bot("greedy", seed).choose(Seat(duel(), "Ann")) for seed in range(20)}
    assert "Ann: shoot Ann" not in moves


def test_verify_passes():
    assert verify(Duel, games=5, skip=["processes"]).games == 5


class OwnWords(Player):
    eliminated: bool = True
    automatic: int = 3


class Older(Game[OwnWords]):
    name = "older"
    seats = 2
    remaining: int = 5
    debug: bool = False
    eliminated: list[str] = []

    def eliminate(self):
        self.remaining -= 1
        self.end_turn()

    def ask_anybody(self, player):
        self.eliminate()

    def actions(self, player):
        return [Action("go", self.ask_anybody)]


def test_a_plugin_may_use_the_newer_names_for_its_own_things():
    match = Match(Older, position={"eliminated": ["Bob"]})
    match.play("go")
    facts = match.facts()
    assert (facts["remaining"], facts["eliminated"], facts["Bob"]["automatic"]) == (4, ["Bob"], 3)
    assert match.to_move == ["Bob"]


def test_a_position_sets_who_is_out():
    match = Match(Duel, position={"eliminated": ["Ann", "Bob"]})
    facts = match.facts()
    assert (facts["eliminated"], facts["first_player"], facts["turn"]) == (["Ann", "Bob"], "Cat", "Cat")
    assert "eliminated" not in duel().facts()


@pytest.mark.parametrize(
    "position", [{"eliminated": ["Ann", "Bob", "Cat", "Dan"]}, {"eliminated": "Bob", "turn": "Bob"}]
)
def test_a_position_must_leave_somebody_to_play(position):
    with pytest.raises(SetupError, match="eliminated"):
        Match(Duel, position=position)
