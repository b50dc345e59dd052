"""Files of corrections to component figures, and how they combine with a script's own."""

from collections.abc import Mapping
from typing import Any

from ..._errors import SetupError
from ...text import fold, quote
from .errors import ScriptError
from .toml import FilePath, read_document


class ComponentFile(dict[str, Any]):
    """The tables of a file, which keep its name for messages."""

    name = ""


def read_components(path: FilePath) -> dict[str, Any]:
    """The tables of a file of corrections to component figures, for `Match` or `Rules.load`."""
    document = read_document(path)
    if not document.outline.strip():  # A template that is all comments is fine.
        raise ScriptError(f"{document.name}: The file is empty.")
    data = document.data
    if [fold(key) for key in data] == ["components"]:  # copied from a script, heading and all
        [inner] = data.values()
        if isinstance(inner, dict):
            data = inner
    tables = ComponentFile(data)
    tables.name = document.name
    return tables


def overlay(own: Mapping[str, Any], corrections: Mapping[str, Any]) -> dict[str, Any]:
    """Both sets of tables. Where both give a field of one entry, the correction replaces it whole."""
    tables = dict(own)
    names = {fold(name): name for name in own}
    for typed, above in corrections.items():
        name = names.get(fold(typed), typed)
        below = own.get(name, above)
        old, new = _keyed(below), _keyed(above)
        if below == above:
            tables[name] = above
        elif isinstance(old, Mapping) and isinstance(new, Mapping):
            tables[name] = _merge(old, new, depth=2)
        elif isinstance(below, list) and isinstance(above, list):
            tables[name] = below + [entry for entry in above if entry not in below]
        else:
            raise SetupError(f"The script corrects {quote(name)} too. Write that table in the same form in both files")
    return tables


def _keyed(table: Any) -> Any:
    """`[[building]]` with `id = 101` as `[building.101]`. Entries with no `id` go by the field that they start with."""
    if not (isinstance(table, list) and table and all(isinstance(entry, Mapping) and entry for entry in table)):
        return table
    key = "id" if "id" in table[0] else next(iter(table[0]))
    keyed = {
        str(entry[key]): {field: value for field, value in entry.items() if field != key}
        for entry in table
        if isinstance(entry.get(key), str | int)
    }
    return keyed if len(keyed) == len(table) else table


def _merge(below: Any, above: Any, depth: int) -> Any:
    if not (depth and isinstance(below, Mapping) and isinstance(above, Mapping)):
        return above
    merged = dict(below)
    names = {fold(str(name)): name for name in below}
    for typed, value in above.items():
        name = names.get(fold(str(typed)), typed)
        merged[name] = _merge(below.get(name), value, depth - 1)
    return merged
