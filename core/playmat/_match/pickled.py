"""A match as data that pickle can carry to another process: where it starts, and the moves since.

Events and suspended rules hold functions, so they are made again by playing the moves.
"""

from typing import Any, NamedTuple

from .._game.game import Game
from .._ruleset.rules import Rules
from .._table.audience import NOBODY, ONLOOKER, Audience
from .._table.chance import Chance
from .._table.events import LogLine, Said, SaidAside
from .._table.zones import Component
from . import snapshot
from .engine import Checkpoint, Engine
from .log import read_log
from .origin import Deal, Origin
from .record import InheritedLog, Record, first_record


class _Id(NamedTuple):
    """Stands for a component, since a rule set knows its own by identity."""

    id: str


class _Move(NamedTuple):
    player: str
    move: str
    audience: Audience


class _ToldLog(NamedTuple):
    """A sample's inherited log, with only what its reader and an onlooker were told."""

    reader: Audience
    lines: dict[Audience, list[LogLine]]


class Pickled:
    """All that is needed to make a match again. Of a sample it holds nothing of the true game."""

    def __init__(self, origin: Origin, engine: Engine, inherited: tuple[InheritedLog, ...]) -> None:
        rules = origin.rules
        self.game = rules.game
        self.modules = [type(module) for module in rules.modules]
        self.options = {key: value for key, value in rules.options.items() if value != rules._declared[key].default}
        self.overrides = rules.overrides
        self.names = origin.names
        self.seed = origin.seed
        self.position = origin.position
        self.logs = [_told(engine, log) for log in inherited]
        start = engine.checkpoint
        while start.earlier is not None:
            start = start.earlier
        self.earliest = start.played
        self.moves = [_Move(record.player, record.move, record.audience) for record in engine.records_since(0)]
        self.state: dict[str, Any] | None = None
        self.chance: Any = None
        self.sampled_position: Any = None
        has_logged_set_up = start.played == 0 and bool(engine.past_at(0).events)
        if start.game is not None and not has_logged_set_up:
            self.state = snapshot.dump(start.game)
            self.chance = _packed_chance(start.game)
        elif inherited:  # a sample taken during the set-up, which has chance of its own
            game, position = engine.deal()
            self.chance = _packed_chance(game)
            self.sampled_position = _packed(position)

    def origin(self) -> Origin:
        rules = Rules.load(self.game, self.modules, self.options, self.overrides)
        return Origin(rules, self.names, self.seed, self.position)

    def engine(self, origin: Origin) -> Engine:
        def blank() -> Game[Any]:
            game = origin.blank()
            if self.state is not None:
                snapshot.load(game, self.state)
            game._chance = Chance(*_unpacked(self.chance, origin.rules))
            return game

        def sampled_deal() -> Deal:
            return Deal(blank(), _unpacked(self.sampled_position, origin.rules))

        if self.state is None:
            engine = Engine(sampled_deal if self.chance else origin.deal, Checkpoint(None, 0, None), None)
        else:
            past = first_record()
            for earlier in self.moves[: self.earliest]:
                past = Record(past, earlier.player, earlier.move, [], earlier.audience)
            engine = Engine(origin.deal, Checkpoint(None, self.earliest, blank()), past)
        for later in self.moves[self.earliest :]:
            engine.replay(later.move)
        return engine

    def inherited(self) -> tuple[InheritedLog, ...]:
        return tuple(InheritedLog(_records(log), log.reader) for log in self.logs)


def _told(engine: Engine, log: InheritedLog) -> _ToldLog:
    lines = {}
    for reader in {log.reader, ONLOOKER} - {NOBODY}:
        whole = read_log(engine, [log], reader, 0)
        own = read_log(engine, [], reader, 0)
        lines[reader] = whole[: len(whole) - len(own)]
    return _ToldLog(log.reader, lines)


def _records(log: _ToldLog) -> Record:
    past = first_record()
    for reader, lines in log.lines.items():
        for line in lines:
            if line.is_move:
                past = Record(past, "", line.text, [], reader)
            else:
                kind = SaidAside if line.minor else Said
                past = Record(past, "", "", [kind(line.text, (), reader, reader)], NOBODY)
    return past


def _packed_chance(game: Game[Any]) -> Any:
    chance = game._chance
    return _packed((chance.seed, chance.used, tuple(tuple(result) for result in chance.to_repeat)))


def _packed(value: Any) -> Any:
    if isinstance(value, Component):
        return _Id(str(value.id))
    if type(value) in (tuple, list):
        return type(value)(_packed(item) for item in value)
    if type(value) is dict:
        return {key: _packed(item) for key, item in value.items()}
    return value


def _unpacked(value: Any, rules: Rules) -> Any:
    if isinstance(value, _Id):
        return rules.components[value.id]
    if type(value) in (tuple, list):
        return type(value)(_unpacked(item, rules) for item in value)
    if type(value) is dict:
        return {key: _unpacked(item, rules) for key, item in value.items()}
    return value
