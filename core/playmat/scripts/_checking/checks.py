"""The checks of one step: its tables of facts, and what to say when they do not hold."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING

from ..._errors import RuleError, SetupError
from ..._game.facts import Path, plain
from ..._match.match import Match
from .._format.errors import ScriptFailure
from .._format.inline import dotted, inline
from .._format.reader import sentence
from .outcomes import End, Values, search, values_of

if TYPE_CHECKING:
    from .._format.model import Step

KINDS = ("expect", "always", "possible", "only", "never")
_SHOWN = 5


class Checks:
    """`mistakes` lists what makes the tables unusable; they are found without playing."""

    def __init__(self, step: "Step", match: Match) -> None:
        self._sheet = match._origin.sheet
        self.tables: dict[str, list[Values]] = {}
        self.mistakes: list[str] = []
        for kind in KINDS:
            given = getattr(step, kind)
            tables = [given] if isinstance(given, dict) else given
            for table in tables or ():
                try:
                    read = match._guarded(self._sheet.read, table)
                    self.tables.setdefault(kind, []).append({path: plain(value) for path, value in read.items()})
                except SetupError as error:
                    self.mistakes.append(f"{kind}: {sentence(error)}")

    def failures(self, match: Match) -> Iterator[str]:
        for table in self.tables.get("expect", ()):
            actual = values_of(match, table)
            for path in self._misses(table, actual):
                yield f"expect: {_contrast(path, table, actual)}{_open_question(match)}"
        searched = {kind: tables for kind, tables in self.tables.items() if kind != "expect"}
        if not searched:
            return
        try:
            ends = search(match, _paths_in(chain.from_iterable(searched.values())))
        except (ScriptFailure, RuleError) as error:
            yield f"{', '.join(searched)}: {error}"
            return
        checks = {"always": self._always, "possible": self._possible, "only": self._only, "never": self._never}
        for kind, tables in searched.items():
            yield from (f"{kind}: {failure}" for failure in checks[kind](tables, ends))

    def _misses(self, table: Values, actual: Values) -> Iterator[Path]:
        return (path for path, value in table.items() if not self._sheet.same(path, value, actual[path]))

    def _matches(self, table: Values, actual: Values) -> bool:
        return not any(self._misses(table, actual))

    def _always(self, tables: list[Values], ends: list[End]) -> Iterator[str]:
        [table] = tables
        for path, value in table.items():
            for end in ends:
                if not self._sheet.same(path, value, end.values[path]):
                    yield _contrast(path, table, end.values) + _after(end.answers)
                    break

    def _possible(self, tables: list[Values], ends: list[End]) -> Iterator[str]:
        for table in tables:
            if not any(self._matches(table, end.values) for end in ends):
                nearest = sorted(ends, key=lambda end: len(list(self._misses(table, end.values))))
                seen = list(dict.fromkeys(_table({path: end.values[path] for path in table}) for end in nearest))
                more = f" and {len(seen) - _SHOWN:,} more" if len(seen) > _SHOWN else ""
                yield f"expected an outcome with {_table(table)}, actual {', '.join(seen[:_SHOWN])}{more}"

    def _only(self, tables: list[Values], ends: list[End]) -> Iterator[str]:
        named = _paths_in(tables)
        strays = {}
        for end in ends:
            if not any(self._matches(table, end.values) for table in tables):
                strays[_table({path: end.values[path] for path in named})] = end.answers
        for stray, answers in list(strays.items())[:_SHOWN]:
            yield f"expected {' or '.join(map(_table, tables))}, actual {stray}{_after(answers)}"
        if len(strays) > _SHOWN:
            yield f"{len(strays) - _SHOWN:,} more outcomes match none of the tables"

    def _never(self, tables: list[Values], ends: list[End]) -> Iterator[str]:
        for table in tables:
            for end in ends:
                if self._matches(table, end.values):
                    yield f"expected no outcome with {_table(table)}, but there is one{_after(end.answers)}"
                    break


def _paths_in(tables: Iterable[Values]) -> list[Path]:
    """Each fact that the tables name, once."""
    return list(dict.fromkeys(path for table in tables for path in table))


def _contrast(path: Path, expected: Values, actual: Values) -> str:
    return f"{dotted(path)}: expected {inline(expected[path])}, actual {inline(actual[path])}"


def _table(values: Values) -> str:
    pairs = [f"{dotted(path)} = {inline(value)}" for path, value in values.items()]
    return "{ " + ", ".join(pairs) + " }"


def _after(answers: tuple[str, ...]) -> str:
    return f" after the answers {inline(answers)}" if answers else ""


def _open_question(match: Match) -> str:
    if not match.mid_action:
        return ""
    ask = match._engine.open()[0]
    return f" ({ask.player} has yet to answer: {ask.prompt})"
