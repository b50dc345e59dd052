"""Notices that a plugin's files have been saved, and brings a game back to the same place under the new rules."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from .._errors import MoveError, PlaymatError
from .._match.match import Match
from .._ruleset.registry import find
from ..text import join, quote
from ._reloading import drop_bytecode, files_of, helpers_of, package_of, reloaded, source_of

if TYPE_CHECKING:
    from ..session import Session


@dataclass(frozen=True, slots=True)
class Reload:
    """The session to go on with, and what to tell. It is `ok` if the new rules took every move.

    If the new rules cannot be used, the session is the one that was being played.
    """

    session: "Session"
    message: str
    ok: bool


class _Stamp(NamedTuple):
    modified: int
    size: int


class _Cut(NamedTuple):
    """A game, and those of its moves that the rules still took."""

    whole: "Session"
    fitting: list[str]


class Watcher:
    """Watches the code and data of a session's game, modules and bots."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        bots = [find("bot", spec.partition(":")[0].strip()) for spec in session.bots.values()]
        packages = [package_of(plugin) for plugin in (*session.match.rules._plugins, *bots)]
        sources = {package: source_of(package) for package in packages if package not in ("playmat", "__main__")}
        self._plugins = {package: source for package, source in sources.items() if source}
        self._stamps = self._look()
        self._cut: _Cut | None = None

    def changed(self) -> bool:
        """Whether a file has been saved since the last `reload`."""
        return self._look() != self._stamps

    def reload(self) -> Reload:
        """Loads the plugins anew, and plays the game's moves again. No move is lost from any save."""
        stamps = self._look()
        saved = [file for file in stamps if stamps[file] != self._stamps.get(file)]
        self._stamps = stamps
        for file in saved:
            drop_bytecode(file)
        try:
            with reloaded(self._plugins):
                result = self._replay(join(file.name for file in saved) or "the rules")
        except PlaymatError as error:
            return Reload(self._session, f"{error}\nThe game goes on under the old rules.", ok=False)
        self._session = result.session
        self._stamps = {file: stamps.get(file, stamp) for file, stamp in self._look().items()}
        return result

    def _look(self) -> dict[Path, _Stamp]:
        sources = list(self._plugins.values())
        sources += [source.with_stem(helper) for source in sources for helper in helpers_of(source)]
        save = self._session.path.resolve() if self._session.path else None
        stamps = {}
        for source in sources:
            for file in files_of(source):
                with suppress(OSError):
                    if file != save and file.is_file():
                        status = file.stat()
                        stamps[file] = _Stamp(status.st_mtime_ns, status.st_size)
        return stamps

    def _replay(self, what: str) -> Reload:
        current = self._session
        whole = current
        if self._cut and self._cut.fitting == current.match.history:  # This edit may have mended the last one.
            whole = self._cut.whole
        match = _begin_again(whole.match)
        refusal = _play_while_legal(match, whole.match.history)
        for name in match.to_move:  # The next decision is worked out lazily, and can break too.
            match.question(name)
        if not refusal:
            session = _seat_again(match, whole, same_file=True)
            self._cut = None
            return Reload(session, f"Reloaded {what}. The game is back at move {match.played}.", ok=True)
        session = _seat_again(match, current, same_file=whole is not current)
        self._cut = _Cut(whole, match.history)
        kept = f" All {whole.match.played} moves are kept in {whole.path}." if whole.saved else ""
        return Reload(session, f"Reloaded {what}. {refusal}\nThe game stands before that move.{kept}", ok=False)


def _begin_again(match: Match) -> Match:
    rules = match.rules
    # An option that was left at its default follows the default in the new code.
    chosen = {key: value for key, value in rules.options.items() if value != rules._declared[key].default}
    return Match(
        rules.game.name,
        match.players,
        seed=match.seed,
        modules=[module.name for module in rules.modules],
        options=chosen,
        components=rules.overrides,
        position=match._origin.position,
    )


def _play_while_legal(match: Match, moves: list[str]) -> str:
    """Gives a sentence on the first move that is refused, or "" if none is."""
    for number, move in enumerate(moves, 1):
        try:
            match.play(move)
        except MoveError as error:
            return f"Move {number}, {quote(move)}, no longer fits: {error}"
    return ""


def _seat_again(match: Match, old: "Session", *, same_file: bool) -> "Session":
    from ..scripts import SaveFile
    from ..session import Session

    save = SaveFile(old.path, overwrite=True) if same_file and old.path and old.saved else None
    return Session(match, old.bots, save)
