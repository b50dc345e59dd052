"""The commands that take a game's name and facts in place of a file."""

import pytest
from typer.testing import CliRunner

from playmat import Match, SetupError
from playmat.scripts import odds, parse_facts
from playmat_cli._app import app


def facts(*lines):
    return [word for line in lines for word in ("--set", line)]


PIRATES = ["innovation", *facts("Ann.board.red=Pirate Code", "Bob.score_ages=1,3,4,5")]
PIONEER = ["anachrony", "-m", "pioneers", *facts("Ann.water=1", "Ann.exosuits=1", "Ann.active.scientist=1")]


@pytest.mark.parametrize(
    "line",
    ["Ann.hand=Oars,Tools", 'Ann.hand = ["Oars", "Tools"]', "Ann.hand=[Oars, Tools]", "Ann.hand＝Oars， Tools,"],
)
def test_a_fact_is_read_however_it_is_typed(line):
    assert parse_facts([line, "ann.score_pile="]) == {"Ann": {"hand": ["Oars", "Tools"], "score_pile": []}}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["innovation", *facts("Ann.hand")], "FACT=VALUE"),
        (["innovation", *facts("Ann.hand=Oars", "Ann.hand=Tools")], "given twice"),
        (["innovation", *facts("Ann.hnad=Oars")], "Did you mean 'hand'?"),
        (["inovation", *facts("Ann.hand=Oars")], "Did you mean 'innovation'?"),
        (["innovation", *facts("Ann.hand=Oars", "Ann.hand_ages=2")], "no 1 for Oars"),
        (["innovation", *facts("Ann.hand_ages=1", "Ann.hand_size=2")], "a hand of 1"),
        (["innovation", *facts("Ann.score_ages=" + "2," * 11)], "only 10 cards of age 2"),
        ([*PIONEER, *facts("Ann.sensors=4")], "from 0 to 3"),
        ([*PIONEER, *facts("Ann.upgrades=titanium", "Ann.power=7")], "makes it 4"),
    ],
)
def test_a_bad_fact_is_refused_with_its_cause(playmat, arguments, cause):
    result = playmat("moves", *arguments)
    assert result.exit_code == 2 and cause in result.stderr


def test_a_file_takes_no_facts(playmat, archery):
    result = playmat("moves", archery(), "--set", "actions=1")
    assert result.exit_code == 2 and "has its own" in result.stderr


@pytest.mark.parametrize("command", [["show"], ["hint", "--bot", "greedy"], ["moves"], ["score"]])
def test_every_command_that_reads_a_position_takes_facts(playmat, command):
    result = playmat(*command, "innovation", "--players", "Eve,Max", *facts("Eve.board.red=Archery"))
    assert result.exit_code == 0 and "Eve" in result.stdout


def test_outcomes_come_in_sentences_first_and_say_when_they_are_one_draw(playmat, archery):
    told = playmat("outcomes", *PIRATES, "dogma Pirate Code").stdout
    assert told.index("one draw of many") < told.index("Bob must obey") < told.rindex("transferred") < told.index(" = ")
    assert "one draw" not in playmat("outcomes", archery(), "dogma Archery").stdout


def test_moves_give_an_adventures_odds_but_keep_a_pipe_bare(playmat):
    result = playmat("moves", *PIONEER)
    assert "Ann: adventure with scientist" in result.stdout.splitlines() and "to succeed" in result.stderr
    details = playmat("moves", *PIONEER, "--details", "--json").json["details"]
    assert "to succeed" in details["Ann: adventure with scientist"]


def test_odds_as_json(playmat):
    # Power 2, 1 for the slot and a 5 or a 6 reach the Sandworm's 8.
    top = facts("adventure_deck.5+.cards=Giant Sandworm")
    of = 'Ann.adventures.has = ["Giant Sandworm"]'
    found = playmat("odds", *PIONEER, *top, "adventure with scientist", "--of", of, "--json").json
    assert (found["exact"], found["most"], found["most_fraction"]) == (True, 0.3333, "1/3")


def test_the_score_repays_warp_tiles_and_counts_end_game_cards(playmat):
    table = facts("era=7", "Ann.warps.6=gold,water", "Ann.gold=1", "Ann.breakthroughs=circle,triangle,square")
    result = playmat("score", "anachrony", *table, *facts("endgame_cards=breakthroughs"), "--json").json
    # One tile stays unpaid (-2), three Breakthroughs are a set (3 + 2), and they are the most (3).
    assert (result["totals"], result["winners"], result["warnings"]) == ({"Ann": 6, "Bob": 0}, ["Ann"], [])
    assert "End-game cards" in playmat("score", "anachrony", *table, "--json").json["warnings"][0]


def test_what_is_public_is_enough_for_a_position():
    bob = Match("innovation", position={"Bob": {"hand": ["Oars"], "hand_size": 3, "score_ages": [2, 2]}}).facts()["Bob"]
    assert "Oars" in bob["hand"] and (bob["hand_size"], bob["score"]) == (3, 4)
    ann = Match("anachrony", modules=["pioneers"], position={"Ann": {"power": 7, "sensors": 2}}).facts()["Ann"]
    assert (ann["power"], len(ann["sensors"])) == (7, 2)


def test_odds_range_over_a_breakthrough_known_by_its_shape():
    match = Match("anachrony", position={"Ann": {"breakthroughs": ["circle"]}})
    assert str(odds(match, {"Ann.breakthroughs": "circle warfare"}).most.value) == "1/5"
    with pytest.raises(SetupError, match="circle"):  # A check on a shape alone could never match.
        odds(match, {"Ann.breakthroughs": "circle"})


def test_the_shell_completes_facts():
    line = {"_PLAYMAT_COMPLETE": "complete_bash", "COMP_WORDS": "playmat odds innovation --set Bob.score_a"}
    result = CliRunner().invoke(app, env=line | {"COMP_CWORD": "4"}, prog_name="playmat")
    assert result.stdout.split() == ["Bob.score_ages="]
