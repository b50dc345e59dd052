import csv
import json
from pathlib import Path

import pytest

from playmat.scripts import check_file, open_game
from playmat.simulation import _simulate
from playmat.simulation._figures.estimates import Rate, Spread


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_seats_rotate_and_forced_moves_are_no_decisions(simulate):
    report = simulate("race", "--games", 7, "--players", 3, "--bots", "last,random")
    assert (report["games"], report["finished"], report["decisions"]) == (7, 7, 14)
    assert report["bots"] == ["last", "random", "last"]
    assert report["wins"] == [3, 2, 2]
    assert [seat["wins"] for seat in report["by_seat"]] == [7, 0, 0]
    assert {bot: rate["wins"] for bot, rate in report["by_bot"].items()} == {"last": 5, "random": 2}
    assert {lane: (rate["wins"], rate["games"]) for lane, rate in report["by_trait"]["lane"].items()} == {
        "inner": (7, 7),
        "finish line": (0, 14),
    }
    assert report["endings"] == {"finish line": 7}
    assert report["scores"] == {"mean": -3, "median": -3, "min": -8, "max": 2}


@pytest.mark.parametrize(("result", "wins"), [("all", [2, 2, 2]), ("nobody", [0, 0, 0])])
def test_a_shared_win_is_split(simulate, result, wins):
    assert simulate("race", "--games", 6, "--players", 3, "--option", f"result={result}")["wins"] == wins


def test_wins_follow_the_order_of_the_bots(simulate):
    assert simulate("innovation", "--games", 1, "--bots", "random,greedy")["wins"] == [0, 1]


def test_bots_may_be_given_with_the_players_or_decide_their_number(simulate):
    assert simulate("race", "--games", 1, "--players", "Zoe,Yan=last")["bots"] == ["random", "last"]
    assert simulate("race", "--games", 1, "--bots", "last,last", "--bots", "random")["wins"] == [1, 0, 0]


def test_the_seed_decides_the_games(simulate):
    first, again, other = (simulate("innovation", "--games", 3, "--seed", seed) for seed in (1, 1, 2))
    assert first == again
    assert first["decisions"] != other["decisions"]


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))]
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert Rate(wins, games).interval == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(("values", "median"), [([5], 5), ([1, 2, 9], 2), ([1, 2, 4, 9], 3), ([1, 1, 1, 9], 1)])
def test_the_median(values, median):
    assert Spread(values).median == median


def test_the_report_has_rates_endings_and_histograms(playmat):
    result = playmat("simulate", "race", "--games", 20, "--bots", "last,random", "--option", "label=[/b] 王小明")
    lines = [" ".join(line.strip("█▏▎▍▌▋▊▉").split()) for line in result.stdout.splitlines()]
    assert (result.exit_code, result.stderr) == (0, "")
    for line in [
        "last 10 20 50.0% 29.9% to 70.1%",
        "seat 1 20 20 100.0% 83.9% to 100.0%",
        "Wins by lane wins games rate 95% interval",
        "[/b] 王小明 20 100.0%",
        "Length in decisions games",
        "2 20",
        "-3 20",
        "mean -0.5, median -0.5, from -3 to 2",
    ]:
        assert line in lines


def test_csv_has_a_row_a_game(simulate):
    simulate("race", "--games", 3, "--players", "Zoë,王小明=last", "--csv", "games.csv")
    rows = rows_of("games.csv")
    assert [(row["game"], row["winners"], row["seat 1 bot"]) for row in rows] == [
        ("1", "Zoë", "random"),
        ("2", "王小明", "last"),
        ("3", "Zoë", "random"),
    ]
    assert [rows[0][f"seat 2 {column}"] for column in ("win", "score", "lane")] == ["0", "-3", "finish line"]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@SUM(A1)", "＝1"])
def test_no_text_in_the_csv_is_a_formula(simulate, text):
    simulate("race", "-n", 1, "--players", "-Ann,@Bob", "--option", f"label={text};{text}", "--csv", "games.csv")
    (row,) = rows_of("games.csv")
    assert row["ending"] == row["seat 2 lane"] == f"'{text};'{text}"
    assert (row["winners"], row["seat 2 player"]) == ("'-Ann", "'@Bob")


def test_a_run_that_cannot_start_leaves_the_csv_as_it_was(playmat):
    Path("old.csv").write_text("kept")
    for name in ("old.csv", "new.csv"):
        assert playmat("simulate", "innovation", "--option", "teams=true", "--csv", name).exit_code == 2
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"old.csv": "kept"}


@pytest.mark.parametrize("fault", ["setup", "actions", "move", "traits", "endless"])
def test_a_broken_game_is_saved_and_the_rest_go_on(simulate, fault):
    words = ("race", "--games", 16, "--option", f"fault={fault}", "--max-decisions", 50, "--csv", "games.csv")
    report = simulate(*words, status=1)
    scripts = sorted(Path("broken-games").iterdir())
    assert 0 < report["broken"] == len(scripts) == 16 - report["finished"] < 16
    assert sum(report["wins"]) == report["finished"]
    assert sorted(Path(row["script"]) for row in rows_of("games.csv") if row["error"]) == scripts
    (error,) = report["errors"]
    assert ("within 50 decisions" if fault == "endless" else "bad luck") in error["error"]
    if fault in ("traits", "endless"):
        assert open_game(error["script"]).match.played == (3 if fault == "traits" else 50)
    else:
        assert "bad luck" in check_file(error["script"]).errors[0]


def test_saving_broken_games_replaces_no_other_file_and_has_a_limit(playmat, monkeypatch):
    monkeypatch.setattr(_simulate, "MOST_SCRIPTS", 2)
    words = ("simulate", "race", "--games", 5, "--bots", "wild", "--broken", "bugs")
    assert "The bot wild chose 'jump'" in playmat(*words).stdout
    edited = next(Path("bugs").iterdir())
    edited.write_text("my notes")
    assert "5 games broke. 2 of them saved" in playmat(*words).stdout
    assert edited.read_text() == "my notes"
    assert len(list(Path("bugs").iterdir())) == 3


def test_the_report_survives_a_folder_that_cannot_be_written(playmat):
    Path("bugs").write_text("a file")
    result = playmat("simulate", "race", "--games", 2, "--bots", "wild", "--broken", "bugs", "--json")
    assert (result.exit_code, json.loads(result.stdout)["broken"]) == (1, 2)
    assert result.stderr.count("cannot be saved") == 1


def test_a_bot_on_the_clock_is_pointed_out(playmat):
    assert "will not repeat" in playmat("simulate", "race", "--games", 1, "--bots", "search:1ms").stderr
    assert not playmat("simulate", "race", "--games", 1, "--bots", "search:1").stderr


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--games", "0"], "--games"),
        (["--jobs", "-1"], "--jobs"),
        (["--bots", ","], "names no bot"),
        (["--bots", "gredy"], "greedy"),
        (["--bots", "random,search:x"], "search:200"),
        (["--bots", "last,last,last", "--players", "2"], "3 bots for 2 players"),
        (["--bots", "last", "--players", "Ann,Bob=last"], "not in both"),
        (["--players", "9"], "2 to 4 players"),
        (["--csv", "nowhere/games.csv"], "No such file"),
        (["--scheduler", " "], "needs the address"),
        (["--scheduler", "", "--jobs", "2"], "not both"),
    ],
)
def test_bad_arguments_are_explained(playmat, words, message):
    result = playmat("simulate", "race", *words, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
