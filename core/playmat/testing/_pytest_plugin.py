"""Lets `pytest -p playmat.testing._pytest_plugin` load the plugin, which is in `playmat_pytest`."""

import pytest

import playmat_pytest


def pytest_addoption(pluginmanager: "pytest.PytestPluginManager") -> None:
    if pluginmanager.is_registered(playmat_pytest):
        return
    # Taking the entry point's name keeps pytest from loading the plugin a second time.
    is_free = not pluginmanager.has_plugin("playmat") and not pluginmanager.is_blocked("playmat")
    pluginmanager.register(playmat_pytest, "playmat" if is_free else None)
