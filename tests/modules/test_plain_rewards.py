"""Which of an Adventure's rewards are taken for a person without asking."""

import pytest

from playmat import Match, Rules

CARDS = [card for card in Rules.load("anachrony", ["pioneers"]).components.values() if hasattr(card, "success")]


def questions_of(name):
    """The yes-or-no questions of a sure success with that card, each with whether its answer is obvious."""
    deck = next(card.deck for card in CARDS if card.name == name)
    ann = {"water": 2, "exosuits": 1, "active": {"genius": 1}, "power": 30}
    match = Match("anachrony", 2, modules=["pioneers"], position={"adventure_deck": {deck: {"cards": [name]}}, "Ann": ann})
    match.play("Ann: adventure with genius")
    asked = {}
    while match.mid_action:
        question = match.question()
        texts = [choice.text for choice in question.choices]
        if "yes" in texts:
            asked[question.prompt] = question.obvious
        match.play(question.choices[texts.index(deck) if deck in texts else 0].move)
    return asked


@pytest.mark.parametrize(("reward", "obvious"), [("gain 1 VP", "Ann: yes"), ("gain 2 Morale", ""), ("Paradox limit", "")])
def test_only_a_reward_that_can_do_no_harm_has_an_obvious_answer(reward, obvious):
    card = next(card for card in CARDS if reward in card.success_text and ", or " not in card.success_text)
    answers = [answer for prompt, answer in questions_of(card.name).items() if reward.lower() in prompt.lower()]
    assert answers == [obvious]
