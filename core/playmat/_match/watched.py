"""The action under way as one seat saw it, which a sample must match."""

from collections.abc import Container
from typing import Any, NamedTuple

from .._game.game import Game
from .._table import audience
from .._table.chance import Result
from .._table.events import components_in, components_of, glimpses, tell
from .._table.knowledge import journal
from .._table.knowledge.possible import Possibilities, possibilities
from .._table.knowledge.reading import entries_since, knowledge_of
from .._table.questions import Action
from .._table.zones import Component
from .engine import Checkpoint, Engine
from .origin import Deal
from .record import Record, first_record


class Answer(NamedTuple):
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


def cards_of(value: Any) -> list[Component]:
    return list(components_in(value.args if isinstance(value, Action) else value))


def secrets_seen(engine: Engine, seat: int) -> set[int]:
    """The numbers of the secrets that a seat was shown in an engine's past."""
    return {seen.secret for record in engine.records() for seen in glimpses(record.events, audience.only(seat))}


def possible_before(before: Game[Any], replay: Engine, seat: int, seen: Container[Component]) -> Possibilities:
    """What may have lain where before an action, given what the seat was shown and told in its replay."""
    start = before._sightings
    while isinstance(start, journal.Summary):
        start = start.previous
    knowledge = knowledge_of(before, audience.only(seat), seen)
    cards_lie_as_before = True
    for entry in entries_since(replay.game._sightings, start):
        if isinstance(entry, journal.Told):
            if cards_lie_as_before or not entry.spots:
                knowledge.read(entry)
        elif isinstance(entry, journal.Marked):
            cards_lie_as_before &= entry.spot.place.ordered
        elif not isinstance(entry, journal.Shown | journal.Replaced | journal.Unheard | journal.Summary):
            cards_lie_as_before = False
    return possibilities(before, knowledge, secrets_seen(replay, seat))


class WatchedAction:
    """It replays the true action, to learn what the seat saw of it."""

    def __init__(self, truth: Engine, seat: int) -> None:
        self.truth = truth
        self.seat = seat
        self.viewer = audience.only(seat)
        self.names = [player.name for player in truth.game.players]
        self.start = truth.action_checkpoint()
        self.is_setup = self.start.game is None
        table = self.start.game or self.table_before().game
        self.table = table
        self.knowledge_before = knowledge_of(table, self.viewer)
        before = self.table_before()
        results: list[Result] = []
        before.game._chance.results = results
        phase_is_secret = not self.is_setup and table.rules._phases[table.phase].secret
        self.sealed = self._sealed_answers(before.game, phase_is_secret)
        engine = self.engine_from(before)
        self.answers = self._replay(engine)
        open_actions = [answer for answer in self.sealed if not answer.secret]
        if not self.is_setup and self.answers:
            # The first move is a top-level action. A sealed one has been revealed, unless its phase is secret.
            first = self.answers[0]
            secret = first.option.secret or (first.secret and phase_is_secret)
            self.answers[0] = first._replace(secret=secret)
            if not secret:
                open_actions.append(first)
        self._note_cards(engine, open_actions)
        self.told = [self.told_in(record) for record in engine.records()][::-1]
        self.questions = self.questions_of(engine)
        self.possible = possible_before(table, engine, seat, self.seen)
        secrets = secrets_seen(engine, seat)
        self.results_seen = tuple(_as_seen(result, self.seen, secrets) for result in results)

    def table_before(self) -> Deal:
        """A copy of the true game as it was before the action, which may be the set-up."""
        if self.start.game is None:
            return Deal(*self.truth.deal())
        return Deal(self.start.game._copy(), None)

    def engine_from(self, before: Deal) -> Engine:
        """An engine at the start of the action, which takes the game for its own."""
        spare = before.game._copy()
        if not self.is_setup:
            return Engine(self.truth.deal, Checkpoint(None, 0, spare), first_record(), before.game)
        unused = [before.game]

        def deal() -> Deal:
            game = unused.pop() if unused else spare._copy()
            return Deal(game, before.position)

        return Engine(deal, Checkpoint(None, 0, None), None)

    def _sealed_answers(self, game: Game[Any], are_secret: bool) -> list[Answer]:
        answers = []
        for seat, text in game._sealed.items():
            move = f"{self.names[seat]}: {text}"
            action = game._offer(game.players[seat])[move]
            answers.append(Answer(seat, move, action, are_secret))
        return answers

    def _replay(self, engine: Engine) -> list[Answer]:
        asked = []
        for move in self.truth.moves_since(self.start.played):
            asked += [(ask, move) for ask in engine.open() if move in ask.offer]
            engine.replay(move)
        # Only now is it known which were secret: answers given together are told when the last is in.
        return [Answer(ask.player.seat, move, ask.offer[move], ask.secret) for ask, move in asked]

    def _note_cards(self, engine: Engine, open_actions: list[Answer]) -> None:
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

    def told_in(self, record: Record) -> list[object]:
        return [*glimpses(record.events, self.viewer), *tell(record.events, self.viewer, self.names)]

    def questions_of(self, engine: Engine) -> list[_OpenQuestion]:
        if engine.suspended is None:
            return []
        questions = []
        for ask in engine.open():
            if ask.player.seat == self.seat:
                questions.append(_OpenQuestion(self.seat, ask.prompt, tuple(ask.offer)))
            else:
                questions.append(_OpenQuestion(ask.player.seat))
        return questions

    def answers_like(self, true: Answer, offer: dict[str, Any]) -> list[str]:
        """The true answer if the seat heard it, or else all that fit what it saw."""
        cards = cards_of(true.option)
        if true.seat == self.seat or self._was_heard(true, cards):
            return [true.move] if true.move in offer else []
        if cards and self.moved.issuperset(cards):
            return [move for move, option in offer.items() if self._look_alike(cards_of(option), cards)]
        if true.secret:
            return list(offer)
        return [move for move, option in offer.items() if cards_of(option)]

    def _was_heard(self, answer: Answer, cards: list[Component]) -> bool:
        if answer.secret:
            return bool(cards) and self.shown.issuperset(cards)
        return self.seen.issuperset(cards)

    def _look_alike(self, cards: list[Component], true_cards: list[Component]) -> bool:
        same_backs = [card.back for card in cards] == [card.back for card in true_cards]
        return same_backs and self.shown.isdisjoint(cards)


def _as_seen(result: Result, seen: Container[Component], secrets: Container[int]) -> Result:
    """The result with None for each component or hidden roll that the seat has not seen."""
    if result.kind == "shuffle":
        return Result("shuffle", tuple(card if _is_among(card, seen) else None for card in result.value))
    if result.kind == "hidden roll":
        return result if result.value.number in secrets else Result(result.kind, None)
    if result.kind == "roll" or _is_among(result.value, seen):
        return result
    return Result(result.kind, None)


def _is_among(value: object, cards: Container[Component]) -> bool:
    return isinstance(value, Component) and value in cards
