"""The screen that steps through a game that has been played."""

from collections.abc import Mapping
from functools import partial

from textual.binding import Binding

from playmat import Match, PlaymatError
from playmat.session import Session, Viewpoint
from playmat_draw.spans import Block, Line, Span, Spot, span

from .._menu import Entry
from .._prose import paragraphs
from .._widgets.canvas import Canvas
from .._widgets.picker import Picker
from .._widgets.table import TableView
from .keys import REPLAYING
from .table import SHARED_BINDINGS, TableScreen, call_if_any


class ReplayScreen(TableScreen):
    """`match` is the game at the move shown, and `whole` the game to its last move."""

    BINDINGS = [
        Binding("v", "next_viewer", "View as"),
        Binding("p", "branch", "Play on"),
        Binding("right", "step(1)", show=False, priority=True),
        Binding("left", "step(-1)", show=False, priority=True),
        Binding("shift+right", "step(10)", show=False),
        Binding("shift+left", "step(-10)", show=False),
        Binding("home", "go_to(0)", show=False, priority=True),
        Binding("end", "go_to(None)", show=False, priority=True),
        Binding("escape", "focus_list", show=False),
        *SHARED_BINDINGS,
    ]
    KEYS = REPLAYING
    NEWS_CAPTION = "this move"

    def __init__(self, whole: Match, bots: Mapping[str, str], viewer: str | None) -> None:
        match = whole.at(whole.earliest)
        super().__init__(Viewpoint(match, viewer))
        self.match = match
        self.whole = whole
        self.sees_all = False
        self._bots = bots
        self.choices.add_class("repeats")

    def on_mount(self) -> None:
        self.call_after_refresh(self._show)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """On the table, the arrows walk from card to card."""
        return not (action == "step" and self.table.has_focus)

    def action_focus_list(self) -> None:
        self.set_focus(self.choices)
        self.bring_forward(log=True)

    def action_step(self, by: int) -> None:
        self.action_go_to(self.match.played + by)

    def action_go_to(self, played: int | None) -> None:
        last = self.whole.played
        wanted = last if played is None else max(self.whole.earliest, min(played, last))
        self.match = self.consult(lambda: self.whole.at(wanted), self.match)
        self._look_as(self.viewer, sees_all=self.sees_all)

    def action_next_viewer(self) -> None:
        """Each player in turn, then an onlooker, then the referee."""
        viewers = [*self.match.players, None]
        if self.sees_all:
            self._look_as(viewers[0])
        elif self.viewer is None:
            self._look_as(None, sees_all=True)
        else:
            self._look_as(viewers[viewers.index(self.viewer) + 1])

    def _look_as(self, viewer: str | None, *, sees_all: bool = False) -> None:
        self.viewpoint = Viewpoint(self.match, viewer, everything=sees_all)
        self.sees_all = sees_all
        self._show()

    def action_branch(self) -> None:
        """Plays on in a new autosave. A bot's seat through whose eyes one is looking becomes one's own."""
        if self.match.over:
            self.notify("The game is over here. Step back to play on from an earlier move.")
            return
        bots = {name: spec for name, spec in self._bots.items() if name != self.viewer}
        if len(bots) == len(self.match.players) - len(self.match.rules.automata):
            del bots[self.match.to_move[0]]
        try:
            self.playmat.play(Session(self.match.fork(), bots))
        except PlaymatError as error:
            self.notify(str(error), severity="error", markup=False)

    def _standing(self) -> Line:
        if self.match.over:
            return [span(self.result(), "bold")]
        player = self.viewer if self.viewer in self.match.to_move else self.match.to_move[0]
        question = self.consult(self.viewpoint.question, None)
        words = ": ".join(filter(None, (question.source, question.prompt))) if question else ""
        return [span(f"{player} to decide", "bold"), span(words and f". {words}")]

    def _slider(self, width: int) -> Line:
        first = self.whole.earliest
        length = self.whole.played - first
        here = round((self.match.played - first) * (width - 1) / max(length, 1))
        spots = [Spot(first + round(x * length / max(width - 1, 1))) for x in range(width)]
        looks = [("━", "accent")] * here + [("●", "bold accent")] + [("─", "dim")] * (width - here - 1)
        return [Span(text, ink, spot) for (text, ink), spot in zip(looks, spots, strict=True)]

    def _show(self) -> None:
        played = self.match.played
        standing = self._standing()
        eyes = self.viewer or ("the referee" if self.sees_all else "an onlooker")
        self.news = played
        self.redraw([span(f"replay as {eyes}", "bold")])

        def prompt(width: int) -> Block:
            return [self._slider(width), *paragraphs([standing], width)]

        self.ask(f"Move {played} of {self.whole.played}", [], "← → step")
        self.prompt.show(prompt)
        entries = [
            Entry("Forward", partial(self.action_step, 1), "→"),
            Entry("Back", partial(self.action_step, -1), "←"),
            Entry(f"View as: {eyes}", self.action_next_viewer, "V"),
            Entry("Play on from here", self.action_branch, "P"),
        ]
        self.choices.offer(entries, self.choices.index)
        self.explain([])
        self.bring_forward(log=True)

    def on_picker_taken(self, event: Picker.Taken) -> None:
        call_if_any(event.entry.value)

    def on_table_view_pressed(self, event: TableView.Pressed) -> None:
        self.inspect(event.spot)

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        if isinstance(event.spot.thing, int):
            event.prevent_default()
            self.action_go_to(event.spot.thing)
