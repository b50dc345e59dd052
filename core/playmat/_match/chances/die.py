"""A roll that is decided only as far as the rules need it, so that faces with the same effect are played once."""

import operator
from collections.abc import Callable, Hashable, Mapping
from typing import Any, NoReturn

from .stand_in import Needed
from .steps import Die, Narrowed


class LooseRoll:
    """Stands for a number that is `values[face]`, for whichever of these faces the die shows.

    Sums with it are loose too. A comparison parts the faces in two, and any other use parts them all.
    """

    __slots__ = ("_die", "_values")

    def __init__(self, die: Die, values: Mapping[int, int]) -> None:
        self._die = die
        self._values = values

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return int

    def _decide(self, *args: Any) -> NoReturn:
        raise Needed(self._die, parted(self._die, self._values))

    def _sum(self, other: Any, function: Callable[[int, int], int]) -> "LooseRoll":
        if type(other) is not int:
            self._decide()
        return LooseRoll(self._die, {face: function(value, other) for face, value in self._values.items()})

    def _compare(self, other: Any, function: Callable[[int, int], bool]) -> bool:
        if type(other) is not int:
            self._decide()
        results = {face: function(value, other) for face, value in self._values.items()}
        if len(set(results.values())) > 1:
            raise Needed(self._die, parted(self._die, results))
        return results.popitem()[1]

    def __add__(self, other: Any) -> "LooseRoll":
        return self._sum(other, operator.add)

    __radd__ = __add__

    def __sub__(self, other: Any) -> "LooseRoll":
        return self._sum(other, operator.sub)

    def __lt__(self, other: Any) -> bool:
        return self._compare(other, operator.lt)

    def __le__(self, other: Any) -> bool:
        return self._compare(other, operator.le)

    def __gt__(self, other: Any) -> bool:
        return self._compare(other, operator.gt)

    def __ge__(self, other: Any) -> bool:
        return self._compare(other, operator.ge)

    def __eq__(self, other: object) -> bool:
        return self._compare(other, operator.eq)

    __getattr__ = __hash__ = __bool__ = __index__ = __int__ = __float__ = __str__ = __repr__ = __format__ = _decide
    __rsub__ = __mul__ = __rmul__ = __floordiv__ = __rfloordiv__ = __truediv__ = __rtruediv__ = _decide
    __mod__ = __rmod__ = __pow__ = __rpow__ = __neg__ = __abs__ = _decide


def parted(die: Die, results: Mapping[int, Hashable]) -> Narrowed:
    """The faces, gathered by their results."""
    parts: dict[Hashable, int] = {}
    for face, result in results.items():
        parts[result] = parts.get(result, 0) | 1 << face
    return Narrowed(die, tuple(parts.values()))
