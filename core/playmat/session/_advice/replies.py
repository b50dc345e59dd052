"""What the other players can do about a move, before the player's next turn."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle, islice
from math import sqrt
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from ..._errors import RuleError
from ..._match.foresight.losing import fate_of
from ..._match.match import Match
from ..._match.notation import mover_of, text_of
from ...bots._judge import Judge
from .player import QuickPlayer

_STEPS = 300
"""For the lines of random replies after one move."""
_MOST_LINES = 130
_MOST_ACTIONS = 10
_SUSPECTS = 3
_RETRIALS = 12
_FEWEST_LINES = 3
"""A reply that can be made in fewer of the retrials is too unlikely to name."""
_CLEARLY = 2
"""A reply is feared if it does more harm than the others by so many standard errors."""
_THREAT_LINES = 4
_MOST_THREATS_TRIED = 150


class Span(NamedTuple):
    before: Match
    after: Match


class Line(NamedTuple):
    """Replies from `start` until the player is to move again, and how much they took off the player's worth.

    If one reply was made on purpose, `wanted` is its action.
    """

    start: Match
    end: Match
    replies: list[str]
    harm: float
    wanted: Span | None


class Fear(NamedTuple):
    """A move's text, and the lines in which an opponent made it."""

    text: str
    lines: list[Line]

    @property
    def players(self) -> set[str]:
        return {mover_of(reply) for line in self.lines for reply in line.replies if text_of(reply) == self.text}


class Replies:
    """Tries replies at random in `starts`, which are samples in which the player's turn is over."""

    def __init__(self, starts: Sequence[Match], player: str, judge: Judge, random: Random) -> None:
        self._starts = starts
        self._player = player
        self._judge = judge
        self._random = random
        self._quick = QuickPlayer(judge, random)
        self._tried: Counter[str] = Counter()
        self._worths = {start: judge(start)[player] for start in starts}
        self.lines: list[Line] = []
        for start in islice(cycle(starts), _MOST_LINES):
            if self._quick.steps >= _STEPS:
                break
            if line := self._line(start):
                self.lines.append(line)

    def _line(self, start: Match, wanted: str | None = None) -> Line | None:
        """The `wanted` reply is made where it can be, and with care. Otherwise the least tried come first."""
        match = start.fork()
        replies: list[str] = []
        span = None
        rivals = self._judge.sides[start.players.index(self._player)].rivals
        with suppress(RuleError):  # The true game may never go there.
            for _ in range(_MOST_ACTIONS):
                if match.over or self._player in match.to_move:
                    break
                ask = match._engine.open()[0]
                move = min(ask.moves_for_bots(), key=lambda move: self._tried[move] + 2 * self._random.random())
                is_rival = ask.player.seat in rivals
                if wanted and is_rival and not span and f"{ask.player}: {wanted}" in ask.offer:
                    move = f"{ask.player}: {wanted}"
                    before = match.fork()
                    self._quick.play(match, move, carefully=True)
                    span = Span(before, match.fork())
                else:
                    self._quick.play(match, move, carefully=False)
                self._tried[move] += 1
                if is_rival:
                    replies.append(move)
            return Line(start, match, replies, self._worths[start] - self._judge(match)[self._player], span)
        return None

    def feared(self) -> Fear | None:
        """The reply that clearly does most harm. Those that seem to are tried again, so that luck names none."""
        if not self.lines:
            return None
        usual = fmean(line.harm for line in self.lines)
        excess: dict[str, list[float]] = defaultdict(list)
        for line in self.lines:
            for text in dict.fromkeys(map(text_of, line.replies)):
                excess[text].append(line.harm - usual)
        suspects = sorted(excess, key=lambda text: -sum(excess[text]) / (len(excess[text]) + 1))
        fears = [self._retried(text) for text in suspects[:_SUSPECTS] if sum(excess[text]) > 0]
        clear = [fear for fear in fears if _is_clear([line.harm for line in fear.lines], max(usual, 0))]
        return max(clear, key=lambda fear: sum(line.harm - usual for line in fear.lines), default=None)

    def is_harmless(self, text: str) -> bool:
        """Whether that reply cannot be made, or does no more harm than the others."""
        harms = [line.harm for line in self._retried(text).lines]
        return bool(self.lines) and (not harms or fmean(harms) <= max(fmean(line.harm for line in self.lines), 0))

    def _retried(self, text: str) -> Fear:
        lines = [self._line(start, text) for start in islice(cycle(self._starts), _RETRIALS)]
        return Fear(text, [line for line in lines if line and line.wanted])

    def is_fatal(self, fear: Fear) -> bool:
        seat = self._starts[0].players.index(self._player)
        return 2 * sum(bool(fate_of(line.end.state, seat)) for line in fear.lines) > len(fear.lines)

    def threat(self) -> str:
        """The text of a move with which the player would win at once after most replies, or ""."""
        ends = [line.end for line in self.lines if self._player in line.end.to_move][:_THREAT_LINES]
        wins: Counter[str] = Counter()
        for end in ends:
            for move in end._engine.moves_for_bots(self._player)[:_MOST_THREATS_TRIED]:
                with suppress(RuleError):
                    after = end.fork()
                    after.play(move)
                    wins[text_of(move)] += is_won(after, self._player)
        return next((text for text, count in wins.most_common(1) if 2 * count >= len(ends)), "")


def is_won(match: Match, player: str) -> bool:
    """A win that a rival shares is a draw."""
    if player not in match.winners:
        return False
    winner = match._player(player)
    team = [winner, *match._guarded(match.state.allies, winner)]
    return all(other in team for other in match.state.winners)


def _is_clear(harms: Sequence[float], usual: float) -> bool:
    return len(harms) >= _FEWEST_LINES and fmean(harms) - usual > _CLEARLY * pstdev(harms) / sqrt(len(harms))
