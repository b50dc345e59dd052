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
    line = [*_program(), *map(_as_argument, words)]
    for path in loaded_plugins:
        line += ["--plugin", str(path)]
    return shell_line(line)


def _as_argument(word: object) -> str:
    looks_like_an_option = isinstance(word, Path) and str(word).startswith("-")
    return f".{os.sep}{word}" if looks_like_an_option else str(word)


def _program() -> list[str]:
    """What starts this Playmat from the user's shell: after `make play`, it is not on the PATH."""
    own = shutil.which("playmat", path=Path(sys.executable).parent)
    on_path = shutil.which("playmat")
    if on_path and os.path.realpath(on_path) in {os.path.realpath(path) for path in (own, sys.argv[0]) if path}:
        return ["playmat"]
    return [own] if own else [sys.executable, "-m", "playmat_cli"]
