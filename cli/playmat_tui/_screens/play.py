"""The screen on which a game is played."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import Thread
from typing import TypeVar

from textual import events
from textual.binding import Binding
from textual.message import Message

from playmat import Choice, MoveError, PlaymatError, RuleError
from playmat.session._hot_seat import HotSeat
from playmat.session._session import Session
from playmat.text import join
from playmat_draw.spans import Line, Span, Spot, span

from .._hints import hint_job
from .._menu import Entry, Group, Menu
from .._widgets.picker import Picker
from .._widgets.table import TableView
from .dialogs import Dialog, HandOver, text_painter
from .keys import PLAYING
from .table import SHARED_BINDINGS, TableScreen, call_if_any

T = TypeVar("T")
_FILTER_SHOWN = 20


class PlayScreen(TableScreen):
    """Every change to the game ends in `advance`, which finds who is next and shows or asks accordingly."""

    BINDINGS = [
        Binding("ctrl+z", "undo", "Undo"),
        Binding("ctrl+t", "hint", "Hint"),
        Binding("escape", "widen", show=False),
        Binding("backspace", "erase", show=False),
        *SHARED_BINDINGS,
    ]
    KEYS = PLAYING
    NEWS_CAPTION = "since your last decision"
    WAY_TO_DETAILS = "→ details"

    @dataclass
    class Thought(Message):
        """A thread has finished. Its result counts only if the game has not changed since `epoch`."""

        epoch: int
        use: Callable[[], None]

    def __init__(self, sitting: Session) -> None:
        super().__init__(sitting.match)
        self.sitting = sitting
        self.menu: Menu | None = None
        self.thinking = False
        self._hot_seat = HotSeat(sitting)
        self._epoch = 0
        self._held_back: Callable[[], None] | None = None
        self._told_of: set[str] = set()
        self._hinting = False

    def on_mount(self) -> None:
        self.call_after_refresh(self.advance)

    def advance(self, *, bots: bool = True, prefer: str | None = None) -> None:
        sitting, hot_seat = self.sitting, self._hot_seat
        self._epoch += 1
        self.menu, self.thinking, self._hinting, self._held_back = None, False, False, None
        self.consult(hot_seat.look_for_secrets, None)
        bot = sitting.bot_to_move()
        person = None if bot else sitting.person_to_move(prefer or hot_seat.seated)
        self.viewer = hot_seat.viewer(person)
        if person and person != self.viewer:
            if not self.consult(hot_seat.has_unseen_news, False):
                return self._hand_over(person)
            entry = Entry(f"Hand over to {person}", partial(self._hand_over, person))
            self._wait(f"{person} decides next", "Look at what happened, then hand over.", [entry])
        elif person and (question := self.consult(lambda: self.match.question(person), None)):
            self.menu = Menu(question)
            self._redraw()
            self._list(follow=not (question.top_level and self.table.offers_in_sight))
            self.bring_forward(log=question.top_level and self.match.played > 0)
        elif bot and bots:
            self._wait(f"{bot} is thinking…", f"{bot} is played by the bot {sitting.bots[bot]}.", [])
            self.thinking = True
            self._in_thread(sitting.think(bot), self._play_bot, self.playmat.pace)
        elif self.match.over:
            self._wait("The game is over", self.result(), [Entry("Result", self.action_scores), *self._afterwards()])
            self.action_scores()
        else:
            self._wait("The game is stuck", "The rules break here.", [Entry("Try again", self.advance)])
        for notice in sitting.take_notices():
            self.notify(notice, severity="warning", timeout=20, markup=False)

    def _redraw(self) -> None:
        self.news = self.sitting.news_since(self.viewer) if self.viewer else None
        saved = Span("saved", "dim") if self.sitting.saved else Span("NOT SAVED", "bold red")
        self.asking.set_class(self.menu is not None, "yours")
        self.redraw(
            [saved], (ref for choice in self.menu.question.choices for ref in choice.about) if self.menu else ()
        )

    def _wait(self, title: str, text: str, entries: list[Entry]) -> None:
        """Shows the table while there is no question for the viewer."""
        self._redraw()
        self.ask(title, [[span(text)]])
        self.choices.offer(entries)
        self.explain([])
        self.bring_forward(log=True)

    def _list(self, *, follow: bool = True, keep: str = "") -> None:
        """Shows the question's choices as now narrowed, with the cursor on the entry labelled `keep`."""
        if (menu := self.menu) is None:
            return
        question, entries = menu.question, menu.entries()
        lines: list[Line] = [[span(question.prompt, "bold")]]
        if question.source:
            lines[0][:0] = [span(question.source, "bold accent"), Span(": ")]
        if question.picked:
            lines.append([span(f"Picked so far: {', '.join(question.picked)}", "dim")])
        if self._hinting or menu.worths:
            lines.append([Span("Thinking of a hint…" if self._hinting else "Hint: best first", "italic")])
        if menu.group or menu.pointed:
            lines.append([Span("‹ all choices", "accent", Spot(menu)), Span(" (Esc)", "dim")])
        hint = f"Filter: {menu.typed[-_FILTER_SHOWN:]}▏{'' if entries else ' no match'}"
        self.asking.set_class(bool(menu.typed), "filtered")
        self.ask(f"{question.player} to decide", lines, hint if menu.typed else "type to filter · Enter")
        self.choices.offer(entries, next((n for n, entry in enumerate(entries) if entry.label == keep), 0))
        self.explain_entry(follow=follow)

    def explain_entry(self, *, follow: bool = False) -> None:
        entry, menu = self.choices.current, self.menu
        value = entry.value if entry else None
        lines: list[Line] = []
        available = bool(entry and entry.kind != "barred")
        if menu and isinstance(value, Choice):
            lines = self.narrate(partial(self.narrator.choice, value, available=available, source=menu.question.source))
        elif isinstance(value, Group):
            lines = self.narrate(partial(self.narrator.group, value.name, value.choices, available=available))
        self.explain(lines)
        self.table.light(value.about if isinstance(value, Choice | Group) else (), follow=follow)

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
        if not any(entry is listed for listed in self.choices.entries) or not self.is_active:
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
        spot, menu = event.spot, self.menu
        if spot not in self.table.places:
            return
        if menu is None or spot not in self.table.offered:
            return self.inspect(spot) if self.table.has_focus else self.explain_spot(spot)
        if choice := menu.point_at(spot.refs):
            return self._play(choice.move)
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
        menu, entry = self.menu, self.choices.current
        if menu is None:
            return
        if event.key == "right" and self.choices.has_focus:
            self.choices.action_take() if entry and entry.kind == "group" else self.read_on()
        elif event.key == "left" and self.choices.has_focus:
            self.action_widen()
        elif event.is_printable and event.character and event.character not in ("?" if menu.typed else "?/ "):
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

    def _play(self, move: str) -> None:
        try:
            self.sitting.play(move)
        except MoveError as error:
            self.notify(str(error), severity="warning", markup=False)
        except RuleError as error:
            self._tell_of_crash(str(error))
        else:
            self.advance()

    def _play_bot(self, move: str) -> None:
        try:
            self.sitting.play_bot(move)
        except RuleError as error:
            self._tell_of_crash(str(error))
        else:
            self.advance()

    def _tell_of_crash(self, message: str) -> None:
        self._epoch += 1
        self.thinking = False
        text = text_painter(message, "", "Nothing is lost: the game stands at the last decision.")
        self.app.push_screen(Dialog("The game's rules broke", text), lambda _: self.advance(bots=False))

    def broke(self, error: RuleError) -> None:
        if (message := self.sitting.report(error)) not in self._told_of:
            self._told_of.add(message)
            self.notify(message, severity="error", timeout=30, markup=False)

    def _in_thread(self, job: Callable[[], T], use: Callable[[T], None], least_seconds: float = 0) -> None:
        epoch, due = self._epoch, time.monotonic() + least_seconds

        def work() -> None:
            result = job()
            time.sleep(max(0, due - time.monotonic()))
            self.post_message(self.Thought(epoch, partial(use, result)))

        # Not one of Textual's workers, which quitting would wait for.
        Thread(target=work, name="thinking", daemon=True).start()

    def on_play_screen_thought(self, event: Thought) -> None:
        if event.epoch == self._epoch:
            self._held_back = event.use
            self.on_screen_resume()

    def on_screen_resume(self) -> None:
        """The game stands still under a dialog, so that a hand-over never lands on top of somebody's open log."""
        if self.is_active and (use := self._held_back):
            self._held_back = None
            use()

    def _hand_over(self, person: str) -> None:
        previous, self._hot_seat.seated = self._hot_seat.seated, None
        self.viewer = self.menu = None
        self.app.clear_notifications()
        self.set_focus(self.choices)
        self._wait(f"{person} decides next", "", [])
        if previous and self.sitting.undo_point(previous) is None:
            previous = None

        def answered(ready: bool | None) -> None:
            if previous and not ready:
                return self._undo(previous, otherwise=partial(self._hand_over, person))
            self._hot_seat.seated = person
            self.advance()

        self.app.push_screen(HandOver(person, previous), answered)

    def action_undo(self) -> None:
        person = self.viewer
        if not self._hot_seat.has_secrets:
            points = {name: at for name in self.sitting.people if (at := self.sitting.undo_point(name)) is not None}
            person = max(points, key=points.__getitem__, default=None)
        if person is None or self.sitting.undo_point(person) is None:
            return self.notify("You have no decision to take back.")
        self._undo(person)

    def _undo(self, person: str, otherwise: Callable[[], None] | None = None) -> None:
        def go_back() -> None:
            self._epoch += 1
            self.sitting.undo(person)
            self.advance(prefer=person)

        if warning := self.consult(lambda: self.sitting.undo_warning(person), ""):
            answers = [Entry("Keep playing"), Entry("Undo anyway", go_back)]
            dialog = Dialog(f"Undo {person}'s last decision?", text_painter(warning), answers)
            self.app.push_screen(dialog, lambda answer: call_if_any(answer or otherwise))
        else:
            go_back()

    def action_hint(self) -> None:
        menu = self.menu
        if menu is None:
            return self.notify("There is a hint only when you have something to decide.")
        if self._hinting:
            return

        def show(hint: dict[str, str] | PlaymatError) -> None:
            self._hinting = False
            if isinstance(hint, PlaymatError):
                self.notify(str(hint), title="No hint", severity="error", markup=False)
            else:
                menu.rank(hint)
            self._narrowed()

        self._hinting = True
        self._list(follow=False, keep=self.choices.current.label if self.choices.current else "")
        self._in_thread(hint_job(self.match, menu.question.player), show)

    def _afterwards(self) -> list[Entry]:
        return [
            Entry("Replay this game", partial(self.playmat.replay, self.match.fork(), self.sitting.bots, self.viewer)),
            Entry("Start screen", self.playmat.leave_table),
            Entry("Quit", self.app.exit),
        ]

    def action_scores(self) -> None:
        answers = [Entry("Look at the table"), *self._afterwards()] if self.match.over else [Entry("Close")]
        self.app.push_screen(self.scores_dialog(answers), call_if_any)

    def menu_entries(self) -> list[Entry]:
        sitting = self.sitting
        seats = join(f"{name} ({sitting.bots.get(name, 'person')})" for name in self.match.players)
        about = text_painter(f"Seats: {seats}.", f"Saved in: {sitting.path or 'no file could be written'}")
        return [Entry("About this game", lambda: self.app.push_screen(Dialog("About", about))), *super().menu_entries()]
