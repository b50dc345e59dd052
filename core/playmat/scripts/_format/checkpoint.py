"""A save's checkpoint: whether the moves still lead to it, and the game that starts from it."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from ..._errors import PlaymatError
from ..._game.game import Game
from ..._match import snapshot
from ..._match.engine import Checkpoint, Engine
from ..._match.match import Match
from ..._match.origin import Origin
from ..._match.record import Record, first_record
from ..._table import audience
from .errors import ScriptError
from .misfits import Misfit, misfits
from .numbers import untag_big
from .reader import ScriptFile, sentence

if TYPE_CHECKING:
    from . import model

_WAY_OUT = "Delete the `checkpoint` tables to open the game from its moves alone."


class SavedState:
    """The checkpoint of a file, loaded. `match` stands at it, with the earlier moves as bare history.

    `recorded` counts the file's moves that it and the moves `since` stand for. `misfits` are its fields of another
    type than is declared, and `unplayable` tells that the rules break on them.
    """

    def __init__(self, file: ScriptFile, table: "model.Checkpoint") -> None:
        self.played = table.played
        self.since = _since(table, file.moves)
        self.misfits: list[Misfit] = []
        self.unplayable = False
        self._name = file.name
        # If the list of moves has been edited, counting no longer tells where in it the checkpoint lies.
        listed = len(file.script.step[0].play) if file.script.step else 0
        self.recorded = max(listed, min(len(file.moves), table.played + len(self.since)))
        origin = file.origin
        history = file.moves[: max(self.recorded - len(self.since), 0)]
        game = origin.blank()
        try:
            self._data = _load(origin, game, untag_big(dict(table)))
            self.misfits = misfits(game)
            past = _bare_past(history, origin.names)
            self.match = Match._of(origin, Engine(origin.deal, Checkpoint(None, len(history), game), past))
            self._try_out()
        except PlaymatError as error:
            raise ScriptError(f"{file.name}: checkpoint: {sentence(error)}") from error
        except Exception as error:  # from a plugin's `migrate`
            raise ScriptError(f"{file.name}: checkpoint: {sentence(origin.rules._explain_failure(error))}") from error

    def _try_out(self) -> None:
        """A value of the wrong kind should show now, and not in the middle of a game."""
        try:
            self.match.facts()
            if self.misfits:
                self.match.view(everything=True)
                self.match.scores()
        except Exception:
            if not self.misfits:
                raise
            self.unplayable = True

    def damage(self, replayed: Match | None) -> list[Misfit]:
        """The misfits, but for those that the replayed game has too: there the annotation is at fault."""
        loose = {misfit.field for misfit in misfits(replayed.state)} if replayed and self.misfits else set()
        return [misfit for misfit in self.misfits if misfit.field not in loose]

    def refusal(self, misfit: Misfit) -> ScriptError:
        return ScriptError(f"{self._name}: checkpoint: The checkpoint is damaged: {misfit}. {_WAY_OUT}")

    def is_reached_by(self, match: Match, apart_from: Collection[str] = ()) -> bool:
        """Who knows what is left out: where only that has been corrected, the replayed game is the better one."""
        if match.mid_action:
            return False
        replayed = snapshot.dump(match.state)
        if not all(_agrees(self._data[part], replayed[part]) for part in ("chance", "sealed")):
            return False
        for plugin, share in replayed["state"].items():
            saved = self._data["state"][plugin]
            for part in ("table", "players"):
                if saved.get(part) and not _agrees(_without(apart_from, saved[part]), share[part]):
                    return False
        return True


def _since(table: "model.Checkpoint", moves: list[str]) -> list[str]:
    """The moves since the checkpoint, less any that have been deleted from the end of the file's list."""
    kept = moves[table.played :]
    is_cut = len(moves) >= table.played and kept == table.since[: len(kept)]
    still_ends_the_list = moves[-len(table.since) :] == table.since
    return kept if is_cut and not still_ends_the_list else table.since


def _load(origin: Origin, game: Game[Any], data: dict[str, Any]) -> Any:
    try:
        return snapshot.load(game, data)
    except PlaymatError as error:
        field = _unloadable_field(origin, data) if error.__cause__ else None
        if field is None:
            raise
        raise PlaymatError(f"{sentence(error)} The field {field!r} is at fault. {_WAY_OUT}") from error


def _unloadable_field(origin: Origin, data: dict[str, Any]) -> str | None:
    """Tries each saved field alone, in the snapshot of a blank game."""
    blank = snapshot.dump(origin.blank())
    blank["state"][origin.rules.game.name]["table"]["phase"] = next(iter(origin.rules._phases))
    for plugin, share in blank["state"].items():
        saved = data["state"].get(plugin)
        if not isinstance(saved, dict) or saved.get("version") != share["version"]:
            continue
        players = saved["players"] if isinstance(saved.get("players"), list) else []
        for fields, given in zip([share["table"], *share["players"]], [saved.get("table"), *players], strict=False):
            for name, default in fields.items():
                if isinstance(given, dict) and name in given:
                    fields[name] = given[name]
                    try:
                        snapshot.load(origin.blank(), blank)
                    except PlaymatError:
                        return str(name)
                    fields[name] = default
    return None


def _without(names: Collection[str], fields: Any) -> Any:
    """The fields of the table, or those of each player, less the named ones."""
    if isinstance(fields, list):
        return [_without(names, each) for each in fields]
    return {name: value for name, value in fields.items() if name not in names}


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
