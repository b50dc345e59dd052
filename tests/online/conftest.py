import itertools

import pytest

from online.tables import PLUGIN, Table, start_host
from playmat._ruleset import registry
from playmat.session import Session
from playmat.testing import load_plugin
from playmat_online import Host


@pytest.fixture(autouse=True)
def plugins(monkeypatch, tmp_path):
    """Vault is known to this process, and to no other."""
    monkeypatch.setattr(registry, "_registered", [])
    monkeypatch.delenv("PLAYMAT_LINK", raising=False)
    monkeypatch.chdir(tmp_path)
    load_plugin(PLUGIN)


@pytest.fixture
def hosted(tmp_path):
    """Hosts a new game or, given a path, a saved one."""
    hosts = []
    numbers = itertools.count()

    def host(game="vault", players=("Ann", "Bob"), bots=None, *, seed=1, port=0, **settings):
        if isinstance(game, str):
            save = tmp_path / f"table-{next(numbers)}" / "game.toml"
            session = Session.start(game, players, bots or {}, seed=seed, save=save, **settings)
        else:
            session = Session.resume(game)
        warnings = []
        hosts.append(Host(session, warnings.append, port=port))
        return Table(hosts[-1], session.path, warnings)

    yield host
    for each in hosts:
        each.close()


@pytest.fixture
def host_process():
    processes = []

    def start(*arguments):
        process, links = start_host(*arguments, "--plugin", PLUGIN)
        processes.append(process)
        return process, links

    yield start
    for process in processes:
        with process:
            process.kill()
