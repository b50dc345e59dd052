"""The types that a class declares for its fields, as far as they can be known while the program runs."""

import inspect
import sys
from collections.abc import Callable, Mapping
from functools import cache
from types import GenericAlias, MappingProxyType, SimpleNamespace, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints


def own_annotations(kind: type) -> dict[str, Any]:
    """A class's annotations without its bases', unresolved. A name that is not defined is no error."""
    if sys.version_info >= (3, 14):
        import annotationlib

        return annotationlib.get_annotations(kind, format=annotationlib.Format.FORWARDREF)
    else:
        return inspect.get_annotations(kind)


def signature(function: Callable[..., Any]) -> inspect.Signature:
    """A function's signature. A name in its annotations that is not defined is no error."""
    if sys.version_info >= (3, 14):
        import annotationlib

        return inspect.signature(function, annotation_format=annotationlib.Format.FORWARDREF)
    else:
        return inspect.signature(function)


@cache
def declared_types(kind: type) -> Mapping[str, Any]:
    """The type of each field of a State class or a named tuple, inherited ones included.

    It is `Any` where there is no annotation, or one that cannot be resolved, such as a name imported only under
    TYPE_CHECKING. A type variable gives the class in the brackets of `Game[...]`, or else its bound.
    """
    fields = kind._defaults if hasattr(kind, "_defaults") else getattr(kind, "_fields", ())
    types = dict.fromkeys(fields, Any)
    given = _type_arguments(kind)
    for base in reversed(kind.__mro__):
        for name, annotation in own_annotations(base).items():
            if name in types:
                types[name] = _filled_in(_resolved(annotation, base), given.get(base, {}))
    return MappingProxyType(types)


def _resolved(annotation: Any, owner: type) -> Any:
    module = getattr(sys.modules.get(owner.__module__), "__dict__", {})
    nearby = {name: value for name, value in vars(owner).items() if isinstance(value, type)}
    nearby[owner.__name__] = owner
    nearby.update({variable.__name__: variable for variable in getattr(owner, "__type_params__", ())})
    try:
        return get_type_hints(SimpleNamespace(__annotations__={"field": annotation}), module, nearby)["field"]
    except Exception:  # an annotation may be any expression
        return Any


def _type_arguments(kind: type) -> dict[type, dict[Any, Any]]:
    """For each generic base, what its type variables stand for in this class."""
    given: dict[type, dict[Any, Any]] = {}
    for child in kind.__mro__:
        for written in vars(child).get("__orig_bases__", ()):
            base = get_origin(written) or written
            arguments = [_filled_in(_resolved(each, child), given.get(child, {})) for each in get_args(written)]
            given.setdefault(base, dict(zip(getattr(base, "__parameters__", ()), arguments, strict=False)))
        for base in child.__bases__:
            # A base without brackets may share a variable with its child, as the bases of Game do.
            given.setdefault(base, given.get(child, {}))
    return given


def _filled_in(annotation: Any, given: Mapping[Any, Any]) -> Any:
    """The annotation with a type in the place of each type variable."""
    if isinstance(annotation, TypeVar):
        bound = annotation.__bound__
        return given.get(annotation, bound if isinstance(bound, type) else Any)
    origin = get_origin(annotation)
    if origin is None or not getattr(annotation, "__parameters__", ()):
        return annotation
    arguments = tuple(_filled_in(argument, given) for argument in get_args(annotation))
    if origin in (Union, UnionType):
        return Union[arguments]  # noqa: UP007
    return GenericAlias(origin, arguments)
