"""Connects the hooks that plugins declare to their implementations, and refuses those that could never work."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import pluggy

from .._errors import PluginError
from .._game.game import Game
from .._game.hooks import CoreHooks, Hooks
from .._game.plugin import Module
from .._table.declared_types import signature
from ..text import join, suggest

_GIVE_REASONS = ("playmat_forbid", "playmat_why_not")


def connect_hooks(game: type[Game[Any]], modules: Sequence[Module]) -> Hooks:
    manager = pluggy.PluginManager("playmat")
    manager.add_hookspecs(CoreHooks)
    owners = dict.fromkeys(vars(manager.hook), "Playmat")
    plugin: Any
    for plugin in (game, *modules):
        _declare(manager, plugin, owners)
    declared = dict(vars(manager.hook))
    providers = [(game.name, builtin) for builtin in game.builtins]
    providers += [(module.name, module) for module in modules]
    for name, provider in reversed(providers):  # pluggy calls the last registered first
        for mistake in _mistakes(manager, provider):
            raise PluginError(f"{name}: {mistake}")
        try:
            manager.register(provider, f"{name} {id(provider)}")
        except (pluggy.PluginValidationError, ValueError) as error:
            raise PluginError(f"{name}: its hooks cannot be connected: {' '.join(str(error).split())}") from error
    for hook in _GIVE_REASONS:
        for implementation in declared[hook].get_hookimpls():
            if not implementation.wrapper and not implementation.hookwrapper:
                implementation.function = _reason_or_none(implementation.function)
    hooks = Hooks()
    hooks.in_use = frozenset(hook for hook, caller in declared.items() if caller.get_hookimpls())
    for hook, caller in declared.items():
        setattr(hooks, hook, caller if hook in hooks.in_use or caller.is_historic() else _unimplemented(caller))
    return hooks


def _reason_or_none(function: Callable[..., Any]) -> Callable[..., Any]:
    """pluggy stops at the first result that is not None, and `condition and "reason"` gives False."""
    return lambda *arguments: function(*arguments) or None


def _unimplemented(caller: Any) -> Callable[..., Any]:
    """Answers as pluggy would. Most hooks have no implementation, and it takes a microsecond to find that out."""
    names = frozenset(caller.spec.argnames)
    known = signature(caller.spec.function).parameters
    first_only = caller.spec.opts.get("firstresult")

    def call(**given: Any) -> Any:
        if given.keys() >= names:
            return None if first_only else []
        for name in given:
            if name not in known:
                raise TypeError(f"the hook {caller.name} has no argument {name!r}. Use {join(sorted(names), 'or')}")
        return caller(**given)  # which warns of what is missing

    vars(call).update(name=caller.name, call_extra=caller.call_extra, get_hookimpls=caller.get_hookimpls)
    return call


def _declare(manager: pluggy.PluginManager, plugin: Any, owners: dict[str, str]) -> None:
    """Adds a plugin's `hookspecs`, and notes in `owners` that they are its own."""
    if isinstance(plugin.hookspecs, type | str) or not hasattr(plugin.hookspecs, "__iter__"):
        raise PluginError(f"{plugin.name}: write `hookspecs` as a list of classes, like [MyHooks].")
    for specs in plugin.hookspecs:
        hooks = [hook for hook in dir(specs) if manager.parse_hookspec_opts(specs, hook) is not None]
        if not hooks:
            raise PluginError(
                f"{plugin.name}: {getattr(specs, '__name__', specs)} in `hookspecs` declares no hook. "
                "Put Playmat's @hookspec above each of its methods, or take it out."
            )
        for hook in hooks:
            if hook in owners:
                raise PluginError(
                    f"{plugin.name}: the hook {hook} is already declared by {owners[hook]}. "
                    "Rename it, or take it out of `hookspecs`."
                )
            owners[hook] = plugin.name
        manager.add_hookspecs(specs)


def _mistakes(manager: pluggy.PluginManager, provider: object) -> Iterator[str]:
    """What is wrong with one plugin's implementations."""
    declared = {hook: caller.spec for hook, caller in vars(manager.hook).items() if caller.spec}
    prefixes = tuple({f"{hook.partition('_')[0]}_" for hook in declared})
    for method in dir(provider):
        marks = manager.parse_hookimpl_opts(provider, method)
        hook = (marks and marks.get("specname")) or method
        if marks is None and hook in declared:
            yield f"{hook} is never called. Put @hookimpl above it."
        is_meant_as_hook = not marks.get("optionalhook") if marks else hook.startswith(prefixes)
        if is_meant_as_hook and hook not in declared and inspect.isroutine(getattr(provider, method)):
            yield f"there is no hook {hook!r}. {suggest(hook, declared)}"
        if marks is not None and hook in declared:
            function = getattr(provider, method)
            yield from _argument_mistakes(function, declared[hook])
            yield from _form_mistakes(function, hook, marks)


def _argument_mistakes(function: Any, spec: Any) -> Iterator[str]:
    hook = spec.name
    first = next(iter(signature(getattr(function, "__func__", function)).parameters), None)
    if inspect.ismethod(function) and first in (None, *spec.argnames):
        yield f"{hook} is a method. Give it `self` as its first argument."
    declared = signature(spec.function).parameters
    for name, argument in signature(function).parameters.items():
        if argument.default is not argument.empty or argument.kind in (argument.VAR_POSITIONAL, argument.VAR_KEYWORD):
            continue
        if argument.kind is argument.KEYWORD_ONLY:
            yield f"{hook} is never given the keyword-only argument {name!r}. Take out the * before it."
        elif name in spec.argnames or name == "self":
            continue
        elif name in declared:
            yield f"{hook} is never given {name!r}. In its @hookspec, write that with no * before it and no default."
        else:
            yield f"{hook} has no argument {name!r}. Use {join(spec.argnames, 'or') or 'none'}."


def _form_mistakes(function: Any, hook: str, marks: Any) -> Iterator[str]:
    wraps = marks.get("wrapper") or marks.get("hookwrapper")
    yields = inspect.isgeneratorfunction(function)
    if inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function):
        yield f"{hook} is never awaited. Take out `async`."
    if marks.get("wrapper") and marks.get("hookwrapper"):
        yield f"{hook} cannot be both kinds of wrapper. Keep only wrapper=True."
    if wraps and not yields:
        yield f"{hook} is a wrapper without `yield`. Write `result = yield` in it, or use a plain @hookimpl."
    if yields and not wraps and hook in _GIVE_REASONS:
        yield f"{hook} must `return` its reason. To `yield` to the others, write @hookimpl(wrapper=True)."
