"""Training, models and the bots that play by them."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import jsonschema
import pytest

from playmat import Match, SetupError
from playmat.bots import Seat, create_bot, rank_moves
from playmat.bots._learned.clock import signs_of_time, stage_of
from playmat.bots._learned.file import ModelFile
from playmat.bots._learned.model import describe, load_model
from playmat.bots._learned.readings import readings_of
from playmat.learning import Rate, train
from playmat.learning._fit import Fit
from playmat.learning._method import FROM_EVALUATION, FROM_NOTHING
from playmat.learning._self_play import Lesson
from playmat.learning._train import _is_as_good
from playmat.testing import load_plugin

SCHEMA = json.loads((Path(__file__).parents[2] / "schemas" / "model.schema.json").read_text("utf-8"))
ORCHARD = '''
from playmat import Action, Game, Option, Player, Stock


class Farmer(Player):
    stock: Stock = Stock("apples", "stones")


class Orchard(Game[Farmer]):
    """The most apples after eight turns win, but nothing tells a bot so."""

    name = "orchard"
    seats = range(1, 4)
    options = {"turns": Option(8)}
    turns: int = 0

    def actions(self, player):
        return [Action(f"take {thing}", self.take, thing) for thing in player.stock]

    def take(self, player, thing):
        player.stock[thing] += 1
        self.turns += 1
        if self.turns == self.option("turns"):
            needed = max(farmer.stock["apples"] for farmer in self.players) if len(self.players) > 1 else 5
            self.finish([farmer for farmer in self.players if farmer.stock["apples"] >= needed])
        self.end_turn()
'''


@pytest.fixture
def orchard():
    path = Path("orchard.py")
    path.write_text(ORCHARD)
    load_plugin(path)
    return path


def write_model(match, weights, **changes):
    training = {"players": 2, "seed": 0, "games": 0}
    model = {"format": "playmat-model", "version": 1, "rules": describe(match.rules), "training": training}
    Path("model.json").write_text(json.dumps(model | {"weights": weights} | changes))


def features(match, player):
    found = Counter()
    for expand, path, value in readings_of(match.state, match.state.players[player], alone=False):
        for name, amount in expand(path, value):
            found[name] += amount
    return found


def lesson(positions, outcome, timed=False):
    signs = [{"always": 1, "turn": turn if timed else 0} for turn in range(len(positions))]
    return Lesson(positions, signs, outcome)


def fitted(method, *lessons):
    fit = Fit(method._replace(caution=0.01))
    for each in lessons * 20:
        fit.add(each)
    return fit.weights()


@pytest.mark.parametrize("players", [1, 2, 3])
def test_training_finds_what_wins_a_game_that_has_no_evaluation(orchard, players):
    end = train("orchard", "model.json", players, games=60)
    assert end.games == 60
    assert end.best.rate > 0.6
    for spec in ("learned:model.json", "search:8:model.json"):
        best, worst = rank_moves(Seat(Match("orchard", players), "Ann"), spec)
        assert best.move == "Ann: take apples"
        assert best.worth > worst.worth


def test_the_command_shows_strength_and_writes_what_the_schema_describes(orchard, playmat):
    result = playmat("train", "orchard", "--games", 20, "--out", "model.json")
    assert result.exit_code == 0
    assert "of 4 (95% interval" in result.stderr
    assert "learned:model.json" in result.stdout
    jsonschema.validate(json.loads(Path("model.json").read_text()), SCHEMA)
    assert {"$schema": SCHEMA["$schema"]} | ModelFile.model_json_schema() == SCHEMA


def test_jobs_do_not_change_the_model(orchard):
    for jobs in (1, 2):
        train("orchard", f"{jobs}.json", 2, games=20, seed=3, jobs=jobs, plugins=[orchard])
    train("orchard", "other.json", 2, games=20, seed=4)
    one, two, other = (json.loads(Path(f"{name}.json").read_text())["weights"] for name in (1, 2, "other"))
    assert one == two != other


def test_ctrl_c_keeps_the_best_so_far(orchard):
    def interrupt(progress):
        if progress.games == 20:
            raise KeyboardInterrupt

    end = train("orchard", "model.json", 2, on_progress=interrupt)
    assert end.interrupted
    assert end.rounds == 2
    assert json.loads(Path("model.json").read_text())["training"]["games"] == 16


def test_a_model_gives_way_to_a_later_one_unless_that_is_clearly_worse():
    assert _is_as_good(Rate(11, 20), best=Rate(12, 20))
    assert _is_as_good(Rate(60, 100), best=Rate(4, 4))
    assert not _is_as_good(Rate(5, 20), best=Rate(12, 20))


def test_time_that_ends_before_the_first_round_gives_no_model(orchard, playmat):
    result = playmat("train", "orchard", "--minutes", "1e-9", "--out", "model.json")
    assert result.exit_code == 1
    assert "there is no model" in result.stderr
    assert not Path("model.json").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--out orchard.py", "exists, and is not a model"),
        ("--out nowhere/model.json", "cannot be written"),
        ("--out model.json --minutes 0", "above zero"),
        ("--out model.json --minutes nan", "above zero"),
        ("--out model.json --players 9", "players"),
    ],
)
def test_what_cannot_work_is_refused_before_any_game(orchard, playmat, words, message):
    result = playmat("train", "orchard", *words.split())
    assert result.exit_code == 2
    assert message in result.stderr
    assert orchard.read_text() == ORCHARD


def test_numpy_is_needed_to_train_and_not_to_play():
    write_model(Match("hex"), {})
    program = """
import sys
sys.modules["numpy"] = None
from playmat import Match
from playmat.bots import Seat, create_bot
from playmat.learning import Rate, train
print(create_bot("learned:model.json").choose(Seat(Match("hex"), "Ann")))
train("hex", "other.json")
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout.startswith("Ann: put")
    assert "Training needs numpy. Install it with" in run.stderr


def test_the_fit_gives_credit_to_what_came_before_the_gain():
    learnt = fitted(FROM_NOTHING, lesson([{"seed": 1}, {"tree": 2}], outcome=10))
    assert learnt.weights == pytest.approx({"evaluate": 1, "seed": 10, "tree": 5}, rel=0.05)


def test_the_fit_leaves_an_evaluation_that_is_right_as_it_is():
    learnt = fitted(FROM_EVALUATION, lesson([{"evaluate": 7, "gold": 7}] * 5, outcome=7))
    assert learnt.weights == {"evaluate": 1}
    assert learnt.trends == {}


def test_a_mine_that_yields_a_point_a_turn_is_worth_the_turns_that_are_left():
    positions = [{"evaluate": turn, "mines": 1} for turn in range(5)]
    mined = lesson(positions, outcome=5, timed=True)
    idle = [lesson([{"evaluate": points}] * 5, outcome=points, timed=True) for points in (2, 4)]
    learnt = fitted(FROM_NOTHING, mined, *idle)
    stages = [stage_of(signs, learnt.clock) for signs in mined.signs]
    assert stages == pytest.approx([-1, -0.5, 0, 0.5, 1], abs=0.05)
    worths = [learnt.weights["mines"] + stage * learnt.trends["mines"] for stage in stages]
    assert worths == pytest.approx([5, 4, 3, 2, 1], abs=0.2)


def test_what_only_shows_whose_gain_is_due_gets_no_weight_beside_an_evaluation():
    turns = lesson([{"due": 1}, {"evaluate": 4}] * 5, outcome=0)
    assert "due" not in fitted(FROM_EVALUATION, turns).weights
    assert fitted(FROM_EVALUATION._replace(lasting_only=False), turns).weights["due"] > 0


def test_a_model_follows_the_stage_of_the_game(orchard):
    match = Match("orchard", 2)
    write_model(match, {"stock.apples": 3}, trends={"stock.apples": -2}, clock={"always": -1, "turns": 0.5})
    model = load_model("model.json")
    points = []
    for thing in ("apples", *["stones"] * 5):
        match.play(f"take {thing}")
        points.append(max(model(match.state)))
    assert points == [4, 3, 2, 1, 1, 1]


def test_the_signs_of_time_count_the_pieces_on_a_board():
    match = Match("hex")
    for cell in ("a1", "k11", "a2"):
        match.play(f"put {cell}")
    assert signs_of_time(match.state)["board"] == 3


def test_features_come_from_numbers_cards_and_their_traits():
    position = {"Ann": {"board": {"red": ["Archery"]}, "hand": ["Sailing", "Banking"], "achievements": [1]}}
    found = features(Match("innovation", ["Ann", "Bob"], position=position), 0)
    expected = {
        "hand size": 2,
        "hand has Banking": 1,
        "hand total age": 6,
        "hand most age": 5,
        "board.* top = Archery": 1,
        "board.* top icons castle": 2,
        "board.red size": 1,
        "splays has none": 5,
        "achievements size": 1,
    }
    assert {name: found[name] for name in expected} == expected
    assert not any("decks" in name for name in found)


def test_features_come_from_a_players_own_pieces_on_a_board():
    match = Match("hex")
    for cell in ("a1", "k11", "a2", "k9", "e5"):
        match.play(f"put {cell}")
    found = {name.removeprefix("table.board seat 1 player +0 "): n for name, n in features(match, 0).items()}
    assert [found[name] for name in ("size", "on a2", "groups", "most height", "most width")] == [3, 1, 2, 2, 1]
    assert "on k11" not in found


def test_marks_in_a_dict_are_features_of_each_seat():
    match = Match("tictactoe")
    match.play("mark b2")
    assert [features(match, seat)["table.board.b2 seat 1 = X"] for seat in (0, 1)] == [1, 0]


def test_a_model_does_not_see_what_the_seat_cannot():
    match = Match("guess")
    write_model(match, {f"hand has card {value}": value for value in range(1, 8)})
    twins = [match.sample("Ann", seed) for seed in range(6)]
    assert len({twin.state.players[1].hand[0] for twin in twins}) > 1
    assert len({tuple(rank_moves(Seat(twin, "Ann"), "learned:model.json")) for twin in twins}) == 1


@pytest.mark.parametrize("bot", ["learned", "search:5"])
@pytest.mark.parametrize(
    ("played", "message"),
    [
        ({"game": "race"}, "for 'gifts', not for 'race'"),
        ({"game": "gifts", "modules": ["trust"]}, "with no modules, and this game has trust"),
    ],
)
def test_a_model_for_another_game_is_refused(bot, played, message):
    write_model(Match("gifts"), {})
    with pytest.raises(SetupError, match=message):
        rank_moves(Seat(Match(**played), "Ann"), f"{bot}:model.json")


@pytest.mark.parametrize(
    "words", ["simulate race --bots learned:model.json", "play race -p Ann,Bob=learned:model.json"]
)
def test_a_command_refuses_a_model_for_other_rules_before_it_plays(playmat, words, monkeypatch, tmp_path):
    monkeypatch.setenv("PLAYMAT_HOME", str(tmp_path))
    write_model(Match("gifts"), {})
    result = playmat(*words.split())
    assert result.exit_code == 2
    assert "was made for 'gifts'" in result.stderr


def test_a_model_for_other_options_or_another_version_is_refused(orchard, monkeypatch):
    match = Match("orchard")
    write_model(match, {})
    with pytest.raises(SetupError, match="turns = 8, and this game has 6"):
        rank_moves(Seat(Match("orchard", options={"turns": 6}), "Ann"), "learned:model.json")
    monkeypatch.setattr(match.rules.game, "state_version", 2)
    with pytest.raises(SetupError, match="another version of the rules"):
        rank_moves(Seat(match, "Ann"), "learned:model.json")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 2}, "Upgrade Playmat"),
        ({"format": "other"}, "is not a model"),
        ({"weights": {"points": "many"}}, "damaged at 'weights.points'"),
        ({"weights": {"points": float("nan")}}, "damaged at 'weights.points'"),
        ({"rules": None}, "damaged at 'rules'"),
    ],
)
def test_a_damaged_model_is_explained(changes, message):
    write_model(Match("gifts"), **({"weights": {}} | changes))
    with pytest.raises(SetupError, match=message):
        create_bot("learned:model.json")


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("learned", "needs a model"),
        ("learned:absent.json", "cannot be read"),
        ("search:absent.json", "cannot be read"),
        ("learned:.", "not a file"),
        ("learned:model.pickle", "not JSON"),
    ],
)
def test_what_is_no_model_is_explained(spec, message):
    Path("model.pickle").write_bytes(b"\x80\x04}\x94.")
    with pytest.raises(SetupError, match=message):
        create_bot(spec)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_model_that_an_editor_has_saved_still_plays(encoding):
    write_model(Match("gifts"), {"points": -1})
    path = Path("model.json")
    path.write_text(path.read_text(), encoding)
    assert create_bot("learned:model.json").choose(Seat(Match("gifts"), "Ann")) == "Ann: give Bob"
