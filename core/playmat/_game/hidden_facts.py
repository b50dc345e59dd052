"""The facts of secrets, and of piles that the set-up makes."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any

from .._errors import SetupError
from .._table.secret import Secret
from .._table.zones import Component, Zone
from ..text import fold
from .declared import Declared, Keyed
from .facts import Fact, plain_key


def hidden_fact(default: Any, get: Callable[[Any], Any], declared: Declared) -> Fact | None:
    """The fact for a field that holds a secret, a list of them or a table of made piles, or else None."""
    if isinstance(default, Secret):
        kind = _kind_of(default, declared)
        return Fact(lambda holder: getattr(get(holder), "value", None), kind, optional=True, settable=True)
    if isinstance(default, list | tuple) and default and all(isinstance(item, Secret) for item in default):
        kind = _kind_of(default[0], Declared(declared.argument(0)))
        return Fact(lambda holder: [secret.value for secret in get(holder)], kind, ordered=True, settable=True)
    if default is None and declared.base is Zone:
        return Fact(lambda holder: get(holder) or [], Component, many=True, settable=True)
    if default == {} and Declared(declared.argument(1)).base is Zone:
        return _made_piles(get)
    if default == [] and Declared(declared.argument(0)).base is Zone:
        return _made_piles(lambda holder: dict(enumerate(get(holder))))
    return None


def _kind_of(secret: Secret[Any], declared: Declared) -> Any:
    values = secret._values
    if values and all(isinstance(value, int | str | Enum | Component) for value in values):
        return list(dict.fromkeys(values))
    return Declared(declared.argument(0))


def _made_piles(get: Callable[[Any], Any]) -> Fact:
    def entry(game: Any, typed: str) -> tuple[str, Fact]:
        def pile(holder: Any) -> Sequence[Component]:
            return next((zone for key, zone in get(holder).items() if fold(plain_key(key)) == fold(typed)), [])

        return str(typed), Fact(pile, Component, many=True, settable=True)

    return Keyed(get, Declared(dict), settable=True, entry=entry)


def arranged_secrets(game: Any, secrets: Sequence[Secret[Any]], values: list[Any]) -> Any:
    """The first so many of a list of secrets, holding these values."""
    if len(values) > len(secrets):
        raise SetupError(f"{len(values)} values are given for {len(secrets)} secrets")
    for secret, value in zip(secrets, values, strict=False):
        secret._arrange(game, value)
    return secrets[: len(values)]
