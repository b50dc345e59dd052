"""The bot that searches: information-set Monte Carlo tree search over samples."""

import os
from typing import ClassVar

from ..._ruleset.rules import Rules
from .._bot import Bot, Ranked, Seat, legal_moves, sample_or_none
from .._judge import Judge
from .._learned.model import load_model
from .budget import Budget
from .tree import Tree
from .tricks.deal import recognise
from .tricks.search import TrickSearch

_CATCHING_UP = 0.3
"""The search stops when the runner-up would need more than this share of the iterations left to draw level."""


class SearchBot(Bot):
    """The usual opponent: thinks for under a second a move, or as told ("search:200", "search:5s").

    It plays many short games in samples. The setting is iterations or CPU time. The file of a model may follow
    ("200:model.json"), or stand alone.
    """

    name = "search"
    _usual_budget: ClassVar[str] = "0.8s"

    def __init__(self, seed: int = 0, setting: str = "") -> None:
        super().__init__(seed, setting)
        budget, _, file = (part.strip() for part in setting.partition(":"))
        if not Budget.is_meant(budget) and (setting.lower().endswith(".json") or os.path.isfile(setting)):  # noqa: PTH113
            budget = ""
            file = setting
        self._budget = Budget.read(self.name, budget or self._usual_budget)
        self._model = load_model(file) if file else None

    @property
    def reproducible(self) -> bool:
        return not self._budget.seconds

    def _check_rules(self, rules: Rules) -> None:
        if self._model:
            self._model.check(rules)

    def _rank_to_choose(self, seat: Seat) -> list[Ranked]:
        return self._search(seat, until_settled=True)

    def rank(self, seat: Seat) -> list[Ranked]:
        return self._search(seat, until_settled=False)

    def _search(self, seat: Seat, *, until_settled: bool) -> list[Ranked]:
        spent_after = self._budget.start()
        moves = legal_moves(seat)
        self._check_rules(seat._match.rules)
        sample = sample_or_none(seat, self.random.getrandbits(48))
        if sample is None:
            return [Ranked(move, 0.5) for move in self.random.sample(moves, len(moves))]
        judge = Judge(sample, self._model)

        def out_of_time() -> bool:
            return spent_after(0) >= 1

        if deal := recognise(sample, seat.player, judge, self.random, out_of_time):
            return TrickSearch(seat, sample, deal, judge, self.random).run(spent_after, until_settled=until_settled)
        tree = Tree(seat, sample, self.random, self._model, out_of_time)
        spent = spent_after(tree.iterations)
        while spent < 1:
            time_to_look = until_settled and tree.iterations % 8 == 0
            if time_to_look and tree.visits_ahead() * spent > _CATCHING_UP * tree.iterations * (1 - spent):
                break
            tree.iterate()
            spent = spent_after(tree.iterations)
        return tree.ranking()
