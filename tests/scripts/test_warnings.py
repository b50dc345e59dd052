import re
from pathlib import Path

import pytest

from chance_games import Casino, Podium
from playmat import register
from playmat.scripts import check_file
from playmat.scripts._checking import luck

SANDWORM = """
game = "anachrony"
modules = ["pioneers"]
[position]
Ann = { water = 2, exosuits = 1, active.scientist = 1 }
adventure_deck."5+".cards = ["Giant Sandworm"]
%s
[[step]]
play = ["Ann: adventure with scientist"]
%s
"""
SEALED = """
game = "anachrony"
position.phase = "warp"
[[step]]
play = ["Ann: warp gold"]
never = [{ Ann.gold = 1 }]
"""
OARS = 'game = "innovation"\n[position]\nAnn.hand = ["Tools"]\ndeck.1.cards = ["Oars"]\n[[step]]\n'
PIRATES = 'game = "innovation"\n[position]\nAnn.board.red = "Pirate Code"\nBob.score_ages = [1, 3, 4, 5]\n[[step]]\n'


@pytest.mark.parametrize(
    ("script", "warning"),
    [
        (SANDWORM % ("", "always.Ann.adventures = []"), r"always: It rests on a roll.* with a roll of [56]"),
        (SEALED, "never: The outcomes stop at the sealed choice of Bob"),
        (OARS + 'illegal = "Ann: Tools"', 'no move of that kind: "Ann: meld Tools" is legal'),
        (OARS + 'play = "draw"\nnever.Ann.hand = "Oars"', r'compared whole.*Ann.hand.has = \["Oars"\]'),
        (OARS + 'play = ["draw", "draw"]\nnever.Ann.hand.has = "Writing"', "never: It rests on .*Writing as card 2"),
        ('game = "anachrony"\nmodules = "guardians"\nposition.Ann.guardians = 2', "Ann.guardians: .*spot 2"),
    ],
)
def test_a_misleading_pass_is_a_warning_that_strict_fails_on(playmat, write, script, warning):
    path = write(script)
    lenient = playmat("check", path, "--json")
    [told] = lenient.json["files"][0]["warnings"]
    assert lenient.exit_code == 0 and re.search(warning, told)
    strict = playmat("check", path, "--strict")
    assert strict.exit_code == 1 and told in strict.stdout


@pytest.mark.parametrize(
    "script",
    [
        SANDWORM % ("rolls.adventure = [1]", "always.Ann.adventures = []"),
        SANDWORM % ("", "always.Ann.exosuits = 0"),
        SANDWORM % ("", 'chance = "all"\npossible = [{ Ann.adventures = [] }, { Ann.adventures.size = 1 }]'),
        OARS
        + 'illegal = ["meld Oars", "Bob: draw"]\nplay = "draw"\nalways.Ann.hand = { has = "Oars", lacks = "Sailing" }',
        PIRATES + 'play = "dogma Pirate Code"\nchance = "ALL"\nalways.Bob.score_ages.has = 5',
    ],
)
def test_a_sound_check_has_no_warning(write, script):
    report = check_file(write(script), warn=True)
    assert (report.errors, report.warnings) == ([], [])


@pytest.mark.parametrize(
    ("script", "error"),
    [
        (SANDWORM % ("", 'chance = "all"\nalways.Ann.adventures = []'), r'"Giant Sandworm"\] with a roll of [56]'),
        (
            PIRATES + 'play = "dogma Pirate Code"\nchance = "all"\nnever.Ann.score_pile.has = "Oars"',
            "Oars in Bob's score pile after the answers",
        ),
        (OARS + 'play = "draw"\nnever.Ann.hand.has = "Oars"', "but there is one"),
        (OARS + 'expect.Ann.hand.lacks = ["Oars", "Tools"]', r'expected a list without \["Oars", "Tools"\]'),
        (OARS + "expect.Ann.hand_ages.has = [1, 1]", r"expected a list with \[1, 1\], actual \[1\]"),
        ('game = "podium"\n[[step]]\nplay = "race"\nnever.gold = 7', "but there is one"),
        ('game = "casino"\n[[step]]\nplay = "handful"\nchance = "all"\nnever.total = 49', "cannot all be searched"),
    ],
)
def test_a_false_claim_fails_with_what_leads_to_it(monkeypatch, write, script, error):
    monkeypatch.setattr(luck, "MAX_PATHS", 1_000)
    register(Podium)
    register(Casino)
    report = check_file(write(script), warn=True)
    assert report.usable and re.search(error, report.errors[0])


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ('never.Ann.hand.has = "Oras"', "Did you mean 'Oars'?"),
        ("never.Ann.hand.lacks = []", "says nothing"),
        ("never.Ann.score.has = 1", "Ann.score is not a list"),
        ("never.Ann.hand.size = -1", "Ann.hand.size"),
        ('never.Ann.hand.hsa = "Oars"', "Ann.hand"),
        ('chance = "any"\nnever.over = true', "chance"),
        ('chance = "all"\nexpect.over = false', "this step has none"),
    ],
)
def test_a_slip_makes_the_file_unusable(write, step, cause):
    report = check_file(write(OARS + step))
    assert not report.usable and cause in report.errors[0]


def test_the_manuals_scripts_have_no_warnings(write):
    root = Path(__file__).parents[2]
    pages = [page.read_text("utf-8") for page in (root / "README.md", *root.glob("docs/*.md"))]
    blocks = [block for page in pages for block in re.findall(r"^```toml\n(.*?)^```", page, re.DOTALL | re.MULTILINE)]
    scripts = [block for block in blocks if "[[step]]" in block and "game = " in block]
    assert len(scripts) > 3
    assert [warning for script in scripts for warning in check_file(write(script), warn=True).warnings] == []
