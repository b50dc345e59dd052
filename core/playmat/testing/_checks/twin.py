"""Checks that the log and the questions inside an action give away nothing that is hidden.

A sample cannot show this: it shares the player's past, and is dealt again until it reads the same. So they are checked
against a twin: the last action played again with the components that the player was not shown swapped among their
look-alikes, or with other values in the secrets that the player was not shown.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..._errors import PlaymatError
from ..._game.game import Game
from ..._match.engine import Checkpoint, Engine
from ..._match.match import Match
from ..._match.record import first_record
from ..._match.sample import empty_caches
from ..._match.watched import cards_of
from ..._table import audience
from ..._table.audience import EVERYONE, NOBODY, Audience
from ..._table.chance import Chance, Result
from ..._table.events import Glimpse, glimpses, tell
from ..._table.knowledge import journal
from ..._table.knowledge.counts import set_of
from ..._table.knowledge.reading import entries_since, knowledge_of
from ..._table.questions import Action
from ..._table.secret import Secrets
from ..._table.zones import Component
from ...text import quote
from .case import Fault, difference
from .hidden import KEEP_HIDDEN
from .locate import asking_lines, last_action_at, line_of_event
from .secret_twin import OtherSecrets
from .swapping import Chosen, Swap, another, changed_names, counterpart, names_a_change, swap_components, swapped

_TWINS_FOR_A_TEST = 5
_MAKE_IT_SECRET = "Give the Action, or its Phase if sealed, `secret=True`"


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
    game = match.state
    if not match.over and (Secrets in game._parts or any(knowers != EVERYONE for knowers in game._known.values())):
        action = _LastAction(match)
        for seat in range(len(match.players)):
            action.compare_cards(seat)
            if Secrets in game._parts:
                action.compare_secrets(seat)


class _LastAction:
    """The action under way or just ended, or the set-up, played again to learn who was shown what."""

    def __init__(self, match: Match) -> None:
        self.match = match
        engine = match._engine
        self.start = engine.at(match.played - 1).action_checkpoint() if match.played else Checkpoint(None, 0, None)
        self.moves = engine.moves_since(self.start.played)
        game, position = self._before()
        self.table_before = game._copy()
        self.journal_before = game._sightings
        self.is_sealed_in_secret = self.start.game is not None and game.rules._phases[game.phase].secret
        self.sealed = [self._sealed_choice(game, seat) for seat in game._sealed]
        witness = game._known = _Witness(game._known)
        self.results: list[Result] = []
        game._chance.results = self.results
        self.replay = self._engine(game, position)
        self.answers = []
        for move in self.moves:
            ask = next(ask for ask in self.replay.open() if move in ask.offer)
            option = ask.offer[move]
            self.replay.step(ask, move)
            secret = ask.secret
            if isinstance(option, Action):
                secret = option.secret or self.is_sealed_in_secret
            self.answers.append(Chosen(ask.player.seat, move, option, secret))
        self.ever = witness.ever

    def _before(self) -> tuple[Game[Any], Any]:
        return self.match._origin.deal() if self.start.game is None else (self.start.game._copy(), None)

    def _engine(self, game: Game[Any], position: Any) -> Engine:
        if self.start.game is not None:
            return Engine(self.match._origin.deal, Checkpoint(None, 0, game._copy()), first_record(), game)
        ahead = [game]
        return Engine(lambda: (ahead.pop(), position) if ahead else self._before(), self.start, None)

    def _sealed_choice(self, game: Game[Any], seat: int) -> Chosen:
        player = game.players[seat]
        move = player._prefix + game._sealed[seat]
        return Chosen(seat, move, game._offer(player)[move], self.is_sealed_in_secret)

    def _swap_for(self, seat: int) -> Swap:
        """Pairs each component that the seat was never shown with another of which it knows just the same."""
        rank = self.table_before._rank
        unseen = set_of(rank[card] for card, knowers in self.ever.items() if not audience.includes(knowers, seat))
        sets = {values & unseen for values in self._sets_known_to(seat)} if unseen else set()
        alike: dict[object, list[Component]] = {}
        for card, knowers in self.ever.items():
            if not audience.includes(knowers, seat):
                kind = (card.back, *[values >> rank[card] & 1 for values in sets])
                alike.setdefault(kind, []).append(card)
        swap: Swap = {}
        for cards in alike.values():
            order = Chance(f"twin {self.match.played}").shuffled(cards)
            swap.update(zip(order, [*order[1:], order[0]], strict=True))
        return {card: other for card, other in swap.items() if card is not other}

    def _sets_known_to(self, seat: int) -> set[int]:
        """The sets of components by which the seat could tell one unseen card from another."""
        reader = audience.only(seat)
        sets = {told.passing_cards for told in self._told_truths() if told.heard_by & reader}
        for game in (self.table_before, self.match.state):
            knowledge = knowledge_of(game, reader)
            for options in (knowledge.options, *(count.passing for count in knowledge.counts)):
                sets.update(values for unknown, values in options.items() if unknown > 0)
        return sets

    def _twin(self, seat: int, swap: Swap, secrets: OtherSecrets | None) -> Engine | None:
        game, position = self._before()
        swap_components(game, swap)
        results = [Result(kind, swapped(value, swap)) for kind, value in self.results]
        if secrets:
            secrets.lay_out(game)
            results = [secrets.result(result) for result in results]
        game._chance.to_repeat = tuple(results)
        empty_caches(game)

        def move_for(choice: Chosen, offer: dict[str, Any]) -> str | None:
            if secrets and secrets.written and choice.secret and choice.seat != seat and not cards_of(choice.value):
                return another(choice, offer)
            return counterpart(choice, offer, swap)

        for choice in self.sealed:
            offer = game._offer(game.players[choice.seat])
            same = move_for(choice, offer)
            if not same:
                return None
            game._sealed[choice.seat] = offer[same].text
        twin = self._engine(game, position)
        for choice in self.answers:
            ask = twin.ask_of(choice.seat)
            if not ask:
                return None
            same = move_for(choice, ask.offer)
            if not same:
                return None
            twin.step(ask, same)
        return twin

    def compare_cards(self, seat: int) -> None:
        if swap := self._swap_for(seat):
            self._compare(seat, swap, None)

    def compare_secrets(self, seat: int) -> None:
        """Other values often pass a test as the true ones do, so what was told to others needs several twins."""
        was_left_out = any(not audience.includes(told.heard_by, seat) for told in self._told_truths())
        for number in range(_TWINS_FOR_A_TEST if was_left_out else 1):
            secrets = OtherSecrets(self.table_before, self.replay, self.results, seat, self.match.played + number)
            self._refuse_open_writing(self.match.players[seat], secrets)
            self._compare(seat, {}, secrets)

    def _told_truths(self) -> list[journal.Told]:
        entries = entries_since(self.replay.game._sightings, self.journal_before)
        return [entry for entry in entries if isinstance(entry, journal.Told)]

    def _refuse_open_writing(self, player: str, secrets: OtherSecrets) -> None:
        """A twin repeats the moves that all have heard, so it cannot show that one of them spells out a secret."""
        choices = [*self.sealed, *self.answers]
        if any(choice.secret for choice in choices):
            return
        for choice in choices:
            spelt_out = choice.value.args if isinstance(choice.value, Action) else ()
            for secret in secrets.written:
                if any(type(arg) is type(secret.value) and arg == secret.value for arg in spelt_out):
                    message = f"{player} is told {quote(choice.move)}, which gives away the secret that it writes."
                    raise Fault("hidden", f"{message} {_MAKE_IT_SECRET}.", last_action_at(self.match))

    def _looks_the_same(self, twin: Engine, seat: int, secrets: OtherSecrets | None) -> bool:
        """It does not if what is hidden made things go another way, in the open."""
        if _outline(twin.game, seat) != _outline(self.replay.game, seat):
            return False
        if _glimpses(twin, seat) != _glimpses(self.replay, seat):
            return False
        match = self.match
        player = match.players[seat]
        return secrets is None or match._with(twin).view(player) == match._with(self.replay).view(player)

    def _compare(self, seat: int, swap: Swap, secrets: OtherSecrets | None) -> None:
        match = self.match
        player = match.players[seat]
        try:
            twin = self._twin(seat, swap, secrets)
            if twin is None or not self._looks_the_same(twin, seat, secrets):
                return
            asked = match._with(self.replay).question(player)
            asked_twin = match._with(twin).question(player)
        except PlaymatError:
            return
        changes = secrets.changed_values(twin.game) if secrets else changed_names(swap)
        what = "a secret" if secrets else "a component"
        told = list(_told(self.replay, seat, match.players))
        told_twin = list(_told(twin, seat, match.players))
        if len(told) != len(told_twin):
            return
        for line, twin_line in zip(told, told_twin, strict=True):
            if line.text == twin_line.text:
                continue
            if line.form != twin_line.form and not names_a_change(line.text, twin_line.text, changes):
                return
            raise self._leak(player, line, what)
        lines = asking_lines(match._with(self.replay))
        if asked and asked_twin and asked != asked_twin and lines and lines == asking_lines(match._with(twin)):
            how = difference(asked, asked_twin, "question")
            things = "secrets" if secrets else "components"
            message = f"{player} is asked about {things} they cannot see ({how})."
            raise Fault("hidden", f"{message} {KEEP_HIDDEN}", lines[0])

    def _leak(self, player: str, line: _Line, what: str) -> Fault:
        message = f"{player} is told {quote(line.text)}, which gives away {what} that {player} was not shown."
        if line.event_index is not None:
            where = line_of_event(self.match, self.start.played + line.move_number, line.event_index)
            if where:
                return Fault("hidden", f"{message} Log it only `to` those who see it, or `reveal` it.", where)
        mend = f"{_MAKE_IT_SECRET}; or move the component with `shown=True`."
        return Fault("hidden", f"{message} {mend}", last_action_at(self.match))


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


def _glimpses(engine: Engine, seat: int) -> list[Glimpse]:
    return [seen for record in engine.records() for seen in glimpses(record.events, audience.only(seat))]
