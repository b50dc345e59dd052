"""What a position leaves open: the hidden cards that it does not name, and what its set-up picks blind.

The cards of one shuffle count as equally likely in all their places. That is tested: with those cards swapped for
each other, the set-up must lay out the same table, swapped alike.
"""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from random import Random
from typing import Any, TypeVar

from ..._errors import PlaymatError
from ..._game.game import Game
from ..._table.audience import EVERYONE
from ..._table.chance import Chance
from ..._table.knowledge.counts import set_of
from ..._table.knowledge.possible import Possibilities, Slot
from ..._table.secret import secrets_of
from ..._table.zones import Component
from ..engine import Checkpoint, Engine
from ..origin import Origin
from .deals import TooLarge
from .sight import fields_seen
from .start import Start

T = TypeVar("T")
Picker = Callable[[Sequence[Any]], int]
"""Gives the index of the thing that a blind pick takes."""
Pools = list[list[Component]]

_SWAPS_TRIED = 2
_SEEDS_TRIED = 8


class _SetUpChance(Chance):
    """The seed's chance, but for the picks, a swap of shuffled cards, and hidden dice turned by so many faces."""

    def __init__(self, seed: str, pick: Picker, swap: Mapping[Any, Any] | None = None, turn: int = 0) -> None:
        super().__init__(seed)
        self._pick = pick
        self._swap = swap or {}
        self._turn = turn
        self.shuffles: list[list[Component]] = []

    def pick_unseen(self, cards: Sequence[T]) -> T:
        self.used += 1
        return cards[self._pick(cards)]

    def roll_hidden(self, sides: int, number: int) -> int:
        return (super().roll_hidden(sides, number) + self._turn) % sides

    def shuffle_unseen(self, cards: Sequence[T]) -> list[T]:
        order: list[Any] = super().shuffle_unseen(cards)
        if not all(isinstance(card, Component) for card in order):
            return order
        self.shuffles.append(order)
        swapped = [self._swap.get(card, card) for card in order]
        return swapped if set(swapped) == set(order) else order


class Layouts:
    """The tables that one position can stand for. The cards in `come_up` stay where the seed put them."""

    def __init__(self, origin: Origin, come_up: Collection[Component] = ()) -> None:
        self._origin = origin
        self._come_up = come_up
        self._blank, position = origin.deal()
        self._position = position or {}
        self._next_pick: dict[tuple[int, ...], Sequence[Any]] = {}
        self._starts: dict[tuple[int, ...], Start | None] = {}

    def start(self, pick: Picker) -> Start | None:
        """The table after these picks, or None if the position cannot be laid out with them."""
        picks: list[int] = []
        while tuple(picks) in self._next_pick:
            picks.append(pick(self._next_pick[tuple(picks)]))
        if tuple(picks) in self._starts:
            return self._starts[tuple(picks)]
        made = iter(tuple(picks))

        def pick_anew(things: Sequence[Any]) -> int:
            index = next(made, None)
            if index is None:
                self._next_pick[tuple(picks)] = things
                index = pick(things)
                picks.append(index)
            return index

        chance = _SetUpChance(self._blank._chance.seed, pick_anew)
        game = self._lay_out(chance, self._position)
        start = None if game is None else self._with_open_places(game, chance.shuffles, picks)
        self._starts[tuple(picks)] = start
        return start

    def __len__(self) -> int:
        """How many have been laid out."""
        return len(self._starts)

    def with_seed(self, seed: str) -> Game[Any] | None:
        """The table as another seed lays it out."""
        return self._lay_out(Chance(seed), self._position)

    def _lay_out(self, chance: Chance, position: Mapping[str, Any]) -> Game[Any] | None:
        game = self._blank._copy()
        game._chance = chance
        try:
            engine = Engine(lambda: (game, position), Checkpoint(None, 0, None), None)
        except PlaymatError:
            return None
        return engine.checkpoint.game

    def _again(self, picks: list[int], position: Mapping[str, Any], **changes: Any) -> tuple[Game[Any] | None, Pools]:
        repeated = iter(picks)
        chance = _SetUpChance(self._blank._chance.seed, lambda things: next(repeated, 0) % len(things), **changes)
        return self._lay_out(chance, position), chance.shuffles

    def _with_open_places(self, game: Game[Any], shuffles: Pools, picks: list[int]) -> Start:
        fixed = {*self._named(game), *self._come_up}
        if type(game).arrange is Game.arrange:
            # The core overwrites a fresh deal, and treats all the cards that the position does not name alike.
            dealt, dealt_shuffles = self._again(picks, {})
            pools = self._pools(dealt or game, dealt_shuffles, (), picks, {})
            pools = [[card for card in pool if card not in fixed and _is_hidden(game, card)] for pool in pools]
        else:
            pools = self._pools(game, shuffles, fixed, picks, self._position)
        rank = game._rank
        options_of = {card: set_of(rank[each] for each in pool) for pool in pools for card in pool}
        slots: dict[int, Slot] = {}
        options = {}
        lying = {}
        for zone in game._zones():
            for position, card in enumerate(zone):
                if card in options_of:
                    unknown = len(slots) + 1
                    slots[unknown] = Slot(zone._place, position, card.back)
                    options[unknown] = options_of[card]
                    lying[unknown] = rank[card]
        secrets = self._open_secrets(game, picks)
        options.update({-number: set_of(range(sides)) for number, sides in secrets.items()})
        numbers = {-number: number for number in secrets}
        return Start(game, Possibilities(list(rank), slots, numbers, options, []), lying)

    def _named(self, game: Game[Any]) -> set[Component]:
        if not self._origin.position:
            return set()
        sheet = self._origin.sheet
        return sheet.named_cards(sheet.read(self._origin.position, position=True), game)

    def _pools(
        self,
        game: Game[Any],
        shuffles: Pools,
        fixed: Collection[Component],
        picks: list[int],
        position: Mapping[str, Any],
    ) -> Pools:
        """The sets of cards that can be swapped for each other. Raises `TooLarge` if the set-up is not so simple."""
        last_shuffle = {}
        for number, shuffle in enumerate(shuffles):
            for card in shuffle:
                if card in game._rank and card not in fixed and _is_hidden(game, card):
                    last_shuffle[card] = number
        for shuffle in shuffles:
            if len({last_shuffle[card] for card in shuffle if card in last_shuffle}) > 1:
                raise TooLarge
        in_game = [card for card in last_shuffle if card in game._known]
        for cards in (list(last_shuffle), in_game):
            for key in (last_shuffle.__getitem__, lambda card: (last_shuffle[card], card.back)):
                pools = _gathered(cards, key)
                if all(self._can_swap(game, pools, picks, position, seed) for seed in range(_SWAPS_TRIED)):
                    return pools
        raise TooLarge

    def _can_swap(
        self, game: Game[Any], pools: Pools, picks: list[int], position: Mapping[str, Any], seed: int
    ) -> bool:
        random = Random(seed)
        swap: dict[Component, Component] = {}
        for pool in pools:
            ring = sorted(pool, key=lambda _: random.random())
            swap.update(zip(ring, ring[1:] + ring[:1], strict=True))
        if not swap:
            return True
        other, _ = self._again(picks, position, swap=swap)
        if other is None:
            return False
        return _contents(other, {}) == _contents(game, swap) and fields_seen(other) == fields_seen(game)

    def _open_secrets(self, game: Game[Any], picks: list[int]) -> dict[int, int]:
        """The number of each secret that is rolled and not set by the position, with how many values it can have."""
        if not secrets_of(game):
            return {}
        indices = _secret_indices(game)
        turned = _secret_indices(self._again(picks, self._position, turn=1)[0] or game)
        rolled = {number for number in indices if turned.get(number) != indices[number]}
        for seed in range(_SEEDS_TRIED):
            repeated = iter(picks)
            chance = _SetUpChance(f"other {seed}", lambda things, rest=repeated: next(rest, 0) % len(things))  # type: ignore[misc]
            others = _secret_indices(self._lay_out(chance, self._position) or game)
            if any(others.get(number) != indices[number] for number in indices.keys() - rolled):
                raise TooLarge  # It comes from a shuffle or an open roll, and so may be tied to anything.
        hidden = [secret for secret in secrets_of(game) if secret._known_by != EVERYONE]
        return {secret._number: len(secret._among) for secret in hidden if secret._number in rolled}


def _is_hidden(game: Game[Any], card: Component) -> bool:
    return game._known.get(card) != EVERYONE


def _gathered(cards: list[Component], key: Callable[[Component], Hashable]) -> Pools:
    pools: dict[Hashable, list[Component]] = {}
    for card in cards:
        pools.setdefault(key(card), []).append(card)
    return [pool for pool in pools.values() if len(pool) > 1]


def _contents(game: Game[Any], swap: Mapping[Component, Component]) -> list[Collection[Component]]:
    contents: list[Collection[Component]] = []
    for zone in game._zones():
        cards = [swap.get(card, card) for card in zone]
        contents.append(cards if zone._place.ordered else set(cards))
    return contents


def _secret_indices(game: Game[Any]) -> dict[int, int]:
    return {secret._number: secret._index for secret in secrets_of(game) if secret._number}
