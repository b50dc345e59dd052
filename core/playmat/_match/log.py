"""The past of a match as one reader may know it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from .._table import audience
from .._table.audience import EVERYONE, NOBODY, ONLOOKER, Audience
from .._table.events import LogLine, SaidAside, components_of, glimpses, tell
from .engine import Engine
from .record import InheritedLog, Record


def read_log(engine: Engine, inherited: Sequence[InheritedLog], reader: Audience, since: int) -> list[LogLine]:
    """The lines from move number `since` on. What a sample inherited counts as part of its set-up, move 0."""
    names = [player.name for player in engine.game.players]
    lines: list[LogLine] = []
    if since <= 0:
        for log in reversed(inherited):
            shared = reader & log.reader
            if shared == NOBODY:
                shared = ONLOOKER
            for record in reversed(list(log.past.backwards())):
                lines += lines_of(record, 0, shared, names)
    count = max(engine.played - since + 1, 0)
    records = list(islice(engine.records(), count))
    first_number = engine.played - len(records) + 1
    for number, record in enumerate(reversed(records), first_number):
        lines += lines_of(record, number, reader, names)
    return lines


def lines_of(record: Record, number: int, reader: Audience, names: Sequence[str]) -> Iterator[LogLine]:
    if audience.overlaps(record.audience, reader):
        yield LogLine(record.move, number, is_move=True)
    for event in record.events:
        for text in tell([event], reader, names):
            yield LogLine(text, number, minor=isinstance(event, SaidAside))


def revealed_between(earlier: Engine, later: Engine, records: Sequence[Record]) -> bool:
    """Whether anything was rolled or unsealed, or anything hidden seen, in the records between two moments."""
    then = earlier.game
    now = later.game
    if now._chance.used != then._chance.used or now.rolls != then.rolls:
        return True
    if then._sealed or then.rules._phases[then.phase].together:
        moves_still_sealed = len(now._sealed) - len(then._sealed)
        if len(records) > moves_still_sealed:
            return True
    players = audience.of(range(len(now.players)))
    for record in records:
        if any(glimpse.is_news for glimpse in glimpses(record.events, players)):
            return True
        for event in record.events:
            saw = event.faces_seen_by & players
            for card in components_of(event):
                knew = then._known.get(card, EVERYONE)
                if audience.without(saw, knew) != NOBODY:
                    return True
    return False
