"""A list with a cursor, for moves, menus and search results alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.message import Message

from playmat_draw.spans import Block, Line, Span, Spot, clip, joined, pad, pointing_at, span, width_of, wrap

from .._menu import Entry
from .canvas import Canvas

_MARGIN = Span("  ", "margin")
_SHORTEST_NOTE = 6


def _label(entry: Entry) -> Line:
    if entry.kind == "barred":
        return [Span("✕ ", "dim"), span(entry.label, "dim")]
    if entry.flag:
        return [span(entry.label, "bold"), Span("  "), entry.flag]
    return [span(entry.label, "bold"), Span(" ▸" if entry.kind == "group" else "", "accent")]


def _rows(entry: Entry, width: int, note_rows: int) -> Block:
    if entry.kind == "heading":
        return [pad([span(f"{entry.label} ", "accent bold")], width, "─", "faint") if entry.label else []]
    room = width - 2
    note = [span(entry.note, "dim")]
    *rows, last = wrap(_label(entry), room, 2)
    spare = room - width_of(last) - 2
    if width_of(note) > spare and note_rows and entry.note:
        beneath = wrap(note, room - 2) if note_rows > 1 else [note]
        beneath[note_rows - 1 :] = [clip(joined(beneath[note_rows - 1 :]), room - 2)]
        rows += [last, *([Span("  "), *row] for row in beneath if row)]
    elif spare >= min(width_of(note), _SHORTEST_NOTE):
        rows.append([*last, Span("  "), *clip(note, spare)])
    else:
        rows.append(last)
    return [pad([Span("  ") if y else _MARGIN, *row], width) for y, row in enumerate(rows)]


class Picker(Canvas):
    """The pointer moves the cursor if the list `hovers`, and a click or Enter takes the entry under it."""

    BINDINGS = [
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
        Binding("home", "jump(0)", show=False),
        Binding("end", "jump(-1)", show=False),
        Binding("enter", "take", show=False),
    ]

    @dataclass
    class Moved(Message):
        """The player has moved the cursor."""

        entry: Entry

    @dataclass
    class Taken(Message):
        entry: Entry
        by_key: bool = True

    def __init__(self, entries: Sequence[Entry] = (), *, id: str | None = None, hovers: bool = True) -> None:
        super().__init__(self._draw, id=id)
        self._hovers = hovers
        self._set(entries, 0)

    def _set(self, entries: Sequence[Entry], index: int) -> None:
        self.entries = list(entries)
        self._spots = [Spot(entry) for entry in entries if entry.kind != "heading"]
        self._index = max(0, min(index, len(self._spots) - 1))

    def offer(self, entries: Sequence[Entry], index: int = 0) -> None:
        """Replaces the entries. `index` does not count headings."""
        self._set(entries, index)
        self.repaint()

    @property
    def index(self) -> int:
        return self._index

    @property
    def current(self) -> Entry | None:
        entry = self._spots[self._index].thing if self._spots else None
        return entry if isinstance(entry, Entry) else None

    def _draw(self, width: int) -> Block:
        tries = (3, 1, 0) if len(self.entries) < self.size.height else (0,)
        for note_rows in tries:
            blocks = [_rows(entry, width, note_rows) for entry in self.entries]
            if sum(map(len, blocks)) <= self.size.height:
                break
        spots = iter(self._spots)
        lines: Block = []
        for entry, block in zip(self.entries, blocks, strict=True):
            spot = None if entry.kind == "heading" else next(spots)
            lines += [pointing_at(spot, row) for row in block]
        return lines

    def painted(self) -> None:
        if self._index == 0:
            self.scroll_to(y=0, animate=False, force=True)
        elif self.lines:
            self.scroll_into_view(self.places[self._spots[self._index]])

    def emphasised(self, part: Span) -> Span:
        if part.spot is not self._spots[self._index]:
            return part
        if part.ink == _MARGIN.ink:
            return Span("› ", "bold accent on-cursor")
        return Span(part.text, f"{part.ink} on-cursor")

    def _move_to(self, index: int) -> None:
        if self._spots:
            self._index = index % len(self._spots)
            self.refresh_changed()
            if entry := self.current:
                self.post_message(self.Moved(entry))

    def action_jump(self, index: int) -> None:
        self._move_to(index)
        self.painted()

    def action_step(self, by: int) -> None:
        self.action_jump(self._index + by)

    def action_take(self) -> None:
        if entry := self.current:
            self.post_message(self.Taken(entry))

    def hovered(self, spot: Spot | None) -> None:
        if spot and self._hovers:
            self._move_to(self._spots.index(spot))

    def clicked(self, spot: Spot, event: events.Click) -> None:
        self._move_to(self._spots.index(spot))
        # The second half of a double click would otherwise answer a question that nobody has read.
        if event.button == 1 and (event.chain == 1 or self.has_class("repeats")) and self.current:
            self.post_message(self.Taken(self.current, by_key=False))
