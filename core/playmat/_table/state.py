"""Declared state: annotate a field, and the core copies and saves it."""

import sys
from collections.abc import Callable, Sequence
from enum import Enum
from types import FunctionType, MemberDescriptorType, MethodType, NoneType
from typing import Any, ClassVar, Self, TypeVar

from .._errors import PluginError

M = TypeVar("M")
Cloner = Callable[[Any, Sequence[Any]], Any]

ATOMS: set[type] = {NoneType, bool, int, float, str}
"""Types that every copy of a game shares."""


class _Cloners(dict[type, Cloner]):
    def __missing__(self, kind: type) -> Cloner:
        if issubclass(kind, Enum):
            ATOMS.add(kind)
            return lambda value, players: value
        if issubclass(kind, tuple) and hasattr(kind, "_fields"):
            self[kind] = lambda value, players: _clone_tuple(value, players, kind)
            return self[kind]
        raise _Uncopyable(kind.__name__)


class _Uncopyable(TypeError):
    pass


def clone(value: Any, players: Sequence[Any]) -> Any:
    """A copy of one field's value, in which each player is replaced by the one in `players`."""
    return value if type(value) in ATOMS else CLONERS[type(value)](value, players)


def _clone_list(value: list[Any], players: Sequence[Any]) -> list[Any]:
    if not value or ATOMS.issuperset(map(type, value)):
        return value[:]
    return [v if type(v) in ATOMS else CLONERS[type(v)](v, players) for v in value]


def _clone_tuple(value: tuple[Any, ...], players: Sequence[Any], kind: Any = tuple) -> Any:
    if ATOMS.issuperset(map(type, value)):
        return value
    return tuple.__new__(kind, [clone(v, players) for v in value])


def _clone_dict(value: dict[Any, Any], players: Sequence[Any]) -> dict[Any, Any]:
    if not value:
        return {}
    new = value.copy()
    for key, item in value.items():
        if type(key) not in ATOMS:
            return {clone(k, players): clone(v, players) for k, v in value.items()}
        kind = type(item)
        if kind not in ATOMS:
            new[key] = CLONERS[kind](item, players)
    return new


CLONERS = _Cloners({list: _clone_list, tuple: _clone_tuple, dict: _clone_dict})


def uncopyable(owner: object, field: str, kind: str) -> PluginError:
    return PluginError(
        f"{type(owner).__module__}: {type(owner).__name__}.{field} holds a {kind}, which cannot be copied or "
        "saved. State may hold numbers, text, None, enums, lists, dicts, tuples, named tuples, players, and "
        "Component, Zone, Stock and State objects. For a set use a list or a dict: their order is fixed."
    )


def _field_copier(fields: Sequence[str]) -> Callable[[Any, Any, Sequence[Any]], None]:
    # Unrolled like a dataclass's __init__: a loop over getattr would double the cost of a fork.
    lines = ["def copy(old, new, players):", " pass"]
    for name in fields:
        lines += [
            f" v = old.{name}",
            f" try: new.{name} = v if type(v) in ATOMS else CLONERS[type(v)](v, players)",
            f" except _Uncopyable as error: raise uncopyable(old, {name!r}, str(error)) from None",
        ]
    made: dict[str, Callable[[Any, Any, Sequence[Any]], None]] = {}
    exec("\n".join(lines), globals(), made)
    return made["copy"]


def _first_copy(old: Any, new: Any, players: Sequence[Any]) -> None:
    """Writes a class's copier when it is first wanted, so that importing a game stays quick."""
    copier = _field_copier(list(old._defaults))
    type(old)._copy_fields = staticmethod(copier)
    copier(old, new, players)


def _annotated(body: dict[str, Any]) -> list[str]:
    notes = body.get("__annotations__", {})
    if sys.version_info >= (3, 14):
        import annotationlib

        if annotate := annotationlib.get_annotate_from_class_namespace(body):
            notes = annotationlib.call_annotate_function(annotate, annotationlib.Format.STRING)
    return [name for name, note in notes.items() if "ClassVar" not in str(note)]


_MISSING = object()
_gives_way: list[object] = []


def gives_way(member: M) -> M:
    """Marks a method or property whose name a plugin may use for something of its own.

    Every member that is newer than the first release needs this, or it would break the plugins that had the name first.
    For the same reason, the core itself never calls such a member by that name.
    """
    _gives_way.append(member)
    return member


def _inherited(bases: tuple[type, ...], name: str) -> Any:
    for base in bases:
        member = getattr(base, name, _MISSING)
        if member is not _MISSING and not any(member is other for other in _gives_way):
            return member
    return _MISSING


def _refuse_taken_names(name: str, bases: tuple[type, ...], body: dict[str, Any], annotated: list[str]) -> None:
    reserved = {field for base in bases for field in getattr(base, "_reserved", ())}
    for field in {*body, *annotated}:
        inherited = _inherited(bases, field)
        hides_method = field in annotated and isinstance(inherited, FunctionType | MethodType)
        is_final = getattr(inherited, "__final__", False)
        if hides_method or is_final or (field in body and field in reserved):
            raise PluginError(f"{body['__module__']}: Playmat uses the name {field!r}. Rename {name}.{field}.")


class _Declared(type):
    """Turns annotated class attributes into slots with defaults."""

    def __new__(mcs, name: str, bases: tuple[type, ...], body: dict[str, Any], **kwargs: Any) -> "_Declared":
        annotated = _annotated(body)
        _refuse_taken_names(name, bases, body, annotated)
        defaults: dict[str, Any] = {}
        for base in bases:
            defaults.update(getattr(base, "_defaults", {}))
        slots = list(body.get("__slots__", ()))
        zones_and_stocks = [field for field, value in body.items() if hasattr(type(value), "_always_state")]
        redefined = [field for field in defaults if field in body]
        for field in dict.fromkeys([*annotated, *zones_and_stocks, *redefined]):
            if field in defaults:
                defaults[field] = body.pop(field, defaults[field])
            elif field not in slots and _inherited(bases, field) is _MISSING:
                defaults[field] = body.pop(field, None)
                slots.append(field)
        for field in body:
            if isinstance(_inherited(bases, field), MemberDescriptorType):
                hint = "For their number, give `seats`." if field == "players" else f"Rename {name}.{field}."
                raise PluginError(f"{body['__module__']}: Playmat sets {field!r} itself. {hint}")
        body.update(__slots__=tuple(slots), _defaults=defaults, _copy_fields=staticmethod(_first_copy))
        return super().__new__(mcs, name, bases, body, **kwargs)


class State(metaclass=_Declared):
    """A record of game state.

    Each annotated class attribute is a field, and its value is the default. A field whose name starts with
    an underscore is a cache: forks copy it, but saves and samples put it back to its default.
    """

    _defaults: ClassVar[dict[str, Any]]
    _copy_fields: ClassVar[Callable[[Any, Any, Sequence[Any]], None]]

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        CLONERS[cls] = cls._clone

    def __init__(self, **values: object) -> None:
        for name, default in self._defaults.items():
            try:
                setattr(self, name, values.pop(name) if name in values else clone(default, ()))
            except _Uncopyable as error:
                raise uncopyable(self, name, str(error)) from None
        if values:
            raise TypeError(f"{type(self).__name__} has no field {next(iter(values))!r}")

    def _clone(self, players: Sequence[Any]) -> Self:
        kind = type(self)
        new = object.__new__(kind)
        kind._copy_fields(self, new, players)
        return new

    def _fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._defaults if not name.startswith("_")}

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"
