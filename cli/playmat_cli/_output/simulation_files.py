"""The table of all games that a simulation writes."""

import codecs
import csv
import errno
import json
import os
import re
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from tempfile import TemporaryFile, gettempdir
from typing import Any, BinaryIO, Self

from playmat import PlaymatError, SetupError
from playmat.scripts import whole_file
from playmat.simulation import GameResult

# Some spreadsheets also start a new cell after a semicolon, a tab or a line break.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-+=@＝＋－＠])")
_OUR_HEADING = b"game,seed,decisions,ending,winners,error,script,"


class CsvFile:
    """Rows wait in a temporary file, since the columns are known only when every trait has been seen.

    The file is replaced at the end, if a game was played. `failure` then tells if that went wrong, so that the
    report can still be printed.
    """

    def __init__(self, path: Path, *, force: bool) -> None:
        self.path = path
        self.force = force
        self.failure: PlaymatError | None = None
        self.columns: list[dict[str, None]] = []
        """Those of the game, and then those of each seat."""

    def __enter__(self) -> Self:
        try:  # A path that cannot be written should fail now, not after an hour of games.
            self._check_path()
        except OSError as error:
            raise self._not_written(error) from error
        self.rows = TemporaryFile("w+", encoding="ascii")
        return self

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
            start = file.read(100).removeprefix(codecs.BOM_UTF8)
        if start and not start.startswith(_OUR_HEADING):
            raise SetupError(f"{self.path} exists, and is not a table that simulate wrote. --force replaces it.")

    def _not_written(self, error: OSError, where: str = "") -> PlaymatError:
        return PlaymatError(f"{self.path} cannot be written: {error.strerror or error}{where}.")

    def _rows_failed(self, error: OSError) -> None:
        self.failure = self._not_written(error, f" (in {gettempdir()}, where its rows wait)")

    def add(self, result: GameResult) -> None:
        if self.failure:
            return
        winners = [seat.player for seat in result.seats if seat.won]
        parts: list[dict[str, Any]] = [
            {
                "game": result.number + 1,
                "seed": result.seed,
                "decisions": result.decisions,
                "ending": result.ending,
                "winners": ", ".join(winners),
                "error": result.error,
                "script": str(result.saved_as or ""),
            }
        ]
        if result.grade is not None:
            parts[0]["grade"] = result.grade
        for number, seat in enumerate(result.seats, 1):
            win = None if result.error else _plain_share(seat.share)
            own = {"player": seat.player, "bot": seat.bot, "win": win, "score": seat.score}
            traits = {f"trait {trait}" if trait in own else trait: value for trait, value in seat.traits.items()}
            parts.append({f"seat {number} {column}": value for column, value in (own | traits).items()})
        self.columns = self.columns or [{} for _ in parts]
        for known, part in zip(self.columns, parts, strict=True):
            known.update(dict.fromkeys(part))
        row = {column: value for part in parts for column, value in part.items()}
        try:
            print(json.dumps(row), file=self.rows, flush=True)
        except OSError as error:
            self._rows_failed(error)

    def __exit__(self, *_: object) -> None:
        try:
            if self.columns and not self.failure:
                self._write([column for part in self.columns for column in part])
        except OSError as error:
            self.failure = self._not_written(error)
        except SetupError as error:
            self.failure = error
        finally:
            with suppress(OSError):  # Closing tries once more to write what did not fit.
                self.rows.close()

    def _open(self) -> AbstractContextManager[BinaryIO]:
        if descriptor := self._own_output():
            return os.fdopen(descriptor, "wb", closefd=False)
        self._check_is_ours()  # Another file may have come during the games.
        return whole_file(self.path)

    def _write(self, columns: list[str]) -> None:
        self.rows.seek(0)
        with self._open() as file:
            # Without the byte order mark, Excel reads UTF-8 as the local code page.
            writer = csv.writer(codecs.getwriter("utf-8-sig")(file, "replace"))
            writer.writerow(map(_never_a_formula, columns))
            for row in map(json.loads, self.rows):
                writer.writerow(_never_a_formula(row.get(column)) for column in columns)


def _plain_share(share: float) -> float:
    return int(share) if share in (0, 1) else round(share, 6)


def _never_a_formula(cell: object) -> object:
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
