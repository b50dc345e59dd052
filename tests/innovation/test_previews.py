"""What Innovation says before a move, and how it words its cards for the reader."""

import re
import textwrap
from itertools import pairwise
from random import Random

import pytest

from playmat import Match
from playmat.view import Pile

GUNPOWDER = {"Ann.board.red": ["Gunpowder"]}
FOURTH = {"options": {"edition": "fourth"}}
ECHOES = {"modules": ["echoes"]}


def preview(card, position, players=2, **rules):
    choices = Match("innovation", players, position=position, **rules).question("Ann").choices
    return next(choice.detail for choice in choices if choice.text == f"dogma {card}").partition(" (")[0]


@pytest.mark.parametrize(
    ("card", "position", "expected"),
    [
        ("Gunpowder", GUNPOWDER | {"Bob.board.red": ["Oars"]}, "Bob must obey"),
        ("Gunpowder", GUNPOWDER | {"Bob.board.blue": ["Writing"], "Bob.hand": ["Oars"]}, "No effect on Bob"),
        ("Navigation", {"Ann.board.green": ["Navigation"], "Bob.score_pile": ["Calendar"]}, "Bob must obey"),
        ("Navigation", {"Ann.board.green": ["Navigation"], "Bob.score_pile": ["Oars", "Coal"]}, "No effect on Bob"),
        ("Oars", {"Ann.board.red": ["Oars"]}, "No effect on Bob"),
        ("Archery", {"Ann.board.red": ["Archery"]}, "Bob must obey"),  # The card that he draws is taken.
        ("Archery", {"Ann.board.red": ["Archery"], "Bob.board.red": ["Oars"]}, "Bob need not obey"),
        ("Agriculture", {"Ann.board.yellow": ["Agriculture"], "Bob.board.blue": ["Pottery"]}, "No effect on Bob"),
        ("Pottery", {"Ann.board.blue": ["Pottery"], "Bob.board.yellow": ["Agriculture"]}, "Bob shares"),
    ],
)
def test_a_preview_promises_nothing_that_the_table_rules_out(card, position, expected):
    assert preview(card, position) == expected


def test_one_target_can_be_ruled_out_after_another_has_obeyed():
    position = GUNPOWDER | {"Bob.board.red": ["Oars"], "Dan.board.green": ["The Wheel"]}
    assert preview("Gunpowder", position, 4) == "Bob and Dan must obey; no effect on Cat"


def test_a_sharer_who_gains_from_another_players_loss_is_not_ruled_out():
    position = GUNPOWDER | {"Cat.board.red": ["Coal"]}
    assert preview("Gunpowder", position, 3) == "No effect on Bob and Cat"
    position["Bob.board.red"] = ["Oars"]
    assert preview("Gunpowder", position, 3) == "Bob must obey; Cat shares all but the demand"


def test_a_preview_is_the_same_whatever_a_hidden_hand_holds():
    """Masonry melds cards with a castle. Tools has one, and Writing none."""
    position = {"Ann.board.yellow": ["Masonry"], "Bob.board.green": ["The Wheel"]}
    assert {preview("Masonry", position | {"Bob.hand": [card]}) for card in ("Tools", "Writing")} == {"Bob shares"}


def test_a_preview_does_not_tell_the_size_of_a_closed_stack():
    """INN-INFO-6. Bob can splay red only if Metalworking covers a card."""
    position = {"Ann.board.red": ["Engineering"]}
    stacks = (["Metalworking"], ["Metalworking", "Oars"])
    closed = [preview("Engineering", position | {"Bob.board.red": stack}) for stack in stacks]
    assert closed == ["Bob shares all but the demand"] * 2
    opened = preview("Engineering", position | {"Bob.board.red": stacks[0]}, options={"open_stacks": True})
    assert opened == "No effect on Bob"


def test_an_empty_forecast_and_an_empty_hand_for_a_parley_are_seen():
    gps = {"Ann.board.green": ["GPS"]}
    assert preview("GPS", gps, **ECHOES) == "No effect on Bob"
    assert preview("GPS", gps | {"Bob.forecast": ["Oars"]}, **ECHOES) == "Bob must obey"
    writing = {"Ann.board.blue": ["Writing"], "Cat.board.blue": ["Tools"]}
    assert preview("Writing", writing, 4, **FOURTH) == "Cat has no card to parley with"
    assert preview("Writing", writing | {"Cat.hand": ["Oars"]}, 4, **FOURTH) == "Cat may parley to share"


@pytest.mark.parametrize("rules", [{}, FOURTH, ECHOES])
def test_a_player_on_whom_there_is_no_effect_does_nothing_in_the_action(rules):
    claims = 0
    for seed in range(3):
        match, random = Match("innovation", 3, seed=seed, **rules), Random(seed)
        while not match.over:
            move = random.choice(match.moves())
            if ": dogma" not in move:
                match.play(move)
                continue
            detail = next(choice.detail for choice in match.question().choices if choice.move == move)
            spared = re.findall("Ann|Bob|Cat", detail.partition(" (")[0].partition("o effect on ")[2])
            since = match.played + 1
            match.play(move)
            while match.mid_action and not match.over:
                match.play(random.choice(match.moves()))
            lines = match.log(everything=True, since=since)
            for line, following in pairwise(lines):
                if line.minor and line.text.startswith(tuple(f"{name} " for name in spared)):
                    claims += 1
                    is_next_step = following.minor or " executes " in following.text
                    assert is_next_step or following.text == "Nothing changes", (seed, move, following.text)
    assert claims > 20


def top_cards(view):
    stacks = [item for panel in view.panels for item in panel.items if isinstance(item, Pile) and item.faces]
    return {pile.faces[0].name: pile.faces[0] for pile in stacks if pile.layout == "stack"}


@pytest.mark.parametrize("compact", [False, True])
def test_an_opponents_demand_is_addressed_to_the_reader(compact):
    match = Match("innovation", position={"Ann.board.green": ["Navigation"]})
    texts = {name: top_cards(match.view(name, compact=compact))["Navigation"].text for name in ("Ann", "Bob")}
    assert "Target transfers 1 card of age 2 or 3 from their score pile to yours." in texts["Ann"]
    assert "You transfer 1 card of age 2 or 3 from your score pile to Ann's." in texts["Bob"]


@pytest.mark.parametrize("rules", [{"options": {"edition": "first"}}, FOURTH, ECHOES])
def test_every_card_has_a_brief_that_fits_and_a_demand_that_reads_well_to_its_target(rules):
    for card in Match("innovation", **rules).state.box.cards:
        assert 1 <= len(textwrap.wrap(card.brief, 13, break_on_hyphens=False)) <= 5, card
        has_demand = any(effect.demand for effect in card.effects)
        assert card.brief.startswith("Demand") == has_demand, card
        if has_demand:
            match = Match("innovation", position={f"Ann.board.{card.colour}": [card.name]}, **rules)
            text = top_cards(match.view("Bob", compact=True))[card.name].text
            demand = next(line for line in text.splitlines() if "Demand: " in line)
            assert not re.search(r"(?i)\b(target|they|theirs?|you \w+[^s]s)\b", demand), demand


def test_the_standings_lead_with_what_ended_the_game():
    ann = {"achievements": [2, 3, 4, 5, 6], "score_pile": ["Coal"], "board": {"red": ["Oars"]}}
    match = Match("innovation", position={"Ann": ann})
    assert match.question().choices[1].detail == "wins the game"
    match.play("achieve 1")
    assert list(match.view().standings["Ann"].items()) == [("Achievements", "6 of 6"), ("Score pile", 5)]
    match = Match("innovation", position={"Ann.board.red": ["Robotics"], "deck.10.size": 0, "Bob.score_pile": ["Oars"]})
    match.play("draw")
    assert list(match.view().standings["Bob"].items()) == [("Score pile", 1), ("Achievements", "0 of 6")]
