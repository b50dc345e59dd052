"""What playing is, wherever the game is kept: a seat's question is put, and notes and hints are fetched."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import Thread
from typing import TypeVar

from textual.binding import Binding
from textual.message import Message

from playmat import PlaymatError, Question
from playmat.session import Advice, MoveNote, Seat, Viewpoint
from playmat_draw.spans import Line, span

from .._menu import Entry, Menu
from .asking import AskingScreen
from .keys import PLAYING
from .table import SHARED_BINDINGS, call_if_any

T = TypeVar("T")
_SECONDS_BEFORE_NOTES = 0.05
"""The table is painted first."""


class SeatedScreen(AskingScreen):
    """All that it shows comes from one seat at a time. A subclass says whose, and when the game has changed."""

    BINDINGS = [
        Binding("ctrl+z", "undo", "Undo"),
        Binding("ctrl+t,ctrl+a", "hint", "Hint"),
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

    @dataclass
    class Noted(Message):
        """The notes on the moves of that menu have been worked out."""

        menu: Menu
        notes: list[MoveNote]

    def __init__(self, viewpoint: Viewpoint) -> None:
        super().__init__(viewpoint)
        self._epoch = 0
        self._has_told_of_obvious = False
        self._held_back: Callable[[], None] | None = None

    @property
    def seat(self) -> Seat | None:
        """The seat whose view is on the screen. It is None while only what is public is shown."""
        return self.viewpoint if isinstance(self.viewpoint, Seat) else None

    def _corner(self) -> Line:
        """What stands at the right of the top line."""
        raise NotImplementedError

    def _afterwards(self) -> list[Entry]:
        """What can be done once the game is over."""
        raise NotImplementedError

    def _own_seats(self) -> list[Seat]:
        """Those for which obvious answers may be given."""
        raise NotImplementedError

    def _tell_seats_what_to_ask(self) -> None:
        for seat in self._own_seats():
            seat.takes_obvious = not self.playmat.ask_all

    def _tell_of_obvious_answer(self) -> None:
        if not self._has_told_of_obvious:
            self._has_told_of_obvious = True
            self.notify("Plain rewards are taken for you: see the log. The menu can switch that off.")

    def _asking_switch(self) -> list[Entry]:
        def switch() -> None:
            self.playmat.ask_all = not self.playmat.ask_all
            self._tell_seats_what_to_ask()
            news = "you are asked every question" if self.playmat.ask_all else "plain rewards come unasked"
            self.notify(f"From now on {news}.")

        if not self._own_seats():
            return []
        if self.playmat.ask_all:
            return [Entry("Take plain rewards unasked", switch, "skip the questions with an obvious answer")]
        return [Entry("Ask me every question", switch, "even whether to take a plain reward")]

    def _drop_question(self) -> None:
        self._epoch += 1
        self.menu = None
        self._hinting = False
        self._advice = None
        self._notes = {}
        self._held_back = None

    def _put(self, question: Question) -> None:
        self.menu = Menu(question, self.narrator.caption)
        self._redraw()
        self._list(follow=not (question.top_level and self.table.offers_in_sight))
        self.bring_forward(log=question.top_level and self.viewpoint.status().played > 0)
        self.call_after_refresh(self._fetch_notes, self.menu, self.viewpoint)

    def _fetch_notes(self, menu: Menu, viewpoint: Viewpoint) -> None:
        def work() -> None:
            time.sleep(_SECONDS_BEFORE_NOTES)
            if self.menu is menu and (notes := viewpoint.notes()):
                self.post_message(self.Noted(menu, notes))

        Thread(target=work, name="noting", daemon=True).start()

    def on_seated_screen_noted(self, event: Noted) -> None:
        if event.menu is self.menu:
            self._show_notes(event.notes)

    def _redraw(self) -> None:
        self.news = self.seat.news_since() if self.seat else None
        choices = self.menu.question.choices if self.menu else ()
        self.asking.set_class(self.menu is not None, "yours")
        self.redraw(self._corner(), [ref for choice in choices for ref in choice.about])

    def _wait(self, title: str, text: str, entries: list[Entry]) -> None:
        """Shows the table while there is no question for the viewer."""
        self._redraw()
        self.ask(title, [[span(text)]])
        self.choices.offer(entries)
        self.explain([])
        self.bring_forward(log=True)

    def _show_end(self) -> None:
        self._wait("The game is over", self.result(), [Entry("Result", self.action_scores), *self._afterwards()])
        self.action_scores()

    def _in_thread(self, job: Callable[[], T], use: Callable[[T], None], least_seconds: float = 0) -> None:
        epoch = self._epoch
        due = time.monotonic() + least_seconds

        def work() -> None:
            result = job()
            time.sleep(max(0, due - time.monotonic()))
            self.post_message(self.Thought(epoch, partial(use, result)))

        # Not one of Textual's workers, which quitting would wait for.
        Thread(target=work, name="thinking", daemon=True).start()

    def on_seated_screen_thought(self, event: Thought) -> None:
        if event.epoch == self._epoch:
            self._held_back = event.use
            self.on_screen_resume()

    def on_screen_resume(self) -> None:
        """The game stands still under a dialog, so that a hand-over never lands on top of somebody's open log."""
        use = self._held_back
        if self.is_active and use:
            self._held_back = None
            use()

    def action_hint(self) -> None:
        menu = self.menu
        seat = self.seat
        if menu is None or seat is None:
            self.notify("There is a hint only when you have something to decide.")
            return
        if self._hinting:
            return

        def show(hint: Advice | PlaymatError) -> None:
            self._hinting = False
            if isinstance(hint, PlaymatError):
                self.notify(str(hint), title="No hint", severity="error", markup=False)
            else:
                self._advice = hint
                menu.rank({ranked.move: f"{round(100 * ranked.worth):>3}" for ranked in hint.ranking})
            self._narrowed()

        self._hinting = True
        self._list(follow=False, keep=self.choices.current.label if self.choices.current else "")
        self._in_thread(partial(_advice_for, seat), show)

    def action_scores(self) -> None:
        answers = [Entry("Close")]
        if self.viewpoint.status().over:
            answers = [Entry("Look at the table"), *self._afterwards()]
        self.app.push_screen(self.scores_dialog(answers), call_if_any)


def _advice_for(seat: Seat) -> Advice | PlaymatError:
    """The hint, or what went wrong."""
    try:
        return seat.advice()
    except PlaymatError as error:
        return error
