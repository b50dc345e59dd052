"""Finds a plugin's files, and runs its code anew in place of the old."""

import importlib
import importlib.util
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from pathlib import Path

from .._errors import PluginError
from .._ruleset import local, registry
from .._table.state import State
from .._table.zones import Component

_TABLES = (".csv", ".tsv", ".json")
_RETIRED = "(replaced) "


def package_of(kind: type) -> str:
    return kind.__module__.partition(".")[0]


def source_of(package: str) -> Path | None:
    """The folder of a package, or the file of a module."""
    file = getattr(sys.modules.get(package), "__file__", None)
    if file is None:
        return None
    path = Path(file).resolve()
    return path.parent if path.name == "__init__.py" else path


def helpers_of(source: Path) -> list[str]:
    """The modules that have been imported from beside a plugin of one file."""
    if source.is_dir():
        return []
    return [file.stem for file in source.parent.glob("*.py") if file != source and source_of(file.stem) == file]


def files_of(source: Path) -> Iterator[Path]:
    """All of a package. For a single file: itself, and of the files near it the tables and those that it names."""
    if source.is_dir():
        files = source.rglob("*")
        yield from (file for file in files if "__pycache__" not in file.parts and not _is_an_editors(file))
        return
    yield source
    with suppress(OSError):
        code = source.read_text("utf-8", errors="replace")
        folders = [child for child in source.parent.iterdir() if child.is_dir() and child.name in code]
        for folder in (source.parent, *folders):
            for file in folder.glob("*.*"):
                if (file.suffix.lower() in _TABLES or file.name in code) and not _is_an_editors(file):
                    yield file


def _is_an_editors(file: Path) -> bool:
    """Whether it is a lock, a draft or a backup."""
    return file.name.startswith((".", "#", "~")) or file.name.endswith("~")


def drop_bytecode(file: Path) -> None:
    """Python would take it for fresh after an edit that keeps the file's length and falls within the same second."""
    if file.suffix == ".py":
        with suppress(OSError):
            Path(importlib.util.cache_from_source(str(file))).unlink()


@contextmanager
def reloaded(plugins: dict[str, Path]) -> Iterator[None]:
    """Loads these packages anew. If that fails, or the block does, the old code is put back."""
    packages = {*plugins, *(helper for source in plugins.values() for helper in helpers_of(source))}
    old_modules = {name: module for name, module in sys.modules.items() if name.partition(".")[0] in packages}
    old_entries = list(registry._registered)
    old_classes = _retire(packages)
    try:
        for package in packages:
            local.forget(package)
        for package, source in plugins.items():
            local.import_as(package, source)
        for entry in old_entries:
            module = old_classes.get(entry._source)
            if module:
                registry._registered.remove(entry)
                registry.register(_successor(entry, module), entry.origin)
        yield
    except BaseException:
        _retire(packages)
        for package in packages:
            local.forget(package)
        sys.modules.update(old_modules)
        registry._registered[:] = old_entries
        for kind, module in old_classes.items():
            kind.__module__ = module
        raise


def _retire(packages: Collection[str]) -> dict[type, str]:
    """Saves and notation find classes by package and name, and must not find these. Gives the module that each had."""
    registered = [entry._source for entry in registry._registered]
    kinds: list[type] = [State, Component, Enum, tuple, *registered]
    for kind in kinds:
        kinds += type.__subclasses__(kind)
    modules = {kind: kind.__module__ for kind in kinds if package_of(kind) in packages}
    for kind, module in modules.items():
        kind.__module__ = _RETIRED + module
    return modules


def _successor(entry: registry.Installed, module: str) -> type:
    for name in (module.partition(".")[0], module):
        with suppress(ModuleNotFoundError):
            for plugin in vars(importlib.import_module(name)).values():
                if registry.kind_of(plugin) == entry.kind and vars(plugin).get("name") == entry.name:
                    return plugin  # type: ignore[no-any-return]
    raise PluginError(f"{entry.origin} no longer has a {entry.kind} named {entry.name!r}.")
