import asyncio
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from playmat.simulation._workers import jobs as _jobs
from playmat_cli._output.shell import loaded_plugins


def test_results_do_not_depend_on_the_number_of_jobs(simulate, small_games):
    words = ("race", "--plugin", small_games, "-n", 75, "-p", 3, "--bots", "search:3,last", "-o", "fault=move")
    words += ("--usage", "--vary", "result=first,all")
    alone = simulate(*words, "--csv", "alone.csv", status=1)
    assert alone == simulate(*words, "--csv", "shared.csv", "--jobs", 3, status=1)
    assert Path("alone.csv").read_bytes() == Path("shared.csv").read_bytes()
    assert 0 < alone["finished"] < 150


def test_the_games_of_a_worker_process_that_dies_are_played_again(simulate, small_games):
    words = ("fragile", "--plugin", small_games, "-n", 300, "-o", "fuse=fuse")
    alone = simulate(*words, "--csv", "alone.csv")
    Path("fuse").touch()
    assert alone == simulate(*words, "--csv", "shared.csv", "--jobs", 2)
    assert not Path("fuse").exists()
    assert Path("alone.csv").read_bytes() == Path("shared.csv").read_bytes()


def check_that_a_deadly_game_is_broken(simulate, *where):
    simulate("race", "-n", 8, "--csv", "seeds.csv")
    seed = Path("seeds.csv").read_text("utf-8").splitlines()[6].split(",")[1]
    Path("deadly.py").write_text(f"""
import os
from playmat import Action, Game

class Deadly(Game):
    name = "deadly"

    def actions(self, player):
        if self._chance.seed == "{seed}":
            os._exit(1)
        return [Action("win", lambda player: self.finish(player))]
""")
    report = simulate("deadly", "--plugin", "deadly.py", "-n", 8, *where, status=1)
    assert (report["finished"], report["broken"]) == (7, 1)
    assert "died each time" in report["errors"][0]["error"]
    assert f"seed = {seed}" in Path(report["errors"][0]["script"]).read_text()


def test_a_game_that_always_kills_its_worker_is_broken(simulate):
    check_that_a_deadly_game_is_broken(simulate, "--jobs", 2)


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(_jobs, "_cores", lambda: 128)
        patch.setattr(sys, "platform", "win32")
        most = _jobs._most_jobs()
    assert most == 61


@pytest.mark.skipif(os.name == "nt", reason="sends Ctrl-C to a process group")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_reports_what_has_finished(small_games, jobs):
    beacon = Path("beacon")
    beacon.touch()
    words = ["beacon", "--plugin", small_games, "-n", "100000", "-o", f"beacon={beacon}", "-j", jobs, "--csv", "g.csv"]
    with subprocess.Popen(
        [sys.executable, "-m", "playmat_cli", "simulate", *words, "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        while beacon.stat().st_size < 60 and run.poll() is None:
            time.sleep(0.02)
        os.killpg(run.pid, signal.SIGINT)
        printed, complaints = run.communicate()  # The workers share the pipes, so this waits for them too.
    report = json.loads(printed)
    assert (run.returncode, complaints, report["interrupted"]) == (130, b"", True)
    assert 0 < report["finished"] == sum(report["wins"]) == len(Path("g.csv").read_bytes().splitlines()) - 1


def test_a_cluster_gives_the_same_results_though_it_loses_a_worker(simulate, playmat, small_games, tmp_path):
    distributed = pytest.importorskip("distributed")
    plugin = Path(shutil.copy(small_games, tmp_path))
    fuse = tmp_path / "lit"  # A file that the code names, such as "fuse", would count as its data.
    words = ("fragile", "--plugin", plugin, "--games", 100, "--players", 3, "--option", f"fuse={fuse}")
    words += ("--usage", "--vary", "result=first,all")
    alone = simulate(*words, "--csv", "alone.csv")
    fuse.touch()
    with distributed.LocalCluster(
        host="127.0.0.1",
        n_workers=2,
        threads_per_worker=2,
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "allowed_failures": 0},
        local_directory=str(tmp_path),
    ) as cluster:
        cluster.sync(_until_two_workers, cluster.scheduler)
        workers = set(cluster.scheduler.workers)
        assert alone == simulate(*words, "--csv", "cluster.csv", "--scheduler", cluster.scheduler_address)
        assert len(workers - set(cluster.scheduler.workers)) == 1
        assert Path("alone.csv").read_bytes() == Path("cluster.csv").read_bytes()

        plugin.write_text(plugin.read_text() + "# edited\n")
        stale = playmat("simulate", *words, "--scheduler", cluster.scheduler_address)
        assert stale.exit_code != 0
        assert "another version" in stale.stderr

        loaded_plugins.clear()
        check_that_a_deadly_game_is_broken(simulate, "--scheduler", cluster.scheduler_address)


async def _until_two_workers(scheduler):
    while len(scheduler.workers) < 2:
        await asyncio.sleep(0.05)


def test_a_scheduler_that_does_not_answer_is_explained(playmat, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(_jobs, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        result = playmat("simulate", "race", "--scheduler", f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert result.exit_code == 2
    assert "No Dask scheduler can be reached" in result.stderr


def test_a_cluster_needs_the_extra(playmat, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = playmat("simulate", "race", "--scheduler", "unused")
    assert result.exit_code == 2
    assert 'pip install "distributed' in result.stderr
