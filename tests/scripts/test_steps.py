from random import Random

import pytest

from playmat import Action, Game, Match, register
from playmat.scripts import check_file
from playmat.scripts._checking.spelling import misspelling

DOGMA = 'play = "dogma Archery"\n'


@pytest.mark.parametrize(
    "check",
    [
        'expect = { to_move = ["Bob"], Bob.hand = ["Oars", "Currency", "Calendar"], actions = 1 }',
        "always = { Ann.hand_ages = [2], Bob.hand_size = 2 }",
        'possible = [{ Ann.hand = ["Calendar"] }, { Ann.hand = ["Currency"] }]',
        'only = [{ Ann.hand = ["Calendar"] }, { Bob.hand = ["Calendar", "Oars"] }, { over = true }]',
        'never = [{ Ann.hand = ["Oars"] }, { Ann.hand = ["Calendar"], Bob.hand = ["Calendar", "Oars"] }]',
    ],
)
def test_a_check_that_holds_passes_and_leaves_the_game_where_it_was(archery, check):
    report = check_file(archery(DOGMA + check, 'play = "Bob: Currency"\nexpect.Ann.hand = ["Currency"]'))
    assert (report.ok, report.usable, report.errors) == (True, True, [])


@pytest.mark.parametrize(
    ("check", "message"),
    [
        ("expect.actions = 2", "expect: actions: expected 2, actual 1 (Bob has yet to answer"),
        (
            'always.Ann.hand = ["Calendar"]',
            'always: Ann.hand: expected ["Calendar"], actual ["Currency"] after the answers ["Bob: Currency"]',
        ),
        (
            'possible = [{ Ann.hand = ["Calendar"] }, { Ann.hand = ["Oars"] }]',
            'possible: expected an outcome with { Ann.hand = ["Oars"] }, actual { Ann.hand = ["Calendar"] }, {',
        ),
        (
            'only = [{ Ann.hand = ["Calendar"] }]',
            'only: expected { Ann.hand = ["Calendar"] }, actual { Ann.hand = ["Currency"] } after the answers',
        ),
        (
            'never = [{ Ann.hand = ["Oars"] }, { Ann.hand = ["Currency"] }]',
            'never: expected no outcome with { Ann.hand = ["Currency"] }, but there is one after the answers ["Bob: Cu',
        ),
    ],
)
def test_a_failed_check_shows_file_step_expected_and_actual(archery, check, message):
    report = check_file(path := archery(DOGMA, check))
    [error] = report.errors
    assert (report.ok, report.usable) == (False, True)
    assert error.startswith(f"{path}: step 2 (line 12): {message}")


def test_keys_run_in_their_own_order_and_not_the_files(archery):
    step = 'always.Bob.hand_size = 2\nexpect.Bob.hand_size = 3\nplay = "dogma Archery"\nillegal = "Bob: Currency"'
    assert check_file(archery(step)).errors == []


def test_with_no_question_open_the_present_is_the_only_outcome(archery):
    assert check_file(archery("always.actions = 2\nonly = { actions = 2 }\nnever = { actions = 1 }", "")).ok


def test_ordered_lists_must_match_in_order_and_others_need_not(archery):
    unordered = 'expect.Bob.hand = ["Currency", "Calendar"]'
    ordered = 'play = ["draw", "meld Oars"]\nexpect.Ann.board.red = ["Archery", "Oars"]'
    [error] = check_file(archery(unordered, ordered)).errors
    assert error.endswith('expected ["Archery", "Oars"], actual ["Oars", "Archery"]')


def test_every_failure_is_reported_and_a_legal_move_in_illegal_is_not_kept(archery):
    report = check_file(archery('illegal = "draw"\nexpect = { actions = 1, over = true }', "expect.actions = 2"))
    assert [error.split("): ")[1] for error in report.errors] == [
        'illegal "draw": expected a refusal, but the move is legal.',
        "expect: actions: expected 1, actual 2",
        "expect: over: expected true, actual false",
    ]


def test_a_refused_move_gives_the_rule_and_what_is_legal_and_ends_the_run(archery):
    report = check_file(archery('play = "achieve 3"', "expect.actions = 0"))
    [error] = report.errors
    assert report.usable
    assert "Ann cannot achieve 3" in error and "INN-ACH" in error and "draw; dogma Archery" in error


@pytest.mark.parametrize("earlier", ["", "expect.actions = 0", 'play = "Bob: draw"'])
@pytest.mark.parametrize(
    ("mistake", "nearest"),
    [
        ("expcet.actions = 1", "'expect'"),
        ("never = [{ Ann.hnad = [] }]", "'hand'"),
        ("never = [{ Anne.hand = [] }]", "'Ann'"),
        ('never = [{ Ann.hand = ["Oras"] }]', "'Oars'"),
        ('never = [{ Ann.splay.red = "down" }]', "left"),
        ("never = [{ Ann.hand_size = -1 }]", "not between"),
        ("never = [{}]", "empty"),
        ("never = []", "empty"),
        ("always = { Ann = {} }", "empty"),
        ('illegal = "Ann: meld Oras"', "'Oars'"),
        ('illegal = "Anne: draw"', "'Ann'"),
        ('play = "Ann: drwa"', "'draw'"),
        ('play = ""', "empty"),
        pytest.param(f'play = "{"draw " * 100_000}"', "4000 characters", id="a move with no end"),
    ],
)
def test_a_typing_mistake_makes_the_file_unusable_whatever_comes_before(archery, earlier, mistake, nearest):
    report = check_file(path := archery(earlier, mistake))
    assert (report.ok, report.usable) == (False, False)
    assert report.errors[-1].startswith(f"{path}: step 2") and nearest in report.errors[-1]


@pytest.mark.parametrize(("game", "modules"), [("innovation", []), ("anachrony", ["pioneers", "guardians"])])
def test_no_legal_move_is_taken_for_a_typing_mistake(game, modules):
    match, random, offered = Match(game, 4, modules=modules), Random(1), set()
    while not match.over:
        offered.update(match.moves())
        match.play(random.choice(match.moves()))
    assert {misspelling(match, move) for move in offered} == {None}


def test_a_move_that_could_be_either_players_is_unusable(write):
    report = check_file(write('game = "bazaar"\n[[step]]\nillegal = "show Sun 1"'))
    assert not report.usable and "Say who" in report.errors[0]


def test_a_flood_of_errors_is_cut_off_but_an_unusable_step_still_shows(archery):
    report = check_file(archery(*["expect.actions = 0"] * 150, 'play = "drwa"'))
    assert not report.usable and len(report.errors) == 102
    assert "left out" in report.errors[-2] and "step 151" in report.errors[-1]


class Brittle(Game):
    name = "brittle"
    cracked: bool = False

    def actions(self, player):
        if self.cracked:
            raise KeyError("no more actions")
        return [Action("snap", lambda player: 1 / 0), Action("crack", lambda player: setattr(self, "cracked", True))]


@pytest.mark.parametrize("step", ['play = "snap"', 'illegal = "snap"', 'play = "crack"'])
def test_a_plugin_that_breaks_fails_the_step(write, step):
    register(Brittle)
    report = check_file(write(f'game = "brittle"\n[[step]]\n{step}'))
    assert (report.ok, report.usable) == (False, True)
    assert "step 1" in report.errors[0] and "The plugin brittle broke" in report.errors[0]


performed = []


class Tally(Game):
    name = "tally"
    count: int = 0

    def actions(self, player):
        return [Action("add", self.add)]

    def add(self, player):
        performed.append(player.name)
        self.count += player.choose([1, 2], "How many?")


def test_ten_times_the_steps_run_the_rules_ten_times_as_often(write):
    register(Tally)
    step = '[[step]]\nplay = "add"\nalways.over = false\n[[step]]\nillegal = ["3", "Bob: add"]\nplay = "2"\n'
    costs = []
    for steps in (30, 300):
        performed.clear()
        assert check_file(write('game = "tally"\n' + step * steps)).errors == []
        costs.append(len(performed))
    assert costs[1] < 12 * costs[0]
