"""A save's checkpoint: whether the moves still lead to it, and the game that starts from it."""

from typing import TYPE_CHECKING, Any

from ..._errors import PlaymatError
from ..._match import snapshot
from ..._match.engine import Checkpoint, Engine
from ..._match.match import Match
from ..._match.record import Record, first_record
from ..._table import audience
from .errors import ScriptError
from .numbers import untag_big
from .reader import ScriptFile, sentence

if TYPE_CHECKING:
    from . import model


class SavedState:
    """The checkpoint of a file, loaded. `match` stands at it, with the earlier moves as bare history.

    `recorded` counts the file's moves that it and the moves `since` stand for.
    """

    def __init__(self, file: ScriptFile, table: "model.Checkpoint") -> None:
        self.played = table.played
        self.since = table.since
        # If the list of moves has been edited, counting no longer tells where in it the checkpoint lies.
        listed = len(file.script.step[0].play) if file.script.step else 0
        self.recorded = max(listed, min(len(file.moves), table.played + len(table.since)))
        origin = file.origin
        history = file.moves[: max(self.recorded - len(table.since), 0)]
        game = origin.blank()
        try:
            self._data = snapshot.load(game, untag_big(dict(table)))
            past = _bare_past(history, origin.names)
            self.match = Match._of(origin, Engine(origin.deal, Checkpoint(None, len(history), game), past))
            self.match.facts()  # A value of the wrong kind should show now, and not in the middle of a game.
        except PlaymatError as error:
            raise ScriptError(f"{file.name}: checkpoint: {sentence(error)}") from error
        except Exception as error:  # from a plugin's `migrate`
            raise ScriptError(f"{file.name}: checkpoint: {sentence(origin.rules._explain_failure(error))}") from error

    def is_reached_by(self, match: Match) -> bool:
        """Who knows what is left out: where only that has been corrected, the replayed game is the better one."""
        if match.mid_action:
            return False
        replayed = snapshot.dump(match.state)
        if not all(_agrees(self._data[part], replayed[part]) for part in ("chance", "sealed")):
            return False
        for plugin, share in replayed["state"].items():
            saved = self._data["state"][plugin]
            for part in ("table", "players"):
                if saved.get(part) and not _agrees(saved[part], share[part]):
                    return False
        return True


def _agrees(saved: Any, replayed: Any) -> bool:
    """Whether two snapshots are equal but for fields that have been added since the first was saved."""
    if isinstance(saved, dict) and isinstance(replayed, dict):
        return all(name in replayed and _agrees(value, replayed[name]) for name, value in saved.items())
    if isinstance(saved, list) and isinstance(replayed, list):
        return len(saved) == len(replayed) and all(map(_agrees, saved, replayed))
    return bool(saved == replayed)


def _bare_past(moves: list[str], players: tuple[str, ...]) -> Record:
    """Nothing says any more which of these moves were secret, so each is told only to its player."""
    past = first_record()
    for move in moves:
        player = move.partition(":")[0]
        told = audience.only(players.index(player)) if player in players else audience.NOBODY
        past = Record(past, player, move, [], told)
    return past
