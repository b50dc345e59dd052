"""What a game does at its end before the points are counted, so that any position can be scored as the last."""

from collections.abc import Callable
from inspect import getmembers_static
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from .game import Game

F = TypeVar("F", bound=Callable[..., Any])


def final_scoring(method: F) -> F:
    """Marks the method of a game that `playmat score` calls, with no arguments and on a copy, to end it at once."""
    method.playmat_final_scoring = True  # type: ignore[attr-defined]
    return method


def score_finally(game: "Game[Any]") -> None:
    for name, member in getmembers_static(type(game)):
        if getattr(member, "playmat_final_scoring", False) is True:
            getattr(game, name)()
