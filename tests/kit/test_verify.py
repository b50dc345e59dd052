import json
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playmat import Action, Component, Game, Match, Module, SetupError
from playmat.scripts import check_file
from playmat.scripts._format import writer as _writer
from playmat.testing import CHECKS, VerificationError, _watchdog, check_match, load_plugin, verify
from playmat.testing.strategies import matches, moves
from toy_games import Alms, Bazaar

BROKEN = Path(__file__).with_name("broken_games.py")
CAUGHT_BY = {
    "rules": "crashes crashes-in-setup asks-without-answers dead-end seat-for-player calls-at-once bare-score",
    "ends": "endless spins",
    "turns": "keeps-the-turn",
    "names": "same-text same-but-for-case no-label wrong-notation",
    "refusals": "fines-wrong-moves",
    "components": "loses-cards shares-a-zone overspends",
    "invariants": "breaks-its-promise promising-module",
    "views": "counts-looks counts-listings off-the-track bare-item",
    "facts": "narrow-fact",
    "log": "logs-too-little logs-a-list logs-late",
    "seed": "own-dice remembers-other-games",
    "processes": "set-order",
    "forks": "global-state stateful-module uncopyable",
    "saves": "state-in-a-cache",
    "samples": "remembers-a-hidden-card",
    "hidden": "shows-hands peeping-module telling-detail telling-refusal telling-score logs-the-card logs-the-name "
    "logs-the-value logs-the-deal logs-rarely buries-in-the-open offers-hidden-cards telling-prompt "
    "telling-sealed-choice",
    "asking": "asks-only-holders",
}
seeded = settings(max_examples=15, derandomize=True, deadline=None, database=None)


@pytest.fixture
def plugins():
    return {plugin.name: plugin for plugin in load_plugin(BROKEN)}


def failure_of(*arguments, **keywords):
    with pytest.raises(VerificationError) as caught:
        verify(*arguments, **{"max_moves": 300, **keywords})
    return caught.value


def test_every_check_has_a_broken_plugin_and_every_broken_plugin_a_check(plugins):
    assert CAUGHT_BY.keys() == CHECKS.keys()
    assert set(" ".join(CAUGHT_BY.values()).split()) == plugins.keys() - {"sound", "discreet"}


@pytest.mark.parametrize(("name", "check"), [(n, check) for check, names in CAUGHT_BY.items() for n in names.split()])
def test_a_fault_is_found_with_its_line_and_a_short_script_that_shows_it_again(plugins, monkeypatch, name, check):
    if name == "spins":
        monkeypatch.setattr(_watchdog, "PATIENCE", 0.2)
    failure = failure_of("sound", modules=[name]) if issubclass(plugins[name], Module) else failure_of(name)
    assert failure.check == check
    assert failure.where.startswith(f"{BROKEN}:") and failure.code.endswith("# here")
    assert len(failure.moves) <= 14  # the moves that empty the deck
    Path("failure.toml").write_text(failure.script)
    again = failure_of(Path("failure.toml"), games=3)
    assert (again.check, again.where) == (check, failure.where)


@pytest.mark.parametrize("name", ["sound", "discreet"])
def test_a_sound_game_passes_with_each_number_of_players(plugins, name):
    summary = verify(name, games=8, skip=["processes"])
    assert (summary.games, summary.endings, summary.unchecked) == (8, {"deck empty": 8}, {"processes": "skipped"})


def test_classes_need_no_registering_and_other_processes_find_them():
    assert verify(Bazaar, modules=[Alms], games=4).unchecked == {}


def test_a_class_that_no_other_process_can_import_is_reported_as_unchecked():
    class Local(Bazaar):
        name = "local"

    assert list(verify(Local, games=3).unchecked) == ["processes"]


def test_what_never_came_into_play_is_reported():
    class Idle(Game):
        name = "idle"
        components = [Component("Ace")]
        notation = ["win", "buy COMPONENT"]

        def actions(self, player):
            return [Action("win", self.finish)]

    summary = verify(Idle, games=1)
    assert summary.unplayed == ["buy COMPONENT"]
    assert "`put`" in summary.unchecked["components"]


def test_a_crash_shrinks_to_the_two_plays_that_cause_it_and_its_script_passes_once_mended(plugins):
    failure = failure_of("crashes", 2)
    assert [move.split()[1] for move in failure.moves] == ["play", "play"]
    Path("crash.toml").write_text(failure.script)
    assert "ZeroDivisionError" in check_file("crash.toml").errors[0]
    Path("crash.toml").write_text(failure.script.replace('"crashes"', '"sound"'))
    assert check_file("crash.toml").ok


@pytest.mark.parametrize(
    ("name", "culprit"),
    [("global-state", "the global `JACKPOT`"), ("own-dice", "`random`"), ("state-in-a-cache", "`_jackpot`")],
)
def test_the_message_names_what_holds_the_stray_state(plugins, name, culprit):
    assert culprit in failure_of(name).message


def test_a_save_file_that_opens_as_another_game_is_caught(plugins, monkeypatch):
    monkeypatch.setattr(_writer, "_step", lambda moves, write=_writer._step: write(moves[:-1]))
    assert failure_of("sound").check == "saves"


def test_games_start_from_a_position(plugins):
    position = {"pile": ["Oak 1"], "Ann": {"hand": ["Oak 2"]}, "Bob": {"hand": ["Oak 3"]}}
    failure = failure_of("crashes", 2, position=position)
    assert len(failure.moves) <= 2
    assert tomllib.loads(failure.script)["position"] == position


def test_a_check_can_be_skipped_but_not_misspelt(plugins):
    assert verify("logs-the-value", games=3, skip=["hidden", "processes"]).games == 3
    with pytest.raises(SetupError, match="Did you mean 'hidden'"):
        verify("sound", skip=["hiden"])


def test_check_match_looks_at_one_point_and_leaves_the_match_there(plugins):
    match = Match("logs-the-card")
    check_match(match)
    assert match.played == 0
    match.play("draw")
    with pytest.raises(VerificationError, match="Bob is told 'Ann likes"):
        check_match(match)


def test_the_strategy_reaches_questions_inside_actions_and_every_number_of_players():
    reached = set()

    @settings(seeded, max_examples=40)
    @given(matches(Bazaar, max_moves=12), st.data())
    def explore(match, data):
        reached.update([len(match.players), "mid-action" if match.mid_action else "between actions"])
        if not match.over:
            match.play(data.draw(moves(match)))
        check_match(match)

    explore()
    assert reached == {2, 3, 4, "mid-action", "between actions"}


def test_the_command_passes_a_sound_game(playmat):
    result = playmat("verify", "sound", "--plugin", BROKEN, "--games", 3, "--skip", "processes")
    assert result.exit_code == 0
    assert "not checked: skipped" in result.stdout and "Passed in 3 games" in result.stdout
    assert not list(Path().iterdir())


def test_the_command_writes_a_script_and_overwrites_nothing(playmat):
    Path("verify-rules.toml").write_text("mine")
    for _ in range(2):
        result = playmat("verify", "crashes", "--plugin", BROKEN)
    assert result.exit_code == 1
    assert f"{BROKEN}:" in result.stdout and "playmat run verify-rules-2.toml --plugin" in result.stdout
    assert sorted(path.name for path in Path().iterdir()) == ["verify-rules-2.toml", "verify-rules.toml"]
    assert Path("verify-rules.toml").read_text() == "mine"
    assert playmat("run", "verify-rules-2.toml").exit_code == playmat("verify", "verify-rules-2.toml").exit_code == 1


def test_a_script_whose_move_is_refused_is_named(playmat):
    Path("a.toml").write_text('game = "sound"\nplayers = ["Ann", "Bob"]\n[[step]]\nplay = ["Bob: draw"]')
    result = playmat("verify", "a.toml", "--plugin", BROKEN)
    assert result.exit_code == 1 and "a.toml: Bob cannot" in result.stderr


def test_the_command_prints_json(playmat):
    failed = json.loads(playmat("verify", "overspends", "--plugin", BROKEN, "--json").stdout)
    assert (failed["ok"], failed["check"], failed["file"]) == (False, "components", "verify-components.toml")
    passed = json.loads(playmat("verify", "sound", "-n", 3, "--skip", "processes", "--json").stdout)
    assert (passed["ok"], passed["games"]) == (True, 3)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["sond"], "Did you mean 'sound'"),
        (["sound", "--players", 9], "for 2 to 3 players"),
        (["sound", "--option", "colour=red"], "no option"),
        (["missing.toml"], "missing.toml"),
        (["missing.toml", "--players", 2], "has its own players"),
    ],
)
def test_the_command_refuses_what_it_cannot_use(playmat, words, cause):
    result = playmat("verify", *words, "--plugin", BROKEN)
    assert result.exit_code == 2 and cause in result.stderr
