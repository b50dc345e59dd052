"""Files as people write them, and files that cannot be used."""

import json
import tomllib
from pathlib import Path
from random import Random

import jsonschema
import pytest

from playmat import Match, MoveError, PlaymatError
from playmat.scripts import check_file, dumps, open_game, read_components
from playmat.scripts._format.components import overlay
from playmat.scripts._format.inline import inline
from playmat.scripts._format.model import schema

ROOT = Path(__file__).parents[2]
CLEAN = """\
game = "innovation"
players = ["Ann", "Zoë"]
seed = 7

[options]
edition = "first"

[position]
Ann.board.red = ["Archery"]
"Zoë".hand = ["A.I.", "Robotics"]

[[step]]
illegal = ["Ann: achieve 1"]
play = ["Ann: dogma Archery", "Zoë: A.I."]
expect = { Ann.icons.castle = 2, Ann.icons.bulb = 1, Ann.hand = ["A.I."] }
possible = [{ actions = 1 }]
"""
SPELLINGS = {
    "UTF-8 with a mark": CLEAN.encode("utf-8-sig"),
    "Notepad's Unicode": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "big-endian with no mark": CLEAN.encode("utf-16-be"),
    "UTF-32 with a mark": CLEAN.encode("utf-32"),
    "UTF-32 with no mark": CLEAN.encode("utf-32-be"),
    "a code page in a comment": "# café\n".encode("cp1252") + CLEAN.encode(),
    "CR alone": CLEAN.replace("\n", "\r"),
    "capitals": CLEAN.upper().replace('["ANN", "ZOË"]', '["Ann", "Zoë"]'),
    "stray spaces": CLEAN.replace('["', '[" ').replace('"]', ' "]').replace(": ", " :  "),
    "no accents, no dots": CLEAN.replace("Zoë:", "zoe:").replace('"Zoë".', "Zoe.").replace("A.I.", "AI"),
    "other words": CLEAN.replace("castle", "tower").replace("bulb", "lightbulb"),
    "numbers in quotes": CLEAN.replace("= 7", '= "7"').replace("= 2", '= " 2"'),
    "no lists": CLEAN.replace('["Ann: achieve 1"]', '"achieve 1"').replace("[{", "{").replace("}]", "}"),
    "names in one text": CLEAN.replace('["Ann", "Zoë"]', '"Ann, Zoë"').replace("[[step]]", "[step]"),
    "moves as lines": CLEAN.replace('["Ann: dogma Archery", "Zoë: A.I."]', '"""\n dogma Archery\n A.I.\n"""'),
    "a word processor": CLEAN.replace('"first"', "“first”").replace(" = ", "\u00a0= "),
    "a code fence": f"```toml\n{CLEAN}```\n",
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_another_spelling_gives_the_same_game(write, spelling):
    path = write(SPELLINGS[spelling], "other.toml")
    assert check_file(path).errors == []
    assert open_game(path).match.facts() == open_game(write(CLEAN)).match.facts()


BAD = {
    "The file is empty": "# nothing\n",
    "The key 'game' is missing": "seed = 1",
    "line 2: The text is in an unknown encoding": CLEAN.encode("cp1252"),
    "not text": b"\x89PNG\r\n\x1a\n\0\0\0\r",
    "cut short, or is not text": CLEAN.encode("utf-16")[:-1],
    "line 1, column 8: This is not valid TOML": "game = innovation",
    "line 4, column 9: This is not valid TOML: Cannot overwrite": 'game = "bazaar"\n\nseed = 1\nseed = 2',
    "line 2: The file is cut short": 'game = "bazaar"\nplayers = ["Ann",\n',
    "A newer Playmat wrote it": 'format = 2\ngame = "bazaar"\nnovelty = 1',
    "Did you mean 'innovation'?": 'game = "inovation"',
    "No module 'tithes' is installed": 'game = "bazaar"\nmodules = ["tithes"]',
    "It belongs under a [[step]] line": 'game = "bazaar"\nplay = ["pass"]',
    "'seed' and 'Seed' are the same key": 'game = "bazaar"\nseed = 1\nSeed = 2',
    "options: 'rounds' and 'ROUNDS' are the same key": 'game = "bazaar"\noptions = { rounds = 1, ROUNDS = 2 }',
    "seed: 1.5 is not a whole number": 'game = "bazaar"\nseed = 1.5',
    "step 1: play, item 2: True must be a text": 'game = "bazaar"\n[[step]]\nplay = ["pass", true]',
    "players: A player cannot be called 'ann'": 'game = "bazaar"\nplayers = ["Ann", "ann"]',
    "bots: There is no player 'Cat'": 'game = "bazaar"\nbots.Cat = "random"',
    "position: Archery cannot be in two places": CLEAN.replace("Robotics", "Archery"),
    "the limit is 5 MB": "#" * 5_000_001,
    "nested too deeply": "x = " + "[" * 100_000,
    "the limit is 64 levels": "a" + ".a" * 100_000 + " = 1",
    "Tables and lists are nested": "x = " + ("{" + "a." * 50 + "a = ") * 50 + "1" + "}" * 50,
    "too many digits": "seed = " + "9" * 10_000,
    "A number in the file": "seed = 0x" + "f" * 10_000,
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_gets_its_name_and_the_cause(write, cause):
    report = check_file(path := write(BAD[cause]))
    assert (report.ok, report.usable) == (False, False)
    assert report.errors[0].startswith(f"{path}: ") and cause in report.errors[0]


def test_brackets_and_dots_in_texts_and_comments_are_no_nesting(write):
    noise = '[{a.\\"' * 100 + "\\\\"
    assert check_file(write(f'# {noise}\ntitle = \'{noise}\'\nrules = """\n{noise}"""\n{CLEAN}')).errors == []


def test_corrections_replace_single_fields_of_a_scripts_components():
    own = {
        "building": [{"vp": 1, "id": 101, "cost": {"gold": 1}}, {"id": 102, "vp": 2}],
        "guardian": [{"spot": 1, "water": 4}, {"spot": 2, "water": 2}],
    }
    corrections = {"Building": {"101": {"cost": {"water": 2}}}, "guardian": [{"spot": 2, "water": 3}], "die": {"n": 8}}
    assert overlay(own, corrections) == {
        "building": {"101": {"vp": 1, "cost": {"water": 2}}, "102": {"vp": 2}},
        "guardian": {"1": {"water": 4}, "2": {"water": 3}},
        "die": {"n": 8},
    }


@pytest.mark.parametrize("text", ["[die]\nfaces = 8", "[components.die]\r\nfaces = 8"])
def test_a_components_file_is_read_as_a_script_is(write, text):
    assert read_components(write(text.encode("utf-16"))) == {"die": {"faces": 8}}


SCRAPS = [
    *"[]{}\"'=.,:#\n\\ -0",
    "[[step]]\n",
    "true",
    "1e999",
    "nan",
    "1979-05-27",
    "none",
    "pass",
    "王",
    "\u202e",
    "99",
]


def mangled(text, random):
    for _ in range(random.randint(1, 3)):
        start, source = random.randrange(len(text) + 1), random.randrange(len(text) + 1)
        insert = random.choice(["", random.choice(SCRAPS), text[source : source + 12]])
        text = text[:start] + insert + text[start + random.choice([0, 1, 6]) :]
    return text


def with_a_wrong_value(data, random):
    holder = data
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list)) or random.random() < 0.2:
            holder[key] = random.choice([-1, 0, 10**15, 0.5, True, "", "none", "Ann", [], [[]], [1], {}, {"a": {}}])
            return data
        holder = holder[key]


def test_no_damage_to_a_script_or_a_save_gets_past_the_reader(write):
    random, verdicts = Random(1), set()
    samples = [CLEAN, dumps(open_game(write(CLEAN)).match.at(1), bots={"Ann": "random"})]
    for turn in range(500):
        text = random.choice(samples)
        if turn % 2:
            data = with_a_wrong_value(tomllib.loads(text), random)
            path = write("\n".join(f"{key} = {inline(value)}" for key, value in data.items()))
        else:
            path = write(mangled(text, random))
        report = check_file(path)
        verdicts.add((report.ok, report.usable))
        assert all(error.startswith(str(path)) for error in report.errors)
        try:
            dumps(open_game(path).match)
        except PlaymatError:
            assert not report.ok
    assert verdicts == {(True, True), (False, True), (False, False)}


@pytest.mark.parametrize("game", ["bazaar", "innovation"])
def test_a_mangled_move_is_played_or_refused_and_then_changes_nothing(game):
    random, match, refused = Random(2), Match(game), 0
    for _ in range(300):
        if match.over:
            match = Match(game, seed=random.randrange(100))
        before, move = (match.played, match.moves()), random.choice(match.moves())
        try:
            match.play(mangled(move, random))
        except MoveError:
            refused += 1
            assert (match.played, match.moves()) == before
            match.play(move)
    assert 150 < refused < 300


def test_the_schema_is_in_step_with_the_models():
    path = ROOT / "schemas" / "script.schema.json"
    assert json.loads(path.read_text("utf-8")) == schema(), "Write it anew: see 'Schema' in docs/scripts.md"


def test_the_schema_takes_scripts_and_saves_but_no_unknown_key(write):
    validator = jsonschema.Draft202012Validator(schema())
    for text in (CLEAN, SPELLINGS["no lists"], dumps(open_game(write(CLEAN)).match)):
        validator.validate(tomllib.loads(text))
    for text in (CLEAN.replace("expect", "expcet"), CLEAN + "never = [{}]", "seed = 1"):
        assert not validator.is_valid(tomllib.loads(text))
