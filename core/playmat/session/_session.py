"""A match with the people and bots who sit at it: what every front end needs beside the rules."""

import os
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, Self

from .._errors import MoveError, PlaymatError, RuleError, SetupError
from .._match.match import Match
from .._ruleset.registry import find
from ..bots import DEFAULT_BOT, Bot, Seat, create_bot
from ..scripts._format.errors import ScriptError
from ..scripts._saves.opening import open_game
from ..scripts._saves.save_file import SaveFile
from ..text import join, quote
from ._autosaves import Autosave, Autosaver, autosaves, write_report

__all__ = ["Autosave", "Session", "autosaves", "default_bots"]


def default_bots(players: Sequence[str]) -> dict[str, str]:
    """The first seat for a person, and the default bot in the others."""
    return dict.fromkeys(players[1:], DEFAULT_BOT)


def _save_file(path: Path | None, overwrite: bool) -> SaveFile | None:
    """A file that is in the way is an error now, and not a warning once the game has begun."""
    if path is None:
        return None
    with suppress(OSError):
        if path.is_dir():
            raise ScriptError(f"{path} is a folder. Name a file to save the game in.")
        if not overwrite and path.stat().st_size:
            raise ScriptError(f"{path} exists, and is left as it is. Name another file, or replace it with --force.")
    return SaveFile(path, overwrite=overwrite)


def _with_fewest_players(game: str, deal: Callable[[int | None], Match]) -> Match:
    """An option such as teams can need more players than the game's least."""
    try:
        return deal(None)
    except SetupError:
        seats = find("game", game).seats
        for count in seats[1:] if isinstance(seats, range) else ():
            with suppress(SetupError):
                return deal(count)
        raise


class Session:
    """Read `match`, but move only through the sitting, which saves after each change.

    `bots` names the bot of each seat that has one. Without `save` the game goes to a new autosave; `saved` says that
    `save` holds it already.
    """

    def __init__(
        self, match: Match, bots: Mapping[str, str], save: SaveFile | None = None, *, saved: bool = False
    ) -> None:
        self.match = match
        seated = {match.find_player(name): spec for name, spec in bots.items()}
        self.bots = {name: seated[name] for name in match.players if name in seated}
        self.people = [name for name in match.players if name not in seated]
        self._notices: list[str] = []
        self._reports: dict[str, str] = {}
        self._seat_bots()
        self._autosaver = Autosaver(match, self.bots, save, self._notices.append)
        if saved:
            self._autosaver.take_as_written()
        else:
            self.save()

    @classmethod
    def start(
        cls,
        game: str,
        players: int | Iterable[str] | None = None,
        bots: Mapping[str, str] | None = None,
        *,
        seed: int | None = None,
        modules: Iterable[str] = (),
        options: Mapping[str, Any] | None = None,
        components: Mapping[str, Any] | None = None,
        save: Path | None = None,
        overwrite: bool = False,
    ) -> Self:
        """A new game. With `bots` left out, one person plays against the default bot."""
        seed = secrets.randbelow(10**9) if seed is None else seed
        deal = partial(Match, game, seed=seed, modules=[*modules], options=options, components=components)
        match = _with_fewest_players(game, deal) if players is None else deal(players)
        return cls(match, default_bots(match.players) if bots is None else bots, _save_file(save, overwrite))

    @classmethod
    def resume(
        cls,
        path: Path,
        *,
        bots: Mapping[str, str] | None = None,
        components: Mapping[str, Any] | None = None,
        save: Path | None = None,
        overwrite: bool = False,
    ) -> Self:
        """Goes on from where a file ends. A save is played on in place; a script is left as it is."""
        opened = open_game(path, components)
        seated = opened.bots if bots is None else bots
        if opened.save and (save is None or (os.path.realpath(save) == os.path.realpath(path))):
            sitting = cls(opened.match, seated, opened.save, saved=seated == opened.bots and not components)
        else:
            sitting = cls(opened.match, seated, _save_file(save, overwrite))
        sitting._notices[:0] = opened.notices
        return sitting

    @property
    def path(self) -> Path | None:
        """The file that was last written, if any could be."""
        return self._autosaver.path

    @property
    def saved(self) -> bool:
        """Whether `path` holds the game as it stands."""
        return self._autosaver.up_to_date

    def save(self) -> None:
        """Never raises: a failure leaves a notice, and the game is written elsewhere if it can be."""
        self._autosaver.write()

    def take_notices(self) -> list[str]:
        """The warnings that nobody has been shown yet."""
        notices = self._notices[:]
        del self._notices[: len(notices)]
        return notices

    def bot_to_move(self) -> str | None:
        return next((name for name in self.match.to_move if name in self.bots), None)

    def person_to_move(self, prefer: str | None = None) -> str | None:
        """A person who must decide now: `prefer`, if that is one of them."""
        waiting = [name for name in self.match.to_move if name not in self.bots]
        return prefer if prefer in waiting else next(iter(waiting), None)

    def play(self, move: str) -> None:
        """Plays a move and saves. After a `MoveError` or a `RuleError` the game stands where it stood."""
        before = self.match.played
        try:
            self.match.play(move)
            for name in self.match.to_move:  # The next decision is worked out lazily, and can break too.
                self.match.question(name)
        except RuleError as error:
            self.match.undo(self.match.played - before)
            raise RuleError(self.report(error, [move])) from error
        self.save()

    def think(self, player: str) -> Callable[[], str]:
        """A job, for any thread, that gives the move of the player's bot. If the bot breaks, any legal move."""
        bot, seat, moves = self._minds[player], Seat(self.match.fork(), player), self.match.moves(player)
        any_move = self._spare_random.choice(moves)

        def job() -> str:
            try:
                if (move := bot.choose(seat)) in moves:
                    return move
                fault = f"it chose {quote(move)}, which is not legal"
            except Exception as error:
                fault = str(error) if isinstance(error, PlaymatError) else f"{type(error).__name__}: {error}"
            if fault not in self._faults[player]:
                self._faults[player].add(fault)
                self._notices.append(f"{player}'s bot {self.bots[player]} broke, and moves at random: {fault}")
            return any_move

        return job

    def play_bot(self, move: str) -> None:
        """Plays a bot's move, or another of its moves if the rules break on that one.

        If they break on all, the game goes back to a person's last decision and `RuleError` is raised.
        """
        player = move.partition(": ")[0]
        try:
            return self.play(move)
        except RuleError as error:
            broken = error
        for other in self.match.moves(player):
            with suppress(RuleError, MoveError):
                if other != move:
                    self.play(other)
                    self._notices.append(f"{broken}\n{player} has made another move instead.")
                    return
        if points := [point for name in self.people if (point := self.undo_point(name)) is not None]:
            self._go_back(max(points))
        raise broken

    def undo_point(self, person: str) -> int | None:
        """How many moves had been played before the person's previous decision. None if there is none to reach."""
        engine = self.match._engine
        for age, record in enumerate(islice(engine.records(), engine.played - engine.earliest()), 1):
            if record.player == person:
                return engine.played - age
        return None

    def undo_warning(self, person: str) -> str:
        """A sentence on what else an undo would take back, or "" if it is harmless."""
        if (point := self.undo_point(person)) is None:
            return ""
        movers = {move.partition(": ")[0] for move in self.match._engine.moves_since(point)}
        losses = [f"a move of {name}" for name in self.people if name in movers and name != person]
        if self.match.revealed_since(point):
            losses.insert(0, "something that has been revealed or rolled")
        return f"Undoing takes back {join(losses)}." if losses else ""

    def undo(self, person: str) -> None:
        """Goes back to the person's previous decision."""
        if (point := self.undo_point(person)) is None:
            raise MoveError(f"{person} has no decision to take back.")
        self._go_back(point)

    def news_since(self, person: str) -> int:
        """The `since` for the log of the person's last decision and all that followed."""
        point = self.undo_point(person)
        return 0 if point is None else point + 1

    def report(self, error: RuleError, then: Sequence[str] = ()) -> str:
        """The error's message, with the path of a script that plays up to here and `then` those moves."""
        if (cause := str(error)) not in self._reports:
            self._reports[cause] = f"{cause.rstrip('.')}.\n{write_report(self.match, cause, then)}"
        return self._reports[cause]

    def _go_back(self, played: int) -> None:
        self.match.undo(self.match.played - played)
        self._seat_bots()  # A bot may remember the moves taken back, or still be thinking about them.
        self.save()

    def _seat_bots(self) -> None:
        def seed_for(purpose: object) -> int:
            # Hashed, so that a bot's seed does not give away the deal.
            return int.from_bytes(sha256(f"{self.match.seed}/{self.match.played}/{purpose}".encode()).digest()[:6])

        seats = self.match.players
        self._minds: dict[str, Bot] = {n: create_bot(spec, seed_for(seats.index(n))) for n, spec in self.bots.items()}
        self._spare_random = Random(seed_for("spare"))
        self._faults: dict[str, set[str]] = defaultdict(set)
