"""The search in games that are played in tricks."""

from itertools import count
from pathlib import Path
from random import Random

import pytest

from playmat import Match
from playmat._match.sample import NoSample
from playmat.bots import Seat, create_bot, rank_moves
from playmat.bots._judge import Judge
from playmat.bots._search import budget
from playmat.bots._search.tricks.deal import Deal, recognise
from playmat.bots._search.tricks.search import TrickSearch
from playmat.bots._search.tricks.usual import UsualGains
from playmat.testing import load_plugin
from trick_games import Whist

PLAYERS = ["Ann", "Bob", "Cat", "Dan"]


def deal_in(match):
    return recognise(match.fork(), match.to_move[0], Judge(match), Random(0), lambda: False)


def played_on(match, moves):
    for _ in range(moves):
        match.play(match.moves()[0])
    return match


@pytest.fixture
def hearts():
    """Gives Hearts in its second trick, after these cards. Dan holds the cards given, and is the last to play."""
    load_plugin(Path(__file__).parents[2] / "examples" / "hearts")

    def start(trick, dan):
        dan = dan.split()
        deck = [f"{rank}{suit}" for rank in [*range(3, 11), *"JQKA"] for suit in "CDHS"]
        rest = [card for card in deck if card not in (*trick, *dan)]
        hands = [[card, *rest[seat::3][: len(dan) - 1]] for seat, card in enumerate(trick)]
        position = {name: {"hand": hand} for name, hand in zip(PLAYERS, [*hands, dan], strict=True)}
        position |= {"phase": "play", "turn": "Ann", "trick": 2, "hearts_broken": True, "deal": 4}
        match = Match("hearts", PLAYERS, position=position)
        for card in trick:
            match.play(f"play {card}")
        return match

    return start


@pytest.mark.parametrize(("players", "moves", "deal"), [(4, 0, (8, 4, 4)), (4, 7, (7, 1, 4)), (3, 16, (3, 2, 3))])
def test_tricks_are_told_from_how_a_game_plays(players, moves, deal):
    assert deal_in(played_on(Match(Whist, players), moves)) == Deal(*deal)


@pytest.mark.parametrize("scoring", ["at the end", "each card"])
def test_points_must_fall_trick_by_trick(scoring):
    assert deal_in(Match(Whist, 4, options={"scoring": scoring})) is None


@pytest.mark.parametrize("game", ["hearts", "innovation", "gifts"])
def test_other_play_is_not_taken_for_tricks(game, hearts):
    """Hearts begins with passing cards, and Innovation with melding one each."""
    assert deal_in(Match(game, 4)) is None


def test_search_ducks_under_the_queen_of_spades(hearts):
    match = hearts(["KS", "QS", "4S"], "AS 3S 5C 9C 6D 10D 7H")
    assert {create_bot("search:20", seed).choose(Seat(match, "Dan")) for seed in range(3)} == {"Dan: play 3S"}


def test_search_gets_rid_of_a_dangerous_card_when_that_costs_nothing(hearts):
    match = hearts(["AD", "5D", "4D"], "KD 3D 5C 9C 6S 10S 7H 8H 4C")
    assert {create_bot("search:80", seed).choose(Seat(match, "Dan")) for seed in range(3)} == {"Dan: play KD"}


@pytest.mark.parametrize("points", [1, 10])
def test_search_wins_a_trick_with_the_lowest_card_that_does(points):
    hands = ["C2 C1 D1 H1 D4", "C3 D2 H2 H4 D5", "C4 D3 H3 H5 C7", "C8 C5 D6 H6 H7"]
    position = {name: {"hand": hand.split()} for name, hand in zip(PLAYERS, hands, strict=True)}
    match = Match(Whist, PLAYERS, options={"points": points}, position=position)
    for card in ("C2", "C3", "C4"):
        match.play(f"play {card}")
    assert rank_moves(Seat(match, "Dan"), "search:200")[0].move == "Dan: play C5"


def test_a_card_that_was_never_played_is_judged_by_its_rank_and_suit():
    cards = {card.name: card for card in Whist.components}
    usual = UsualGains()
    for name in ["C1", "C4", "C7", "S1", "S4", "S7"] * 20:
        usual.add(cards[name], cards[name].rank + 10 * (cards[name].suit == "S"))
    low, high, trump = usual.of([cards[name] for name in ("C2", "C8", "S2")]).values()
    assert low < high < trump


@pytest.mark.parametrize("spec", ["search:1", "search:60"])
def test_a_ranking_has_every_card_once_and_rests_on_nothing_hidden(spec):
    match = Match(Whist, 4)
    ranking = rank_moves(Seat(match, "Ann"), spec)
    worths = [entry.worth for entry in ranking]
    assert sorted(entry.move for entry in ranking) == sorted(match.moves())
    assert worths == sorted(worths, reverse=True)
    assert 0 < worths[-1] < worths[0] < 1
    assert rank_moves(Seat(match.sample("Ann", 5), "Ann"), spec) == ranking


@pytest.mark.parametrize("lines_in_time", [3, 50])
def test_the_time_is_kept_even_if_cards_go_untried(lines_in_time, monkeypatch):
    lines = []
    play_line = TrickSearch._play_line
    monkeypatch.setattr(TrickSearch, "_play_line", lambda *args: lines.append(play_line(*args)))
    monkeypatch.setattr(budget, "thread_time", lambda: len(lines) / lines_in_time)
    monkeypatch.setattr(budget, "monotonic", lambda: 0)
    match = Match(Whist, 4)
    ranking = rank_moves(Seat(match, "Ann"), "search:1s")
    assert lines_in_time - 2 <= len(lines) <= lines_in_time
    assert sorted(entry.move for entry in ranking) == sorted(match.moves())


def test_search_makes_do_with_the_samples_that_it_found(monkeypatch):
    sample = Seat.sample
    calls = count()

    def failing(seat, seed):
        if next(calls) >= 2:
            raise NoSample("No game was found")
        return sample(seat, seed)

    monkeypatch.setattr(Seat, "sample", failing)
    match = Match(Whist, 4)
    assert create_bot("search:60").choose(Seat(match, "Ann")) in match.moves()
    assert next(calls) == 3
