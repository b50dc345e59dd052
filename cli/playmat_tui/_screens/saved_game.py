"""The start screen's page for a save: who plays, how they stand, and whose turn it is."""

from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.widgets import Button

from playmat import PlaymatError
from playmat.scripts import open_game
from playmat.session import Autosave, Status, Viewpoint
from playmat.text import join
from playmat.view import View
from playmat_draw.spans import Block, Span, span, wrap

from .._widgets.canvas import Canvas

_SECONDS_TO_SETTLE = 0.1
"""Opening a game takes a moment, so one that the cursor only passes over is not opened."""


def _standings(view: View, scores: dict[str, dict[str, int]]) -> dict[str, str]:
    """The game's own line on each player, since points may not be what decides it. Failing that, the points."""
    totals = {name: sum(lines.values()) for name, lines in scores.items() if lines}
    standings = {name: "1 point" if total == 1 else f"{total} points" for name, total in totals.items()}
    for panel in reversed(view.panels):
        if panel.owner and panel.note:
            standings[panel.owner] = panel.note
    return standings


class SavedGame(Container):
    """Shows at once what the file says, and the standing when its game has been opened."""

    def __init__(self, save: Autosave) -> None:
        super().__init__()
        self._save = save
        self._status: Status | None = None
        self._standings: dict[str, str] = {}
        self._table_line = ""
        self._has_looked = False
        self._summary = Canvas(self._draw, classes="bar summary")

    def compose(self) -> ComposeResult:
        yield self._summary
        yield Horizontal(
            Button("See the result" if self._save.over else "Continue", "primary", name="continue", compact=True),
            Button("Replay", name="replay", compact=True),
            Button("Host", name="host", compact=True),
            classes="buttons",
        )

    def on_show(self) -> None:
        self.set_timer(_SECONDS_TO_SETTLE, self._look)

    def _look(self) -> None:
        if self._has_looked or not self.display:
            return
        self._has_looked = True
        try:
            onlooker = Viewpoint(open_game(self._save.path).match)
            self._status = onlooker.status()
            view = onlooker.view()
            self._standings = _standings(view, onlooker.scores())
            self._table_line = view.status
        except PlaymatError:  # told in full when the game is opened
            self._table_line = "This game cannot be opened as it is. Continue tells why."
        self._summary.repaint()
        self._summary.refresh(layout=True)

    def _draw(self, width: int) -> Block:
        save = self._save
        modules = self._status.modules if self._status else save.modules
        moves = "1 move" if save.played == 1 else f"{save.played} moves"
        lines = [
            [span(self._headline(), "bold")],
            [span(self._table_line)],
            [],
            *(self._seat_line(name) for name in save.players),
            [],
            *([[span(f"With {join(modules)}")]] if modules else []),
            [span(f"{moves}, saved {save.modified:%d %B %Y, %H:%M}")],
            [span(save.path, "dim")],
        ]
        return [row for line in lines for row in wrap(line, width, 4)]

    def _headline(self) -> str:
        status = self._status
        if status is None:
            return ""
        if status.over:
            return f"{status.verdict}: {status.ending}" if status.ending else status.verdict
        return f"{join(status.to_move)} to move"

    def _seat_line(self, name: str) -> list[Span]:
        status = self._status
        mark = "▶ " if status and name in status.to_move else "  "
        line = [Span(mark, "accent"), span(name, "bold")]
        if played_by := self._played_by(name):
            line.append(span(f" ({played_by})", "dim"))
        return [*line, span(f"  {self._standings.get(name, '')}")]

    def _played_by(self, name: str) -> str:
        if self._status and name in self._status.automata:
            return "played by the rules"
        if name in self._save.bots:
            return f"bot: {self._save.bots[name]}"
        return "person" if self._status else ""
