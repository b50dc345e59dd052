"""Boards as they are drawn and spoken."""

from board_games import CaptureGo, Meadows, Salvo
from playmat import Match
from playmat.boards import HexBoard
from playmat.view import Grid, Panel, Space, View
from playmat_cli._output.spoken import print_spoken
from playmat_draw.layout import Layout
from playmat_draw.page import Page
from playmat_draw.spans import plain, widest


class SmallHexes(CaptureGo):
    name = "small-hexes"
    board = HexBoard(2)


def drawn(view, width=79):
    return Layout().draw(view, "Ann", [], width, 40).lines


def test_hexes_are_drawn_as_hexes():
    view = Match(SmallHexes, position={"board": "A .\n. B"}).view("Ann")
    assert plain(Page().draw(view, 80)).splitlines()[3:] == [
        "  a   b",
        "   ╱ ╲ ╱ ╲",
        "1 │ ● │ · │",
        "   ╲ ╱ ╲ ╱ ╲",
        "  2 │ · │ ○ │",
        "     ╲ ╱ ╲ ╱",
        "● Ann  ○ Bob",
    ]


def test_every_cell_of_a_large_board_can_be_pointed_at_in_any_width():
    view = Match(CaptureGo).view("Ann")
    for width in (79, 45, 30):
        lines = drawn(view, width)
        assert widest(lines) <= width
        assert len({ref for line in lines for part in line if part.spot for ref in part.spot.refs}) == 361


def test_two_boards_of_ten_stand_side_by_side():
    assert any(line.split().count("j") == 2 for line in plain(drawn(Match(Salvo).view("Ann"))).splitlines())


def test_the_vacant_cells_of_a_growing_board_bear_their_names():
    text = plain(drawn(Match(Meadows, position={"land": {"0/0": "Wood"}}).view("Ann")))
    assert "-1/0 ♣ 1/0" in " ".join(text.split())


def test_a_large_grid_does_not_mark_occupied_cells_as_vacant():
    rows = [[Space("X", ref=f"{x} {y}") for x in range(25)] for y in range(25)]
    view = View([Panel("Board", [Grid(rows)])])
    for text in (plain(drawn(view)), plain(Page().draw(view, 80))):
        assert (text.count("X"), text.count("○")) == (625, 0)


def test_a_board_is_spoken_piece_by_piece(capsys):
    print_spoken(Match(CaptureGo, position={"board": {"c3": "Ann", "d4": "Ann", "k10": "Bob"}}).view("Ann"))
    assert capsys.readouterr().out.splitlines()[-3:] == ["Bob: k10", "Ann: d4, c3", "Vacant: 358 cells"]
