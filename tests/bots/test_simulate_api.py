"""Simulation as a Python program uses it."""

from pathlib import Path

import pytest

from playmat import SetupError, simulation
from playmat._ruleset import registry
from playmat.scripts import check_file
from playmat.simulation import SimulationStopped, plan_simulation


def test_a_program_gets_the_commands_figures_and_each_game_in_order(simulate):
    results = []
    plan = plan_simulation("race", 3, bots=["last", "random"], seed=4)
    report = simulation.simulate(plan, 6, on_result=results.append).as_json()
    printed = simulate("race", "-n", 6, "-p", 3, "--bots", "last,random", "--seed", 4)
    assert (report["wins"], report["by_bot"]) == (printed["wins"], printed["by_bot"])
    assert [result.number for result in results] == [0, 1, 2, 3, 4, 5]
    assert [seat.player for seat in results[1].seats] == ["Cat", "Ann", "Bob"]


def test_bots_are_one_name_or_a_table_by_player():
    assert plan_simulation("race", 2, bots="last").bots == ("last", "last")
    assert plan_simulation("race", 2, bots={"Bob": "last"}).bots == ("random", "last")
    with pytest.raises(SetupError, match="There is no player 'Bobb'"):
        plan_simulation("race", 2, bots={"Bobb": "last"})


def test_a_plan_loads_its_plugins_and_warns_of_a_bot_that_goes_by_the_clock(small_games, monkeypatch):
    monkeypatch.setattr(registry, "_registered", [])
    with pytest.warns(UserWarning, match="thinks by the clock"):
        assert plan_simulation("race", bots="search", plugins=[small_games]).game == "race"


def test_broken_games_are_saved_only_where_a_folder_is_named():
    plan = plan_simulation("race", options={"fault": "move"})
    assert simulation.simulate(plan, 20).broken
    assert list(Path().iterdir()) == []
    [breakage] = simulation.simulate(plan, 20, broken="broken").rows("errors")
    assert not check_file(breakage["script"]).ok


def test_a_run_that_stops_keeps_its_tally():
    def stop_at_the_third(result):
        if result.number == 2:
            raise SetupError("Enough.")

    with pytest.raises(SimulationStopped, match="Enough") as caught:
        simulation.simulate(plan_simulation("race"), 10, on_result=stop_at_the_third)
    assert caught.value.tally.played == 3
