"""Boards in the rules, the notation, facts and samples."""

import pickle
from pathlib import Path

import pytest

from board_games import Ambush, CaptureGo, LeakyAmbush, Meadows, Salvo
from playmat import Match, SetupError, UnreadableMove
from playmat.boards import HexBoard, SquareBoard
from playmat.session import from_json, to_json
from playmat.testing import VerificationError, load_plugin, verify
from playmat.view import Space, View


def occupants(match, player):
    grid = match.view(player).panels[0].items[0]
    return {cell.ref: cell.occupants[0] for row in grid.rows for cell in row if cell and cell.occupants}


def test_squares_have_four_neighbours_or_eight():
    board = SquareBoard(3)
    assert set(board.neighbours("b2")) == {"b1", "a2", "c2", "b3"}
    assert set(board.neighbours("a1", diagonal=True)) == {"b1", "a2", "b2"}
    assert board.line("a1", "se") == ["b2", "c3"]
    assert board.step("a1", "n") is None
    assert SquareBoard(8, upward=True).step("a1", "n") == "a2"


def test_a_hexagon_has_six_corners_with_three_neighbours():
    board = HexBoard(3, hexagon=True)
    assert sorted(len(board.neighbours(cell)) for cell in board) == [3] * 6 + [4] * 6 + [6] * 7


def test_runs_and_groups_follow_equal_pieces():
    board = SquareBoard(3)
    for cell in ("a1", "b2", "c3", "c2"):
        board[cell] = 0
    assert board.runs("b2") == [["b2", "c2"], ["b2"], ["a1", "b2", "c3"], ["b2"]]
    assert set(board.group("b2")) == {"b2", "c2", "c3"}
    assert set(board.group("b1")) == {"b1", "c1"}
    assert len(board.group("b2", diagonal=True)) == 4


def test_a_growing_board_offers_the_cells_around_its_pieces():
    board = SquareBoard()
    assert board.vacant() == ["0/0"]
    board["0/0"] = "town"
    assert board.vacant() == ["0/-1", "-1/0", "1/0", "0/1"]
    assert board.line("-1/0", "e") == ["0/0", "1/0"]


def test_a_cell_off_the_board_is_an_error_in_the_rules():
    with pytest.raises(KeyError, match="'d1' is not a cell"):
        SquareBoard(3)["d1"] = "X"


@pytest.mark.parametrize("game", [CaptureGo, Meadows, Ambush, Salvo])
def test_a_game_on_a_board_passes_verify(game):
    position = {"board": {"a1": "Bob", "b1": "Ann"}} if game is CaptureGo else None
    verify(game, games=1 if game in (CaptureGo, Salvo) else 3, position=position, skip=["processes"])


def test_hex_passes_verify():
    load_plugin(Path(__file__).parents[2] / "examples")
    assert verify("hex", games=2, options={"size": 4}, skip=["processes"]).games == 2


def test_verify_finds_a_face_down_piece_that_a_view_gives_away():
    with pytest.raises(VerificationError, match="hidden"):
        verify(LeakyAmbush, games=2, skip=["processes"])


def test_a_face_down_piece_is_seen_by_its_owner_and_swapped_in_the_others_samples():
    match = Match(Ambush, seed=1)
    match.play("move a1-a2")
    true = match.state.field["a2"]
    assert occupants(match, "Ann")["a2"] == true.name
    assert occupants(match, "Bob")["a2"] == occupants(match, None)["a2"] == "a red soldier"
    assert {match.sample("Ann", seed).state.field["a2"] for seed in range(20)} == {true}
    assert len({match.sample("Bob", seed).state.field["a2"] for seed in range(40)}) == 4


def test_a_fork_has_its_own_board_and_its_own_players_on_it():
    match = Match(CaptureGo)
    match.play("put C3")
    fork = match.fork()
    fork.play("put d4")
    assert match.facts()["board"] == {"c3": "Ann"}
    assert fork.state.board["c3"] is fork.state.players[0]


@pytest.mark.parametrize("typed", ["lay 0/-1", "LAY 0,-1", "lay 0, -1"])
def test_a_negative_coordinate_can_be_typed(typed):
    match = Match(Meadows)
    match.play("lay 0/0")
    match.play(typed)
    assert list(match.facts()["land"]) == ["0/-1", "0/0"]


def test_a_cell_off_the_board_is_refused_with_the_limits():
    with pytest.raises(UnreadableMove, match=r"'t1' is not on the board.*columns a to s and rows 1 to 19"):
        Match(CaptureGo).play("put T1")


def test_a_position_moves_components_on_and_off_a_board():
    match = Match(Ambush, position={"field": {"c3": "red 4"}, "fallen": ["blue 1"]})
    facts = match.facts()
    assert facts["field"]["c3"] == "red 4"
    assert sorted([*facts["field"].values(), *facts["fallen"]]) == sorted(card.name for card in Ambush.components)


@pytest.mark.parametrize(
    ("field", "complaint"),
    [
        ({"b3": "red 1"}, "'b3' is not on the board"),
        ({"a3": "red 9"}, "field.a3: 'red 9' is not a value"),
        ({"a3": "red 1", "c3": "red 1"}, "red 1 cannot be in two places"),
        (". . . .", "has 5 rows, and this picture has 1"),
        ("....\n...\n...\n....\n....", "row 2 has 4 cells, and the picture gives 3"),
    ],
)
def test_a_wrong_position_names_the_cause(field, complaint):
    with pytest.raises(SetupError, match=complaint):
        Match(Ambush, position={"field": field})


@pytest.mark.parametrize("game", [CaptureGo, Meadows, Ambush])
def test_a_board_survives_pickling(game):
    match = Match(game)
    match.play(match.moves()[0])
    copy = pickle.loads(pickle.dumps(match))
    for each in (match, copy):
        each.play(each.moves()[0])
    assert (copy.facts(), copy.view("Ann")) == (match.facts(), match.view("Ann"))


def test_a_board_survives_json():
    view = Match(Meadows, position={"land": {"0/0": "Wood"}}).view("Ann")
    grid = from_json(View, to_json(view)).panels[0].items[1]
    assert grid.shape == "hex"
    assert grid.rows[1][1] == Space("♣", ["Wood"], ref="0/0", colour="green")
