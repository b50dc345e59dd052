"""Refuses declarations that would fail obscurely, or silently do nothing, with a sentence that says what to write."""

import inspect
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from .._errors import PluginError, SetupError
from .._game.copying import player_classes
from .._game.game import Game
from .._game.phases import Phase
from .._game.plugin import Module, Option
from .._table.declared_types import own_annotations, signature
from .._table.player import Player
from .._table.state import State
from .._table.zones import Component
from ..boards._words import boards_of
from ..text import fold, join, suggest
from .registry import check_version


def check_declarations(game: type[Game[Any]], modules: Sequence[type[Module]]) -> None:
    owners: dict[object, str] = {}
    plugin: Any
    for module in modules:
        if module.extends and isinstance(module.extends, str) and module.extends != game.name:
            raise SetupError(f"The module {module.name} extends {module.extends}, not {game.name}.")
        if isinstance(module.conflicts, str):
            continue  # refused below, as a mistake of the plugin's
        if rivals := [other.name for other in modules if other.name in module.conflicts]:
            raise SetupError(_conflict(module, rivals))
    for plugin in (game, *modules):
        check_version(plugin)
        own = _game_mistakes(plugin) if plugin is game else _module_mistakes(plugin, game)
        for mistake in chain(_shared_mistakes(plugin), own, _unknown_terms(plugin, (game, *modules))):
            raise PluginError(f"{plugin.name}: {mistake}")
        things = [f"an option {key!r}" for key in plugin.options]
        things += [f"a die {die!r}" for die in plugin.dice]
        for thing in things:
            other = owners.setdefault(thing, plugin.name)
            if other != plugin.name:
                raise PluginError(f"{other} and {plugin.name} both have {thing}. Rename one.")


def _conflict(module: type[Module], rivals: Sequence[str]) -> str:
    refusal = f"The module {module.name} cannot be combined with"
    if isinstance(module.conflicts, Mapping):
        return f"{refusal} {rivals[0]}: {str(module.conflicts[rivals[0]]).rstrip('.')}."
    return f"{refusal} {join(rivals)}."


def _package(kind: type) -> str:
    return kind.__module__.split(".")[0]


def _own(kind: type) -> dict[str, Any]:
    """What the plugin's classes define, without the core's."""
    bases = [base for base in reversed(kind.__mro__[:-1]) if _package(base) not in ("playmat", "typing")]
    return {name: value for base in bases for name, value in vars(base).items()}


def _shared_mistakes(plugin: Any) -> Iterator[str]:
    if not isinstance(plugin.options, Mapping) or not all(isinstance(o, Option) for o in plugin.options.values()):
        yield 'write `options` like {"goal": Option(10, "The points that win")}.'
    if not isinstance(plugin.components, Collection) or not all(isinstance(c, Component) for c in plugin.components):
        yield 'write `components` as a list of Component objects, like [Component("Ace")].'
    elif len(set(plugin.components)) < len(plugin.components):
        yield "one object is among the `components` twice. For several that are alike, write `card.copies(10)`."
    if isinstance(plugin.notation, str):
        yield f"write `notation` as a list, like [{plugin.notation!r}]."
    if not isinstance(plugin.dice, Mapping) or not all(isinstance(faces, Sequence) for faces in plugin.dice.values()):
        yield 'write `dice` with the faces of each, like {"d6": range(1, 7)}. Keep results in a field of another name.'


def _component_classes(plugins: Sequence[Any]) -> list[type]:
    """The classes of the plugins' components, with their bases, the most derived first."""
    kinds = [Component]
    for kind in kinds:
        kinds += kind.__subclasses__()
    packages = {_package(base) for plugin in plugins for base in plugin.__mro__}
    used = {type(component) for plugin in plugins for component in plugin.components}
    ours: set[type] = set()
    for kind in kinds:
        # Components may yet be made in `prepare`, so any class of the plugins' packages counts.
        if kind in used or _package(kind) in packages:
            ours.update(kind.__mro__)
    return [kind for kind in reversed(kinds) if kind in ours]


def _unknown_terms(plugin: Any, plugins: Sequence[Any]) -> Iterator[str]:
    terms = [term for each in plugins for term in each.terms]
    terms += [kind.__name__.upper() for kind in _component_classes(plugins)]
    if boards_of(plugins):
        terms.append("CELL")
    known = list(dict.fromkeys([*terms, "NUMBER", "PLAYER"]))
    ids = {component.id for each in plugins for component in each.components}
    for form in plugin.notation:
        for word in form.split():
            if word.isupper() and word not in known and word not in ids:
                yield f"{word} in {form!r} is no component class or key of `terms`. Use {join(known, 'or')}."


def _game_mistakes(game: type[Game[Any]]) -> Iterator[str]:
    if not isinstance(game.seats, int | range) or not game.seats:
        yield "write `seats` as a number or a range: range(2, 5) is 2 to 4 players."
    ours = {fold(name).replace(" ", ""): name for name in dir(Game) if name[0] != "_"}
    for name, value in _own(game).items():
        if hasattr(value, "playmat_impl"):
            yield f"a Game's {name} is never called as a hook. Move it to a Module, or to an object in `builtins`."
        meant = ours.get(fold(name).replace(" ", ""), name)
        if name[0].islower() and meant != name and inspect.isfunction(value) and meant not in _own(game):
            yield f"{name} is never called. Did you mean {meant!r}?"
    if not isinstance(game.phases, Sequence) or not game.phases or not all(isinstance(p, Phase) for p in game.phases):
        yield 'write `phases` as a list, like [Phase("bid", bids), Phase("play", plays)].'
        return
    names = [phase.name for phase in game.phases]
    for phase in game.phases:
        if names.count(phase.name) > 1:
            yield f"two phases are named {phase.name!r}. Rename one."
        for part, arguments in (("actions", ("self", "player")), ("start", ("self",)), ("end", ("self",))):
            function = getattr(phase, part)
            if function is not None and not _takes(function, arguments):
                yield f"the phase {phase.name!r} takes as `{part}` a function of ({', '.join(arguments)}), unquoted."
        if isinstance(phase.then, str) and phase.then not in names:
            yield f"the phase {phase.name!r} leads to {phase.then!r}, which is none. {suggest(phase.then, names)}"
    for kind in (game, *player_classes(game)):
        if issubclass(kind, Game | Player):
            yield from _state_mistakes(kind)
        else:
            yield f"{kind.__name__} must be a subclass of Player."


def _takes(function: Any, arguments: Sequence[str]) -> bool:
    try:
        signature(function).bind(*arguments)
    except TypeError:
        return False
    except ValueError:
        pass  # a built-in that does not tell
    return True


def _state_mistakes(kind: type) -> Iterator[str]:
    own = _own(kind)
    annotated = {name for base in kind.__mro__ for name in own_annotations(base)}
    if "__init__" in own:
        yield f"{kind.__name__} cannot have an __init__. Declare fields like `count: int = 0`, and lay out in `setup`."
    for name, default in getattr(kind, "_defaults", {}).items():
        if inspect.isfunction(default):
            yield f"{kind.__name__} has both a field and a method named {name!r}. Rename one."
    for name, value in own.items():
        if isinstance(value, list | dict | set | State) and name[0].islower() and name not in annotated:
            yield (
                f"every game would share {kind.__name__}.{name}. To make it state, give it a type: "
                f"`{name}: {type(value).__name__} = ...`. If it never changes, call it {name.upper()}."
            )


def _module_mistakes(module: type[Module], game: type[Game[Any]]) -> Iterator[str]:
    if not module.extends or not isinstance(module.extends, str):
        yield f"say by name which game it extends, like extends = {game.name!r}."
    if isinstance(module.conflicts, str):
        yield f"write `conflicts` as a list, like [{module.conflicts!r}]."
    for attribute in ("state", "player_state"):
        kind = getattr(module, attribute)
        if isinstance(kind, type) and issubclass(kind, State):
            yield from _state_mistakes(kind)
        elif kind is not None:
            yield f"`{attribute}` must be a subclass of State: the class itself, with no brackets after it."
    own = _own(module)
    notes = own_annotations(module)
    for name, value in own.items():
        is_field = name in notes and not any(word in str(notes[name]) for word in ("ClassVar", "Final"))
        if not hasattr(Module, name) and name[0].islower() and (is_field or hasattr(value, "_always_state")):
            yield (
                f"every game would share {module.__name__}.{name}. Move it to a State class, and name that as "
                f"`state` or `player_state`. If it never changes, call it {name.upper()}."
            )
    if not any(hasattr(value, "playmat_impl") for value in own.values()):
        for name in sorted(own.keys() & {"setup", "actions", "why_not", "check", "evaluate", "topics"}):
            yield f"a module's {name} is never called. Name it playmat_{name}, and put @hookimpl above it."
