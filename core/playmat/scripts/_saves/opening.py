"""Opens a file to go on with its game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..._errors import MoveError, RuleError
from ..._match.match import Match
from ...text import join
from .._checking.runner import Run
from .._format.checkpoint import SavedState
from .._format.errors import ScriptError, ScriptFailure
from .._format.inline import inline
from .._format.reader import ScriptFile
from .._format.toml import FilePath, read_bytes
from .save_file import SaveFile

_FINISHED = re.compile(rb"\n\[checkpoint\]\s+played = (\d{1,9})\s+since = \[\]\s+over = true\s")


@dataclass(frozen=True, slots=True)
class OpenedGame:
    """A game where its file ends, the bot of each seat that has one, and what the user must be told.

    `save` goes on saving into the same file. It is None if that would lose something that a person wrote there.
    """

    match: Match
    bots: dict[str, str]
    notices: list[str]
    save: SaveFile | None = None

    @property
    def is_save(self) -> bool:
        return self.save is not None


@dataclass(frozen=True, slots=True)
class Summary:
    """What a list of saves shows."""

    game: str
    modules: list[str]
    players: list[str]
    bots: dict[str, str]
    played: int
    over: bool


class _Start(NamedTuple):
    """The game from which a file is played on, and how many of the file's moves it accounts for."""

    match: Match
    played: int


def summarise(path: FilePath) -> Summary:
    """Describes a save without loading its game."""
    file = ScriptFile(path)
    script = file.script
    players = script.players if isinstance(script.players, list) else []
    over = script.checkpoint is not None and script.checkpoint.over and len(file.moves) >= script.checkpoint.played
    return Summary(script.game, script.modules, players, script.bots, len(file.moves), over)


def is_plainly_finished(path: FilePath) -> bool:
    """Whether a file looks just as a finished game is saved. It is far quicker than `summarise`, which has to parse."""
    try:
        content = read_bytes(path)
    except ScriptError:
        return False
    found = _FINISHED.search(content)
    moves = content.rpartition(b"\n[[step]]")[2]
    return found is not None and moves.count(b'\n  "') >= int(found[1])


def open_game(path: FilePath, components: Mapping[str, Any] | None = None) -> OpenedGame:
    """Plays the moves of a save, position or script, without making its checks.

    A save whose moves no longer lead to its checkpoint opens from the checkpoint, with a notice. If the
    checkpoint is damaged, or the last moves have been deleted, it opens from the moves.
    """
    file = ScriptFile(path, components)
    notices: list[str] = []
    try:
        match, played = _resume(file, notices) if file.script.checkpoint else _Start(file.start(), 0)
        run = Run(checking=False)
        run.play(file, match, played)
    except RuleError as error:
        raise RuleError(f"{file.name}: {error}") from error
    # A bug report ends with the move that breaks; a save made during the set-up has no checkpoint.
    if run.errors and run.usable and file.script.saved_by and (run.broke or not file.script.checkpoint):
        notices += [*run.errors, f"{file.name} opens before that move."]
    elif run.errors:
        message = "\n".join(run.errors)
        raise ScriptFailure(message) if run.usable else ScriptError(message)
    save = SaveFile._holding(path, file.document.content) if _is_as_saved(file) and not run.errors else None
    return OpenedGame(match, file.bots(match), notices, save)


def _is_as_saved(file: ScriptFile) -> bool:
    """Whether nobody has added a title, a comment or a step to a save, which saving over it would lose."""
    script = file.script
    added = script.title or script.rules or "#" in file.document.outline
    return bool(script.saved_by) and not added and [step.model_fields_set for step in script.step] == [{"play"}]


def _resume(file: ScriptFile, notices: list[str]) -> _Start:
    """The game as it was saved."""
    assert file.script.checkpoint is not None
    saved = SavedState(file, file.script.checkpoint)
    replayed = _replay(file, saved)
    if replayed and _moves_hold(file, saved, replayed, notices):
        match = replayed
        end = min(saved.played + len(saved.since), len(file.moves))
        unfinished = file.moves[saved.played : end]
    else:
        notices += _checkpoint_notices(file, saved, replayed)
        match = saved.match
        end = saved.recorded
        unfinished = saved.since
    fitted = _play_while_fitting(match, unfinished)
    if fitted < len(unfinished):
        dropped = unfinished[fitted:] + file.moves[end : saved.recorded]
        end = saved.recorded
        fit = "fits the rules and is" if len(dropped) == 1 else "fit the rules and are"
        notices.append(f"{join(map(inline, dropped))} in {file.name} no longer {fit} dropped.")
    return _Start(match, end)


def _replay(file: ScriptFile, saved: SavedState) -> Match | None:
    try:
        match = file.start()
        for move in file.moves[: saved.played]:
            match.play(move)
    except (MoveError, RuleError, ScriptError):
        return None
    return match


def _moves_hold(file: ScriptFile, saved: SavedState, replayed: Match, notices: list[str]) -> bool:
    """Whether to trust the moves, which could all be played, rather than the checkpoint."""
    if len(file.moves) < saved.played:
        notices.append(
            f"{file.name} was saved after move {saved.played}, but lists only {len(file.moves)}. "
            "The game opens where those moves lead."
        )
        return True
    if saved.is_reached_by(replayed):
        return True
    damage = saved.damage(replayed)
    if damage and saved.is_reached_by(replayed, apart_from={misfit.field for misfit in damage}):
        notices.append(
            f"The checkpoint in {file.name} is damaged: {damage[0]}. "
            "The game opens from its moves, which agree with the rest of the checkpoint."
        )
        return True
    return False


def _checkpoint_notices(file: ScriptFile, saved: SavedState, replayed: Match | None) -> list[str]:
    """Says why the game opens from its checkpoint. Raises `ScriptError` if it cannot."""
    damage = saved.damage(replayed)
    if saved.unplayable:
        raise saved.refusal((damage or saved.misfits)[0])
    listed = len(file.script.step[0].play) if file.script.step else 0
    expected = saved.played + len(saved.since)
    if len(file.moves) < expected:
        cause = "since some have been taken out. The state still holds what those did"
    elif listed > expected:
        cause = "and there are more of them than were saved"
    else:
        cause = "as happens when a rule has been corrected or the file has been edited"
    notices = [
        f"The moves in {file.name} no longer lead to the state that it saved, {cause}. "
        f"The game opens from that checkpoint, after move {saved.match.played}; undo reaches back only so far."
    ]
    if damage:
        notices.append(f"The checkpoint may be damaged: {damage[0]}. If the rules break, that may be why.")
    return notices


def _play_while_fitting(match: Match, moves: list[str]) -> int:
    """Plays an action and its answers as far as they fit, and counts those that did."""
    for index, move in enumerate(moves):
        if index and not match.mid_action:  # An answer such as "pass" must not be taken for the next action.
            return index
        try:
            match.play(move)
        except (MoveError, RuleError):
            return index
    return len(moves)
