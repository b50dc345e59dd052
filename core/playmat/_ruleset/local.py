"""Loads plugins from a file or a folder that is not installed."""

import importlib
import importlib.util
import os
import re
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from .._errors import PluginError
from .diagnostics import announce
from .examples import ProjectPlugin, example_plugins, plugins_of
from .registry import KINDS, installed, kind_of, register

_NO_PLUGINS = re.compile(r"[._].*|test_.*|tests?|conftest|setup|noxfile|build|dist|docs|venv")
_loaded_by_path: set[str] = set()


def load_plugin(path: str | os.PathLike[str]) -> list[type]:
    """Runs the code at `path`, registers the games, modules and bots that it defines, and returns their classes.

    The path is a `.py` file, a package, a project with entry points in its pyproject.toml, or a folder of these.
    """
    given = Path(path)
    if not given.exists():
        raise PluginError(f"{given}: there is no such file or folder.")
    if not given.is_dir() and given.suffix != ".py":
        raise PluginError(f"{given}: a plugin is a .py file or a folder.")
    plugins = dict(_plugins_at(given.resolve()))
    if not plugins:
        raise PluginError(f"{given} defines no game, module or bot. Write a subclass of Game, Module or Bot in it.")
    names: dict[tuple[str | None, str], type] = {}
    for plugin, source in plugins.items():
        name = vars(plugin)["name"]
        other = names.setdefault((kind_of(plugin), name), plugin)
        if other is not plugin:
            raise PluginError(f"{given}: {other.__name__} and {plugin.__name__} are both named {name!r}. Rename one.")
        register(plugin, str(source))
    return list(plugins)


def _plugins_at(path: Path) -> Iterator[tuple[type, Path]]:
    if path.name == "__init__.py":
        path = path.parent
    if path.is_file() or (path / "__init__.py").is_file():
        for plugin in _defined_in(_import(path), path):
            yield plugin, path
    elif points := plugins_of(path):
        for point in points:
            yield follow(point), path
    else:
        folder = path / "src" if (path / "src").is_dir() else path
        for child in sorted(folder.iterdir()):
            is_code = child.suffix == ".py" or any((child / f).is_file() for f in ("__init__.py", "pyproject.toml"))
            if is_code and not _NO_PLUGINS.fullmatch(child.stem):
                yield from _plugins_at(child)


def _defined_in(module: ModuleType, path: Path) -> list[type]:
    """The module's own plugins. A class without a name of its own is taken for a base of the others."""
    own = [c for c in vars(module).values() if kind_of(c) and c.__module__.split(".")[0] == module.__name__]
    for plugin in own:
        if not vars(plugin).get("name") and not any(plugin in other.__mro__[1:] for other in own):
            example = plugin.__name__.lower()
            raise PluginError(f'{path}: the class {plugin.__name__} has no name. Give it name = "{example}".')
    return [plugin for plugin in own if vars(plugin).get("name")]


def follow(point: ProjectPlugin) -> type:
    """The class that one of a project's entry points names."""
    project, kind, name, target = point
    where = f"{project / 'pyproject.toml'}: the entry point {name} = {target!r}"
    dotted, _, attribute = (part.strip() for part in target.partition(":"))
    top, dot, inner = dotted.partition(".")
    places = [root / leaf for root in (project, project / "src") for leaf in (f"{top}/__init__.py", f"{top}.py")]
    found = next((place for place in places if place.is_file()), None)
    if found is None:
        raise PluginError(f"{where} needs {top}.py or a package {top}, beside that file or in src.")
    source = found.parent if found.name == "__init__.py" else found
    plugin = getattr(_import(source, dot + inner), attribute, None)
    if not isinstance(plugin, type) or kind_of(plugin) != kind:
        raise PluginError(f"{where} must name a subclass of {kind.title()}, as 'module:Class'.")
    if vars(plugin).get("name") != name:
        raise PluginError(f"{where} has another name in its class. Give {attribute} name = {name!r}.")
    return plugin


def _import(source: Path, submodule: str = "") -> ModuleType:
    return import_as(_module_name(source), source, submodule)


def import_as(name: str, source: Path, submodule: str = "") -> ModuleType:
    """Imports a file, or the folder of a package, under that name."""
    file = _first_file(source)
    try:
        if not _is_from(getattr(sys.modules.get(name), "__file__", None), file):
            _execute(name, file, source.parent)
        return importlib.import_module(name + submodule)
    except (Exception, SystemExit) as error:
        if import_missing_example(error):
            return import_as(name, source, submodule)
        announce(error)
        raise PluginError(_explain(error, source)) from error


def import_missing_example(error: BaseException) -> bool:
    """A module for an example imports it as if it were installed. True if that was what failed, and now will not."""
    if not isinstance(error, ModuleNotFoundError) or error.name in sys.modules:
        return False
    for plugin in example_plugins():
        if plugin.package == error.name:
            follow(plugin)
    return error.name in sys.modules


def _first_file(source: Path) -> Path:
    return source / "__init__.py" if source.is_dir() else source


def _is_from(origin: str | None, file: Path) -> bool:
    return origin is not None and Path(origin).resolve() == file


def _module_name(source: Path) -> str:
    """The name that the code would have if installed, since saves hold it, unless that hides another module."""
    name = re.sub(r"\W", "_", source.stem)
    file = _first_file(source)
    gives_way = _gives_way(source)
    if name in _loaded_by_path and not gives_way:
        return name
    loaded = sys.modules.get(name)
    spec = getattr(loaded, "__spec__", None) if loaded else importlib.util.find_spec(name)
    if not loaded and (spec is None or spec.origin is None):
        return name
    if spec and _is_from(spec.origin, file):
        return name
    if gives_way:
        return f"playmat_example_{name}"
    modules = [getattr(entry._source, "module", "") for kind in KINDS for entry in installed(kind)]
    is_installed_copy = name != "playmat" and any(module.split(".")[0] == name for module in modules)
    return name if is_installed_copy else f"playmat_local_{name}"


def _gives_way(source: Path) -> bool:
    """An example must not take the place of the user's own module. One with a namesake was asked for by its path."""
    names = {plugin.name for plugin in example_plugins() if source.is_relative_to(plugin.project)}
    return bool(names) and not any(entry.name in names for kind in KINDS for entry in installed(kind))


def _execute(name: str, file: Path, neighbours: Path) -> None:
    if str(neighbours) not in sys.path:
        sys.path.append(str(neighbours))  # last, so that a helper beside the plugin is found and hides nothing
    importlib.invalidate_caches()
    forget(name)
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    sys.modules[name] = module
    _loaded_by_path.add(name)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        forget(name)
        raise


def forget(package: str) -> None:
    for name in [name for name in sys.modules if name.split(".")[0] == package]:
        del sys.modules[name]


def _explain(error: BaseException, source: Path) -> str:
    if isinstance(error, SyntaxError):
        return f"The plugin {error.filename}:{error.lineno} failed to load: {type(error).__name__}: {error.msg}."
    frames = [f for f in traceback.extract_tb(error.__traceback__) if Path(f.filename).is_relative_to(source)]
    where = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else source
    cause = str(error) if isinstance(error, PluginError) else f"{type(error).__name__}: {error}"
    if isinstance(error, ModuleNotFoundError):
        cause += ". Install it where Playmat is installed; if it is a game, an earlier --plugin can load it."
    return f"The plugin {where} failed to load: {cause}"
