from fractions import Fraction
from math import comb

import pytest

from chance_games import Casino
from playmat import Match, RuleError
from playmat.scripts import odds, outcome_odds
from playmat.scripts._checking import odds as reckoning

ANN_HOLDS_1 = {"Ann": {"hand": ["c1"]}}
BOTH_NAMED = {"Ann": {"hand": ["c1"]}, "Bob": {"hand": ["c2"]}}


@pytest.fixture(autouse=True)
def fewer_samples(monkeypatch):
    monkeypatch.setattr(reckoning, "MAX_SAMPLES", 400)


def exactly(found):
    assert found.exact
    return str(found.least.value), str(found.most.value)


@pytest.mark.parametrize(
    ("move", "of", "least", "most"),
    [
        ("dice", {"total": 7}, "1/6", "1/6"),
        ("loaded", {"total": 1}, "1/4", "1/4"),
        ("reroll", {"total": 6}, "1/36", "11/36"),  # 1/6 + 5/6 * 1/6; to shun a 6, reroll only a 6
        ("guess_top", {"won": True}, "0", "1/5"),  # any of the five cards that Ann does not hold
        ("guess_hand", {"won": True}, "0", "1/5"),
        ("guess_die", {"won": True}, "1/6", "1/6"),
        ("guess_new_die", {"won": True}, "1/6", "1/6"),
        ("count_cards", {"won": True}, "0", "1/2"),  # she has seen four of the six
        ("keep_one", {"total": 6}, "0", "2/5"),
        ("by_identity", {"won": True}, "1/5", "1/5"),
        ("by_lookup", {"total": 6}, "1/5", "1/5"),
        ("lowest", {"table": ["c1"]}, "1", "1"),  # a hand is sorted
        ("reshuffle", {"total": 1}, "1/5", "1/5"),
        ("reshuffle", {"total": 6}, "4/25", "4/25"),  # 4/5 that Bob has not got it, and 1/5 that it comes on top
        ("steal", {"total": 6}, "1/5", "1/5"),
        ("queue", {"total": 2}, "1/3", "1/3"),
    ],
)
@pytest.mark.parametrize("player", [None, "Ann"])
def test_sums_done_by_hand(move, of, least, most, player):
    match = Match(Casino, position=ANN_HOLDS_1, seed=3)
    assert exactly(odds(match, of, [move], player=player)) == (least, most)


def test_what_a_position_names_is_fixed_unless_the_player_cannot_know_it():
    match = Match(Casino, position={"deck": ["c6"], "Bob": {"die": 2}} | ANN_HOLDS_1)
    for move, unknown in (("guess_top", "1/5"), ("guess_die", "1/6")):
        assert exactly(odds(match, {"won": True}, [move]))[1] == "1"
        assert exactly(odds(match, {"won": True}, [move], player="Ann"))[1] == unknown


def test_the_order_of_a_hand_counts_though_no_card_is_looked_at():
    # Ann holds three of the six, and lays out the lowest: c2 with two of the four above it.
    found = odds(Match(Casino, position={}), {"table": ["c2"]}, ["lowest"])
    assert exactly(found)[1] == str(Fraction(comb(4, 2), comb(6, 3)))


@pytest.mark.parametrize("player", [None, "Ann"])
def test_what_has_come_up_in_the_action_stays(player):
    match = Match(Casino, position=ANN_HOLDS_1)
    match.play("reroll")
    rolled = match.state.total
    assert exactly(odds(match, {"total": rolled}, player=player)) == ("1/6", "1")
    match = Match(Casino, position=ANN_HOLDS_1)
    match.play("count_cards")
    assert exactly(odds(match, {"won": True}, player=player)) == ("0", "1/2")


def test_a_hint_that_was_given_changes_the_odds():
    matches = [Match(Casino, position=ANN_HOLDS_1, seed=seed) for seed in range(20)]
    match = next(match for match in matches if sum(card.value > 4 for card in match.state.deck[:2]) == 1)
    match.play("hint")
    # One of the top two is c5 or c6: the top one half the time, and then either.
    assert exactly(odds(match, {"total": 6}, [f"{match.to_move[0]}: turn_up"], player="Ann")) == ("1/4", "1/4")


def test_one_player_does_not_know_what_another_has_seen():
    # Bob's nod tells one bit, which is good for two of the five cards. With Bob's eyes it would be all five.
    found = odds(Match(Casino, position=ANN_HOLDS_1), {"won": True}, ["guess_with_help"])
    assert not found.exact
    assert found.most.low <= 2 / 5 <= found.most.high and found.most.value < 0.5


def test_a_large_tree_gives_an_estimate_with_an_interval():
    found = odds(Match(Casino, position={}), {"total": 28}, ["handful"])
    assert not found.exact and found.most.samples
    assert found.most.low < 135954 / 6**8 < found.most.high < found.most.low + 0.07


def test_an_endless_tree_is_never_called_exact():
    found = odds(Match(Casino, position={}), {"total": 1}, ["until_six"], limit=60)
    assert not found.exact and found.most.low <= Fraction(5, 36) <= found.most.high


def test_outcomes_are_listed_with_their_chances():
    found = outcome_odds(Match(Casino, position={}), ["dice"])
    assert {each.facts["total"]: each.most.value for each in found} == {
        total: Fraction(6 - abs(7 - total), 36) for total in range(2, 13)
    }
    assert found[0].facts == {"total": 7}


def test_the_answers_reach_the_most():
    found = odds(Match(Casino, position=BOTH_NAMED), {"total": 6}, ["keep_one"])
    assert found.answers == ("Ann: c6",) and any("c6" in each for each in found.came_up)


def test_a_roll_that_breaks_the_rules_is_named():
    matches = [Match(Casino, position={}, seed=seed) for seed in range(9)]
    lucky = next(match for match in matches if match.fork().state.roll(range(1, 7)) != 3)
    with pytest.raises(RuleError, match=r"a roll of 3: .*ZeroDivisionError"):
        odds(lucky, {"total": 6}, ["crash"])


@pytest.mark.parametrize(("move", "total"), [("steal", 4), ("reshuffle", 2), ("keep_one", 5)])
def test_plain_simulation_agrees(move, total):
    hits = 0
    for seed in range(600):
        match = Match(Casino, seed=seed)
        match.play(move)
        if match.mid_action:
            match.play(f"c{total}" if f"Ann: c{total}" in match.moves() else match.moves()[0])
        hits += match.state.total == total
    assert hits / 600 == pytest.approx(
        float(odds(Match(Casino, position={}), {"total": total}, [move]).most.value), abs=0.05
    )


@pytest.mark.parametrize(("deck", "sensors"), [("5+", 0), ("10+", 1)])
def test_pioneers_own_odds_agree(deck, sensors):
    ann = {"water": 2, "exosuits": 1, "active": {"scientist": 1}, "sensors": ["circle"] * sensors}
    match = Match("anachrony", modules=["pioneers"], position={"Ann": ann})
    [module] = match.rules.modules
    player = match.state.players[0]
    own = module.box.adventure.deck_chance(player, deck, module.box.next_power(player))
    found = odds(match, {"Ann": {"adventures": {"size": 1}}}, ["adventure with scientist", deck])
    assert found.most.value == own and found.most.low <= own <= found.most.high


def test_a_hand_known_by_its_size_is_ranged_over():
    match = Match(Casino, position={"Ann": {"hand": ["c1"]}, "Bob": {"hand": ["c2"], "hand_size": 3}})
    assert len(match.facts()["Bob"]["hand"]) == 3
    assert exactly(odds(match, {"Bob": {"hand": {"has": ["c2", "c6"]}}})) == ("1/2", "1/2")
