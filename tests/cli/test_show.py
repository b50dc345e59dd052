"""`playmat show` and `playmat replay`, and the drawing of views."""

import random

import pytest

from playmat import Match
from playmat.scripts import open_game
from playmat.session import autosaves
from playmat.view import Counter, Face, Grid, Note, Panel, Pile, Space, Symbol, Track, View
from playmat_cli._output.spoken import print_spoken
from playmat_draw.page import Page
from playmat_draw.spans import plain, widest

SYMBOLS = {"leaf": Symbol("♣", "green")}
TOP, UNDER = Face("Top", corner="3", icons=["leaf", "leaf"], text="Draw.", marks=["used"]), Face("Under")
BACKS = [Face("a card", corner=age, hidden=True) for age in "12"]


def drawn(*items, width=60, symbols=None, **manner):
    """The lines under a panel's heading."""
    view = View([Panel("Panel", items)], symbols=symbols or {})
    return [line for line in plain(Page(**manner).draw(view, width)).splitlines()[2:] if line]


@pytest.mark.parametrize(
    ("item", "printed", "spoken"),
    [
        (Counter("[/b]", "王", note="a\x1b[2Jb"), "[/b] 王 a [2Jb", "[/b]: 王 (a\\x1b[2Jb)"),
        (Pile("Deck", layout="deck"), "Deck ?", "Deck: ?"),
        (Pile("Hand"), "Hand: –", "Hand: none"),
        (Pile("Hand", [TOP, UNDER]), "Hand: Top [3] (leaf x2, used), Under", "Hand: Top [3] (leaf x2) (used), Under"),
        (Pile("Hand", BACKS), "Hand: [a card 1], [a card 2]", "Hand: 2 face down [1] [2]"),
        (
            Pile("Red", [UNDER], layout="stack", count=3, splay="up"),
            "Red: Under/under Red: 2 (splayed up)",
            "Red: Under, 2 beneath (splayed up)",
        ),
        (Track("Fame", ["so so", "high"], 1), "Fame so so | [high]", "Fame: high, step 2 of 2"),
        (Space("Mine", ["Ann"], note="1 gold"), "● Mine Ann (1 gold)/● taken", "Mine: Ann (1 gold)"),
        (Space("Mine", closed=True), "✕ Mine/✕ closed", "Mine: closed"),
        (Grid([[1, 20]], columns=["a", "b"], row_labels=["王"]), "    a   b/王  1  20", "王 - a: 1; b: 20"),
        (Grid([[Face("I"), Face("II")], ["", "x"]], row_labels=["", "A"]), "   I  II/A     x", "I - none/II - A: x"),
        (Grid([]), "", ""),
        (Note("Hello."), "Hello.", "Hello."),
    ],
)
def test_each_kind_of_item(item, printed, spoken, capsys):
    assert "/".join(drawn(item)) == printed
    print_spoken(View([Panel("Panel", [item])]))
    assert "/".join(capsys.readouterr().out.splitlines()[2:]) == spoken


def test_a_grid_that_is_too_wide_is_turned_then_listed():
    grid = Grid([["a long first entry", Face("incomprehensible")]], columns=["I", "II"], row_labels=["Tile"])
    assert drawn(grid, width=45) == ["      I                   II", "Tile  a long first entry  incomprehensible"]
    assert drawn(grid, width=30) == ["    Tile", "I   a long first entry", "II  incomprehensible"]
    assert drawn(grid, width=18) == ["I – Tile: a long", "  first entry", "II – Tile:", "  incomprehensible"]


def test_a_framed_stack_has_its_covered_cards_named_its_text_told_and_a_legend():
    lines = drawn(Pile("Red", [TOP, UNDER], layout="stack"), symbols=SYMBOLS, framed=True, details=True)
    assert lines[1].startswith("│Top")
    assert lines[-3:] == ["under Red: Under", "• Top: Draw.", "♣ leaf"]


@pytest.mark.parametrize("width", [20, 60, 80, 200])
@pytest.mark.parametrize("game", [("innovation", []), ("anachrony", ["pioneers", "guardians"])], ids=lambda g: g[0])
def test_four_players_fit_any_width_and_nothing_is_clipped(game, width):
    match, chance = Match(game[0], ["Ann", "王小明", "[/b]", "D" * 40], seed=1, modules=game[1]), random.Random(1)
    while match.played < 120 and not match.over:
        match.play(chance.choice(match.moves()))
    view = match.view(everything=True)
    faces = [face for panel in view.panels for item in panel.items if isinstance(item, Pile) for face in item.faces]
    for framed in (True, False):
        lines = Page(framed=framed, details=True).draw(view, width)
        letters = "".join(plain(lines).split())
        assert widest(lines) <= width
        assert "…" not in letters
        assert all(word in letters for face in faces for word in f"{face.name} {face.text}".split())


def test_panels_stand_side_by_side_only_with_frames():
    view = View([Panel(name, [Counter("Score", 1)], owner=name) for name in ("Ann", "Bob")])
    assert plain(Page(framed=True).draw(view, 80)).split("\n")[2].split() == ["Score", "1", "Score", "1"]
    assert plain(Page().draw(view, 80)).split("\n")[2] == "Score 1"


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
