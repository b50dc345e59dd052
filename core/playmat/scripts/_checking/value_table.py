"""The facts of many outcomes. Most values recur, so each is kept once, and an outcome holds only their numbers."""

from array import array
from collections.abc import Iterator, Mapping
from typing import Any

from ..._game.facts import Path


class _Column:
    """The values that one fact has taken."""

    def __init__(self, place: int, ordered: bool) -> None:
        self.place = place
        self.ordered = ordered
        self.values: list[Any] = []
        self.first_alike: list[int] = []
        """For each value, the number of the first that differs from it only in an order that does not count."""
        self._numbers: dict[str, int] = {}
        self._alike: dict[str, int] = {}

    def number_of(self, value: Any) -> int:
        text = repr(value)
        number = self._numbers.get(text)
        if number is None:
            number = len(self.values)
            self._numbers[text] = number
            self.values.append(value)
            if type(value) is list and not self.ordered:
                text = repr(sorted(map(str, value)))
            self.first_alike.append(self._alike.setdefault(text, number))
        return number


class Row(Mapping[Path, Any]):
    """The values of one outcome. Each list that it gives is the caller's own."""

    __slots__ = ("_columns", "_numbers")

    def __init__(self, columns: dict[Path, _Column], numbers: "array[int]") -> None:
        self._columns = columns
        self._numbers = numbers

    def __getitem__(self, path: Path) -> Any:
        column = self._columns[path]
        return _copied(column.values[self._numbers[column.place]])

    def __iter__(self) -> Iterator[Path]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)

    def signature(self) -> bytes:
        """What two rows share if they differ only in the order of lists that have none."""
        alike = [column.first_alike[n] for column, n in zip(self._columns.values(), self._numbers, strict=True)]
        return array("I", alike).tobytes()

    def values_in_table(self, path: Path) -> list[Any]:
        """The different values of a fact in all the rows of this one's table."""
        column = self._columns[path]
        return [_copied(column.values[number]) for number in dict.fromkeys(column.first_alike)]


class ValueTable:
    def __init__(self, ordered: Mapping[Path, bool]) -> None:
        """`ordered` tells for each fact whether the order of its list counts."""
        self._columns = {path: _Column(place, ordered[path]) for place, path in enumerate(ordered)}

    def add(self, values: Mapping[Path, Any]) -> Row:
        numbers = [column.number_of(values[path]) for path, column in self._columns.items()]
        return Row(self._columns, array("I", numbers))


def _copied(value: Any) -> Any:
    return [_copied(item) for item in value] if type(value) is list else value
