"""Ties each function to its card. A card's effects are written in the order in which they run."""

from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

from .._executor import Executor

EDITIONS = ("third", "first")
CODE: defaultdict[tuple[str, str], list[tuple[bool, Callable[..., object]]]] = defaultdict(list)
"""For an edition and a card: whether each effect is a demand, and its function."""

F = TypeVar("F", bound=Callable[..., object])


def _register(card: str, edition: str, is_demand: bool) -> Callable[[F], F]:
    def register(run: F) -> F:
        for each in (edition,) if edition else EDITIONS:
            CODE[each, card].append((is_demand, run))
        return run

    return register


def effect(card: str, edition: str = "") -> Callable[[F], F]:
    return _register(card, edition, is_demand=False)


def demand(card: str, edition: str = "") -> Callable[[F], F]:
    return _register(card, edition, is_demand=True)


def optional_splay(card: str, direction: str, *colours: str) -> None:
    """The effect that only offers a splay."""

    @effect(card)
    def splay(me: Executor) -> None:
        me.may_splay(direction, *colours)
