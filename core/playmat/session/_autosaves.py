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
from ..scripts import SaveFile, dumps, whole_file
from ..scripts._saves.opening import Summary, is_plainly_finished, summarise

_LISTED = 30


@dataclass(frozen=True, slots=True)
class Autosave(Summary):
    """A game in the folder of autosaves, described without loading it."""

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
    unfinished = 0
    finished = 0
    found: list[Autosave] = []
    for path, time in _save_times().items():
        if finished == _LISTED and is_plainly_finished(path):
            continue
        try:
            entry = Autosave(**asdict(summarise(path)), path=Path(path), modified=datetime.fromtimestamp(time))
        except PlaymatError:
            continue
        if not entry.over:
            unfinished += 1
            found.append(entry)
        elif finished < _LISTED:
            finished += 1
            found.append(entry)
        if unfinished == _LISTED:
            break
    return found


def _save_times() -> dict[str, float]:
    """When each autosave was written, newest first."""
    times = {}
    with suppress(OSError), os.scandir(home() / "saves") as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.endswith(".toml") and entry.is_file():
                    times[entry.path] = entry.stat().st_mtime
    return dict(sorted(times.items(), key=lambda item: item[1], reverse=True))


def _fresh_paths(folder: str, match: Match) -> Iterator[Path]:
    """A new file in that folder of the home, and as a last resort among the temporary files."""
    game = re.sub(r"[^A-Za-z0-9]+", "-", match.rules.game.name).strip("-") or "game"
    name = f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.toml"
    yield home() / folder / name
    with suppress(OSError):
        yield Path(tempfile.gettempdir()) / f"playmat-{name}"


class Autosaver:
    """Keeps one game on disk: in `wanted` if it can, else in a new autosave. `warn` takes its warnings."""

    def __init__(
        self, match: Match, bots: Mapping[str, str], wanted: SaveFile | None, warn: Callable[[str], None]
    ) -> None:
        self._match = match
        self._bots = bots
        self._warn = warn
        self._places = [SaveFile(path) for path in _fresh_paths("saves", match)]
        if wanted is not None:
            self._places.insert(0, wanted)
        self._last: SaveFile | None = None
        self._failing = False
        self.up_to_date = False

    @property
    def path(self) -> Path | None:
        return self._last.path if self._last else None

    def take_as_written(self) -> None:
        """For a game that has just been read from the wanted file."""
        self._last = self._places[0]
        self.up_to_date = True

    def write(self) -> None:
        """The best place is tried first every time, as a disk may be cleared. Only a change of place is told."""
        self.up_to_date = False
        causes = []
        for place in self._places:
            try:
                place.write(self._match, self._bots)
            except PlaymatError as error:
                causes.append(str(error))
            else:
                self._written_to(place, causes)
                return
        if not self._failing:
            self._warn(f"{causes[0]} No other place works either. Play goes on, and saving is tried after each move.")
        self._failing = True

    def _written_to(self, place: SaveFile, causes: list[str]) -> None:
        expected = self._last or self._places[0]
        if self._failing or place is not expected:
            self._warn(" ".join([*causes[:1], f"The game is now saved in {place.path}."]))
        if self._places.index(expected) > self._places.index(place):
            _remove_stand_in(expected)
        self._last = place
        self._failing = False
        self.up_to_date = True


def _remove_stand_in(stand_in: SaveFile) -> None:
    """It is out of date, and must not be offered as the game."""
    with suppress(OSError):
        if stand_in.path.read_bytes() == stand_in._ours:
            stand_in.path.unlink()


def write_report(match: Match, cause: str, then: Sequence[str]) -> str:
    """Writes a script that plays up to a fault of the rules. Returns a sentence that says where, or why not."""
    try:
        content = dumps(match, title=cause, then=then).encode(errors="replace")
    except PlaymatError as error:
        return f"No script of it could be written: {error}"
    for path in _fresh_paths("reports", match):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with whole_file(path) as file:
                file.write(content)
            return f"This script reproduces it: {path}"
    return "No script of it could be written."
