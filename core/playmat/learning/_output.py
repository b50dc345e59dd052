"""The file to which training writes its model."""

from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from .._errors import SetupError
from ..bots._learned.file import FORMAT, VERSION, MadeFor, ModelFile, Training, read_model_file
from ..bots._learned.model import Weights
from ..scripts import whole_file
from ._self_play import Setup


class Output:
    """A path that cannot be used is refused at once, and not after an hour of games."""

    def __init__(self, path: Path, made_for: dict[str, Any], setup: Setup) -> None:
        self._path = path.expanduser()
        self._made_for = MadeFor(**made_for)
        self._setup = setup
        try:
            if self._path.exists():
                self._check_replaceable()
            TemporaryFile(dir=self._path.resolve().parent).close()
        except OSError as error:
            raise self._not_written(error) from error

    def _check_replaceable(self) -> None:
        if self._path.is_file() and self._path.stat().st_size == 0:
            return
        try:
            read_model_file(str(self._path), self._path)
        except SetupError:
            raise SetupError(f"{self._path} exists, and is not a model. Name another file, or delete it.") from None

    def write(self, learnt: Weights, games: int) -> None:
        training = Training(players=len(self._setup.players), seed=self._setup.seed, games=games)
        model = ModelFile(format=FORMAT, version=VERSION, rules=self._made_for, training=training, **learnt._asdict())
        try:
            with whole_file(self._path) as file:
                file.write(model.model_dump_json(indent=1).encode() + b"\n")
        except OSError as error:
            raise self._not_written(error) from error

    def _not_written(self, error: OSError) -> SetupError:
        return SetupError(f"The model cannot be written to {self._path}: {error.strerror}.")
