"""Secrets that are not cards: a die under a cup, a written bid, the place of a ship."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, Self, TypeVar

from .._errors import SetupError
from ..text import quote
from ..view import Counter, Item
from . import audience
from .audience import NOBODY, Audience
from .compound import Compound
from .state import State, clone
from .zones import held_in

if TYPE_CHECKING:
    from .._game.game import Game

T = TypeVar("T")
_EMPTY = -1


class Secrets(State):
    """Exists once a game has hidden something. Each hidden value gets the next number, by which knowledge names it."""

    hidden: int = 0


class Secret(Compound, Generic[T]):
    """A field that holds one hidden value. Read `value`; set it through the game's `hide` and `roll_hidden`.

    `values` are all that it can be; leave them out if they are given each time. It is seen by its "owner", by the
    "others" or by "nobody". Everybody knows whether it holds a value.
    """

    __slots__ = ("_among", "_declared", "_index", "_known_by", "_number", "_seen", "_seen_by", "_values")

    def __init__(self, values: Iterable[T] = (), seen_by: Literal["owner", "others", "nobody"] = "owner") -> None:
        if isinstance(values, str):
            raise TypeError(f"give a Secret its values first, as in Secret(range(1, 7), {values!r})")
        if seen_by not in ("owner", "others", "nobody"):
            raise ValueError(f"seen_by is 'owner', 'others' or 'nobody', not {seen_by!r}")
        self._values = tuple(values)
        self._seen_by = seen_by
        self._declared = False
        self._seen: Any = None
        """Those who see it by right; None until a game finds it among its fields."""
        self._among: tuple[Any, ...] = self._values
        self._index = _EMPTY
        self._known_by: Audience = NOBODY
        self._number = 0

    @property
    def value(self) -> T:
        """What is hidden, or None while nothing is."""
        value: Any = None if self._index == _EMPTY else self._among[self._index]
        return value  # type: ignore[no-any-return]

    def __repr__(self) -> str:
        return "<Secret>"

    def __str__(self) -> str:
        return "a secret"

    def _like(self, value: Any) -> int:
        """The set of its possible values that equal this one. A die may have a face twice."""
        return self._passing(lambda each: each == value)

    def _passing(self, test: Callable[[Any], object]) -> int:
        return sum([1 << index for index, value in enumerate(self._among) if test(value)])

    def _clone(self, players: Sequence[Any]) -> Self:
        new = object.__new__(type(self))
        new._values = self._values
        new._seen_by = self._seen_by
        new._declared = self._declared
        new._seen = self._seen
        new._among = self._among if self._among is self._values else clone(self._among, players)
        new._index = self._index
        new._known_by = self._known_by
        new._number = self._number
        return new

    def _contents(self) -> Any:
        return self.value

    def _empty(self) -> None:
        self._among = self._values
        self._index = _EMPTY
        self._known_by = NOBODY
        self._number = 0

    def _fill(self, game: "Game[Any]", among: tuple[Any, ...], index: int) -> None:
        secrets = game._extra(Secrets)
        if self._seen is None:
            settle_secrets(game)
        if self._seen is None:
            raise TypeError("this Secret is in no field of the game, a player or a module; put it in one first")
        secrets.hidden += 1
        self._among = among
        self._index = index
        self._known_by = self._seen
        self._number = secrets.hidden

    def _arrange(self, game: Any, given: Any) -> None:
        if given is None:
            self._empty()
            return
        among = self._among
        if not among:
            among = game.players if given in game.players else (given,)
        if given not in among:
            raise SetupError(f"{quote(str(given))} is not a value that this secret can have")
        if self._number and among is self._among:
            self._index = among.index(given)
            self._known_by = self._seen
        else:
            self._fill(game, among, among.index(given))

    def _items(self, viewer: Any, label: str) -> Iterable[Item]:
        yield Counter(label, viewer.text(self))


@dataclass(frozen=True, slots=True)
class SecretShown:
    """A secret's value in the log. It reads as "a secret" to those who were not shown it."""

    value: Any


def secrets_of(game: "Game[Any]") -> list[Secret[Any]]:
    if Secrets not in game._parts:
        return []
    return [secret for holder, _ in game._holders() for _, secret in held_in(holder._fields(), Secret)]


def settle_secrets(game: "Game[Any]", *, declared: bool = False) -> None:
    """Gives each new secret its audience, which follows from whose field holds it."""
    for holder, owner in game._holders():
        for _, secret in held_in(holder._fields(), Secret):
            if secret._seen is None:
                secret._seen = audience.who_sees(
                    secret._seen_by, None if owner is None else owner.seat, len(game.players)
                )
                secret._declared = declared
