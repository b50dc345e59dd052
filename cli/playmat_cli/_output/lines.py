"""Styled text, and breaking it into lines by the width that it has on a terminal."""

import sys
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from .console import console, harmless, is_terminal

INDENT = 2
_MEASURER = Console(width=1000)


def styled(text: object, style: str = "") -> Text:
    return Text.assemble((harmless(" ".join(str(text).splitlines())).expandtabs(1), style))


def joined(parts: Iterable[Text], separator: str = " ") -> Text:
    return Text(separator).join(part for part in parts if part)


def wrap(text: Text, width: int, hanging: int = 0) -> list[Text]:
    """The text broken between words, with the lines after the first indented."""
    if text.cell_len <= width:
        return [text]
    first = text.wrap(_MEASURER, width)[0]
    rest = text[len(first) :]
    rest = rest[len(rest) - len(rest.plain.lstrip()) :]
    lines = [first, *(Text(" " * hanging) + line for line in rest.wrap(_MEASURER, max(width - hanging, 2)) if line)]
    for line in lines:
        line.rstrip()
    return lines


def flow(head: Text, pieces: Sequence[Text], width: int, separator: str, hanging: int = INDENT) -> list[Text]:
    """Pieces side by side after a head. A line is broken between pieces, and inside one only if it must be."""
    lines = []
    line = head
    mark = separator.rstrip()
    space = separator.removeprefix(mark)
    for index, bare in enumerate(pieces):
        piece = bare + mark if index < len(pieces) - 1 else bare
        if index and (space == "\n" or line.cell_len + len(space) + piece.cell_len > width):
            lines.append(line)
            line = Text(" " * hanging)
        elif index:
            line += space
        *full, line = wrap(line + piece, width, hanging or INDENT)
        lines += full
    return [*lines, line]


def print_lines(lines: Iterable[Text]) -> None:
    out = console()
    for line in lines:
        line.rstrip()
        if is_terminal(sys.stdout):
            out.print(line, soft_wrap=True)
        else:
            print(line.plain)
