"""Seats that the rules play themselves, such as the opponent of a solo mode."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any

from .questions import Ask


@dataclass(frozen=True, slots=True)
class Automaton:
    """A seat that no person or bot takes. Give it from the hook `playmat_automata`; it sits after the others.

    `play(game, player)` takes its turn, which then ends unless it has moved play on itself. In a phase played
    together it runs at its place among the revealed actions. `answer(game, player, prompt, options)` picks one of
    the options of a question that the rules put to it, where None is a pass; without it the last is taken, which is
    `pass` or `no` if there is one. `others` is how many more seats the table may have.
    """

    name: str
    play: Callable[[Any, Any], object]
    _: KW_ONLY
    answer: Callable[[Any, Any, str, list[Any]], Any] | None = None
    others: int | range = 1

    def _move_for(self, ask: Ask) -> str:
        moves = list(ask.offer)
        if self.answer is None:
            return moves[-1]
        options = list(ask.offer.values())
        chosen = self.answer(ask.player.game, ask.player, ask.prompt, options[:])
        if chosen not in options:
            raise ValueError(f"{self.name} answers {chosen!r} to {ask.prompt!r}, which is not one of the options")
        return moves[options.index(chosen)]
