"""The pytest plugin: each script in the folders of `playmat_scripts` is a test.

Every pytest in the environment loads this file, however old and for whatever project. So it stands outside
`playmat`, and does nothing more than declare two settings until one of them is given.
"""

from typing import Any

import pytest

_SETTINGS = {
    "playmat_scripts": "Folders whose TOML game scripts run as tests",
    "playmat_plugins": "Playmat plugins to load without installing them",
}
_VERSION = getattr(pytest, "version_tuple", (6,))  # new in pytest 7


def pytest_addoption(parser: "pytest.Parser") -> None:
    kind: Any = "paths" if _VERSION >= (7,) else "args"
    for name, purpose in _SETTINGS.items():
        parser.addini(name, purpose, type=kind, default=[])


def pytest_configure(config: "pytest.Config") -> None:
    if not any(map(config.getini, _SETTINGS)):
        return
    if _VERSION < (7, 2):
        raise pytest.UsageError(f"Playmat's settings need a newer pytest than {pytest.__version__}. Upgrade it.")
    from . import _scripts

    config.pluginmanager.register(_scripts)
