"""Lessons: scripts whose steps say something, played with a learner in the first seat."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ._errors import IllegalMove
from ._game.plugin import Plugin
from .bots import DEFAULT_BOT
from .scripts import ScriptError, check_file
from .scripts._format.reader import ScriptFile
from .session import Session

__all__ = ["Lesson", "find_lesson"]


def find_lesson(plugin: type[Plugin]) -> Path | None:
    """The lesson that a game or module ships: `lessons/NAME.toml` in its package, or beside its one file."""
    package = sys.modules.get(plugin.__module__.partition(".")[0])
    file = getattr(package, "__file__", None)
    if file is None:
        return None
    path = Path(file).parent / "lessons" / f"{plugin.name}.toml"
    return path if path.is_file() else None


class _Remark(NamedTuple):
    played: int
    """How many moves lie before it."""
    text: str


class Lesson(Session):
    """A session that takes only the moves of a script, and saves nothing. The other seats make theirs as bots do.

    A script that does not pass `check_file` is refused, so a lesson never teaches what the rules no longer do.
    """

    title: str

    def __init__(self, path: str | os.PathLike[str]) -> None:
        report = check_file(path)
        if not report.ok:
            raise ScriptError("\n".join(report.errors))
        file = ScriptFile(path)
        match = file.start()
        rehearsal = match.fork()
        self._remarks = []
        for step in file.script.step:
            if step.say:
                self._remarks.append(_Remark(rehearsal.played, step.say))
            for move in step.play:
                rehearsal.play(move)
        if not self._remarks:
            raise ScriptError(f"{file.name}: This is no lesson: none of its steps has the key 'say'.")
        self.title = file.script.title or Path(path).stem
        self._moves = list(rehearsal.history)
        self._learner = match.players[0]
        self._own = [index for index, move in enumerate(self._moves) if move.startswith(f"{self._learner}: ")]
        others = [player.name for player in match.state.players[1:] if player._automaton() is None]
        super().__init__(match, dict.fromkeys(others, DEFAULT_BOT) | _without(file.bots(match), self._learner))

    @property
    def done(self) -> bool:
        """Whether all the script's moves have been played."""
        return self.match.played >= len(self._moves)

    @property
    def next_move(self) -> str | None:
        """The move that the learner is to make now, as `Choice.move` has it."""
        played = self.match.played
        return self._moves[played] if played in self._own else None

    @property
    def progress(self) -> str:
        """How far the learner has come, such as "3 of 12"."""
        made = sum(index < self.match.played for index in self._own)
        return f"{min(made + 1, len(self._own))} of {len(self._own)}"

    @property
    def remarks(self) -> list[str]:
        """All that is said since the learner's last move or, if that is nothing, the last thing said."""
        played = self.match.played
        last_own = max((index for index in self._own if index < played), default=-1)
        so_far = [remark for remark in self._remarks if remark.played <= played]
        new = [remark for remark in so_far if remark.played > last_own]
        return [remark.text for remark in new or so_far[-1:]]

    def play_on(self) -> Session:
        """An ordinary game from here on, which is saved, and in which the bots think for themselves."""
        return Session(self.match.fork(), self.bots)

    def play(self, move: str) -> None:
        """Plays the move if it is the script's next. Any other raises `MoveError`."""
        if self.done:
            raise IllegalMove("The lesson is over")
        played = self.match.played
        trial = self.match.fork()
        trial.play(move)
        if list(trial.history) != self._moves[: trial.played]:
            wanted = self._moves[played].removeprefix(f"{self._learner}: ")
            raise IllegalMove(f"That is legal, but the lesson goes on with '{wanted}'")
        super().play(move)

    def bot_to_move(self) -> str | None:
        if self.done or self.next_move:
            return None
        return self._moves[self.match.played].partition(": ")[0]

    def think(self, player: str) -> Callable[[], str]:
        move = self._moves[self.match.played]
        return lambda: move

    @property
    def saved(self) -> bool:
        """Always true: there is nothing to lose."""
        return True

    def save(self) -> None:
        """Does nothing, so that lessons do not crowd the saved games."""


def _without(bots: dict[str, str], learner: str) -> dict[str, str]:
    return {name: bot for name, bot in bots.items() if name != learner}
