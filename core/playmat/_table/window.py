"""A window in which any of several players may respond first."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from .player import Player
from .questions import PASS, Ask
from .suspend import suspend

P = TypeVar("P", bound=Player)
T = TypeVar("T")


class Response(NamedTuple, Generic[P, T]):
    """Who responded first, and with what."""

    player: P
    option: T


class _WindowAsk(Ask):
    """One player's chance to respond. It is gone as soon as another has."""

    __slots__ = ()


def is_window(asks: Sequence[Ask]) -> bool:
    """Whether it can matter who answers first. Of other questions put at once, all are answered, and unheard."""
    return bool(asks) and type(asks[0]) is _WindowAsk


def first_response(
    options: Mapping[P, Iterable[T]], prompt: str, label: Callable[[T], str], detail: Callable[[T], str] | None
) -> Response[P, T] | None:
    waiting: dict[P, Ask] = {}
    for player in options:
        offer = player._offer(options[player], label)
        offer[player._prefix + PASS] = None
        waiting[player] = _WindowAsk(player, prompt, offer, detail)
    while waiting:
        move = suspend(tuple(waiting.values()))
        player = next(player for player in waiting if move in waiting[player].offer)
        option = waiting.pop(player).offer[move]
        if option is not None:
            return Response(player, option)
    return None
