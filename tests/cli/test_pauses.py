"""Between people, being asked tells nothing of a hand."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from pause_games import Siege
from playmat import Match, register
from playmat.scripts import SaveFile, dumps
from playmat.session import HotSeat, Session, home
from playmat.testing import VerificationError, verify

NO_SHIELD = ["Coin A", "Coin B"]
ONE_SHIELD = ["Shield A", "Coin B"]
TWO_SHIELDS = ["Shield A", "Shield B"]


@pytest.fixture(autouse=True)
def siege(toy_plugins):
    register(Siege)


def match_of(hand, way="may_choose"):
    position = {"turn": "Ann", "Ann": {"hand": ["Coin C"]}, "Bob": {"hand": hand}}
    return Match("siege", ["Ann", "Bob"], options={"way": way}, position=position)


def all_that_ann_sees(session):
    ann = session.seat("Ann")
    hot_seat = HotSeat(session)
    hot_seat.seated = "Ann"
    deciding = hot_seat.deciding()
    seen = [(each.status(), each.view(), each.log(), each.scores()) for each in (ann, session.onlooker())]
    undoing = (ann.undo_point(), ann.news_since(), ann.undo_warning())
    return [*seen, undoing, ann.question(), deciding and deciding.player, hot_seat.has_unseen_news()]


def transcript(match, moves):
    session = Session(match, {})
    seen = []
    for move in moves:
        session.play(move)
        seen.append(all_that_ann_sees(session))
    return seen


@pytest.mark.parametrize(
    ("way", "hand", "other_hand", "answers"),
    [
        ("may_choose", NO_SHIELD, ONE_SHIELD, ["pass"]),
        ("twice", NO_SHIELD, ONE_SHIELD, ["pass", "pass"]),
        ("picks", NO_SHIELD, ONE_SHIELD, ["pass"]),
        ("picks", ONE_SHIELD, TWO_SHIELDS, ["Shield A", "pass"]),
        ("must", ONE_SHIELD, TWO_SHIELDS, ["Shield A"]),
        ("must-show", ONE_SHIELD, TWO_SHIELDS, ["Shield A"]),
    ],
)
def test_the_others_cannot_tell_a_forced_answer_from_a_free_one(way, hand, other_hand, answers):
    moves = ["Ann: attack", *[f"Bob: {answer}" for answer in answers], "Bob: attack"]
    assert transcript(match_of(hand, way), moves) == transcript(match_of(other_hand, way), moves)


def test_the_pass_is_not_written():
    session = Session(match_of(NO_SHIELD), {})
    session.play("Ann: attack")
    assert session.seat("Bob").moves() == ["Bob: pass"]
    assert [ranked.move for ranked in session.seat("Bob").hint()] == ["Bob: pass"]
    session.play("Bob: pass")
    direct = match_of(NO_SHIELD)
    direct.play("Ann: attack")
    assert direct.question().top_level
    assert session.path.read_text("utf-8") == dumps(direct)


@pytest.mark.parametrize("way", ["may_choose", "picks", "must", "whole-hand"])
def test_nobody_is_asked_about_an_empty_hand(way):
    session = Session(match_of([], way), {})
    session.play("Ann: attack")
    assert session.seat("Bob").question().top_level


def test_a_last_card_that_must_be_played_is_not_asked_for():
    session = Session(match_of(["Shield A"], "must"), {})
    session.play("Ann: attack")
    assert session.seat("Bob").question().top_level


@pytest.mark.parametrize("hosted", [False, True])
def test_one_person_against_bots_is_not_bothered(hosted):
    session = Session(match_of(NO_SHIELD), {"Ann": "random"}, hosted=hosted)
    session.play_bot("Ann: attack")
    assert session.seat("Bob").question().top_level


def test_a_hosted_bot_pauses_and_seems_to_think(monkeypatch):
    slept = []
    monkeypatch.setattr(time, "sleep", slept.append)
    session = Session(match_of(NO_SHIELD), {"Bob": "random"}, hosted=True)
    session.play("Ann: attack")
    assert session.match.mid_action
    assert session.think("Bob")() == "Bob: pass"
    assert len(slept) == 1


@pytest.mark.parametrize("passes", [0, 1, 2])
def test_a_resumed_game_stands_where_it_stood(playmat, tmp_path, passes):
    seen = []
    for number, hand in enumerate([NO_SHIELD, ONE_SHIELD]):
        path = tmp_path / f"{number}.toml"
        session = Session(match_of(hand, "twice"), {}, SaveFile(path))
        for move in ["Ann: attack", *["Bob: pass"] * passes]:
            session.play(move)
        playmat("check", path)
        resumed = Session.resume(path)
        assert resumed.take_notices() == []
        assert all_that_ann_sees(resumed) == all_that_ann_sees(session)
        seen.append(all_that_ann_sees(resumed))
    assert seen[0] == seen[1]
    assert len(list(home().glob("pauses/*"))) == (1 if passes == 1 else 0)


def test_undo_goes_back_to_a_pause_and_across_it():
    session = Session(match_of(NO_SHIELD, "twice"), {})
    seen = [all_that_ann_sees(session)]
    for move in ["Ann: attack", "Bob: pass", "Bob: pass"]:
        session.play(move)
        seen.append(all_that_ann_sees(session))
    assert session.seat("Ann").undo_warning() == "Undoing takes back a move of Bob."
    for name, back_at in [("Bob", 2), ("Bob", 1), ("Ann", 0)]:
        session.seat(name).undo()
        assert all_that_ann_sees(session) == seen[back_at]


def test_a_pause_can_be_answered_on_another_thread():
    session = Session(match_of(NO_SHIELD, "twice"), {})
    session.play("Ann: attack")
    with ThreadPoolExecutor(1) as pool:
        pool.submit(session.play, "Bob: pass").result()
    assert session.seat("Bob").question().prompt == "Block after all"
    assert session.match.history == ["Ann: attack"]


def test_a_typed_list_of_picks_answers_the_pause_at_its_end():
    session = Session(match_of(["Shield A", "Coin A"], "picks"), {})
    session.play("Ann: attack")
    session.play("Bob: Shield A,")
    assert session.seat("Bob").question().top_level


def test_counters_do_not_count_secret_questions():
    def last_seen(thoughts):
        moves = ["Ann: ponder", "Ann: no", "Bob: ponder", *["Bob: yes"] * thoughts, "Bob: no", "Ann: attack"]
        return transcript(match_of(ONE_SHIELD), moves)[-1]

    assert last_seen(0) == last_seen(3)


@pytest.mark.parametrize(
    ("way", "code"), [("confirm", "defender.confirm("), ("guard", "defender.may_choose("), ("limit", "for card in")]
)
def test_verify_finds_a_hand_given_away_by_who_is_asked(way, code):
    with pytest.raises(VerificationError, match="even if there are none") as failure:
        verify("siege", options={"way": way}, games=6, skip=["processes"])
    assert failure.value.check == "asking"
    assert code in failure.value.code
    assert verify("siege", options={"way": way}, games=2, skip=["processes", "asking"]).games == 2


@pytest.mark.parametrize("way", ["may_choose", "picks", "must", "must-show"])
def test_verify_passes_the_natural_ways_to_ask(way):
    assert verify("siege", options={"way": way}, games=6, skip=["processes"]).games == 6


@pytest.mark.parametrize(
    ("card", "colour", "bobs_board", "fitting"),
    [("Masonry", "yellow", "The Wheel", "Oars"), ("Code of Laws", "purple", "Sailing", "Clothing")],
)
def test_a_sharer_in_innovation_is_asked_whether_or_not_a_card_fits(card, colour, bobs_board, fitting):
    def sharing(bobs_card):
        position = {
            "Ann": {"board": {colour: [card]}, "hand": ["Writing"]},
            "Bob": {"board": {"green": [bobs_board]}, "hand": [bobs_card]},
        }
        match = Match("innovation", ["Ann", "Bob"], position=position)
        return transcript(match, [f"Ann: dogma {card}", "Bob: pass", "Ann: pass"])

    assert sharing("Pottery") == sharing(fitting)
