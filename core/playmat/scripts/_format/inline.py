"""Keys and values as TOML, each on one line."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


@lru_cache(maxsize=4096)
def _string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f").encode(errors="replace").decode()


def key(name: str) -> str:
    return name if _BARE_KEY.fullmatch(name) else _string(name)


def dotted(path: tuple[str, ...]) -> str:
    return ".".join(map(key, path))


def inline(value: Any) -> str:
    """A value as TOML, on one line."""
    if isinstance(value, str):
        return _string(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, Mapping):
        pairs = [f"{key(str(name))} = {inline(item)}" for name, item in value.items()]
        return "{" + ", ".join(pairs) + "}"
    return str(value)


def format_facts(facts: Mapping[str, Any]) -> list[str]:
    """Nested tables of facts as a script writes them, one a line: `Ann.hand = ["Oars"]`."""
    lines = []
    for name, value in facts.items():
        if isinstance(value, Mapping) and value:
            lines += [f"{key(name)}.{line}" for line in format_facts(value)]
        else:
            lines.append(f"{key(name)} = {inline(value)}")
    return lines
