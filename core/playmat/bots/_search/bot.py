"""The bot that searches: information-set Monte Carlo tree search over samples."""

from .._bot import Bot, Ranked, Seat, legal_moves
from .budget import Budget
from .tree import Tree

_DEFAULT_BUDGET = Budget(seconds=0.8)
_CATCHING_UP = 0.3
"""The search stops when the runner-up would need more than this share of the iterations left to draw level."""


class SearchBot(Bot):
    """Plays many short games in samples. The setting is iterations ("200") or CPU time ("0.5s")."""

    name = "search"

    def __init__(self, seed: int = 0, setting: str = "") -> None:
        super().__init__(seed, setting)
        self._budget = Budget.read(self.name, setting) if setting else _DEFAULT_BUDGET

    @property
    def reproducible(self) -> bool:
        return not self._budget.seconds

    def _rank_to_choose(self, seat: Seat) -> list[Ranked]:
        return self._search(seat, until_settled=True)

    def rank(self, seat: Seat) -> list[Ranked]:
        return self._search(seat, until_settled=False)

    def _search(self, seat: Seat, *, until_settled: bool) -> list[Ranked]:
        spent_after = self._budget.start()
        tree = Tree(seat, legal_moves(seat), self.random)
        spent = spent_after(tree.iterations)
        while spent < 1:
            time_to_look = until_settled and tree.iterations % 8 == 0
            if time_to_look and tree.visits_ahead() * spent > _CATCHING_UP * tree.iterations * (1 - spent):
                break
            tree.iterate()
            spent = spent_after(tree.iterations)
        return tree.ranking()
