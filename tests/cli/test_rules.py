"""`playmat rules`, and the search behind it."""

import json
from pathlib import Path

import pytest

from playmat import Topic
from playmat.rulebook import Rulebook

TOPICS = [
    Topic("R-1", "Drawing", "Take the top card."),
    Topic("R-12", "Scoring", "Cards in the store score."),
    Topic("laws", "Code of Laws", "Tuck a card."),
    Topic("ai", "A.I.", "Draw and score."),
    Topic("worm", "Giant Sandworm", "Eats a Worker.", aliases=("Obří červ",), assumed="Its size."),
    Topic("stone", "Stone", "Heavy.", rulings=("It never floats.",)),
]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("r-1", ["R-1"]),
        ("R1", ["R-1"]),
        ("  CODE of   laws", ["laws"]),
        ("AI", ["ai"]),
        ("obri cerv", ["worm"]),
        ("Obří", ["worm"]),
        ("sand", ["worm"]),
        ("laws code", ["laws"]),
        ("giant sand worm", ["worm"]),
        ("sandwrom", ["worm"]),
        ("cod of lwas", ["laws"]),
        ("store", ["R-12"]),
        ("stones", ["stone"]),
        ("a card", ["laws"]),
        ("card top", ["R-1"]),
        ("floats", ["stone"]),
        ("flaots", ["stone"]),
        ("assumed", ["worm"]),
        ("xylophone", []),
        ("[/(*", []),
        ("x" * 100_000, []),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_best_answers(query, found):
    entries = Rulebook(TOPICS).search(query)
    assert [entry.topic.id for entry in entries if entry.fit is entries[0].fit] == found


def test_names_come_before_mentions_and_no_query_gives_all():
    assert [entry.topic.id for entry in Rulebook(TOPICS[::-1]).search("draw")] == ["R-1", "ai"]
    assert [entry.topic for entry in Rulebook(TOPICS).search(" ")] == TOPICS


def test_an_entry_has_its_rulings_and_what_is_assumed(playmat):
    assert "Ruling: Zero is a number." in playmat("rules", "count", "cnt-1").stdout
    assert "Assumed: No source says who is next." in playmat("rules", "count", "jumping").stdout


def test_a_guess_at_the_spelling_is_owned_up_to(playmat):
    assert "Nothing is spelt 'jumpnig'" in playmat("rules", "count", "jumpnig").stdout


@pytest.mark.parametrize("subject", [["count"], ["worms"], ["count", "--module", "worms"]])
def test_a_modules_entries_are_found(playmat, subject):
    output = playmat("rules", *subject, "obri", "cerv").stdout
    assert "It eats [/b] sand." in output
    assert ("--module worms" in output) == (subject == ["count"])


def test_the_overview_lists_options_modules_and_entries(playmat):
    output = playmat("rules", "count").stdout
    assert all(text in output for text in ("2 players", "--option trap=", "Modules: worms", "CNT (2)", "assumed"))
    assert "Giant Sandworm" in playmat("rules", "worms").stdout


def test_a_synonym_finds_what_the_games_own_word_does(playmat):
    assert playmat("rules", "innovation", "tower").stdout == playmat("rules", "innovation", "castle").stdout


def test_options_change_the_text(playmat):
    third, first = (playmat("rules", "innovation", "oars", "-o", f"edition={e}").stdout for e in ("third", "first"))
    assert third != first


def test_nothing_found_is_status_1(playmat):
    assert "nothing on 'xylophone'" in playmat("rules", "count", "xylophone", status=1).stderr
    bare = Path(__file__).parents[2] / "examples" / "tictactoe"
    assert "no rulebook" in playmat("rules", "tictactoe", "row", "--plugin", bare, status=1).stderr
    assert json.loads(playmat("rules", "count", "xylophone", "--json", status=1).stdout) == {"topics": []}


def test_json(playmat):
    (topic,) = json.loads(playmat("rules", "count", "adding", "--json").stdout)["topics"]
    assert (topic["id"], topic["rulings"]) == ("CNT-1", ["Zero is a number."])
