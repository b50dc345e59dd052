"""`playmat play`, line by line."""

import re
from pathlib import Path

import pytest

from playmat import Choice, Question, bots
from playmat.bots import DEFAULT_BOT
from playmat.scripts import check_file, open_game
from playmat.session import autosaves
from playmat_cli._plain.menu import Menu

SAVE = ("--save", "game.toml")
TWO_PEOPLE = ("--players", "Ann,Bob", *SAVE)


def history():
    return open_game("game.toml").match.history


@pytest.mark.parametrize(
    "game", [["innovation"], ["anachrony", "--module", "pioneers", "--module", "guardians"]], ids=lambda game: game[0]
)
def test_a_whole_game_can_be_played_by_number(playmat, monkeypatch, game):
    monkeypatch.setattr("playmat.session.Session.save", lambda _: None)
    output = playmat("play", *game, "--players", "Ann,Bob=random", "--seed", 2, typed=["1"] * 3000).stdout
    assert "Game over" in output
    assert "Choose a number" not in output


@pytest.mark.parametrize(
    ("players", "seated"),
    [
        ([], {"Bob": DEFAULT_BOT}),
        (["--players", "3"], {"Bob": DEFAULT_BOT, "Cat": DEFAULT_BOT}),
        (["--players", "Ann, Bob"], {}),
        (["--players", "[/b] = random,王小明"], {"[/b]": "random"}),
    ],
)
def test_seats(playmat, monkeypatch, players, seated):
    monkeypatch.setattr("playmat.session.Session.bot_to_move", lambda _: None)
    playmat("play", "bazaar", *players, *SAVE)
    assert open_game("game.toml").bots == seated


def test_with_no_players_given_there_are_as_few_as_the_options_allow(playmat, monkeypatch):
    monkeypatch.setattr("playmat.session._session.DEFAULT_BOT", "random")
    playmat("play", "innovation", "--option", "teams=true", *SAVE)
    assert len(open_game("game.toml").match.players) == 4


def test_a_bots_name_alone_is_a_person_with_a_warning(playmat):
    assert "Bob=random" in playmat("play", "count", "--players", "Ann,random").stderr


def test_a_fresh_seed_is_saved_and_told_only_at_the_end(playmat):
    outputs = [playmat("play", "count", typed=["add", "50"]).stdout for _ in range(2)]
    shown = [int(re.search(r"The seed was (\d+)", output)[1]) for output in outputs]
    assert str(shown[0]) not in outputs[0].partition("Game over")[0]
    assert shown[0] != shown[1]
    assert {open_game(entry.path).match.seed for entry in autosaves()} == set(shown)


def test_modules_and_options_reach_the_game(playmat):
    playmat("play", "bazaar", "--module", "alms", "--option", "Rounds = 5", "--seed", 9, *TWO_PEOPLE)
    match = open_game("game.toml").match
    assert (match.seed, match.rules.options["rounds"], match.rules.modules[0].name) == (9, 5, "alms")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["bazar"], "Did you mean 'bazaar'"),
        (["alms"], "playmat play bazaar --module alms"),
        (["missing.toml"], "missing.toml"),
        ([], "Name a file, or a game"),
        (["--continue"], "No autosave"),
        (["bazaar", "--players", "9"], "2 to 4 players"),
        (["bazaar", "--players", "Ann,Ann"], "one name"),
        (["bazaar", "--players", "Ann,Bob="], "NAME=BOT"),
        (["bazaar", "--players", "Ann,Bob=randm"], "Did you mean 'random'"),
        (["bazaar", "--option", "rounds"], "KEY=VALUE"),
        (["bazaar", "--option", "round=2"], "Did you mean 'rounds'"),
        (["bazaar", "--module", "worms"], "extends count"),
        (["bazaar", "--components", "missing.toml"], "missing.toml"),
        (["bazaar", "--save", "."], "is a folder"),
        (["position.toml", "--seed", "0"], "only be given for a new game"),
        (["position.toml", "--players", "Ann,Zed"], "no player 'Zed'"),
    ],
)
def test_bad_arguments_are_explained_and_start_nothing(playmat, position, arguments, cause):
    assert cause in playmat("play", *arguments, status=2).stderr
    assert autosaves() == []


@pytest.mark.parametrize(("typed", "added"), [("1", 0), ("2", 2), ("3", 3), ("4", 50), ("0", 0), ("50", 50)])
def test_an_answer_that_is_a_number_means_that_number(playmat, typed, added):
    playmat("play", "count", *TWO_PEOPLE, typed=["add", typed])
    assert history() == ["Ann: add", f"Ann: {added}"]


def menu_of(*texts):
    return Menu(Question("Ann", "", "", False, tuple(Choice(f"Ann: {text}", text) for text in texts)))


def test_choices_that_differ_only_in_a_number_are_typed_as_that_number():
    assert [menu_of("bid 0", "bid 1", "bid 2").spell_out(typed) for typed in "0123"] == [
        "bid 0",
        "bid 1",
        "bid 2",
        "bid 0",
    ]
    assert menu_of("draw", "bid 1").spell_out("1") == "draw"


def test_after_the_first_time_only_what_changed_is_told(playmat, position):
    output = playmat("play", position, typed=["draw"]).stdout
    first, second = output.split("Ann> ")
    assert "Archery [1]" in first
    assert "Archery [1]" not in second
    assert "Calendar [2]" in second


def test_no_number_of_a_menu_has_two_meanings():
    menu = menu_of("2", "3", "9", "pass")
    assert [choice.text for choice in menu.by_number.values()] == ["9", "2", "3", "pass"]
    assert [menu.spell_out(typed) for typed in ("1, 2", "1 2", "4.", "2 gold")] == ["9, 2", "9, 2", "pass", "2 gold"]


def test_a_move_outranks_a_command_of_its_name_unless_there_is_a_slash(playmat):
    playmat("play", "count", *TWO_PEOPLE, typed=["undo", "jump", "/undo", "yes"])
    assert history() == []
    output = playmat("play", "game.toml", typed=["undo"]).stdout
    assert history() == ["Ann: undo"]
    assert "no decision to take back" not in output


def test_refusals_say_why_and_change_nothing(playmat, position):
    typed = ["achieve 1", "drw", "99", "hlep", "/nothing", "log x", "show zzz", "²", "9" * 5000]
    output = playmat("play", position, *SAVE, typed=typed).stdout
    for said in ("INN-ACH", "Did you mean 'draw'", "from 1 to 3", "command 'help'", "no such command", "No panel"):
        assert said in output
    assert history() == ["Ann: meld Writing"]


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("help", "go back to your previous decision"),
        ("why", "achieve 1: "),
        ("rules agricultre", "Age 1, yellow"),
        ("log all", "Ann melds Writing"),
        ("score", "Bob: 0"),
        ("show bob", "Hand: 2 face down"),
        ("cards ann", "Demand"),
        ("", "1. draw"),
    ],
)
def test_commands_answer_and_leave_the_game_alone(playmat, position, command, answer):
    output = playmat("play", position, *SAVE, typed=[command, "quit", "draw"]).stdout
    assert answer in output.partition("Ann> ")[2]
    assert history() == ["Ann: meld Writing"]


def test_about_and_hint_go_by_the_numbers_of_the_menu(playmat, position, monkeypatch):
    monkeypatch.setattr("playmat.session._seat.rank_moves", lambda seat, bot: [bots.Ranked("Ann: dogma Archery", 0.75)])
    number = re.search(r"(\d)\. dogma Archery", playmat("play", position).stdout)[1]
    output = playmat("play", position, typed=[f"about {number}", "hint"]).stdout
    assert "Archery  (card)" in output
    assert f"{number}. dogma Archery (75)" in output


def test_a_bots_hand_is_never_shown(playmat, position):
    typed = ["Bob: meld Calendar", "Bob: dogma Oars", "show", "cards", "log all"]
    output = playmat("play", position, "--players", "Bob=random", typed=typed).stdout
    assert "cannot move for Bob" in output
    assert "Currency" not in output


def test_a_pipe_may_answer_for_people_asked_at_once_in_any_order(playmat):
    playmat("play", "bazaar", *TWO_PEOPLE)
    match = open_game("game.toml").match
    moves = [match.moves("Bob")[0], match.moves("Ann")[0]]
    playmat("play", "game.toml", typed=moves)
    assert history() == moves


@pytest.fixture
def one_keyboard(monkeypatch):
    monkeypatch.setattr("playmat_cli._plain.play.is_terminal", lambda _: True)
    monkeypatch.setattr("playmat_cli._plain.play.clear_screen", lambda: print("<cleared>"))


def test_each_screenful_holds_one_persons_secrets(playmat, one_keyboard):
    output = playmat("play", "bazaar", "--seed", 3, *TWO_PEOPLE, typed=["", "Bob: pass", "1", "", "", "quit"]).stdout
    ann, bob = ([card.name for card in player.hand] for player in open_game("game.toml").match.at(0).state.players)
    first, second = output.split("<cleared>")
    assert all(card in first and card not in second for card in ann)
    assert all(card in second and card not in first for card in bob)
    assert "cannot move for Bob" in first


def test_a_move_can_be_taken_back_before_the_hand_over(playmat, one_keyboard):
    assert "<cleared>" not in playmat("play", "bazaar", *TWO_PEOPLE, typed=["", "1", "undo"]).stdout
    assert history() == []


def test_a_game_without_secrets_needs_no_hand_over(playmat, one_keyboard):
    assert "press Enter" not in playmat("play", "count", *TWO_PEOPLE, typed=["jump", "jump"]).stdout
    assert history() == ["Ann: jump", "Bob: jump"]


@pytest.mark.parametrize(("answer", "kept"), [("no", True), ("yes", False)])
def test_undo_asks_before_taking_back_a_card_that_was_seen(playmat, answer, kept):
    Path("start.toml").write_text('game = "innovation"\nplayers = ["Ann", "Bob"]\n[position]\nturn = "Ann"\n')
    assert "revealed" in playmat("play", "start.toml", *SAVE, typed=["draw", "undo", answer]).stdout
    assert history() == ["Ann: draw"] * kept


def test_the_end_of_input_says_how_to_go_on_at_the_same_question(playmat):
    output = playmat("play", "count", *TWO_PEOPLE, typed=["add"]).stdout
    assert output.endswith("To go on: playmat play game.toml --plain\n")
    assert "How many?" in playmat("play", "game.toml", typed=["50"]).stdout
    assert history() == ["Ann: add", "Ann: 50"]
    assert check_file("game.toml").ok


def test_continue_takes_the_latest_unfinished_autosave(playmat):
    playmat("play", "count", "--players", "Eve,Fay", typed=["add"])
    playmat("play", "count", "--players", "Gus,Hal", typed=["add", "50"])
    assert "Eve (add): How many?" in playmat("play", "--continue").stdout


def test_a_script_is_never_rewritten(playmat, position):
    written = position.read_bytes()
    playmat("play", position, typed=["draw"])
    playmat("play", position, "--save", position, status=2)
    assert position.read_bytes() == written
    assert [open_game(entry.path).match.history[-1] for entry in autosaves()] == ["Ann: draw"]


def test_save_replaces_a_file_only_when_told_to(playmat, monkeypatch):
    notes = Path("game.toml")
    notes.write_text("my notes")
    assert "--force" in playmat("play", "count", *SAVE, status=2).stderr
    with monkeypatch.context() as terminal:
        terminal.setattr("playmat_cli._commands.opening.is_terminal", lambda _: True)
        playmat("play", "count", *SAVE, typed=["no"], status=1)
        assert notes.read_text() == "my notes"
        playmat("play", "count", *TWO_PEOPLE, typed=["yes", "jump"])
        assert history() == ["Ann: jump"]
    playmat("play", "count", *TWO_PEOPLE, "--force")
    assert history() == []


def test_a_game_that_cannot_be_saved_anywhere_is_printed(playmat, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("playmat.scripts._saves.save_file.replacing", full_disk)
    result = playmat("play", "count", *TWO_PEOPLE, typed=["jump", "add"])
    assert result.stderr.count("no space left on device") == 1
    Path("game.toml").write_text(result.stdout[result.stdout.index("format = ") :], "utf-8")
    assert history() == ["Ann: jump", "Bob: add"]


@pytest.mark.parametrize("trap", ["move", "next"])
def test_a_broken_rule_returns_to_the_decision_and_leaves_a_script(playmat, trap):
    result = playmat("play", "count", "--option", f"trap={trap}", *TWO_PEOPLE, typed=["jump", "add", "2"])
    assert "The plugin count broke at" in result.stderr
    assert history() == ["Ann: add", "Ann: 2"]
    report = check_file(re.search("reproduces it: (.*)", result.stderr)[1])
    assert "The plugin count broke at" in report.errors[0]


def test_a_broken_view_does_not_stop_play(playmat):
    result = playmat("play", "count", "--option", "trap=view", *TWO_PEOPLE, typed=["show", "add", "50"])
    assert "ZeroDivisionError" in result.stderr
    assert "Ann wins" in result.stdout


def test_bots_alone_stop_when_every_move_breaks(playmat):
    result = playmat("play", "count", "--option", "trap=all of Bob", "--players", "A=jumper,B=jumper", *SAVE, status=1)
    assert "reproduces it" in result.stderr
    assert history() == ["A: jump"]


def test_a_game_can_be_played_from_facts_on_the_command_line(playmat):
    playmat("play", "innovation", "--set", "Ann.hand=Oars", *TWO_PEOPLE, typed=["meld Oars"])
    assert open_game("game.toml").match.facts()["Ann"]["board"]["red"] == ["Oars"]
