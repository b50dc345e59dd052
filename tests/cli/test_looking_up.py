"""What a newcomer asks of the rulebooks: how to play, whole sentences, and words of other languages."""

import json
import tomllib
from pathlib import Path

import pytest

from playmat import Rules, Topic
from playmat.rulebook import Rulebook
from playmat.text import fold

TERMS = tomllib.loads(Path(__file__).with_name("terms.toml").read_text("utf-8"))
GAMES = ["innovation", "anachrony"]
MODULES = ["echoes", "pioneers", "guardians", "chronobot", "chronossus"]


def first_answer(playmat, *arguments):
    return json.loads(playmat("rules", *arguments, "--json").stdout)["topics"][0]


@pytest.mark.parametrize("name", GAMES + MODULES)
def test_the_overview_opens_with_how_to_play_on_one_screen(playmat, monkeypatch, name):
    monkeypatch.setenv("COLUMNS", "80")
    first_screen = "\n".join(playmat("rules", name).stdout.splitlines()[:23])
    guide = first_answer(playmat, name, "how to play")
    assert guide["kind"] == "guide"
    assert (name in guide["id"]) == (name in MODULES)
    assert " ".join(guide["text"].split()) in " ".join(first_screen.split())


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("query", ["", "goal", "win", "How do I win?", "what is the goal of the game", "how to play"])
def test_the_first_things_asked_find_how_to_play(game, query):
    assert Rules.load(game).rulebook.search(query)[0].topic.title == "How to play"


@pytest.mark.parametrize("game", GAMES)
def test_every_term_and_its_english_find_the_topic_of_that_name(game):
    modules = ["pioneers", "guardians"] if game == "anachrony" else []
    rulebook = Rules.load(game, modules).rulebook
    for term, english in TERMS[game].items():
        topic = rulebook.search(term)[0].topic
        assert topic == rulebook.search(english)[0].topic, term
        assert fold(english).removesuffix(" x") in fold(topic.title), term


@pytest.mark.parametrize(("query", "title"), [("Strážci Rady", "Guardians of the Council"), ("odolnost", "Power")])
def test_a_modules_term_is_found_from_its_game(playmat, query, title):
    assert first_answer(playmat, "anachrony", query)["title"].endswith(title)


@pytest.mark.parametrize(
    ("game", "sentence", "answer"),
    [
        ("anachrony", "What does an Exosuit do?", "exosuit"),
        ("anachrony", "how do I repay a warp tile", "time travel"),
        ("anachrony", "can a genius repay a warp tile?", "ANA-WORKER-3"),
        ("anachrony", "what is a superprojet", "superproject"),
        ("anachrony", "co dělá vědec", "scientist"),
        ("innovation", "how does splaying work?", "splay"),
        ("innovation", "what does tuck mean", "INN-KEY-2"),
        ("innovation", "when do I get the share bonus", "INN-SHARE-1"),
        ("innovation", "什麼是特殊成就", "special achievement"),
    ],
)
def test_a_whole_sentence_is_answered(game, sentence, answer):
    assert Rules.load(game).rulebook.search(sentence)[0].topic.id == answer


def test_meld_gives_the_rule(playmat):
    assert "on top of your stack of its colour" in first_answer(playmat, "innovation", "meld")["text"]


def test_a_sentence_about_something_else_finds_nothing():
    assert Rules.load("anachrony").rulebook.search("where can I buy a xylophone") == []


def test_an_entry_brings_the_rule_that_it_points_to():
    rule = Topic("R-MELD-1", "Melding", "Put it on top.")
    pointer = Topic("meld", "Meld", "As R-MELD-1.")
    summary = Topic("all", "All", "See R-MELD-1 to R-MELD-9.")
    rulebook = Rulebook([rule, pointer, summary])
    assert rulebook.cited_by(pointer) == [rule]
    assert rulebook.cited_by(summary) == []
