"""A save's checkpoint: whether the moves still lead to it, and the game that starts from it."""

from typing import TYPE_CHECKING, Any

from .. import _snapshot
from .._engine import Checkpoint, Engine, Record
from .._errors import PlaymatError
from .._match import Match
from ._errors import ScriptError
from ._reader import ScriptFile, sentence

if TYPE_CHECKING:
    from . import _model


class SavedState:
    """The checkpoint of a file, loaded. `match` stands at it, with the earlier moves as bare history."""

    def __init__(self, file: ScriptFile, table: "_model.Checkpoint") -> None:
        self.played, self.since = table.played, table.since
        origin, history = file.origin, file.moves[: table.played]
        game, data = origin.blank(), dict(table)
        self.match = object.__new__(Match)
        self.match._origin = origin
        try:
            self._data = self.match._guarded(_snapshot.load, game, data) or data
            checkpoint = Checkpoint(None, len(history), self.match._guarded(game._copy))
            self.match._attach(origin, Engine(origin.deal, checkpoint, _bare_past(history, origin.names)))
            self.facts = self.match.facts()
        except PlaymatError as error:
            raise ScriptError(f"{file.name}: checkpoint: {sentence(error)}") from error

    def is_reached_by(self, match: Match) -> bool:
        """Who knows what is left out: where only that has been corrected, the replayed game is the better one."""
        if match.mid_action:
            return False
        replayed = _snapshot.dump(match.state)
        return all(_agrees(self._data[part], replayed[part]) for part in ("chance", "sealed")) and all(
            _agrees(self._data["state"][plugin][part], share[part])
            for plugin, share in replayed["state"].items()
            for part in ("table", "players")
            if self._data["state"][plugin].get(part)
        )


def _agrees(saved: Any, replayed: Any) -> bool:
    """Whether two snapshots are equal but for fields that have been added since the first was saved."""
    if isinstance(saved, dict) and isinstance(replayed, dict):
        return all(name in replayed and _agrees(value, replayed[name]) for name, value in saved.items())
    if isinstance(saved, list) and isinstance(replayed, list):
        return len(saved) == len(replayed) and all(map(_agrees, saved, replayed))
    return bool(saved == replayed)


def _bare_past(moves: list[str], players: tuple[str, ...]) -> Record:
    """Nothing says any more which of these moves were secret, so each is told only to its player."""
    masks = {name: 1 << seat for seat, name in enumerate(players)}
    past: Record = (None, "", [], 0)
    for move in moves:
        past = (past, move, [], masks.get(move.partition(":")[0], 0))
    return past
