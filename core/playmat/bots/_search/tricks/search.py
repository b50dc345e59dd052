"""Compares moves in rounds: each round plays every move that is still in the running against the same luck."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from math import ceil, copysign, inf, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from ...._errors import RuleError
from ...._match.match import Match
from ...._table.zones import Component
from ..._bot import Ranked, Seat, sample_or_none
from ..._judge import CLEAR_LEAD, Judge, is_settled, worth_of_lead
from ..lines import LONGEST_LINE
from .deal import SHORT_DEAL, Deal, card_of
from .usual import UsualGains

_DEEPER_AFTER = (40, 120, 360)
"""A line lasts two tricks, and one more after each of these numbers of rounds."""
_LATER = 0.9
"""The weight of a trick against the one before it."""
_DAMPING = 2 / 3
"""Gains in later tricks are raised to this power, since the large ones are mostly luck."""
_KEPT_FOR_LATER = 0.03
"""The weight of a card's usual gain, for each trick left, with `_TRICKS_ADDED` more."""
_TRICKS_ADDED = 7
_WIN = CLEAR_LEAD / 5
"""In points, on top of the lead. More would drown what the few lines tell of the points."""
_NARROWED_AT = 2 / 3
"""When this share of the budget is spent, two moves are left in the running."""
_ROUNDS_TO_SETTLE = 30
_SETTLED = 3.0
"""The best move is settled when it is so many standard errors ahead of every other."""


class _Luck(NamedTuple):
    """A sample, and for each trick a liking for each move. Players take the move that they like most, or least."""

    sample: Match
    likings: list[dict[str, float]]
    pick: Callable[..., str]


@dataclass(slots=True)
class _Candidate:
    """A move, and its gains in each round: `plain` in points, and `damped` in units that are known only later."""

    move: str
    card: Component
    plain: list[float] = field(default_factory=list)
    damped: list[float] = field(default_factory=list)


class TrickSearch:
    """A move is worth what it gains in a few tricks, less what its card would usually gain if it were kept.

    Every card is played in the end. So one that tends to cost points is best played when it costs less than usual.
    """

    def __init__(self, seat: Seat, sample: Match, deal: Deal, judge: Judge, random: Random) -> None:
        self.seat = seat
        self.number = sample.players.index(seat.player)
        self.deal = deal
        self.judge = judge
        self.random = random
        self.samples = [sample]
        self.can_sample = True
        self.usual = UsualGains()
        self.unit = inf  # the least that a trick has been seen to bring or cost its taker
        self.lines = 0
        self.rounds = 0
        offer = sample._engine.open()[0].offer
        moves = sorted(seat.moves(), key=lambda _: random.random())
        self.running = [_Candidate(move, card) for move in moves if (card := card_of(offer[move]))]
        self.dropped: list[_Candidate] = []

    def run(self, spent_after: Callable[[int], float], *, until_settled: bool) -> list[Ranked]:
        moves = len(self.running)
        luck = self._fresh_luck()
        at_start = spent_after(0)
        while self._play_round(luck, spent_after):
            spent = spent_after(self.lines)
            self._narrow_to(max(ceil(moves * (2 / moves) ** (spent / _NARROWED_AT)), 2))
            next_round = (spent - at_start) / self.lines * len(self.running)
            if spent + next_round > 1 or (until_settled and self._is_settled()):
                break
            # Every second round turns the likings round, so that one player's whim cancels out.
            luck = luck._replace(pick=min) if self.rounds % 2 else self._fresh_luck()
        return self._ranking()

    def _fresh_luck(self) -> _Luck:
        sample = None
        if self.rounds and self.can_sample:
            sample = sample_or_none(self.seat, self.random.getrandbits(48))
            self.can_sample = sample is not None  # it is slow to fail, so those found so far must do
        if sample and len(self.samples) < _ROUNDS_TO_SETTLE:
            self.samples.append(sample)
        tricks = self.deal.tricks
        if tricks > SHORT_DEAL:
            tricks = min(2 + sum(self.rounds >= rounds for rounds in _DEEPER_AFTER), tricks)
        likings: list[dict[str, float]] = [defaultdict(self.random.random) for _ in range(tricks)]
        return _Luck(sample or self.random.choice(self.samples), likings, max)

    def _play_round(self, luck: _Luck, spent_after: Callable[[int], float]) -> bool:
        """Returns whether the budget lasted. One of iterations always lasts for the first round."""
        leads = self.judge.leads(luck.sample)
        for candidate in self.running:
            if self.lines and spent_after(self.lines if self.rounds else 0) >= 1:
                return False
            self._play_line(candidate, luck, leads)
            self.lines += 1
        self.rounds += 1
        return True

    def _play_line(self, candidate: _Candidate, luck: _Luck, leads: list[float]) -> None:
        match = luck.sample.fork()
        plain = damped = 0.0
        # If the rules break in an imagined line, it counts as it stood: the true game may never go there.
        with suppress(RuleError):
            for trick in range(len(luck.likings)):
                cards = self._play_trick(match, trick, luck, "" if trick else candidate.move)
                before = leads
                leads = self.judge.leads(match)
                gains = [lead - earlier for lead, earlier in zip(leads, before, strict=True)]
                self.unit = min(self.unit, max(map(abs, gains)) or inf)
                if trick == 0 or self.deal.tricks <= SHORT_DEAL:
                    plain += gains[self.number] * _LATER**trick
                else:
                    damped += _damp(gains[self.number]) * _LATER**trick
                    for seat, card in cards.items():
                        self.usual.add(card, _damp(gains[seat]))
                if match.over:
                    plain += _WIN * self.judge(match)[self.seat.player]
                    break
        candidate.plain.append(plain)
        candidate.damped.append(damped)

    def _play_trick(self, match: Match, trick: int, luck: _Luck, first: str) -> dict[int, Component]:
        """Gives the card that each seat played."""
        engine = match._engine
        liking = luck.likings[trick].__getitem__
        cards = {}
        cards_due = self.deal.cards_in(trick)
        for _ in range(LONGEST_LINE):
            if not cards_due or match.over:
                break
            ask = engine.open()[0]
            move = first or luck.pick(ask.moves_for_bots(), key=liking)
            first = ""
            if card := card_of(ask.offer[move]):
                cards[ask.player.seat] = card
            engine.step(ask, move)
            cards_due -= is_settled(match)
        return cards

    def _results(self, candidates: list[_Candidate]) -> dict[str, list[float]]:
        """By move, what it came to in each round, in points."""
        scale = 0.0 if self.unit == inf else self.unit ** (1 - _DAMPING)
        weight = _KEPT_FOR_LATER * (self.deal.tricks + _TRICKS_ADDED)
        usual = self.usual.of([candidate.card for candidate in candidates])
        results = {}
        for candidate in candidates:
            forgone = weight * usual[candidate.card]
            gains = [*zip(candidate.plain, candidate.damped, strict=True)][: self.rounds or 1]
            results[candidate.move] = [plain + scale * (damped - forgone) for plain, damped in gains]
        return results

    def _narrow_to(self, count: int) -> None:
        if count < len(self.running):
            results = self._results(self.running)
            self.running.sort(key=lambda candidate: sum(results[candidate.move]), reverse=True)
            self.dropped += self.running[count:]
            del self.running[count:]

    def _is_settled(self) -> bool:
        if self.rounds % _ROUNDS_TO_SETTLE:
            return False
        best, *others = sorted(self._results(self.running).values(), key=sum, reverse=True)
        for other in others:
            gaps = [ours - theirs for ours, theirs in zip(best, other, strict=True)]
            gap = fmean(gaps)
            variance = fmean([(each - gap) ** 2 for each in gaps])
            if gap < _SETTLED * sqrt(variance / len(gaps)):
                return False
        return True

    def _ranking(self) -> list[Ranked]:
        """A move that was dropped is measured against the best in the rounds that both played."""
        results = self._results(self.running + self.dropped)
        tried = [candidate.move for candidate in self.running if results[candidate.move]]
        best = max(tried, key=lambda move: fmean(results[move]))
        lead = self.judge.leads(self.samples[0])[self.number] + fmean(results[best])
        behind = {}
        for move, theirs in results.items():
            if theirs:
                behind[move] = max(fmean(results[best][: len(theirs)]) - fmean(theirs), 0.0)
        order = sorted(behind, key=lambda move: (move != best, behind[move]))
        ranking = [Ranked(move, worth_of_lead(lead - behind[move])) for move in order]
        return ranking + [Ranked(move, ranking[-1].worth) for move in results if move not in behind]


def _damp(gain: float) -> float:
    return copysign(abs(gain) ** _DAMPING, gain)
