from itertools import permutations

import pytest

from playmat import Action, Game, Match, RuleError, register
from playmat.scripts import ScriptError, check_file, outcomes
from playmat.scripts._checking import outcomes as searching


class Picker(Game):
    name = "picker"
    row: list[int] = []
    total: int = 0

    def actions(self, player):
        plays = (self.arrange_row, self.careless, self.add_up, self.take_half, self.stall, self.call, self.slip)
        return [Action(f"{play.__name__} {size}", play, size) for play in plays for size in (3, 12)]

    def arrange_row(self, player, size):
        self.row = list(player.picks(range(size), "Order them", order=True))

    def careless(self, player, size):
        self.row = list(player.picks(range(size), "Take two, whose order is said not to matter", 2, order=False))

    def add_up(self, player, size):
        self.total = sum(player.picks([2**n for n in range(size)], "Take any", 0, size, order=False))

    def take_half(self, player, size):
        self.row = sorted(player.picks([n // 2 for n in range(size)], "Take half", size // 2, order=False))

    def stall(self, player, size):
        while player.confirm("Again?"):
            pass

    def call(self, player, size):
        self.row = list(self.ask_together(dict.fromkeys(self.players, range(size)), "Call").values())

    def slip(self, player, size):
        self.total = size // player.choose([1, 0], "Divide by")


def after(move):
    match = Match(Picker)
    match.play(move)
    return match


def rows(match):
    return [tuple(end.facts["row"]) for end in outcomes(match)]


def test_each_outcome_is_listed_once_with_answers_that_lead_to_it():
    match = after("arrange row 3")
    assert rows(match) == list(permutations(range(3)))
    for end in outcomes(match):
        twin = match.fork()
        for answer in end.answers:
            twin.play(answer)
        assert twin.facts() == end.facts
    assert (match.played, match.moves()) == (1, ["Ann: 0", "Ann: 1", "Ann: 2"])


def test_orders_that_cannot_matter_are_not_tried():
    # Tried in every order, twelve things make over a billion paths.
    assert sorted(end.facts["total"] for end in outcomes(after("add up 12"))) == list(range(2**12))


def test_skipping_orders_misses_no_choice_among_things_that_are_alike():
    # Six of six pairs: the coefficient of x^6 in (1 + x + x^2)^6.
    assert len(set(rows(after("take half 12")))) == 141


def test_a_small_search_does_not_rely_on_the_games_word_about_order():
    assert rows(after("careless 3")) == list(permutations(range(3), 2))


def test_players_asked_at_once_in_mid_action_all_branch():
    assert rows(after("call 3")) == [(ann, bob) for ann in range(3) for bob in range(3)]


def test_a_sealed_top_level_choice_does_not_branch_over_the_others():
    match = Match("innovation")
    match.play(match.moves("Bob")[0])
    [end] = outcomes(match)
    assert (end.answers, end.facts["to_move"]) == ((), ["Ann"])


@pytest.mark.parametrize(("move", "limit"), [("arrange row 12", "50,000 answer paths"), ("stall 3", "200 answers")])
def test_past_a_limit_even_a_check_that_the_first_outcome_meets_fails(write, move, limit):
    register(Picker)
    report = check_file(write(f'game = "picker"\n[[step]]\nplay = "{move}"\npossible.over = false'))
    assert (report.ok, report.usable) == (False, True)
    assert limit in report.errors[0]


def test_the_limit_on_paths_is_exact(monkeypatch):
    monkeypatch.setattr(searching, "EVERY_ORDER_UP_TO", 1)
    monkeypatch.setattr(searching, "MAX_PATHS", 6)
    assert len(outcomes(after("arrange row 3"))) == 6
    monkeypatch.setattr(searching, "MAX_PATHS", 5)
    with pytest.raises(ScriptError, match="too many"):
        outcomes(after("arrange row 3"))


def test_a_fault_on_one_path_names_its_answers():
    with pytest.raises(RuleError, match=r"After Ann: 0: .*ZeroDivisionError"):
        outcomes(after("slip 3"))
