"""Ties each function to its card. A card's effects are written in the order in which they run."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from playmat_innovation import Executor

Run = Callable[..., object]
F = TypeVar("F", bound=Run)


@dataclass(slots=True)
class CardCode:
    echo: Run | None = None
    demand: Run | None = None
    effects: list[Run] = field(default_factory=list)


CODE: defaultdict[str, CardCode] = defaultdict(CardCode)


def echo(card: str) -> Callable[[F], F]:
    def register(run: F) -> F:
        CODE[card].echo = run
        return run

    return register


def demand(card: str) -> Callable[[F], F]:
    def register(run: F) -> F:
        CODE[card].demand = run
        return run

    return register


def effect(card: str) -> Callable[[F], F]:
    def register(run: F) -> F:
        CODE[card].effects.append(run)
        return run

    return register


def optional_splay(card: str, direction: str, *colours: str) -> None:
    """The effect that only offers a splay."""

    @effect(card)
    def splay(me: Executor) -> None:
        me.may_splay(direction, *colours)
