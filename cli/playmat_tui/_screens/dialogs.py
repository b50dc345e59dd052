"""Dialogs: a question with a few answers, a page to read, the hand-over, and a list to browse."""

from collections.abc import Callable, Sequence

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input

from playmat_draw.spans import Block, Line, Span, centre, clean, span, wrap

from .._menu import Entry
from .._prose import paragraphs
from .._widgets.canvas import Canvas, LogView, Painter
from .._widgets.picker import Picker


def text_painter(*texts: str) -> Painter:
    return lambda width: paragraphs([[span(line)] for text in texts for line in text.split("\n")], width)


class Modal(ModalScreen[object]):
    """Escape, or a click outside, closes it with None."""

    BINDINGS = [Binding("escape", "close", show=False)]

    def action_close(self, result: object = None) -> None:
        if self.is_active:
            self.dismiss(result)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_close()


class Dialog(Modal):
    """A text, and answers to pick from. It closes with the value of the one picked."""

    AUTO_FOCUS = "Picker"
    BINDINGS = [
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("pagedown", "page(1)", show=False, priority=True),
    ]

    def __init__(self, title: str, body: Painter | None, answers: Sequence[Entry] = (Entry("Close"),)) -> None:
        super().__init__()
        self._heading = title
        self._body = body
        self._answers = answers

    def compose(self) -> ComposeResult:
        with Vertical(classes="box") as box:
            box.border_title = Content(clean(self._heading))
            yield Canvas(self._body, id="body")
            yield Picker(self._answers)

    def action_page(self, direction: int) -> None:
        self.query_one("#body", Canvas).turn_page(direction)

    def on_picker_taken(self, event: Picker.Taken) -> None:
        self.action_close(event.entry.value)


class Page(Dialog):
    """A long text, which the arrow keys scroll."""

    AUTO_FOCUS = "#body"
    BINDINGS = [Binding("enter", "close", show=False)]

    def __init__(self, title: str, body: Painter, *, at_end: bool = False) -> None:
        super().__init__(title, body)
        self._kind = LogView if at_end else Canvas

    def compose(self) -> ComposeResult:
        with Vertical(classes="box") as box:
            box.border_title = Content(clean(self._heading))
            box.border_subtitle = "↑↓ scroll · Esc close"
            yield self._kind(self._body, id="body")
            yield Picker(self._answers)


class HandOver(ModalScreen[bool]):
    """Covers the screen until the next person is at it. Closes with False if the last one wants to undo instead.

    Enter does nothing here: pressed once too often, it would show a hand to the wrong player.
    """

    BINDINGS = [Binding("space", "answer(True)", show=False), Binding("ctrl+z", "answer(False)", show=False)]

    def __init__(self, person: str, previous: str | None) -> None:
        super().__init__()
        self.person = person
        self._previous = previous

    def compose(self) -> ComposeResult:
        yield Canvas(self._draw, classes="box")

    def _draw(self, width: int) -> Block:
        lines: list[Line] = [
            [Span("Hand over to "), span(self.person, "bold accent")],
            [],
            [Span("Everybody else, look away.", "dim")],
            [],
            [span(self.person), Span(": press "), Span("Space", "bold"), Span(" or click here.")],
        ]
        if self._previous:
            lines += [[], [span(f"{self._previous}: Ctrl+Z takes your last move back.", "dim")]]
        return [centre(row, width) for line in lines for row in wrap(line, width)]

    def on_click(self, event: events.Click) -> None:
        if event.widget is not self and event.chain == 1:
            self.action_answer(True)

    def action_answer(self, ready: bool) -> None:
        if self.is_active and (ready or self._previous):
            self.dismiss(ready)


class Browser(Modal):
    """A list beside the full text of its highlighted entry. `find` gives the entries for what is typed."""

    AUTO_FOCUS = "Input"
    BINDINGS = [
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("pagedown", "page(1)", show=False, priority=True),
    ]

    def __init__(self, title: str, find: Callable[[str], list[Entry]], describe: Callable[[object], list[Line]]):
        super().__init__()
        self._heading = title
        self._find = find
        self._describe = describe
        self._list = Picker(find(""), hovers=False)
        self._text = Canvas(id="text")

    def compose(self) -> ComposeResult:
        with Vertical(classes="box") as box:
            box.border_title = Content(clean(self._heading))
            box.border_subtitle = "↑↓ pick · PgUp/PgDn scroll the text · Esc or click here to close"
            yield Input(placeholder="Type to search", compact=True)
            with Horizontal():
                yield self._list
                yield self._text

    def on_click(self, event: events.Click) -> None:
        if event.widget and event.widget.has_class("box") and event.screen_y == event.widget.region.bottom - 1:
            self.action_close()

    @on(Input.Changed)
    def _search(self, event: Input.Changed) -> None:
        self._list.offer(self._find(event.value))
        self._read()

    def on_mount(self) -> None:
        self._read()

    @on(Picker.Moved)
    def _read(self) -> None:
        entry = self._list.current
        lines = self._describe(entry.value) if entry else [[Span("Nothing found.", "dim")]]
        self._text.show(lambda width: paragraphs(lines, width))
        self._text.scroll_to(y=0, animate=False)

    def action_step(self, by: int) -> None:
        self._list.action_step(by)

    def action_page(self, direction: int) -> None:
        self._text.turn_page(direction)
