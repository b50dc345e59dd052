from functools import cache
from itertools import count
from pathlib import Path
from random import Random

import pytest

from playmat import Action, Game, Match, PlaymatError, RuleError
from playmat._match.sample import NoSample
from playmat.bots import DEFAULT_BOT, Bot, Seat, create_bot, rank_moves
from playmat.bots._judge import Judge
from playmat.bots._search import budget
from playmat.bots._search.tree import Tree
from playmat.testing import load_plugin
from toy_games import Alms, Bazaar

THINKERS = ["greedy", "search:300"]


def choice(spec, match, seed=0):
    return create_bot(spec, seed).choose(Seat(match, match.to_move[0]))


def after(match, *moves):
    for move in moves:
        match.play(move)
    return match


@pytest.fixture
def tictactoe():
    load_plugin(Path(__file__).parents[2] / "examples" / "tictactoe")
    return lambda *squares: after(Match("tictactoe"), *(f"mark {square}" for square in squares))


@pytest.mark.parametrize("spec", ["random", "greedy", "search:10", "easy"])
def test_a_bot_finishes_a_game_with_sealed_choices_and_a_module_the_same_way_each_time(spec):
    def play():
        match, bot = Match(Bazaar, 3, seed=4, modules=[Alms]), create_bot(spec, 9)
        while not match.over:
            seat, before = Seat(match, match.to_move[-1]), match.facts()
            move = bot.choose(seat)
            assert move in seat.moves()
            assert match.facts() == before
            match.play(move)
        return match.history

    assert play() == play()


@pytest.mark.parametrize("spec", THINKERS)
def test_a_bot_takes_a_win_in_a_game_with_no_evaluation(spec, tictactoe):
    assert choice(spec, tictactoe("a1", "a2", "b1", "b2")) == "Ann: mark c1"


def test_search_never_throws_away_a_game_of_tictactoe(tictactoe):
    @cache
    def result_for_mover(*squares):
        match = tictactoe(*squares)
        if match.over:
            return -len(match.winners)
        return max(-result_for_mover(*squares, move[-2:]) for move in match.moves())

    traps = [("a1", "b2", "c3"), ("b2", "a1", "c3"), ("a1", "b2", "b1"), ("a1", "b1", "b2", "c3"), ("b1", "b2", "a2")]
    for squares in traps:
        move = choice("search:1500", tictactoe(*squares))
        assert -result_for_mover(*squares, move[-2:]) == result_for_mover(*squares)


def test_search_sees_a_gain_that_lies_beyond_greedy():
    assert choice("greedy", Match("gifts")) == "Ann: keep"
    assert choice("search:300", Match("gifts")) == "Ann: promise"


def test_a_module_adds_to_the_evaluation():
    assert choice("greedy", Match("gifts", modules=["trust"])) == "Ann: promise"


def test_a_gain_for_an_ally_counts_as_ones_own():
    assert choice("greedy", Match("gifts", 4)) == "Ann: give Cat"


def test_a_judge_goes_by_the_teams_of_each_sample():
    load_plugin(Path(__file__).parents[2] / "examples" / "werewolf")
    match = Match("werewolf", 6)
    villager = next(player.name for player in match.state.players if not player.is_wolf)
    samples = [match.sample(villager, seed) for seed in range(6)]
    assert len({tuple(player.is_wolf for player in sample.state.players) for sample in samples}) > 1
    judge = Judge(samples[0])
    for sample in samples:
        worths = judge(sample)
        for is_wolf in (True, False):
            assert len({worths[player.name] for player in sample.state.players if player.is_wolf == is_wolf}) == 1
        assert worths == Judge(sample)(sample)


class Chests(Game):
    """A chest holds one of many gifts of 3 points, which may be declined. A coin is 2 points."""

    name = "chests"
    seats = 1
    points: int = 0

    def actions(self, player):
        return [Action("chest", self.open_chest), Action("coin", self.take, 2)]

    def open_chest(self, player):
        with self.caused_by(f"gift {self.roll(range(1000))}"):
            wanted = player.confirm("Take it?")
        self.take(player, 3 * wanted)

    def take(self, player, points):
        self.points += points
        self.finish(player)

    def evaluate(self, player):
        return self.points


def test_search_does_not_expect_to_decline_a_reward_that_it_has_not_met():
    for seed in range(3):
        worth = dict(rank_moves(Seat(Match(Chests), "Ann"), "search:40", seed))
        assert worth["Ann: chest"] > worth["Ann: coin"]


def test_search_does_not_take_a_sealed_choice_to_be_seen():
    # An opponent who saw the side would always miss it, which would make "safe" the best.
    assert choice("search:600", Match("pennies")) != "Ann: safe"


def test_search_does_not_count_on_what_its_samples_hide():
    assert choice("search:1000", Match("guess")) == "Ann: take"


@pytest.mark.parametrize("spec", ["random", "greedy", "search:40"])
@pytest.mark.parametrize("moves", [(), ("name",)])
def test_games_that_differ_in_a_hidden_card_and_the_dice_to_come_get_the_same_move(spec, moves):
    games = [after(Match("guess", seed=seed), *moves) for seed in range(30)]
    alike = [match for match in games if match.view("Ann") == games[0].view("Ann")]
    assert len({match.state.players[1].hand[0] for match in alike}) > 1
    assert len({match.fork().state.throw() for match in alike}) > 1
    for seed in range(3):
        assert len({choice(spec, match, seed) for match in alike}) == 1


@pytest.mark.parametrize("spec", ["greedy", "search:25"])
@pytest.mark.parametrize(("game", "modules"), [("innovation", []), ("anachrony", ["pioneers", "guardians"])])
def test_a_real_game_and_its_look_alike_get_the_same_ranking(spec, game, modules):
    match, random, differed, mid_action = Match(game, seed=2, modules=modules), Random(2), 0, 0
    for _ in range(4):
        while len(match.moves(match.to_move[0])) < 2 or random.random() > (0.5 if match.mid_action else 0.1):
            match.play(random.choice(match.moves()))
        player = match.to_move[0]
        twin = match.sample(player, 77)
        differed += twin.facts() != match.facts()
        mid_action += match.mid_action
        assert rank_moves(Seat(twin, player), spec) == rank_moves(Seat(match, player), spec)
        match.play(random.choice(match.moves()))
    assert differed
    assert mid_action


@pytest.mark.parametrize("spec", ["greedy", "search:1", "search:200"])
def test_a_ranking_has_every_move_once_with_the_best_first(spec, tictactoe):
    match = tictactoe("a1", "a2", "b1", "b2")
    ranking = rank_moves(Seat(match, "ann"), spec)
    worths = [entry.worth for entry in ranking]
    assert sorted(entry.move for entry in ranking) == sorted(match.moves())
    assert worths == sorted(worths, reverse=True)
    assert 0 <= worths[-1] < worths[0] <= 1
    assert ranking[0].move == "Ann: mark c1"
    assert rank_moves(Seat(match, "Bob"), spec) == []


@pytest.mark.parametrize("spec", [DEFAULT_BOT, "greedy"])
def test_a_forced_move_takes_no_thought(spec, monkeypatch):
    monkeypatch.delattr(Seat, "sample")
    assert choice(spec, Match("race")) == "Ann: start"


@pytest.mark.parametrize("spec", ["greedy", "search:4"])
def test_bots_give_way_in_a_position_that_keeps_coming_back_and_only_there(spec):
    def play(match):
        bots = {player: create_bot(spec) for player in match.players}
        while not match.over and match.played < 50:
            match.play(bots[match.to_move[0]].choose(Seat(match, match.to_move[0])))
        return match

    standoff, bot = play(Match("chicken")), create_bot(spec)
    assert standoff.over
    assert standoff.played > 6
    assert {bot.choose(Seat(Match("chicken"), "Ann")) for _ in range(20)} == {"Ann: wait"}
    assert not any("give" in move for move in play(Match("gifts")).history)


@pytest.fixture
def iterations(monkeypatch):
    done, iterate = [], Tree.iterate
    monkeypatch.setattr(Tree, "iterate", lambda tree: done.append(iterate(tree)))
    return done


def test_search_spends_its_iterations_on_a_ranking_and_saves_them_on_a_settled_choice(iterations, tictactoe):
    match = tictactoe("a1", "a2", "b1", "b2")
    rank_moves(Seat(match, "Ann"), "search:500")
    assert len(iterations) == 500
    choice("search:500", match)
    assert len(iterations) < 800


@pytest.mark.parametrize(("cpu_tick", "wall_tick", "expected"), [(1, 1, 64), (1, 4, 64), (0, 16, 32)])
@pytest.mark.parametrize("setting", ["0.5s", "500ms", ".5 S"])
def test_a_time_budget_counts_cpu_time_up_to_a_cap_on_the_wall(
    setting, cpu_tick, wall_tick, expected, iterations, monkeypatch
):
    monkeypatch.setattr(budget, "thread_time", lambda: len(iterations) * cpu_tick / 128)
    monkeypatch.setattr(budget, "monotonic", lambda: len(iterations) * wall_tick / 128)
    rank_moves(Seat(Match("gifts"), "Ann"), f"search:{setting}")
    assert len(iterations) == expected


picks = []


class Wide(Game):
    """Has 500 moves at every turn and no end. `picks` gathers the moves in every copy of it."""

    name = "wide"

    def actions(self, player):
        return [Action(f"pick {number}", self.pick) for number in range(500)]

    def pick(self, player):
        picks.append(player.name)
        self.end_turn()


class EvaluatedWide(Wide):
    def evaluate(self, player):
        return 0


@pytest.mark.parametrize("game", [Wide, EvaluatedWide])
def test_search_keeps_to_its_time_among_hundreds_of_moves(game, monkeypatch):
    picks.clear()
    monkeypatch.setattr(budget, "thread_time", lambda: len(picks) / 100)
    monkeypatch.setattr(budget, "monotonic", lambda: 0)
    match = Match(game)
    ranking = rank_moves(Seat(match, "Ann"), "search:0.5s")
    assert 50 <= len(picks) <= 70
    assert sorted(entry.move for entry in ranking) == sorted(match.moves())


def test_greedy_samples_again_only_where_luck_could_change_its_choice(monkeypatch):
    seeds = []
    sample = Seat.sample
    monkeypatch.setattr(Seat, "sample", lambda seat, seed: seeds.append(seed) or sample(seat, seed))
    choice("greedy", Match("gifts"))
    assert len(seeds) == 1
    choice("greedy", Match("innovation", position={"Ann": {"board": {"green": ["Sailing"]}}}))
    assert len(seeds) > 2


class Battery(Game):
    """One shot hits. The row is the move, and the column is asked."""

    name = "battery"

    def actions(self, player):
        return [Action(f"row {row}", self.fire, row) for row in range(3)]

    def fire(self, player, row):
        if (row, player.choose(range(3), "Which column?")) == (1, 2):
            self.finish(player)
        self.end_turn()


def test_greedy_finds_the_answer_that_suits_each_move():
    assert {choice("greedy", Match(Battery), seed) for seed in range(10)} == {"Ann: row 1"}


def test_easy_overlooks_moves_that_the_higher_levels_find(tictactoe):
    match = tictactoe("a1", "a2", "b1", "b2")
    assert 0 < [choice("easy", match, seed) for seed in range(20)].count("Ann: mark c1") < 20
    assert {choice("normal", match, seed) for seed in range(5)} == {"Ann: mark c1"}
    assert choice("hard:100", match) == "Ann: mark c1"


@pytest.mark.parametrize("spec", ["greedy", "search:30", "easy"])
@pytest.mark.parametrize("samples_found", [0, 1, 3])
def test_a_bot_moves_though_samples_cannot_be_found(spec, samples_found, monkeypatch):
    sample = Seat.sample
    calls = count()

    def failing(seat, seed):
        if next(calls) >= samples_found:
            raise NoSample("No game was found")
        return sample(seat, seed)

    monkeypatch.setattr(Seat, "sample", failing)
    match = Match("guess")
    assert choice(spec, match) in match.moves()
    assert next(calls) <= samples_found + 2


@pytest.mark.parametrize("spec", ["greedy", "search:20"])
@pytest.mark.parametrize("fault", ["move", "actions", "endless"])
def test_rules_that_break_or_never_end_in_an_imagined_line_do_not_stop_a_bot(spec, fault):
    games = (Match("race", seed=seed, options={"fault": fault}) for seed in count())
    match = after(next(match for match in games if match.state.luck == 0), "start")
    assert choice(spec, match) in match.moves()


@pytest.mark.parametrize("spec", THINKERS)
@pytest.mark.parametrize("value", [None, float("nan"), float("inf")])
def test_an_evaluation_that_is_no_number_is_blamed_on_its_game(spec, value, monkeypatch):
    match = Match("gifts")
    monkeypatch.setattr(type(match.state), "evaluate", lambda game, player: value)
    with pytest.raises(RuleError, match="The plugin gifts broke"):
        choice(spec, match)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("gredy", "greedy"),
        ("greedy:3", "takes no setting"),
        ("random:fast", "takes no setting"),
        *((f"search:{bad}", "like search:200") for bad in ["0", "0s", "-5", "1.5", "fast", "nans", "1e9s", "9" * 30]),
    ],
)
def test_a_bad_name_or_setting_is_explained(spec, message):
    with pytest.raises(PlaymatError, match=message):
        create_bot(spec)


def test_a_plugins_own_bot_keeps_a_name_that_a_level_has_too():
    Path("my_easy_bot.py").write_text("from playmat.bots import Bot\nclass Mine(Bot):\n    name = 'easy'\n")
    load_plugin("my_easy_bot.py")
    assert type(create_bot("easy")).__name__ == "Mine"


def test_a_bot_that_cannot_do_what_is_asked_says_so():
    match = Match("gifts")
    with pytest.raises(PlaymatError, match="does not rank moves"):
        rank_moves(Seat(match, "Ann"), "random")
    with pytest.raises(PlaymatError, match="Bob has nothing to decide"):
        create_bot("greedy").choose(Seat(match, "Bob"))
    with pytest.raises(PlaymatError, match="`choose` or a `rank`"):
        Bot().choose(Seat(match, "Ann"))
