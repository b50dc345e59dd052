"""What Innovation tells its players: refusals, the log and the view."""

import pytest

from playmat import IllegalMove, Match, SetupError, UnreadableMove


def position(players=2, options=None, **facts):
    return Match("innovation", players, options=options, position=facts)


def told(match, player=None):
    return [line.text for line in match.log(player, since=1)]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("achieve 3", r"15 points but no top card of age 3 or more \(INN-ACH-2\)"),
        ("achieve 4", r"it takes 20 points, and Ann has 15 \(INN-ACH-1\)"),
        ("achieve 1", r"Bob holds it \(INN-ACH-5\)"),
        ("achieve 10", "INN-SETUP-2"),
        ("achieve monument", "INN-SPECIAL-8"),
        ("meld Oars", "INN-MELD-1"),
        ("dogma wheel", "The Wheel is not one of Ann's top cards"),
        ("pass", "INN-TURN-5"),
    ],
)
def test_a_refusal_names_the_rule_and_what_is_legal(move, reason):
    ann = {"board": {"blue": ["Calendar"]}, "score_pile": ["Coal", "Software"]}
    with pytest.raises(IllegalMove, match=f"{reason}.*Legal now: draw; achieve 2; dogma Calendar"):
        position(Ann=ann, Bob={"achievements": [1]}).play(move)


@pytest.mark.parametrize("move", ["meld", "meld red", "meld Archry", "Archery dogma", "draw 1", "achieve"])
def test_a_malformed_move_is_unreadable_and_not_merely_illegal(move):
    with pytest.raises(UnreadableMove):
        position().play(move)


def test_the_log_gives_the_icon_counts_and_the_reason_for_the_bonus():
    boards = {"Ann": {"red": ["Oars"]}, "Bob": {"green": ["The Wheel"]}, "Cat": {"blue": ["Writing"]}}
    match = position(3, **{name: {"board": board} for name, board in boards.items()})
    match.play("dogma Oars")
    assert told(match)[1] == "Cat must obey; Bob shares all but the demand (castles: Ann 2, Bob 3, Cat 0)"
    assert "Share bonus for Ann: something changed while Bob was sharing (INN-SHARE-2)" in told(match)


def test_only_giver_and_taker_see_a_card_pass_between_hands():
    """INN-INFO-8"""
    match = position(3, Ann={"board": {"red": ["Archery"]}}, Bob={"hand": ["Coal"]}, Cat={"board": {"red": ["Oars"]}})
    match.play("dogma Archery")
    for player, card in {"Ann": "Coal", "Bob": "Coal", "Cat": "An age 5 card"}.items():
        assert f"{card} is transferred from Bob's hand to Ann's hand" in told(match, player)


def test_a_view_hides_hands_score_piles_supply_and_covered_cards():
    """INN-INFO-1 INN-INFO-2 INN-INFO-3 INN-INFO-4 INN-INFO-5 INN-INFO-6 INN-TEAM-9"""
    cat = {"hand": ["Coal"], "score_pile": ["Paper"], "board": {"red": ["Oars", "Archery"]}, "splay": {"red": "left"}}
    match = position(4, {"teams": True}, Cat=cat, deck={"1": {"cards": ["Sailing"]}})
    names = [card.name for card in match.rules.components.values()]

    def shown(player):
        return {name for name in names if f"name={name!r}" in repr(match.view(player))}

    assert shown("Cat") == {"Coal", "Paper", "Oars", "Archery"}
    assert shown("Ann") == shown("Bob") == shown(None) == {"Oars"}


def test_the_size_of_an_unsplayed_stack_is_hidden_unless_stacks_are_open():
    """INN-INFO-6 INN-ED-3"""

    def bobs_view(stack, **options):
        return position(2, options, Ann={"board": {"red": stack}}, deck={"1": {"size": 3}}).view("Bob")

    assert bobs_view(["Oars"]) == bobs_view(["Oars", "Archery"])
    assert "Archery" in repr(bobs_view(["Oars", "Archery"], open_stacks=True))
    with pytest.raises(SetupError, match="INN-ED-3"):
        bobs_view(["Oars"], open_stacks=True, edition="first")


def test_a_hand_shown_as_proof_stays_known():
    """INN-INFO-7"""
    match = position(Ann={"board": {"red": ["Oars"]}}, Bob={"hand": ["Tools"]})
    match.play("dogma Oars")
    assert "Bob shows the hand as proof: Tools" in told(match, "Ann")
    assert all(match.sample("Ann", seed).facts()["Bob"]["hand"] == ["Tools"] for seed in range(5))


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({"Ann": {"hand": ["Oars"]}, "Bob": {"score_pile": ["Oars"]}}, "Oars cannot be in two places"),
        ({"Ann": {"board": {"blue": ["Oars"]}}}, "Oars is red"),
        ({"Ann": {"board": {"red": ["Oars"]}, "splay": {"red": "up"}}}, "INN-SPLAY-5"),
        ({"deck": {"2": {"cards": ["Oars"]}}}, "of age 1, not 2"),
        ({"Ann": {"hand": ["Coal"]}, "deck": {"5": {"size": 10}}}, "only 9 cards"),
        ({"Ann": {"achievements": [1]}, "achievements": [1]}, "only once"),
        ({"Ann": {"achievements": [1, 2, 3, 4, 5, 6]}}, "already have won"),
        ({"Ann": {"score": 5}}, "cannot set it"),
        ({"actions": 0}, "1 or 2 actions"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(facts, reason):
    with pytest.raises(SetupError, match=reason):
        position(**facts)
