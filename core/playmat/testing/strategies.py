"""Hypothesis strategies for games. They need hypothesis to be installed."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from hypothesis import strategies as st

from .._game.game import Game
from .._game.plugin import Module
from .._match.match import Match
from .._match.origin import Origin
from .._ruleset.rules import Rules
from ._checks.case import Case, pick_move
from ._verify import seatings

__all__ = ["matches", "moves"]


def matches(
    game: str | type[Game[Any]],
    players: int | Iterable[str] | None = None,
    *,
    modules: Iterable[str | type[Module]] = (),
    options: Mapping[str, Any] | None = None,
    components: Mapping[str, Any] | None = None,
    position: Mapping[str, Any] | None = None,
    max_moves: int = 300,
) -> st.SearchStrategy[Match]:
    """Matches, set up as for `Match`, after up to `max_moves` random moves; some stand in mid-action.

    Without `players`, any number of them. They shrink towards fewer moves and players.
    """
    if isinstance(players, Iterable):
        players = list(players)

    def played(rules: Rules, length: int, names: tuple[str, ...], seed: int) -> Match:
        match = Case(Origin(rules, names, seed, position)).begin()
        random = Random(seed)
        while match.played < length and not match.over:
            match.play(pick_move(match, random))
        return match

    def strategy() -> st.SearchStrategy[Match]:
        rules = Rules.load(game, modules, options, components)
        lengths = st.integers(0, max_moves)
        tables = st.sampled_from(seatings(rules, players, position))
        seeds = st.integers(0, 2**32)
        return st.tuples(lengths, tables, seeds).map(lambda drawn: played(rules, *drawn))

    return st.deferred(strategy)


def moves(match: Match, player: str | None = None) -> st.SearchStrategy[str]:
    """The moves that are legal now, for `data.draw`."""
    legal = match.moves(player)
    return st.sampled_from(legal) if legal else st.nothing()
