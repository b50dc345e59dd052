"""What a simulation writes: the scripts of broken games, and a table of all games."""

import csv
import json
import re
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, Self

from playmat.simulation._games import Result

from .console import warn

MOST_SCRIPTS = 100
"""Rules that break in every game would otherwise fill the disk."""

# Some spreadsheets also start a new cell after a semicolon, a tab or a line break.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-+=@＝＋－＠])")


class BrokenGames:
    """The folder of scripts. It is made when the first game breaks, and no other file in it is replaced."""

    def __init__(self, folder: Path, game: str) -> None:
        self.folder, self.stem, self.room = folder, re.sub(r"[^\w-]", "_", game), MOST_SCRIPTS

    def save(self, result: Result) -> Path | None:
        if self.room <= 0:
            return None
        self.room -= 1
        content = result.script.encode(errors="replace")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            for copy in count(1):
                path = self.folder / f"{self.stem}-{result.seed}{f'-{copy}' if copy > 1 else ''}.toml"
                if not path.exists() or path.read_bytes() == content:
                    break
            path.write_bytes(content)
        except OSError as error:
            self.room = 0
            warn(f"Broken games cannot be saved in {self.folder}: {error.strerror}. Name another folder in --broken.")
            return None
        return path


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

    def add(self, result: Result, script: Path | None) -> None:
        winners = [seat.name for seat in result.seats if seat.won]
        parts: list[dict[str, Any]] = [
            {
                "game": result.number + 1,
                "seed": result.seed,
                "decisions": result.decisions,
                "ending": result.ending,
                "winners": ", ".join(winners),
                "error": result.error,
                "script": str(script or ""),
            }
        ]
        for number, seat in enumerate(result.seats, 1):
            win = None if result.error else round(1 / len(winners), 6) if seat.won else 0
            own = {"player": seat.name, "bot": seat.bot, "win": 1 if win == 1 else win, "score": seat.score}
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


def _never_a_formula(cell: object) -> object:
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
