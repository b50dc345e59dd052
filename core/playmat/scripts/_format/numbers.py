"""Whole numbers that TOML cannot hold: it promises only 64 bits."""

from typing import Any

from .errors import ScriptError

MAX_BITS = 1000
"""The limit of a number in a script. Every number of 300 digits is within it."""

_TAG = "big number"  # No field can have this name.


def _is_big(value: Any) -> bool:
    return type(value) is int and not -(2**63) <= value < 2**63


def check_size(value: Any) -> None:
    """Refuses to write a number that would be refused when it is read."""
    if isinstance(value, int) and value.bit_length() > MAX_BITS:
        raise ScriptError("The game cannot be saved: its seed or another setting has over 300 digits.")


def quoted_if_big(value: Any) -> Any:
    return str(value) if _is_big(value) else value


def tag_big(data: Any) -> Any:
    """A snapshot with each big number as a table, since a text there would be taken for a text."""
    if isinstance(data, list):
        return [tag_big(item) for item in data]
    if isinstance(data, dict):
        return {name: tag_big(item) for name, item in data.items()}
    return {_TAG: hex(data)} if _is_big(data) else data


def untag_big(data: Any) -> Any:
    if isinstance(data, list):
        return [untag_big(item) for item in data]
    if not isinstance(data, dict):
        return data
    if isinstance(data.get(_TAG), str):
        try:
            return int(data[_TAG], 16)
        except ValueError:
            return data  # The loader will name it as damage.
    return {name: untag_big(item) for name, item in data.items()}
