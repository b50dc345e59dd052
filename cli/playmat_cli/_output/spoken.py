"""Tells a view for a screen reader: in words only, with nothing laid out in columns."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from rich.text import Text

from playmat.view import Counter, Face, Grid, Item, Note, Pile, Space, Track, View
from playmat_draw.page import colours_played_by, counted, icons_in_words
from playmat_draw.palette import TERMINAL_COLOURS

from .console import width
from .lines import INDENT, flow, joined, print_lines, styled, wrap

_MOST_VACANT = 40


def print_spoken(view: View, *, details: bool = False) -> None:
    """`details` adds what each card or tile does."""
    speaker = _Speaker(width(), details, colours_played_by(view))
    lines = wrap(styled(view.status, "bold"), speaker.width) if view.status else []
    owners = [None, *(panel.owner for panel in view.panels)]
    for panel in sorted(view.panels, key=lambda panel: owners.index(panel.owner)):  # A module adds its panels last.
        title = styled(panel.title, f"bold {TERMINAL_COLOURS.get(panel.colour, '')}")
        if panel.note:
            title += styled(f": {panel.note}")
        lines += [Text(), *wrap(title, speaker.width, INDENT), *speaker.items(panel.items)]
    print_lines(lines)


def _coloured(text: str, colour: str) -> Text:
    return styled(text, TERMINAL_COLOURS.get(colour, ""))


def _label(text: str, colour: str = "") -> Text:
    return _coloured(f"{text}: " if text else "", colour)


def _aside(text: str) -> Text:
    is_bracketed = text.startswith("(") and text.find(")") == len(text) - 1
    return styled(text if is_bracketed or not text else f"({text})", "dim")


def _icons(names: Sequence[str]) -> Text:
    return _aside(", ".join(counted(names)))


def _are_consecutive(labels: Sequence[str]) -> bool:
    if not all(label.removeprefix("-").isdecimal() for label in labels):
        return False
    return abs(int(labels[-1]) - int(labels[0])) == len(labels) - 1


def _is_figure(item: Item) -> bool:
    return isinstance(item, Counter) or (isinstance(item, Pile) and item.layout == "deck" and not item.faces)


def _figure(item: Item) -> Text:
    assert isinstance(item, Counter | Pile)
    value = item.value if isinstance(item, Counter) else item.count
    label = _coloured(item.label and f"{item.label}:", item.colour)
    return joined([label, styled("?" if value is None else value, "bold"), _aside(item.note)])


def _steps(track: Track) -> list[Text]:
    if track.position is not None and 0 <= track.position < len(track.steps):
        steps = [styled(f"{track.steps[track.position]}, step {track.position + 1} of {len(track.steps)}")]
    else:
        steps = [styled(step, "dim") for step in track.steps]
        if any(" " in step for step in track.steps):
            steps[:-1] = [step + " |" for step in steps[:-1]]
    return [piece for piece in (*steps, _aside(track.note)) if piece]


@dataclass(frozen=True)
class _Speaker:
    """A face whose colour is among the `colour_words` has it said."""

    width: int
    details: bool
    colour_words: Collection[str]

    def items(self, items: Sequence[Item]) -> Iterator[Text]:
        for are_figures, run in groupby(items, _is_figure):
            if are_figures:
                yield from flow(Text(), [_figure(item) for item in run], self.width, "; ", hanging=0)
            else:
                for item in run:
                    yield from self._item(item)

    def _item(self, item: Item) -> list[Text]:
        match item:
            case Pile():
                apart = self.details and any(face.text for face in item.faces)
                return flow(_label(item.label, item.colour), self._pile(item), self.width, "\n" if apart else ", ")
            case Track():
                return flow(_label(item.label), _steps(item), self.width, " ")
            case Space():
                return wrap(_label(item.label, item.colour) + self._occupants(item), self.width, INDENT)
            case Note():
                return wrap(styled(item.text, "italic"), self.width, INDENT)
            case Grid(shape="square" | "hex"):
                return self._board(item)
            case Grid():
                return self._grid(item)
        return []

    def _face(self, face: Face, pile_colour: str = "", *, in_full: bool = True) -> Text:
        parts = [styled(face.name, "dim") if face.hidden else _coloured(face.name, face.colour)]
        if face.corner and face.corner not in face.name.split():
            parts.append(styled(f"[{face.corner}]", "dim"))
        if face.colour in self.colour_words and face.colour not in (pile_colour, *face.marks):
            parts.append(styled(face.colour))
        marks = _aside(", ".join(face.marks))
        parts += [_aside(", ".join(icons_in_words(face))), marks, self._detail(face.text)] if in_full else [marks]
        return joined(parts)

    def _pile(self, pile: Pile) -> list[Text]:
        stacked = pile.layout in ("stack", "deck")
        if not stacked and len(pile.faces) > 1 and all(face.hidden and face.corner for face in pile.faces):
            count = styled(f"{len(pile.faces)} face down", "dim")
            return [joined([count, *(styled(f"[{face.corner}]") for face in pile.faces), _aside(pile.note)])]
        faces: list[Text] = []
        for face in pile.faces:
            if face.name:
                in_full = not faces if stacked else pile.layout != "list" or self.details
                faces.append(self._face(face, pile.colour, in_full=in_full))
        pieces = []
        for _, alike in groupby(faces, lambda face: face.plain):
            first, *others = alike
            pieces.append(first + f" x{len(others) + 1}" if others else first)
        if stacked and len(pieces) > 1:
            pieces[1] = styled("over ", "dim") + pieces[1]
        unlisted = (pile.count or len(pile.faces)) - len(faces)
        if not faces:
            pieces.append(styled(unlisted or "none", "dim"))
        elif unlisted > 0:
            pieces.append(styled(f"{unlisted} beneath" if stacked else f"{unlisted} more", "dim"))
        notes = [pile.note] if pile.note else []
        if pile.splay not in pile.note:
            notes.insert(0, f"splayed {pile.splay}")
        pieces[-1] = joined([pieces[-1], _aside("; ".join(notes))])
        if showing := _icons(pile.icons):
            pieces[-1] += styled(" showing ", "dim") + showing
        return pieces

    def _occupants(self, space: Space) -> Text:
        state = [styled(", ".join(space.occupants), "bold")]
        if space.closed or not any(state):
            state.append(styled("closed" if space.closed else "vacant", "dim"))
        return joined([joined(state, ", "), _aside(space.note), self._detail(space.text)])

    def _detail(self, text: str) -> Text:
        return styled(f"- {text}", "dim") if self.details and text else Text()

    def _cell(self, cell: str | int | Face | Space) -> Text:
        if isinstance(cell, Space) and cell.label and not (cell.occupants or cell.closed):
            return joined([_coloured(cell.label, cell.colour), _aside(cell.note), self._detail(cell.text)])
        if isinstance(cell, Space):
            return _label(cell.label, cell.colour) + self._occupants(cell)
        return self._face(cell) if isinstance(cell, Face) else styled(cell)

    def _board(self, grid: Grid) -> list[Text]:
        """Where each kind of piece stands. Vacant cells are named only if they are few."""
        cells: dict[str, list[Text]] = {}
        vacant = []
        for row in grid.rows:
            for cell in row:
                if isinstance(cell, Space) and (cell.occupants or cell.closed):
                    cells.setdefault(self._occupants(cell).plain, []).append(styled(cell.ref))
                elif isinstance(cell, Space):
                    vacant.append(styled(cell.ref))
        columns = f"columns {grid.columns[0]} to {grid.columns[-1]}" if grid.columns else ""
        rows = f"rows {', '.join(grid.row_labels)}" if grid.row_labels else ""
        if len(grid.row_labels) > 2 and _are_consecutive(grid.row_labels):
            rows = f"rows {grid.row_labels[0]} to {grid.row_labels[-1]}"
        about = ", ".join(filter(None, ["hexes" if grid.shape == "hex" else "squares", columns, rows]))
        lines = wrap(_label(grid.label) + styled(about), self.width, INDENT)
        has_gaps = any(cell == "" for row in grid.rows for cell in row)
        if len(vacant) <= sum(map(len, cells.values())) or (has_gaps and len(vacant) <= _MOST_VACANT):
            cells["Vacant"] = vacant or [styled("none")]
        else:
            cells["Vacant"] = [styled(f"{len(vacant)} cells")]
        for piece, names in cells.items():
            lines += flow(_label(piece), names, self.width, ", ")
        return lines

    def _grid(self, grid: Grid) -> list[Text]:
        rows = [[self._cell(cell) for cell in row] for row in grid.rows]
        columns = [styled(title) for title in grid.columns]
        labels = [styled(label) for label in grid.row_labels]
        if not columns and any(labels) and not labels[0] and len(rows) > 1:  # Headings that are cells, to be clicked.
            columns = rows.pop(0)
            del labels[0]
        if len(rows) == 1 and not (columns or labels):
            return flow(_label(grid.label), rows[0], self.width, "; ")
        only_figures = all(not cell or cell.plain.lstrip("+-").isdigit() for row in rows for cell in row)
        if len(columns) > len(labels) > 0 and not only_figures:  # Such as a timeline, which is told column by column.
            rows = [list(column) for column in zip_longest(*rows, fillvalue=Text())]
            columns, labels = labels, columns
        lines = wrap(styled(f"{grid.label}:"), self.width) if grid.label else []
        for label, row in zip_longest(labels, rows):
            pieces = []
            for heading, cell in zip_longest(columns, row or ()):
                if cell:
                    pieces.append(styled(f"{heading.plain}: ", "dim") + cell if heading else cell)
                elif not columns:  # Without headings, only its place tells a cell.
                    pieces.append(styled("-", "dim"))
            separator = " - " if columns else ": "
            lines += flow(label + separator if label else Text(), pieces or [styled("none", "dim")], self.width, "; ")
        return lines
