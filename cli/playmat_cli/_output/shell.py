"""Commands for the user to paste into their shell."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

loaded_plugins: list[Path] = []
"""The absolute paths that `--plugin` has loaded, for other processes to load and for commands to suggest."""


def shell_line(words: Sequence[str]) -> str:
    """The words, quoted for this system's shell."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def command_line(*words: object) -> str:
    """A `playmat` command for the user to paste, with the `--plugin` options now in force."""
    plugins = (word for path in loaded_plugins for word in ("--plugin", str(path)))
    texts = (f".{os.sep}{w}" if isinstance(w, Path) and str(w).startswith("-") else str(w) for w in words)
    return shell_line([*_program(), *texts, *plugins])


def _program() -> list[str]:
    """What starts this Playmat from the user's shell: after `make play`, it is not on the PATH."""
    own, on_path = shutil.which("playmat", path=Path(sys.executable).parent), shutil.which("playmat")
    if on_path and os.path.realpath(on_path) in {os.path.realpath(path) for path in (own, sys.argv[0]) if path}:
        return ["playmat"]
    return [own] if own else [sys.executable, "-m", "playmat_cli"]
