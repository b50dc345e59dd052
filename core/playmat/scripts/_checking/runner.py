"""Runs the steps of a script."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..._errors import IllegalMove, MoveError, PlaymatError, PluginError, RuleError
from ..._match.match import Match
from .._format.checkpoint import SavedState
from .._format.errors import ScriptError
from .._format.inline import dotted, inline
from .._format.reader import ScriptFile, sentence
from .._format.toml import FilePath
from .checks import Checks
from .listener import Listener, PlayedMove
from .luck import position_warnings
from .outcomes import values_of
from .spelling import legal_move_meant, misspelling

MAX_ERRORS = 100


@dataclass(frozen=True, slots=True)
class Report:
    """How a file fared. One that is not `usable` is not `ok`. Each error names the file, the place and the cause.

    So does each warning, which tells of a check that holds but may not show what it seems to.
    """

    path: Path
    ok: bool
    usable: bool
    errors: list[str]
    warnings: list[str] = field(default_factory=list)


def check_file(
    path: FilePath, components: Mapping[str, Any] | None = None, *, listener: Listener | None = None, warn: bool = False
) -> Report:
    """Runs a script. `components` are corrections to lay over the script's own, and `listener` hears how it goes.

    Only with `warn` does it look for warnings, which takes a search of other rolls and draws.
    """
    return Run(listener, warn=warn).check(path, components)


class Run:
    """One run of one file. `broke` tells that a fault in a plugin ended it.

    A failed check does not end it; a failed move does, and the moves after it are only proofread. Without
    `checking`, checks are read but do not count.
    """

    def __init__(self, listener: Listener | None = None, *, checking: bool = True, warn: bool = False) -> None:
        self.errors: list[str] = []
        self.warnings: list[str] = []
        self.usable = True
        self.broke = False
        self._listener = listener or Listener()
        self._checking = checking
        self._warn = warn
        self._saved: SavedState | None = None
        self._played = 0

    def check(self, path: FilePath, components: Mapping[str, Any] | None) -> Report:
        try:
            file = ScriptFile(path, components)
            match = file.start()
            file.bots(match)
            if self._warn:
                self.warnings += [f"{file.name}: position: {warning}" for warning in position_warnings(match)]
            if file.script.checkpoint:
                self._saved = SavedState(file, file.script.checkpoint)
            self.play(file, match)
        except ScriptError as error:
            for line in str(error).split("\n"):
                self._fail(line, usable=False)
        except PlaymatError as error:
            self._fail(f"{os.fspath(path)}: {sentence(error)}", usable=isinstance(error, RuleError))
        return Report(Path(path), not self.errors, self.usable, self.errors, self.warnings[:MAX_ERRORS])

    def play(self, file: ScriptFile, match: Match, skip: int = 0) -> None:
        """Runs the steps on a match in which the file's first `skip` moves have been played."""
        self._file = file
        steps = []
        for number, step in enumerate(file.script.step, 1):
            checks = Checks(step, match, warn=self._warn)
            steps.append((step, checks))
            for mistake in checks.mistakes:
                self._fail(f"{file.place(number)}: {mistake}", usable=False)
            if self._has_said_enough():
                return
        self._going = self.usable
        if self._going:
            self._listener.started(match, file.script.title)
            self._compare(match)
        for number, (step, checks) in enumerate(steps, 1):
            since = match.played
            if self._played >= skip:
                for move in step.illegal:
                    self._refuse(match, number, move)
            for move in step.play:
                self._played += 1
                if self._played > skip:
                    self._play(match, number, move)
            if self._going and self._checking and checks.tables:
                self._check(match, number, checks, since)
        if self._going and self._saved and self._played < self._saved.played:
            self._fail(f"{file.name}: checkpoint: It lies after move {self._saved.played}, but the moves end sooner.")

    def _has_said_enough(self) -> bool:
        return not self.usable and len(self.errors) > MAX_ERRORS

    def _fail(self, error: str, *, usable: bool = True) -> None:
        # The first error that makes a file unusable is always shown, since it decides the exit status.
        if len(self.errors) < MAX_ERRORS or (self.usable and not usable):
            self.errors.append(error)
            self._listener.failed(error)
        elif len(self.errors) == MAX_ERRORS:
            self.errors.append(f"{self._file.name}: Errors after the first {MAX_ERRORS} are left out.")
            self._listener.failed(self.errors[-1])
        self.usable &= usable

    def _fail_move(self, step: int, key: str, move: str, cause: object, *, usable: bool = True) -> None:
        self._fail(f"{self._file.place(step)}: {key} {inline(move[:100])}: {sentence(cause)}", usable=usable)

    def _proofread(self, match: Match, step: int, key: str, move: str) -> None:
        if self._has_said_enough():
            return
        if mistake := misspelling(match, move):
            self._fail_move(step, key, move, mistake, usable=False)

    def _refuse(self, match: Match, step: int, move: str) -> None:
        if not self._going or self._has_said_enough():
            self._proofread(match, step, "illegal", move)
            return
        try:
            match.fork().play(move)
        except IllegalMove as refusal:
            self._listener.refused(move, refusal.reason)
            if self._warn and (meant := legal_move_meant(match, move)):
                self.warnings.append(
                    f"{self._file.place(step)}: illegal {inline(move[:100])}: It is refused only because it is no "
                    f"move of that kind: {inline(meant)} is legal."
                )
        except (MoveError, PluginError) as error:
            self._fail_move(step, "illegal", move, error, usable=False)
        except RuleError as error:
            if self._checking:
                self._fail_move(step, "illegal", move, error)
        else:
            if self._checking:
                self._fail_move(step, "illegal", move, "expected a refusal, but the move is legal")

    def _play(self, match: Match, step: int, move: str) -> None:
        recorded = self._saved is not None and self._played <= self._saved.played + len(self._saved.since)
        if not self._going:
            if not recorded:
                self._proofread(match, step, "play", move)
            return
        since = match.played
        prompts = _open_prompts(match)
        try:
            match.play(move)
            # The next decision is worked out only when it is wanted, and the rules can break there too.
            for player in match.to_move:
                if self._played == len(self._file.moves):
                    match.question(player)
        except PlaymatError as error:
            self._going = False
            self.broke = isinstance(error, RuleError)
            if match.played > since:
                match.undo(match.played - since)
            # A save holds no typing mistakes: a move that cannot be read answers a question that is no longer asked.
            usable = isinstance(error, IllegalMove | RuleError) or (recorded and not misspelling(match, move))
            self._fail_move(step, "play", move, error, usable=usable)
        else:
            records = match._engine.records_since(since)
            self._listener.played(match, [PlayedMove(each.move, prompts.get(each.player, "")) for each in records])
            self._compare(match)

    def _check(self, match: Match, step: int, checks: Checks, since: int) -> None:
        try:
            failures = list(checks.failures(match, since))
        except RuleError as error:
            failures = [sentence(error)]
        self.warnings += [f"{self._file.place(step)}: {warning}" for warning in checks.warnings]
        for failure in failures:
            self._fail(f"{self._file.place(step)}: {failure}")
        if not failures:
            self._listener.checked(step, list(checks.tables))

    def _compare(self, match: Match) -> None:
        saved = self._saved
        if saved is None or self._played != saved.played or saved.is_reached_by(match):
            return
        damage = saved.damage(match)
        if damage or saved.unplayable:
            self._fail(str(saved.refusal((damage or saved.misfits)[0])), usable=False)
            return
        sheet = match._origin.sheet
        then = values_of(saved.match, sheet.leaves)
        now = values_of(match, sheet.leaves)
        changes = [
            f" {dotted(path)}: saved {inline(then[path])}, actual {inline(now[path])}."
            for path in then
            if not sheet.same(path, then[path], now[path])
        ]
        self._fail(f"{self._file.name}: checkpoint: The moves no longer lead to it.{''.join(changes[:3])}")


def _open_prompts(match: Match) -> dict[str, str]:
    """What each player is being asked inside the action under way."""
    if not match.mid_action:
        return {}
    return {ask.player.name: ask.prompt for ask in match._engine.open()}
