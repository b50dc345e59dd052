"""Reads components from a table that a spreadsheet has saved as text."""

import csv
import io
import json
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import MISSING, fields
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from ._errors import PluginError
from ._game.facts import read_value
from ._table.zones import Component
from .text import fold, join, nearest, quote

C = TypeVar("C", bound=Component)

_MOST_COPIES = 10_000
_COPIES = "copies"
"""Stands for its column among the fields. None has this name, since it is a method of every component."""
_SELDOM_GIVEN = ("id", "back", "aliases")
_HEADINGS_FOR_COPIES = ("copies", "count", "quantity", "qty")
_SHORT_FLAGS = {"y": "yes", "x": "yes", "1": "yes", "n": "no", "0": "no", "": "no"}
_HOW_TO_SAVE = 'In the spreadsheet, choose Save As and "CSV UTF-8".'


class _Row(NamedTuple):
    number: int
    cells: list[str]


class _Header(NamedTuple):
    """The row that names the columns, if the cells are divided by `separator`. `fit` counts the names it knows."""

    row: _Row
    separator: str
    fit: int


def read_csv(path: str | os.PathLike[str], kind: type[C]) -> list[C]:
    """The components in a CSV file: one of the class `kind` for each row, or as many as its column `copies` says.

    Columns are named after the fields, and read by their annotations. Raises `PluginError` with the row and column.
    """
    sheet = _Sheet(Path(path), kind)
    components: list[C] = []
    row_of: dict[str, int] = {}
    rows = list(sheet.body())
    if rows and fold(rows[-1].cells[sheet.columns["name"]]) in ("total", "totals", "sum"):
        cause = "a row of totals belongs above the headings. If this is a component, let another come last"
        raise sheet.refusal(rows[-1], "name", cause)
    for row in rows:
        values = sheet.read(row)
        count = values.pop(_COPIES, 1)
        try:
            component = kind(**values)
        except ValueError as error:  # from the author's `__post_init__`
            raise PluginError(f"{path}, row {row.number}: {error}") from error
        first = row_of.setdefault(str(component.id), row.number)
        if first != row.number:
            cause = f"{quote(component.id)} is in row {first} too. Give it one row, and a number in a column 'copies'"
            raise sheet.refusal(row, "id" if "id" in values else "name", cause)
        components += [component] if count == 1 else component.copies(count)
    return components


class _Sheet:
    """A file whose columns have been matched with the fields of a class."""

    def __init__(self, path: Path, kind: type[Component]) -> None:
        self.path = path
        self.text = _text_of(path)
        hints = get_type_hints(kind)
        own = [field for field in fields(kind) if field.init]
        self.types = {field.name: hints[field.name] for field in own} | {_COPIES: range(_MOST_COPIES + 1)}
        self.required = [field.name for field in own if field.default is field.default_factory is MISSING]
        self.field_by_heading = dict.fromkeys(_HEADINGS_FOR_COPIES, _COPIES) | {_key(f.name): f.name for f in own}
        self.header = self._find_header()
        self.columns = self._match_columns()

    def _rows(self, separator: str, *, strict: bool) -> Iterator[_Row]:
        lines = io.StringIO(self.text, newline=None)
        number = 0
        try:
            for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict):
                number += 1
                yield _Row(number, [cell.strip() for cell in cells])
        except csv.Error as error:
            raise PluginError(f"{self.path}, row {number + 1}: look for a stray quotation mark ({error}).") from None

    def _find_header(self) -> _Header:
        best = _Header(_Row(0, []), ",", 0)
        for separator in ",;\t":
            with suppress(PluginError):  # Quotation marks make sense only with the right separator.
                for row in self._rows(separator, strict=False):
                    fit = len(self.field_by_heading.keys() & map(_key, row.cells))
                    if fit > best.fit:
                        best = _Header(row, separator, fit)
        if not best.fit:
            raise PluginError(f"{self.path}: no row names the columns. It needs {join(map(quote, self.required))}.")
        return best

    def _match_columns(self) -> dict[str, int]:
        """The column of each field that has one. Other columns are the author's notes."""
        row = self.header.row
        columns: dict[str, int] = {}
        for column, heading in enumerate(row.cells):
            field = self.field_by_heading.get(_key(heading))
            if field and columns.setdefault(field, column) != column:
                raise self._refusal_at(row, column, f"column {_letters(columns[field])} already gives the {field}")
        unused = [field for field in self.types if field not in columns and field not in _SELDOM_GIVEN]
        for column, heading in enumerate(row.cells):
            meant = nearest(_key(heading), unused, 0.7)
            if meant and column not in columns.values():
                raise self._refusal_at(row, column, f"if this is {meant!r}, spell it so; if not, name it less like it")
        missing = [quote(field) for field in self.required if field not in columns]
        if missing:
            raise PluginError(f"{self.path}, row {row.number}: there is no column {join(missing, 'or')}.")
        return columns

    def body(self) -> Iterator[_Row]:
        header = self.header.row
        for row in self._rows(self.header.separator, strict=True):
            if row.number <= header.number or row.cells == header.cells:
                continue
            if any(row.cells[len(header.cells) :]):
                cause = f"it has no heading. Put a text that holds {self.header.separator!r} in quotation marks"
                raise self._refusal_at(row, len(header.cells), cause)
            row.cells.extend([""] * (len(header.cells) - len(row.cells)))
            if any(row.cells[column] for column in self.columns.values()):
                yield row

    def read(self, row: _Row) -> dict[str, Any]:
        """The row's values by field. An empty cell leaves a field its default."""
        values = {}
        for field, column in self.columns.items():
            cell = row.cells[column]
            if field == "name" and not cell:
                raise self.refusal(row, field, "it is empty")
            if cell or field in self.required:
                try:
                    values[field] = _read_cell(cell, self.types[field])
                except ValueError as error:
                    raise self.refusal(row, field, str(error)) from None
        return values

    def refusal(self, row: _Row, field: str, cause: str) -> PluginError:
        return self._refusal_at(row, self.columns[field], cause)

    def _refusal_at(self, row: _Row, column: int, cause: str) -> PluginError:
        headings = self.header.row.cells
        heading = f" ({headings[column]})" if column < len(headings) else ""
        ending = "" if cause.endswith((".", "?")) else "."
        return PluginError(f"{self.path}, row {row.number}, column {_letters(column)}{heading}: {cause}{ending}")


def _text_of(path: Path) -> str:
    try:
        content = path.read_bytes()
        text = content.decode(json.detect_encoding(content))
    except OSError as error:
        raise PluginError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise PluginError(f"{path} is not Unicode text, so its letters cannot be told. {_HOW_TO_SAVE}") from None
    return unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")


def _key(heading: str) -> str:
    """What "Victory points" and `victory_points` have in common."""
    return re.sub(r"[\W_]", "", fold(heading))


def _letters(column: int) -> str:
    """A column's name in a spreadsheet: A for 0, and AA for 26."""
    before, last = divmod(column, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)


def _read_cell(cell: str, kind: Any) -> Any:
    """Raises ValueError with the cause."""
    origin = get_origin(kind) or kind
    args = get_args(kind)
    if origin in (Union, UnionType):
        return _read_any_of(cell, args)
    if origin in (list, tuple):
        return origin(_read_cell(item, args[0] if args else str) for item in _items(cell))
    if origin in (dict, Mapping):
        return _read_amounts(cell, *(args or (str, int)))
    if kind is str:
        return cell
    if kind is bool:
        return read_value(_SHORT_FLAGS.get(cell.casefold(), cell), bool)
    if not cell:
        raise ValueError("it is empty. Fill it in, or give the field a default")
    if kind is float:
        return _read_number(cell)
    if kind is int or isinstance(kind, range):
        return read_value(cell if cell.isdecimal() else _read_number(cell), kind)
    if origin is Literal:
        return read_value(cell, args)
    if isinstance(kind, type) and issubclass(kind, Enum):
        by_value = [member for member in kind if fold(str(member.value)) == fold(cell)]
        return by_value[0] if by_value else read_value(cell, list(kind))
    raise ValueError(f"a cell cannot hold a {getattr(kind, '__name__', kind)}. Make the field a text, and look that up")


def _read_any_of(cell: str, kinds: tuple[Any, ...]) -> Any:
    if not cell and NoneType in kinds:
        return None
    # Anything can be read as a text, so that is tried last.
    *others, last = sorted((kind for kind in kinds if kind is not NoneType), key=lambda kind: kind is str)
    for kind in others:
        with suppress(ValueError):
            return _read_cell(cell, kind)
    return _read_cell(cell, last)


def _read_number(cell: str) -> float:
    text = cell.replace("−", "-")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}[.,]\d{3}", text):
        raise ValueError(f"{quote(cell)} may be thousands or a fraction. Leave out the separator, or add a decimal")
    if not re.fullmatch(r"[-+]?(\d{1,15}|\d{0,15}[.,]\d+)([eE][-+]?\d\d?)?", text):
        raise ValueError(f"{quote(cell)} is not a number")
    return float(text.replace(",", "."))


def _items(cell: str) -> list[str]:
    return [item.strip() for item in re.split("[,;\n]", cell) if item.strip()]


def _read_amounts(cell: str, key_kind: Any, amount_kind: Any) -> dict[Any, Any]:
    amounts = {}
    for item in _items(cell):
        amount, _, name = item.partition(" ")
        if not name:
            raise ValueError(f"write amounts like '2 wood, 1 stone', not {quote(item)}")
        key = _read_cell(name.strip(), key_kind)
        if key in amounts:
            raise ValueError(f"{quote(name)} is given twice")
        amounts[key] = _read_cell(amount, amount_kind)
    return amounts
