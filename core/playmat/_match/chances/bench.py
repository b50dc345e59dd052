"""What the trials of one search share: the stand-ins, and tables that are ready to be copied."""

from collections.abc import Hashable
from typing import Any

from ..._game.game import Game
from ..._table.zones import Component
from .problem import Problem
from .stand_in import Candidates, Dealing, stand_in
from .start import Start
from .steps import Unknown

_TABLES_KEPT = 500


class Bench:
    """The `eager` unknowns are decided before the rules ask."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.dealing = Dealing()
        self.eager: set[Unknown] = set()
        self.rank = problem.match.state._rank.copy()
        self._stand_ins: dict[Start, dict[int, Component]] = {}
        self._tables: dict[Hashable, Game[Any]] = {}

    def stand_in(self, unknown: Unknown, candidates: Candidates) -> Component:
        card = stand_in(unknown, candidates, self.dealing)
        self.rank[card] = min(self.rank[each] for each in candidates.cards)
        return card

    def stand_ins(self, start: Start) -> dict[int, Component]:
        if start not in self._stand_ins:
            self._stand_ins[start] = {each: self.stand_in(each, start.candidates[each]) for each in start.lying}
        return self._stand_ins[start]

    def table(self, start: Start, decided: dict[int, Component]) -> Game[Any]:
        if len(decided) == len(start.lying):
            return start.with_cards(decided, self.rank)
        key = (start, *decided.items())
        if key not in self._tables:
            if len(self._tables) > _TABLES_KEPT:
                self._tables.clear()
            self._tables[key] = start.with_cards(self.stand_ins(start) | decided, self.rank)
        return self._tables[key]._copy()
