"""Turns the items of a view into lines of a given width."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from rich.console import Console
from rich.text import Text

from playmat.view import Counter, Face, Grid, Item, Note, Pile, Space, Symbol, Track

from ._console import harmless

_STYLES = {"purple": "magenta", "orange": "dark_orange", "blue": "bright_blue", "grey": "bright_black"}
_PLAIN_COLOURS = ("red", "yellow", "green", "cyan")
_GAP = 2
_LONGEST_ALIGNED_LABEL = 16
_MEASURER = Console(width=1000)


def styled(text: object, style: str = "") -> Text:
    return Text.assemble((harmless(" ".join(str(text).splitlines())).expandtabs(1), style))


def colour_style(name: str) -> str:
    return name if name in _PLAIN_COLOURS else _STYLES.get(name, "")


def _joined(parts: Iterable[Text | None], separator: str = " ") -> Text:
    return Text(separator).join(part for part in parts if part)


def _aside(text: str) -> Text | None:
    return styled(f"({text})", "dim") if text else None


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


def _flow(head: Text, pieces: Sequence[Text], width: int, separator: str, hanging: int = 0) -> list[Text]:
    """Pieces side by side after a head. A line is broken between pieces, and inside one only if it must be."""
    lines, line, mark = [], head, separator.rstrip()
    space = separator.removeprefix(mark)
    for index, bare in enumerate(pieces):
        piece = bare + mark if index < len(pieces) - 1 else bare
        if index and (space == "\n" or line.cell_len + len(space) + piece.cell_len > width):
            lines.append(line)
            line = Text(" " * hanging)
        elif index:
            line += space
        *full, line = wrap(line + piece, width, hanging or _GAP)
        lines += full
    return [*lines, line]


def padded(text: Text, width: int) -> Text:
    return text + " " * (width - text.cell_len)


@dataclass(frozen=True)
class Artist:
    """Draws items. Icons without an entry in `symbols` are written as words.

    `details` adds what each face does. `spoken` lays nothing out in columns, for a screen reader. A face
    whose colour is among the `colour_words` has it said.
    """

    symbols: Mapping[str, Symbol]
    details: bool = False
    spoken: bool = False
    colour_words: Collection[str] = ()

    def items(self, items: Sequence[Item], width: int) -> list[Text]:
        lines: list[Text] = []
        for kind, group in groupby(items, self._kind):
            run = list(group)
            if kind == "figures":
                lines += _flow(Text(), [self._figure(item) for item in run], width, "; " if self.spoken else "   ")
            elif kind == "labelled":
                lines += self._labelled([item for item in run if isinstance(item, Pile | Track | Space)], width)
            for item in run:
                if isinstance(item, Note):
                    lines += wrap(styled(item.text, "italic"), width, _GAP)
                elif isinstance(item, Grid):
                    lines += self._grid(item, width)
        return lines

    def least_width(self, items: Sequence[Item]) -> int:
        """The width below which a grid among the items would have to be told row by row."""
        tables = (self._cells(item) for item in items if isinstance(item, Grid))
        return max((sum(_column_widths(table)) - _GAP for table in tables), default=0)

    @staticmethod
    def _kind(item: Item) -> str:
        if isinstance(item, Counter) or (isinstance(item, Pile) and item.layout == "deck" and not item.faces):
            return "figures"
        return "labelled" if isinstance(item, Pile | Track | Space) else "other"

    def icon(self, name: str) -> Text:
        symbol = self.symbols.get(name)
        return styled(symbol.glyph, colour_style(symbol.colour)) if symbol else styled(name)

    def _icons(self, names: Sequence[str]) -> Text | None:
        if all(name in self.symbols for name in names if name):
            return _joined((self.icon(name) for name in names if name), "")
        counts = {name: names.count(name) for name in names if name not in ("", "none")}
        return _aside(", ".join(f"{count} {name}" if count > 1 else name for name, count in counts.items()))

    def _figure(self, item: Item) -> Text:
        assert isinstance(item, Counter | Pile)
        value = item.value if isinstance(item, Counter) else "?" if item.count is None else item.count
        label = styled(f"{item.label}:", colour_style(item.colour)) if item.label else None
        glyph = self.icon(item.label) if item.label in self.symbols else None
        return _joined([glyph, label, styled(value, "bold"), _aside(item.note)])

    def _face(self, face: Face, pile_colour: str = "", *, name_only: bool = False) -> Text:
        name = styled(face.name, "dim" if face.hidden else colour_style(face.colour))
        corner = styled(f"[{face.corner}]", "dim") if face.corner and face.corner not in face.name.split() else None
        icons = None if name_only else self._icons(face.icons)
        text = styled(f"- {face.text}", "dim") if self.details and face.text and not name_only else None
        said = face.colour in self.colour_words and face.colour not in (pile_colour, *face.marks)
        return _joined(
            [name, corner, styled(face.colour) if said else None, icons, _aside(", ".join(face.marks)), text]
        )

    def _labelled(self, run: Sequence[Pile | Track | Space], width: int) -> Iterator[Text]:
        labels = [styled(item.label and f"{item.label}: ", colour_style(getattr(item, "colour", ""))) for item in run]
        aligned = max((n for label in labels if (n := label.cell_len) <= _LONGEST_ALIGNED_LABEL), default=0)
        for item, label in zip(run, labels, strict=True):
            head = label if self.spoken else padded(label, aligned)
            hanging = head.cell_len if not self.spoken and head.cell_len <= width // 3 else _GAP
            if isinstance(item, Pile):
                apart = self.details and any(face.text for face in item.faces)
                yield from _flow(head, self._pile(item), width, "\n" if apart else ", ", hanging)
            elif isinstance(item, Track):
                yield from _flow(head, self._track(item), width, " ", hanging)
            else:
                yield from wrap(head + self._occupants(item), width, hanging)

    def _pile(self, pile: Pile) -> list[Text]:
        stacked = pile.layout in ("stack", "deck")
        if not stacked and len(pile.faces) > 1 and all(face.hidden and face.corner for face in pile.faces):
            count = styled(f"{len(pile.faces)} face down", "dim")
            return [_joined([count, *(styled(f"[{face.corner}]") for face in pile.faces), _aside(pile.note)])]
        named = [face for face in pile.faces if face.name]
        in_full = 1 if stacked else 0 if pile.layout == "list" and not self.details else len(named)
        faces = [self._face(face, pile.colour, name_only=index >= in_full) for index, face in enumerate(named)]
        pieces = []
        for _, alike in groupby(faces, lambda face: face.plain):
            first, *others = alike
            pieces.append(first + f" x{len(others) + 1}" if others else first)
        unlisted = (pile.count or len(pile.faces)) - len(faces)
        if stacked and len(pieces) > 1:
            pieces[1] = styled("over ", "dim") + pieces[1]
        if unlisted > 0:
            pieces.append(styled(f"{unlisted} {'beneath' if stacked else 'more'}" if faces else unlisted, "dim"))
        showing = self._icons(pile.icons)
        pieces = pieces or [styled("none", "dim")]
        notes = [
            note for note in (pile.splay and pile.splay not in pile.note and f"splayed {pile.splay}", pile.note) if note
        ]
        pieces[-1] = _joined([pieces[-1], _aside("; ".join(notes)), showing and styled("showing ", "dim") + showing])
        return pieces

    def _track(self, track: Track) -> list[Text]:
        if self.spoken and track.position in range(len(track.steps)):
            assert track.position is not None
            steps = [styled(f"{track.steps[track.position]}, step {track.position + 1} of {len(track.steps)}")]
        else:
            steps = [
                styled(f"[{step}]", "bold") if index == track.position else styled(step, "dim")
                for index, step in enumerate(track.steps)
            ]
            if any(" " in step for step in track.steps):
                steps = [*(step + " |" for step in steps[:-1]), *steps[-1:]]
        return [piece for piece in (*steps, _aside(track.note)) if piece]

    @staticmethod
    def _occupants(space: Space) -> Text:
        standing = styled(", ".join(space.occupants), "bold") if space.occupants else None
        state = styled("closed", "dim") if space.closed else None if standing else styled("free", "dim")
        return _joined([_joined([standing, state], ", "), _aside(space.note)])

    def _cell(self, cell: str | int | Face | Space) -> Text:
        if isinstance(cell, Space) and cell.label and not (cell.occupants or cell.closed):
            return _joined([styled(cell.label, colour_style(cell.colour)), _aside(cell.note)])
        if isinstance(cell, Space):
            return _joined([styled(cell.label and f"{cell.label}:", colour_style(cell.colour)), self._occupants(cell)])
        return self._face(cell) if isinstance(cell, Face) else self.icon(str(cell))

    def _cells(self, grid: Grid) -> list[list[Text]]:
        """The grid with its headings, as rows of equal length."""
        rows = [[self._cell(cell) for cell in row] for row in grid.rows]
        headings = [[self.icon(column) for column in grid.columns]] if grid.columns else []
        if grid.row_labels:
            rows = [[self.icon(label or ""), *(row or ())] for label, row in zip_longest(grid.row_labels, rows)]
            headings = [[styled(grid.label if _has_label_in_corner(grid) else ""), *row] for row in headings]
        length = max(map(len, headings + rows), default=0)
        return [row + [Text()] * (length - len(row)) for row in headings + rows]

    def _grid(self, grid: Grid, width: int) -> Iterator[Text]:
        table = self._cells(grid)
        widths = _column_widths(table)
        as_lists = self.spoken or sum(widths) - _GAP > width
        if grid.label and (as_lists or not _has_label_in_corner(grid)):
            yield from wrap(styled(f"{grid.label}:"), width)
        if as_lists:
            yield from self._grid_row_by_row(grid, width)
            return
        body = table[bool(grid.columns) :]
        figures = [all(row[i].plain.lstrip("+-").isdigit() for row in body if row[i]) for i in range(len(widths))]
        for row in table:
            cells = [
                Text(" " * (room - _GAP - cell.cell_len)) + cell if right else cell
                for cell, room, right in zip(row, widths, figures, strict=True)
            ]
            line = Text().join(map(padded, cells, widths))
            line.rstrip()
            yield line

    def _grid_row_by_row(self, grid: Grid, width: int) -> Iterator[Text]:
        """A grid that does not fit is told as lists: along its rows if they have labels, else down its columns."""
        rows, labels, headings = (
            [[self._cell(cell) for cell in row] for row in grid.rows],
            grid.row_labels,
            grid.columns,
        )
        if headings and (not labels or len(headings) > len(labels)) and not _all_figures(grid):
            rows, labels, headings = [[*column] for column in zip_longest(*rows, fillvalue=Text())], headings, labels
        for label, row in zip_longest(labels, rows):
            pieces = [
                _joined([styled(f"{heading}:" if heading else "", "dim"), cell])
                for heading, cell in zip_longest(headings, row or ())
                if cell
            ]
            head = styled(f"{label}{' -' if headings else ':'} " if label else "")
            yield from _flow(head, pieces or [styled("-")], width, "; ", _GAP)


def _has_label_in_corner(grid: Grid) -> bool:
    return bool(grid.columns) and len(grid.label) <= max(map(len, grid.row_labels), default=0)


def _all_figures(grid: Grid) -> bool:
    return all(isinstance(cell, int) for row in grid.rows for cell in row)


def _column_widths(table: Sequence[Sequence[Text]]) -> list[int]:
    return [max(cell.cell_len for cell in column) + _GAP for column in zip(*table, strict=True)]
