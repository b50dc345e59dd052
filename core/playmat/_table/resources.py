"""Counted things: a player's stock, and costs."""

from collections.abc import Mapping, Sequence
from itertools import combinations, combinations_with_replacement
from typing import Any

from ..text import join
from .state import CLONERS

Amounts = Mapping[str, int]


class Stock(dict[str, int]):
    """How much of each resource a player has: `Stock("wood", "ore", gold=3)`.

    A group stands in a cost for any mix of its members: `groups={"goods": ("wood", "ore")}`. Two groups are
    apart or one holds the other. `labels` give names for people; a pair is the singular and the plural.
    """

    __slots__ = ("_groups", "_labels")
    _always_state = True

    def __init__(
        self,
        *empty: str,
        groups: Mapping[str, Sequence[str]] | None = None,
        labels: Mapping[str, str | tuple[str, str]] | None = None,
        **amounts: int,
    ) -> None:
        super().__init__(dict.fromkeys(empty, 0), **amounts)
        by_size = sorted((groups or {}).items(), key=lambda group: len(group[1]))
        self._groups = {name: tuple(members) for name, members in by_size}
        self._labels = labels or {}
        for (small, inner), (large, outer) in combinations(by_size, 2):
            if set(inner) & set(outer) and not set(inner) <= set(outer):
                raise ValueError(f"the groups {small!r} and {large!r} overlap, and neither holds the other")

    def count(self, name: str) -> int:
        """How much there is of a resource, or of a whole group."""
        return self[name] if name in self else sum(map(self.__getitem__, self._groups[name]))

    def covers(self, cost: Amounts) -> bool:
        """Whether the whole cost can be paid."""
        for name, amount in cost.items():
            if name in self:
                if self[name] < amount:
                    return False
                continue
            members = self._groups[name]
            for other, more in cost.items():
                if other in members or (other != name and self._lies_within(other, members)):
                    amount += more
            if self.count(name) < amount:
                return False
        return True

    def _lies_within(self, name: str, members: tuple[str, ...]) -> bool:
        inner = self._groups.get(name)
        return inner is not None and inner[0] in members and len(inner) <= len(members)

    def discounted(self, cost: Amounts, discount: Amounts) -> list[Amounts]:
        """Each cost that the discount can leave. It removes only what the cost contains, and all it can."""
        costs: list[Amounts] = [cost]
        for name in sorted(discount, key=lambda name: len(self._groups.get(name, ()))):
            cheaper: list[Amounts] = []
            for before in costs:
                held = [key for key in (*self._groups.get(name, ()), name) if before.get(key)]
                saving = min(discount[name], sum(before[key] for key in held))
                for saved in combinations_with_replacement(held, saving):
                    after = {key: n - saved.count(key) for key, n in before.items() if n != saved.count(key)}
                    if min(after.values(), default=0) >= 0 and after not in cheaper:
                        cheaper.append(after)
            costs = cheaper
        return costs

    def describe(self, amounts: Amounts) -> str:
        """Amounts in words: "2 wood and 1 ore"."""
        return join(f"{amount} {self._label(name, amount)}" for name, amount in amounts.items() if amount)

    def _label(self, name: str, amount: int) -> str:
        label = self._labels.get(name, name)
        if isinstance(label, str):
            return label
        singular, plural = label
        return singular if amount == 1 else plural


def _clone_stock(stock: Stock, players: Sequence[Any]) -> Stock:
    new = dict.__new__(Stock)
    new.update(stock)
    new._groups = stock._groups
    new._labels = stock._labels
    return new


CLONERS[Stock] = _clone_stock
