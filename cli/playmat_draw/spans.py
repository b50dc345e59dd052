"""Styled text measured in terminal cells, and the ways of fitting it into a width.

Text is never read as markup. An ink is a few words that the palette turns into a style, such as "bold red".
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cached_cell_len, chop_cells, set_cell_size

cells = cached_cell_len
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_WORDS = re.compile(r" +|[^ ]+")


@dataclass(eq=False, slots=True)
class Spot:
    """Something drawn that can be pointed at. Choices that are about one of its `refs` concern it."""

    thing: object
    refs: tuple[str, ...] = ()
    owner: str | None = None


class Span(NamedTuple):
    text: str
    ink: str = ""
    spot: Spot | None = None


Line = list[Span]
Block = list[Line]


@lru_cache(maxsize=8192)
def clean(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    return _CONTROLS.sub(" ", text)


def span(text: object, ink: str = "", spot: Spot | None = None) -> Span:
    """A span of text that comes from a game or a user."""
    return Span(clean(str(text)), ink, spot)


def width_of(line: Line) -> int:
    return sum([cells(part.text) for part in line])


def widest(block: Block) -> int:
    return max(map(width_of, block), default=0)


def plain(block: Block) -> str:
    return "\n".join("".join(part.text for part in line).rstrip() for line in block)


def joined(parts: Iterable[Line], between: str = " ", ink: str = "") -> Line:
    """The parts that have any text, with a separator between them."""
    line: Line = []
    for part in parts:
        if any(piece.text for piece in part):
            line += [Span(between, ink), *part] if line else part
    return line


def merged(line: Line) -> Line:
    """The line in as few spans as it can be, which are quicker to paint."""
    runs = groupby((part for part in line if part.text), lambda part: (part.ink, part.spot))
    return [Span("".join([part.text for part in run]), ink, spot) for (ink, spot), run in runs]


def pointing_at(spot: Spot | None, line: Line, ink: str = "") -> Line:
    """The line as part of one spot, with more ink."""
    return [Span(text, f"{ink} {own}" if ink else own, inner or spot) for text, own, inner in line]


def clip(line: Line, width: int) -> Line:
    """The line, cut to the width with an ellipsis if it is longer."""
    if width_of(line) <= width:
        return line
    if width <= 0:
        return []
    kept = []
    room = width - 1
    for part in line:
        size = cells(part.text)
        if size > room:
            kept.append(part._replace(text=set_cell_size(part.text, room) + "…"))
            break
        kept.append(part)
        room -= size
    return kept


def pad(line: Line, width: int, fill: str = " ", ink: str = "") -> Line:
    """The line at exactly the width."""
    spare = width - width_of(line)
    if spare < 0:
        return clip(line, width)
    return [*line, Span(fill * spare, ink)] if spare else line


def centre(line: Line, width: int) -> Line:
    return pad([Span(" " * ((width - width_of(line)) // 2)), *line], width)


def spread(left: Line, right: Line, width: int, fill: str = " ", ink: str = "") -> Line:
    """One part at each end of the width. The left one gives way."""
    right = clip(right, width)
    return [*pad(left, width - width_of(right), fill, ink), *right]


def _words(line: Line) -> Iterator[tuple[Line, Line]]:
    """Each word, which may run over several spans, with the spaces before it."""
    gap: Line = []
    word: Line = []
    for text, ink, spot in line:
        for piece in _WORDS.findall(text):
            if piece[0] != " ":
                word.append(Span(piece, ink, spot))
            elif word:
                yield gap, word
                gap = [Span(piece, ink, spot)]
                word = []
            else:
                gap.append(Span(piece, ink, spot))
    if word:
        yield gap, word


def longest_word(line: Line) -> int:
    return max((width_of(word) for _, word in _words(line)), default=0)


def wrap(line: Line, width: int, indent: int = 0) -> Block:
    """The line broken between words, with all but its first row indented. Nothing is cut off."""
    if width_of(line) <= width:
        return [line]
    width = max(width, 2)
    indent = min(indent, width - 2)
    block: Block = [[]]
    used = 0
    for gap, word in _words(line):
        size = width_of(gap) + width_of(word)
        if used + size <= width:
            block[-1] += gap + word
            used += size
            continue
        if used:
            block.append([Span(" " * indent)])
            used = indent
        for part in word:
            for piece in chop_cells(part.text, width - indent):
                if used + cells(piece) > width:
                    block.append([Span(" " * indent)])
                    used = indent
                block[-1].append(part._replace(text=piece))
                used += cells(piece)
    return block


def beside(blocks: Sequence[Block], widths: Sequence[int], gap: str = " ") -> Block:
    """Blocks side by side, each in a column of its width."""
    rows: Block = []
    for y in range(max(map(len, blocks), default=0)):
        row: Line = []
        for index, (block, width) in enumerate(zip(blocks, widths, strict=True)):
            if index:
                row.append(Span(gap, "faint"))
            row += pad(block[y] if y < len(block) else [], width)
        rows.append(row)
    return rows


def flow(blocks: Iterable[Block], width: int, gap: int = 1, indent: int = 0) -> Block:
    """Blocks from left to right, starting a new row when the width is used up."""
    rows: Block = []
    shelf: list[Block] = []
    widths: list[int] = []
    used = -gap
    for block in blocks:
        size = widest(block)
        if shelf and used + gap + size > width:
            rows += beside(shelf, widths, " " * gap)
            is_indented = gap <= indent <= width - size
            shelf = [[]] if is_indented else []
            widths = [indent - gap] if is_indented else []
            used = (indent if indent + size <= width else 0) - gap
        shelf.append(block)
        widths.append(size)
        used += gap + size
    return rows + beside(shelf, widths, " " * gap)
