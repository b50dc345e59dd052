"""Samples: games that one seat cannot tell from the true one.

Hidden components are dealt anew at the start of the action under way. Those that the seat has seen since stay
where they were, as do the rolls; answers that it did not hear are chosen afresh. The replay is accepted only
if the seat is told the same things.
"""

from collections.abc import Container
from typing import Any

from .._errors import RuleError
from .._game.game import Game
from .._table.chance import Chance
from .._table.events import Event, components_in, components_of, tell
from .._table.questions import Action, Ask
from .._table.state import clone
from .._table.zones import Component, Zone
from .engine import Checkpoint, Engine
from .record import Record, first_record

FAIR_TRIES = 400
"""After so many rejected deals, more and more hidden components are left as they are, so that one succeeds."""
_LAST_TRY = FAIR_TRIES + 100


def redeal(game: Game[Any], seat: int, keep: Container[Component], chance: Chance) -> None:
    """Swaps the components that the seat cannot place among those with the same back."""
    bit, known, rank = 1 << seat, game._known, game._rank.__getitem__
    zones = [zone for zone in game._zones() if zone and not zone._place.seen & bit]
    slots: dict[str, list[tuple[Zone[Any], int, int]]] = {}
    for zone in zones:
        place = zone._place
        for index, card in enumerate(zone):
            if not known[card] & bit and card not in keep:
                slots.setdefault(card.back, []).append((zone, index, known[card] if place.ordered else place.seen))
    for back in sorted(slots):
        cards = chance.shuffled(sorted([zone[index] for zone, index, _ in slots[back]], key=rank))
        for (zone, index, knowers), card in zip(slots[back], cards, strict=True):
            list.__setitem__(zone, index, card)
            known[card] = knowers
    for zone in zones:
        if not zone._place.ordered:
            list.sort(zone, key=rank)
    for holder, _ in game._holders():
        for name, default in holder._defaults.items():
            if name[0] == "_":
                setattr(holder, name, clone(default, ()))


def _fresh_start(game: Game[Any], seed: int, echo: tuple[tuple[str, Any], ...] = ()) -> None:
    game._chance, game.rolls = Chance(f"sample {seed}", 0, echo), {}


def _cards_of(value: Any) -> list[Component]:
    return list(components_in(value.args if isinstance(value, Action) else value))


class Sampler:
    """Makes samples of one position for one seat."""

    def __init__(self, truth: Engine, seat: int) -> None:
        self.truth, self.seat, self.bit = truth, seat, 1 << seat
        self.names = [player.name for player in truth.game.players]
        if truth.suspended is not None:
            self._watch_action()

    def sample(self, seed: int) -> Engine:
        chance = Chance(f"deal {seed}")
        if self.truth.suspended is None:
            world = self.truth.game._copy()
            redeal(world, self.seat, (), chance)
            _fresh_start(world, seed)
            for other in sorted(world._sealed.keys() - {self.seat}):
                world._sealed[other] = chance.pick(list(world._offer(world.players[other]).values())).text
            return Engine(self.truth.deal, Checkpoint(None, 0, world._copy()), first_record(), world)
        for attempt in range(_LAST_TRY + 1):
            if engine := self._try(seed, chance, max(attempt - FAIR_TRIES, 0) / (_LAST_TRY - FAIR_TRIES)):
                return engine
        raise RuleError(f"The plugin {self.truth.game.name} plays differently when this action is replayed.")

    def _start(self, game: Game[Any], position: Any) -> Engine:
        """An engine at the start of the action, which takes `game` for its own."""
        if self.start.game is not None:
            return Engine(self.truth.deal, Checkpoint(None, 0, game._copy()), first_record(), game)
        blank, ahead = game._copy(), [game]

        def deal() -> tuple[Game[Any], Any]:
            return (ahead.pop() if ahead else blank._copy()), position

        return Engine(deal, Checkpoint(None, 0, None), None)

    def _before(self) -> tuple[Game[Any], Any]:
        return self.truth.deal() if self.start.game is None else (self.start.game._copy(), None)

    def _watch_action(self) -> None:
        """Replays the true action, to learn what the seat saw of it."""
        self.start = self.truth.action_checkpoint()
        game, position = self._before()
        heard = game._chance.heard = []
        self.sealed = {s: game._offer(game.players[s])[f"{self.names[s]}: {t}"] for s, t in game._sealed.items()}
        engine = self._start(game, position)
        self.answers: list[tuple[Ask, str]] = []
        for move in self.truth.moves_since(self.start.played):
            self.answers += [(ask, move) for ask in engine.open() if move in ask.offer]
            engine.replay(move)
        events: list[Event] = [event for record in engine.records() for event in record.events]
        self.moved = {card for event in events for card in components_of(event)}
        self.shown = {card for event in events if event.faces_seen_by & self.bit for card in components_of(event)}
        self.seen = self.shown | {card for card, knowers in game._known.items() if knowers & self.bit}
        self.sealed_secret = self.start.game is not None and game.rules._phases[self.start.game.phase].secret
        for ask, move in self.answers[:1] if self.start.game is not None else ():
            ask.secret = ask.offer[move].secret or (ask.secret and self.sealed_secret)
            if not ask.secret:
                self.seen.update(_cards_of(ask.offer[move]))
        if not self.sealed_secret:
            self.seen.update(card for action in self.sealed.values() for card in _cards_of(action))
        self.heard, self.told = heard, [self._told(record) for record in engine.records()][::-1]
        self.questions = self._questions(engine)

    def _told(self, record: Record) -> list[str]:
        return list(tell(record.events, self.bit, self.names))

    def _questions(self, engine: Engine) -> list[Any]:
        asks = engine.open() if engine.suspended is not None else ()
        return [(a.prompt, list(a.offer)) if a.player.seat == self.seat else a.player.seat for a in asks]

    def _try(self, seed: int, chance: Chance, honesty: float) -> Engine | None:
        """One deal and replay, which keeps the share `honesty` of the hidden components as they truly are."""
        game, position = self._before()
        keep = self.seen
        if honesty:
            cards = list(game._rank)
            keep = keep | set(chance.shuffled(cards)[: round(honesty * len(cards))])
        redeal(game, self.seat, keep, chance)
        _fresh_start(game, seed, tuple((kind, _as_seen(kind, result, keep)) for kind, result in self.heard))
        game._chance.used = chance.used << 16  # each try gets other shuffles
        for other, action in self.sealed.items():
            offer, true = game._offer(game.players[other]), f"{self.names[other]}: {action.text}"
            if not (move := self._answer(other, self.sealed_secret, true, action, offer, chance, honesty)):
                return None
            game._sealed[other] = offer[move].text
        engine = self._start(game, position)
        if self._told(engine.past) != self.told[0]:
            return None
        for (true_ask, true), told in zip(self.answers, self.told[1:], strict=True):
            seat = true_ask.player.seat
            if not (ask := next((ask for ask in engine.open() if ask.player.seat == seat), None)):
                return None
            move = self._answer(seat, true_ask.secret, true, true_ask.offer[true], ask.offer, chance, honesty)
            if move is None:
                return None
            engine.step(ask, move)
            if engine.suspended is None or self._told(engine.past) != told:
                return None
        return engine if self._questions(engine) == self.questions else None

    def _answer(
        self, seat: int, secret: bool, true: str, value: Any, offer: dict[str, Any], chance: Chance, honesty: float
    ) -> str | None:
        """The true answer if the seat heard it, or else a fresh one that fits what it saw."""
        cards = _cards_of(value)
        heard = bool(cards) and self.shown.issuperset(cards) if secret else self.seen.issuperset(cards)
        if seat == self.seat or heard or honesty > 0.5:
            return true if true in offer else None
        backs = [card.back for card in cards] if cards and self.moved.issuperset(cards) else None
        fitting = [
            move
            for move, option in offer.items()
            if (backs is None and (secret or _cards_of(option)))
            or ([card.back for card in _cards_of(option)] == backs and self.shown.isdisjoint(_cards_of(option)))
        ]
        return chance.pick(fitting) if fitting else None


def _as_seen(kind: str, result: Any, seen: Container[Component]) -> Any:
    if kind == "shuffle":
        return tuple(card if card in seen else None for card in result)
    return result if kind == "roll" or result in seen else None
