"""What an action changes: the facts that all its outcomes share, and those in which they differ."""

from collections.abc import Iterator
from typing import Any

from ..._game.facts import nest
from ..._match.match import Match
from .._format.inline import dotted
from .outcomes import Outcome, search, values_of


class Changes:
    """How the outcomes of the questions open in `match` differ from `before`, an earlier point of the same game.

    `shared` has the facts that change in the same way in every outcome, and `varying` the values that each other fact
    takes, by its dotted name. Looping gives each `Outcome` with only the facts that vary between them, and `len` counts
    them. Raises `ScriptError` as `outcomes` does.
    """

    def __init__(self, before: Match, match: Match) -> None:
        sheet = match._origin.sheet
        earlier = values_of(before, sheet.leaves)
        self._ends = search(match, sheet.leaves)
        self._varying = []
        self.varying: dict[str, list[Any]] = {}
        shared = {}
        first = self._ends[0].values
        for path, value in first.items():
            others = first.values_in_table(path)
            if any(other != value and not sheet.same(path, value, other) for other in others):
                self._varying.append(path)
                self.varying[dotted(path)] = others
            elif not sheet.same(path, earlier[path], value):
                shared[path] = value
        self.shared = nest(shared)

    def __len__(self) -> int:
        return len(self._ends)

    def __iter__(self) -> Iterator[Outcome]:
        for end in self._ends:
            yield Outcome(end.answers, nest({path: end.values[path] for path in self._varying}))
