"""Samples: games that one seat cannot tell from the true one.

Hidden components are dealt anew at the start of the action under way. Those that the seat has seen since stay
where they were, as do the rolls; answers that it did not hear are chosen afresh. The replay is accepted only
if the seat is told the same things.
"""

from collections.abc import Container
from typing import Any, NamedTuple

from .._errors import RuleError
from .._game.game import Game
from .._table import audience
from .._table.audience import Audience
from .._table.chance import Chance, Result
from .._table.events import components_in, components_of, tell
from .._table.questions import Action
from .._table.state import clone
from .._table.zones import Component, Zone
from .engine import Checkpoint, Engine
from .origin import Deal
from .record import Record, first_record

FAIR_TRIES = 400
"""After so many rejected deals, more and more hidden components are left as they are, so that one succeeds."""
_LAST_TRY = FAIR_TRIES + 100
_DRAWS_PER_TRY = 65_536
"""Each try starts this much further along the random stream, and so gets other shuffles."""


class _Slot(NamedTuple):
    """Where a hidden component lies, and who will know the one that is dealt there."""

    zone: Zone[Any]
    position: int
    known_by: Audience


class _Answer(NamedTuple):
    """A move of the true game, and the option that it stood for."""

    seat: int
    move: str
    option: Any
    secret: bool


class _OpenQuestion(NamedTuple):
    """An open question as the seat sees it: of another player's, only whose it is."""

    seat: int
    prompt: str = ""
    moves: tuple[str, ...] = ()


def redeal(game: Game[Any], seat: int, keep: Container[Component], chance: Chance) -> None:
    """Swaps the components that the seat cannot place among those with the same back."""
    viewer = audience.only(seat)
    known = game._known
    rank = game._rank.__getitem__
    hidden_zones = [zone for zone in game._zones() if zone and not zone._place.seen & viewer]
    slots_by_back: dict[str, list[_Slot]] = {}
    for zone in hidden_zones:
        place = zone._place
        for position, card in enumerate(zone):
            if not known[card] & viewer and card not in keep:
                known_by = known[card] if place.ordered else place.seen
                slots_by_back.setdefault(card.back, []).append(_Slot(zone, position, known_by))
    for back in sorted(slots_by_back):
        slots = slots_by_back[back]
        cards = sorted([slot.zone[slot.position] for slot in slots], key=rank)
        for slot, card in zip(slots, chance.shuffled(cards), strict=True):
            list.__setitem__(slot.zone, slot.position, card)
            known[card] = slot.known_by
    for zone in hidden_zones:
        if not zone._place.ordered:
            list.sort(zone, key=rank)
    _empty_caches(game)


def _empty_caches(game: Game[Any]) -> None:
    for holder, _ in game._holders():
        for name, default in holder._defaults.items():
            if name[0] == "_":
                setattr(holder, name, clone(default, ()))


def _give_new_chance(game: Game[Any], seed: int, to_repeat: tuple[Result, ...] = ()) -> None:
    game._chance = Chance(f"sample {seed}", 0, to_repeat)
    game.rolls = {}


def cards_of(value: Any) -> list[Component]:
    return list(components_in(value.args if isinstance(value, Action) else value))


class Sampler:
    """Makes samples of one position for one seat. It serves for as long as `past` is the true game's."""

    def __init__(self, truth: Engine, seat: int) -> None:
        self.truth = truth
        self.past = truth.past
        self.seat = seat
        self.viewer = audience.only(seat)
        self.names = [player.name for player in truth.game.players]
        if truth.suspended is not None:
            self._watch_action()

    def sample(self, seed: int) -> Engine:
        chance = Chance(f"deal {seed}")
        if self.truth.suspended is None:
            return self._between_actions(seed, chance)
        for attempt in range(_LAST_TRY + 1):
            share_kept = max(attempt - FAIR_TRIES, 0) / (_LAST_TRY - FAIR_TRIES)
            if engine := self._try(seed, chance, share_kept):
                return engine
        raise RuleError(f"The plugin {self.truth.game.name} plays differently when this action is replayed.")

    def _between_actions(self, seed: int, chance: Chance) -> Engine:
        game = self.truth.game._copy()
        redeal(game, self.seat, (), chance)
        _give_new_chance(game, seed)
        for other in sorted(game._sealed.keys() - {self.seat}):
            actions = list(game._offer(game.players[other]).values())
            game._sealed[other] = chance.pick(actions).text
        return self._engine_of(game)

    def _engine_of(self, game: Game[Any]) -> Engine:
        return Engine(self.truth.deal, Checkpoint(None, 0, game._copy()), first_record(), game)

    def _before_action(self) -> Deal:
        """A copy of the true game as it was before the action under way, which may be the set-up."""
        if self.start.game is None:
            return Deal(*self.truth.deal())
        return Deal(self.start.game._copy(), None)

    def _start(self, before: Deal) -> Engine:
        """An engine at the start of the action, which takes the game for its own."""
        if self.start.game is not None:
            return self._engine_of(before.game)
        spare = before.game._copy()
        unused = [before.game]

        def deal() -> Deal:
            game = unused.pop() if unused else spare._copy()
            return Deal(game, before.position)

        return Engine(deal, Checkpoint(None, 0, None), None)

    def _watch_action(self) -> None:
        """Replays the true action, to learn what the seat saw of it."""
        self.start = self.truth.action_checkpoint()
        before = self._before_action()
        game = before.game
        self.results: list[Result] = []
        game._chance.heard = self.results
        phase_is_secret = self.start.game is not None and game.rules._phases[game.phase].secret
        self.sealed: list[_Answer] = []
        for seat, text in game._sealed.items():
            move = f"{self.names[seat]}: {text}"
            action = game._offer(game.players[seat])[move]
            self.sealed.append(_Answer(seat, move, action, phase_is_secret))
        engine = self._start(before)
        self.answers = self._replay(engine)
        open_actions = [answer for answer in self.sealed if not answer.secret]
        if self.start.game is not None and self.answers:
            # The first move is a top-level action. A sealed one has been revealed, unless its phase is secret.
            first = self.answers[0]
            secret = first.option.secret or (first.secret and phase_is_secret)
            self.answers[0] = first._replace(secret=secret)
            if not secret:
                open_actions.append(first)
        self._note_cards(engine, open_actions)
        self.told = [self._told(record) for record in engine.records()][::-1]
        self.questions = self._questions(engine)

    def _replay(self, engine: Engine) -> list[_Answer]:
        asked = []
        for move in self.truth.moves_since(self.start.played):
            asked += [(ask, move) for ask in engine.open() if move in ask.offer]
            engine.replay(move)
        # Only now is it known which were secret: answers given together are told when the last is in.
        return [_Answer(ask.player.seat, move, ask.offer[move], ask.secret) for ask, move in asked]

    def _note_cards(self, engine: Engine, open_actions: list[_Answer]) -> None:
        """Notes what the action `moved`, which of that was `shown` to the seat, and all that it has `seen`."""
        self.moved: set[Component] = set()
        self.shown: set[Component] = set()
        for record in engine.records():
            for event in record.events:
                self.moved.update(components_of(event))
                if audience.includes(event.faces_seen_by, self.seat):
                    self.shown.update(components_of(event))
        self.seen = self.shown | {card for card, known_by in engine.game._known.items() if known_by & self.viewer}
        for action in open_actions:
            self.seen.update(cards_of(action.option))

    def _told(self, record: Record) -> list[str]:
        return list(tell(record.events, self.viewer, self.names))

    def _questions(self, engine: Engine) -> list[_OpenQuestion]:
        if engine.suspended is None:
            return []
        questions = []
        for ask in engine.open():
            if ask.player.seat == self.seat:
                questions.append(_OpenQuestion(self.seat, ask.prompt, tuple(ask.offer)))
            else:
                questions.append(_OpenQuestion(ask.player.seat))
        return questions

    def _try(self, seed: int, chance: Chance, share_kept: float) -> Engine | None:
        """One deal and replay, which leaves a share of the hidden components as they truly are."""
        before = self._before_action()
        game = before.game
        keep = self.seen
        if share_kept:
            cards = chance.shuffled(list(game._rank))
            keep = keep | set(cards[: round(share_kept * len(cards))])
        redeal(game, self.seat, keep, chance)
        _give_new_chance(game, seed, tuple(_as_seen(result, keep) for result in self.results))
        game._chance.used = chance.used * _DRAWS_PER_TRY
        for true in self.sealed:
            offer = game._offer(game.players[true.seat])
            move = self._answer(true, offer, chance, share_kept)
            if move is None:
                return None
            game._sealed[true.seat] = offer[move].text
        engine = self._start(before)
        if self._told(engine.past) != self.told[0]:
            return None
        for true, told in zip(self.answers, self.told[1:], strict=True):
            ask = engine.ask_of(true.seat)
            if ask is None:
                return None
            move = self._answer(true, ask.offer, chance, share_kept)
            if move is None:
                return None
            engine.step(ask, move)
            if engine.suspended is None or self._told(engine.past) != told:
                return None
        return engine if self._questions(engine) == self.questions else None

    def _answer(self, true: _Answer, offer: dict[str, Any], chance: Chance, share_kept: float) -> str | None:
        """The true answer if the seat heard it, or else a fresh one that fits what it saw."""
        cards = cards_of(true.option)
        if true.seat == self.seat or self._was_heard(true, cards) or share_kept > 0.5:
            return true.move if true.move in offer else None
        if cards and self.moved.issuperset(cards):
            fitting = [move for move, option in offer.items() if self._look_alike(cards_of(option), cards)]
        elif true.secret:
            fitting = list(offer)
        else:
            fitting = [move for move, option in offer.items() if cards_of(option)]
        return chance.pick(fitting) if fitting else None

    def _was_heard(self, answer: _Answer, cards: list[Component]) -> bool:
        if answer.secret:
            return bool(cards) and self.shown.issuperset(cards)
        return self.seen.issuperset(cards)

    def _look_alike(self, cards: list[Component], true_cards: list[Component]) -> bool:
        same_backs = [card.back for card in cards] == [card.back for card in true_cards]
        return same_backs and self.shown.isdisjoint(cards)


def _as_seen(result: Result, seen: Container[Component]) -> Result:
    """The result with None for each component that the seat has not seen."""
    if result.kind == "shuffle":
        return Result("shuffle", tuple(card if card in seen else None for card in result.value))
    if result.kind == "roll" or result.value in seen:
        return result
    return Result(result.kind, None)
