"""Facts as people type them on a command line."""

import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from ..._errors import SetupError
from ..._match.match import Match
from ...text import fold, quote, split_list, split_pair
from .inline import dotted

_KEY = re.compile(r'"([^"]*)"|([^."]+)')
_MOST_CHARACTERS = 100_000


def parse_facts(lines: Iterable[str]) -> dict[str, Any]:
    """A table of facts from lines like `Ann.hand = ["Oars"]` or `Bob.score_ages=1,3,4`. Raises `SetupError`.

    A line that is not TOML needs no quotes or brackets: commas part the items of a list, and no value is an empty one.
    """
    table: dict[str, Any] = {}
    for line in lines:
        _merge(table, _parse(line), ())
    return table


def _parse(line: str) -> dict[str, Any]:
    if len(line) > _MOST_CHARACTERS:
        raise SetupError(f"{quote(line)} is too long: the limit is {_MOST_CHARACTERS:,} characters.")
    inner = line.strip()
    if inner.startswith("{") and inner.endswith("}"):
        inner = inner[1:-1]
    if table := _toml(f"{{ {inner} }}"):
        return dict(table)
    name, equals, text = split_pair(inner, "=")
    keys = [quoted or bare.strip() for quoted, bare in _KEY.findall(name)]
    if not equals or not keys:
        raise SetupError(f"Write a fact as FACT=VALUE, like turn=Ann, not {quote(line)}.")
    value = _value(text)
    for key in reversed(keys[1:]):
        value = {key: value}
    return {keys[0]: value}


def _value(text: str) -> Any:
    if (value := _toml(text)) is not None:
        return value
    is_bracketed = text.startswith("[") and text.endswith("]")
    items = [item.strip("\"'“”") for item in split_list(text[1:-1] if is_bracketed else text) if item]
    return items[0] if len(items) == 1 and not is_bracketed else items


def _toml(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return tomllib.loads(f"value = {text}")["value"]
    return None


def _merge(table: dict[str, Any], more: dict[str, Any], path: tuple[str, ...]) -> None:
    for typed, value in more.items():
        key = next((key for key in table if fold(key) == fold(typed)), typed)
        if key not in table:
            table[key] = value
        elif isinstance(table[key], dict) and isinstance(value, dict):
            _merge(table[key], value, (*path, key))
        else:
            raise SetupError(f"{dotted((*path, key))} is given twice. Give a list all at once, with commas.")


def fact_names(match: Match, *, settable: bool = False) -> list[str]:
    """The dotted name of each fact of a game, or of each that a position can set."""
    sheet = match._origin.sheet
    leaves = sheet.leaves | sheet._size_facts()
    return [".".join(path) for path, fact in leaves.items() if fact.settable or not settable]
