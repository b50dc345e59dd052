"""A designer's questions, asked of games that are rigged to have a known answer."""

import csv
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

from playmat import Action, Automaton, Component, Game, Module, Option, Phase, SetupError, hookimpl, register
from playmat import simulation as api
from playmat.simulation._figures import usage
from playmat_cli._output.simulation_files import HtmlFile

ODD_NAME = "<script>$x^$ & 王"


class Relay(Game):
    """After a sealed bow and a draft, a die picks who starts. Turns go backwards, and the `winner`th to act wins."""

    name = "relay"
    options = {"winner": Option(1), "colour": Option("red"), "laps": Option(2)}
    component_tables = ("track",)

    acted: list[int] = []

    def bows(self, player):
        return [Action("bow", lambda player: None)]

    def picks(self, player):
        return [Action("pick", lambda player: self.end_turn(passing=True))]

    def toss(self):
        self.give_turn(self.players[self.roll(range(len(self.players)))])

    def runs(self, player):
        return [Action("run", self.run), Action("walk", self.run)]

    def run(self, player):
        self.acted.append(player.seat)
        laps = self.rules.overrides.get("track", {}).get("laps", self.option("laps"))
        if len(self.acted) == laps * len(self.players):
            self.finish(self.players[self.acted[self.option("winner") - 1]])
        self.give_turn(player.around()[-1])

    phases = (Phase("bow", bows, together=True), Phase("draft", picks), Phase("race", runs, start=toss))


class Photo(Module):
    name = "photo"
    extends = "relay"
    options = {"flash": Option(False)}

    @hookimpl
    def playmat_score(self, game, player):
        return {"fame": 1}

    @hookimpl
    def playmat_after_action(self, game, player, action):
        if len(game.acted) == 3 and game.option("flash"):
            game.finish(player, "photo finish")


class Duel(Game):
    """A die picks the first player, who wins with the third move."""

    name = "duel"
    seats = 2

    moves: int = 0

    def setup(self):
        self.first_player = self.players[self.roll(range(2))]

    def actions(self, player):
        return [Action("hit", self.hit)]

    def hit(self, player):
        self.moves += 1
        if self.moves == 3:
            self.finish(player)
        self.end_turn()


class Dummy(Module):
    name = "dummy"
    extends = "duel"

    @hookimpl
    def playmat_automata(self):
        return [Automaton("Dummy", lambda game, player: game.hit(player))]


class Relic(Component):
    pass


class Dig(Game):
    """Each player takes four relics. The Crown wins; the others do nothing. Without it, a die decides."""

    name = "dig"
    seats = range(1, 5)
    components = [Relic("Crown"), Relic(ODD_NAME), *(Relic(f"Shard {number}") for number in range(14))]

    taken: dict[str, int] = {}

    def actions(self, player):
        return [Action(f"take {relic}", self.take, relic) for relic in self.components if relic.name not in self.taken]

    def take(self, player, relic):
        self.taken[relic.name] = player.seat
        if len(self.taken) == 4 * len(self.players):
            seat = self.taken.get("Crown", self.roll(range(4)))
            self.finish(self.players[seat : seat + 1])
        self.end_turn()

    def traits(self, player):
        return {"order": ODD_NAME}


@pytest.fixture(autouse=True)
def rigged_games(small_games):
    for plugin in (Relay, Photo, Duel, Dummy, Dig):
        register(plugin)


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def differences_of(report):
    return {each["figure"]: each for each in report["variants"][1]["differences"]}


@pytest.mark.parametrize(("winner", "wins", "answer"), [(1, [30, 0, 0], "helps"), (2, [0, 30, 0], "hurts")])
def test_turn_order_is_that_of_the_main_phase(simulate, winner, wins, answer):
    report = simulate("relay", "-n", 30, "-p", 3, "-o", f"winner={winner}", "--csv", "games.csv")
    assert [place["wins"] for place in report["by_order"]] == wins
    assert all(seat["wins"] for seat in report["by_seat"])
    assert report["answers"]["order"].startswith(f"Going first {answer}")
    for row in rows_of("games.csv"):
        assert [row[f"seat {seat} order"] for seat in (1, 2, 3) if row[f"seat {seat} win"] == "1"] == [str(winner)]


def test_an_automaton_may_go_first(simulate):
    report = simulate("duel", "-m", "dummy", "-n", 20)
    assert [place["wins"] for place in report["by_order"]] == [20, 0]
    assert all(seat["wins"] for seat in report["by_seat"])


def test_a_fair_game_shows_no_advantage(simulate):
    assert "do not show that going first matters" in simulate("dig", "-n", 40, "-p", 4)["answers"]["order"]
    assert "no difference" in simulate("race", "-n", 3, "-o", "result=all")["answers"]["order"]


def test_the_report_begins_with_its_bots_and_warns_of_random_play(playmat):
    assert playmat("simulate", "race", "-n", 1).stdout.splitlines()[1].startswith("Bots: random, random. Random play")
    assert playmat("simulate", "race", "-n", 1, "--bots", "last").stdout.splitlines()[1] == "Bots: last, last."


def test_each_variant_plays_the_games_of_a_plain_run(simulate):
    report = simulate("relay", "-n", 20, "--vary", "winner=1,2", "--csv", "games.csv")
    plain = simulate("relay", "-n", 20, "-o", "winner=2")
    assert [variant["name"] for variant in report["variants"]] == ["winner=1", "winner=2"]
    assert report["variants"][1]["by_seat"] == plain["by_seat"]
    change = differences_of(report)["first player's wins"]
    assert (change["baseline"], change["value"], change["difference"], change["more_than_noise"]) == (1, 0, -1, True)
    rows = rows_of("games.csv")
    assert [row["variant"] for row in rows] == ["winner=1", "winner=2"] * 20
    assert [row["seed"] for row in rows[::2]] == [row["seed"] for row in rows[1::2]]


def test_an_option_that_changes_nothing_makes_no_difference(simulate):
    report = simulate("relay", "-n", 20, "--vary", "colour＝red，blue")
    assert {(each["difference"], each["more_than_noise"]) for each in differences_of(report).values()} == {(0, False)}
    assert "no more than noise" in report["answers"]["variants"]


def test_a_module_is_compared_with_its_own_options(simulate):
    changes = differences_of(simulate("relay", "-n", 12, "--vary-module", "photo", "-o", "flash=true"))
    assert (changes["decisions"]["difference"], changes["decisions"]["interval"]) == (-1, [-1, -1])
    assert (changes["ending: photo finish"]["difference"], changes["ending: photo finish"]["pairs"]) == (1, 12)


def test_a_components_file_is_compared(playmat):
    Path("long.toml").write_text("[track]\nlaps = 5\n")
    printed = playmat("simulate", "relay", "-n", 12, "--vary-components", "long.toml").stdout
    assert '"with long.toml" differs from "without long.toml" by more than noise: decisions +6.00' in printed


def test_a_game_that_breaks_in_one_variant_makes_no_pair(simulate):
    report = simulate("race", "-n", 20, "--vary", "fault=none,move", status=1)
    assert report["variants"][0]["broken"] == 0 < report["variants"][1]["broken"] == report["broken"]
    assert differences_of(report)["decisions"]["pairs"] == 20 - report["broken"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--vary", "winner"], "KEY=A,B"),
        (["--vary", "winner=1"], "two or more"),
        (["--vary", "winner=1,1"], "different"),
        (["--vary", "winer=1,2"], "winner"),
        (["--vary", "winner=1,x"], "Option winner"),
        (["--vary", "winner=1,2", "--vary", "laps=1,2"], "one thing at a time"),
        (["--vary-module", "foto"], "photo"),
        (["--vary-components", "none.toml"], "none.toml"),
        (["--csv", "same", "--html", "same"], "the same file"),
    ],
)
def test_a_bad_study_is_explained(playmat, words, message):
    result = playmat("simulate", "relay", *words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize("players", [1, 4])
def test_only_the_card_that_wins_stands_out(simulate, players):
    report = simulate("dig", "-n", 120, "-p", players, "--usage")
    # The others do go with losing a little, since each fills a hand that might have held the Crown.
    [crown] = [each for each in report["by_component"] if each["more_than_noise"] and each["rate"] > each["baseline"]]
    average = sum(report["wins"]) / 120 / players
    assert (crown["name"], crown["rate"], crown["baseline"]) == ("Crown", 1, round(average, 4))
    assert (report["by_move"][0]["name"], report["by_move"][0]["more_than_noise"]) == ("take Crown", True)
    assert "tied to winning is Crown" in report["answers"]["usage"]
    assert "correlation" in report["answers"]["usage"]


def test_only_so_many_moves_are_kept(simulate, monkeypatch):
    monkeypatch.setattr(usage, "MOST_OF_A_KIND", 5)
    report = simulate("dig", "-n", 3, "-p", 4, "--usage")
    assert [each["games"] for each in report["by_component"]] == [3] * 5
    assert "Only the first" in report["answers"]["usage"]


def test_a_program_gets_flat_rows():
    games = []
    plan = api.plan_simulation("relay", variants={"short": {}, "long": {"options": {"laps": 3}}}, usage=True)
    tally = api.simulate(plan, 4, on_result=lambda game: games.append(game.as_row()))
    assert [(row["variant"], row["order"], row["wins"]) for row in tally.rows("order")] == [
        ("short", 1, 4),
        ("short", 2, 0),
        ("long", 1, 4),
        ("long", 2, 0),
    ]
    assert [game["decisions"] for game in games] == [4, 6] * 4
    rows = [row for table in ("bots", "seats", "moves", "variants", "lengths") for row in tally.rows(table)]
    assert all(isinstance(cell, str | int | float | None) for row in rows for cell in row.values())
    with pytest.raises(SetupError, match="order"):
        tally.rows("oder")


def test_a_trait_named_order_keeps_its_column(simulate):
    simulate("dig", "-n", 1, "--csv", "games.csv")
    [row] = rows_of("games.csv")
    assert (row["seat 1 order"], row["seat 1 turn order"]) == (ODD_NAME, "1")


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags = set()
        self.links = []
        self.texts = []
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, text):
        self.texts.append(text)


def test_the_page_stands_alone_and_replaces_only_its_own_kind(playmat):
    pytest.importorskip("matplotlib")
    Path("page.html").write_text("<!DOCTYPE html> mine")
    words = ("simulate", "dig", "-p", 2, "-n", 1, "--html", "page.html")
    assert "--force" in playmat(*words).stderr
    assert Path("page.html").read_text() == "<!DOCTYPE html> mine"
    assert playmat(*words, "--force").exit_code == 0
    HtmlFile(Path("page.html"), force=False).check()
    page = Page("page.html")
    assert "svg" in page.tags and "script" not in page.tags
    assert all(link.startswith("#") for link in page.links)
    assert page.texts.count(ODD_NAME) >= 2  # in a chart and in its table
    assert "Does going first matter?" in page.texts


def test_a_missing_library_is_named_before_any_game(playmat, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    result = playmat("simulate", "beacon", "-o", "beacon=played", "--html", "page.html")
    assert result.exit_code == 2 and "pip install" in result.stderr
    assert list(Path().iterdir()) == []


def test_a_few_games_give_no_verdict_on_going_first(simulate):
    report = simulate("relay", "-n", 4, "-p", 3, "-o", "winner=1")
    assert report["answers"]["order"].startswith("Too few games")
