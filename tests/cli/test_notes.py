"""Notes on moves that do nothing or may lose, and the reasons of a hint."""

import json
from pathlib import Path
from random import Random

import pytest

from foresight_games import Cellar, Crowd
from pause_games import Siege
from playmat import Match, register
from playmat.authoring import Debugger
from playmat.bots import Ranked
from playmat.session import Advice, MoveNote, Session, Viewpoint, from_json, to_json

NAMES = ["Ann", "Bob"]
ENGINEERS = {"Ann": {"board": {"red": ["Engineering"]}}, "Bob": {"board": {"blue": ["Writing"]}}}
FARMERS = {
    "Ann": {"board": {"yellow": ["Agriculture"], "blue": ["Writing"]}, "hand": ["Astronomy"]},
    "Bob": {"board": {"red": ["Oars"]}},
}


def kinds(match, player="Ann"):
    return {note.move.partition(": ")[2]: note.kind for note in Viewpoint(match, player).notes()}


def cellar(ann, bob, seed=0):
    return Match(Cellar, NAMES, seed=seed, position={"Ann": {"hand": [ann]}, "Bob": {"hand": [bob]}})


def explained(match, *moves, worths=(0.9, 0.5, 0.1)):
    player = match.to_move[0]
    ranking = [Ranked(f"{player}: {move}", worth) for move, worth in zip(moves, worths, strict=False)]
    advice = Viewpoint(match, player).explain(ranking)
    return [advice.reasons[ranked.move] for ranked in ranking]


@pytest.mark.parametrize("seed", range(2))
def test_only_what_holds_for_every_card_roll_and_answer_is_certain(seed):
    assert kinds(cellar("Card 1", "Card 2", seed)) == {
        "tax the rich": "does_nothing",
        "steal a 13": "does_nothing",
        "give up": "loses",
        "gamble": "may_lose",
        "dare": "may_lose",
        "faint": "loses",
    }


def test_what_the_seat_holds_or_has_seen_counts():
    holding_it = kinds(cellar("Card 12", "Card 2"))
    assert holding_it["steal a 12"] == holding_it["find the curse"] == "does_nothing"
    match = cellar("Card 1", "Card 2")
    match.play("peek")
    match.play("pass")
    assert kinds(match)["steal a 12"] == kinds(match)["peek"] == "does_nothing"


def test_games_that_the_seat_cannot_tell_apart_get_the_same_notes_and_reasons():
    twins = [cellar("Card 1", f"Card {value}", seed=value) for value in (2, 7, 12)]
    assert kinds(twins[0]) == kinds(twins[1]) == kinds(twins[2])
    hands = (["Archery", "Calendar"], ["Pottery", "Currency"])
    twins = [
        Match("innovation", NAMES, seed=seed, position={**FARMERS, "Bob": {**FARMERS["Bob"], "hand": hand}})
        for seed, hand in enumerate(hands)
    ]
    assert explained(twins[0], "dogma Agriculture", "draw") == explained(twins[1], "dogma Agriculture", "draw")


def test_a_game_and_a_deal_that_looks_the_same_get_the_same_notes_all_along():
    match = Match("innovation", NAMES, seed=0)
    random = Random(0)
    noted = 0
    while not match.over:
        player = match.to_move[0]
        if match.played % 8 == 0:
            notes = Viewpoint(match, player).notes()
            assert Viewpoint(match.sample(player, 77), player).notes() == notes
            noted += len(notes)
        match.play(random.choice(match.moves(player)))
    assert noted


@pytest.mark.parametrize("actions", [1, 2])
def test_a_demand_that_can_touch_nobody_does_nothing(actions):
    assert kinds(Match("innovation", NAMES, position={**ENGINEERS, "actions": actions})) == {
        "dogma Engineering": "does_nothing"
    }
    castle_on_top = {**ENGINEERS, "Bob": {"board": {"blue": ["Tools"]}}, "actions": actions}
    assert kinds(Match("innovation", NAMES, position=castle_on_top)) == {}


def test_a_draw_above_age_ten_loses_for_the_one_who_is_behind():
    ann = {"board": {"blue": ["Software"]}, "score_pile": ["Oars"]}
    position = {"Ann": ann, "Bob": {"score_pile": ["Calendar"]}, "deck": {"10": {"size": 0}}}
    assert kinds(Match("innovation", NAMES, position=position))["draw"] == "loses"
    ann["score_pile"] = ["Paper"]
    assert "draw" not in kinds(Match("innovation", NAMES, position=position))


def test_a_move_that_lets_the_next_one_win_does_not_lose_at_once():
    match = Match("tictactoe", NAMES)
    for square in ("a1", "b2", "a2"):
        match.play(f"mark {square}")
    assert kinds(match, "Bob") == {}


def test_calling_a_bid_with_ones_last_die_may_lose():
    match = Match("liars-dice", NAMES, position={"turn": "Bob", "Ann": {"dice": [3]}, "Bob": {"dice": [2, 4]}})
    match.play("bid 1 5")
    assert kinds(match) == {"liar": "may_lose"}


def test_a_danger_that_every_secret_choice_shares_is_not_noted():
    assert kinds(Match("werewolf")) == {}


def test_hundreds_of_moves_get_true_notes_within_the_allowance():
    found = kinds(Match(Crowd, NAMES))
    assert found["dig 0"] == "does_nothing"
    assert found["dig 399"] == "loses"
    assert not [number for number in range(1, 13) if f"dig {number}" in found]


def test_a_pause_and_a_seat_that_waits_have_no_notes():
    position = {"Ann": {"hand": ["Coin A", "Coin B"]}, "Bob": {"hand": ["Coin C", "Coin D"]}}
    session = Session(Match(Siege, NAMES, position=position), {})
    session.seat("Ann").play("attack")
    assert session.seat("Bob").moves() == ["Bob: pass"]
    assert session.seat("Bob").notes() == session.seat("Ann").notes() == session.onlooker().notes() == []
    assert session.seat("Bob").advice().reasons == {}


def test_a_move_that_is_only_tried_troubles_no_debugger():
    with Debugger(traceback=True) as debugger:
        assert "break" not in kinds(cellar("Card 1", "Card 2"))
    assert not debugger.has_failures


def test_the_commands_and_plain_play_give_the_notes(playmat):
    register(Cellar)
    assert json.loads(playmat("moves", "cellar", "--json", "--details").stdout)["notes"]["Ann: dare"] == "may_lose"
    assert "give up: [loses the game]" in playmat("moves", "cellar").stderr
    assert "2. tax the rich [does nothing]\n" in playmat("play", "cellar", "--players", "Ann,Bob").stdout


def test_a_reason_names_the_gain_in_the_games_words():
    scoring, drawing = explained(Match("innovation", NAMES, position=FARMERS), "dogma Agriculture", "dogma Writing")
    assert scoring.startswith("You get +6 points in Score pile, Hand -1.")  # Astronomy is a 5.
    assert drawing.startswith("You get Hand +1.")


def test_a_reason_names_the_reply_to_fear():
    position = {
        "actions": 1,
        "Ann": {"board": {"purple": ["City States"]}, "hand": ["Philosophy"]},
        "Bob": {"board": {"red": ["Engineering"]}},
    }
    covering, drawing = explained(Match("innovation", NAMES, position=position), "meld Philosophy", "draw")
    assert "Beware of Bob's 'dogma Engineering'" in drawing
    assert "Bob gets +1 point in Score pile" in drawing
    assert "Engineering" not in covering


def test_reasons_in_a_game_without_points():
    match = Match("tictactoe", NAMES)
    for square in ("a1", "b2", "a2"):
        match.play(f"mark {square}")
    block, blunder = explained(match, "mark a3", "mark c3")
    assert "It threatens to win with 'mark c1'. It stops Ann from winning with the same move." in block
    assert "Beware of Ann's 'mark a3' (you would lose)." in blunder
    match.play("mark c3")
    assert explained(match, "mark a3", "mark c1")[0] == "It wins the game."


@pytest.mark.parametrize(
    ("worths", "alike", "doubt"),
    [
        ((0.153, 0.151, 0.149), 3, "The hint cannot tell these moves apart."),
        ((0.6, 0.6, 0.4), 2, "The hint cannot tell its best 2 moves apart."),
        ((0.6, 0.5, 0.5), 1, ""),
    ],
)
def test_a_hint_says_when_it_cannot_tell_the_moves_apart(worths, alike, doubt):
    ranking = [Ranked(f"Ann: mark {square}", worth) for square, worth in zip(("a1", "b2", "c3"), worths, strict=True)]
    advice = Viewpoint(Match("tictactoe", NAMES), "Ann").explain(ranking)
    assert (advice.alike, advice.doubt) == (alike, doubt)
    assert from_json(Advice, json.loads(json.dumps(to_json(advice)))) == advice


def test_a_note_survives_json():
    notes = Viewpoint(cellar("Card 1", "Card 2"), "Ann").notes()
    assert from_json(list[MoveNote], json.loads(json.dumps(to_json(notes)))) == notes


def test_the_hint_command_says_why(playmat):
    Path("game.toml").write_text('game = "tictactoe"\n[[step]]\nplay = ["mark a1", "mark b1", "mark a2", "mark b2"]')
    assert "mark a3: It wins the game.\n" in playmat("hint", "game.toml", "--bot", "greedy").stderr
    found = json.loads(playmat("hint", "game.toml", "--bot", "greedy", "--json").stdout)
    assert (found["moves"][0]["why"], found["alike"]) == ("It wins the game.", 1)
