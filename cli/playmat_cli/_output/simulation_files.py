"""The table of all games that a simulation writes."""

import csv
import json
import re
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, Self

from playmat.simulation import GameResult

# Some spreadsheets also start a new cell after a semicolon, a tab or a line break.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-+=@＝＋－＠])")


class CsvFile:
    """Rows wait in a temporary file, since the columns are known only when every trait has been seen.

    The file is replaced at the end, if a game was played. `failure` then tells if that went wrong, so that the
    report can still be printed.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.failure: OSError | None = None
        self.columns: list[dict[str, None]] = []
        """Those of the game, and then those of each seat."""

    def __enter__(self) -> Self:
        existed = self.path.exists() or self.path.is_symlink()
        self.path.open("a").close()  # A path that cannot be written should fail now, not after an hour of games.
        if not existed:
            self.path.unlink()
        self.rows = TemporaryFile("w+", encoding="ascii")
        return self

    def add(self, result: GameResult) -> None:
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
        for number, seat in enumerate(result.seats, 1):
            win = None if result.error else _share_of_win(seat.won, len(winners))
            own = {"player": seat.player, "bot": seat.bot, "win": win, "score": seat.score}
            traits = {f"trait {trait}" if trait in own else trait: value for trait, value in seat.traits.items()}
            parts.append({f"seat {number} {column}": value for column, value in (own | traits).items()})
        self.columns = self.columns or [{} for _ in parts]
        for known, part in zip(self.columns, parts, strict=True):
            known.update(dict.fromkeys(part))
        print(json.dumps({column: value for part in parts for column, value in part.items()}), file=self.rows)

    def __exit__(self, *_: object) -> None:
        with self.rows:
            try:
                if self.columns:
                    self._write([column for part in self.columns for column in part])
            except OSError as error:
                self.failure = OSError(error.errno, error.strerror, str(self.path))

    def _write(self, columns: list[str]) -> None:
        self.rows.seek(0)
        # Without the byte order mark, Excel reads UTF-8 as the local code page.
        with self.path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(map(_never_a_formula, columns))
            for row in map(json.loads, self.rows):
                writer.writerow(_never_a_formula(row.get(column)) for column in columns)


def _share_of_win(won: bool, winners: int) -> float:
    if not won:
        return 0
    return 1 if winners == 1 else round(1 / winners, 6)


def _never_a_formula(cell: object) -> object:
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
