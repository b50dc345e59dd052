"""Components, and the zones in which they lie."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NoReturn, Self, TypeVar, dataclass_transform

from ..text import join
from ..view import Face
from . import audience
from .compound import Compound
from .state import ATOMS, CLONERS, State

if TYPE_CHECKING:
    from .._game.game import Game


@dataclass_transform(eq_default=False, frozen_default=True)
class _Frozen:
    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        dataclass(frozen=True, eq=False, repr=False)(cls)
        ATOMS.add(cls)


class Component(_Frozen):
    """One physical card, tile or token. Subclasses are frozen dataclasses, shared by every game.

    `id` is what scripts and saves write; it defaults to the name and must be unique. `back` is all that shows
    while the face is hidden: samples swap hidden components that have the same back.
    """

    name: str
    _: KW_ONLY
    id: str | int = ""
    back: str = ""
    aliases: tuple[str, ...] = ()
    _original: ClassVar[str | int | None] = None

    def __post_init__(self) -> None:
        if self.id == "":
            object.__setattr__(self, "id", self.name)
        if not self.back:
            kind = type(self).__name__.lower()
            article = "an" if kind[0] in "aeiou" else "a"
            object.__setattr__(self, "back", f"{article} {kind}")

    @property
    def _written(self) -> str | int:
        """The id in facts and views, which copies share."""
        return self.id if self._original is None else self._original

    def copies(self, count: int) -> list[Self]:
        """So many components like this one, which scripts write by this one's id."""
        copies = [replace(self, id=f"{self.id} {number}") for number in range(1, count + 1)]
        for copy in copies:
            object.__setattr__(copy, "_original", self.id)
        return copies

    def face(self) -> Face:
        """How the front is drawn. By default: the name, and the subclass's fields."""
        added = fields(self)[len(fields(Component)) :]
        own = [field.name for field in added if not field.name.startswith("_")]
        text = "; ".join(f"{name.replace('_', ' ')}: {_in_words(getattr(self, name))}" for name in own)
        return Face(self.name, ref=str(self._written), text=text)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"


def _in_words(value: object) -> str:
    if isinstance(value, Mapping):
        return join(f"{amount} {name}" for name, amount in value.items())
    if isinstance(value, list | tuple):
        return join(value)
    if callable(value):
        return str(value.__doc__)
    return str(getattr(value, "name", value))


T = TypeVar("T")
C = TypeVar("C", bound=Component)
Visibility = Literal["all", "owner", "others", "top", "nobody"]


@dataclass(frozen=True, slots=True, eq=False)
class Place:
    """What never changes about a zone. Its copies in forks share one, which thus stands for the zone."""

    seen_by: Visibility
    ordered: bool
    label: str
    owner: int | None = None
    seen: Any = None
    """The audience that sees it; None until a game takes the zone as one of its fields."""
    declared: bool = False
    """Whether the zone is part of its field's default, and not made by the rules."""


class Zone(list[C]):
    """A hand, deck or pile. Read it as a list; change it through the game's `put`, `move` and `shuffle`.

    `seen_by="top"` shows everybody the top component alone, and "others" is a hand that faces outwards. An ordered
    zone lists its top first; any other keeps the order of the game's components, so that the order tells nothing.
    """

    __slots__ = ("_place",)
    _always_state = True

    def __init__(self, seen_by: Visibility = "all", *, ordered: bool | None = None, label: str = "") -> None:
        if seen_by not in ("all", "owner", "others", "top", "nobody"):
            raise ValueError(f"seen_by is 'all', 'owner', 'others', 'top' or 'nobody', not {seen_by!r}")
        if ordered is None:
            ordered = seen_by != "owner"
        self._place = Place(seen_by, ordered, label)

    @property
    def top(self) -> C | None:
        return self[0] if self else None

    @property
    def bottom(self) -> C | None:
        return self[-1] if self else None

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("a Zone changes only through the game's put, move, draw, shuffle and reorder")

    append = extend = insert = remove = pop = clear = sort = reverse = _refuse
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse


def _clone_zone(zone: Zone[Any], players: Sequence[Any]) -> Zone[Any]:
    new = _new_list(Zone)
    if zone:
        _extend(new, zone)
    new._place = zone._place
    return new


_new_list = list.__new__
_extend = list.extend
CLONERS[Zone] = _clone_zone


def held_in(value: Any, kind: type[T], path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], T]]:
    """The zones, or the secrets, that a field holds, each with the keys that lead to it."""
    if type(value) is kind:
        yield path, value
    elif type(value) in (dict, list, tuple):
        items = value.items() if type(value) is dict else enumerate(value)
        for key, item in items:
            if type(item) not in ATOMS:
                yield from held_in(item, kind, (*path, str(key)))
    elif isinstance(value, Compound):
        yield from held_in(value._contents(), kind, path)
    elif isinstance(value, State) and not hasattr(value, "seat"):  # a player is referred to, not held
        yield from held_in(value._fields(), kind, path)


def zones_in(value: Any) -> Iterator[tuple[tuple[str, ...], Zone[Any]]]:
    return held_in(value, Zone)


class MadeZones(State):
    """Exists once the rules have made a zone of their own. From then on, any field may hold one."""


def settle_zones(game: "Game[Any]", *, declared: bool = False) -> None:
    """Gives each new zone its label, owner and audience, which follow from the field that holds it."""
    if not declared:
        game._extra(MadeZones)
    for holder, player in game._holders():
        owner = None if player is None else player.seat
        for path, zone in zones_in(holder._fields()):
            place = zone._place
            if place.seen is None:
                seen = audience.who_sees(place.seen_by, owner, len(game.players))
                label = place.label or " ".join(path).replace("_", " ")
                zone._place = replace(place, label=label, owner=owner, seen=seen, declared=declared)


@cache
def zone_fields(kind: type[State]) -> tuple[str, ...]:
    """The fields of a class that hold zones."""
    return tuple(name for name, default in kind._defaults.items() if name[0] != "_" and any(zones_in(default)))
