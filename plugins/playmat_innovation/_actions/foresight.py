"""Finds the players for whom a Dogma action will surely do nothing, from what the one who takes it can see.

Each effect is run on stand-ins for the players and the game. They can change nothing and hold no hidden face, and
they give up as soon as the effect acts, asks or looks at anything unknown. If it runs to its end, it does nothing.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from inspect import isfunction
from typing import Any, NoReturn

from playmat import Viewer, Zone

from .._model.cards import Card, Effect
from .._model.executor import Executor

# What everybody can read off a player's side of the table.
_PUBLIC_FIGURES = ("tops", "age", "points", "slots_shown", "tucked", "scored")
_PUBLIC_COUNTS = ("shows", "colours_showing", "cards_showing", "top_age", "price")
_NEVER_CHANGING = ("box", "edition", "option")


class _Unsure(Exception):
    """The effect may do something."""


def _give_up(*args: object) -> NoReturn:
    raise _Unsure


class _Unknown:
    """Something that can be passed on, but not looked at."""

    __getattr__ = __getitem__ = __iter__ = __len__ = __contains__ = __bool__ = _give_up


class _Back:
    """A face-down card."""

    def __init__(self, card: Card) -> None:
        self.age = card.age
        self.back = card.back
        self.card_set = card.card_set

    __getattr__ = __eq__ = __str__ = _give_up


class _Cards(list[Any]):
    """A copy of a zone."""

    top = Zone.top
    bottom = Zone.bottom


class _ClosedStack(_Unknown):
    """An opponent's unsplayed stack, of which not even the size is known (INN-INFO-6)."""

    def __init__(self, top: Card) -> None:
        self.top = top

    def __bool__(self) -> bool:  # type: ignore[override]
        return True

    def __getitem__(self, index: object) -> Any:  # type: ignore[override]
        if index == slice(1):
            return [self.top]
        return self.top if index == 0 else _give_up()


def _as_seen(zone: Zone[Card], viewer: Viewer) -> _Cards:
    if viewer.sees(zone):
        return _Cards(zone)
    return _Cards(sorted(map(_Back, zone), key=lambda card: card.back))


class _Part:
    """A player's share of a module's state, of which only the zones are known."""

    def __init__(self, part: object, viewer: Viewer) -> None:
        self._part = part
        self._viewer = viewer

    def __getattr__(self, name: str) -> _Cards:
        value = getattr(self._part, name)
        return _as_seen(value, self._viewer) if isinstance(value, Zone) else _give_up()


class _Player:
    """Has the keywords of an `Executor`. Once it is `stirred`, nothing more is known of its cards."""

    def __init__(self, real: Executor, game: "_Game", viewer: Viewer) -> None:
        self._real = real
        self._viewer = viewer
        self.game = game
        self.name = real.name
        self.seat = real.seat
        self.stirred = False
        self.hand: object = _as_seen(real.hand, viewer)
        self.score_pile: object = _as_seen(real.score_pile, viewer)
        self.board: object = {colour: self._stack(colour) for colour in real.board}
        self.splays: object = dict(real.splays)
        self.achievements: object = list(real.achievements)
        self.memory: object = {}

    def _stack(self, colour: str) -> object:
        real = self._real
        stack = real.board[colour]
        if not stack or self._viewer.sees(real.hand) or real.game.box.open_stacks:
            return _Cards(stack)
        if real.splays[colour] == "none":
            return _ClosedStack(stack[0])
        return _Cards([stack[0], *(_Unknown() for _ in stack[1:])])

    def stir(self) -> None:
        self.stirred = True
        self.hand = self.score_pile = self.board = self.splays = self.achievements = self.memory = _Unknown()

    def __str__(self) -> str:
        return self.name

    def __getattr__(self, name: str) -> Any:
        if name in _PUBLIC_FIGURES or name in _PUBLIC_COUNTS:
            return _give_up() if self.stirred else getattr(self._real, name)
        keyword = getattr(Executor, name)
        if isinstance(keyword, property):
            return keyword.__get__(self)
        return partial(keyword, self) if isfunction(keyword) else _give_up()

    def part(self, kind: type[Any]) -> object:
        return _Unknown() if self.stirred else _Part(self._real.part(kind), self._viewer)

    choose = confirm = _give_up

    def may_choose(self, options: Iterable[object], *args: object, **more: object) -> None:
        if list(options):
            _give_up()

    def picks(
        self, options: Iterable[object], prompt: str, least: int | None = None, most: int | None = None, **more: Any
    ) -> Iterator[object]:
        limit = least if most is None else most
        if more.get("sure") or (limit != 0 and list(options)):
            _give_up()
        return iter(())


class _Game:
    def __init__(self, me: Executor) -> None:
        self._real = me.game
        viewer = Viewer(me)
        self.players = tuple(_Player(player, self, viewer) for player in me.game.players)
        self.losers = [self.players[player.seat] for player in me.game.losers]
        self.achievements: object = list(me.game.achievements)
        self.stirred = False
        self._demand_cards: object = ()
        self._returned: dict[int, int] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name) if name in _NEVER_CHANGING else _give_up()

    def supply(self, *which: Any) -> object:
        return _Unknown() if self.stirred else _Cards(map(_Back, self._real.supply(*which)))

    def attempt(self, run: Callable[..., object], *players: Executor) -> bool:
        """Whether an effect may do anything. If so, what it could have changed is unknown from then on."""
        try:
            run(*(self.players[player.seat] for player in players))
        except Exception:  # Also whatever a module's effect makes of a stand-in.
            self.stir(*players)
            return True
        return False

    def stir(self, *players: Executor) -> None:
        self.stirred = True
        self.achievements = _Unknown()
        for player in players:
            self.players[player.seat].stir()


def untouched(
    me: Executor,
    effects: Sequence[Effect],
    targets: Sequence[Executor],
    sharers: Sequence[Executor],
    parleying: Sequence[Executor] = (),
) -> list[Executor]:
    """The targets and sharers who will surely do nothing. Those `parleying` may return a card first."""
    game = _Game(me)
    if parleying:
        game.stir(*parleying)
    touched = []
    for effect in effects:
        if not effect.demand:
            touched += [player for player in (*sharers, me) if game.attempt(effect.run, player)]
        elif obeying := [player for player in targets if game.attempt(effect.run, player, me)]:
            touched += obeying
            game._demand_cards = _Unknown()
    return [player for player in (*targets, *sharers) if player not in touched]
