"""Writes a save so that no failure, and no second writer, loses a game."""

import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ..._match.match import Match
from .._format.errors import ScriptError
from .._format.toml import MAX_BYTES, FilePath
from .._format.writer import dumps
from .lock import locked
from .whole_file import replacing


class SaveFile:
    """The file in which one game is saved, again and again.

    A file that is there already is replaced only with `overwrite`, and even then only as it is now: whatever
    another program writes to it later is left alone.
    """

    def __init__(self, path: FilePath, *, overwrite: bool = False) -> None:
        self.path = Path(path)
        self._ours: bytes | None = None
        if overwrite:
            with suppress(OSError, ValueError):  # `write` will name the cause.
                self._ours = _content(self.path)

    @classmethod
    def _holding(cls, path: FilePath, content: bytes) -> "SaveFile":
        save = cls(path)
        save._ours = content
        return save

    def write(self, match: Match, bots: Mapping[str, str] | None = None) -> None:
        """Replaces the file in one step. Raises `ScriptError` if it cannot, and leaves the file as it was."""
        content = dumps(match, bots=bots).encode()
        try:
            if len(content) > MAX_BYTES:
                raise self._refusal(f"it would be over the limit of {MAX_BYTES // 1_000_000} MB")
            target = Path(os.path.realpath(self.path))  # A link stays a link.
            if target.exists() and not target.is_file():
                raise self._refusal("it is not a file")
            if not target.parent.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
            stem = f".playmat-{sha256(os.fsencode(target.name.casefold())).hexdigest()[:12]}"
            with locked(target.parent):
                self._check_is_ours(target, content)
                with replacing(target, target.with_name(f"{stem}.tmp")) as file:
                    file.write(content)
        except TimeoutError:
            raise self._refusal("another window is writing it") from None
        except (OSError, ValueError, NotImplementedError) as error:  # the last: a file system without locks
            raise self._refusal(getattr(error, "strerror", None) or str(error)) from error
        self._ours = content

    def _check_is_ours(self, target: Path, content: bytes) -> None:
        there = _content(target)
        if there and there not in (self._ours, content):
            if self._ours is None:
                raise self._refusal("a file of that name exists, and it is not this game's save")
            raise self._refusal("another window or program has changed the file")
        if there is not None and not os.access(target, os.W_OK):
            raise self._refusal("the file is read-only")

    def _refusal(self, cause: str) -> ScriptError:
        return ScriptError(f"{self.path}: The game cannot be saved there: {cause[:1].lower()}{cause[1:]}.")


def _content(path: Path) -> bytes | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)
