import gc
import threading
import weakref

import pytest

from playmat import (
    Action,
    AmbiguousMove,
    Game,
    IllegalMove,
    Match,
    Module,
    RuleError,
    SetupError,
    UnreadableMove,
    hookimpl,
)
from toy_games import Alms, Bazaar, Card


def trading(**facts):
    return Match(Bazaar, ["Ann", "Bob"], position={"phase": "trade", **facts})


def at_bobs_question():
    match = trading(Ann={"wood": 2}, Bob={"hand": ["Sun 1", "Sun 2", "Sun 3"]})
    match.play("swap")
    return match


def play_out(match):
    while not match.over:
        match.play(match.moves()[match.played % len(match.moves())])
    return match


def test_a_sealed_choice_changes_nothing_but_who_is_to_move():
    match = Match(Bazaar, 3)
    before = match.facts()
    move = match.moves("Bob")[0]
    match.play(move)
    assert match.facts() == before | {"to_move": ["Ann", "Cat"]}
    assert move in [line.text for line in match.log("Bob")]
    assert move not in [line.text for line in match.log("Ann")]


def test_sealed_choices_survive_a_fork_and_resolve_in_player_order():
    match = Match(Bazaar, position={"Ann": {"hand": ["Sun 1", "Sun 2"]}, "Bob": {"hand": ["Moon 1", "Moon 2"]}})
    match.play("Bob: show Moon 2")
    fork = match.fork()
    fork.play("Ann: show Sun 1")
    assert [line.text for line in fork.log(since=2)][:2] == ["Ann reveals: show Sun 1", "Bob reveals: show Moon 2"]
    assert fork.facts()["Bob"]["shown"] == ["Moon 2"]
    assert match.facts()["Bob"]["shown"] == []


def test_players_asked_together_in_mid_action_answer_in_any_order_and_unheard():
    match = trading()
    match.play("duel")
    assert match.to_move == ["Ann", "Bob"]
    match.play("Bob: tails")
    assert not any("tails" in line.text for line in match.log("Ann"))
    assert {match.sample("Ann", seed).history[-1] for seed in range(20)} == {"Bob: heads", "Bob: tails"}
    match.play("Ann: tails")
    assert match.question().prompt == "Take 1 goods"


def test_turns_skip_those_who_have_passed_and_the_phase_ends_with_the_last():
    match = Match(Bazaar, 3, position={"phase": "trade", "passed": ["Bob"]})
    match.play("Ann: pass")
    assert match.to_move == ["Cat"]
    match.play("Cat: pass")
    assert (match.facts()["phase"], match.facts()["round"], match.facts()["passed"]) == ("bid", 1, [])


@pytest.mark.parametrize("typed", ["bob:  SUN   1", "Sun 1", "Bob：Sún 1", "sun_1"])
def test_moves_are_read_whatever_their_case_accents_and_spaces(typed):
    match = at_bobs_question()
    match.play(typed)
    assert match.history[-1] == "Bob: Sun 1"


@pytest.mark.parametrize(
    ("typed", "error", "says"),
    [
        ("Ann: Sun 1", IllegalMove, "waiting for Bob"),
        ("Bob: Moon 1", IllegalMove, "Legal now: Sun 1; Sun 2; Sun 3; pass"),
        ("Bob: Sun 1, Sun 2, Sun 3", IllegalMove, "cannot pick Sun 3"),
        ("Bob: Sun 1, Sun 1", IllegalMove, "cannot pick Sun 1"),
        ("Bob: Snu 1", UnreadableMove, "Did you mean"),
        ("Bbo: Sun 1", UnreadableMove, "Did you mean 'Bob'"),
        ("Bob:", UnreadableMove, "empty"),
        ("x" * 5000, UnreadableMove, "characters"),
        (3, UnreadableMove, "text"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(typed, error, says):
    match = at_bobs_question()
    before = (match.facts(), match.history, match.question())
    with pytest.raises(error, match=says):
        match.play(typed)
    assert (match.facts(), match.history, match.question()) == before


def test_a_move_needs_its_player_when_several_are_to_move():
    with pytest.raises(AmbiguousMove, match="Ann and Bob are to move"):
        Match(Bazaar).play("show Sun 1")


def test_a_list_picks_and_stops_and_the_history_holds_single_picks():
    match = at_bobs_question()
    match.play("Bob: Sun 3,")
    assert match.history == ["Ann: swap", "Bob: Sun 3", "Bob: pass"]
    match.play("pass")
    assert match.history[-1] == "Ann: no"


def test_every_earlier_position_can_be_rebuilt():
    match = Match(Bazaar, 3, options={"rounds": 12}, modules=[Alms])
    seen = []
    while not match.over:
        seen.append((match.facts(), match.log(everything=True)))
        match.play(match.moves()[0])
    assert match.played > 64  # past the first routine checkpoint
    for played in range(0, match.played, 3):
        earlier = match.at(played)
        assert (earlier.facts(), earlier.log(everything=True)) == seen[played]
    match.undo(2)
    assert match.facts() == seen[-2][0]
    with pytest.raises(SetupError, match="from move 0"):
        match.undo(1000)


def test_undo_can_tell_whether_something_hidden_was_seen():
    match = trading()
    match.play("pass")
    assert not match.revealed_since(0)
    match.play("forage")
    assert match.revealed_since(1)


def test_a_fork_in_mid_action_is_independent_and_plays_on_alike():
    match = at_bobs_question()
    fork = match.fork()
    before = match.facts()
    play_out(fork)
    assert match.facts() == before
    assert play_out(match).facts() == fork.facts()


def test_a_question_can_be_answered_from_another_thread():
    match = at_bobs_question()
    thread = threading.Thread(target=match.play, args=["Sun 2"])
    thread.start()
    thread.join()
    match.play("Sun 1")
    assert match.facts()["Bob"]["hand"] == ["Sun 3"]


class Fragile(Game):
    name = "fragile"
    count: int = 0

    def actions(self, player):
        return [Action("go", self.go)]

    def go(self, player):
        token = Card("token", 0)
        Fragile.watched = weakref.ref(token)
        self.count += 1
        if player.confirm("Break?"):
            self.count += 1 // token.value


def test_an_exception_in_the_rules_names_the_line_and_leaves_the_last_decision():
    match = Match(Fragile)
    match.play("go")
    with pytest.raises(RuleError, match=r"fragile.*test_match.py:\d+.*ZeroDivisionError"):
        match.play("yes")
    assert (match.moves(), match.facts()["count"]) == (["Ann: yes", "Ann: no"], 1)


def test_dropping_a_match_frees_its_suspended_rules():
    match = Match(Fragile)
    match.play("go")
    assert Fragile.watched() is not None
    del match
    gc.collect()
    assert Fragile.watched() is None


class NoDuels(Module):
    name = "no_duels"
    extends = "bazaar"

    @hookimpl
    def playmat_forbid(self, action):
        return "duels are banned" if action.text == "duel" else None


def test_modules_add_and_forbid_actions_and_their_fields_are_facts():
    match = Match(Bazaar, modules=[NoDuels, Alms], position={"phase": "trade", "Bob": {"begged": 1}})
    assert match.moves() == ["Ann: forage", "Ann: pass", "Ann: beg"]
    with pytest.raises(IllegalMove, match="duels are banned"):
        match.play("duel")
    match.play("pass")
    assert match.moves() == ["Bob: forage", "Bob: pass"]


@pytest.mark.parametrize(
    "names", [["Ann", "ann"], ["A:B", "C"], ["A,B", "C"], ["A\x1b[0m", "C"], ["", "C"], ["turn", "C"], ["pass", "C"], 1]
)
def test_unusable_players_are_refused(names):
    with pytest.raises(SetupError):
        Match(Bazaar, names)


def test_odd_names_stay_text():
    names = ["{0} [/b]", 'Dr. "王小明"']
    match = play_out(Match(Bazaar, names))
    assert set(names) <= match.facts().keys()
    assert all(any(name in line.text for line in match.log()) for name in names)


def test_without_a_notation_a_move_out_of_turn_is_still_illegal_and_not_unreadable():
    with pytest.raises(IllegalMove, match="waiting for Ann"):
        trading().play("Bob: forage")


class Dicey(Game):
    name = "dicey"
    pot: int = 0

    def start_turn(self, player):
        self.pot += player.choose([1, 2], "Stake", label="{} coins".format)
        self.log("The pot grows")

    def actions(self, player):
        return [Action("wait", lambda player: self.end_turn())]


def test_a_position_replaces_a_set_up_that_asks_questions_and_its_log():
    match = Match(Dicey, position={"pot": 7})
    assert (match.moves(), match.facts()["pot"], match.log()) == (["Ann: wait"], 7, [])


def test_a_set_up_may_ask_a_question_and_be_forked_and_sampled_there():
    match = Match(Dicey)
    for copy in (match.fork(), match.sample("Bob").fork()):
        copy.play("2 coins")
        assert (copy.facts()["pot"], match.facts()["pot"]) == (2, 0)
