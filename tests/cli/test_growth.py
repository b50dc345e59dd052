"""Many saves, many outcomes and a very wide screen."""

import json
import os

from typer.testing import CliRunner

from playmat import Match
from playmat.scripts import dumps
from playmat.session import _autosaves, autosaves
from playmat_cli._app import app


def test_an_old_unfinished_game_is_found_without_parsing_every_finished_one(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYMAT_HOME", str(tmp_path))
    match = Match("innovation", position={"deck": {str(age): {"size": 0} for age in range(1, 11)}})
    saves = tmp_path / "saves"
    saves.mkdir(exist_ok=True)
    (saves / "old.toml").write_text(dumps(match))
    os.utime(saves / "old.toml", (1e9, 1e9))
    match.play("draw")
    for number in range(100):
        (saves / f"{number}.toml").write_text(dumps(match))
    parsed = []
    summarise = _autosaves.summarise
    monkeypatch.setattr(_autosaves, "summarise", lambda path: parsed.append(path) or summarise(path))
    found = autosaves()
    assert [entry.path.name for entry in found if not entry.over] == ["old.toml"]
    assert (len(found), len(parsed), len(list(saves.iterdir()))) == (31, 31, 101)


def test_many_outcomes_are_summarised_unless_all_are_wanted(tmp_path):
    path = tmp_path / "currency.toml"
    path.write_text("""game = "innovation"
position.Ann = {board.green = ["Currency"], hand = ["Oars", "Tools", "Archery", "Pottery"]}""")

    def printed(*flags):
        return CliRunner().invoke(app, ["outcomes", str(path), "dogma Currency", *flags]).stdout

    # Each ordered choice of cards leaves another deck: 1 + 4 + 12 + 24 + 24.
    assert len(json.loads(printed("--json"))["outcomes"]) == 65
    summary = printed()
    assert "65 outcomes" in summary and "Ann.score: 0 or 2" in summary and "60 more" in summary
    assert "\n6. " not in summary and "\n65. " in printed("--all")


def test_an_absurd_width_is_cut_down(tmp_path):
    path = tmp_path / "game.toml"
    path.write_text('game = "innovation"')
    shown = [CliRunner().invoke(app, ["show", str(path)], env={"COLUMNS": size}) for size in ("1000", "99999999")]
    assert shown[0].exit_code == 0 and shown[0].stdout == shown[1].stdout
