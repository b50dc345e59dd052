"""What Echoes tells its players, and what must hold in any game of it."""

from collections import Counter
from pathlib import Path

import pytest

import playmat_innovation
from playmat import IllegalMove, Match, Rules, SetupError
from playmat.testing import verify

CARDS = Rules.load("innovation", ["echoes"]).components


def position(facts, players=2):
    return Match("innovation", players, modules=["echoes"], position=facts)


def told(match, player):
    return [line.text for line in match.log(player)]


def test_the_cards():
    """ECH-CARD-1 ECH-CARD-2"""
    cards = [card for card in CARDS.values() if card.card_set]
    assert set(Counter((card.age, card.colour) for card in cards if card.age > 1).values()) == {2}
    assert len(cards) == 105
    for card in cards:
        assert card.icons.count("none") == 1
        assert card.icons.count("bonus") == bool(card.bonus)
        assert card.icons.count("echo") == bool(card.echo)


def test_the_base_game_has_no_word_for_the_expansion():
    for path in Path(playmat_innovation.__file__).parent.rglob("*.py"):
        source = path.read_text("utf-8").lower()
        assert [word for word in ("echo", "forecast", "foreshadow") if word in source] == []


def test_the_fourth_edition_is_refused():
    with pytest.raises(SetupError, match=r"fourth edition.*ECH-SETUP-7"):
        Match("innovation", modules=["echoes"], options={"edition": "fourth"})


def test_each_player_is_dealt_a_card_of_each_set_and_the_alphabet_decides():
    """ECH-SETUP-4 ECH-SETUP-5"""
    match = Match("innovation", 4, modules=["echoes"], seed=3)
    openings = {}
    for player in match.players:
        base, echoes = match.facts()[player]["hand"]
        assert not CARDS[base].card_set and CARDS[echoes].card_set
        openings[echoes] = player
        match.play(f"{player}: meld {echoes}")
    assert match.to_move == [openings[min(openings)]]


def test_others_see_the_age_and_set_of_a_hidden_card_and_no_more():
    """ECH-INFO-1 ECH-INFO-2"""
    match = position({"Ann.forecast": ["Novel"], "Ann.hand": ["Soap"]})
    assert "Novel" in repr(match.view("Ann"))
    seen = repr(match.view("Bob"))
    assert "an age 3 Echoes card" in seen and "an age 1 Echoes card" in seen
    assert "Novel" not in seen and "Soap" not in seen


def test_a_covered_card_shows_its_bonus_and_echo_effect_but_not_its_name():
    """ECH-INFO-3"""
    seen = repr(position({"Ann.board.red": ["Oars", "Plumbing"], "Ann.splay.red": "right"}).view("Bob"))
    assert "bonus 2" in seen and CARDS["Plumbing"].echo.text in seen
    assert "Plumbing" not in seen


def test_a_hand_without_a_bonus_is_shown_as_proof():
    """ECH-INFO-5"""
    match = position({"Ann.board.red": ["Crossbow"], "Bob.hand": ["Tools"]})
    match.play("dogma Crossbow")
    assert "Bob shows the hand as proof: Tools" in told(match, "Ann")


def test_typewriter_reveals_what_it_returns():
    """ECH-INFO-6"""
    match = position({"Ann.board.blue": ["Typewriter"], "Ann.hand": ["Oars"]})
    match.play("dogma Typewriter")
    assert "Ann returns Oars" in told(match, "Bob")


def test_tuning_fork_shows_the_card_to_its_executor_alone():
    """ECH-INFO-7"""
    match = position({"Ann.board.purple": ["Tuning Fork"], "echoes_deck.3.cards": ["Novel"]})
    match.play("dogma Tuning Fork")
    match.play("echoes 3")
    assert "Ann looks at the top of a pile: Novel" in told(match, "Ann")
    assert "Ann looks at the top of a pile: an age 3 Echoes card" in told(match, "Bob")


def test_previews_give_the_echo_effects_in_order_and_the_set_to_be_drawn():
    match = position({"Ann.board.blue": ["Almanac", "Ruler"], "Ann.splay.blue": "left", "Ann.hand": ["Oars"]})
    details = {choice.text: choice.detail for choice in match.question("Ann").choices}
    assert details["dogma Almanac"].index("of Ruler") < details["dogma Almanac"].index("of Almanac")
    assert details["draw"] == "an age 3 Echoes card"


@pytest.mark.parametrize(("move", "reason"), [("meld Bell", "ECH-FORE-2"), ("achieve 1", "10 points.*ECH-ACH-2")])
def test_a_refusal_names_the_rule(move, reason):
    ann = {"board": {"red": ["Oars"]}, "forecast": ["Bell"], "achievements": [1], "score_pile": ["Coal"]}
    with pytest.raises(IllegalMove, match=reason):
        position({"Ann": ann, "achievements": [1]}).play(move)


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({"deck.1.cards": ["Dice"]}, "belongs in echoes_deck.1"),
        ({"echoes_deck.1.cards": ["Oars"]}, "belongs in deck.1"),
        ({"Ann.achievements": ["Wealth"], "Bob.achievements": ["Wealth"]}, "only once"),
        ({"Ann.forecast": ["Dice"], "Bob.hand": ["Dice"]}, "two places"),
    ],
)
def test_an_impossible_position_is_refused(facts, reason):
    with pytest.raises(SetupError, match=reason):
        position(facts)


@pytest.mark.parametrize(("players", "options"), [(2, {}), (3, {"edition": "first"}), (4, {"teams": True})])
def test_whole_games_pass_the_verifier(players, options):
    assert verify("innovation", players, modules=["echoes"], options=options, games=1, skip=["processes"]).games == 1
