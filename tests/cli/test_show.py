"""`playmat show` and `playmat replay`, and the drawing of views."""

import random

import pytest

from playmat import Match
from playmat.scripts import open_game
from playmat.session import autosaves
from playmat.view import Counter, Face, Grid, Note, Panel, Pile, Space, Symbol, Track, View
from playmat_cli._output.drawing import Artist
from playmat_cli._output.layout import lay_out

SYMBOLS = {"leaf": Symbol("♣", "green")}
TOP, UNDER = Face("Top", corner="3", icons=["leaf", "leaf"], text="Draw.", marks=["used"]), Face("Under")
BACKS = [Face("a card", corner=age, hidden=True) for age in "12"]


def drawn(item, width=60, **manner):
    return [line.plain for line in Artist(manner.pop("symbols", {}), **manner).items([item], width)]


@pytest.mark.parametrize(
    ("item", "lines"),
    [
        (Counter("[/b]", "王小明", note="a\x1b[2Jb"), ["[/b]: 王小明 (a\\x1b[2Jb)"]),
        (Pile("Deck", layout="deck", count=7), ["Deck: 7"]),
        (Pile("Hand"), ["Hand: none"]),
        (Pile("Hand", [TOP, UNDER, UNDER]), ["Hand: Top [3] (2 leaf) (used), Under x2"]),
        (Pile("Hand", BACKS), ["Hand: 2 face down [1] [2]"]),
        (Pile("Red", [UNDER], layout="stack", count=3, splay="up"), ["Red: Under, 2 beneath (splayed up)"]),
        (Pile("Red", [UNDER, TOP], layout="stack"), ["Red: Under, over Top [3] (used)"]),
        (Track("Morale", ["1", "2", "3"], 1, note="low"), ["Morale: 1 [2] 3 (low)"]),
        (Space("Mine", ["Ann", "Bob"], note="1 gold"), ["Mine: Ann, Bob (1 gold)"]),
        (Space("Mine", closed=True), ["Mine: closed"]),
        (Grid([[1, 20], [300]], columns=["a", "b"], row_labels=["王", "B"]), ["      a   b", "王    1  20", "B   300"]),
        (Grid([[Space("X"), Space("up", ["Ann"])]], label="Board"), ["Board: X; up: Ann"]),
        (Grid([]), []),
        (Note("Hello."), ["Hello."]),
    ],
)
def test_each_kind_of_item(item, lines):
    assert drawn(item) == lines


def test_a_grid_that_is_too_wide_is_turned_then_broken_then_listed():
    grid = Grid([["a long first entry", "a long second entry"]], columns=["I", "II"], row_labels=["Tile"])
    assert drawn(grid, 45) == ["      I                   II", "Tile  a long first entry  a long second entry"]
    assert drawn(grid, 30) == ["    Tile", "I   a long first entry", "II  a long second entry"]
    assert drawn(grid, 18) == ["    Tile", "I   a long first", "     entry", "II  a long second", "     entry"]
    assert drawn(grid, 15)[0].startswith("I - Tile:")


def test_a_grid_told_as_lists_keeps_each_cell_with_its_column():
    eras = Grid([[Face("I"), Face("II")], ["", "gold"]], row_labels=["", "Ann"])
    assert drawn(eras, spoken=True) == ["I - none", "II - Ann: gold"]
    assert drawn(Grid([["", "x"], ["o", ""]]), spoken=True) == ["-; x", "o; -"]


def test_symbols_details_and_speech():
    assert drawn(Pile("Hand", [TOP]), symbols=SYMBOLS, details=True) == ["Hand: Top [3] ♣♣ (used) - Draw."]
    assert drawn(Track("Morale", ["low", "high"], 1), spoken=True) == ["Morale: high, step 2 of 2"]
    assert drawn(Grid([[1, 2]], columns=["a", "b"], row_labels=["Ann"]), spoken=True) == ["Ann - a: 1; b: 2"]


@pytest.mark.parametrize("width", [20, 40, 80, 120, 200])
@pytest.mark.parametrize("game", [("innovation", []), ("anachrony", ["pioneers", "guardians"])], ids=lambda g: g[0])
def test_four_players_fit_any_width_and_no_panel_is_lost(game, width):
    match, chance = Match(game[0], ["Ann", "王小明", "[/b]", "D" * 40], modules=game[1]), random.Random(1)
    while match.played < 120 and not match.over:
        match.play(chance.choice(match.moves()))
    view = match.view(everything=True)
    lines = list(lay_out(view, Artist(view.symbols), width, side_by_side=True))
    assert max(line.cell_len for line in lines) <= width
    words = " ".join(line.plain for line in lines)
    assert all(panel.title.split()[0][:15] in words for panel in view.panels)


def test_panels_stand_side_by_side_in_seat_order_where_there_is_room():
    view = View([Panel(name, [Counter("Score", 1), Note("Ready.")], owner=name) for name in ("Ann", "Bob", "Cat")])
    headings = [
        [word for word in line.plain.split() if word.isalpha()]
        for line in lay_out(view, Artist({}), 80, side_by_side=True)
    ]
    assert [names for names in headings if names] == [["Ann", "Bob"], ["Cat"]]


@pytest.mark.parametrize(
    ("viewer", "seen"), [([], False), (["--as", "ann"], False), (["--as", "Bob"], True), (["--all"], True)]
)
def test_a_hand_is_shown_only_to_those_who_may_see_it(playmat, position, viewer, seen):
    output = playmat("show", position, *viewer).stdout
    assert "Archery" in output
    assert ("Calendar" in output) == seen
    assert "\x1b" not in output


@pytest.mark.parametrize(("at", "melded"), [("0", False), ("1", True), ("-1", False)])
def test_at_goes_back(playmat, position, at, melded):
    assert ("Writing" in playmat("show", position, "--at", at).stdout) == melded


def test_an_open_question_is_read_only_by_its_owner(playmat, tmp_path):
    (tmp_path / "open.toml").write_text('game = "count"\nplayers = ["Ann", "Bob"]\n[[step]]\nplay = ["Ann: add"]\n')
    assert "How many?" in playmat("show", "open.toml", "--as", "Ann").stdout
    assert "Ann to move: a question is open" in playmat("show", "open.toml", "--as", "Bob").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["show", "position.toml", "--at", "2"], "0 to 1, not 2"),
        (["show", "position.toml", "--as", "Bbo"], "Did you mean 'Bob'"),
        (["replay", "position.toml", "--as", "Zed"], "no player 'Zed'"),
        (["show", "missing.toml"], "missing.toml"),
        (["replay", "."], "folder"),
    ],
)
def test_bad_arguments(playmat, position, arguments, cause):
    assert cause in playmat(*arguments, status=2).stderr


@pytest.fixture
def longer(position):
    position.write_text(position.read_text("utf-8") + '[[step]]\nplay = ["Ann: draw", "Bob: draw"]\n', "utf-8")
    return position


def test_with_no_terminal_replay_tells_the_game_as_one_player_saw_it(playmat, longer):
    assert "Ann draws Oars" in playmat("replay", longer, "--as", "Ann").stdout
    assert "Oars" not in playmat("replay", longer).stdout


def test_plain_replay_steps_both_ways_and_changes_eyes(playmat, longer):
    output = playmat("replay", longer, "--plain", typed=["", "end", "next", "back 2", "2", "as ann", "as Zed"]).stdout
    replies = output.split("\nmove ")[1:]
    assert [int(reply[0]) for reply in replies] == [0, 1, 3, 3, 1, 2, 2, 2]
    assert ["Oars" in reply for reply in replies] == [False] * 5 + [True, False, False]
    assert "no player 'Zed'" in replies[6]


def test_plain_replay_branches_into_a_new_save(playmat, longer):
    written = longer.read_bytes()
    playmat("replay", longer, "--plain", typed=["1", "play", "dogma Writing"])
    assert longer.read_bytes() == written
    assert open_game(autosaves()[0].path).match.history == ["Ann: meld Writing", "Ann: dogma Writing"]
