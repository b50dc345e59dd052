"""The notes on a seat's moves. The work is counted and not timed, so the same knowledge gives the same notes."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Literal

from ..._errors import PlaymatError, RuleError
from ..._ruleset.diagnostics import unannounced
from ..._table.elimination import is_out
from ..._table.questions import Ask, ManualAction
from ...text import fold
from ..match import Match
from ..pausing import is_paused
from .idle import idle_ends, is_idle_in, told_if_idle
from .losing import LOST, Lookout, fate_of
from .proof import Prover

_SAMPLES = 8
_STEPS = 1_000
_LATER_STEPS = 150
"""No further sample is begun once those after the first have taken so many steps."""
_PROOF_GAMES = 1_000
_PASSING_WORDS = frozenset(["pass", "end", "done", "skip", "wait", "stop", "stand", "check", "continue"])
"""A move that begins so says itself that it does nothing."""


@dataclass(frozen=True, slots=True)
class MoveNote:
    """What a player should know before making a move. Only `may_lose` is less than certain."""

    move: str
    kind: Literal["does_nothing", "may_lose", "loses"]
    text: str


def notes_on(match: Match, player: str) -> list[MoveNote]:
    """The notes on the player's moves, in the order of the moves. Most moves have none."""
    seat = match.players.index(player)
    ask = match._engine.ask_of(seat)
    if ask is None or is_paused(match._engine):  # To look past a pause would show what follows it.
        return []
    try:
        with unannounced():
            notes = match._guarded(_Survey(match, ask).notes)
    except PlaymatError:  # A fault of the rules is reported when play gets there.
        return []
    return [notes[move] for move in ask.offer if move in notes]


class _Survey:
    """It asks the true match for nothing but the seat's own question, and samples."""

    def __init__(self, match: Match, ask: Ask) -> None:
        self._match = match
        self._ask = ask
        self._player = ask.player.name
        self._seat = ask.player.seat
        self._sample = match.sample(self._player, 0)
        self._lookout = Lookout(self._seat, _STEPS)
        self._fates: dict[str, str] = {}
        self._seemingly_idle: list[str] = []

    def notes(self) -> dict[str, MoveNote]:
        self._look_further(self._look_once())
        prover = Prover(self._sample, self._player, _PROOF_GAMES)
        sure = prover.proven(lambda engine, _: fate_of(engine.game, self._seat), list(self._fates))
        notes = {move: _warning(move, fate, is_sure=move in sure) for move, fate in self._fates.items()}
        if self._ask.secret and not sure and len(notes) == len(self._ask.offer):
            notes = {}  # The danger lies in what the others choose, and no move is worse than another.
        harmless = [move for move in self._seemingly_idle if move not in notes]
        for move in prover.proven(partial(is_idle_in, self._seat), harmless):
            notes[move] = MoveNote(move, "does_nothing", "does nothing")
        return notes

    def _look_once(self) -> list[str]:
        """Plays each move in the first sample. Gives those that may end otherwise in another."""
        sample = self._sample._engine
        is_open_action = sample.suspended is None and not self._ask.secret
        idle = idle_ends(sample.game._copy, self._seat) if is_open_action else []
        uncertain = []
        for move in self._ask.offer:
            end = self._lookout.play(sample, move) if self._lookout.steps_left > 0 else None
            if end is None:
                continue
            if not self._is_a_pass(move) and told_if_idle(sample.game, end, idle) is not None:
                self._seemingly_idle.append(move)
            self._note_fate(move, self._lookout.fate(end, 0))
            if self._lookout.may_go_otherwise(sample, end):
                uncertain.append(move)
        return uncertain

    def _look_further(self, moves: list[str]) -> None:
        lookout = self._lookout
        enough = max(lookout.steps_left - _LATER_STEPS, 0)
        for seed in range(1, _SAMPLES):
            moves = [move for move in moves if move not in self._fates]
            if not moves or lookout.steps_left <= enough:
                return
            with suppress(RuleError):
                sample = self._match.sample(self._player, seed)._engine
                for move in moves:
                    if lookout.steps_left > 0 and (end := lookout.play(sample, move)):
                        self._note_fate(move, lookout.fate(end, seed))

    def _note_fate(self, move: str, fate: str | None) -> None:
        if fate == LOST or (fate and not is_out(self._ask.player)):
            self._fates[move] = fate

    def _is_a_pass(self, move: str) -> bool:
        first_word = fold(self._ask.text(move)).partition(" ")[0]
        return first_word in _PASSING_WORDS or isinstance(self._ask.offer[move], ManualAction)


def _warning(move: str, fate: str, *, is_sure: bool) -> MoveNote:
    if is_sure:
        return MoveNote(move, "loses", "loses the game" if fate == LOST else "puts you out of the game")
    return MoveNote(move, "may_lose", "may lose the game" if fate == LOST else "may put you out of the game")
