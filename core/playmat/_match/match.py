"""One game in progress, as programs and front ends use it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from .._errors import PlaymatError, SetupError, UnreadableMove
from .._game.facts import nest
from .._game.game import Game
from .._game.plugin import Module
from .._game.viewer import Viewer
from .._ruleset.rules import Rules
from .._table import audience
from .._table.audience import EVERYONE, ONLOOKER
from .._table.events import LogLine, components_of, tell
from .._table.player import Player
from .._table.questions import Choice, Question
from ..text import fold, quote, suggest
from ..view import View
from .engine import Checkpoint, Engine
from .notation import Reader
from .origin import Origin, seat_names
from .record import InheritedLog, Record
from .sample import Sampler

T = TypeVar("T")


class Match:
    """A game being played.

    `players` is a number or names, and `position` a table of facts to start from in place of the deal. Moves
    are the texts that scripts hold. Players are named by their names throughout.
    """

    __slots__ = ("_engine", "_inherited_logs", "_origin", "_sampler")

    def __init__(
        self,
        game: str | type[Game[Any]],
        players: int | Iterable[str] | None = None,
        *,
        seed: int = 0,
        modules: Iterable[str | type[Module]] = (),
        options: Mapping[str, Any] | None = None,
        components: Mapping[str, Any] | None = None,
        position: Mapping[str, Any] | None = None,
    ) -> None:
        rules = Rules.load(game, modules, options, components)
        origin = Origin(rules, seat_names(rules, players), seed, position)
        self._attach(origin)

    def _attach(self, origin: Origin, engine: Engine | None = None, inherited: tuple[InheritedLog, ...] = ()) -> None:
        self._origin, self._inherited_logs = origin, inherited
        self._engine = engine or Engine(origin.deal, Checkpoint(None, 0, None), None)
        self._sampler: tuple[Record, Sampler] | None = None

    @classmethod
    def _of(cls, origin: Origin, engine: Engine | None = None, inherited: tuple[InheritedLog, ...] = ()) -> "Match":
        match = object.__new__(cls)
        match._attach(origin, engine, inherited)
        return match

    def _with(self, engine: Engine) -> "Match":
        return Match._of(self._origin, engine, self._inherited_logs)

    @property
    def rules(self) -> Rules:
        return self._origin.rules

    @property
    def players(self) -> tuple[str, ...]:
        return self._origin.names

    @property
    def seed(self) -> int:
        return self._origin.seed

    @property
    def state(self) -> Game[Any]:
        """The live game, hidden things and all. Read it afresh after each move, and do not change it."""
        return self._engine.game

    @property
    def over(self) -> bool:
        return self._engine.game.over

    @property
    def winners(self) -> list[str]:
        return [player.name for player in self._engine.game.winners]

    @property
    def ending(self) -> str:
        """The kind of ending, once the game is over."""
        return self._engine.game.ending

    @property
    def to_move(self) -> list[str]:
        return [ask.player.name for ask in self._engine.open()]

    @property
    def mid_action(self) -> bool:
        """Whether a question inside an action is open."""
        return self._engine.suspended is not None

    @property
    def played(self) -> int:
        """How many moves have been played."""
        return self._engine.played

    @property
    def earliest(self) -> int:
        """The fewest moves that `at` can go back to. It is 0, unless a save was opened from its checkpoint."""
        return self._engine.earliest()

    @property
    def history(self) -> list[str]:
        """Every move played, secret ones included."""
        return self._engine.moves_since(0)

    def moves(self, player: str | None = None) -> list[str]:
        """The legal moves of everybody to move, or of one player."""
        asks = self._engine.asks or self._engine.open()
        if len(asks) == 1 and player is None:
            return [*asks[0].offer]
        who = None if player is None else self._player(player)
        return [move for ask in asks if who in (None, ask.player) for move in ask.offer]

    def play(self, move: str) -> None:
        """Plays a move, as listed or as a person would type it. Raises a `MoveError` if it cannot."""
        engine = self._engine
        for ask in engine.asks or engine.open():
            if move in ask.offer:
                return engine.step(ask, move)
        if not isinstance(move, str):
            raise UnreadableMove(f"A move is a text, not {quote(move)}.")
        self._guarded(Reader(engine).play, move)

    def question(self, player: str | None = None) -> Question | None:
        """What the player, or the first player to move, must decide now."""
        engine, who = self._engine, None if player is None else self._player(player)
        if not (ask := next((ask for ask in engine.open() if who in (None, ask.player)), None)):
            return None

        def describe() -> Question:
            name, choices, series = ask.player.name, tuple(map(ask.choice, ask.offer)), ask.series
            if engine.suspended is not None:
                picks = (tuple(series.picked), series.any_order) if series else ((), False)
                return Question(name, ask.prompt, engine.game.cause, False, choices, (), *picks)
            why_not = partial(Reader(engine).why_not, ask.player)
            listed = {f"{name}: {text}": text for text in engine.game.unavailable(ask.player)}
            barred = tuple(Choice(m, text, why_not(text)) for m, text in listed.items() if m not in ask.offer)
            return Question(name, ask.prompt, "", True, choices, barred)

        return self._guarded(describe)

    def view(self, player: str | None = None, *, everything: bool = False, compact: bool = False) -> View:
        """The table as the player sees it. With no player: only what is public. A `compact` one may abbreviate."""
        game, viewer = self._engine.game, Viewer(None if player is None else self._player(player), everything, compact)

        def draw() -> View:
            view = game.view(viewer)
            return replace(view, panels=[*view.panels, *viewer._module_panels(game)])

        return self._guarded(draw)

    def log(self, player: str | None = None, *, everything: bool = False, since: int = 0) -> list[LogLine]:
        """What has happened, as the player may know it, from move number `since` on; 0 is the set-up."""
        reader = EVERYONE if everything else ONLOOKER if player is None else audience.only(self._player(player).seat)
        records = [(record, reader) for record in islice(self._engine.records(), max(self.played - since + 1, 0))]
        numbers = list(range(self.played, self.played - len(records), -1))
        for inherited in self._inherited_logs if since <= 0 else ():
            records += [(earlier, reader & inherited.reader or ONLOOKER) for earlier in inherited.past.backwards()]
        numbers += [0] * (len(records) - len(numbers))
        lines: list[LogLine] = []
        for (record, mask), at in zip(reversed(records), reversed(numbers), strict=True):
            lines += [LogLine(record.move, at, True)] if record.audience & mask else []
            texts: list[str] = self._guarded(list, tell(record.events, mask, self.players))
            lines += [LogLine(text, at) for text in texts]
        return lines

    def facts(self) -> dict[str, Any]:
        """Every fact that a script can check, hidden ones included, as nested tables."""
        sheet, game, to_move = self._origin.sheet, self._engine.game, self.to_move
        return self._guarded(lambda: nest({path: sheet.value(path, game, to_move) for path in sheet.leaves}))

    def scores(self) -> dict[str, dict[str, int]]:
        """Each player's points as they stand, line by line."""
        game = self._engine.game
        return self._guarded(lambda: {player.name: game.scoresheet(player) for player in game.players})

    def fork(self) -> "Match":
        """An independent copy that will play on exactly as this match would."""
        return self._with(self._engine.fork())

    def at(self, played: int) -> "Match":
        """An independent copy of this match as it stood after so many moves."""
        if not (floor := self._engine.earliest()) <= played <= self.played:
            raise SetupError(f"This game can be seen from move {floor} to move {self.played}, not at {played}.")
        return self._with(self._engine.at(played))

    def undo(self, moves: int = 1) -> None:
        """Takes back the last moves."""
        self._attach(self._origin, self.at(self.played - moves)._engine, self._inherited_logs)

    def revealed_since(self, played: int) -> bool:
        """Whether going back to that many moves would take back a roll, or something hidden that was seen."""
        then, now = self.at(played).state, self.state
        seats = audience.of(range(len(self.players)))
        unsealed = bool(then._sealed) or then.rules._phases[then.phase].together
        if now._chance.used != then._chance.used or now.rolls != then.rolls:
            return True
        if unsealed and self.played - played > len(now._sealed) - len(then._sealed):
            return True
        return any(
            audience.without(event.faces_seen_by & seats, then._known.get(card, EVERYONE))
            for record in islice(self._engine.records(), self.played - played)
            for event in record.events
            for card in components_of(event)
        )

    def sample(self, player: str, seed: int = 0) -> "Match":
        """A match that the player cannot tell from this one, with all else dealt anew and new chance ahead.

        It has no history before the action under way.
        """
        engine, seat = self._engine, self._player(player).seat
        if not self._sampler or self._sampler[0] is not engine.past or self._sampler[1].seat != seat:
            self._sampler = (engine.past, Sampler(engine, seat))
        sample = self._with(self._guarded(self._sampler[1].sample, seed))
        if engine.suspended is None or engine.checkpoint.game is not None:
            past = engine.past_at(engine.played - sample.played)
            reader = audience.only(seat)
            older = [InheritedLog(log.past, log.reader & reader) for log in self._inherited_logs]
            sample._inherited_logs = (InheritedLog(past, reader), *older)
        return sample

    def find_player(self, name: str) -> str:
        """The player that somebody means, however they spell the name. Raises `SetupError` if there is none."""
        return self._player(name).name

    def _player(self, name: str) -> Player:
        players: tuple[Player, ...] = self._engine.game.players
        for player in players:
            if player.name == name or fold(player.name) == fold(name):
                return player
        raise SetupError(f"There is no player {quote(name)}. {suggest(name, self.players)}")

    def _guarded(self, call: Callable[..., T], *args: Any) -> T:
        """Calls into a plugin, naming it if it breaks."""
        try:
            return call(*args)
        except PlaymatError:
            raise
        except Exception as error:
            raise self.rules._explain_failure(error) from error

    def __repr__(self) -> str:
        standing = "over" if self.over else f"{', '.join(self.to_move)} to move"
        return f"<Match of {self.rules.game.name} after {self.played} moves, {standing}>"
