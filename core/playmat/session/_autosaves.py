"""Where games are kept when nobody names a file, or the named one cannot be written."""

import os
import re
import secrets
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path

from .._errors import PlaymatError
from .._match.match import Match
from ..scripts._format.writer import dumps
from ..scripts._saves.opening import Summary, summarise
from ..scripts._saves.save_file import SaveFile

_LISTED = 30


@dataclass(frozen=True, slots=True)
class Autosave(Summary):
    path: Path
    modified: datetime


def home() -> Path:
    """The folder that holds `saves` and `reports`."""
    if chosen := os.environ.get("PLAYMAT_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("playmat", appauthor=False)


def autosaves() -> list[Autosave]:
    """The latest autosaves, newest first: at most 30 unfinished and 30 finished. It loads no game."""
    times: dict[Path, float] = {}
    with suppress(OSError):
        for path in (home() / "saves").glob("*.toml"):
            with suppress(OSError):
                times[path] = path.stat().st_mtime
    found: list[Autosave] = []
    for path in sorted(times, key=times.__getitem__, reverse=True):
        with suppress(PlaymatError):
            entry = Autosave(**asdict(summarise(path)), path=path, modified=datetime.fromtimestamp(times[path]))
            if sum(other.over == entry.over for other in found) < _LISTED:
                found.append(entry)
        if sum(not entry.over for entry in found) == _LISTED:
            break
    return found


def _fresh_paths(folder: str, match: Match) -> Iterator[Path]:
    """A new file in that folder of the home, and as a last resort among the temporary files."""
    game = re.sub(r"[^A-Za-z0-9]+", "-", match.rules.game.name).strip("-") or "game"
    name = f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.toml"
    yield home() / folder / name
    with suppress(OSError):
        yield Path(tempfile.gettempdir()) / f"playmat-{name}"


class Autosaver:
    """Keeps one game on disk: in `wanted` if it can, else in a new autosave. `tell` takes its warnings."""

    def __init__(
        self, match: Match, bots: Mapping[str, str], wanted: SaveFile | None, tell: Callable[[str], None]
    ) -> None:
        self._match, self._bots, self._tell = match, bots, tell
        self._places = [*filter(None, [wanted]), *map(SaveFile, _fresh_paths("saves", match))]
        self._last: SaveFile | None = None
        self._failing = False
        self.up_to_date = False

    @property
    def path(self) -> Path | None:
        return self._last.path if self._last else None

    def take_as_written(self) -> None:
        """For a game that has just been read from the wanted file."""
        self._last, self.up_to_date = self._places[0], True

    def write(self) -> None:
        """The best place is tried first every time, as a disk may be cleared. Only a change of place is told."""
        self.up_to_date, causes = False, []
        for place in self._places:
            try:
                place.write(self._match, self._bots)
            except PlaymatError as error:
                causes.append(str(error))
                continue
            if self._failing or place is not (self._last or self._places[0]):
                self._tell(" ".join([*causes[:1], f"The game is now saved in {place.path}."]))
            if self._last and self._last in self._places[self._places.index(place) + 1 :]:
                with suppress(OSError):  # The stand-in is out of date, and must not be offered as the game.
                    if self._last.path.read_bytes() == self._last._ours:
                        self._last.path.unlink()
            self._last, self._failing, self.up_to_date = place, False, True
            return
        if not self._failing:
            self._tell(f"{causes[0]} No other place works either. Play goes on, and saving is tried after each move.")
        self._failing = True


def write_report(match: Match, cause: str, then: Sequence[str]) -> str:
    """Writes a script that plays up to a fault of the rules. Returns a sentence that says where, or why not."""
    try:
        content = dumps(match, title=cause, then=then).encode(errors="replace")
    except PlaymatError as error:
        return f"No script of it could be written: {error}"
    for path in _fresh_paths("reports", match):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            return f"This script reproduces it: {path}"
    return "No script of it could be written."
