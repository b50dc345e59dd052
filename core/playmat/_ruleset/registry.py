"""Finds games, modules and bots by entry point, and imports each only when it is wanted."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from .._errors import PluginError
from ..text import fold, nearest, quote, suggest
from .diagnostics import announce
from .examples import ProjectPlugin, example_plugins

__version__ = "0.1.0"

Kind = Literal["game", "module", "bot"]
KINDS: tuple[Kind, ...] = ("game", "module", "bot")
_BOTS_THAT_GIVE_WAY = ("easy", "normal", "hard", "learned")
"""These are newer than the first release, so a plugin may have had the name first."""


@dataclass(frozen=True)
class Installed:
    """A plugin that can be loaded. `origin` says where it comes from."""

    kind: Kind
    name: str
    origin: str
    _source: Any

    @property
    def distribution(self) -> str:
        """The name of the package that installed it, or "" if it was only registered."""
        distribution = getattr(self._source, "dist", None)
        return str(distribution.name) if distribution else ""

    @property
    def is_example(self) -> bool:
        """Whether it is one of the examples, which give way to any plugin of the same name."""
        return isinstance(self._source, ProjectPlugin)

    def load(self) -> Any:
        """The plugin's class. Raises `PluginError` with the cause if it cannot be had."""
        namesakes = [entry for entry in installed(self.kind) if fold(entry.name) == fold(self.name)]
        if len(namesakes) > 1:
            origins = " and ".join(entry.origin for entry in namesakes)
            raise PluginError(f"{origins} both have a {self.kind} {self.name!r}. Rename or uninstall one.")
        which = f"The {self.kind} {self.name!r} (from {self.origin})"
        try:
            plugin: Any = self._source if isinstance(self._source, type) else _import(self._source)
        except (Exception, SystemExit) as error:
            if not self.is_example:
                announce(error)
            raise PluginError(f"{which} failed to load: {type(error).__name__}: {error}") from error
        if kind_of(plugin) != self.kind:
            raise PluginError(f"{which} must be a subclass of {self.kind.title()}. Point its entry point at one.")
        if plugin.name != self.name:
            raise PluginError(f"{which} calls itself {plugin.name!r}. Give its class name = {self.name!r}.")
        check_version(plugin)
        return plugin


def _import(source: Any) -> Any:
    """The class of an entry point or an example."""
    if isinstance(source, ProjectPlugin):
        from .local import follow

        return follow(source)
    try:
        return source.load()
    except ModuleNotFoundError as error:
        from .local import import_missing_example

        if not import_missing_example(error):
            raise
    return _import(source)


def kind_of(plugin: object) -> Kind | None:
    bases = plugin.__mro__[1:] if isinstance(plugin, type) else ()
    ours = {base.__name__ for base in bases if base.__module__.startswith("playmat.")}
    for kind in KINDS:
        if kind.title() in ours:
            return kind
    return None


def check_version(plugin: Any) -> None:
    if wanted := getattr(plugin, "requires", ""):
        from packaging.specifiers import InvalidSpecifier, SpecifierSet

        try:
            fits = __version__ in SpecifierSet(wanted)
        except InvalidSpecifier:
            raise PluginError(f"{plugin.name}: write `requires` like '>={__version__}', not {wanted!r}.") from None
        if not fits:
            raise PluginError(
                f"{plugin.name} needs Playmat {wanted}, and this is {__version__}. "
                "Install a Playmat that fits, or another version of the plugin."
            )


_registered: list[Installed] = []


@cache
def _entry_points() -> tuple[Installed, ...]:
    from importlib.metadata import entry_points

    points = entry_points()
    origin = cache(lambda dist: f"{dist.name} {dist.version}")
    return tuple(
        Installed(kind, point.name, origin(point.dist) if point.dist else point.value, point)
        for kind in KINDS
        for point in points.select(group=f"playmat.{kind}s")
    )


def _gives_way(entry: Installed) -> bool:
    return entry.kind == "bot" and entry.name in _BOTS_THAT_GIVE_WAY and entry.distribution == "playmat"


def installed(kind: Kind, *, examples: bool = False) -> list[Installed]:
    """The games, modules or bots that can be named, without importing any.

    With `examples`, those examples follow whose names nothing else has taken.
    """
    added = [entry for entry in _registered if entry.kind == kind]
    replaced = {entry.name for entry in added}
    found = [entry for entry in _entry_points() if entry.kind == kind and entry.name not in replaced]
    entries = sorted([*found, *added], key=lambda entry: entry.name)
    names = [fold(entry.name) for entry in entries]
    entries = [entry for entry in entries if not (_gives_way(entry) and names.count(entry.name) > 1)]
    if examples:
        taken = {fold(entry.name) for entry in entries}
        free = [plugin for plugin in example_plugins() if plugin.kind == kind and fold(plugin.name) not in taken]
        entries += [Installed(kind, plugin.name, "the examples", plugin) for plugin in free]
    return entries


def register(plugin: Any, origin: str = "") -> None:
    """Makes a Game, Module or Bot class known by its name in this process, without installing it."""
    kind = kind_of(plugin)
    if kind is None or not plugin.name:
        raise PluginError(f"{plugin!r} must be a subclass of Game, Module or Bot, with a `name`.")
    origin = origin or plugin.__module__
    for other in installed(kind):
        if _gives_way(other):
            continue
        home = other._source.__module__ if isinstance(other._source, type) else other._source.module
        if fold(other.name) == fold(plugin.name) and home.split(".")[0] != plugin.__module__.split(".")[0]:
            raise PluginError(f"{origin} and {other.origin} both have a {kind} {plugin.name!r}. Rename one.")
    _registered[:] = [entry for entry in _registered if (entry.kind, entry.name) != (kind, plugin.name)]
    _registered.append(Installed(kind, plugin.name, origin, plugin))


def find(kind: Kind, name: str) -> Any:
    """The class of the plugin with that name."""
    entries = installed(kind)
    if fold(name) not in [fold(entry.name) for entry in entries]:
        entries = installed(kind, examples=True)
    found = [entry for entry in entries if fold(entry.name) == fold(name)]
    if not found:
        if kind == "game" and fold(name) in [fold(entry.name) for entry in installed("module", examples=True)]:
            raise PluginError(f"{quote(name)} is a module, not a game. Add it to its game with --module {name}.")
        names = [entry.name for entry in entries]
        loading = "" if nearest(name, names) else " Load one that is not installed with --plugin PATH."
        raise PluginError(f"No {kind} {quote(name)} is installed. {suggest(name, names)}{loading}")
    return found[0].load()
