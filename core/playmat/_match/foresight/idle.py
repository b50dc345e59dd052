"""Moves that surely do nothing.

A move does nothing if it leaves the table as an empty action would, which is used up or passes the turn, and nobody
is asked or shown anything on the way.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, NoReturn

from ..._game.game import Game
from ..._table import audience, suspend
from ..._table.audience import EVERYONE, NOBODY
from ..._table.chance import Chance
from ..._table.compound import Compound
from ..._table.events import Event, Moved, components_of, glimpses, tell
from ..._table.player import Player
from ..._table.questions import Action
from ..._table.secret import Secret
from ..._table.state import State
from ..._table.zones import Component
from ..chances.sight import ANYBODY
from ..chances.trial import Trial
from ..engine import Engine

_NOTHING = Action("nothing", lambda player: None)
_END_TURN = Action("nothing", lambda player: player.game.end_turn())


class _NoChance(Chance):
    """Stops an empty action that leads to a roll or a shuffle, since no one table then stands for it."""

    def _numbers(self, count: int) -> NoReturn:
        raise LookupError


class Idle(NamedTuple):
    """The table after an empty action, and what happened on the way, such as the next player's draw."""

    table: Hashable
    events: Counter[Hashable]


def idle_ends(new_table: Callable[[], Game[Any]], seat: int) -> list[Idle]:
    """Where an empty action leads and, if that keeps the turn, where one that passes it does."""
    ends = []
    for action in (_NOTHING, _END_TURN):
        after = new_table()
        turns = after._flow_turns
        after._chance = _NoChance("")
        with suppress(Exception):  # A game's `perform` need not cope with an action that it has never offered.
            is_asking = suspend.start(after._act, after.players[seat], action, False) is not None
            if not is_asking and not after.over:
                ends.append(Idle(_table(after), Counter(map(_event, after._events))))
        if not ends or after._flow_turns != turns:
            break
    return ends


def told_if_idle(before: Game[Any], after: Engine, ends: Sequence[Idle]) -> tuple[str, ...] | None:
    """What the one move since `before` has logged, if it did nothing. Otherwise None."""
    if after.played > 1 or after.suspended is not None or not ends:
        return None
    table = _table(after.game)
    for end in ends:
        if end.table == table:
            own = _without(after.past.events, end.events)
            if not _shows_anything(own, before):
                return tuple(tell(own, ANYBODY, [player.name for player in before.players]))
    return None


def is_idle_in(seat: int, engine: Engine, trial: Trial) -> Hashable:
    """A claim. It gives the log, since a sentence that depends on a hidden card tells something of it."""
    start = trial.start

    def table_before() -> Game[Any]:
        game = start.with_cards({unknown: trial.cards[unknown] for unknown in start.lying}, trial.bench.rank)
        start.set_secrets(game, trial.dealt)
        return game

    return told_if_idle(table_before(), engine, idle_ends(table_before, seat))


def _without(events: Iterable[Event], usual: Counter[Hashable]) -> list[Event]:
    left = usual.copy()
    own = []
    for event in events:
        key = _event(event)
        left[key] -= 1
        if left[key] < 0:
            own.append(event)
    return own


def _shows_anything(events: Sequence[Event], before: Game[Any]) -> bool:
    players = audience.of(range(len(before.players)))
    if any(glimpse.is_news for glimpse in glimpses(events, players)):
        return True
    for event in events:
        for card in components_of(event):
            if audience.without(event.faces_seen_by & players, before._known.get(card, EVERYONE)) != NOBODY:
                return True
    return False


def _event(event: Event) -> Hashable:
    if isinstance(event, Moved):
        return event.template, id(event.card), event.source, event.target, event.faces_seen_by
    return _frozen(event)


def _table(game: Game[Any]) -> Hashable:
    """All the state, hidden or not, and who knows where each component lies."""
    holders = tuple(_frozen(holder._fields()) for holder, _ in game._holders())
    known = frozenset((id(card), known_by) for card, known_by in game._known.items())
    return holders, known


def _frozen(value: Any) -> Hashable:
    """A form that can be compared. It reads nothing of a component, which may be a stand-in."""
    if value is None or type(value) in (int, str, bool):
        plain: Hashable = value
        return plain
    if isinstance(value, Component):
        return "component", id(value)
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    if isinstance(value, dict):
        return tuple(map(_frozen, value.items()))
    if isinstance(value, Player):
        return "player", value.seat
    if isinstance(value, Secret):
        return "secret", value._number, value._index, value._known_by
    if isinstance(value, State):
        return type(value), _frozen(value._fields())
    if isinstance(value, Compound):
        return _frozen(value._contents())
    return repr(value)
