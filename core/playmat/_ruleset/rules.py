"""A rule set: a game with its modules, options and corrected components, built once and shared."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property, lru_cache
from typing import Any

from .._errors import PlaymatError, PluginError, RuleError, SetupError
from .._game.facts import read_value
from .._game.game import Game
from .._game.hooks import Hooks
from .._game.plugin import Module, Option, Topic
from .._table.automata import Automaton
from .._table.zones import Component
from ..rulebook import Rulebook
from ..text import fold, join, quote, split_list, suggest
from .declarations import check_declarations
from .diagnostics import explain_failure
from .registry import find, installed, kind_of
from .seats import automata_of, seats_of
from .wiring import connect_hooks


class Rules:
    """Get one from `Rules.load` or `match.rules`.

    `options` has a value for every option, `overrides` the tables of a `--components` file, and `components`
    every component by its id as text.
    """

    game: type[Game[Any]]
    modules: tuple[Module, ...]
    options: Mapping[str, Any]
    overrides: Mapping[str, Any]
    components: dict[str, Component]
    hooks: Hooks
    box: Any
    automata: tuple[Automaton, ...]
    """The seats that the rules play themselves."""

    def __init__(
        self,
        game: type[Game[Any]],
        modules: Iterable[type[Module]],
        options: Mapping[str, Any],
        overrides: Mapping[str, Any],
    ) -> None:
        self.game = game
        self._plugins = (game, *modules)
        check_declarations(game, tuple(modules))
        with self._explaining_failures():
            self.modules = tuple(module() for module in modules)
        self._declared = {key: option for plugin in self._plugins for key, option in plugin.options.items()}
        self.options = self._read_options(options)
        self.overrides = self._read_overrides(overrides)
        self.hooks = connect_hooks(game, self.modules)
        self._offer_hooked = bool(self.hooks.in_use & {"playmat_actions", "playmat_forbid"})
        self._dice = {die: faces for plugin in self._plugins for die, faces in plugin.dice.items()}
        self._phases = {phase.name: phase for phase in game.phases}
        self._blanks: dict[int, Game[Any]] = {}
        self._fact_names: set[str] = set()
        self.components = {}
        with self._explaining_failures():
            self.add(component for plugin in self._plugins for component in plugin.components)
            for module in self.modules:
                module.prepare(self)
            self.box = game.prepare(self)
            self.automata = automata_of(self)
        # Components with one back are neighbours, so that a sorted hand shows nothing but its backs.
        backs = dict.fromkeys(component.back for component in self.components.values())
        back_rank = {back: rank for rank, back in enumerate(backs)}
        in_order = sorted(self.components.values(), key=lambda component: back_rank[component.back])
        self._rank = {component: rank for rank, component in enumerate(in_order)}

    @staticmethod
    def load(
        game: str | type[Game[Any]],
        modules: Iterable[str | type[Module]] = (),
        options: Mapping[str, Any] | None = None,
        components: Mapping[str, Any] | None = None,
    ) -> "Rules":
        """The rule set for a game and modules, each given by name or as a class."""
        base = find("game", game) if isinstance(game, str) else game
        named = [modules] if isinstance(modules, str) else modules
        added = {find("module", module) if isinstance(module, str) else module for module in named}
        _check_kind(base, "game")
        for module in added:
            _check_kind(module, "module")
        settings = json.dumps([options or {}, components or {}], default=str)
        in_order: Any = tuple(sorted(added, key=lambda module: str(module.name)))
        return _build(base, in_order, settings)

    def module(self, name: str) -> Any:
        """The module of that name if it is in this rule set, or None. It need not be installed.

        Modules are prepared in the order of their names, so in `prepare` keep it, and call it only in play.
        """
        return next((module for module in self.modules if module.name == name), None)

    def add(self, components: Iterable[Component]) -> None:
        """Declares components that are made in `prepare`."""
        for component in components:
            if self.components.setdefault(str(component.id), component) is not component:
                names = join(plugin.name for plugin in self._plugins)
                raise PluginError(f"Two components of {names} have the id {component.id!r}. Give each its own `id`.")

    @cached_property
    def seats(self) -> tuple[int, ...]:
        """The numbers of players that there may be, counting the `automata`."""
        return seats_of(self)

    @cached_property
    def topics(self) -> tuple[Topic, ...]:
        """The rulebook of the game and its modules."""
        with self._explaining_failures():
            more = (topic for topics in self.hooks.playmat_topics(rules=self) for topic in topics)
            return (*self.game.topics(self), *more)

    @cached_property
    def rulebook(self) -> Rulebook:
        """The `topics`, to search as people type."""
        synonyms = {word: own for plugin in self._plugins for word, own in plugin.synonyms.items()}
        return Rulebook(self.topics, synonyms)

    def __repr__(self) -> str:
        return f"<Rules {' + '.join(plugin.name for plugin in self._plugins)}>"

    def _read_options(self, given: Mapping[str, Any]) -> dict[str, Any]:
        values = {key: option.default for key, option in self._declared.items()}
        for typed, value in given.items():
            key = known_key(typed, self._declared, f"{self.game.name} has no option")
            try:
                values[key] = read_option(self._declared[key], value)
            except ValueError as error:
                raise SetupError(f"Option {key}: {error}") from None
        return values

    def _read_overrides(self, given: Mapping[str, Any]) -> dict[str, Any]:
        tables = [table for plugin in self._plugins for table in plugin.component_tables]
        if not set(map(fold, tables)).issuperset(map(fold, given)):
            # One file may describe a whole box, with modules that are not in this game.
            for entry in installed("module"):
                with suppress(PluginError):
                    module = entry.load()
                    if module.extends == self.game.name:
                        tables += module.component_tables
        if given and not tables:
            raise SetupError(f"{self.game.name} has no components that can be overridden.")
        complaint = f"{self.game.name} has no table of components"
        return {known_key(key, tables, complaint): value for key, value in given.items()}

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        """Names the plugin if it breaks."""
        try:
            yield
        except PlaymatError:
            raise
        except Exception as error:
            raise self._explain_failure(error) from error

    def _explain_failure(self, error: BaseException) -> RuleError:
        """An error that names the plugin and line at fault."""
        return explain_failure(self._plugins, error)


@lru_cache(maxsize=64)
def _build(game: type[Game[Any]], modules: tuple[type[Module], ...], settings: str) -> Rules:
    return Rules(game, modules, *json.loads(settings))


def _check_kind(plugin: Any, kind: str) -> None:
    if kind_of(plugin) != kind or not plugin.name:
        raise PluginError(f"{plugin!r} must be a subclass of {kind.title()}, with a `name`.")


def known_key(typed: str, keys: Iterable[str], complaint: str) -> str:
    for key in keys:
        if fold(key) == fold(typed):
            return key
    raise SetupError(f"{complaint} {quote(typed)}. {suggest(typed, keys)}")


def read_option(option: Option, value: Any) -> Any:
    if not isinstance(option.default, tuple):
        return read_value(value, option.choices or type(option.default))
    if isinstance(value, str):
        items = [item for item in split_list(value) if item]
    elif isinstance(value, list):
        items = value
    else:
        items = [value]
    return tuple(read_value(item, option.choices or str) for item in items)
