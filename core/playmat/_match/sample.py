"""Samples: games that one seat cannot tell from the true one.

What is hidden is dealt anew at the start of the action under way, as far as the seat's knowledge leaves it open. What
the seat has seen since stays as it was, as do the open rolls; answers that it did not hear are chosen afresh. The
replay is accepted only if the seat is told the same things.
"""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple

from .._errors import RuleError
from .._game.game import Game
from .._game.sample_rules import passes_sample_rules
from .._table import audience
from .._table.chance import Chance, Result
from .._table.knowledge.dealing import Dealer
from .._table.knowledge.drawing import Draw, Drawer, pick
from .._table.knowledge.possible import possibilities
from .._table.knowledge.reading import knowledge_of
from .._table.state import State, clone
from .engine import Checkpoint, Engine
from .record import first_record
from .watched import Answer, WatchedAction

_FRESH_TRIES = 200
"""After so many rejected tries, the best so far is changed a little at a time, which is less fair but far quicker."""
_PATIENCE = 150
"""After so many changes that came no closer, the search starts again."""
_MOST_TRIES = 4_000
_DRAWS_PER_TRY = 65_536
"""Each try starts at a multiple of this along the random stream, and so gets other shuffles."""


class NoSample(RuleError):
    """No game that fits what a seat knows was found. The true one is never used in its place."""


class _Guess(NamedTuple):
    """A deal, a number from 0 to 1 that picks each unheard answer, and one that decides the unseen chance."""

    drawn: Draw
    picks: tuple[float, ...]
    luck: int


class _Progress(NamedTuple):
    """How far a replay looked like the truth: the moves, and then the lines and letters of the next."""

    moves: int
    lines: int = -1
    letters: int = 0


def empty_caches(game: Game[Any]) -> None:
    for holder, _ in game._holders():
        kind: Any = type(holder)
        for name in _caches_of(kind):
            setattr(holder, name, clone(holder._defaults[name], ()))


@cache
def _caches_of(kind: type[State]) -> list[str]:
    return [name for name in kind._defaults if name.startswith("_")]


def _give_new_chance(game: Game[Any], seed: int, to_repeat: tuple[Result, ...] = ()) -> None:
    game._chance = Chance(f"sample {seed}", 0, to_repeat)
    game.rolls = {}


class Sampler:
    """Makes samples of one position for one seat. It serves for as long as `past` is the true game's."""

    def __init__(self, truth: Engine, seat: int) -> None:
        self.truth = truth
        self.past = truth.past
        self.seat = seat
        if truth.suspended is None:
            table = truth.game
            knowledge = knowledge_of(table, audience.only(seat))
            possible = possibilities(table, knowledge)
        else:
            self.action = WatchedAction(truth, seat)
            table = self.action.table
            knowledge = self.action.knowledge_before
            possible = self.action.possible
        self.drawer = Drawer(possible)
        self.dealer = Dealer(table, possible, knowledge)

    def sample(self, seed: int) -> Engine:
        random = Random(f"deal {seed}")
        if self.truth.suspended is None:
            return self._between_actions(seed, random)
        return self._in_mid_action(seed, random)

    def _failure(self, cause: str) -> NoSample:
        game = self.truth.game
        return NoSample(f"No game of {game.name} was found that fits what {game.players[self.seat]} knows: {cause}.")

    def _draw(self, random: Random) -> Draw:
        drawn = self.drawer.draw(random)
        if drawn is None:
            raise self._failure("no deal fits all that was seen and told")
        return drawn

    def _deal(self, game: Game[Any], drawn: Draw, random: Random) -> bool:
        """Returns whether the game's own rules for samples accept it."""
        self.dealer.deal(game, drawn)
        empty_caches(game)
        return passes_sample_rules(game, game.players[self.seat], random)

    def _between_actions(self, seed: int, random: Random) -> Engine:
        for _ in range(_MOST_TRIES):
            game = self.truth.game._copy()
            _give_new_chance(game, seed)
            game._chance.used = int(random.random() * _MOST_TRIES) * _DRAWS_PER_TRY  # for a sample rule's shuffles
            if self._deal(game, self._draw(random), random):
                break
        else:
            raise self._failure(f"its `sample_rule` refused {_MOST_TRIES:,} deals in a row")
        for other in sorted(game._sealed.keys() - {self.seat}):
            actions = list(game._offer(game.players[other]).values())
            game._sealed[other] = pick(actions, random).text
        return Engine(self.truth.deal, Checkpoint(None, 0, game._copy()), first_record(), game)

    def _in_mid_action(self, seed: int, random: Random) -> Engine:
        best: _Guess | None = None
        furthest = _Progress(-1)
        improved_at = 0
        for attempt in range(_MOST_TRIES):
            closest = best if attempt >= _FRESH_TRIES else None
            guess = self._fresh_guess(random) if closest is None else self._changed(closest, random)
            outcome = self._try(guess, seed, random)
            if isinstance(outcome, Engine):
                return outcome
            if best is None or outcome > furthest:
                improved_at = max(attempt, _FRESH_TRIES)
            if best is None or outcome >= furthest:
                best = guess
                furthest = outcome
            if attempt - improved_at > _PATIENCE:
                best = None
        raise self._failure(
            f"in {_MOST_TRIES:,} tries, the action under way never went as it did. Its course may hang on something "
            "hidden that the rules neither `reveal` nor `tell`, or the plugin plays differently when it is replayed"
        )

    def _fresh_guess(self, random: Random) -> _Guess:
        picks = tuple(random.random() for _ in (*self.action.sealed, *self.action.answers))
        return _Guess(self._draw(random), picks, random.getrandbits(32))

    def _changed(self, guess: _Guess, random: Random) -> _Guess:
        what = random.random()
        if what < 0.1:
            return guess._replace(luck=random.getrandbits(32))
        if what < 0.55 and guess.picks:
            picks = list(guess.picks)
            picks[int(random.random() * len(picks))] = random.random()
            return guess._replace(picks=tuple(picks))
        return guess._replace(drawn=self.drawer.nudged(guess.drawn, random))

    def _try(self, guess: _Guess, seed: int, random: Random) -> Engine | _Progress:
        """One deal and replay. Gives the sample, or how close it came."""
        action = self.action
        before = action.table_before()
        game = before.game
        _give_new_chance(game, seed)
        game._chance.used = guess.luck * _DRAWS_PER_TRY
        if not action.is_setup and not self._deal(game, guess.drawn, random):
            return _Progress(-1)
        game._chance.to_repeat = action.results_seen
        picks = iter(guess.picks)
        for true in action.sealed:
            offer = game._offer(game.players[true.seat])
            move = self._answer(true, offer, next(picks))
            if move is None:
                return _Progress(-1)
            game._sealed[true.seat] = offer[move].text
        engine = action.engine_from(before)
        if action.told_in(engine.past) != action.told[0]:
            return _progress(0, action.told_in(engine.past), action.told[0])
        for number, true in enumerate(action.answers, 1):
            ask = engine.ask_of(true.seat)
            move = None if ask is None else self._answer(true, ask.offer, next(picks))
            if ask is None or move is None:
                return _Progress(number)
            engine.step(ask, move)
            told = action.told_in(engine.past)
            if engine.suspended is None or told != action.told[number]:
                return _progress(number, told, action.told[number])
        if action.questions_of(engine) != action.questions:
            return _Progress(len(action.told))
        return engine

    def _answer(self, true: Answer, offer: dict[str, Any], share: float) -> str | None:
        fitting = self.action.answers_like(true, offer)
        return fitting[int(share * len(fitting))] if fitting else None


def _progress(moves: int, told: list[object], true: list[object]) -> _Progress:
    lines = _alike_for(told, true)
    if lines == min(len(told), len(true)):
        return _Progress(moves, lines)
    line = told[lines]
    true_line = true[lines]
    if isinstance(line, str) and isinstance(true_line, str):
        return _Progress(moves, lines, _alike_for(line, true_line))
    return _Progress(moves, lines)


def _alike_for(first: Sequence[object], second: Sequence[object]) -> int:
    """How many items, from the start, two sequences share."""
    for index, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return index
    return min(len(first), len(second))
