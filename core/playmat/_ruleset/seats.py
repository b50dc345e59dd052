"""How many seats a rule set has, and which of them the rules play themselves."""

from typing import TYPE_CHECKING

from .._errors import PluginError, SetupError
from .._table.automata import Automaton
from ..text import join

if TYPE_CHECKING:
    from .rules import Rules


def automata_of(rules: "Rules") -> tuple[Automaton, ...]:
    automata = tuple(automaton for some in rules.hooks.playmat_automata(rules=rules) for automaton in some)
    for automaton in automata:
        if not isinstance(automaton, Automaton) or not isinstance(automaton.others, int | range):
            raise PluginError(
                f'playmat_automata gave {automaton!r}. Return a list like [Automaton("Ghost", take_turn, others=1)].'
            )
    return automata


def seats_of(rules: "Rules") -> tuple[int, ...]:
    """The sizes of table that suit the game and each automaton, and leave somebody to decide."""
    automata = rules.automata
    sizes = []
    for size in _as_range(rules.game.seats):
        others = size - len(automata)
        if all(others > 0 and others in _as_range(automaton.others) for automaton in automata):
            sizes.append(size)
    if not sizes:
        names = join(automaton.name for automaton in automata)
        raise SetupError(f"{rules.game.title or rules.game.name} has no table of a size that suits {names}.")
    return tuple(sizes)


def _as_range(count: int | range) -> range:
    return count if isinstance(count, range) else range(count, count + 1)
