"""The widget under all others: it draws a block of spans, a line at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from playmat_draw.palette import style_of
from playmat_draw.spans import Block, Line, Span, Spot, cells

from .._prose import NEWS_BAR

Painter = Callable[[int], Block]
"""Draws something at a width."""
Parts = tuple[tuple[str, str], ...]
"""The texts and inks of one row."""


@lru_cache(maxsize=192)
def _strip(parts: Parts, base: Style, dark: bool, width: int) -> Strip:
    """Most lines are the same after a move, and a strip that is used again remembers how it was cut and written."""
    runs = groupby(parts, itemgetter(1))
    segments = [Segment("".join([text for text, _ in run]), base + style_of(ink, dark)) for ink, run in runs]
    return Strip(segments).simplify().adjust_cell_length(width, base)


class Canvas(ScrollView):
    """Shows what a painter draws, and asks it again whenever the size changes."""

    ALLOW_SELECT = False
    ALLOW_MAXIMIZE = False
    DEFAULT_CSS = """
    Canvas {
        overflow-x: hidden;
        scrollbar-size-vertical: 1;
        scrollbar-gutter: stable;
        &.bar { height: 1; overflow-y: hidden; scrollbar-gutter: auto; }
    }
    """

    @dataclass
    class Hovered(Message):
        """The pointer has come onto a spot, or with None has left it."""

        spot: Spot | None

    @dataclass
    class Clicked(Message):
        spot: Spot

    def __init__(self, painter: Painter | None = None, *, id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes, can_focus="bar" not in classes.split())
        self._painter: Painter = painter or (lambda width: [])
        self._under_pointer: Spot | None = None
        self._places: dict[Spot, Region] | None = None
        self._painted_for: Size | None = None
        self._look = Style(), True, 0
        self._on_screen: dict[int, Parts] = {}
        self.lines: Block = []

    def show(self, painter: Painter) -> None:
        self._painter = painter
        self.repaint()

    def repaint(self) -> None:
        self._painted_for = self.size
        width = self.scrollable_content_region.width
        rows_before = len(self.lines)
        self.lines = self._painter(width) if width > 0 else []
        self._places = None
        self.virtual_size = Size(width, len(self.lines))
        if self.styles.is_auto_height and rows_before != len(self.lines):
            self.refresh(layout=True)
        self.painted()
        self.vertical_scrollbar.position = self.scroll_y
        self.refresh_changed()

    def refresh_changed(self) -> None:
        """Has Textual paint only the rows that look different now."""
        width, height = self.size
        rows = [Region(0, y, width, 1) for y in range(height) if self._on_screen.get(y) != self._parts_on_row(y)]
        # With no rows to name, all is forgotten: a hidden pane must not come back with another player's card on it.
        if rows or not height:
            self.refresh(*rows)

    def painted(self) -> None:
        """Called when there are new lines."""

    def on_resize(self) -> None:
        if self._painted_for != self.size:
            self.repaint()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._painter(max(width - self.scrollbar_size_vertical, 1)))

    @property
    def places(self) -> dict[Spot, Region]:
        """The rectangle around each spot, in reading order."""
        if self._places is None:
            self._places = {}
            for y, line in enumerate(self.lines):
                x = 0
                for text, _, spot in line:
                    size = cells(text)
                    if spot and size:
                        here = Region(x, y, size, 1)
                        self._places[spot] = self._places[spot].union(here) if spot in self._places else here
                    x += size
        return self._places

    @property
    def rows_in_sight(self) -> int:
        return self.size.height

    def line_on_row(self, row: int) -> Line:
        y = row + self.scroll_offset.y
        return self.lines[y] if y < len(self.lines) else []

    def spot_under(self, event: events.MouseEvent) -> Spot | None:
        offset = event.get_content_offset(self)
        if offset is None:
            return None
        x, y = offset
        for text, _, spot in self.line_on_row(y):
            x -= cells(text)
            if x < 0:
                return spot
        return None

    def scroll_into_view(self, rows: Region) -> None:
        top = max(self.scroll_offset.y, rows.bottom - self.rows_in_sight)
        self.scroll_to(y=min(rows.y, top), animate=False, force=True)

    def turn_page(self, direction: int) -> None:
        self.scroll_to(y=self.scroll_offset.y + direction * max(self.rows_in_sight - 1, 1), animate=False)

    def emphasised(self, part: Span) -> Span:
        """A span of a spot, as it looks just now."""
        return part

    def render_lines(self, crop: Region) -> list[Strip]:
        self._look = self.rich_style, self.app.current_theme.dark, self.size.width
        return super().render_lines(crop)

    def _parts_on_row(self, row: int) -> Parts:
        return tuple([(self.emphasised(part) if part.spot else part)[:2] for part in self.line_on_row(row)])

    def render_line(self, y: int) -> Strip:
        self._on_screen[y] = self._parts_on_row(y)
        return _strip(self._on_screen[y], *self._look)

    def hovered(self, spot: Spot | None) -> None:
        self.post_message(self.Hovered(spot))

    def clicked(self, spot: Spot, event: events.Click) -> None:
        self.post_message(self.Clicked(spot))

    def _point(self, spot: Spot | None) -> None:
        if spot is not self._under_pointer:
            self._under_pointer = spot
            self.hovered(spot)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point(self.spot_under(event))

    def on_leave(self) -> None:
        self._point(None)

    def on_click(self, event: events.Click) -> None:
        if spot := self.spot_under(event):
            event.stop()
            self.clicked(spot, event)


class LogView(Canvas):
    """A canvas that opens at its last line, and says when news has scrolled out at the top."""

    def painted(self) -> None:
        more = any(line[0] is NEWS_BAR for line in self.lines[: -self.size.height] if line)
        title = "Log ↑ more is new: Ctrl+L" if more else "Log"
        if title != self.border_title:
            self.border_title = title
        self.scroll_to(y=len(self.lines), animate=False, force=True)


class DetailsView(Canvas):
    """A canvas that says so when it cannot show all its lines."""

    def painted(self) -> None:
        more = "→ read all" if len(self.lines) > self.size.height else None
        if more != self.border_subtitle:
            self.border_subtitle = more
