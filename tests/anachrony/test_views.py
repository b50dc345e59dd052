"""What a player is shown, and what the rulebook holds."""

import re
from dataclasses import replace
from pathlib import Path

import playmat_anachrony
from playmat import Match, Rules

POSITION = {
    "timeline": {"2": "cloning_vat", "3": "exocrawler"},
    "primary": {"lab": [401, 402]},
    "secondary": {"lab": [403, 404]},
    "Bob": {"leader": "zaida", "evacuation": "natures_resurgence", "breakthroughs": ["circle warfare"], "vp": 77},
}


def shown(match, player="Ann", **how):
    return repr(match.view(player, **how)) + repr(match.log(player, **how))


def test_face_down_superprojects_and_the_order_of_the_decks_are_hidden():
    """ANA-INFO-1."""
    match = Match("anachrony", 2, position=POSITION)
    assert "cloning_vat" in shown(match)
    assert "exocrawler" not in shown(match).lower()
    assert "exocrawler" in shown(match, everything=True)
    samples = [match.sample("Ann", seed).facts() for seed in range(6)]
    assert {facts["timeline"]["2"] for facts in samples} == {"cloning_vat"}
    assert len({facts["timeline"]["3"] for facts in samples}) > 1
    assert len({tuple(facts["mine_deck"]) for facts in samples}) > 1


def test_only_the_top_of_a_primary_stack_is_known_and_all_of_a_secondary_one():
    """ANA-INFO-2."""
    text = shown(Match("anachrony", 2, position=POSITION))
    assert [id for id in ("401", "402", "403", "404") if id in text] == ["401", "403", "404"]


def test_a_warp_choice_is_secret_until_all_are_in():
    """ANA-INFO-3."""
    first, second = (Match("anachrony", 2, position={"phase": "warp"}) for _ in range(2))
    first.play("Bob: warp gold, water")
    second.play("Bob: warp nothing")
    assert shown(first) == shown(second)
    first.play("Ann: warp nothing")
    assert "Bob reveals: warp gold, water" in shown(first)


def test_all_else_is_public():
    """ANA-INFO-4."""
    text = shown(Match("anachrony", 2, position=POSITION), None)
    assert all(word in text for word in ("zaida", "natures_resurgence", "circle", "77"))


def test_a_draft_hand_is_private():
    """ANA-INFO-5."""
    match = Match("anachrony", 2, options={"leaders": "wolfe,zaida", "endgame_draft": True})
    for card in match.state.players[1].drafting:
        assert card.name in shown(match, "Bob")
        assert card.name not in shown(match, "Ann")


def test_the_rulebook_has_every_component_and_every_rule_that_the_game_cites():
    rules = Rules.load("anachrony")
    topics = {topic.id: topic for topic in rules.topics}
    assert len(topics) == len(rules.topics)
    assert set(rules.components) <= set(topics)
    files = [path for path in Path(playmat_anachrony.__file__).parent.rglob("*") if path.suffix in (".py", ".toml")]
    assert {id for path in files for id in re.findall(r"ANA-[A-Z]+-\d+", path.read_text("utf-8"))} <= set(topics)


def test_the_rulebook_says_what_is_assumed():
    topics = {topic.id: topic for topic in Rules.load("anachrony").topics}
    assert topics["ANA-SUPER-5"].assumed
    assert not topics["ANA-SUPER-4"].assumed
    assert any("(ANA-SUPER-5, assumed)" in ruling for ruling in topics["grand_reservoir"].rulings)
    assert topics["109"].text == "2 VP. Scientist, 1 neutronium: Time Travel, range 3; gain 2 VP."


def test_names_are_abbreviated_only_in_the_short_panels_of_a_compact_view():
    position = {"timeline": {"1": "archive_of_the_eras"}, "Ann": {"placed": ["adventure with engineer"]}}
    match = Match("anachrony", 2, modules=["pioneers", "guardians"], position=position)
    whole, compact = match.view("Ann"), match.view("Ann", compact=True)
    assert [replace(panel, short=None) for panel in compact.panels] == list(whole.panels)
    for words, letters in (("'Archive of the Eras'", "'Archive'"), ("'1 Engineer'", "'Eng'"), ("1 Worker", "1Wk")):
        assert words in repr(whole) and letters not in repr(whole)
        assert letters in repr(compact)
