"""Fits a grid to a width: as a table, as a table with broken cells, or as lists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from rich.text import Text

from .lines import GAP, flow, joined, padded, styled, wrap

_NARROWEST_BROKEN_CELL = 12
_WORTH_OF_A_TABLE = 1.6
"""A table reads better than lists, until its broken cells make it this many times as tall."""


@dataclass(frozen=True)
class Cells:
    """A grid whose cells have been drawn. `columns` and `labels` are its headings, and may be empty."""

    title: str
    rows: Sequence[Sequence[Text]]
    columns: Sequence[Text]
    labels: Sequence[Text]

    def lines(self, width: int, *, spoken: bool = False) -> list[Text]:
        if self._is_one_list():
            return flow(styled(self.title and f"{self.title}: "), self.rows[0], width, "; ", GAP)
        if not spoken and sum(self._widths()) - GAP <= width:
            return [*self._table(width)]
        # Many columns of text, such as a timeline, read better one below another.
        is_wide = len(self.columns) > len(self.labels) > 0 and not all(map(_is_figure, chain(*self.rows)))
        grid = self._turned() if is_wide else self
        lists = [*grid._lists(width)]
        if spoken or grid.least_width() > width:
            return lists
        table = [*grid._table(width)]
        return table if len(table) <= len(lists) * _WORTH_OF_A_TABLE + 1 else lists

    def least_width(self) -> int:
        """The width of the table with its cells broken as far as they stay readable."""
        return 0 if self._is_one_list() else sum(self._least_widths()) - GAP

    def _is_one_list(self) -> bool:
        return len(self.rows) == 1 and not (self.columns or self.labels)

    def _turned(self) -> "Cells":
        return Cells(self.title, [*zip_longest(*self.rows, fillvalue=Text())], self.labels, self.columns)

    def _has_title_in_corner(self) -> bool:
        return bool(self.columns) and len(self.title) <= max(map(len, self.labels), default=0)

    def _with_headings(self) -> list[list[Text]]:
        """The rows, of equal length, with the headings above and before them."""
        rows, headings = [[*row] for row in self.rows], [[*self.columns]] if self.columns else []
        if self.labels:
            rows = [[label or Text(), *(row or ())] for label, row in zip_longest(self.labels, rows)]
            headings = [[styled(self.title if self._has_title_in_corner() else ""), *row] for row in headings]
        length = max(map(len, headings + rows), default=0)
        return [row + [Text()] * (length - len(row)) for row in headings + rows]

    def _widths(self) -> list[int]:
        return [max(cell.cell_len for cell in column) + GAP for column in zip(*self._with_headings(), strict=True)]

    def _least_widths(self) -> list[int]:
        longest_words = (
            max((word.cell_len for cell in column for word in cell.split(" ")), default=0)
            for column in zip(*self._with_headings(), strict=True)
        )
        return [
            min(whole, max(word + 1, _NARROWEST_BROKEN_CELL) + GAP)
            for whole, word in zip(self._widths(), longest_words, strict=True)
        ]

    def _table(self, width: int) -> Iterator[Text]:
        if self.title and not self._has_title_in_corner():
            yield from wrap(styled(f"{self.title}:"), width)
        table, widths, least = self._with_headings(), self._widths(), self._least_widths()
        while sum(widths) - GAP > width:
            widths[max((i for i in range(len(widths)) if widths[i] > least[i]), key=widths.__getitem__)] -= 1
        body = table[bool(self.columns) :]
        figures = [all(_is_figure(row[index]) for row in body) for index in range(len(widths))]
        for row in table:
            cells = [
                [Text(" " * (room - GAP - cell.cell_len)) + cell]
                if right and cell.cell_len <= room - GAP
                else wrap(cell, room - GAP, 1)
                for cell, room, right in zip(row, widths, figures, strict=True)
            ]
            for parts in zip_longest(*cells, fillvalue=Text()):
                line = Text().join(map(padded, parts, widths))
                line.rstrip()
                yield line

    def _lists(self, width: int) -> Iterator[Text]:
        if self.title:
            yield from wrap(styled(f"{self.title}:"), width)
        for label, row in zip_longest(self.labels, self.rows):
            pieces = [
                joined([heading and styled(f"{heading.plain}:", "dim"), cell or styled("-", "dim")])
                for heading, cell in zip_longest(self.columns, row or ())
                if cell or (cell is not None and not self.columns)  # Without headings, only its place tells a cell.
            ]
            head = label + (" - " if self.columns else ": ") if label else Text()
            yield from flow(head, pieces or [styled("none", "dim")], width, "; ", GAP)


def _is_figure(cell: Text) -> bool:
    return not cell or cell.plain.lstrip("+-").isdigit()
