"""How a match begins: its rules, seats, seed and position."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property
from random import SystemRandom
from typing import Any, NamedTuple

from .._errors import SetupError
from .._game.copying import blank_game
from .._game.facts import nest
from .._game.game import Game
from .._ruleset.rules import Rules
from .._table.chance import Chance
from ..text import fold, quote
from .fact_sheet import FactSheet
from .flow_facts import is_flow_fact

DEFAULT_NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")
MAX_NAME_LENGTH = 40
MAX_SEED_DIGITS = 300
_SEED_LIMIT = 10**MAX_SEED_DIGITS
_DIRECTION_MARKS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_CONTROL_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")


class Deal(NamedTuple):
    """A game that has yet to be set up, and the position, if any, to lay out on it."""

    game: Game[Any]
    position: Mapping[str, Any] | None


class Origin:
    """How a match began. Its forks share it."""

    def __init__(self, rules: Rules, names: tuple[str, ...], seed: int, position: Mapping[str, Any] | None) -> None:
        if isinstance(seed, int) and abs(seed) >= _SEED_LIMIT:
            raise SetupError(f"A seed has at most {MAX_SEED_DIGITS} digits. Choose a shorter one.")
        self.rules = rules
        self.names = names
        self.seed = seed
        self.position = position
        self._sheet: FactSheet | None = None

    def blank(self) -> Game[Any]:
        rules = self.rules
        count = len(self.names)
        if count not in rules._blanks:
            blank = blank_game(rules, count)
            rules._fact_names = {fold(key) for key, fact in FactSheet(blank).tree.items() if not is_flow_fact(fact)}
            rules._blanks[count] = blank
        game = rules._blanks[count]._copy()
        game._chance = Chance(str(self.seed))
        for player, name in zip(game.players, self.names, strict=True):
            if fold(name) in rules._fact_names:
                raise SetupError(f"A player cannot be called {quote(name)}: scripts use that name for a fact.")
            player.name = name
            player._prefix = f"{name}: "
        return game

    def deal(self) -> Deal:
        game = self.blank()
        if self.position is None:
            return Deal(game, None)
        if not self.position:
            return Deal(game, {})
        facts = FactSheet(game).read(self.position, position=True)
        return Deal(game, nest(facts))

    @property
    def sheet(self) -> FactSheet:
        self._sheet = self._sheet or FactSheet(self.blank())
        return self._sheet

    @cached_property
    def of_samples(self) -> "Origin":
        """The same rules and seats, without the seed and position, which would give away all that is hidden."""
        return Origin(self.rules, self.names, 0, None)


def fresh_seed() -> int:
    """A seed too large to be found by trying deals against one's own hand. TOML's integers hold no more."""
    return SystemRandom().getrandbits(63)


def default_names(count: int) -> tuple[str, ...]:
    """The names of so many players who have given none."""
    numbered = [f"Player {number}" for number in range(len(DEFAULT_NAMES) + 1, count + 1)]
    return (*DEFAULT_NAMES[:count], *numbered)


def seat_names(rules: Rules, players: int | Iterable[str] | None) -> tuple[str, ...]:
    """The players' names, checked."""
    if isinstance(players, str):
        raise SetupError(f"Give the players as a number or a list of names, not as the text {quote(players)}.")
    if players is None or isinstance(players, int):
        count = _seat_range(rules)[0] if players is None else players
        _check_count(rules, count)
        return default_names(count)
    names = tuple(name.strip() for name in players)
    _check_count(rules, len(names))
    for seat, name in enumerate(names):
        if problem := _problem_with(name, names[:seat]):
            raise SetupError(f"A player cannot be called {quote(name)}: {problem}.")
    return names


def _seat_range(rules: Rules) -> range:
    seats = rules.game.seats
    return seats if isinstance(seats, range) else range(seats, seats + 1)


def _check_count(rules: Rules, count: int) -> None:
    seats = _seat_range(rules)
    if count not in seats:
        allowed = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
        raise SetupError(f"{rules.game.title or rules.game.name} is for {allowed} players, not {count}.")


def _problem_with(name: str, taken: Iterable[str]) -> str:
    if not fold(name) or len(name) > MAX_NAME_LENGTH:
        return f"a name has 1 to {MAX_NAME_LENGTH} characters, and more than dots and quotes"
    for character in name:
        is_control = unicodedata.category(character) in _CONTROL_CATEGORIES or character in _DIRECTION_MARKS
        if is_control or character in ":：,":
            return "a name cannot hold a colon, a comma or a control character"
    if fold(name) in ("pass", "none", "yes", "no"):
        return "moves and facts use that word"
    if fold(name) in map(fold, taken):
        return "two players cannot have one name"
    return ""
