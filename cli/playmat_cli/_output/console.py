"""What every command prints through. Text is never read as markup, and no encoding or terminal is assumed."""

import codecs
import io
import json
import os
import re
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING, NoReturn, TextIO

import typer

if TYPE_CHECKING:
    from rich.console import Console

FAILED = 1
"""The exit status when a check, a move or a plugin's rules failed."""
UNUSABLE = 2
"""The exit status when a file, a name or an option cannot be used."""

_LONGEST_LINE = 110
_LARGEST_SCREEN = 1000
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LOOK_ALIKES = {
    **dict(zip("×–—−‘’“”·•↑■□●○◆◇★✸─│█", "x---''\"\"-*^#_*o*o**-|#", strict=True)),
    "→": "->",
    "←": "<-",
    "≥": ">=",
    "≤": "<=",
    "±": "+-",
    "♣": "C",
    "♦": "D",
    "♥": "H",
    "♠": "S",
}


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    """Stands in for a character that the output cannot hold: its plain letter, or else its escape."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    char = error.object[error.start]
    plain = _LOOK_ALIKES.get(char) or unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return plain or ascii(char)[1:-1], error.start + 1


def prepare_streams() -> None:
    """Makes sure that no character read or written can stop a command, and that no screen is endless."""
    for name in ("COLUMNS", "LINES"):  # rich and Textual read these for themselves
        size = os.environ.get(name, "").strip()
        if size.isdecimal() and float(size) > _LARGEST_SCREEN:
            os.environ[name] = str(_LARGEST_SCREEN)
    codecs.register_error("playmat", _spell_out)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "playmat"), (sys.stderr, "playmat")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and not stream.closed and stream.isatty()


def has_screen() -> bool:
    """Whether somebody sits at a terminal that can show a full-screen program."""
    return is_terminal(sys.stdin) and is_terminal(sys.stdout) and os.environ.get("TERM") != "dumb"


def can_write(text: str) -> bool:
    """Whether the encoding of standard output holds these characters."""
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def harmless(text: str) -> str:
    """The text with control characters spelt out, so that a file cannot steer the terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def console(*, err: bool = False) -> "Console":
    """A rich console, for tables and progress bars. Importing rich takes time: prefer `say`."""
    from rich.console import Console

    return Console(stderr=err, markup=False, emoji=False, highlight=False)


def say(*parts: str | tuple[str, str], err: bool = False) -> None:
    """Prints one line, unwrapped. A part is a text, or a text and the rich style that it has on a terminal."""
    styled = [(harmless(part), "") if isinstance(part, str) else (harmless(part[0]), part[1]) for part in parts]
    stream = sys.stderr if err else sys.stdout
    if is_terminal(stream) and any(style for _, style in styled):
        from rich.text import Text

        console(err=err).print(Text.assemble(*styled), soft_wrap=True)
        return
    if err and sys.stdout:
        sys.stdout.flush()
    print("".join(text for text, _ in styled), file=stream)


def width() -> int:
    """The columns that output may fill: those of COLUMNS or the terminal, and in a pipe 100."""
    columns = shutil.get_terminal_size((100, 0)).columns
    return min(max(columns, 20), _LARGEST_SCREEN)


def say_wrapped(text: str, style: str = "", *, indent: int = 0, hanging: int = 0) -> None:
    """Prints paragraphs, broken between words on a terminal. In a pipe each stays one line, for grep."""
    for paragraph in text.splitlines():
        lines = [" " * indent + paragraph]
        if is_terminal(sys.stdout):
            first = " " * indent
            rest = " " * (indent + hanging)
            room = min(width() - 1, _LONGEST_LINE)
            lines = textwrap.wrap(paragraph, room, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
        for line in lines or [""]:
            say((line, style))


def print_json(value: object) -> None:
    """Prints one JSON value, which reads back the same in any encoding."""
    print(_as_json(value, indent=2))


def print_json_list(key: str, items: Iterable[object]) -> None:
    """Prints the JSON of `{key: items}` with an item on each line, and never holds more than one."""
    print(f"{{{_as_json(key)}: [", end="")
    separator = "\n"
    for item in items:
        print(f"{separator}  {_as_json(item)}", end="")
        separator = ",\n"
    print("\n]}")


def _as_json(value: object, indent: int | None = None) -> str:
    is_utf8 = codecs.lookup(getattr(sys.stdout, "encoding", None) or "ascii").name == "utf-8"
    text = json.dumps(value, indent=indent, ensure_ascii=False)
    return text if is_utf8 and can_write(text) else json.dumps(value, indent=indent)


def warn(message: str) -> None:
    say(("Warning: ", "bold yellow"), message, err=True)


def fail(message: str, status: int = UNUSABLE) -> NoReturn:
    """Ends the command with an error."""
    say(("Error: ", "bold red"), message, err=True)
    raise typer.Exit(status)
