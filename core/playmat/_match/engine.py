"""Steps one game, and keeps the record from which forks and earlier positions are rebuilt."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from .._errors import RuleError
from .._game.game import Game
from .._table import audience, suspend
from .._table.audience import EVERYONE, NOBODY
from .._table.questions import Ask
from .._table.window import is_window
from .record import SEALED, Record, first_record
from .start import start_game

CHECKPOINT_EVERY = 64
"""Moves between routine checkpoints: a copy for each action would cost more than the action."""

_NEVER = -1
_new_record = tuple.__new__  # twice as quick as calling a named tuple's class, and every move makes one


class Checkpoint(NamedTuple):
    """A game between actions, never changed, after `played` moves. With no game it stands for the set-up."""

    earlier: "Checkpoint | None"
    played: int
    game: Game[Any] | None


Dealer = Callable[[], tuple[Game[Any], Mapping[str, Any] | None]]
"""Gives a new `Deal` each time that the set-up must be played."""


class Engine:
    """`suspended` holds the rules in mid-action, and `action_start` counts the moves before that action."""

    __slots__ = ("action_start", "asks", "checkpoint", "deal", "forked_at", "game", "past", "played", "suspended")
    game: Game[Any]
    asks: tuple[Ask, ...] | None
    suspended: suspend.Suspended | None
    action_start: int

    def __init__(
        self, deal: Dealer, checkpoint: Checkpoint, past: Record | None, game: Game[Any] | None = None
    ) -> None:
        """Starts at the checkpoint, from `game` if the caller has a copy of it to give away."""
        self.deal = deal
        self.checkpoint = checkpoint
        self.played = checkpoint.played
        self.action_start = checkpoint.played
        self.asks = None
        self.suspended = None
        self.forked_at = _NEVER
        if checkpoint.game is None:
            self.set_up(*deal())
        else:
            assert past is not None
            self.game = game or checkpoint.game._copy()
            self.past = past

    def set_up(self, game: Game[Any], position: Mapping[str, Any] | None) -> None:
        self.game = game
        self.past = first_record(game._events)
        with game.rules._explaining_failures():
            self.suspended = suspend.start(start_game, game, position)
            self._answer_for_automata()
        if self.suspended is None:
            self.checkpoint = Checkpoint(None, 0, game._copy())

    def _answer_for_automata(self) -> None:
        """Leaves open only what others are asked. An automaton answers last, so it is never first to respond."""
        while self.suspended is not None:
            asks = self.suspended.asks
            self.asks = tuple(ask for ask in asks if ask.player._automaton() is None)
            automaton = asks[0].player._automaton()
            if self.asks or automaton is None:
                return
            self.suspended = suspend.resume(self.suspended, automaton._move_for(asks[0]))
        self.asks = None

    def open(self) -> tuple[Ask, ...]:
        """The questions now open. Top-level ones are worked out when first wanted."""
        if self.asks is None:
            try:
                self.asks = self.game._open()
            except Exception as error:
                raise self.game.rules._explain_failure(error) from error
        return self.asks

    def step(self, ask: Ask, move: str) -> None:
        """Plays a move that `ask` offers. If the rules break, the game is put back and RuleError is raised."""
        game = self.game
        player = ask.player
        told = NOBODY
        game._events = []
        try:
            if self.suspended is not None:
                suspended = suspend.resume(self.suspended, move)
                self.suspended = suspended
                self.asks = None if suspended is None else suspended.asks
            elif self.asks is not None and len(self.asks) > 1:
                told = audience.only(player.seat)
                self._seal(ask, move)
            else:
                if self.played - self.checkpoint.played >= CHECKPOINT_EVERY:
                    self.add_checkpoint()
                action = ask.offer[move]
                self.action_start = self.played
                told = audience.only(player.seat) if ask.secret or action.secret else EVERYONE
                suspended = suspend.start(game._act, player, action, ask.secret)
                self.suspended = suspended
                self.asks = None if suspended is None else suspended.asks
            if self.suspended is not None and game.rules.automata:
                self._answer_for_automata()
        except suspend.WrongThread:
            self._rebuild()
            self.replay(move)
            return
        except BaseException as error:
            self._rebuild()
            if isinstance(error, Exception):
                raise game.rules._explain_failure(error) from error
            raise
        self.past = _new_record(Record, (self.past, player.name, move, game._events, told))
        self.played += 1

    def _rebuild(self) -> None:
        """Makes the game again as it stood before the step under way."""
        self.become(self.at(self.played))

    def _seal(self, ask: Ask, move: str) -> None:
        """Keeps a player's action until the others in a phase played together have chosen theirs."""
        self.game._sealed[ask.player.seat] = ask.offer[move].text
        self.game._events.append(SEALED)
        self.asks = tuple(other for other in self.open() if other is not ask)

    def ask_of(self, seat: int) -> Ask | None:
        """The question that is open for a seat."""
        for ask in self.open():
            if ask.player.seat == seat:
                return ask
        return None

    def moves_for_bots(self, player: str) -> list[str]:
        for ask in self.open():
            if ask.player.name == player:
                return ask.moves_for_bots()
        return []

    def in_window(self) -> bool:
        """Whether the first of those asked to respond takes the others' chance away."""
        return is_window(self.open())

    def replay(self, move: str) -> None:
        for ask in self.open():
            if move in ask.offer:
                self.step(ask, move)
                return
        names = " or ".join(plugin.name for plugin in self.game.rules._plugins)
        raise RuleError(
            f"The plugin {names} plays differently the second time: {move!r} is no longer legal. Rules must keep "
            "all that changes in declared state, and take chance only from the game."
        )

    def add_checkpoint(self) -> None:
        self.checkpoint = Checkpoint(self.checkpoint, self.played, self.game._copy())

    def become(self, other: "Engine") -> None:
        for name in Engine.__slots__:
            setattr(self, name, getattr(other, name))

    def records(self) -> Iterator[Record]:
        """The past, latest first. The earliest holds no move, only the events before the first."""
        return self.past.backwards()

    def past_at(self, played: int) -> Record:
        """The past as it was after so many moves."""
        return next(islice(self.records(), self.played - played, None))

    def records_since(self, played: int) -> list[Record]:
        """The records of the moves that followed so many, in the order of play."""
        return list(islice(self.records(), self.played - played))[::-1]

    def moves_since(self, played: int) -> list[str]:
        return [record.move for record in self.records_since(played)]

    def earliest(self) -> int:
        """The earliest number of moves that `at` can reach."""
        checkpoint = self.checkpoint
        while checkpoint.earlier is not None:
            checkpoint = checkpoint.earlier
        return checkpoint.played

    def unpaused(self) -> "Engine":
        """The game as its history has it, which is past any pause."""
        return self

    def at(self, played: int) -> "Engine":
        """An independent game as this one stood after so many moves."""
        checkpoint = self.checkpoint
        while checkpoint.played > played and checkpoint.earlier is not None:
            checkpoint = checkpoint.earlier
        moves = self.moves_since(checkpoint.played)
        engine = Engine(self.deal, checkpoint, self.past_at(checkpoint.played))
        for move in moves[: played - checkpoint.played]:
            engine.replay(move)
        return engine

    def action_checkpoint(self) -> Checkpoint:
        """The checkpoint right before the action under way, or of the present if there is none."""
        if self.suspended is None:
            if self.checkpoint.played < self.played:
                self.add_checkpoint()
        elif self.checkpoint.played < self.action_start:
            self.checkpoint = Checkpoint(self.checkpoint, self.action_start, self.at(self.action_start).game)
        return self.checkpoint

    def fork(self) -> "Engine":
        if self.suspended is not None:
            self.action_checkpoint()
            return self.at(self.played)
        twin = object.__new__(Engine)
        twin.deal = self.deal
        twin.checkpoint = self.checkpoint
        twin.past = self.past
        twin.played = self.played
        twin.action_start = self.played
        twin.game = self.game._copy()
        twin.asks = None
        twin.suspended = None
        twin.forked_at = _NEVER
        if self.forked_at == self.played:
            # A position forked twice is being searched: spare each fork the replay from an old checkpoint.
            twin.checkpoint = self.action_checkpoint()
        self.forked_at = self.played
        return twin
