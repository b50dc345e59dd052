"""A match with the people and bots who sit at it: what every front end needs beside the rules."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Any, Self

from .._errors import MoveError, RuleError, SetupError
from .._match.match import Match
from .._match.origin import fresh_seed
from .._match.pausing import Point, engine_at, is_paused, past_all_pauses, point_of, with_pauses
from .._ruleset.registry import find
from .._table import audience
from ..bots import DEFAULT_BOT
from ..bots import Seat as BotSeat
from ..scripts import SaveFile, ScriptError, open_game
from ._autosaves import Autosaver, write_report
from ._bot_players import BotPlayers, quickest
from ._pause_notes import PauseNote, was_saved_between_actions
from ._seat import Seat
from ._viewpoint import Viewpoint
from ._witness import Witness


class Session:
    """The host's side of a game: it seats the players, runs the bots, and saves after each change.

    `bots` names the bot of each seat that has one, and `people` have the others, but for an automaton's. Without
    `save` the game goes to a new autosave; `saved` says that `save` holds it already. `match` is the whole game,
    hidden things and all: read it, but move only through the session. Give a player their `seat`, and nothing else.

    With several people, a player is asked even when hidden things leave one answer. So is any bot in a `hosted` game.
    """

    match: Match
    bots: dict[str, str]
    people: list[str]

    def __init__(
        self,
        match: Match,
        bots: Mapping[str, str],
        save: SaveFile | None = None,
        *,
        saved: bool = False,
        hosted: bool = False,
    ) -> None:
        specs = {match.find_player(name): spec for name, spec in bots.items()}
        seats = _seats_to_fill(match)
        for name in specs:
            if name not in seats:
                raise SetupError(f"{name} is played by the rules, and takes no bot.")
        self.match = match
        self.bots = {name: specs[name] for name in match.players if name in specs}
        self.people = [name for name in seats if name not in specs]
        self._pause_note = PauseNote(match)
        self._put_pauses(hosted, answered=self._pause_note.read() if save else 0)
        self._onlooker = Witness(match)
        self._seats = {name: Seat(self, name) for name in match.players}
        self._notices: list[str] = []
        self._reports: dict[str, str] = {}
        self._changing = RLock()  # A hint's thread must not copy the game in the middle of a move.
        self._bot_players = BotPlayers(match, self.bots, self._notices.append)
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
        position: Mapping[str, Any] | None = None,
        save: str | os.PathLike[str] | None = None,
        overwrite: bool = False,
    ) -> Self:
        """A new game. With `bots` left out, the first seat is a person's, and the default bot takes the others."""
        if seed is None:
            seed = fresh_seed()
        deal = partial(
            Match, game, seed=seed, modules=list(modules), options=options, components=components, position=position
        )
        match = _with_fewest_players(game, deal) if players is None else deal(players)
        if bots is None:
            bots = dict.fromkeys(_seats_to_fill(match)[1:], DEFAULT_BOT)
        return cls(match, bots, _save_file(save, overwrite))

    @classmethod
    def resume(
        cls,
        path: str | os.PathLike[str],
        *,
        bots: Mapping[str, str] | None = None,
        components: Mapping[str, Any] | None = None,
        save: str | os.PathLike[str] | None = None,
        overwrite: bool = False,
    ) -> Self:
        """Goes on from where a file ends. A save is played on in place; a script is left as it is."""
        opened = open_game(path, components)
        if was_saved_between_actions(path, opened.match):
            opened.match._become(past_all_pauses(opened.match._engine))
        if bots is None:
            bots = opened.bots
        in_place = save is None or os.path.realpath(save) == os.path.realpath(path)
        if opened.save and in_place:
            unchanged = bots == opened.bots and not components
            session = cls(opened.match, bots, opened.save, saved=unchanged)
        else:
            session = cls(opened.match, bots, _save_file(save, overwrite))
        session._notices[:0] = opened.notices
        return session

    def seat(self, name: str) -> Seat:
        """All that one player may know and do."""
        return self._seats[self.match.find_player(name)]

    def onlooker(self) -> Viewpoint:
        """All that is public."""
        return self._onlooker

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
        with self._changing:
            self._autosaver.write()

    def take_notices(self) -> list[str]:
        """The warnings that nobody has been shown yet."""
        notices = self._notices[:]
        del self._notices[: len(notices)]  # A bot's thread may have added one since.
        return notices

    def play(self, move: str) -> None:
        """Plays anybody's move and saves. After a `MoveError` or a `RuleError` the game stands where it stood."""
        with self._changing:
            before = point_of(self.match._engine)
            try:
                self.match.play(move)
                for name in self.match.to_move:  # The next decision is worked out lazily, and can break too.
                    self.match.question(name)
            except RuleError as error:
                self._return_to(before)
                then = [] if is_paused(self.match._engine) else [move]
                raise RuleError(self.report(error, then)) from error
            self._keep()

    def bot_to_move(self) -> str | None:
        """A bot's seat that must decide now. In a window, the bots wait until every person has passed."""
        to_move = self.match.to_move
        bots = [name for name in to_move if name in self.bots]
        if not bots:
            return None
        if not self.match._engine.in_window():
            return bots[0]
        return quickest(self.match, bots) if bots == to_move else None

    def think(self, player: str) -> Callable[[], str]:
        """A job, for any thread, that gives the move of the player's bot. If the bot breaks, any legal move."""
        return self._bot_players.think(self._fork(), player)

    def play_bot(self, move: str) -> None:
        """Plays a bot's move, or another of its moves if the rules break on that one.

        If they break on all, the game goes back to a person's last decision and `RuleError` is raised.
        """
        try:
            self.play(move)
        except RuleError as error:
            if not self._play_instead_of(move, error):
                self._go_back_to_a_person()
                raise

    def report(self, error: RuleError, then: Sequence[str] = ()) -> str:
        """The error's message, with the path of a script that plays up to here and `then` those moves."""
        cause = str(error)
        if cause not in self._reports:
            self._reports[cause] = f"{cause.rstrip('.')}.\n{write_report(self.match, cause, then)}"
        return self._reports[cause]

    def _play_instead_of(self, broken: str, error: RuleError) -> bool:
        player = broken.partition(": ")[0]
        others = [move for move in BotSeat(self.match, player).moves() if move != broken]
        for move in others:
            with suppress(RuleError, MoveError):
                self.play(move)
                self._notices.append(f"{error}\n{player} has made another move instead.")
                return True
        return False

    def _put_pauses(self, hosted: bool, answered: int) -> None:
        match = self.match
        paused: Iterable[str] = ()
        if len(self.people) > 1:
            paused = [*self.people, *self.bots]
        elif hosted:
            paused = self.bots
        seats = audience.of(match.players.index(name) for name in paused)
        match._become(with_pauses(match._engine, seats, answered))

    def _keep(self) -> None:
        self.save()
        self._pause_note.write()

    def _last_to_decide(self, names: Iterable[str]) -> Seat | None:
        """Of those who have a decision to take back, the one whose decision is the latest."""
        starts = {}
        for seat in map(self.seat, names):
            if decision := seat._last_decision():
                starts[decision.start] = seat
        return starts[max(starts)] if starts else None

    def _go_back_to_a_person(self) -> None:
        if seat := self._last_to_decide(self.people):
            seat.undo()

    def _go_back(self, point: Point) -> None:
        with self._changing:
            self._return_to(point)
            # New bots, since one may remember the moves taken back, or still be thinking about them.
            self._bot_players = BotPlayers(self.match, self.bots, self._notices.append)
            self._keep()

    def _return_to(self, point: Point) -> None:
        self.match._become(engine_at(self.match._engine, point))

    def _fork(self) -> Match:
        with self._changing:
            return self.match.fork()


def _seats_to_fill(match: Match) -> list[str]:
    return [player.name for player in match.state.players if player._automaton() is None]


def _save_file(wanted: str | os.PathLike[str] | None, overwrite: bool) -> SaveFile | None:
    """A file that is in the way is an error now, and not a warning once the game has begun."""
    if wanted is None:
        return None
    path = Path(wanted)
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
        larger_tables = seats[1:] if isinstance(seats, range) else ()
        for count in larger_tables:
            with suppress(SetupError):
                return deal(count)
        raise
