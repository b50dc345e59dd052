"""What one move comes to in one sample, by the end of its action."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from .._errors import RuleError
from .._match.match import Match
from .._table import audience
from .._table.audience import EVERYONE
from .._table.events import components_of, glimpses
from ._judge import Judge, Worths, chooses_unseen, is_settled

_LONGEST_ACTION = 200

Listener = Callable[[str, str, str, Worths], object]
"""Is told of each move that is weighed: its player, what asked for it, the move, and where it led."""


class Outcome(NamedTuple):
    """`took_luck` tells that the move might come to something else in another sample."""

    worth: float
    took_luck: bool


class _Question(NamedTuple):
    """`after` is the move that led to it. `number` counts the moves before it, or "Again?" would get one answer."""

    after: str
    number: int
    prompt: str
    answers: tuple[str, ...]


class _End(NamedTuple):
    match: Match
    worths: Worths


class Scales:
    """Weighs the moves of one decision. Whoever is asked a question on the way gives the answer that suits them best.

    A move leads to the same question in every sample, and its answers are weighed only the first time. With
    `share_answers`, the best of them also serves for any other move that leads to that question.
    The questions that follow a move are answered at random once `answers_tried` answers have been weighed for it.
    """

    def __init__(self, judge: Judge, listener: Listener | None, answers_tried: int, share_answers: bool) -> None:
        self._share_answers = share_answers
        self._after = ""
        self._answers_tried = answers_tried
        self._judge = judge
        self._listener = listener
        self._best_answers: dict[_Question, str] = {}
        self._random: Random | None = None
        self._seed = 0

    def weigh(self, sample: Match, player: str, move: str, seed: int) -> Outcome:
        self._after = "" if self._share_answers else move
        self._seed = seed
        self._random = None
        end = self._play_out(sample.fork(), player, move, self._answers_tried)
        guessed = self._random is not None
        outcome = Outcome(end.worths[player], guessed or _took_luck(sample, end.match, player))
        _clear_away(end.match)
        return outcome

    def _play_out(self, match: Match, player: str, move: str, allowance: int) -> _End:
        """Uses up the match."""
        cause = match.state.cause if match.mid_action else ""
        unseen = chooses_unseen(match)
        end = self._finish(match, allowance, unseen) if _played(match, move) else _End(match, self._judge(match))
        if self._listener:
            self._listener(player, cause, move, end.worths)
        return end

    def _finish(self, match: Match, allowance: int, unseen: bool) -> _End:
        """Plays on to the end of the action.

        Players who choose at once choose at random, since none may answer a move that is `unseen`.
        """
        for _ in range(_LONGEST_ACTION):
            if is_settled(match):
                break
            ask = match._engine.open()[0]
            played = match.played
            at_once = chooses_unseen(match)
            answers = ask.moves_for_bots()
            question = _Question(self._after, played, ask.prompt, tuple(answers))
            if unseen or at_once:
                answer = self._guess(answers)
            elif question in self._best_answers:
                answer = self._best_answers[question]
            elif len(answers) > allowance:
                answer = self._guess(answers)
            else:
                allowance -= len(answers)
                answer, end = self._best_of(match, ask.player.name, answers)
                self._best_answers[question] = answer
                if end.match.played == played + 1:
                    return end
                match = end.match.at(played)  # what followed the answer was only guessed
            if not _played(match, answer):
                break
            unseen = at_once
        return _End(match, self._judge(match))

    def _best_of(self, match: Match, player: str, answers: list[str]) -> tuple[str, _End]:
        """The last answer uses up the match, since a fork in mid-action plays the whole action again."""
        ends = {answer: self._play_out(match.fork(), player, answer, 0) for answer in answers[:-1]}
        ends[answers[-1]] = self._play_out(match, player, answers[-1], 0)
        best = max(ends, key=lambda answer: ends[answer].worths[player])
        for answer, end in ends.items():
            if answer != best:
                _clear_away(end.match)
        return best, ends[best]

    def _guess(self, answers: list[str]) -> str:
        """Every move meets the same guesses. Their stream is slow to seed and seldom needed, so it starts late."""
        self._random = self._random or Random(self._seed)
        return answers[int(self._random.random() * len(answers))]


def _played(match: Match, move: str) -> bool:
    """If the rules break in an imagined line, it counts as it stood: the true game may never go there."""
    try:
        match.play(move)
    except RuleError:
        return False
    return True


def _clear_away(match: Match) -> None:
    """A game and its players refer to each other. Parted, they are freed at once, and not by the slow collector."""
    if not match.mid_action:
        for player in match.state.players:
            del player.game


def _took_luck(start: Match, end: Match, player: str) -> bool:
    """Whether chance, another player's answer or something hidden from the player had a part in these moves."""
    before = start.state
    if end.state._chance.used != before._chance.used or before._sealed:
        return True
    seat = start.players.index(player)
    for record in end._engine.records_since(start.played):
        if record.player != player:
            return True
        if any(glimpse.is_news for glimpse in glimpses(record.events, audience.only(seat))):
            return True
        for event in record.events:
            for card in components_of(event):
                if not audience.includes(before._known.get(card, EVERYONE), seat):
                    return True
    return False
