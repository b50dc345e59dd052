"""Where a search starts, which moves it must play, and what it must agree with."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from itertools import zip_longest
from random import Random
from typing import Any, NamedTuple

from ..._game.game import Game
from ..._game.sample_rules import _rules_of
from ..._table import audience
from ..._table.audience import Audience
from ..._table.chance import Chance, Result
from ..._table.events import components_of
from ..._table.knowledge.dealing import Dealer
from ..._table.knowledge.possible import possibilities
from ..._table.knowledge.reading import knowledge_of
from ..._table.zones import Component
from ..engine import Checkpoint, Engine
from ..match import Match
from ..record import first_record
from .deals import Deals, TooLarge
from .layouts import Layouts, Picker
from .sight import ANYBODY, events_of, fields_seen, noticed
from .start import Start

MOST_MOVES_FROM_A_POSITION = 60
"""After so many moves a position has become a game, and the cards that its players hold are what they are."""
_MOST_LAYOUTS = 130
"""Each way that the blind picks of a position can go takes several set-ups to lay out and test."""
_END = object()


class OneWay(Engine):
    """An engine that is thrown away if a move is cut short, and so need not put the game back."""

    __slots__ = ()

    def at(self, played: int) -> Engine:
        return self


class Past(NamedTuple):
    """What the reader noticed of the moves already played, which every game in the search must show too."""

    after_each_move: list[list[Hashable]]
    results: list[Result]
    now: Hashable


class Problem:
    """The search plays `moves` from the start, and then tries every answer. Games in which it cannot do not count."""

    def __init__(self, match: Match, since: int, more: Sequence[str] = (), player: str | None = None) -> None:
        """The start is that of the position, or else of the action that was under way or due after `since` moves."""
        engine = match._engine
        self.match = match
        self.player = player
        self.reader = ANYBODY if player is None else audience.only(match._player(player).seat)
        is_short = match.earliest == 0 and match.played <= MOST_MOVES_FROM_A_POSITION
        self._from_position = player is None and match._origin.position is not None and is_short
        self.checkpoint = engine.at(0 if self._from_position else since).action_checkpoint()
        self.more = more
        self.moves = [*engine.moves_since(self.checkpoint.played), *more]
        self.past: Past | None = None
        self._come_up: set[Component] = set()
        self._layouts: Layouts | None = None
        self._known_start: Start | None = None
        self._needs_samples = self.checkpoint.game is None

    def heed_the_past(self) -> None:
        """From now on, what has already come up stays as it was."""
        if self.checkpoint.game is None:
            return
        engine = self.engine_of(self.checkpoint.game._copy())
        game = engine.game
        results: list[Result] = []
        game._chance.results = results
        if self.player is not None:
            sealed_by = audience.of(game._sealed)
            self._needs_samples = _has_sample_rules(game) or bool(audience.without(sealed_by, self.reader))
        after_each_move = []
        for move in self.moves[: len(self.moves) - len(self.more)]:
            ask = next(ask for ask in engine.open() if move in ask.offer)
            option = ask.offer[move]
            is_private = ask.secret or getattr(option, "secret", False) or isinstance(option, Component)
            if is_private and not audience.includes(self.reader, ask.player.seat):
                self._needs_samples = True
            engine.step(ask, move)
            after_each_move.append(list(noticed(engine.past.events, self.reader, game)))
        for event in events_of(engine, 0):
            if audience.overlaps(event.faces_seen_by, self.reader):
                self._come_up.update(components_of(event))
        if after_each_move:
            self.past = Past(after_each_move, results, self._standing(engine))

    def _standing(self, engine: Engine) -> Hashable:
        asks = engine.open() if engine.suspended else ()
        own = [frozenset(ask.offer) for ask in asks if audience.includes(self.reader, ask.player.seat)]
        return fields_seen(engine.game), tuple(ask.player.seat for ask in asks), tuple(own)

    def engine_of(self, game: Game[Any]) -> Engine:
        return OneWay(self.match._engine.deal, Checkpoint(None, 0, game), first_record(), game)

    def is_past(self, number: int) -> bool:
        """Whether the move with that index has been played already, so that its results are known."""
        return self.past is not None and number < len(self.past.after_each_move)

    def play(self, engine: Engine, number: int) -> bool:
        """Plays the move with that index. False if it is not legal, or does not go as it did."""
        move = self.moves[number]
        ask = next((ask for ask in engine.open() if move in ask.offer), None)
        if ask is None:
            return False
        engine.step(ask, move)
        if self.past is None or not self.is_past(number):
            return True
        if not _same(noticed(engine.past.events, self.reader, engine.game), self.past.after_each_move[number]):
            return False
        return self.is_past(number + 1) or self._standing(engine) == self.past.now

    def start(self, pick: Picker) -> Start | None:
        """Raises `TooLarge` if what is open cannot be listed."""
        if self._needs_samples:
            raise TooLarge
        if self._from_position and len(self._position()) > _MOST_LAYOUTS:
            raise TooLarge
        if self._from_position:
            return self._position().start(pick)
        self._known_start = self._known_start or self._as_known(self.reader)
        return self._known_start

    def _position(self) -> Layouts:
        if self._layouts is None:
            self._layouts = Layouts(self.match._origin, self._come_up)
        return self._layouts

    def _as_known(self, reader: Audience) -> Start:
        assert self.checkpoint.game is not None
        game = self.checkpoint.game._copy()
        knowledge = knowledge_of(game, reader, self._come_up)
        possible = possibilities(game, knowledge)
        lying = Deals(possible).draw(Random(0))
        Dealer(game, possible, knowledge).deal(game, lying)
        if self.player is not None:
            game.rolls = {}
        return Start(game, possible, lying)

    def sample(self, seed: int) -> Engine | None:
        """One game at random with the moves played, or None if they do not go as they must in this one."""
        if self.player is not None or self._needs_samples:
            player = self.player or (self.match.to_move or self.match.players)[0]
            engine = self.match.sample(player, seed)._engine
            first = len(self.moves) - len(self.more)
        else:
            game = self._dealt(seed)
            if game is None:
                return None
            engine = Engine(self.match._engine.deal, Checkpoint(None, 0, game), first_record())
            first = 0
        return engine if all(self.play(engine, number) for number in range(first, len(self.moves))) else None

    def _dealt(self, seed: int) -> Game[Any] | None:
        random = Random(seed)
        game = None
        with suppress(TooLarge):
            start = self.start(lambda things: int(random.random() * len(things)))
            if start is None:
                return None
            game = start.dealt(start.deals.draw(random))
        if game is None and self._from_position:
            game = self._position().with_seed(f"sample {seed}")
        if game is not None:
            results = self.past.results if self.past else []
            rolls = tuple(each if each.kind == "roll" else Result(each.kind, None) for each in results)
            game._chance = Chance(f"sample {seed}", 0, rolls)
        return game


def _same(first: Iterable[Hashable], second: Iterable[Hashable]) -> bool:
    """Stops at the first difference, so that no more cards are decided than it takes to see one."""
    return all(one == other for one, other in zip_longest(first, second, fillvalue=_END))


def _has_sample_rules(game: Game[Any]) -> bool:
    return any(map(_rules_of, [game, *game.rules.modules]))
