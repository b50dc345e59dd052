"""The names at a table, of which automata take the last seats."""

from collections.abc import Iterable

from .._errors import SetupError
from .._ruleset.rules import Rules
from ..text import join
from .origin import default_names, seat_names


def table_names(rules: Rules, players: int | Iterable[str] | None) -> tuple[str, ...]:
    """Everybody's name, checked. `players` counts the automata in, unless that makes too small a table."""
    if not rules.automata or isinstance(players, str):
        return seat_names(rules, players)
    own_names = [automaton.name for automaton in rules.automata]
    if players is None or isinstance(players, int):
        size = _size(rules, rules.seats[0] if players is None else players)
        return seat_names(rules, [*default_names(size - len(own_names)), *own_names])
    names = list(players)
    if _size(rules, len(names)) > len(names):
        names += own_names
    return seat_names(rules, names)


def _size(rules: Rules, given: int) -> int:
    for size in (given, given + len(rules.automata)):
        if size in rules.seats:
            return size
    game = rules.game.title or rules.game.name
    automata = join(automaton.name for automaton in rules.automata)
    allowed = join(map(str, rules.seats), "or")
    raise SetupError(f"{game} is for {allowed} players here, counting {automata}, not {given}.")
