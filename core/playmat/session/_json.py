"""What a seat gives, as the lists and dicts of JSON, and back. Each record carries its name under the key "type"."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import is_dataclass
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from .._table.zones import Component

_SIMPLE = {NoneType, bool, int, float, str}

Reader = Callable[[Any], Any]


def to_json(value: object) -> Any:
    """Data for `json.dumps`. An object that a game has put in place of a text, such as a card, becomes its text."""
    kind: type = type(value)
    if kind in _SIMPLE:
        return value
    return _writer(kind)(value)


def from_json(kind: Any, data: Any) -> Any:
    """The value of that type, such as `View` or `list[LogLine]`, for which `to_json` gave the data.

    Raises ValueError if the data has another shape.
    """
    try:
        return _reader(kind)(data)
    except (AttributeError, TypeError) as error:
        raise ValueError(f"this is not a {getattr(kind, '__name__', kind)}: {error}") from None


@cache
def _record_class(kind: type) -> type | None:
    """The record of Playmat's that this class is, or extends."""
    if issubclass(kind, Component):
        return None
    for base in kind.__mro__:
        is_record = is_dataclass(base) or hasattr(base, "_asdict")
        if is_record and base.__module__.startswith("playmat."):
            return base
    return None


def _tag(record: type) -> str:
    return record.__name__.lower()


@cache
def _field_types(record: type) -> dict[str, Any]:
    return {name: kind for name, kind in get_type_hints(record).items() if not name.startswith("_")}


@cache
def _writer(kind: type) -> Callable[[Any], Any]:
    """Made once for each type, since a host writes a view for every seat after every move."""
    record = _record_class(kind)
    if record is not None:
        return partial(_write_record, _tag(record), tuple(_field_types(record)))
    if issubclass(kind, Mapping):
        return lambda mapping: {str(key): to_json(item) for key, item in mapping.items()}
    if issubclass(kind, Iterable) and not issubclass(kind, str):
        return lambda items: list(map(to_json, items))
    return str


def _write_record(tag: str, names: Sequence[str], record: object) -> dict[str, Any]:
    data: dict[str, Any] = {"type": tag}
    for name in names:
        value = getattr(record, name)
        kind: type = type(value)
        data[name] = value if kind in _SIMPLE else _writer(kind)(value)
    return data


@cache
def _reader(kind: Any) -> Reader:
    """Made once for each type, since a whole view is read after every move."""
    container = get_origin(kind)
    if container in (Union, UnionType):
        return _reader_by_tag(get_args(kind))
    if container in (Mapping, dict):
        read_value = _reader(get_args(kind)[1])
        return lambda data: {key: read_value(item) for key, item in data.items()}
    if container in (Sequence, list, tuple):
        read_item = _reader(get_args(kind)[0])
        collect = tuple if container is tuple else list
        return lambda data: collect(map(read_item, data))
    if kind is str:
        return lambda data: "" if data is None else str(data)
    if isinstance(kind, type) and _record_class(kind):
        return _record_reader(kind)
    return lambda data: data


def _record_reader(record: type) -> Reader:
    readers: dict[str, Reader] = {}
    texts = {name for name, kind in _field_types(record).items() if kind is str}
    tag = _tag(record)

    def read(data: Any) -> Any:
        if not isinstance(data, dict) or data.get("type") != tag:
            raise ValueError(f"a {record.__name__} is needed in place of {data!r:.80}")
        if not readers:  # They are not made sooner, since a record may hold one of its own kind.
            readers.update({name: _reader(kind) for name, kind in _field_types(record).items()})
        fields = {}
        for name, item in data.items():
            if type(item) is str and name in texts:
                fields[name] = item
            elif name in readers:  # A field that a later Playmat has added is passed over.
                fields[name] = readers[name](item)
        return record(**fields)

    return read


def _reader_by_tag(kinds: Sequence[Any]) -> Reader:
    readers = {_tag(kind): _reader(kind) for kind in kinds if isinstance(kind, type) and _record_class(kind)}

    def read(data: Any) -> Any:
        if not isinstance(data, dict) or not readers:
            return data
        if data.get("type") not in readers:
            raise ValueError(f"a {data.get('type')} cannot stand in place of a {' or '.join(readers)}")
        return readers[data["type"]](data)

    return read
