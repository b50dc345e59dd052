"""A seat: what it gives, what it refuses, and who may look at the screen."""

import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from playmat import Action, Component, Game, IllegalMove, LogLine, Match, MoveError, Question, UnreadableMove
from playmat.bots import Ranked
from playmat.rulebook import Rulebook
from playmat.session import HotSeat, Session, Status, Viewpoint, from_json, to_json
from playmat.view import Counter, Face, Grid, Panel, Space, View

POSITION = {
    "turn": "Bob",
    "Ann": {"hand": ["Tools", "Coal"]},
    "Bob": {"hand": ["Calendar", "Currency"]},
}


@pytest.fixture
def session():
    return Session(Match("innovation", ["Ann", "Bob"], position=POSITION), {})


def sent(kind, value):
    return from_json(kind, json.loads(json.dumps(to_json(value))))


def test_a_seat_plays_its_own_move_with_or_without_its_name(session):
    session.seat("bob").play("meld calendar")
    session.seat("Bob").play("BOB：meld Currency")
    assert session.match.history == ["Bob: meld Calendar", "Bob: meld Currency"]


@pytest.mark.parametrize(
    "move", ["Bob: draw", "bob ： meld Oars", "Bob: meld Calendar", "Bob: mled", "Bob:", "Ann: Bob: draw", "draw"]
)
def test_another_seats_move_is_refused_without_naming_its_options(session, move):
    with pytest.raises(MoveError) as refusal:
        session.seat("Ann").play(move)
    assert "Calendar" not in str(refusal.value)
    assert "Currency" not in str(refusal.value)
    assert session.match.played == 0


def test_the_refusal_is_the_same_whether_or_not_the_other_seat_could_make_the_move(session):
    for move in ("Bob: meld Calendar", "Bob: meld Oars"):
        with pytest.raises(IllegalMove, match=r"^Ann cannot move for Bob\.$"):
            session.seat("Ann").play(move)
    with pytest.raises(UnreadableMove):
        session.seat("Bob").play(7)


def test_a_seat_that_is_not_to_move_has_no_question_moves_or_hint(session):
    ann = session.seat("Ann")
    assert (ann.question(), ann.moves(), ann.hint()) == (None, [], [])
    assert session.onlooker().question() is None
    assert "Calendar" not in json.dumps(to_json([ann.view(), ann.log(), ann.status()]))
    assert "Calendar" in json.dumps(to_json(session.seat("Bob").view()))


def test_a_hint_ranks_the_seats_moves_on_any_thread(session, monkeypatch):
    monkeypatch.setattr("playmat.session._seat.HINT_BOT", "greedy")
    bob = session.seat("Bob")
    hint = ThreadPoolExecutor(1).submit(bob.hint).result()
    assert sorted(ranked.move for ranked in hint) == sorted(bob.moves())
    assert sent(list[Ranked], hint) == hint


def test_the_seed_is_told_only_when_the_game_is_over():
    seat = Session.start("count", bots={}, seed=12).seat("Ann")
    assert seat.status().seed is None
    seat.play("add")
    seat.play("50")
    assert seat.status().seed == 12


@pytest.mark.parametrize(("game", "modules"), [("innovation", []), ("anachrony", ["pioneers", "guardians"])])
def test_all_that_a_seat_gives_survives_json(game, modules):
    match = Match(game, 2, seed=1, modules=modules)
    random = Random(1)
    while not match.over:
        if match.played % 25 == 0:
            seen = Viewpoint(match, match.to_move[0])
            assert sent(View, seen.view()) == seen.view()
            assert sent(Question, seen.question()) == seen.question() == match.question()
        match.play(random.choice(match.moves()))
    assert sent(Status, seen.status()) == seen.status()
    assert sent(list[LogLine], seen.log()) == match.log(seen.player)
    assert sent(dict[str, dict[str, int]], seen.scores()) == match.scores()
    assert sent(Rulebook, seen.rulebook()).topics == list(match.rules.topics)


def test_items_that_look_alike_are_told_apart_by_their_tags():
    grid = Grid([[Face("a1"), Space("a1"), "a1", 1]])
    cells = to_json(grid)["rows"][0]
    assert [cells[0]["type"], cells[1]["type"], *cells[2:]] == ["face", "space", "a1", 1]
    assert [type(cell) for cell in sent(Grid, grid).rows[0]] == [Face, Space, str, int]


@pytest.mark.parametrize("data", [7, {}, {"type": "pile"}, {"type": "view"}, {"type": "view", "panels": 7}])
def test_data_of_another_shape_is_refused(data):
    with pytest.raises(ValueError, match="View"):
        from_json(View, data)


class Careless(Game):
    name = "careless"

    def actions(self, player):
        return [Action("wait", lambda player: self.end_turn())]

    def view(self, viewer):
        return View([Panel("Table", [Counter("Dealer", self.first_player), Counter("Trump", Component("Ace"))])])


def test_no_object_of_the_game_gets_out_through_a_view():
    [panel] = Viewpoint(Match(Careless)).view().panels
    assert [counter.value for counter in panel.items] == ["Ann", "Ace"]


def test_with_secrets_a_view_is_shown_only_to_the_one_who_is_seated(session):
    hot_seat = HotSeat(session)
    bob = hot_seat.deciding()
    assert (bob.player, hot_seat.shown(bob).player) == ("Bob", None)
    hot_seat.seated = "Ann"
    assert hot_seat.shown(bob).player == "Ann"
    hot_seat.seated = "Bob"
    assert hot_seat.shown(bob) is bob


def test_without_secrets_the_screen_follows_the_turn_and_anybody_may_undo():
    session = Session.start("count", bots={})
    hot_seat = HotSeat(session)
    session.play("jump")
    assert hot_seat.shown(hot_seat.deciding()).player == "Bob"
    assert hot_seat.undoer().player == "Ann"
