"""One game in progress, as programs and front ends use it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from .._errors import PlaymatError, SetupError, UnreadableMove
from .._game.facts import nest
from .._game.game import Game
from .._game.plugin import Module
from .._game.viewer import Viewer
from .._ruleset.rules import Rules
from .._table import audience
from .._table.audience import EVERYONE, ONLOOKER
from .._table.events import LogLine
from .._table.player import Player
from .._table.questions import Ask, Choice, Question
from ..text import fold, quote, suggest
from ..view import View
from .engine import Checkpoint, Engine
from .flow_facts import without_unused
from .log import read_log, revealed_between
from .notation import Reader
from .origin import Origin
from .pickled import Pickled
from .record import InheritedLog, first_record
from .sample import Sampler
from .seating import table_names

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
        origin = Origin(rules, table_names(rules, players), seed, position)
        self._attach(origin)

    def _attach(self, origin: Origin, engine: Engine | None = None, inherited: tuple[InheritedLog, ...] = ()) -> None:
        self._origin = origin
        self._inherited_logs = inherited
        self._engine = engine or Engine(origin.deal, Checkpoint(None, 0, None), None)
        self._sampler: Sampler | None = None

    @classmethod
    def _of(cls, origin: Origin, engine: Engine | None = None, inherited: tuple[InheritedLog, ...] = ()) -> "Match":
        match = object.__new__(cls)
        match._attach(origin, engine, inherited)
        return match

    def _become(self, engine: Engine) -> None:
        self._attach(self._origin, engine, self._inherited_logs)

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
        """The seed of the deal. That of a sample is always 0, and tells nothing."""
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
        return [move for ask in self._asks_of(player) for move in ask.offer]

    def play(self, move: str) -> None:
        """Plays a move, as listed or as a person would type it. Raises a `MoveError` if it cannot."""
        engine = self._engine
        for ask in engine.asks or engine.open():
            if move in ask.offer:
                engine.step(ask, move)
                return
        if not isinstance(move, str):
            raise UnreadableMove(f"A move is a text, not {quote(move)}.")
        self._guarded(Reader(engine).play, move)

    def question(self, player: str | None = None) -> Question | None:
        """What the player, or the first player to move, must decide now."""
        asks = self._asks_of(player)
        return self._guarded(_question, self._engine, asks[0]) if asks else None

    def view(self, player: str | None = None, *, everything: bool = False, compact: bool = False) -> View:
        """The table as the player sees it. With no player: only what is public. A `compact` one may abbreviate."""
        game = self._engine.game
        looking = None if player is None else self._player(player)
        viewer = Viewer._of(game, looking, everything, compact)

        def draw() -> View:
            view = game.view(viewer)
            return replace(view, panels=[*view.panels, *viewer._module_panels(game)])

        return self._guarded(draw)

    def log(self, player: str | None = None, *, everything: bool = False, since: int = 0) -> list[LogLine]:
        """What has happened, as the player may know it, from move number `since` on; 0 is the set-up."""
        if everything:
            reader = EVERYONE
        elif player is None:
            reader = ONLOOKER
        else:
            reader = audience.only(self._player(player).seat)
        return self._guarded(read_log, self._engine, self._inherited_logs, reader, since)

    def facts(self) -> dict[str, Any]:
        """Every fact that a script can check, hidden ones included, as nested tables."""
        sheet = self._origin.sheet
        game = self._engine.game
        to_move = self.to_move
        values = self._guarded(lambda: {path: sheet.value(path, game, to_move) for path in sheet.leaves})
        return nest(without_unused(values, sheet.leaves))

    def scores(self) -> dict[str, dict[str, int]]:
        """Each player's points as they stand, line by line."""
        game = self._engine.game
        return self._guarded(lambda: {player.name: game.scoresheet(player) for player in game.players})

    def fork(self) -> "Match":
        """An independent copy that will play on exactly as this match would."""
        return self._with(self._engine.fork())

    def at(self, played: int) -> "Match":
        """An independent copy of this match as it stood after so many moves."""
        if not self.earliest <= played <= self.played:
            raise SetupError(f"This game can be seen from move {self.earliest} to move {self.played}, not at {played}.")
        return self._with(self._engine.at(played))

    def undo(self, moves: int = 1) -> None:
        """Takes back the last moves."""
        self._become(self.at(self.played - moves)._engine)

    def revealed_since(self, played: int) -> bool:
        """Whether going back to that many moves would take back a roll, or something hidden that was seen."""
        return revealed_between(self.at(played)._engine, self._engine, self._engine.records_since(played))

    def sample(self, player: str, seed: int = 0) -> "Match":
        """A match that the player cannot tell from this one, with all else dealt anew and new chance ahead.

        It has no history before the action under way.
        """
        engine = self._engine.unpaused()
        seat = self._player(player).seat
        if self._sampler is None or self._sampler.past is not engine.past or self._sampler.seat != seat:
            self._sampler = Sampler(engine, seat)
        sampled = self._guarded(self._sampler.sample, seed)
        origin = self._origin.of_samples
        reader = audience.only(seat)
        if engine.suspended is not None and engine.checkpoint.game is None:
            # It replays the set-up, and so has a deal and a log of its own. The empty log marks it as a sample.
            return Match._of(origin, sampled, (InheritedLog(first_record(), reader),))
        sampled.deal = origin.deal
        past = engine.past_at(engine.played - sampled.played)
        older = [InheritedLog(log.past, log.reader & reader) for log in self._inherited_logs]
        return Match._of(origin, sampled, (InheritedLog(past, reader), *older))

    def find_player(self, name: str) -> str:
        """The player that somebody means, however they spell the name. Raises `SetupError` if there is none."""
        return self._player(name).name

    def _player(self, name: str) -> Player:
        players: tuple[Player, ...] = self._engine.game.players
        for player in players:
            if player.name == name or fold(player.name) == fold(name):
                return player
        raise SetupError(f"There is no player {quote(name)}. {suggest(name, self.players)}")

    def _asks_of(self, player: str | None) -> tuple[Ask, ...]:
        """The open questions of one player, or of everybody."""
        if player is None:
            return self._engine.open()
        seat = self._player(player).seat
        ask = self._engine.ask_of(seat)
        return (ask,) if ask else ()

    def _guarded(self, call: Callable[..., T], *args: Any) -> T:
        """Calls into a plugin, naming it if it breaks."""
        try:
            return call(*args)
        except PlaymatError:
            raise
        except Exception as error:
            raise self.rules._explain_failure(error) from error

    def __copy__(self) -> "Match":
        return self.fork()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Match":
        return self.fork()

    def __getstate__(self) -> Pickled:
        return Pickled(self._origin, self._engine, self._inherited_logs)

    def __setstate__(self, pickled: Pickled) -> None:
        origin = pickled.origin()
        self._attach(origin, pickled.engine(origin), pickled.inherited())

    def __repr__(self) -> str:
        standing = "over" if self.over else f"{', '.join(self.to_move)} to move"
        return f"<Match of {self.rules.game.name} after {self.played} moves, {standing}>"


def _question(engine: Engine, ask: Ask) -> Question:
    """An open question as a front end sees it."""
    name = ask.player.name
    choices = tuple(ask.choice(move) for move in ask.offer)
    if engine.suspended is not None:
        picked = tuple(ask.series.picked) if ask.series else ()
        any_order = ask.series.any_order if ask.series else False
        return Question(
            name,
            ask.prompt,
            engine.game.cause,
            top_level=False,
            choices=choices,
            picked=picked,
            any_order=any_order,
            obvious=ask.obvious,
        )
    reader = Reader(engine)
    unavailable = []
    for text in dict.fromkeys(engine.game.unavailable(ask.player)):
        move = f"{name}: {text}"
        if move not in ask.offer:
            unavailable.append(Choice(move, text, reader.why_not(ask.player, text)))
    return Question(name, ask.prompt, source="", top_level=True, choices=choices, unavailable=tuple(unavailable))
