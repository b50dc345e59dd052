"""Reads a script, and sets up the game that it names."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

from ..._errors import PluginError, SetupError
from ..._game.facts import read_value
from ..._match.match import Match
from ..._match.origin import Origin
from ..._match.seating import table_names
from ..._ruleset.rules import Rules
from ...text import fold
from .components import ComponentFile, overlay
from .errors import ScriptError
from .toml import FilePath, read_document
from .writer import FORMAT


class ScriptFile:
    """A script whose shape has been checked. `components` are corrections to lay over its own."""

    def __init__(self, path: FilePath, components: Mapping[str, Any] | None = None) -> None:
        from .model import validate  # pydantic is slow to import, and writing a save does not need it

        self.document = document = read_document(path)
        self.name = document.name
        self._corrections = components or {}
        top = {fold(key): value for key, value in document.data.items()}
        if not top:
            raise ScriptError(f"{self.name}: The file is empty.")
        with suppress(ValueError):
            version = read_value(top.get("format", FORMAT), int)
            if version > FORMAT:
                raise ScriptError(
                    f"{self.name}: The file is in format {version}, and this Playmat reads format {FORMAT}. "
                    "A newer Playmat wrote it: upgrade to open it."
                )
        # A save names its writer first and lists its moves last, so a cut anywhere between them shows.
        if "saved by" in top and top.get("step", [{}]) == [{}]:
            raise ScriptError(f"{self.name}: The save is cut short: it ends before its moves.")
        self.script = validate(self.name, document.data)
        self.moves = [move for step in self.script.step for move in step.play]

    @cached_property
    def _step_lines(self) -> list[int]:
        heading = re.compile(r"\s*\[\[?\s*step\s*\]", re.IGNORECASE)
        lines = [number for number, line in enumerate(self.document.outline.split("\n"), 1) if heading.match(line)]
        return lines if len(lines) == len(self.script.step) else []

    def place(self, step: int) -> str:
        """The start of a message about a step, counted from 1."""
        return f"{self.name}: step {step}" + (f" (line {self._step_lines[step - 1]})" if self._step_lines else "")

    @contextmanager
    def reading(self, key: str = "") -> Iterator[None]:
        """Makes the core's complaints name this file, and the key at fault."""
        try:
            yield
        except (SetupError, PluginError) as error:
            place = f"{self.name}: {key}" if key else self.name
            raise ScriptError(f"{place}: {sentence(error)}") from error

    @cached_property
    def origin(self) -> Origin:
        script = self.script
        with self.reading():
            rules = Rules.load(script.game, script.modules, script.options, script.components)
        if corrections := self._corrections:
            with self.reading(f"with {corrections.name}" if isinstance(corrections, ComponentFile) else ""):
                rules = Rules.load(script.game, script.modules, script.options, overlay(script.components, corrections))
        with self.reading("players"):
            origin = Origin(rules, table_names(rules, script.players), script.seed, script.position)
            origin.blank()
        return origin

    def start(self) -> Match:
        """The game before its first move."""
        origin = self.origin
        with self.reading("" if origin.position is None else "position"):
            return Match._of(origin)

    def bots(self, match: Match) -> dict[str, str]:
        with self.reading("bots"):
            return {match.find_player(name): spec for name, spec in self.script.bots.items()}


def sentence(error: object) -> str:
    text = str(error)
    return text if text.endswith((".", "?", "!")) else f"{text}."


def is_script(path: FilePath) -> bool:
    """Whether a file in a folder is to be checked: any TOML file but one that has none of a script's keys."""
    from .model import has_script_keys

    if not os.fspath(path).lower().endswith(".toml"):
        return False
    try:
        return has_script_keys(read_document(path).data)
    except ScriptError:
        return True
