"""Component data: in a CSV file, or in a TOML file of which a player may correct single entries.

For TOML, a plugin declares its file and a pydantic model with one field for each table, and calls `load` in `prepare`.
Pydantic is imported only when something is overridden, so a plugin's tests should call `validate`.
"""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from pathlib import Path
from pkgutil import resolve_name
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from ._errors import SetupError
from ._game.facts import read_value
from ._spreadsheet import read_csv
from .text import fold, quote, suggest

__all__ = ["ComponentData", "Tables", "one_of", "read_csv"]

_Place = tuple[str, ...]


def one_of(text: str, names: Iterable[str]) -> str:
    """The name that a person meant, whatever its case, accents and spaces. Raises ValueError with the nearest."""
    return str(read_value(text, list(names)))


class Tables(dict[str, Any]):
    """The tables of a component file as plain dicts and lists, with the overrides applied."""

    def __init__(self, tables: Mapping[str, Any]) -> None:
        super().__init__(tables)
        self._changed: set[_Place] = set()

    def changed(self, table: str, entry: object = None) -> set[str]:
        """The fields of a table, or of one of its entries, that overrides set. Nested ones are dotted."""
        start = (table,) if entry is None else (table, str(entry))
        return {".".join(place[len(start) :]) for place in self._changed if place[: len(start)] == start}


class ComponentData:
    """A plugin's component file.

    `model` names the pydantic model, as "package.module:Class". `keys` gives, for a list of entries, the field
    that tells them apart, if it is not `id`.

    An override names its entry either as `[[building]]` with `id = 101` or as `[building.101]`. Fields that are
    models are changed field by field; any other value, such as a cost or a list, is replaced whole.
    """

    def __init__(self, path: Path, model: str, keys: Mapping[str, str] | None = None) -> None:
        self._path = path
        self._model = model
        self._keys = keys or {}

    def load(self, overrides: Mapping[str, Any] | None = None) -> Tables:
        """The data with the overrides of its own tables. Raises `SetupError` naming the entry and field at fault."""
        tables = Tables(tomllib.loads(self._path.read_text(encoding="utf-8")))
        if own := {name: value for name, value in (overrides or {}).items() if name in tables}:
            fields = _fields(resolve_name(self._model))
            for name, given in own.items():
                if isinstance(tables[name], list):
                    self._change_entries(tables, name, given, get_args(fields[name])[0])
                else:
                    _change(tables[name], given, fields[name], (name,), tables._changed)
            self._check(tables)
        return tables

    def validate(self) -> None:
        """Checks the plugin's own file against the model. Raises `SetupError`."""
        self._check(self.load())

    def schema(self) -> dict[str, Any]:
        """The JSON Schema of a file of overrides."""
        schema: dict[str, Any] = resolve_name(self._model).model_json_schema()
        for part in (schema, *schema.get("$defs", {}).values()):
            part.pop("required", None)
        for name, table in schema["properties"].items():
            if table.get("type") == "array":
                listed = {"type": "array", "items": table["items"] | {"required": [self._key(name)]}}
                keyed = {"type": "object", "additionalProperties": table["items"]}
                schema["properties"][name] = {"anyOf": [listed, keyed]}
        schema.pop("additionalProperties", None)  # one file may also hold the tables of other plugins
        return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}

    def _key(self, table: str) -> str:
        return self._keys.get(table, "id")

    def _change_entries(self, tables: Tables, name: str, given: Any, model: Any) -> None:
        key = self._key(name)
        entries = tables[name]
        known = {fold(str(entry[field])): entry for field in ("name", key) for entry in entries if field in entry}
        for typed, fields in _named_entries(given, key, name):
            entry = known.get(fold(str(typed)))
            if entry is None:
                hint = suggest(str(typed), (entry[key] for entry in entries))
                raise _refusal((name,), f"there is no entry {quote(typed)}. {hint}")
            place = (name, str(entry[key]))
            if isinstance(fields, Mapping):
                if any(known.get(fold(str(value))) is not entry for value in _values_under(key, fields)):
                    raise _refusal((*place, key), "it names the entry, and cannot be changed")
                fields = {field: value for field, value in fields.items() if fold(field) != fold(key)}
            _change(entry, fields, model, place, tables._changed)

    def _check(self, tables: Tables) -> None:
        from pydantic import ValidationError

        try:
            resolve_name(self._model).model_validate(dict(tables))
        except ValidationError as invalid:
            error = invalid.errors()[0]
            place = list(error["loc"])
            if len(place) > 1 and isinstance(place[1], int):
                place[1] = tables[str(place[0])][place[1]][self._key(str(place[0]))]
            cause = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
            cause = cause[:1].lower() + cause[1:]
            if error["type"] != "value_error" and not isinstance(error["input"], dict | list):
                cause += f", not {quote(error['input'])}"
            raise _refusal(tuple(map(str, place)), cause) from None


def _refusal(place: _Place, cause: str) -> SetupError:
    where = f"{'.'.join(place)}: " if place else ""
    return SetupError(f"Components: {where}{cause}")


def _values_under(key: str, table: Any) -> list[Any]:
    """What a table gives for a key, however that is spelt."""
    if not isinstance(table, Mapping):
        return []
    return [value for field, value in table.items() if fold(field) == fold(key)]


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _named_entries(given: Any, key: str, table: str) -> Iterator[tuple[Any, Any]]:
    if isinstance(given, Mapping) and fold(key) not in map(fold, given):
        yield from given.items()
        return
    for fields in _as_list(given):
        names = _values_under(key, fields)
        if not names:
            raise _refusal((table,), f"each entry must be a table with its `{key}`, and {quote(fields)} is not")
        yield names[0], fields


def _fields(model: Any) -> dict[str, Any]:
    return {field.alias or name: _bare(field.annotation) for name, field in model.model_fields.items()}


def _bare(kind: Any) -> Any:
    """A type without its constraints, and without None."""
    if get_origin(kind) is Annotated:
        return _bare(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        members = [member for member in get_args(kind) if member is not NoneType]
        if len(members) == 1:
            return _bare(members[0])
    return kind


def _is_model(kind: Any) -> bool:
    return hasattr(kind, "model_fields")


def _items(given: Any, names: Any, place: _Place) -> Iterator[tuple[str, Any]]:
    """A table's values, each under its proper name. With no `names`, any name is proper."""
    if not isinstance(given, Mapping):
        raise _refusal(place, f"it must be a table, not {quote(given)}")
    known = {fold(str(name)): str(name) for name in names or given}
    seen = set()
    for typed, value in given.items():
        name = known.get(fold(typed))
        if name is None:
            raise _refusal(place, f"there is no field {quote(typed)}. {suggest(typed, names)}")
        if name in seen:
            raise _refusal((*place, name), "it is given twice")
        seen.add(name)
        yield name, value


def _change(entry: dict[str, Any], given: Any, model: Any, place: _Place, changed: set[_Place]) -> None:
    fields = _fields(model)
    for name, value in _items(given, fields, place):
        here = (*place, name)
        if _is_model(fields[name]) and name in entry and not _is_another(value, entry[name]):
            _change(entry[name], value, fields[name], here, changed)
            continue
        value = _tidy(value, fields[name], here)
        if here in changed and entry[name] != value:
            raise _refusal(here, "it is given twice")
        entry[name] = value
        changed.add(here)


def _is_another(given: Any, old: Mapping[str, Any]) -> bool:
    """Whether a nested table has a new `id`, so that none of the old one's fields belong in it."""
    return any(fold(str(new)) != fold(str(old.get("id"))) for new in _values_under("id", given))


def _tidy(value: Any, kind: Any, place: _Place) -> Any:
    """The value that a person meant, whatever its letter case, spaces and quotes."""
    kind = _bare(kind)
    origin = get_origin(kind)
    args = get_args(kind)
    if _is_model(kind):
        fields = _fields(kind)
        return {name: _tidy(item, fields[name], (*place, name)) for name, item in _items(value, fields, place)}
    if origin is dict:
        names = get_args(_bare(args[0])) if get_origin(_bare(args[0])) is Literal else ()
        return {name: _tidy(item, args[1], (*place, name)) for name, item in _items(value, names, place)}
    if origin is list:
        return [_tidy(item, args[0], place) for item in _as_list(value)]
    if origin is Literal or kind in (int, bool, str):
        try:
            return read_value(value, args or kind)
        except ValueError as error:
            raise _refusal(place, str(error)) from None
    return deepcopy(value)
