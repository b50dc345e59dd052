"""Saves that are damaged, edited or unusual, and lists as people type them."""

import re
import tomllib

import pytest

from playmat import Action, Game, Match, Option, register
from playmat.scripts import ScriptError, check_file, dumps, open_game
from playmat_cli._commands.options import read_names, read_options, read_players


def played(moves):
    match = Match("innovation", seed=4)
    for _ in range(moves):
        match.play("draw" if match.played > 1 else match.moves()[0])
    return match


@pytest.mark.parametrize(
    ("field", "old", "new"),
    [
        ("board", r'\["red", \{zone = [^}]*\}\]', '["red", 0]'),
        ("tucked", "tucked = 0", 'tucked = "none"'),
        ("score_pile", r"score_pile = .*", "score_pile = 3"),
        ("achievements", r"(?m)^achievements = \[\]", "achievements = [{seat = 0}]"),
    ],
)
def test_a_value_of_the_wrong_type_is_named_and_the_moves_are_trusted(write, field, old, new):
    match = played(6)
    path = write(re.sub(old, new, dumps(match), count=1))
    opened = open_game(path)
    [notice] = opened.notices
    assert f"damaged: the field '{field}' of Ann" in notice and "corrected" not in notice
    assert opened.match.facts() == match.facts()
    report = check_file(path)
    assert not report.usable and field in report.errors[0]


def test_a_damaged_checkpoint_that_no_moves_vouch_for_is_refused(write):
    text = re.sub(r"score_pile = .*", "score_pile = 3", dumps(played(6)), count=1)
    with pytest.raises(ScriptError, match="damaged: the field 'score_pile' of Ann holds 3 where a Zone belongs"):
        open_game(write(text.replace('"Ann: draw"', '"Ann: achieve 9"')))


def test_a_field_that_cannot_be_loaded_is_named(write):
    with pytest.raises(ScriptError, match="The field 'tucked' is at fault"):
        open_game(write(dumps(played(6)).replace("tucked = 0", 'tucked = {zone = ["Oars"]}', 1)))


class Loose(Game):
    name = "loose"
    label: int = 0
    pile: int = 1
    factor = 2**40

    def actions(self, player):
        return [Action("grow", self.grow)]

    def grow(self, player):
        self.label = "grown"
        self.pile *= self.factor


def test_loose_annotations_and_huge_numbers_open_before_and_after_a_correction(write, monkeypatch):
    register(Loose)
    match = Match(Loose)
    for _ in range(30):
        match.play("grow")
    path = write(dumps(match))
    assert open_game(path).notices == [] and check_file(path).ok
    monkeypatch.setattr(Loose, "factor", 2)
    opened = open_game(path)
    [notice] = opened.notices
    assert "corrected" in notice and opened.match.state.pile == 2**1200


@pytest.mark.parametrize("kept", [0, 1, 4, 5])
def test_deleting_the_last_moves_takes_them_back(write, kept):
    lines = dumps(played(6)).splitlines()
    opened = open_game(write("\n".join([*lines[: kept - 7], "]"])))
    assert (opened.match.facts(), opened.match.history) == (played(kept).facts(), played(kept).history)
    assert "corrected" not in opened.notices[0]


@pytest.mark.parametrize("seed", [2**63 - 1, -(2**63), 2**63, -(2**63) - 1, 10**300 - 1, 1 - 10**300], ids=range(6))
def test_every_seed_is_saved_as_portable_toml(write, seed):
    text = dumps(Match("bazaar", seed=seed))
    assert tomllib.loads(text)["seed"] == (seed if -(2**63) <= seed < 2**63 else str(seed))
    assert open_game(write(text)).match.seed == seed


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ('"小明，小红, 小刚"', ("小明", "小红", "小刚")),
        ('"小明、小红；小刚"', ("小明", "小红", "小刚")),
        ('"小明\u3000小红"', ("小明", "小红")),
        ('"山田\u3000太郎、花子"', ("山田\u3000太郎", "花子")),
        ('["甲、乙"，"丙"]', ("甲、乙", "丙")),
        ('[‘O’Neil’, ‘James’’, "D’Arcy"]', ("O’Neil", "James’", "D’Arcy")),
    ],
)
def test_players_as_people_type_them(write, typed, names):
    assert open_game(write(f'game = "innovation"\nplayers = {typed}')).match.players == names


def test_full_width_marks_on_the_command_line():
    assert read_players("小明，小红＝search：20、") == (["小明", "小红"], {"小红": "search:20"})
    assert read_names(["a；b", "c\u3000d"]) == ["a", "b", "c", "d"]
    assert read_options(["label＝a＝b"]) == {"label": "a＝b"}


def test_full_width_marks_in_a_list_option():
    class Painted(Loose):
        name = "painted"
        options = {"colours": Option(())}

    assert Match(Painted, options={"colours": "红、蓝，绿"}).rules.options["colours"] == ("红", "蓝", "绿")
