"""Writes a file whole or not at all."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from .._format.toml import FilePath


@contextmanager
def whole_file(path: FilePath) -> Iterator[BinaryIO]:
    """Opens a file for bytes that take the place of `path` in one step, and only if the block ends without an error.

    A link stays a link, and permissions are kept. A pipe or a device is simply written to. Raises `OSError`.
    """
    given = Path(path)
    if given.exists() and not given.is_file():
        with given.open("wb") as stream:
            yield stream
        return
    target = Path(os.path.realpath(given))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), os.fspath(path))
    with replacing(target, target.with_name(f".playmat-{os.urandom(6).hex()}.tmp")) as file:
        yield file


@contextmanager
def replacing(target: Path, draft: Path) -> Iterator[BinaryIO]:
    """Opens the draft, which is flushed to the disk at the end and then becomes the target."""
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            with suppress(OSError):
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
