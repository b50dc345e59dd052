"""The screen on which a game is played."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import Thread
from typing import TypeVar

from textual.binding import Binding
from textual.message import Message

from playmat import MoveError, PlaymatError, Question, RuleError
from playmat.session import HotSeat, Seat, Session
from playmat.text import join
from playmat_draw.spans import Span, span

from .._menu import Entry, Menu
from .asking import AskingScreen
from .dialogs import Dialog, HandOver, text_painter
from .keys import PLAYING
from .table import SHARED_BINDINGS, call_if_any

T = TypeVar("T")


class PlayScreen(AskingScreen):
    """Every change to the game ends in `advance`, which finds who is next and shows or asks accordingly.

    All that it shows comes from one seat at a time. The session is there to run the bots and to save.
    """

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

    def __init__(self, session: Session) -> None:
        super().__init__(session.onlooker())
        self.session = session
        self.thinking = False
        self._hot_seat = HotSeat(session)
        self._epoch = 0
        self._held_back: Callable[[], None] | None = None
        self._told_of: set[str] = set()

    @property
    def seat(self) -> Seat | None:
        """The seat whose view is on the screen. It is None while only what is public is shown."""
        return self.viewpoint if isinstance(self.viewpoint, Seat) else None

    def on_mount(self) -> None:
        self.call_after_refresh(self.advance)

    def advance(self, *, bots: bool = True, prefer: str | None = None) -> None:
        self._epoch += 1
        self.menu = None
        self.thinking = False
        self._hinting = False
        self._held_back = None
        bot = self.session.bot_to_move()
        deciding = None if bot else self._hot_seat.deciding(prefer)
        self.viewpoint = self._hot_seat.shown(deciding)
        if deciding and deciding is not self.viewpoint:
            self._offer_hand_over(deciding.player)
        elif deciding and (question := self.consult(deciding.question, None)):
            self._put(question)
        elif bot and bots:
            self._wait(f"{bot} is thinking…", f"{bot} is played by the bot {self.session.bots[bot]}.", [])
            self.thinking = True
            self._in_thread(self.session.think(bot), self._play_bot, self.playmat.pace)
        elif self.viewpoint.status().over:
            self._wait("The game is over", self.result(), [Entry("Result", self.action_scores), *self._afterwards()])
            self.action_scores()
        else:
            self._wait("The game is stuck", "The rules break here.", [Entry("Try again", self.advance)])
        for notice in self.session.take_notices():
            self.notify(notice, severity="warning", timeout=20, markup=False)

    def abandon(self) -> None:
        """Another session has taken over the save, so a bot that is still thinking must not move in this one."""
        self._epoch += 1
        self._held_back = None

    def _put(self, question: Question) -> None:
        self.menu = Menu(question)
        self._redraw()
        self._list(follow=not (question.top_level and self.table.offers_in_sight))
        self.bring_forward(log=question.top_level and self.viewpoint.status().played > 0)

    def _redraw(self) -> None:
        self.news = self.seat.news_since() if self.seat else None
        saved = Span("saved", "dim") if self.session.saved else Span("NOT SAVED", "bold red")
        choices = self.menu.question.choices if self.menu else ()
        self.asking.set_class(self.menu is not None, "yours")
        self.redraw([saved], [ref for choice in choices for ref in choice.about])

    def _wait(self, title: str, text: str, entries: list[Entry]) -> None:
        """Shows the table while there is no question for the viewer."""
        self._redraw()
        self.ask(title, [[span(text)]])
        self.choices.offer(entries)
        self.explain([])
        self.bring_forward(log=True)

    def _play(self, move: str) -> None:
        assert self.seat is not None
        try:
            self.seat.play(move)
        except MoveError as error:
            self.notify(str(error), severity="warning", markup=False)
        except RuleError as error:
            self._tell_of_crash(str(error))
        else:
            self.advance()

    def _play_bot(self, move: str) -> None:
        try:
            self.session.play_bot(move)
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
        message = self.session.report(error)
        if message not in self._told_of:
            self._told_of.add(message)
            self.notify(message, severity="error", timeout=30, markup=False)

    def _in_thread(self, job: Callable[[], T], use: Callable[[T], None], least_seconds: float = 0) -> None:
        epoch = self._epoch
        due = time.monotonic() + least_seconds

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
        use = self._held_back
        if self.is_active and use:
            self._held_back = None
            use()

    def _offer_hand_over(self, person: str) -> None:
        if self.consult(self._hot_seat.has_unseen_news, False):
            entry = Entry(f"Hand over to {person}", partial(self._hand_over, person))
            self._wait(f"{person} decides next", "Look at what happened, then hand over.", [entry])
        else:
            self._hand_over(person)

    def _hand_over(self, person: str) -> None:
        undoer = self._hot_seat.undoer()
        self._hot_seat.seated = None
        self.viewpoint = self.session.onlooker()
        self.menu = None
        self.app.clear_notifications()
        self.set_focus(self.choices)
        self._wait(f"{person} decides next", "", [])

        def answered(ready: bool | None) -> None:
            if undoer and not ready:
                self._undo(undoer, otherwise=partial(self._hand_over, person))
            else:
                self._hot_seat.seated = person
                self.advance()

        self.app.push_screen(HandOver(person, undoer.player if undoer else None), answered)

    def action_undo(self) -> None:
        undoer = self._hot_seat.undoer()
        if undoer is None:
            self.notify("You have no decision to take back.")
        else:
            self._undo(undoer)

    def _undo(self, seat: Seat, otherwise: Callable[[], None] | None = None) -> None:
        def go_back() -> None:
            self._epoch += 1
            seat.undo()
            self.advance(prefer=seat.player)

        if warning := self.consult(seat.undo_warning, ""):
            answers = [Entry("Keep playing"), Entry("Undo anyway", go_back)]
            dialog = Dialog(f"Undo {seat.player}'s last decision?", text_painter(warning), answers)
            self.app.push_screen(dialog, lambda answer: call_if_any(answer or otherwise))
        else:
            go_back()

    def action_hint(self) -> None:
        menu = self.menu
        seat = self.seat
        if menu is None or seat is None:
            self.notify("There is a hint only when you have something to decide.")
            return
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
        self._in_thread(partial(_worths, seat), show)

    def _afterwards(self) -> list[Entry]:
        return [
            Entry("Replay this game", partial(self.playmat.replay_last_game, self.viewer)),
            Entry("Start screen", self.playmat.leave_table),
            Entry("Quit", self.app.exit),
        ]

    def action_scores(self) -> None:
        answers = [Entry("Close")]
        if self.viewpoint.status().over:
            answers = [Entry("Look at the table"), *self._afterwards()]
        self.app.push_screen(self.scores_dialog(answers), call_if_any)

    def menu_entries(self) -> list[Entry]:
        session = self.session
        seats = join(f"{name} ({session.bots.get(name, 'person')})" for name in self.viewpoint.status().players)
        about = text_painter(f"Seats: {seats}.", f"Saved in: {session.path or 'no file could be written'}")
        return [Entry("About this game", lambda: self.app.push_screen(Dialog("About", about))), *super().menu_entries()]


def _worths(seat: Seat) -> dict[str, str] | PlaymatError:
    """Each move with its worth from 0 to 100, the best first; or what went wrong."""
    try:
        return {ranked.move: f"{round(100 * ranked.worth):>3}" for ranked in seat.hint()}
    except PlaymatError as error:
        return error
