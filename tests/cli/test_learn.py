"""`playmat learn`, and the lessons behind it."""

from pathlib import Path

import pytest

from playmat import IllegalMove, installed
from playmat.lessons import Lesson, find_lesson
from playmat.session import autosaves

SHIPPED = sorted(Path(__file__).parents[2].glob("plugins/*/lessons/*.toml"))
PLUGIN = """
from playmat import Action, Game, Player

class Stairs(Game[Player]):
    name = "stairs"
    seats = 2
    height: int = 0

    def actions(self, player):
        return [Action(f"climb {steps}", self.climb, steps) for steps in (1, 2)]

    def climb(self, player, steps):
        self.height += steps
        self.end_turn()
"""
LESSON = """
game = "stairs"
players = ["Ann", "Bob"]

[[step]]
say = "Start [/b] slowly."
play = ["Ann: climb 1"]

[[step]]
say = "Bob hurried."
play = ["Bob: climb 2"]

[[step]]
say = "Catch up."
play = ["Ann: climb 2"]
expect = { height = 5 }

[[step]]
say = "Well done."
"""


@pytest.fixture
def stairs(tmp_path):
    """The arguments that teach a plugin of one file."""
    (tmp_path / "stairs.py").write_text(PLUGIN, "utf-8")
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons" / "stairs.toml").write_text(LESSON, "utf-8")
    return ["learn", "stairs", "--plugin", tmp_path / "stairs.py"]


def test_any_plugin_can_ship_a_lesson(playmat, stairs):
    output = playmat(*stairs, typed=["1", "climb 2", "n"]).stdout
    said = ["Start [/b] slowly.", "Move 1 of 2: type 1", "Bob: climb 2", "Bob hurried. Catch up.", "Well done."]
    places = [output.index(text) for text in said]
    assert places == sorted(places)
    assert autosaves() == []


def test_another_move_is_refused_and_undo_goes_back(playmat, stairs):
    output = playmat(*stairs, typed=["2", "1", "undo", "quit"]).stdout
    assert "the lesson goes on with 'climb 1'" in output
    assert output.count("Move 1 of 2") == 2
    assert "The lesson is over" not in output


def test_playing_on_is_an_ordinary_saved_game(playmat, stairs):
    playmat(*stairs, typed=["1", "2", "y", "quit"])
    (save,) = autosaves()
    assert (save.played, list(save.bots)) == (4, ["Bob"])


@pytest.mark.parametrize(
    ("old", "new", "complaint"), [("height = 5", "height = 6", "step 3"), ("say =", "# say =", "This is no lesson")]
)
def test_a_lesson_that_is_untrue_or_silent_is_refused(playmat, stairs, old, new, complaint):
    Path("lessons/stairs.toml").write_text(LESSON.replace(old, new), "utf-8")
    assert complaint in playmat(*stairs, status=2).stderr


def test_lessons_are_listed_and_a_missing_one_is_explained(playmat):
    assert "playmat learn anachrony" in playmat("learn").stdout
    assert "bazaar has no lesson" in playmat("learn", "bazaar", status=1).stderr
    assert "Did you mean 'anachrony'" in playmat("learn", "anacrony", status=2).stderr


def test_each_shipped_lesson_is_found_by_its_plugin():
    found = [find_lesson(entry.load()) for entry in (*installed("game"), *installed("module"))]
    assert sorted(filter(None, found)) == SHIPPED


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_lesson_is_true_and_speaks_briefly_at_every_move(path):
    lesson = Lesson(path)
    while not lesson.done:
        if bot := lesson.bot_to_move():
            lesson.play_bot(lesson.think(bot)())
        else:
            assert 0 < len(" ".join(lesson.remarks)) < 280
            lesson.seat("Ann").play(lesson.next_move)
    with pytest.raises(IllegalMove, match="over"):
        lesson.play("Ann: pass")
