"""Reads what `playmat simulate` is to vary."""

from pathlib import Path
from typing import Any

from playmat import Rules, SetupError
from playmat.text import fold, quote, split_list

from .options import read_components, read_options


def with_variants(
    game: str, settings: dict[str, Any], options: list[str], modules: list[str], files: list[Path]
) -> dict[str, Any]:
    """The `settings` with the keyword `variants` of `plan_simulation`, if anything is varied."""
    if len(options) + len(modules) + len(files) > 1:
        raise SetupError("Vary one thing at a time: give --vary, --vary-module or --vary-components once.")
    if options:
        return settings | {"variants": _values_of_option(options[0])}
    if modules:
        return _with_and_without_module(game, settings, modules[0].strip())
    if files:
        name = files[0].name
        variants = {f"without {name}": {}, f"with {name}": {"components": read_components(files[0])}}
        return settings | {"variants": variants}
    return settings


def _values_of_option(text: str) -> dict[str, Any]:
    complaint = f"Write --vary as KEY=A,B with two or more different values, not {quote(text)}."
    try:
        [(key, listed)] = read_options([text]).items()
    except SetupError:
        raise SetupError(f"{complaint} For a module or a file, use --vary-module or --vary-components.") from None
    values = split_list(listed)
    if len(values) > 2 and not values[-1]:
        values.pop()
    if len(values) < 2 or len(set(values)) < len(values):
        raise SetupError(complaint)
    return {f"{key}={value}": {"options": {key: value}} for value in values}


def _with_and_without_module(game: str, settings: dict[str, Any], module: str) -> dict[str, Any]:
    """An option that is unknown without the module is taken to be the module's own."""
    others = [name for name in settings["modules"] if fold(name) != fold(module)]
    known = set(map(fold, Rules.load(game, others).options))
    shared = {key: value for key, value in settings["options"].items() if fold(key) in known}
    variants = {f"without {module}": {}, f"with {module}": {"modules": [module], "options": settings["options"]}}
    return settings | {"modules": others, "options": shared, "variants": variants}
