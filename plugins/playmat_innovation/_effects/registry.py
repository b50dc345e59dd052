"""Ties each function to its card. A card's effects are written in the order in which they run."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from .._model.executor import Executor

_EARLIER_EDITIONS = ("third", "first")


class EffectCode(NamedTuple):
    run: Callable[..., object]
    demand: bool


CODE: defaultdict[tuple[str, str], list[EffectCode]] = defaultdict(list)
"""By edition and card. An edition that has no code for a card runs the third's."""

F = TypeVar("F", bound=Callable[..., object])


def _register(card: str, edition: str, is_demand: bool) -> Callable[[F], F]:
    editions = (edition,) if edition else _EARLIER_EDITIONS

    def register(run: F) -> F:
        for each in editions:
            CODE[each, card].append(EffectCode(run, is_demand))
        return run

    return register


def effect(card: str, edition: str = "") -> Callable[[F], F]:
    return _register(card, edition, is_demand=False)


def demand(card: str, edition: str = "") -> Callable[[F], F]:
    return _register(card, edition, is_demand=True)


def optional_splay(card: str, direction: str, *colours: str, edition: str = "") -> None:
    """The effect that only offers a splay."""

    @effect(card, edition)
    def splay(me: Executor) -> None:
        me.may_splay(direction, *colours)
