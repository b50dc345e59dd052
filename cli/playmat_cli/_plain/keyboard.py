"""Reads lines from a person or a pipe, and clears the screen between two people."""

import os
import select
import sys
from collections.abc import Callable
from contextlib import suppress

from .._output.console import console, harmless, has_screen, is_terminal, say

_LINES_TO_SCROLL_AWAY = 100
_SECONDS_BETWEEN_LOOKS = 0.3


def read_line(prompt: str) -> str:
    """Raises EOFError when the input ends. Piped input is echoed, so that the output reads as a dialogue."""
    if has_screen():
        with suppress(ImportError):  # Importing it gives `input` line editing; Windows has that without.
            import readline  # noqa: F401
        return input(harmless(prompt)).strip()
    print(harmless(prompt), end="", flush=True)
    line = sys.stdin.readline() if sys.stdin else ""
    if not line:
        raise EOFError
    line = line.replace("\ufeff", "").strip()
    if not is_terminal(sys.stdin):
        say(line)
    return line


def read_line_unless(interrupted: Callable[[], bool], prompt: str) -> str | None:
    """Gives None as soon as it is `interrupted`. Only a Unix terminal allows that: elsewhere it waits for the line."""
    if os.name == "nt" or not is_terminal(sys.stdin):
        return read_line(prompt)
    print(harmless(prompt), end="", flush=True)
    while not select.select([sys.stdin], [], [], _SECONDS_BETWEEN_LOOKS)[0]:
        if interrupted():
            say()
            return None
    line = sys.stdin.readline()
    if not line:
        raise EOFError
    return line.strip()


def read_number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 10 else None


def confirm(question: str) -> bool:
    return read_line(f"{question} (yes/no) ").casefold() in ("y", "yes")


def clear_screen() -> None:
    """Removes what was shown and typed: from the screen, the scrollback and the up-arrow key."""
    if readline := sys.modules.get("readline"):
        readline.clear_history()
    if not has_screen() or console().legacy_windows:
        print("\n" * _LINES_TO_SCROLL_AWAY)
    else:
        print("\x1b[H\x1b[2J\x1b[3J", end="", flush=True)
