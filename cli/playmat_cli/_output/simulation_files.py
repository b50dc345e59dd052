"""The files that a simulation writes: the table of all games, and the page."""

import codecs
import csv
import errno
import json
import os
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile, gettempdir
from typing import BinaryIO, ClassVar, Self

from playmat import PlaymatError, SetupError
from playmat.scripts import whole_file
from playmat.simulation import GameResult, Tally

# Some spreadsheets also start a new cell after a semicolon, a tab or a line break.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-+=@＝＋－＠])")
_SEAT_COLUMN = re.compile(r"seat (\d+) (.*)", re.DOTALL)


class _ReportFile:
    """A file that is replaced whole at the end. `failure` then tells if that went wrong, so that the report can still
    be printed.
    """

    noun: ClassVar[str]
    beginning: ClassVar[re.Pattern[bytes]]
    """What tells a file that an earlier run wrote."""

    def __init__(self, path: Path, *, force: bool) -> None:
        self.path = path
        self.force = force
        self.failure: PlaymatError | None = None

    def check(self) -> None:
        """A path that cannot be written should fail now, not after an hour of games."""
        try:
            self._check_path()
        except OSError as error:
            raise self._not_written(error) from error

    def _check_path(self) -> None:
        if self.path.is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if self._is_stream():
            return
        if self.path.exists():
            self._check_is_ours()
            self.path.open("a").close()
        TemporaryFile(dir=Path(os.path.realpath(self.path)).parent).close()

    def _is_stream(self) -> bool:
        return self._own_output() is not None or (self.path.exists() and not self.path.is_file())

    def _own_output(self) -> int | None:
        """Standard output or error, if the path leads there. A file behind it must not be replaced."""
        for descriptor in (1, 2):
            with suppress(OSError):
                if os.path.samestat(self.path.stat(), os.fstat(descriptor)):
                    return descriptor
        return None

    def _check_is_ours(self) -> None:
        if self.force or not self.path.is_file():
            return
        with self.path.open("rb") as file:
            start = file.read(200).removeprefix(codecs.BOM_UTF8)
        if start and not self.beginning.match(start):
            raise SetupError(f"{self.path} exists, and is not a {self.noun} that simulate wrote. --force replaces it.")

    def _not_written(self, error: OSError, where: str = "") -> PlaymatError:
        return PlaymatError(f"{self.path} cannot be written: {error.strerror or error}{where}.")

    def _open(self) -> AbstractContextManager[BinaryIO]:
        if descriptor := self._own_output():
            return os.fdopen(descriptor, "wb", closefd=False)
        self._check_is_ours()  # Another file may have come during the games.
        return whole_file(self.path)

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.failure = self._not_written(error)
        except SetupError as error:
            self.failure = error


class HtmlFile(_ReportFile):
    noun = "page"
    beginning = re.compile(rb'<!DOCTYPE html>.*<meta name="generator" content="playmat simulate">', re.DOTALL)

    def write(self, tally: Tally) -> None:
        content = tally.as_html().encode(errors="replace")
        with self._noting_failure(), self._open() as file:
            file.write(content)


class CsvFile(_ReportFile):
    """Rows wait in a temporary file, since the columns are known only when every trait has been seen."""

    noun = "table"
    beginning = re.compile(b"game,seed,decisions,ending,winners,error,script,")

    def __enter__(self) -> Self:
        self.check()
        self.columns: dict[str, None] = {}
        self.rows = TemporaryFile("w+", encoding="ascii")
        return self

    def add(self, result: GameResult) -> None:
        if self.failure:
            return
        row = result.as_row()
        self.columns.update(dict.fromkeys(row))
        try:
            print(json.dumps(row), file=self.rows, flush=True)
        except OSError as error:
            self.failure = self._not_written(error, f" (in {gettempdir()}, where its rows wait)")

    def __exit__(self, *_: object) -> None:
        try:
            if self.columns and not self.failure:
                with self._noting_failure():
                    self._write(sorted(self.columns, key=_place_of))
        finally:
            with suppress(OSError):  # Closing tries once more to write what did not fit.
                self.rows.close()

    def _write(self, columns: list[str]) -> None:
        self.rows.seek(0)
        with self._open() as file:
            # Without the byte order mark, Excel reads UTF-8 as the local code page.
            writer = csv.writer(codecs.getwriter("utf-8-sig")(file, "replace"))
            writer.writerow(map(_never_a_formula, columns))
            for row in map(json.loads, self.rows):
                writer.writerow(_never_a_formula(row.get(column)) for column in columns)


def _place_of(column: str) -> tuple[bool, int]:
    """The game's columns, then each seat's. Turn order comes last, so that a sheet made without it still fits."""
    of_seat = _SEAT_COLUMN.fullmatch(column)
    if of_seat is None:
        return False, 0
    return of_seat[2] in ("order", "turn order"), int(of_seat[1])


def _never_a_formula(cell: object) -> object:
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
