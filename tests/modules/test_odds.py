"""The chances shown with decks and cards, against plain enumeration of draws and rolls."""

import re
from fractions import Fraction
from itertools import combinations

import pytest

from playmat import Match

# The reference card (PIO-COMP-5): how many cards need each Power.
REFERENCE_CARD = {
    "5+": {5: 3, 6: 3, 7: 4, 8: 4, 9: 4},
    "10+": {10: 3, 11: 2, 12: 3, 13: 3, 14: 2, 15: 2, 16: 2, 18: 1},
}
SHAPES = ["circle", "triangle", "square"]
GO = "adventure with scientist"


def full_deck(deck, without=()):
    powers = [power for power, count in REFERENCE_CARD[deck].items() for _ in range(count)]
    for power in without:
        powers.remove(power)
    return powers


def enumerated(power, unseen, draws, known=()):
    hands = list(combinations(unseen, draws))
    wins = sum(power + roll >= min([*known, *hand]) for hand in hands for roll in range(1, 7))
    return Fraction(wins, 6 * len(hands))


def start(position, **settings):
    ready = {f"{name}.{fact}": 4 for name in ("Ann", "Bob") for fact in ("active.scientist", "exosuits")}
    position = {"Ann.water": 9, "Bob.water": 9} | ready | position
    return Match("anachrony", modules=["pioneers"], position=position, **settings)


def shown(match):
    """The chance in each option's detail."""
    found = {c.text: re.match(r"(\d+)%(?: \((\d+/\d+)\))?", c.detail) for c in match.question().choices}
    return {text: Fraction(odds[2] or f"{odds[1]}/100") for text, odds in found.items()}


def play(match, *moves):
    for move in moves:
        match.play(move)


@pytest.mark.parametrize("sensors", range(4))
@pytest.mark.parametrize(("slots_taken", "modifier"), [(0, 2), (1, 1), (3, -1), (4, -3)])
def test_a_deck_is_rated_by_its_easiest_draw_without_the_kept_cards(sensors, slots_taken, modifier):
    kept = {"Ann.adventures": ["Giant Sandworm"], "Bob.adventures": ["Mystical Teachings", "Hostile Nomads"]}
    match = start(kept | {"Ann.sensors": SHAPES[:sensors], "power_slots": ["Bob"] * slots_taken})
    match.play(GO)
    assert shown(match) == {
        "5+": enumerated(6 + modifier, full_deck("5+", without=[9, 5]), 1 + sensors),
        "10+": enumerated(6 + modifier, full_deck("10+", without=[10]), 1 + sensors),
    }


def test_the_action_shows_both_chances_before_the_worker_is_placed():
    [detail] = [choice.detail for choice in start({}).question().choices if choice.text == GO]
    assert f"5+ deck for 1 Water: {float(enumerated(4, full_deck('5+'), 1)):.0%}" in detail
    assert f"10+ deck for 2 Water: {float(enumerated(4, full_deck('10+'), 1)):.0%}" in detail


def test_a_drawn_card_is_rated_by_the_faces_that_reach_it():
    cards = ["Mystical Teachings", "Ancient Gold Mine", "Old Sewers"]
    match = start({"Ann.sensors": SHAPES[:2], "adventure_deck": {"5+": {"cards": cards}}})
    play(match, GO, "5+")
    assert shown(match) == dict(zip(cards, [1, Fraction(4, 6), Fraction(2, 6)], strict=True))


def test_the_true_order_of_a_deck_shows_in_no_chance():
    rated = []
    for top in ("Mystical Teachings", "Old Sewers"):
        match = start({"adventure_deck": {"5+": {"cards": [top], "size": 1}}})
        match.play(GO)
        rated.append(shown(match)["5+"])
    assert rated == [enumerated(4, full_deck("5+"), 1)] * 2


def after_a_failure(size):
    """Ann has drawn a 5 and a 9, put the 5 under the deck unseen, and failed at the 9 in the open."""
    deck = {"cards": ["Mystical Teachings", "Giant Sandworm"], "size": size}
    match = start({"Ann.sensors": ["circle"], "adventure_deck": {"5+": deck}, "rolls.adventure": [1]})
    play(match, GO, "5+", "Giant Sandworm", "no")
    return match


def test_each_player_counts_only_the_cards_that_they_saw_go_under():
    """PIO-ADV-14."""
    bob, ann = after_a_failure(18), after_a_failure(18)
    bob.play(GO)
    assert shown(bob)["5+"] == enumerated(0 + 1, full_deck("5+", without=[9]), 1)
    play(ann, "pass", GO)
    assert shown(ann)["5+"] == enumerated(2 + 1, full_deck("5+", without=[5, 9]), 2)


def test_a_card_put_under_counts_as_certain_when_it_comes_up_again():
    match = after_a_failure(3)
    play(match, "pass", GO)
    assert shown(match)["5+"] == enumerated(3, full_deck("5+", without=[5, 9]), 1, known=[5]) == Fraction(5, 6)


def test_a_corrected_die_changes_the_chances():
    match = start({}, components={"die": {"faces": [0, 0, 9]}})
    match.play(GO)
    assert shown(match) == {"5+": Fraction(1, 3), "10+": Fraction(1, 3) * Fraction(3 + 2 + 3 + 3, 18)}


def test_the_reference_card_is_in_the_rulebook():
    """PIO-COMP-2, PIO-COMP-5."""
    [text] = [topic.text for topic in start({}).rules.topics if topic.id == "reference card"]
    listed = [{int(p): int(n) for n, p in re.findall(r"(\d+) of Power (\d+)", line)} for line in text.splitlines()]
    assert listed == list(REFERENCE_CARD.values())
