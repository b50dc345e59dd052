"""What playing and replaying share: the table, the list beside it, the details and the log."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer

from playmat import RuleError, Topic
from playmat.rulebook import Rulebook
from playmat.session import Viewpoint
from playmat.text import fold
from playmat.view import Face, Note, Panel, Pile, View
from playmat_draw.spans import Block, Line, Span, Spot, clean, joined, span, spread

from .._menu import Entry
from .._prose import Narrator, paragraphs
from .._widgets.canvas import Canvas, DetailsView, LogView
from .._widgets.picker import Picker
from .._widgets.table import TableView
from .dialogs import Browser, Dialog, Page
from .keys import Keys, help_page
from .scores import result_of, scores_dialog

if TYPE_CHECKING:
    from .._app import Playmat

T = TypeVar("T")
F = TypeVar("F")
_WIDE = 110
_TALL = 32
_FRAME = 2
SHARED_BINDINGS = (
    Binding("slash,f2", "rules", "Rules", key_display="/"),
    Binding("ctrl+l", "log", "Log"),
    Binding("ctrl+s", "scores", "Score"),
    Binding("ctrl+e,f3", "open_next", "Others"),
    Binding("question_mark,f1", "help", "Help", key_display="?"),
    Binding("ctrl+n,ctrl+o", "menu", "Menu"),
    Binding("pageup", "page(-1)", show=False, priority=True),
    Binding("pagedown", "page(1)", show=False, priority=True),
)


class TableScreen(Screen[None]):
    """Shows a game from one `viewpoint`, which is all that it knows of the game."""

    AUTO_FOCUS = "#choices"
    KEYS: ClassVar[Keys] = ()
    NEWS_CAPTION = ""
    WAY_TO_DETAILS = ""
    RECENT = 15  # how far back the log beside the table goes

    def __init__(self, viewpoint: Viewpoint) -> None:
        super().__init__()
        self.viewpoint = viewpoint
        self.news: int | None = None
        self.table = TableView(id="table")
        self.choices = Picker(id="choices")
        self.details = DetailsView(id="details")
        self.recent = LogView(id="log")
        self.prompt = Canvas(id="prompt", classes="bar")
        self.asking = Vertical(id="asking")
        self._top = Canvas(id="top", classes="bar")
        self.choices.when_offered = self._make_room_for_list
        self._view = View([])
        self._one_pane = False
        self._log_first = False
        self._captions = "", ""
        self._explained: Sequence[Line] = ()
        self._rulebook = Rulebook([])
        self._rulebook_broke: RuleError | None = None
        try:
            self._rulebook = viewpoint.rulebook()
        except RuleError as error:
            self._rulebook_broke = error
        status = viewpoint.status()
        self.phase = status.phase
        self._title = status.game[:1].upper() + status.game[1:]
        self.narrator = Narrator(self._rulebook.topics, status.players)

    @property
    def viewer(self) -> str | None:
        return self.viewpoint.player

    @property
    def playmat(self) -> "Playmat":
        return cast("Playmat", self.app)

    def compose(self) -> ComposeResult:
        yield self._top
        with Container(id="room"):
            yield self.table
            with Container(id="side"):
                with self.asking:
                    yield self.prompt
                    yield self.choices
                yield self.details
                yield self.recent
        yield Footer(show_command_palette=False, compact=True)

    def on_mount(self) -> None:
        self.details.border_title = "Details"
        self.on_resize()
        if self._rulebook_broke:
            self.broke(self._rulebook_broke)

    def on_resize(self) -> None:
        width, height = self.app.size
        self._one_pane = width < _WIDE or height < _TALL
        self.set_class(width < _WIDE, "narrow")
        self.recent.border_subtitle = self.WAY_TO_DETAILS if self._one_pane else ""
        self.bring_forward(log=self._log_first)
        self.asking.styles.height = None
        self.call_after_refresh(self._make_room_for_list)

    def _make_room_for_list(self) -> None:
        """Gives the list more rows if it would be cut. It keeps them, since moving the panes repaints the screen."""
        width = self.choices.scrollable_content_region.width
        if self._one_pane or not width:
            return
        around = len(self.prompt.lines) + _FRAME
        wanted = around + self.choices.rows_wanted(width, self.table.outer_size.height // 2 - around)
        if wanted > self.asking.outer_size.height:
            self.asking.styles.height = wanted

    def bring_forward(self, *, log: bool) -> None:
        """Says which of the log and the details to show, where there is room for only one."""
        self._log_first = log
        in_front = self.recent if log else self.details
        for pane in (self.recent, self.details):
            shown = pane is in_front or not self._one_pane
            if pane.display != shown:
                pane.display = shown

    def broke(self, error: RuleError) -> None:
        """Tells of a plugin that broke while being asked to describe something."""
        self.notify(str(error), severity="error", markup=False)

    def consult(self, ask: Callable[[], T], fallback: F) -> T | F:
        try:
            return ask()
        except RuleError as error:
            self.broke(error)
            return fallback

    def redraw(self, corner: Line, offered: Iterable[str] = ()) -> None:
        """Draws the top line, the table and the log."""
        status = self.viewpoint.status()
        self.phase = status.phase
        blank = View([Panel("Table", [Note("The game could not describe its table.")])])
        view = self.consult(partial(self.viewpoint.view, compact=True), blank)
        self._view = view
        self.narrator.see(view, self.viewer)
        heading = joined([[span(f" {self._title}", "bold accent")], [span(view.status)]], "  ")
        self._top.show(lambda width: [spread(heading, [Span("  "), *corner, Span(" ")], width)])
        self.table.lay(view, self.viewer, status.to_move, offered)
        since = min(status.played - self.RECENT, self.news or status.played)
        self.recent.show(self._log_painter(since, in_short=True))

    def _log_painter(self, since: int, *, in_short: bool = False) -> Callable[[int], Block]:
        lines = self.consult(partial(self.viewpoint.log, max(since, 0)), None) or []
        news = self.news
        if in_short:
            lines = self.narrator.in_short(lines, news)
        return lambda width: self.narrator.log(lines, news, width, self.NEWS_CAPTION)

    def ask(self, title: str, lines: Sequence[Line], hint: str = "") -> None:
        """Sets what stands over and under the list."""
        if self._captions != (title, hint):
            self._captions = title, hint
            self.asking.border_title, self.asking.border_subtitle = Content(clean(title)), Content(clean(hint))
        self.prompt.show(lambda width: paragraphs(lines, width))

    def explain(self, lines: Sequence[Line]) -> None:
        self._explained = lines
        self.details.show(lambda width: paragraphs(lines, width))
        self.details.scroll_to(y=0, animate=False)

    def read_on(self) -> None:
        """Brings the details forward or, if they are in front already, opens them at full size."""
        if not self.details.display:
            self.bring_forward(log=False)
        elif lines := self._explained:
            self.app.push_screen(Page("Details", lambda width: paragraphs(lines, width)))

    def explain_spot(self, spot: Spot) -> None:
        self.explain(self.describe(spot.thing))

    def narrate(self, tell: Callable[[], list[Line]]) -> list[Line]:
        """Words made from a plugin's view, which may hold anything."""
        try:
            return tell()
        except Exception as error:
            return [[span(f"This cannot be described: {type(error).__name__}: {error}", "red")]]

    def describe(self, thing: object) -> list[Line]:
        return self.narrate(partial(self.narrator.describe, thing))

    def explain_entry(self) -> None:
        """Shows the details of the list's highlighted entry."""

    def on_canvas_hovered(self, event: Canvas.Hovered) -> None:
        spot = event.spot
        if spot is None:
            self.explain_entry()
        elif spot in self.table.places or (spot in self.recent.places and not self._one_pane):
            self.explain_spot(spot)
            self.bring_forward(log=False)

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        self.inspect(event.spot)

    def on_table_view_inspected(self, event: TableView.Inspected) -> None:
        self.inspect(event.spot)

    def inspect(self, spot: Spot) -> None:
        """Opens a thing at full size: a pile with a page for each of its faces."""
        thing = spot.thing
        faces = [face for face in thing.faces if not face.hidden] if isinstance(thing, Pile) else []
        if isinstance(thing, Pile) and len(faces) > 1:

            def find(typed: str) -> list[Entry]:
                return [Entry(face.name, face, face.corner) for face in faces if fold(typed) in fold(face.name)]

            self.app.push_screen(Browser(thing.label, find, self.describe))
        elif lines := self.describe(thing):
            title = "Card" if isinstance(thing, Face | Topic) else "Details"
            self.app.push_screen(Page(title, lambda width: paragraphs(lines, width)))

    def action_page(self, direction: int) -> None:
        focused = [pane for pane in (self.details, self.recent) if pane.has_focus]
        pane = focused[0] if focused else self.table
        pane.turn_page(direction)

    def action_open_next(self) -> None:
        self.table.open_next()

    def action_rules(self) -> None:
        if not self._rulebook.topics:
            self.notify("This game has no rulebook to search.")
            return

        def find(typed: str) -> list[Entry]:
            return [Entry(found.topic.title, found.topic, found.topic.kind) for found in self._rulebook.search(typed)]

        def read(topic: object) -> list[Line]:
            cited = self._rulebook.cited_by(topic) if isinstance(topic, Topic) else []
            return self.describe(topic) + [line for rule in cited for line in ([], *self.describe(rule))]

        self.app.push_screen(Browser(f"Rules of {self._title}", find, read))

    def action_log(self) -> None:
        self.app.push_screen(Page("Log", self._log_painter(0), at_end=True))

    def action_help(self) -> None:
        guides = [topic for topic in self._rulebook.topics if topic.kind == "guide"]
        lines = [line for guide in guides for line in ([], *self.describe(guide))]
        self.app.push_screen(help_page(self.KEYS, lines[1:]))

    def result(self) -> str:
        return result_of(self.viewpoint.status())

    def scores_dialog(self, answers: Sequence[Entry] = (Entry("Close"),)) -> Dialog:
        scores = self.consult(self.viewpoint.scores, None) or {}
        return scores_dialog(self.viewpoint.status(), self._view, scores, answers)

    def action_scores(self) -> None:
        self.app.push_screen(self.scores_dialog())

    def menu_entries(self) -> list[Entry]:
        """Entries whose values are functions to call."""
        return [
            Entry("Start screen", self.playmat.leave_table, "continue another game, or start one"),
            Entry("Change the theme", self.playmat.choose_theme),
            Entry("Quit", self.app.exit),
        ]

    def action_menu(self) -> None:
        self.app.push_screen(Dialog("Menu", None, [Entry("Back to the table"), *self.menu_entries()]), call_if_any)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if event.widget is self.choices:
            self.explain_entry()


def call_if_any(picked: object) -> None:
    if callable(picked):
        picked()
