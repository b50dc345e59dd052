"""What the fourth edition tells its players, and what must hold in any game of it."""

import pytest

from playmat import IllegalMove, Match, Rules, SetupError
from playmat.testing import verify

FOURTH = {"edition": "fourth"}


def position(facts, players=2):
    return Match("innovation", players, options=FOURTH, position=facts)


def test_the_cards():
    """INN4-CARD-1 INN4-CARD-2 INN4-CARD-4"""
    cards = Rules.load("innovation", options=FOURTH).components.values()
    assert len(cards) == 115
    assert sum(card.age == 11 for card in cards) == 10
    assert sum("avatar" in card.icons for card in cards) == 7
    assert sum(card.effects[0].demand for card in cards) == 38


def test_the_unchanged_cards_run_the_code_of_the_third_edition():
    third = Rules.load("innovation").components
    fourth = Rules.load("innovation", options=FOURTH).components
    unchanged = [name for name in third if not any(ruling.startswith("Changed") for ruling in fourth[name].rulings)]
    assert len(unchanged) == 62
    for name in unchanged:
        assert [effect.run for effect in fourth[name].effects] == [effect.run for effect in third[name].effects]


def test_boards_are_open_and_the_junk_shows_only_ages():
    """INN4-INFO-1 INN4-INFO-2"""
    match = position({"Ann.board.red": ["Oars", "Archery"], "junk": ["Coal"], "junked_achievements": ["World"]})
    view = match.view("Bob")
    assert "Archery" in repr(view)
    assert "Coal" not in repr(view)
    assert [face.name for face in view.panels[0].items[-1].faces] == ["an age 5 card", "World"]


def test_nobody_sees_a_junked_pile_or_a_chain_achievement():
    """INN4-INFO-2"""
    board = {"blue": ["Computers"], "yellow": ["Canal Building"]}
    decks = {"3": {"cards": ["Paper"]}, "10": {"cards": ["Robotics", "Databases"]}, "11": {"cards": ["Fusion"]}}
    match = position({"Ann.board": board, "deck": decks})
    for move in ("dogma Canal Building", "junk", "dogma Computers"):
        match.play(move)
    told = " ".join(line.text for line in match.log("Ann"))
    assert match.facts()["Ann"]["achievements"] == [11]
    assert "Paper" not in told and "Fusion" not in told


def test_fission_proves_the_colour():
    """INN4-INFO-3"""
    match = position({"Ann.board.red": ["Fission"], "deck.10.cards": ["Software"]})
    match.play("dogma Fission")
    assert "Bob draws and reveals Software" in [line.text for line in match.log("Ann")]


def test_a_preview_says_who_may_parley():
    cat = {"Cat.board.green": ["Sailing"], "Cat.hand": ["Tools"]}
    match = position({"Ann.board.red": ["Archery"], "Ann.hand": ["Oars"], **cat}, players=4)
    details = {choice.text: choice.detail for choice in match.question("Ann").choices}
    assert "Cat must obey or parley" in details["dogma Archery"]
    assert details["dogma Sailing"].startswith("Borrowed")


@pytest.mark.parametrize(
    ("move", "reason"),
    [("achieve 11", "INN4-SETUP-1"), ("achieve 2", "in the junk"), ("dogma Sailing", "Ann has none")],
)
def test_a_refusal_names_the_rule(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        position({"junked_achievements": [2], "Cat.board.green": ["Sailing"]}, players=4).play(move)


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({"junked_achievements": [2], "Ann.achievements": [2]}, "only once"),
        ({"achievements": [11]}, "not a value"),
        ({"junk": ["Oars"], "Ann.hand": ["Oars"]}, "two places"),
        ({"Ann.eliminated": True}, "cannot set it"),
    ],
)
def test_an_impossible_position_is_refused(facts, reason):
    with pytest.raises(SetupError, match=reason):
        position(facts)


def test_pile_11_keeps_back_a_card_for_each_chain_achievement():
    assert position({"Ann.achievements": [11, 11], "junked_achievements": [11]}).facts()["deck"]["11"]["size"] == 7


def test_the_third_edition_has_none_of_the_new_facts():
    for facts in ({"junk": ["Oars"]}, {"deck.11.size": 0}, {"Ann.splay.red": "aslant"}, {"Ann.achievements": [10]}):
        with pytest.raises(SetupError):
            Match("innovation", position=facts)


def test_a_changed_rule_points_to_the_new_one_and_conventions_are_marked():
    topics = {topic.id: topic for topic in Rules.load("innovation", options=FOURTH).topics}
    assert "INN4-SPECIAL-3" in topics["INN-SPECIAL-2"].text
    assert topics["INN4-PARLEY-6"].assumed and topics["INN4-TEAM-3"].assumed
    assert not topics["INN4-JUNK-1"].assumed


@pytest.mark.parametrize(("players", "teams"), [(2, False), (4, False), (4, True)])
def test_whole_games_pass_the_verifier(players, teams):
    assert verify("innovation", players, options={**FOURTH, "teams": teams}, games=1, skip=["processes"]).games == 1
