"""Checks that a player is told nothing that is hidden from them.

A sample shows what leaks from the table as it stands. But it shares the player's past, and is dealt again until it
reads the same, so the log and the questions inside an action are checked against a twin: the last action played
again with the components that the player was not shown swapped among their look-alikes.
"""

import re
from collections.abc import Iterator
from random import Random
from typing import Any

from .._errors import PlaymatError, RuleError
from .._game.game import Game
from .._game.viewer import Viewer
from .._match.engine import Checkpoint, Engine
from .._match.match import Match
from .._match.notation import Reader
from .._match.record import first_record
from .._match.sample import _cards_of, redeal
from .._table import audience
from .._table.audience import EVERYONE
from .._table.chance import Chance
from .._table.events import tell
from .._table.zones import Component
from ..text import quote
from ._case import Fault, difference, pick_move
from ._lines import asked_at, asking_lines, defined_at, last_action_at, line_of_event, raised_at
from ._position_checks import wrong_moves

Swap = dict[Component, Component]
_MEND = "Keep it from them, or `reveal` the component if they may know."


def samples(match: Match) -> None:
    players = [*match.to_move[:1], match.players[match.played % len(match.players)]]
    for player in dict.fromkeys(players) if not match.over else ():
        wrong = wrong_moves(match, player) if player in match.to_move else []
        truth = _as_seen(match, player, wrong)
        try:
            sample = match.sample(player, match.played)
            seen = _as_seen(sample, player, wrong)
            random = Random(match.played)
            for _ in range(4):
                if not sample.over:
                    sample.play(pick_move(sample, random))
        except RuleError as error:
            message = f"The rules break once what {player} cannot see is dealt anew, as bots do: {error}"
            raise Fault("samples", message, raised_at(error, match.rules) or asked_at(match)) from None
        if aspect := next((aspect for aspect in truth if truth[aspect] != seen[aspect]), ""):
            message = f"{player} can tell this game from one with the hidden components dealt anew"
            how = difference(truth[aspect], seen[aspect], aspect)
            raise Fault("hidden", f"{message} ({how}). {_MEND}", _shown_at(match, aspect, how))


def _as_seen(match: Match, player: str, wrong: list[str]) -> dict[str, Any]:
    return {
        "view": match.view(player),
        "compact view": match.view(player, compact=True),
        "public view": match.view(),
        "scores": match.scores(),
        "to move": match.to_move,
        "question": match.question(player),
        "refusal": {move: match._guarded(_refusal, match, move) for move in wrong if player in match.to_move},
        "log": [line.text for line in match.log(player)],
    }


def _refusal(match: Match, move: str) -> str:
    reader = Reader(match._engine)
    player, text = reader._split(move)
    return str(reader._refusal(player, next(ask for ask in match._engine.open() if ask.player is player), text))


def _shown_at(match: Match, aspect: str, how: str) -> str:
    game = match.state
    if aspect.endswith("view"):
        own = [f".panels.{panel.title}." for panel in game.view(Viewer(None)).panels]
        drawers = [getattr(module, "playmat_panels", None) for module in game.rules.modules]
        by_module = ".panels." in how and not any(title in how for title in own)
        return next(filter(None, map(defined_at, [*(drawers if by_module else ()), game.view, type(game)])), "")
    method = {"scores": game.score, "refusal": game.why_not}.get(aspect)
    return defined_at(method) or asked_at(match)


class _Witness(dict[Component, int]):
    """A game's record of who knows each component, which also keeps who has known it at any time."""

    def __init__(self, known: dict[Component, int]) -> None:
        super().__init__(known)
        self.ever = dict(known)

    def __setitem__(self, card: Component, knowers: int) -> None:
        super().__setitem__(card, knowers)
        self.ever[card] = self.ever.get(card, 0) | knowers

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
        self.sealed = {seat: self._sealed_action(game, seat) for seat in game._sealed}
        witness = game._known = _Witness(game._known)
        self.chance = game._chance.heard = []
        self.replay = self._engine(game, position)
        self.answers = []
        for move in self.moves:
            ask = next(ask for ask in self.replay.open() if move in ask.offer)
            self.answers.append((ask.player.seat, move, ask.offer[move]))
            self.replay.step(ask, move)
        self.ever = witness.ever

    def _before(self) -> tuple[Game[Any], Any]:
        return self.match._origin.deal() if self.start.game is None else (self.start.game._copy(), None)

    def _engine(self, game: Game[Any], position: Any) -> Engine:
        if self.start.game is not None:
            return Engine(self.match._origin.deal, Checkpoint(None, 0, game._copy()), first_record(), game)
        ahead = [game]
        return Engine(lambda: (ahead.pop(), position) if ahead else self._before(), self.start, None)

    def _sealed_action(self, game: Game[Any], seat: int) -> tuple[str, Any]:
        player = game.players[seat]
        move = player._prefix + game._sealed[seat]
        return move, game._offer(player)[move]

    def _swap_for(self, seat: int) -> Swap:
        """Pairs each component that the seat was never shown with another of the same back."""
        alike: dict[str, list[Component]] = {}
        for card, knowers in self.ever.items():
            if not knowers >> seat & 1:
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
        for other, (move, action) in self.sealed.items():
            offer = game._offer(game.players[other])
            if not (same := _counterpart(move, action, offer, swap)):
                return None
            game._sealed[other] = offer[same].text
        twin = self._engine(game, position)
        for mover, move, value in self.answers:
            ask = next((ask for ask in twin.open() if ask.player.seat == mover), None)
            if not ask or not (same := _counterpart(move, value, ask.offer, swap)):
                return None
            twin.step(ask, same)
        return twin

    def compare(self, seat: int) -> None:
        match, player = self.match, self.match.players[seat]
        if not (swap := self._swap_for(seat)):
            return
        try:
            twin = self._twin(seat, swap)
            if twin is None or _outline(twin.game, seat) != _outline(self.replay.game, seat):
                return  # what is hidden made things go another way, in the open
            asked, asked_twin = (match._with(engine).question(player) for engine in (self.replay, twin))
        except PlaymatError:
            return
        told, told_twin = (list(_told(engine, seat, match.players)) for engine in (self.replay, twin))
        if len(told) != len(told_twin):
            return
        for (number, index, template, text), (_, _, twin_template, twin_text) in zip(told, told_twin, strict=True):
            if text == twin_text:
                continue
            if template != twin_template and not _names_a_swapped(text, twin_text, swap):
                return
            message = f"{player} is told {quote(text)}, which gives away a component that {player} was not shown."
            if index >= 0 and (where := line_of_event(match, self.start.played + number, index)):
                raise Fault("hidden", f"{message} Log it only `to` those who see it, or `reveal` it.", where)
            mend = "Give the Action, or its Phase if sealed, `secret=True`; or move the component with `shown=True`."
            raise Fault("hidden", f"{message} {mend}", last_action_at(match))
        lines = asking_lines(match._with(self.replay))
        if asked and asked_twin and asked != asked_twin and lines and lines == asking_lines(match._with(twin)):
            how = difference(asked, asked_twin, "question")
            raise Fault("hidden", f"{player} is asked about components they cannot see ({how}). {_MEND}", lines[0])


def _swapped(result: Any, swap: Swap) -> Any:
    if isinstance(result, list):
        return [_swapped(item, swap) for item in result]
    return swap.get(result, result) if isinstance(result, Component) else result


def _counterpart(move: str, value: Any, offer: dict[str, Any], swap: Swap) -> str | None:
    """The move of the twin that does with its components what `move` did with the true ones."""
    cards = _cards_of(value)
    if not any(card in swap for card in cards):
        return move if move in offer else None
    wanted = _swapped(cards, swap)
    renamed = move
    for card, other in zip(cards, wanted, strict=True):
        renamed = renamed.replace(card.name, other.name) if card.name in move else renamed
    fitting = [option for option in offer if _cards_of(offer[option]) == wanted]
    return next((option for option in (move, renamed, *fitting) if option in fitting), None)


def _outline(game: Game[Any], seat: int) -> list[list[object]]:
    """Where the components lie, as far as the seat can tell."""
    zones = [[card if game._known[card] >> seat & 1 else card.back for card in zone] for zone in game._zones()]
    return [sorted(zone, key=str) for zone in zones]


def _told(engine: Engine, seat: int, names: tuple[str, ...]) -> Iterator[tuple[int, int, str, str]]:
    """Each line that the seat is told: its move, its event (-1 for the move itself), its form and its text."""
    for number, record in enumerate(reversed(list(engine.records()))):
        if audience.includes(record.audience, seat):
            yield number, -1, "", record.move
        for index, event in enumerate(record.events):
            for text in tell([event], audience.only(seat), names):
                yield number, index, re.sub(r"\d+", "0", event.template), text


def _names_a_swapped(text: str, twin_text: str, swap: Swap) -> bool:
    def names(card: Component, text: str) -> bool:
        return any(re.search(rf"(?<!\w){re.escape(str(name))}(?!\w)", text) for name in (card.name, card.id))

    return any(names(card, text) and names(other, twin_text) for card, other in swap.items())
