"""What the host remembers of a table beside its save: the links, the address and each seat's version.

It is kept under the home folder, for its owner's eyes only, so that a save can be passed on.
"""

import os
import secrets
from hashlib import sha256
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from playmat import PlaymatError
from playmat.session import home

_TOKEN_BYTES = 18
WATCH = ""
"""Stands for the onlookers wherever a player's name is expected."""


class Mark(BaseModel):
    """Where a seat stands: its question was put at version `asked_at`, and `digest` sums up what it sees."""

    version: int = 0
    asked_at: int = 0
    digest: str = ""


class Entries(BaseModel):
    """`game` tells this game from another saved under its name, and `moves` sums up its moves so far."""

    game: str
    moves: str = ""
    bind: str = "127.0.0.1"
    port: int = 0
    public_url: str = ""
    hints: bool = True
    tokens: dict[str, str] = {}
    marks: dict[str, Mark] = {}


def digest(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()[:32]


def new_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


class Ledger:
    """Only one host at a time can hold the ledger of a save. With `anew`, what it held is forgotten."""

    def __init__(self, save: Path, game: str, *, anew: bool) -> None:
        folder = home() / "tables"
        self.path = folder / f"{digest(os.path.normcase(save.resolve()))}.json"
        self._lock = FileLock(self.path.with_suffix(".lock"), timeout=0, thread_local=False)
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire()
            kept = None if anew or not self.path.exists() else Entries.model_validate_json(self.path.read_bytes())
        except Timeout:
            raise PlaymatError(f"{save} is being hosted already. Stop that host first.") from None
        except OSError as error:
            self.close()
            raise self._failure(error) from error
        except ValidationError:
            self.close()
            raise PlaymatError(f"{self.path} is damaged. Delete it to host this game with new links.") from None
        self.entries = kept if kept and kept.game == game else Entries(game=game)

    def write(self) -> None:
        """Replaces the file in one step, or raises `PlaymatError`."""
        draft = self.path.with_suffix(".tmp")
        try:
            with open(draft, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                file.write(self.entries.model_dump_json().encode())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)
        except OSError as error:
            raise self._failure(error) from error

    def _failure(self, error: OSError) -> PlaymatError:
        return PlaymatError(f"The table's links cannot be kept in {self.path.parent}: {error.strerror or error}.")

    def close(self) -> None:
        self._lock.release()
