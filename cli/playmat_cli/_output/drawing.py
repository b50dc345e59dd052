"""Turns the items of a view into lines of a given width."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from rich.text import Text

from playmat.view import Counter, Face, Grid, Item, Note, Pile, Space, Symbol, Track

from .grids import Cells
from .lines import GAP, flow, joined, padded, styled, wrap

_STYLES = {"purple": "magenta", "orange": "dark_orange", "blue": "bright_blue", "grey": "bright_black"}
_PLAIN_COLOURS = ("red", "yellow", "green", "cyan")
_LONGEST_ALIGNED_LABEL = 16


def colour_style(name: str) -> str:
    return name if name in _PLAIN_COLOURS else _STYLES.get(name, "")


def _aside(text: str) -> Text | None:
    is_bracketed = text.startswith("(") and text.find(")") == len(text) - 1
    return styled(text if is_bracketed else f"({text})", "dim") if text else None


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
                lines += flow(Text(), [self._figure(item) for item in run], width, "; " if self.spoken else "   ")
            elif kind == "labelled":
                lines += self._labelled([item for item in run if isinstance(item, Pile | Track | Space)], width)
            for item in run:
                if isinstance(item, Note):
                    lines += wrap(styled(item.text, "italic"), width, GAP)
                elif isinstance(item, Grid):
                    lines += self._cells(item).lines(width, spoken=self.spoken)
        return lines

    def least_width(self, items: Sequence[Item]) -> int:
        """The width below which a grid among the items would have to be told row by row."""
        return max((self._cells(item).least_width() for item in items if isinstance(item, Grid)), default=0)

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
            return joined((self.icon(name) for name in names if name), "")
        counts = {name: names.count(name) for name in names if name not in ("", "none")}
        return _aside(", ".join(f"{count} {name}" if count > 1 else name for name, count in counts.items()))

    def _figure(self, item: Item) -> Text:
        assert isinstance(item, Counter | Pile)
        value = item.value if isinstance(item, Counter) else "?" if item.count is None else item.count
        label = styled(f"{item.label}:", colour_style(item.colour)) if item.label else None
        glyph = self.icon(item.label) if item.label in self.symbols else None
        return joined([glyph, label, styled(value, "bold"), _aside(item.note)])

    def _face(self, face: Face, pile_colour: str = "", *, name_only: bool = False) -> Text:
        name = styled(face.name, "dim" if face.hidden else colour_style(face.colour))
        corner = styled(f"[{face.corner}]", "dim") if face.corner and face.corner not in face.name.split() else None
        icons = None if name_only else self._icons(face.icons)
        text = None if name_only else self._detail(face.text)
        said = face.colour in self.colour_words and face.colour not in (pile_colour, *face.marks)
        return joined([name, corner, styled(face.colour) if said else None, icons, _aside(", ".join(face.marks)), text])

    def _labelled(self, run: Sequence[Pile | Track | Space], width: int) -> Iterator[Text]:
        labels = [styled(item.label and f"{item.label}: ", colour_style(getattr(item, "colour", ""))) for item in run]
        aligned = max((n for label in labels if (n := label.cell_len) <= _LONGEST_ALIGNED_LABEL), default=0)
        for item, label in zip(run, labels, strict=True):
            head = label if self.spoken else padded(label, aligned)
            hanging = head.cell_len if not self.spoken and head.cell_len <= width * 2 // 5 else GAP
            if isinstance(item, Pile):
                apart = self.details and any(face.text for face in item.faces)
                yield from flow(head, self._pile(item), width, "\n" if apart else ", ", hanging)
            elif isinstance(item, Track):
                yield from flow(head, self._track(item), width, " ", hanging)
            else:
                yield from wrap(head + self._occupants(item), width, hanging)

    def _pile(self, pile: Pile) -> list[Text]:
        stacked = pile.layout in ("stack", "deck")
        if not stacked and len(pile.faces) > 1 and all(face.hidden and face.corner for face in pile.faces):
            count = styled(f"{len(pile.faces)} face down", "dim")
            return [joined([count, *(styled(f"[{face.corner}]") for face in pile.faces), _aside(pile.note)])]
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
        pieces[-1] = joined([pieces[-1], _aside("; ".join(notes)), showing and styled("showing ", "dim") + showing])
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

    def _occupants(self, space: Space) -> Text:
        standing = styled(", ".join(space.occupants), "bold") if space.occupants else None
        state = styled("closed", "dim") if space.closed else None if standing else styled("vacant", "dim")
        return joined([joined([standing, state], ", "), _aside(space.note), self._detail(space.text)])

    def _detail(self, text: str) -> Text | None:
        return styled(f"- {text}", "dim") if self.details and text else None

    def _cell(self, cell: str | int | Face | Space) -> Text:
        if isinstance(cell, Space) and cell.label and not (cell.occupants or cell.closed):
            return joined([styled(cell.label, colour_style(cell.colour)), _aside(cell.note), self._detail(cell.text)])
        if isinstance(cell, Space):
            return joined([styled(cell.label and f"{cell.label}:", colour_style(cell.colour)), self._occupants(cell)])
        return self._face(cell) if isinstance(cell, Face) else self.icon(str(cell))

    def _cells(self, grid: Grid) -> Cells:
        rows = [[self._cell(cell) for cell in row] for row in grid.rows]
        columns, labels = [*map(self.icon, grid.columns)], [*map(self.icon, grid.row_labels)]
        if not columns and any(labels) and not labels[0] and len(rows) > 1:  # Headings that are cells, to be clicked.
            return Cells(grid.label, rows[1:], rows[0], labels[1:])
        return Cells(grid.label, rows, columns, labels)
