"""Each phase and question says what it is for."""

import random

import pytest

from playmat import Match, Question, Rules
from playmat.rulebook import Rulebook, purposes

RULEBOOK = Rulebook(
    [
        *purposes(phases={"bid": "Bids buy lots."}, prompts={"Pay": "It is spent.", "Pay whom": "They keep it."}),
        *purposes(phases={"bid": "Spies see bids."}),
    ]
)


@pytest.mark.parametrize(
    ("prompt", "top_level", "phase", "purpose"),
    [
        ("Pay", True, "bid", "Bids buy lots. Spies see bids."),
        ("Pay", True, "sell", ""),
        ("Pay 3 coins?", False, "bid", "It is spent."),
        ("Pay whom?", False, "bid", "They keep it."),
        ("Sell what?", False, "bid", ""),
    ],
)
def test_the_purpose_of_a_question(prompt, top_level, phase, purpose):
    assert RULEBOOK.purpose(Question("Ann", prompt, "", top_level, ()), phase) == purpose


def test_phases_can_be_looked_up_and_prompts_cannot():
    assert RULEBOOK.search("bid phase")[0].topic.text == "Bids buy lots."
    assert RULEBOOK.search("pay whom") == []


@pytest.mark.parametrize("game", ["innovation", "anachrony"])
def test_every_phase_that_a_player_meets_has_a_purpose(game):
    rules = Rules.load(game)
    explained = {topic.id for topic in rules.topics if topic.kind == "phase"}
    assert explained == {f"{phase.name} phase" for phase in rules.game.phases if phase.name != "deal"}


@pytest.mark.parametrize("seed", range(3))
def test_every_question_of_a_game_of_anachrony_has_a_purpose(seed):
    match = Match("anachrony", 2, seed=seed, modules=["pioneers", "guardians"], options={"side": "B"})
    chance = random.Random(seed)
    while not match.over:
        question = match.question(match.to_move[0])
        assert match.rules.rulebook.purpose(question, match.state.phase), question.prompt
        match.play(chance.choice(question.choices).move)


def test_plain_play_tells_a_purpose_once(playmat, position):
    output = playmat("play", position, "--plain", typed=["draw", "draw", "quit"]).stdout
    assert output.count("Choose an action") == 3
    assert output.count("Score points and meld higher cards") == 1
