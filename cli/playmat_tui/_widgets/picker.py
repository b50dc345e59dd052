"""A list with a cursor, for moves, menus and search results alike."""

import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.message import Message

from playmat_draw.spans import Block, Line, Span, Spot, clip, pad, pointing_at, span, width_of, wrap

from .._menu import Entry
from .canvas import Canvas

_MARGIN = Span("  ", "margin")
_SHORTEST_NOTE = 6
_ASIDE = re.compile(r" \([^()]*\)(?:\. |$)")


def _label(entry: Entry) -> Line:
    if entry.kind == "barred":
        return [Span("✕ ", "dim"), span(entry.label, "dim")]
    if entry.flag:
        return [span(entry.label, "bold"), Span("  "), entry.flag]
    return [span(entry.label, "bold"), Span(" ▸" if entry.kind == "group" else "", "accent")]


def _gist(note: str) -> str:
    """A note up to the first brackets that end a sentence. Details has the rest."""
    gist, *rest = _ASIDE.split(note)
    return f"{gist} …" if any(rest) else gist


def _rows(entry: Entry, note: str, width: int, extra: int | None = None, *, tight: bool = True) -> Block:
    """An entry with a note, which may take so many `extra` rows, or else all that it needs.

    A long note stands beneath the label, unless the list is `tight` and starting beside it saves a row.
    """
    if entry.kind == "heading":
        return [pad([span(f"{entry.label} ", "accent bold")], width, "─", "faint") if entry.label else []]
    room = width - 2
    *rows, last = wrap(_label(entry), room, 2)
    words = [span(note, "dim")]
    run_on = wrap([*last, Span("  "), *words], room, 2) if note else [last]
    if len(run_on) > 1:
        beneath = [last, *([Span("  "), *row] for row in wrap(words, room - 2))]
        run_on = min(beneath, run_on, key=len) if tight else beneath
    if extra == 0 and len(run_on) > 1:
        spare = room - width_of(last) - 2
        run_on = [[*last, Span("  "), *clip(words, spare)] if spare >= _SHORTEST_NOTE else last]
    elif extra and len(run_on) > extra + 1:
        run_on[extra:] = [clip([*run_on[extra], Span(" …", "dim")], room)]
    return [pad([Span("  ") if y else _MARGIN, *row], width) for y, row in enumerate(rows + run_on)]


def _fitted(entries: Sequence[Entry], width: int, height: int) -> list[Block]:
    """The rows of each entry. Spare ones go to the gist of every note, then to whole notes, the shortest first."""
    gists = [_gist(entry.note) for entry in entries]
    blocks = [_rows(entry, gist, width, 0) for entry, gist in zip(entries, gists, strict=True)]
    spare = height - sum(map(len, blocks))
    if spare < 0:
        return blocks
    for notes in (gists, [entry.note for entry in entries]):
        fuller = [_rows(entry, note, width, tight=notes is gists) for entry, note in zip(entries, notes, strict=True)]
        for n in sorted(range(len(entries)), key=lambda n: (entries[n].kind == "barred", len(fuller[n]))):
            more = len(fuller[n]) - len(blocks[n])
            if more <= spare:
                blocks[n] = fuller[n]
                spare -= more
            elif spare and notes is gists:
                blocks[n] = _rows(entries[n], notes[n], width, spare)
                spare = 0
    return blocks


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
        self.when_offered: Callable[[], None] = lambda: None
        self._set(entries, 0)

    def _set(self, entries: Sequence[Entry], index: int) -> None:
        self.entries = list(entries)
        self._spots = [Spot(entry) for entry in entries if entry.kind != "heading"]
        self._index = max(0, min(index, len(self._spots) - 1))

    def offer(self, entries: Sequence[Entry], index: int = 0) -> None:
        """Replaces the entries. `index` does not count headings."""
        self._set(entries, index)
        self.when_offered()
        self.repaint()

    def rows_wanted(self, width: int, most: int) -> int:
        """The rows, up to `most`, in which no note loses its gist."""
        return min(sum(len(_rows(entry, _gist(entry.note), width)) for entry in self.entries[:most]), most)

    @property
    def index(self) -> int:
        return self._index

    @property
    def current(self) -> Entry | None:
        entry = self._spots[self._index].thing if self._spots else None
        return entry if isinstance(entry, Entry) else None

    def _draw(self, width: int) -> Block:
        blocks = _fitted(self.entries, width, sys.maxsize if self.styles.is_auto_height else self.size.height)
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
