"""The file of a model. `schemas/model.schema.json` is made from these classes."""

import json
from pathlib import Path
from typing import Annotated, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ..._errors import SetupError
from ...text import quote

FORMAT: Final = "playmat-model"
VERSION: Final = 1
_MOST_MEGABYTES = 16

Weight = Annotated[float, Field(ge=-1e9, le=1e9)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


class MadeFor(_Strict):
    """The rules that a model was learnt from, and may play by."""

    game: str
    modules: list[str]
    options: dict[str, bool | int | str | list[str]]
    digest: str
    """Of the components' figures and the plugins' state versions."""


class Training(_Strict):
    """How a model was made. Play does not depend on it."""

    players: int
    seed: int
    games: int


class ModelFile(_Strict):
    """An evaluation from `playmat train`."""

    format: Literal["playmat-model"]
    version: Literal[1]
    rules: MadeFor
    training: Training
    weights: dict[str, Weight]
    """The points that one of each feature is worth in mid-game. A feature that is not listed is worth nothing."""
    trends: dict[str, Weight] = {}
    """How much more a feature is worth at the end of a game, and how much less at its start."""
    clock: dict[str, Weight] = {}
    """The weights by which the table's numbers and sizes add up to the stage: -1 at the start, and 1 at the end."""


def read_model_file(source: str, path: Path) -> ModelFile:
    if not path.is_file():
        raise SetupError(f"The model {source} is not a file.")
    if path.stat().st_size > _MOST_MEGABYTES * 2**20:
        raise SetupError(f"{source} is too large for a model: the most is {_MOST_MEGABYTES} MB.")
    try:
        content = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise SetupError(f"{source} is not a model, since it is not JSON: {error}.") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise SetupError(f"{source} is not a model. 'playmat train' makes one.")
    if content.get("version") != VERSION:
        raise SetupError(
            f"The model {source} is of version {quote(content.get('version'))}, and this Playmat reads version "
            f"{VERSION}. Upgrade Playmat, or make another with 'playmat train'."
        )
    try:
        return ModelFile.model_validate(content)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        raise SetupError(f"The model {source} is damaged at {quote(where)}: {fault['msg']}.") from None
