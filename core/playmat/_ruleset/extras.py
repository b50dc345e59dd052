"""How to install what an optional feature needs."""

import shlex
import subprocess
import sys


def install_hint(extra: str) -> str:
    """The command that installs an extra's libraries for this Python.

    It names the libraries themselves: Playmat is on no index, so asking one for it would fetch a stranger's package.
    """
    from importlib.metadata import PackageNotFoundError, requires

    from packaging.requirements import Requirement

    try:
        declared = [Requirement(line) for line in requires("playmat") or ()]
    except PackageNotFoundError:
        declared = []
    wanted = []
    for library in declared:
        marker = library.marker
        if marker and marker.evaluate({"extra": extra}) and not marker.evaluate({"extra": ""}):
            wanted.append(f"{library.name}{library.specifier}")
    if not wanted:
        return f'{_pip()} ".[{extra}]" (in a clone of Playmat)'
    return " ".join([_pip(), *(f'"{library}"' for library in wanted)])


def _pip() -> str:
    python = subprocess.list2cmdline([sys.executable]) if sys.platform == "win32" else shlex.quote(sys.executable)
    return f"{python} -m pip install"
