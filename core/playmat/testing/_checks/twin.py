"""Checks that the log and the questions inside an action give away nothing that is hidden.

A sample cannot show this: it shares the player's past, and is dealt again until it reads the same. So they are checked
against a twin: the last action played again with the components that the player was not shown swapped among their
look-alikes.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..._errors import PlaymatError
from ..._game.game import Game
from ..._match.engine import Checkpoint, Engine
from ..._match.match import Match
from ..._match.record import first_record
from ..._match.sample import cards_of, redeal
from ..._table import audience
from ..._table.audience import EVERYONE, NOBODY, Audience
from ..._table.chance import Chance
from ..._table.events import tell
from ..._table.zones import Component
from ...text import quote
from .case import Fault, difference
from .hidden import KEEP_HIDDEN
from .locate import asking_lines, last_action_at, line_of_event

Swap = dict[Component, Component]


class _Choice(NamedTuple):
    """A move that a seat made, and the action or option that it stood for."""

    seat: int
    move: str
    value: Any


class _Line(NamedTuple):
    """A line that a seat is told. `event_index` is None for a move itself, and `form` is its template."""

    move_number: int
    event_index: int | None
    form: str
    text: str


class _Witness(dict[Component, Audience]):
    """A game's record of who knows each component, which also keeps who has known it at any time."""

    def __init__(self, known: dict[Component, Audience]) -> None:
        super().__init__(known)
        self.ever = dict(known)

    def __setitem__(self, card: Component, knowers: Audience) -> None:
        super().__setitem__(card, knowers)
        self.ever[card] = self.ever.get(card, NOBODY) | knowers

    def update(self, known: Any) -> None:
        for card, knowers in known.items():
            self[card] = knowers


def twins(match: Match) -> None:
    if not match.over and any(knowers != EVERYONE for knowers in match.state._known.values()):
        action = _LastAction(match)
        for seat in range(len(match.players)):
            action.compare(seat)


class _LastAction:
    """The action under way or just ended, or the set-up, played again to learn who was shown what."""

    def __init__(self, match: Match) -> None:
        self.match = match
        engine = match._engine
        self.start = engine.at(match.played - 1).action_checkpoint() if match.played else Checkpoint(None, 0, None)
        self.moves = engine.moves_since(self.start.played)
        game, position = self._before()
        self.sealed = [self._sealed_choice(game, seat) for seat in game._sealed]
        witness = game._known = _Witness(game._known)
        self.chance = game._chance.heard = []
        self.replay = self._engine(game, position)
        self.answers = []
        for move in self.moves:
            ask = next(ask for ask in self.replay.open() if move in ask.offer)
            self.answers.append(_Choice(ask.player.seat, move, ask.offer[move]))
            self.replay.step(ask, move)
        self.ever = witness.ever

    def _before(self) -> tuple[Game[Any], Any]:
        return self.match._origin.deal() if self.start.game is None else (self.start.game._copy(), None)

    def _engine(self, game: Game[Any], position: Any) -> Engine:
        if self.start.game is not None:
            return Engine(self.match._origin.deal, Checkpoint(None, 0, game._copy()), first_record(), game)
        ahead = [game]
        return Engine(lambda: (ahead.pop(), position) if ahead else self._before(), self.start, None)

    def _sealed_choice(self, game: Game[Any], seat: int) -> _Choice:
        player = game.players[seat]
        move = player._prefix + game._sealed[seat]
        return _Choice(seat, move, game._offer(player)[move])

    def _swap_for(self, seat: int) -> Swap:
        """Pairs each component that the seat was never shown with another of the same back."""
        alike: dict[str, list[Component]] = {}
        for card, knowers in self.ever.items():
            if not audience.includes(knowers, seat):
                alike.setdefault(card.back, []).append(card)
        swap: Swap = {}
        for cards in alike.values():
            order = Chance(f"twin {self.match.played}").shuffled(cards)
            swap.update(zip(order, [*order[1:], order[0]], strict=True))
        return {card: other for card, other in swap.items() if card is not other}

    def _twin(self, seat: int, swap: Swap) -> Engine | None:
        game, position = self._before()
        for zone in game._zones():
            list.__setitem__(zone, slice(None), [swap.get(card, card) for card in zone])
        game._known = {swap.get(card, card): knowers for card, knowers in game._known.items()}
        redeal(game, seat, game._rank, game._chance)  # moves nothing: it sorts the hands and empties the caches
        game._chance.echo = tuple((kind, _swapped(result, swap)) for kind, result in self.chance)
        for choice in self.sealed:
            offer = game._offer(game.players[choice.seat])
            same = _counterpart(choice, offer, swap)
            if not same:
                return None
            game._sealed[choice.seat] = offer[same].text
        twin = self._engine(game, position)
        for choice in self.answers:
            ask = next((ask for ask in twin.open() if ask.player.seat == choice.seat), None)
            if not ask:
                return None
            same = _counterpart(choice, ask.offer, swap)
            if not same:
                return None
            twin.step(ask, same)
        return twin

    def compare(self, seat: int) -> None:
        match = self.match
        player = match.players[seat]
        swap = self._swap_for(seat)
        if not swap:
            return
        try:
            twin = self._twin(seat, swap)
            if twin is None or _outline(twin.game, seat) != _outline(self.replay.game, seat):
                return  # what is hidden made things go another way, in the open
            asked = match._with(self.replay).question(player)
            asked_twin = match._with(twin).question(player)
        except PlaymatError:
            return
        told = list(_told(self.replay, seat, match.players))
        told_twin = list(_told(twin, seat, match.players))
        if len(told) != len(told_twin):
            return
        for line, twin_line in zip(told, told_twin, strict=True):
            if line.text == twin_line.text:
                continue
            if line.form != twin_line.form and not _names_a_swapped(line.text, twin_line.text, swap):
                return
            raise self._leak(player, line)
        lines = asking_lines(match._with(self.replay))
        if asked and asked_twin and asked != asked_twin and lines and lines == asking_lines(match._with(twin)):
            how = difference(asked, asked_twin, "question")
            raise Fault(
                "hidden", f"{player} is asked about components they cannot see ({how}). {KEEP_HIDDEN}", lines[0]
            )

    def _leak(self, player: str, line: _Line) -> Fault:
        message = f"{player} is told {quote(line.text)}, which gives away a component that {player} was not shown."
        if line.event_index is not None:
            where = line_of_event(self.match, self.start.played + line.move_number, line.event_index)
            if where:
                return Fault("hidden", f"{message} Log it only `to` those who see it, or `reveal` it.", where)
        mend = "Give the Action, or its Phase if sealed, `secret=True`; or move the component with `shown=True`."
        return Fault("hidden", f"{message} {mend}", last_action_at(self.match))


def _swapped(result: Any, swap: Swap) -> Any:
    if isinstance(result, list):
        return [_swapped(item, swap) for item in result]
    return swap.get(result, result) if isinstance(result, Component) else result


def _counterpart(choice: _Choice, offer: dict[str, Any], swap: Swap) -> str | None:
    """The move of the twin that does with its components what the choice did with the true ones."""
    move = choice.move
    cards = cards_of(choice.value)
    if not any(card in swap for card in cards):
        return move if move in offer else None
    wanted = _swapped(cards, swap)
    renamed = move
    for card, other in zip(cards, wanted, strict=True):
        if card.name in move:
            renamed = renamed.replace(card.name, other.name)
    fitting = [option for option in offer if cards_of(offer[option]) == wanted]
    return next((option for option in (move, renamed, *fitting) if option in fitting), None)


def _outline(game: Game[Any], seat: int) -> list[list[object]]:
    """Where the components lie, as far as the seat can tell."""

    def as_seen(card: Component) -> object:
        return card if audience.includes(game._known[card], seat) else card.back

    return [sorted(map(as_seen, zone), key=str) for zone in game._zones()]


def _told(engine: Engine, seat: int, names: tuple[str, ...]) -> Iterator[_Line]:
    for number, record in enumerate(reversed(list(engine.records()))):
        if audience.includes(record.audience, seat):
            yield _Line(number, None, "", record.move)
        for index, event in enumerate(record.events):
            for text in tell([event], audience.only(seat), names):
                yield _Line(number, index, re.sub(r"\d+", "0", event.template), text)


def _names_a_swapped(text: str, twin_text: str, swap: Swap) -> bool:
    def names(card: Component, text: str) -> bool:
        return any(re.search(rf"(?<!\w){re.escape(str(name))}(?!\w)", text) for name in (card.name, card.id))

    return any(names(card, text) and names(other, twin_text) for card, other in swap.items())
