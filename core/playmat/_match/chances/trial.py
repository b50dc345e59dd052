"""Plays once, with some cards decided and stand-ins for the rest."""

import sys
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from ..._table import audience
from ..._table.audience import NOBODY, Audience
from ..._table.chance import Chance
from ..._table.events import components_of
from ..._table.knowledge.counts import members_of
from ..._table.questions import Ask
from ..._table.secret import secrets_of
from ..._table.table import Table
from ..._table.zones import Component, Zone
from ..engine import Engine
from .bench import Bench
from .deals import TooLarge, turned
from .die import LooseRoll, parted
from .sight import events_of, noticed, table_seen
from .stand_in import TOKEN, Candidates, Needed, blank_of, is_stand_in
from .start import Start
from .steps import Asked, Dealt, Die, Narrowed, Opened, Rolled, Shuffled, Unknown, places_left

T = TypeVar("T")
_MOST_FACES = 10_000
_MOST_LOOSE_FACES = 100
_SHUFFLING_A_ZONE = Table.shuffle.__code__


class Cut(BaseException):
    """Ends a trial from within the rules, with its result."""

    def __init__(self, result: Hashable) -> None:
        self.result = result


DROPPED = "does not count"


class Guide(Protocol):
    """Decides the rolls and answers of a trial."""

    def roll(self, step: Rolled) -> int: ...

    def answer(self, trial: "Trial", ask: Ask) -> str: ...


class _Loose(NamedTuple):
    """A roll that is not quite decided, and how many answers had been given when it was made."""

    every_face: Narrowed
    answers: int


class Trial(Chance):
    """It is also the game's chance. With a `turn`, all that `dealt` leaves open gets a real card at once."""

    engine: Engine
    start: Start

    def __init__(self, bench: Bench, guide: Guide, dealt: Dealt, turn: int | None = None) -> None:
        super().__init__("")
        self.bench = bench
        self.problem = bench.problem
        self.guide = guide
        self.dealt = dict(dealt)
        self.turn = turn
        self.cards: dict[Unknown, Component] = {}
        self.answers: list[str] = []
        self.came_up: list[Callable[[], str]] = []
        self.loose: dict[Die, _Loose] = {}
        self.may_be_dropped = True
        self._shuffles = 0
        self._in_the_dark = False
        self._asked_so_far = NOBODY
        self._rolls_to_agree: list[Any] = []
        self._rolls: list[int] = []

    def play(self) -> None:
        """Raises `Needed` or `Cut` if it cannot go to the end."""
        problem = self.problem
        dealing = self.bench.dealing
        self._lay_out()
        if problem.past:
            self._rolls_to_agree = [result.value for result in problem.past.results if result.kind == "roll"]
        for number in range(len(problem.moves)):
            # Only the questions that the search itself answers may offer a card without naming it.
            dealing.offers_tokens = number == len(problem.moves) - 1 and not problem.is_past(number)
            if dealing.offers_tokens and any(problem.moves[number] in ask.offer for ask in self.engine.open()):
                self.may_be_dropped = False
            if not problem.play(self.engine, number):
                raise Cut(DROPPED)
        self.may_be_dropped = False
        dealing.offers_tokens = True
        while self.engine.suspended is not None:
            ask = self.engine.open()[0]
            self._asked_so_far |= audience.only(ask.player.seat)
            move = self.guide.answer(self, ask)
            self.answers.append(move)
            self.engine.step(ask, move)

    def _lay_out(self) -> None:
        start = self.problem.start(lambda things: self._pick(things, "picked blind"))
        if start is None:
            raise Cut(DROPPED)
        self.start = start
        if self.turn is not None:
            self.dealt.update(start.deals.completed(self.dealt, self.turn).items())
        for unknown in start.deals.pool_of.keys() & self.bench.eager - self.dealt.keys():
            raise Needed(unknown)
        decided = {unknown: start.cards[self.dealt[unknown]] for unknown in start.lying if unknown in self.dealt}
        self.cards.update((self.bench.stand_ins(start) | decided).items())
        self.bench.dealing.placed = set(decided.values())
        game = self.bench.table(start, decided)
        start.set_secrets(game, self.dealt)
        game._chance = self
        self.engine = self.problem.engine_of(game)

    def opened(self, unknown: Unknown) -> Opened:
        return Opened(unknown, self.start.deals.pool_of[unknown] if isinstance(unknown, int) else None)

    def named(self, move: str) -> str:
        """A move of an earlier trial, with the name of its card if that has been decided since."""
        prefix, token, number = move.partition(TOKEN)
        if not token or is_stand_in(self.cards[int(number)]):
            return move
        return prefix + self.cards[int(number)].name

    def _choose(self, things: Sequence[Any], *, gather_alike: bool = False) -> int:
        if len(things) > _MOST_FACES:
            raise TooLarge
        faces: dict[int, int] = {}
        for index, thing in enumerate(things):
            first = things.index(thing) if gather_alike else index
            faces[first] = faces.get(first, 0) + 1
        return self.guide.roll(Rolled(faces)) if len(faces) > 1 else 0

    def _pick(self, things: Sequence[Any], how: str) -> int:
        index = self._choose(things, gather_alike=all(type(thing) in (int, str) for thing in things))
        self._in_the_dark |= len(things) > 1
        self.came_up.append(lambda: f"{things[index]} {how}")
        return index

    def roll(self, faces: Sequence[T], preset: list[T] | None) -> T:
        if preset:
            face = preset.pop(0)
        elif 2 < len(faces) <= _MOST_LOOSE_FACES and not self._rolls_to_agree and set(map(type, faces)) == {int}:
            loose: T = self._roll_loosely(faces)
            return loose
        else:
            index = self._choose(faces, gather_alike=not isinstance(faces, range))
            face = faces[index]
            self._rolls.append(index)
            self.came_up.append(lambda: f"a roll of {face}")
        if self._rolls_to_agree and str(self._rolls_to_agree.pop(0)) != str(face):
            raise Cut(DROPPED)
        return face

    def _roll_loosely(self, faces: Sequence[Any]) -> Any:
        die = Die(len(self._rolls))
        possible = list(members_of(self.dealt.get(die, (1 << len(faces)) - 1)))
        if self.turn is not None:
            possible = turned(possible, self.turn + die.number)[:1]
            self.dealt[die] = 1 << possible[0]
        values = {face: faces[face] for face in possible}
        self._rolls.append(faces.index(faces[possible[0]]))
        if len(set(values.values())) == 1:
            self.came_up.append(lambda: f"a roll of {faces[possible[0]]}")
            return faces[possible[0]]
        self.loose[die] = _Loose(parted(die, values), len(self.answers))
        if die in self.bench.eager:
            raise Needed(die, self.loose[die].every_face)
        return LooseRoll(die, values)

    def roll_hidden(self, sides: int, number: int) -> int:
        index = self._choose(range(sides))
        self._in_the_dark = True
        self.came_up.append(lambda: f"a hidden roll of face {index + 1}")
        return index

    def pick_unseen(self, cards: Sequence[T]) -> T:
        in_order = self._in_lasting_order(cards)
        return in_order[self._pick(in_order, "picked blind")]

    def shuffle_unseen(self, cards: Sequence[T]) -> list[T]:
        left = self._in_lasting_order(cards)
        caller = sys._getframe(1)
        if caller.f_code is _SHUFFLING_A_ZONE and len(left) > 1:
            order: list[Any] = self._shuffle_later(caller.f_locals["zone"])
            return order
        order = []
        while len(left) > 1:
            order.append(left.pop(self._pick(left[:], "next in a shuffle")))
        return order + left

    def _in_lasting_order(self, things: Sequence[T]) -> list[T]:
        """An order that stays the same when a stand-in is decided, which that of a hand does not."""
        if not all(isinstance(thing, Component) for thing in things):
            return list(things)
        places = {id(card): place for place, card in enumerate(self.cards.values())}
        return sorted(things, key=lambda card: places.get(id(card), -1))

    def _shuffle_later(self, zone: Zone[Any]) -> list[Component]:
        """Fills the zone with new stand-ins, each for any of the cards that it held."""
        cards = self._in_lasting_order(sorted(zone, key=lambda card: self.bench.rank[card]))
        self._shuffles += 1
        unknowns = [Shuffled(self._shuffles, position, len(cards)) for position in range(len(cards))]
        waiting = [unknown for unknown in unknowns if unknown not in self.dealt]
        left = places_left(unknowns[0], self.dealt)
        if self.turn is not None:
            self.dealt.update(zip(waiting, turned(left, self.turn), strict=True))
        for unknown in waiting:
            if unknown in self.bench.eager and unknown not in self.dealt:
                raise Needed(unknown)
        faces: dict[Component, None] = {}
        for place in left:
            card = cards[place]
            faces.update(dict.fromkeys(blank_of(card).candidates.cards if is_stand_in(card) else [card]))
            self.bench.dealing.placed.discard(card)
        candidates = Candidates(list(faces))
        game = self.engine.game
        for card in cards:
            del game._known[card]
        for unknown in unknowns:
            is_decided = unknown in self.dealt
            card = cards[self.dealt[unknown]] if is_decided else self.bench.stand_in(unknown, candidates)
            self.cards[unknown] = card
            game._known[card] = zone._place.seen
        order = [self.cards[unknown] for unknown in unknowns]
        list.__setitem__(zone, slice(None), order)
        return order

    def question(self, ask: Ask) -> Asked:
        """The question with all that an answer to it may know."""
        seat = audience.only(ask.player.seat)
        askers = self._asked_so_far
        seen_by = self._who_has_seen(ask)
        in_the_dark = self._in_the_dark
        is_borrowed = in_the_dark and askers != seat
        waiting = []
        for unknown, viewers in seen_by.items():
            is_seen = audience.overlaps(viewers, askers)
            if unknown in self.dealt:
                in_the_dark |= isinstance(unknown, Shuffled) or not is_seen
            elif is_seen:
                waiting.append(unknown)
            is_borrowed |= is_seen and not audience.overlaps(viewers, seat)
        for unknown in waiting:
            if in_the_dark or is_borrowed or not isinstance(unknown, int) or unknown < 0:
                raise Needed(unknown)
        for die, loose in self.loose.items():
            if in_the_dark or is_borrowed:
                raise Needed(die, loose.every_face)
        return Asked(
            tuple(ask.offer),
            tuple(map(self.opened, waiting)),
            self._view(askers, ask) if in_the_dark else None,
            self._view(seat, ask) if is_borrowed else None,
        )

    def _who_has_seen(self, ask: Ask) -> dict[Unknown, Audience]:
        game = self.engine.game
        shown = {id(option): audience.only(ask.player.seat) for option in ask.offer.values()}
        for event in events_of(self.engine, 0):
            for card in components_of(event):
                shown[id(card)] = shown.get(id(card), NOBODY) | event.faces_seen_by
        seen_by: dict[Unknown, Audience] = {}
        for unknown, card in self.cards.items():
            if isinstance(unknown, Shuffled):
                seen_by[unknown] = shown.get(id(card), NOBODY) | game._known.get(card, NOBODY)
            elif id(card) in shown or unknown in self.dealt:
                seen_by[unknown] = shown.get(id(card), NOBODY)
        for unknown, known_by in self.start.known_by.items():
            seen_by[unknown] = seen_by.get(unknown, NOBODY) | known_by
        for secret in (*secrets_of(self.start.game), *secrets_of(game)):
            if -secret._number in self.start.deals.pool_of:
                seen_by[-secret._number] = secret._known_by
        return seen_by

    def _view(self, reader: Audience, ask: Ask) -> Hashable:
        game = self.engine.game
        backs: dict[int, str | None] = {}
        for unknown, card in self.cards.items():
            backs[id(card)] = self.start.candidates[unknown].back if isinstance(unknown, int) else None

        def back_of(card: Component) -> str | None:
            if id(card) in backs:
                return backs[id(card)]
            return card.back

        table = table_seen(game, reader, back_of)
        heard = tuple(noticed(events_of(self.engine, 0), reader, game))
        return ask.prompt, frozenset(ask.offer), tuple(self._rolls), heard, table

    def story(self, decided: Dealt) -> list[str]:
        """The rolls and draws that led here, in words. Only a trial with real cards can tell it."""
        lines = []
        for unknown, value in decided.items():
            if isinstance(unknown, Shuffled):
                lines.append(f"{self.cards[unknown]} as card {unknown.position + 1} after a shuffle")
            elif isinstance(unknown, int):
                lines.append(self.start.describe(unknown, value))
        return lines + [tell() for tell in self.came_up]
