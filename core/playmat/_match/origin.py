"""How a match begins: its rules, seats, seed and position."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from .._errors import SetupError
from .._game.facts import FactSheet, nest
from .._game.game import Game
from .._ruleset.rules import Rules
from .._table.chance import Chance
from ..text import fold, quote

_TURNS_TEXT = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
DEFAULT_NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")
MAX_NAME_LENGTH = 40


class Origin:
    """How a match began. Its forks and samples share it."""

    def __init__(self, rules: Rules, names: tuple[str, ...], seed: int, position: Mapping[str, Any] | None) -> None:
        self.rules, self.names, self.seed, self.position = rules, names, seed, position
        self._sheet: FactSheet | None = None

    def blank(self) -> Game[Any]:
        rules, count = self.rules, len(self.names)
        if count not in rules._blanks:
            blank = rules.game._blank(rules, count)
            rules._fact_names = {fold(key) for key in FactSheet(blank).tree}
            rules._blanks[count] = blank
        game = rules._blanks[count]._copy()
        game._chance = Chance(str(self.seed))
        for player, name in zip(game.players, self.names, strict=True):
            if fold(name) in rules._fact_names:
                raise SetupError(f"A player cannot be called {quote(name)}: scripts use that name for a fact.")
            player.name, player._prefix = name, f"{name}: "
        return game

    def deal(self) -> tuple[Game[Any], Mapping[str, Any] | None]:
        game = self.blank()
        if self.position is None:
            return game, None
        return game, nest(FactSheet(game).read(self.position, position=True)) if self.position else {}

    @property
    def sheet(self) -> FactSheet:
        self._sheet = self._sheet or FactSheet(self.blank())
        return self._sheet


def seat_names(rules: Rules, players: int | Iterable[str] | None) -> tuple[str, ...]:
    """The players' names, checked."""
    seats = rules.game.seats if isinstance(rules.game.seats, range) else range(rules.game.seats, rules.game.seats + 1)
    if isinstance(players, str):
        raise SetupError(f"Give the players as a number or a list of names, not as the text {quote(players)}.")
    names = None if players is None or isinstance(players, int) else tuple(n.strip() for n in players)
    count = len(names) if names is not None else players if isinstance(players, int) else seats[0]
    if count not in seats:
        allowed = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
        raise SetupError(f"{rules.game.title or rules.game.name} is for {allowed} players, not {count}.")
    if names is None:
        return (*DEFAULT_NAMES, *(f"Player {n}" for n in range(len(DEFAULT_NAMES) + 1, count + 1)))[:count]
    for seat, name in enumerate(names):
        if not fold(name) or len(name) > MAX_NAME_LENGTH:
            problem = f"a name has 1 to {MAX_NAME_LENGTH} characters, and more than dots and quotes"
        elif any(c in ":：," or unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _TURNS_TEXT for c in name):
            problem = "a name cannot hold a colon, a comma or a control character"
        elif fold(name) in ("pass", "none", "yes", "no"):
            problem = "moves and facts use that word"
        elif fold(name) in map(fold, names[:seat]):
            problem = "two players cannot have one name"
        else:
            continue
        raise SetupError(f"A player cannot be called {quote(name)}: {problem}.")
    return names
