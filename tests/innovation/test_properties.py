"""What must hold in any game of Innovation. PLAYMAT_GAMES=10000 makes the last test a long run."""

import os
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playmat import Match, MoveError, Rules
from playmat.testing import check_match, verify
from playmat.testing.strategies import matches

EDITIONS = ("third", "first")
TABLES = [(2, False), (3, False), (4, False), (4, True)]
any_match = st.one_of(
    matches("innovation", count, options={"edition": edition, "teams": teams}, max_moves=250)
    for count, teams in TABLES
    for edition in EDITIONS
)
quick = settings(max_examples=25, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(("players", "teams"), TABLES)
def test_whole_games_pass_the_verifier(players, teams):
    options = {"edition": EDITIONS[players % 2], "teams": teams}
    assert verify("innovation", players, options=options, games=2, skip=["processes"]).games == 2


@quick
@given(any_match)
def test_every_check_holds_at_any_question(match):
    check_match(match)


def refusal(match, move):
    try:
        match.fork().play(move)
    except MoveError as error:
        return type(error), str(error)


def experience(match, player):
    errors = [
        refusal(match, f"{player}: {verb}{card}") for verb in ("meld ", "dogma ", "") for card in ("Oars", "Coal")
    ]
    return match.view(player), match.question(player), match.log(player), match.to_move, errors


@quick
@given(
    st.randoms(use_true_random=False), st.sampled_from(["Archery", "Sanitation", "Rocketry", "Mass Media", "Medicine"])
)
def test_swapping_cards_that_a_seat_never_sees_changes_nothing_for_it(random, card):
    """Cat, a teammate, watches Ann's card move Bob's hidden cards, of which only the ages are alike in two games."""
    components = Rules.load("innovation").components
    pools = {age: [c.name for c in components.values() if c.age == age] for age in (2, 4, 6)}

    def game():
        cards = [random.sample(pool, 4) for pool in pools.values()]
        position = {
            f"Ann.board.{components[card].colour}": [card],
            "Ann.hand": [cards[0][0]],
            "Bob.hand": [name for age in cards for name in age[1:3]],
            "Bob.score_pile": [age[3] for age in cards],
        }
        match = Match("innovation", 4, seed=random.randrange(100), options={"teams": True}, position=position)
        match.play(f"dogma {card}")
        seen = [experience(match, "Cat")]
        while match.mid_action:
            match.play(match.moves()[0])
            seen.append(experience(match, "Cat"))
        return seen

    assert game() == game()


def test_random_games_finish_and_reach_every_effect():
    games, reached = int(os.environ.get("PLAYMAT_GAMES", 80)), set()
    told = re.compile(r"(?:effect (\d)|the demand) of (.+?)(?:, unshared)?$")
    for players, teams in TABLES:
        for seed in range(games):
            edition, random = EDITIONS[seed % 2], Random(seed)
            match = Match("innovation", players, seed=seed, options={"edition": edition, "teams": teams})
            while not match.over:
                match.play(random.choice(match.moves()))
            match.state.check()
            assert match.winners
            if seed < 200:
                reached |= {(edition, m[2], int(m[1] or 1)) for line in match.log() if (m := told.search(line.text))}
    assert reached == {
        (edition, card.name, number)
        for edition in EDITIONS
        for card in Rules.load("innovation", options={"edition": edition}).components.values()
        for number in range(1, len(card.effects) + 1)
    }
