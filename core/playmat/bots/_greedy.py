"""The bot that looks one action ahead."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean

from ._bot import Bot, Ranked, Seat, legal_moves, sample_or_none
from ._judge import Evaluation, Judge
from ._weighing import Listener, Scales

_CONTENDERS = (4, 2, 2)
"""One entry for each sample after the first: at most so many of the best moves are tried in it."""
_WITHIN_REACH = 0.04
"""A move that lies further behind the best, about two points, gets no second sample. Later ones ask for less."""
_ANSWERS_TRIED = 24
"""So many answers are weighed for the questions that follow a move."""
_MANY_MOVES = 12
"""Among more, there is no time to weigh the same question anew after each."""


class GreedyBot(Bot):
    """Plays each move to the end of its action in a few samples, and takes the one that evaluates best."""

    name = "greedy"

    def rank(self, seat: Seat) -> list[Ranked]:
        return rank_greedily(seat, legal_moves(seat), self.random)


def rank_greedily(
    seat: Seat,
    moves: Sequence[str],
    random: Random,
    *,
    evaluation: Evaluation | None = None,
    samples: int = 1 + len(_CONTENDERS),
    answers_tried: int = _ANSWERS_TRIED,
    patient: bool = False,
    listener: Listener | None = None,
    out_of_time: Callable[[], bool] = lambda: False,
) -> list[Ranked]:
    """The moves by their worth at the end of the action. Those that there was no time for count as the worst.

    If `patient`, more moves count as close, and they get all their samples though the best of them holds its place.
    """
    moves = sorted(moves, key=lambda _: random.random())  # equal moves take turns at being first
    if seat._match.mid_action:
        # The moves share them: else each pick of many cards would weigh all the picks after it, for every card.
        answers_tried //= len(moves)
    found: dict[str, list[float]] = {}
    lucky: set[str] = set()
    ranking: list[Ranked] = []
    scales = None
    for number in range(samples):
        contenders = _contenders(ranking, lucky, number, patient) if number else moves
        if not contenders or (ranking and out_of_time()):
            break
        seed = random.getrandbits(48)
        sample = sample_or_none(seat, seed)
        if sample is None:
            break
        scales = scales or Scales(Judge(sample, evaluation), listener, answers_tried, len(moves) > _MANY_MOVES)
        for move in contenders:
            outcome = scales.weigh(sample, seat.player, move, seed)
            found.setdefault(move, []).append(outcome.worth)
            if outcome.took_luck:
                lucky.add(move)
            if out_of_time():
                break
        ranking = [Ranked(move, fmean(worths)) for move, worths in found.items()]
        ranking.sort(key=lambda entry: entry.worth, reverse=True)
        if number and ranking[0].move == contenders[0] and not patient:
            break  # the best has held its place
    worst = ranking[-1].worth if ranking else 0.5
    return ranking + [Ranked(move, worst) for move in moves if move not in found]


def _contenders(ranking: list[Ranked], lucky: set[str], samples_so_far: int, patient: bool) -> list[str]:
    """The moves that another sample might yet put first. Of those that took no luck, only the best can be."""
    reach = 2 * _WITHIN_REACH if patient else _WITHIN_REACH
    least = ranking[0].worth - reach / samples_so_far
    close = [move for move, worth in ranking if worth >= least]
    best_sure = next((move for move in close if move not in lucky), None)
    contenders = [move for move in close if move in lucky or move == best_sure]
    return contenders[: _CONTENDERS[samples_so_far - 1]] if len(contenders) > 1 else []
