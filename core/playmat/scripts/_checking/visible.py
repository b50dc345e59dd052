"""The facts of an outcome without the hidden cards that have not come up, so that outcomes are few enough to list."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ..._game.facts import Path, plain
from ..._match.chances.problem import Problem
from ..._match.chances.sight import events_of
from ..._match.chances.stand_in import Needed, Undecided
from ..._match.chances.trial import Trial
from ..._match.engine import Engine
from ..._table import audience
from ..._table.audience import EVERYONE
from ..._table.events import components_of
from ..._table.secret import secrets_of
from ..._table.zones import Component

UNSEEN = "?"
_COVERED = 0


class VisibleFacts:
    """Gives each different set of facts a number."""

    def __init__(self, problem: Problem) -> None:
        self._match = problem.match
        self._reader = problem.reader
        self._sheet = problem.match._origin.sheet
        self._numbers: dict[str, int] = {}
        self._tables: list[dict[Path, Any]] = []

    def judge(self, engine: Engine, trial: Trial | None) -> int:
        with _secrets_covered(engine):
            table = self._match._guarded(self._facts, engine, self._unseen(engine, trial))
        text = repr(list(table.values()))
        if text not in self._numbers:
            self._numbers[text] = len(self._tables)
            self._tables.append(table)
        return self._numbers[text]

    def differences(self, numbers: Sequence[Hashable]) -> list[dict[Path, Any]]:
        """For each of these results, the facts that are not the same in all."""
        tables = [self._tables[number] for number in numbers if isinstance(number, int)]
        varying = [path for path, value in tables[0].items() if any(table[path] != value for table in tables)]
        return [{path: table[path] for path in varying if table[path] != UNSEEN} for table in tables]

    def _unseen(self, engine: Engine, trial: Trial | None) -> set[int]:
        """The `id` of each open card that has not come to a place where it is seen."""
        moved = {id(card) for event in events_of(engine, 0) for card in components_of(event)}
        unseen = set()
        for zone in engine.game._zones():
            if audience.overlaps(zone._place.seen, self._reader):
                if zone._place.seen != EVERYONE:
                    unseen.update(set(map(id, zone)) - moved)
            else:
                unseen.update(map(id, zone))
        return unseen.intersection(map(id, trial.cards.values())) if trial else unseen

    def _facts(self, engine: Engine, unseen: set[int]) -> dict[Path, Any]:
        def masked(value: Any) -> Any:
            if isinstance(value, Component):
                return UNSEEN if id(value) in unseen else value._written
            if isinstance(value, list | tuple):
                return [masked(item) for item in value]
            return plain(value)

        table: dict[Path, Any] = {}
        for path, fact in self._sheet.leaves.items():
            try:
                value = masked(self._sheet.raw(path, engine.game))
            except Needed as needed:
                if needed.unknown != _COVERED:
                    raise
                value = UNSEEN
            if fact.many and not fact.ordered and isinstance(value, list):
                value.sort(key=lambda item: (item == UNSEEN, len(str(item)) if type(item) is int else 0, str(item)))
            elif isinstance(value, list) and UNSEEN in value:
                value = UNSEEN
            table[path] = value
        table["to_move",] = [ask.player.name for ask in engine.open()]
        return table


@contextmanager
def _secrets_covered(engine: Engine) -> Iterator[None]:
    """Makes reading a secret that has not been shown to all raise `Needed`."""
    cover = Undecided()
    cover.unknown = _COVERED
    hidden = [secret for secret in secrets_of(engine.game) if secret._known_by != EVERYONE]
    values = [secret._among for secret in hidden]
    for secret in hidden:
        secret._among = cover
    yield
    for secret, among in zip(hidden, values, strict=True):
        secret._among = among
