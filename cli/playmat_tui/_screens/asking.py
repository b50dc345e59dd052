"""A table with a question: its choices are listed, filtered by typing, and picked out on the table."""

from dataclasses import replace
from functools import partial

from textual import events

from playmat import Choice
from playmat.session import Advice, MoveNote, Viewpoint
from playmat_draw.spans import Line, Span, Spot, span

from .._menu import Entry, Group, Menu
from .._widgets.picker import Picker
from .._widgets.table import TableView
from .table import TableScreen, call_if_any

_FILTER_SHOWN = 20


def _flag(note: MoveNote, text: str = "") -> Span:
    return span(text or note.text, "yellow" if note.kind == "does_nothing" else "bold red")


def _is_same(entry: Entry, listed: Entry) -> bool:
    """A move's entry is made anew when a note is added to it."""
    return entry is listed or (listed.flag is not None and entry.value is listed.value)


class AskingScreen(TableScreen):
    """`menu` is the viewer's question, if they have one."""

    def __init__(self, viewpoint: Viewpoint) -> None:
        super().__init__(viewpoint)
        self.menu: Menu | None = None
        self._hinting = False
        self._advice: Advice | None = None
        self._notes: dict[str, MoveNote] = {}

    def _play(self, move: str) -> None:
        raise NotImplementedError

    def _list(self, *, follow: bool = True, keep: str = "") -> None:
        """Shows the question's choices as now narrowed, with the cursor on the entry labelled `keep`."""
        menu = self.menu
        if menu is None:
            return
        question = menu.question
        entries = list(map(self._noted, menu.entries()))
        lines: list[Line] = [[span(question.prompt, "bold")]]
        if question.source:
            lines[0][:0] = [span(question.source, "bold accent"), Span(": ")]
        if question.picked:
            lines.append([span(f"Picked so far: {', '.join(question.picked)}", "dim")])
        if self._hinting:
            lines.append([Span("Thinking of a hint…", "italic")])
        elif menu.worths:
            lines.append([span((self._advice and self._advice.doubt) or "Hint: best first", "italic")])
        if menu.group or menu.pointed:
            lines.append([Span("‹ all choices", "accent", Spot(menu)), Span(" (Esc)", "dim")])
        hint = "type to filter · Enter"
        if menu.typed:
            hint = f"Filter: {menu.typed[-_FILTER_SHOWN:]}▏{'' if entries else ' no match'}"
        self.asking.set_class(bool(menu.typed), "filtered")
        self.ask(f"{question.player} to decide", lines, hint)
        self.choices.offer(entries, next((n for n, entry in enumerate(entries) if entry.label == keep), 0))
        self.explain_entry(follow=follow)

    def _noted(self, entry: Entry) -> Entry:
        note = self._notes.get(entry.value.move) if isinstance(entry.value, Choice) else None
        return replace(entry, flag=_flag(note)) if note else entry

    def _show_notes(self, notes: list[MoveNote]) -> None:
        """Adds them to the list as it stands, and leaves the cursor and the filter alone."""
        self._notes = {note.move: note for note in notes}
        self.choices.offer(list(map(self._noted, self.choices.entries)), self.choices.index)
        entry = self.choices.current
        if entry and entry.flag and self.choices.has_focus:
            self.explain_entry()

    def _remarks_on(self, choice: Choice) -> list[Line]:
        """The note on a move, and the hint's reason for it."""
        lines: list[Line] = []
        if note := self._notes.get(choice.move):
            lines.append([_flag(note, f"This {note.text}.")])
        if self._advice and self.menu and self.menu.worths and (reason := self._advice.reasons.get(choice.move)):
            lines.append([Span("Hint: ", "bold"), span(reason)])
        return lines

    def explain_entry(self, *, follow: bool = False) -> None:
        entry = self.choices.current
        menu = self.menu
        value = entry.value if entry else None
        lines: list[Line] = []
        available = bool(entry and entry.kind != "barred")
        if menu and isinstance(value, Choice):
            lines = self.narrate(partial(self.narrator.choice, value, available=available, source=menu.question.source))
            lines[1:1] = self._remarks_on(value)
        elif isinstance(value, Group):
            lines = self.narrate(partial(self.narrator.group, value.name, value.choices, available=available))
        self.explain(lines + self._purpose())
        self.table.light(value.about if isinstance(value, Choice | Group) else (), follow=follow)

    def _purpose(self) -> list[Line]:
        """What the question is for, to follow the details of a choice."""
        if self.menu is None:
            return []
        purpose = self._rulebook.purpose(self.menu.question, self.phase)
        return [[], [span(purpose)]] if purpose else []

    def explain_spot(self, spot: Spot) -> None:
        lines: list[Line] = []
        if self.menu and (spot in self.table.offered or spot.owner in (None, self.viewer)):
            offered = self.menu.about(spot.refs)
            lines = self.narrator.options(offered, [] if offered else self.menu.barred_about(spot.refs))
        self.explain(lines + self.describe(spot.thing))

    def on_picker_moved(self) -> None:
        if self.menu:
            self.explain_entry(follow=True)
            self.bring_forward(log=False)

    def on_picker_taken(self, event: Picker.Taken) -> None:
        entry = event.entry
        if not any(_is_same(entry, listed) for listed in self.choices.entries) or not self.is_active:
            return  # Enter was pressed twice before the first press was dealt with.
        if entry.kind == "barred":
            self.bring_forward(log=False)
            self.notify(entry.note, title="Not now", severity="warning", markup=False)
        elif isinstance(entry.value, Group) and self.menu:
            self.menu.group = entry.value.name
            self._narrowed()
        elif isinstance(entry.value, Choice):
            self._play(entry.value.move)
        else:
            call_if_any(entry.value)

    def on_table_view_pressed(self, event: TableView.Pressed) -> None:
        """The first press on a thing lists the moves about it; if there is just one, a second press plays it."""
        spot = event.spot
        menu = self.menu
        if spot not in self.table.places:
            return
        if menu is None or spot not in self.table.offered:
            if self.table.has_focus:
                self.inspect(spot)
            else:
                self.explain_spot(spot)
        elif choice := menu.point_at(spot.refs):
            self._play(choice.move)
        else:
            self._narrowed()

    def on_canvas_clicked(self, event: Picker.Clicked) -> None:
        if event.spot.thing is self.menu:
            event.prevent_default()
            self.action_widen()

    def _narrowed(self, keep: str = "") -> None:
        self._list(keep=keep)
        self.bring_forward(log=False)
        self.set_focus(self.choices)

    def on_key(self, event: events.Key) -> None:
        menu = self.menu
        if menu is None:
            return
        entry = self.choices.current
        kept_for_commands = "?" if menu.typed else "?/ "
        if event.key == "right" and self.choices.has_focus:
            if entry and entry.kind == "group":
                self.choices.action_take()
            else:
                self.read_on()
        elif event.key == "left" and self.choices.has_focus:
            self.action_widen()
        elif event.is_printable and event.character and event.character not in kept_for_commands:
            if self.table.has_focus and event.key == "space":
                return
            menu.typed += event.character
            self._narrowed()
        else:
            return
        event.stop()

    def action_erase(self) -> None:
        if self.menu and self.menu.typed:
            self.menu.typed = self.menu.typed[:-1]
            self._narrowed()
        else:
            self.action_widen()

    def action_widen(self) -> None:
        group = self.menu.group if self.menu else ""
        if not self.choices.has_focus:
            self.set_focus(self.choices)
        elif self.menu and self.menu.widen():
            self._narrowed(keep=group)
        else:
            self.bring_forward(log=True)
