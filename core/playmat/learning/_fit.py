"""Finds the weights that fit the games so far, by least-squares temporal differences: LSTD(λ).

What is learnt is a correction to the game's own evaluation. In each position it should be what the evaluation gains
by the next, plus the correction there. That is one linear equation for each feature, to which every game adds. So no
game need be kept, and there is no learning rate to tune.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..bots._judge import CLEAR_LEAD
from ..bots._learned.clock import Signs, stage_of
from ..bots._learned.features import EVALUATION, is_amount
from ..bots._learned.model import Weights
from ._method import Method
from ._self_play import Features, Lesson

Array = NDArray[np.float64]

_MOST_FEATURES = 2500
_MOST_SIGNS = 200
_LESSONS_TO_ENTER = 3
"""A feature gets a weight once it has come up in so many games, so that the rarest do not use up the room."""
_KEPT = 0.98
"""At each fit, the earlier games count a little less: they were played by worse models."""
_DECIDED = 3 * CLEAR_LEAD
"""Leads are pressed to below so many points, since a game that is as good as won teaches little."""
_LONG_GAME = 2
"""A game that takes more than so many times the usual has gone round in circles, and counts for no more than that."""
_A_WHILE = 0.1
"""As a share of the game."""
_FLEETING = 0.25
_LASTING = 0.5
"""A feature lasts if so much of it remains after a while."""
_TREND = "\ttrend"
"""Ends the name of a feature's trend, as no name of a field can."""


class _Equations:
    """One for each name, with room for so many. `caution` pulls each weight towards nothing."""

    def __init__(self, room: int, caution: float, times_to_enter: int) -> None:
        self._room = room
        self._caution = caution
        self._times_to_enter = times_to_enter
        self._columns: dict[str, int] = {}
        self._waiting = Counter[str]()
        self._left = np.zeros((room, room))
        self._right = np.zeros(room)
        self._squares = np.zeros(room)
        self._times_seen = np.zeros(room)

    def admit(self, names: list[str]) -> list[int]:
        """The places of those names that have a weight."""
        for name in names:
            if name not in self._columns and len(self._columns) < self._room:
                self._waiting[name] += 1
                if self._waiting[name] == self._times_to_enter:
                    self._columns[name] = len(self._columns)
        return [place for place, name in enumerate(names) if name in self._columns]

    def add(self, names: list[str], amounts: Array, left: Array, right: Array) -> None:
        columns = np.array([self._columns[name] for name in names], dtype=int)
        self._left[np.ix_(columns, columns)] += left
        self._right[columns] += right
        self._squares[columns] += (amounts**2).sum(axis=0)
        self._times_seen[columns] += (amounts != 0).sum(axis=0)

    def solve(self) -> dict[str, float]:
        count = len(self._columns)
        # A feature that comes in hundreds is held to a smaller weight than one that comes in ones.
        usual_square = (self._squares[:count] + 1) / (self._times_seen[:count] + 1)
        left = self._left[:count, :count] + np.diag(self._caution * usual_square)
        solved = np.linalg.solve(left, self._right[:count])
        return {name: float(solved[column]) for name, column in sorted(self._columns.items())}

    def fade(self) -> None:
        self._left *= _KEPT
        self._right *= _KEPT


class _Lasting:
    """Tells the features that last from those that come and go, such as who has passed.

    The second kind shows whose gain is due next, so the fit needs it. A bot that played by it would pass early, since
    those who have passed seem to have lost nothing.
    """

    def __init__(self) -> None:
        self._products: dict[str, float] = defaultdict(float)
        self._squares: dict[str, float] = defaultdict(float)

    def add(self, names: list[str], amounts: Array) -> None:
        wait = max(round(_A_WHILE * len(amounts)), 1)
        before = amounts[:-wait]
        after = amounts[wait:]
        products = (before * after).sum(axis=0)
        squares = (before**2 + after**2).sum(axis=0) / 2
        for name, product, square in zip(names, products.tolist(), squares.tolist(), strict=True):
            self._products[name] += product
            self._squares[name] += square

    def share(self, name: str) -> float:
        """How much of its weight a feature keeps."""
        remains = self._products[name] / (self._squares[name] or 1)
        return min(max((remains - _FLEETING) / (_LASTING - _FLEETING), 0), 1)


class Fit:
    """Starts from the game's own evaluation, and from nothing for every other feature."""

    def __init__(self, method: Method) -> None:
        self._method = method
        self._worths = _Equations(_MOST_FEATURES, method.caution, _LESSONS_TO_ENTER)
        self._clock = _Equations(_MOST_SIGNS, caution=0.01, times_to_enter=1)
        self._lasting = _Lasting()
        self._lessons = 0
        self._positions = 0

    def add(self, lesson: Lesson) -> None:
        length = len(lesson.positions)
        self._lessons += 1
        self._positions += length
        share = min(_LONG_GAME * self._positions / self._lessons / length, 1)
        names, amounts = self._with_trends(lesson)
        self._lasting.add(names, amounts)
        leads = np.array([*(position.get(EVALUATION, 0) for position in lesson.positions), lesson.outcome])
        pressing = _DECIDED / np.hypot(leads, _DECIDED)
        gains = np.diff(leads * pressing)
        effects = amounts * pressing[:-1, None] ** 3  # on the pressed lead: this is its slope
        traces = share * effects
        for step in range(1, length):
            traces[step] += self._method.discount * self._method.trace * traces[step - 1]
        changes = effects.copy()
        changes[:-1] -= self._method.discount * effects[1:]
        self._worths.add(names, amounts, traces.T @ changes, traces.T @ gains)

    def _with_trends(self, lesson: Lesson) -> tuple[list[str], Array]:
        """The features that have a weight. Each amount comes a second time, multiplied by the stage of the game."""
        names, amounts = _as_table(lesson.positions)
        changing = [place for place, name in enumerate(names) if is_amount(name)]
        names += [names[place] + _TREND for place in changing]
        amounts = np.hstack([amounts, amounts[:, changing] * self._stages(lesson.signs)[:, None]])
        admitted = self._worths.admit(names)
        return [names[place] for place in admitted], amounts[:, admitted]

    def _stages(self, signs: list[Signs]) -> Array:
        """Sets the clock by one more game, and reads it. The true stages would give away when the game is to end."""
        names, amounts = _as_table(signs)
        admitted = self._clock.admit(names)
        amounts = amounts[:, admitted]
        shares = amounts.T / len(signs)
        true_stages = np.linspace(-1, 1, len(signs))
        self._clock.add([names[place] for place in admitted], amounts, shares @ amounts, shares @ true_stages)
        clock = self._clock.solve()
        return np.array([stage_of(each, clock) for each in signs])

    def weights(self) -> Weights:
        solved = self._worths.solve()
        self._worths.fade()
        if self._method.lasting_only:
            solved = {name: weight * self._lasting.share(name) for name, weight in solved.items()}
        solved[EVALUATION] = 1 + solved.get(EVALUATION, 0)
        weights = {name: weight for name, weight in solved.items() if not name.endswith(_TREND)}
        trends = {name.removesuffix(_TREND): weight for name, weight in solved.items() if name.endswith(_TREND)}
        return Weights(_rounded(weights), _rounded(trends), _rounded(self._clock.solve()))


def _as_table(rows: Sequence[Features]) -> tuple[list[str], Array]:
    """The names that come up, and a column of amounts for each."""
    names = sorted({name for row in rows for name in row})
    places = {name: place for place, name in enumerate(names)}
    table = np.zeros((len(rows), len(names)))
    for line, row in zip(table, rows, strict=True):
        line[[places[name] for name in row]] = list(row.values())
    return names, table


def _rounded(weights: dict[str, float]) -> dict[str, float]:
    return {name: float(f"{weight:.4g}") for name, weight in weights.items() if weight}
