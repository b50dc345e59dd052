import json
from pathlib import Path

import pytest


def script(game, *moves, more=""):
    path = Path("game.toml")
    path.write_text(f'game = "{game}"\nplayers = ["Ann", "Bob"]\n{more}\n[[step]]\nplay = {json.dumps(moves)}\n')
    return path


def test_the_move_that_wins_comes_first(playmat):
    position = """
        [position]
        Ann.board.red = ["Archery"]
        Ann.score_pile = ["Astronomy"]
        Ann.achievements = [2, 3, 4, 5, 6]
        Bob.board.blue = ["Writing"]
    """
    result = playmat("hint", script("innovation", "draw", more=position), "--bot", "search:60")
    assert result.exit_code == 0
    heading, _, best, *others = result.stdout.splitlines()
    assert heading == "Ann: Choose an action"
    assert best.endswith("achieve 1  (wins the game)")
    assert float(best.split()[0]) > 90
    assert len(others) == 3


def test_json_lists_each_move_with_its_worth(playmat):
    found = json.loads(playmat("hint", script("gifts", "keep"), "--bot", "greedy", "--json").stdout)
    assert found["player"] == "Bob"
    assert [entry["move"] for entry in found["moves"]] == ["Bob: keep", "Bob: promise", "Bob: give Ann"]
    assert found["moves"][0]["worth"] == 0.5


def test_where_several_are_to_move_it_advises_the_person_or_the_one_named(playmat):
    path = script("pennies", "Ann: safe", "Bob: heads", more='[bots]\nAnn = "random"')
    assert playmat("hint", path, "--bot", "greedy").stdout.startswith("Bob:")
    assert playmat("hint", path, "--bot", "greedy", "--as", "ann").stdout.startswith("Ann:")


def test_a_finished_game_has_no_moves(playmat):
    path = script("race", "start", "left", "left")
    assert "The game is over" in playmat("hint", path).stdout
    assert json.loads(playmat("hint", path, "--json").stdout)["moves"] == []


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--as", "Ann"], "waiting for Bob"),
        (["--as", "Bop"], "no player 'Bop'"),
        (["--bot", "random"], "does not rank"),
        (["--bot", "search:soon"], "search:200"),
    ],
)
def test_what_cannot_be_ranked_is_explained(playmat, words, message):
    result = playmat("hint", script("gifts", "keep"), *words)
    assert result.exit_code == 2
    assert message in result.stderr
