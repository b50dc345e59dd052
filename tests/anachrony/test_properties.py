"""What holds in every game: the checks of `playmat.testing`, conservation, and positions that hold the whole state."""

from random import Random

import pytest
from hypothesis import given, settings

from anachrony.late_positions import eager_move, late_position
from playmat import Match
from playmat.testing import check_match, verify
from playmat.testing.strategies import matches

VARIANTS = {"side": "B", "endgame_draft": True, "fixed_paradox": True}


@pytest.mark.parametrize(("players", "options"), [(2, {"tight_council": True}), (3, VARIANTS)])
def test_games_from_the_deal(players, options):
    summary = verify("anachrony", players, options=options, games=1, skip=["processes"])
    assert summary.games == 1


@pytest.mark.parametrize(("players", "side", "seed"), [(2, "B", 1), (4, "A", 2)])
def test_games_from_rich_late_positions(players, side, seed):
    position = late_position(players, seed)
    summary = verify("anachrony", players, options={"side": side}, position=position, games=1, skip=["processes"])
    assert summary.games == 1


@settings(max_examples=10, derandomize=True, deadline=None, database=None)
@given(matches("anachrony", options={"side": "B"}, max_moves=150))
def test_any_question_of_any_game(match):
    check_match(match)


def test_the_facts_hold_while_the_removal_of_an_anomaly_is_being_paid_for():
    ann = {"anomalies": 1, "active": {"scientist": 1}, "water": 2, "gold": 2, "titanium": 1, "neutronium": 1}
    match = Match("anachrony", ["Ann", "Bob"], position={"Ann": ann})
    match.play("Ann: anomaly with scientist")
    assert match.mid_action
    assert match.facts()["Ann"]["placed"] == []
    check_match(match)


def late_game(seed):
    players = 2 + seed % 3
    return Match(
        "anachrony", players, seed=seed, options={"side": "AB"[seed % 2]}, position=late_position(players, seed)
    )


def test_rich_games_end_and_conserve_their_components():
    reached = set()
    for seed in range(24):
        match, random = late_game(seed), Random(seed)
        while not match.over:
            match.play(eager_move(match, random))
            if not match.mid_action:
                match.state.check()
        text = "\n".join(line.text for line in match.log())
        reached |= {event for event in ("The Impact!", "evacuates", "gains an Anomaly", "sets Focus") if event in text}
        reached |= {"Superproject" for project in match.rules.box.superprojects if f"builds {project}" in text}
    assert reached == {"The Impact!", "evacuates", "gains an Anomaly", "sets Focus", "Superproject"}


@pytest.mark.parametrize("seed", range(6))
def test_the_facts_of_a_game_are_a_position_of_the_same_game(seed):
    match, random = late_game(seed), Random(seed)
    while not match.over:
        if match.played % 12 == 0 and not match.mid_action and len(match.to_move) == 1 and match.state.phase != "warp":
            facts = match.facts()
            position = {name: value for name, value in facts.items() if name not in ("over", "winners", "to_move")}
            position |= {name: {k: v for k, v in facts[name].items() if k != "score"} for name in match.players}
            twin = Match("anachrony", match.players, seed=99, options=match.rules.options, position=position)
            assert twin.facts() == facts
            assert twin.moves() == match.moves()
            assert twin.scores() == match.scores()
        match.play(eager_move(match, random))


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda ann: ann.stock.update(gold=-1), "stock of gold is -1"),
        (lambda ann: ann.powered.update(exosuit=7), "own 6, but have 7 powered"),
        (lambda ann: ann.breakthroughs.append("circle warfare"), "3 circle warfare Breakthroughs, not 4"),
        (lambda ann: ann.warped.update(gold=2), "gold Warp tile cannot be on Era 2"),
        (lambda ann: list.pop(ann.game.primary["lab"]), "missing, or in two places"),
        (lambda ann: ann.game.taken.append("mine upper"), "marked as taken"),
    ],
)
def test_the_invariants_notice_damage(damage, complaint):
    game = Match("anachrony", 2, position={"era": 1}).state
    game.check()
    damage(game.players[0])
    with pytest.raises(AssertionError, match=complaint):
        game.check()
