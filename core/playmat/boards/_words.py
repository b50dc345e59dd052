"""The cells of a game's boards as words of its moves."""

from collections.abc import Iterator, Sequence
from typing import Any

from .._errors import SetupError
from .._game.copying import player_classes
from .._table.state import State
from ._board import Cells
from ._shape import NUMBERED, Shape


def _boards_in(value: Any) -> Iterator[Cells[Any]]:
    if isinstance(value, Cells):
        yield value
    elif isinstance(value, State):
        yield from _boards_in(value._fields())
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _boards_in(item)


def boards_of(plugins: Sequence[Any]) -> list[Cells[Any]]:
    """The boards that a game and its modules declare."""
    game, *modules = plugins
    holders = [game, *player_classes(game)]
    holders += [kind for module in modules for kind in (module.state, module.player_state)]
    return list(_boards_in([getattr(kind, "_defaults", {}) for kind in holders]))


class CellWords:
    """Knows a cell by the look of its name, so that no board needs a list of terms."""

    def __init__(self, rules: Any) -> None:
        boards = boards_of([rules.game, *rules.modules])
        try:
            self.shapes: list[Shape] = [board._shape_under(rules.options) for board in boards]
        except ValueError as error:
            raise SetupError(f"{rules.game.name}: {error}.") from None
        self._growing = next((shape for shape in self.shapes if shape.grows), None)

    def has(self, word: str) -> bool:
        return any(shape.has(word) for shape in self.shapes)

    def respelt(self, text: str) -> str:
        """The text with "2/-1" where "2,-1" was typed."""
        growing = self._growing
        return NUMBERED.sub(lambda found: growing.read(found[0]), text) if growing else text

    def why_not(self, word: str) -> str:
        """Why a word that looks like a cell is none, or "" if it does not look like one."""
        for shape in self.shapes:
            if shape.pattern.fullmatch(word):
                try:
                    shape.read(word)
                except ValueError as error:
                    return str(error)
        return ""
