"""The table itself, on which things light up and can be pointed at by mouse or by arrow keys."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.geometry import Region
from textual.message import Message

from playmat.view import Grid, Panel, Space, View
from playmat_draw.layout import Drawing, Layout
from playmat_draw.spans import Block, Line, Span, Spot, span, wrap

from .bars import bars, own_panel
from .canvas import Canvas

_HEAVY = str.maketrans("╭╮╰╯─│▎▏○", "┏┓┗┛━┃█▌◉")


def _distance(start: Region, end: Region, dx: int, dy: int) -> float | None:
    """How far `end` lies in a direction, straying sideways counted extra. None if it does not lie that way."""
    across = max(0, end.x - start.right + 1, start.x - end.right + 1)
    down = max(0, end.y - start.bottom + 1, start.y - end.bottom + 1)
    if dy:
        ahead = (end.y - start.y) * dy
        return ahead * 8 + across + abs(end.x - start.x) / 100 if ahead > 0 else None
    ahead = (end.x - start.x) * dx
    return ahead if ahead > 0 and not down else None


def _board_cells(view: View) -> dict[tuple[str, str, str], Space]:
    """The cells of the view's boards, each by its panel, its board and its ref."""
    grids = [(panel, item) for panel in view.panels for item in panel.items if isinstance(item, Grid) and item.shape]
    return {
        (panel.title, grid.label, cell.ref): cell
        for panel, grid in grids
        for row in grid.rows
        for cell in row
        if isinstance(cell, Space)
    }


class TableView(Canvas):
    """Things that can be chosen are underlined; those that the highlighted choice is about are inverted.

    On a board, a vacant cell that can be chosen has a bolder dot, and the cells that changed last are tinted.
    """

    BINDINGS = [
        Binding("left", "walk(-1, 0)", show=False),
        Binding("right", "walk(1, 0)", show=False),
        Binding("up", "walk(0, -1)", show=False),
        Binding("down", "walk(0, 1)", show=False),
        Binding("enter", "press", show=False),
        Binding("space", "inspect", show=False),
    ]

    @dataclass
    class Pressed(Message):
        spot: Spot

    @dataclass
    class Inspected(Message):
        spot: Spot

    def __init__(self, *, id: str) -> None:
        super().__init__(self._draw, id=id)
        self._arranger = Layout()
        self._view = View([])
        self._viewer: str | None = None
        self._opened: str | None = None
        self._deciding: Sequence[str] = ()
        self._offered_refs: frozenset[str] = frozenset()
        self._lit_refs: frozenset[str] = frozenset()
        self.offered: set[Spot] = set()
        self.lit: set[Spot] = set()
        self.drawing = Drawing()
        self._bars: Block | None = None
        self.cursor: Spot | None = None
        self._cursor_was: Region | None = None
        self._changed: list[Space] = []

    def lay(self, view: View, viewer: str | None, deciding: Sequence[str], offered: Iterable[str] = ()) -> None:
        """Shows a view, in which the things with the refs `offered` can be chosen."""
        if viewer != self._viewer:
            self._arranger = Layout()
            self._opened = None
            self.cursor = None
            self.scroll_to(y=0, animate=False)
        self._note_changes(view, same_viewer=viewer == self._viewer)
        self._view = view
        self._viewer = viewer
        self._deciding = deciding
        self._offered_refs = frozenset(offered)
        self._lit_refs = frozenset()
        self.repaint()

    def _note_changes(self, view: View, *, same_viewer: bool) -> None:
        """Another viewer knows other pieces, so then only a cell that was filled or emptied has changed."""
        try:
            before = _board_cells(self._view)
            after = _board_cells(view)
        except (AttributeError, TypeError):  # `_draw` tells what is wrong with such a view
            return
        changed = []
        for key, cell in after.items():
            old = before.get(key, cell)
            if bool(old.occupants) != bool(cell.occupants) or (same_viewer and old != cell):
                changed.append(cell)
        if changed or not after:
            self._changed = changed

    def repaint(self) -> None:
        self._cursor_was = self.places.get(self.cursor) if self.cursor else None
        super().repaint()

    def painted(self) -> None:
        self.offered = self._spots_for(self._offered_refs)
        self.lit = self._spots_for(self._lit_refs)
        if self.cursor not in self.places:
            self.cursor = self._nearest(self._cursor_was) if self._cursor_was and self.has_focus else None
        self._bars = None

    def _draw(self, width: int) -> Block:
        try:
            self.drawing = self._arranger.draw(
                self._view,
                self._viewer,
                self._deciding,
                width,
                self.size.height,
                opened=self._opened,
                offered=self._offered_refs,
            )
        except Exception as error:  # A plugin may put anything into a view; its moves can still be played.
            complaint = f"This game's view cannot be drawn: {type(error).__name__}: {error}"
            self.drawing = Drawing(wrap([span(complaint, "red")], width))
        return self.drawing.lines + [[]] * (self.size.height - self.rows_in_sight)

    @property
    def rows_in_sight(self) -> int:
        """A table that has to scroll gives its last rows to the bars."""
        if len(self.drawing.lines) <= self.size.height:
            return self.size.height
        bar_rows = 2 if own_panel(self.drawing, self._viewer) else 1
        return max(self.size.height - bar_rows, 1)

    def line_on_row(self, row: int) -> Line:
        if self._bars is None:
            width = self.scrollable_content_region.width
            in_sight = range(self.scroll_offset.y, self.scroll_offset.y + self.rows_in_sight)
            self._bars = bars(self.drawing, self._viewer, in_sight, width) if len(in_sight) < self.size.height else []
        from_bottom = row - self.size.height
        return self._bars[from_bottom] if -len(self._bars) <= from_bottom < 0 else super().line_on_row(row)

    def _spots_for(self, refs: frozenset[str]) -> set[Spot]:
        """Where each player has a thing with one ref, the viewer's own is meant."""
        if not refs:
            return set()
        found = [spot for spot in self.places if not refs.isdisjoint(spot.refs)]
        own = {ref for spot in found if spot.owner == self._viewer for ref in spot.refs}
        return {spot for spot in found if spot.owner in (None, self._viewer) or refs.intersection(spot.refs) - own}

    def light(self, refs: Sequence[str], *, follow: bool) -> None:
        """Lights the things with these refs. With `follow`, brings the first of them into sight."""
        self._lit_refs = frozenset(refs)
        lit = self._spots_for(self._lit_refs)
        if lit != self.lit:
            self.lit = lit
            self.refresh_changed()
        first = next((ref for ref in refs if any(ref in spot.refs for spot in self.lit)), None)
        regions = [region for spot, region in self.places.items() if spot in self.lit and first in spot.refs]
        if follow and regions and not any(map(self.in_sight, regions)):
            self.scroll_into_view(regions[0])
            rows = next((rows for _, rows in self.drawing.panels if regions[0].y in rows), range(0))
            if 0 < len(rows) <= self.rows_in_sight:
                self.scroll_into_view(Region(0, rows.start, 1, len(rows)))
            elif rows and regions[0].bottom - rows.start <= self.rows_in_sight:
                self.scroll_to(y=rows.start, animate=False, force=True)

    @property
    def offers_in_sight(self) -> bool:
        return any(self.in_sight(self.places[spot]) for spot in self.offered)

    def in_sight(self, region: Region) -> bool:
        return self.scroll_offset.y <= region.y and region.bottom <= self.scroll_offset.y + self.rows_in_sight

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        self._bars = None
        super().watch_scroll_y(old_value, new_value)
        self.refresh()

    def emphasised(self, part: Span) -> Span:
        text, ink, spot = part
        marked = spot is self.cursor or (spot in self.lit and not self.has_focus)
        if "frame" in ink and marked:
            return Span(text.translate(_HEAVY), f"{ink} bold")
        if "name" not in ink:
            return part
        if spot and spot.thing in self._changed:
            ink += " on-cursor"
        if marked:
            ink += " reverse"
        if "cell" in ink and spot in self.offered:
            return Span(text.replace("·", "•"), ink)
        return Span(text, f"{ink} underline" if spot in self.offered else ink)

    def _nearest(self, to: Region) -> Spot | None:
        places = self.places
        return min(places, key=lambda spot: abs(places[spot].x - to.x) + 4 * abs(places[spot].y - to.y), default=None)

    def hovered(self, spot: Spot | None) -> None:
        spot = spot if spot in self.places else None
        if spot or not self.has_focus:
            self.cursor = spot
            self.refresh_changed()
            super().hovered(spot)

    def _walk_to(self, spot: Spot | None) -> None:
        if spot:
            self.scroll_into_view(self.places[spot].grow((1, 0, 0, 0)))
            self.hovered(spot)

    def focus_on_click(self) -> bool:
        return False

    def on_focus(self) -> None:
        wanted = (spot for group in (self.lit, self.offered) for spot in self.places if spot in group)
        self._walk_to(self.cursor or next(wanted, None) or self._nearest(Region(0, self.scroll_offset.y, 1, 1)))

    def on_blur(self) -> None:
        self.cursor = None
        self.refresh()

    def action_walk(self, dx: int, dy: int) -> None:
        if self.cursor is None:
            self.on_focus()
            return
        start = self.places[self.cursor]
        distances = {spot: _distance(start, end, dx, dy) for spot, end in self.places.items()}
        ahead = {spot: distance for spot, distance in distances.items() if distance is not None}
        if ahead:
            self._walk_to(min(ahead, key=lambda spot: ahead[spot]))
        elif dx:
            order = list(self.places)
            self._walk_to(order[(order.index(self.cursor) + dx) % len(order)])
        else:
            self.scroll_to(y=self.scroll_offset.y + dy, animate=False)

    def open_next(self) -> None:
        """Opens the next of the players who are drawn in short, and after the last one none."""
        turns = [None, *self.drawing.openable, None]
        if self._opened is None and not self.drawing.openable:
            self.notify("The other players are shown in full already.")
        self._open(turns[turns.index(self._opened) + 1] if self._opened in turns else None)

    def _open(self, owner: str | None) -> None:
        self._opened = owner
        self.repaint()
        rows = [y for panel, its_rows in self.drawing.panels if owner and panel.owner == owner for y in its_rows]
        self.scroll_into_view(Region(0, min(rows, default=0), 1, len(rows)))

    def _opens(self, spot: Spot) -> bool:
        """Opens or closes a player, if the spot is their mark, or their name while no choice is about it."""
        thing = spot.thing
        if not isinstance(thing, Panel) or spot in self.offered or thing.owner not in self.drawing.openable:
            return False
        self._open(None if thing.owner == self._opened else thing.owner)
        return True

    def action_press(self) -> None:
        if self.cursor and not self._opens(self.cursor):
            self.post_message(self.Pressed(self.cursor))

    def action_inspect(self) -> None:
        if self.cursor:
            self.post_message(self.Inspected(self.cursor))

    def clicked(self, spot: Spot, event: events.Click) -> None:
        if isinstance(spot.thing, int):
            self.scroll_to(y=spot.thing, animate=False)
            return
        if self._opens(spot):
            return
        self.hovered(spot)
        self.post_message(self.Pressed(spot) if event.button == 1 else self.Inspected(spot))
