"""Finds the weights that fit the games so far, by least-squares temporal differences: LSTD(λ).

Each position should be worth what the next ones are, and the last what the game came to. That is one linear equation
for each feature, to which every game adds. So no game need be kept, and there is no learning rate to tune.
"""

from collections import Counter

import numpy as np

from ..bots._learned.features import EVALUATION
from ._self_play import Lesson

_LAMBDA = 0.8
"""How much of the credit for a change goes back to the position before."""
_MOST_FEATURES = 2500
_LESSONS_TO_ENTER = 3
"""A feature gets a weight once it has come up in so many games, so that the rarest do not use up the room."""
_KEPT = 0.93
"""At each fit, the earlier games count a little less: they were played by worse models."""
_CAUTION = 100.0
_CAUTION_WITH_EVALUATION = 6000.0
"""How much evidence it takes to move a weight. An author's evaluation is not to be spoilt by a few lucky games."""


class Fit:
    """Starts from the game's own evaluation, and from nothing for every other feature."""

    def __init__(self, evaluated: bool) -> None:
        self._caution = _CAUTION_WITH_EVALUATION if evaluated else _CAUTION
        self._columns = {EVALUATION: 0}
        self._waiting = Counter[str]()
        self._left = np.zeros((_MOST_FEATURES, _MOST_FEATURES))
        self._right = np.zeros(_MOST_FEATURES)
        self._squares = np.zeros(_MOST_FEATURES)
        self._times_seen = np.zeros(_MOST_FEATURES)

    def add(self, lesson: Lesson) -> None:
        names = self._admit({name for position in lesson.positions for name in position})
        places = {name: place for place, name in enumerate(names)}
        amounts = np.zeros((len(lesson.positions), len(names)))
        for row, position in zip(amounts, lesson.positions, strict=True):
            known = [name for name in position if name in places]
            row[[places[name] for name in known]] = [position[name] for name in known]
        traces = amounts.copy()
        for step in range(1, len(traces)):
            traces[step] += _LAMBDA * traces[step - 1]
        changes = amounts.copy()
        changes[:-1] -= amounts[1:]
        columns = np.array([self._columns[name] for name in names], dtype=int)
        self._left[np.ix_(columns, columns)] += traces.T @ changes
        self._right[columns] += traces[-1] * lesson.outcome
        self._squares[columns] += (amounts**2).sum(axis=0)
        self._times_seen[columns] += (amounts != 0).sum(axis=0)

    def _admit(self, seen: set[str]) -> list[str]:
        """Those of the names that have a weight."""
        names = sorted(seen)
        for name in names:
            if name not in self._columns and len(self._columns) < _MOST_FEATURES:
                self._waiting[name] += 1
                if self._waiting[name] == _LESSONS_TO_ENTER:
                    self._columns[name] = len(self._columns)
        return [name for name in names if name in self._columns]

    def weights(self) -> dict[str, float]:
        count = len(self._columns)
        left = self._left[:count, :count]
        right = self._right[:count]
        # A feature that comes in hundreds is held to a smaller weight than one that comes in ones.
        usual_square = (self._squares[:count] + 1) / (self._times_seen[:count] + 1)
        caution = self._caution * usual_square
        start = np.zeros(count)
        start[self._columns[EVALUATION]] = 1
        solved = np.linalg.solve(left + np.diag(caution), right + caution * start)
        left *= _KEPT
        right *= _KEPT
        return {name: float(f"{solved[column]:.4g}") for name, column in sorted(self._columns.items())}
