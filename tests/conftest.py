import pytest


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keeps autosaves out of the real user's folder."""
    monkeypatch.setenv("PLAYMAT_HOME", str(tmp_path_factory.mktemp("home")))
