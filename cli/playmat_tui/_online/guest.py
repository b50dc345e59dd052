"""The playing screen on a seat at a hosted table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import Thread

from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message

from playmat import PlaymatError, Question
from playmat.session import Seat
from playmat.text import join
from playmat_draw.spans import Line, Span, joined, span, wrap
from playmat_online import Guest

from .._menu import Entry
from .._screens.dialogs import Dialog, text_painter
from .._screens.seated import SeatedScreen
from .._screens.table import call_if_any
from .._widgets.canvas import Canvas


class GuestScreen(SeatedScreen):
    """Adds who is there, a call when it is one's turn, and undo by consent. It leads to nothing but the table."""

    BINDINGS = [  # The footer shows the keys that a browser leaves to its page.
        Binding("ctrl+t", "hint", "Hint", key_display="^a"),
        Binding("ctrl+n", "menu", "Menu", key_display="^o"),
    ]
    RECENT = 60

    class Pushed(Message):
        """The host has sent something."""

    @dataclass
    class Answered(Message):
        refusal: PlaymatError | None

    def __init__(self, guest: Guest, *, leaves_if_cut_off: bool = False) -> None:
        super().__init__(guest.viewpoint)
        self.guest = guest
        self.sending = False
        self._leaves_if_cut_off = leaves_if_cut_off
        self._company = Canvas(id="company", classes="bar")
        self._undo_dialog: Dialog | None = None
        self._undo_shown: object = None
        self._shown_trouble = ""
        self._answered_unasked: Question | None = None

    def compose(self) -> ComposeResult:
        for widget in super().compose():
            yield widget
            if widget is self._top:
                yield self._company

    def on_mount(self) -> None:
        self.call_after_refresh(self._sit_down)

    def _own_seats(self) -> list[Seat]:
        return [self.seat] if self.seat else []

    def _sit_down(self) -> None:
        self._tell_seats_what_to_ask()
        self._show_game()
        self.guest.on_change(lambda: self.post_message(self.Pushed()))
        self._catch_up()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "hint":
            return self.seat is not None and self.guest.room.hints
        return action != "undo" or self.seat is not None

    def on_guest_screen_pushed(self) -> None:
        if not self.sending:
            self._catch_up()

    def _catch_up(self, *, after_own_move: bool = False) -> None:
        guest = self.guest
        was_waiting = self.menu is None
        had_hints = guest.room.hints
        try:
            changed = guest.catch_up()
        except PlaymatError as error:
            self.playmat.give_up(error)
            return
        if guest.trouble and self._leaves_if_cut_off:
            self.playmat.give_up(PlaymatError(guest.trouble))
            return
        if changed and self.menu and self.menu.question == self.viewpoint.question() and not after_own_move:
            self._redraw()  # Somebody else has chosen, and a half-typed filter stays.
        elif changed or (self._answered_unasked and not self.sending):
            self._show_game()
        elif guest.trouble != self._shown_trouble:
            self._redraw()
        if was_waiting and self.menu:
            self.app.bell()
        if had_hints != guest.room.hints:
            self.refresh_bindings()
        self._show_room()

    def _show_game(self) -> None:
        self._drop_question()
        question = self.viewpoint.question()
        status = self.viewpoint.status()
        move = self.seat.obvious_move() if self.seat else ""
        # Each state brings its own question, so the same one is still there only if the host has refused the answer.
        if move and question is not self._answered_unasked:
            self._answered_unasked = question
            self.choices.offer([])
            self._play(move)
            self._tell_of_obvious_answer()
            return
        self._answered_unasked = None
        if question:
            self._put(question)
        elif status.over:
            self._show_end()
        else:
            self._wait(f"Waiting for {join(status.to_move)}", "" if self.seat else "You are looking on.", [])

    def _corner(self) -> Line:
        self._shown_trouble = self.guest.trouble
        return [Span("NOT CONNECTED", "bold red")] if self.guest.trouble else []

    def _show_room(self) -> None:
        line = self._company_line()
        self._company.show(lambda width: wrap([Span(" "), *line], width, 1))
        self.playmat.name_window(self.guest.title())
        notice = self.guest.take_notice()
        if notice:
            self.notify(notice, markup=False)
        self._show_undo_request()

    def _company_line(self) -> Line:
        if self.guest.trouble:
            return [span(self.guest.trouble, "bold red")]
        room = self.guest.room
        to_move = self.viewpoint.status().to_move
        parts: list[Line] = []
        for seat in room.seats:
            part = [Span("● ", "green") if seat.connected or seat.bot else Span("○ ", "dim"), span(seat.name, "bold")]
            if seat.bot:
                part.append(Span(" (bot)", "dim"))
            elif seat.name == self.viewer:
                part.append(Span(" (you)", "dim"))
            elif not seat.connected:
                part.append(Span(" (away)", "dim"))
            if seat.name in to_move:
                part.append(Span(" to decide", "accent"))
            parts.append(part)
        if room.onlookers:
            parts.append([Span(f"{room.onlookers} looking on", "dim")])
        if room.undo:
            parts.append([span(f"{room.undo.player} asks {join(room.undo.waiting)} for an undo", "accent")])
        return joined(parts, "   ")

    def _show_undo_request(self) -> None:
        """A request is put once. Whoever closes it unanswered gets it back with the key for undo."""
        request = self.guest.undo_to_answer
        key = (request.number, request.player) if request else None
        if key == self._undo_shown:
            return
        self._undo_shown = key
        if self._undo_dialog:
            self._undo_dialog.action_close()
        if request:
            self.app.bell()
            self._ask_consent()

    def _ask_consent(self) -> None:
        request = self.guest.undo_to_answer
        assert request is not None
        answer = partial(self.guest.answer_undo, request.number)
        text = text_painter(
            f"{request.player} would like to take back their last decision, and with it all that has happened since.",
            "Nobody can forget what they have seen meanwhile.",
        )
        # The first does nothing, as the dialog may come up under an Enter that was meant for a move.
        answers = [
            Entry("Look at the table first", note="Ctrl+Z asks again"),
            Entry("Allow it", partial(self._send, partial(answer, True))),
            Entry("Refuse", partial(self._send, partial(answer, False))),
        ]
        self._undo_dialog = Dialog(f"Allow {request.player} an undo?", text, answers)
        self.app.push_screen(self._undo_dialog, call_if_any)

    def action_undo(self) -> None:
        assert self.seat is not None
        request = self.guest.room.undo
        if self.guest.undo_to_answer:
            self._ask_consent()
        elif request and request.player == self.viewer:
            withdraw = partial(self._send, partial(self.guest.answer_undo, request.number, False))
            text = text_painter(f"{join(request.waiting)} must still agree.")
            answers = [Entry("Keep waiting"), Entry("Play on without it", withdraw)]
            self.app.push_screen(Dialog("You have asked for an undo", text, answers), call_if_any)
        else:
            self._send(self.seat.undo)

    def _play(self, move: str) -> None:
        assert self.seat is not None
        self._send(partial(self.seat.play, move))

    def _send(self, request: Callable[[], None]) -> None:
        """One at a time, and on a thread, so that a slow network freezes nothing."""
        if self.sending:
            return
        self.sending = True

        def work() -> None:
            try:
                request()
            except PlaymatError as error:
                self.post_message(self.Answered(error))
            else:
                self.post_message(self.Answered(None))

        Thread(target=work, name="sending", daemon=True).start()

    def on_guest_screen_answered(self, event: Answered) -> None:
        self.sending = False
        if event.refusal:
            self.notify(str(event.refusal), severity="warning", markup=False)
        self._catch_up(after_own_move=event.refusal is None)

    def _afterwards(self) -> list[Entry]:
        return [Entry("Leave the table", self.app.exit)]

    def menu_entries(self) -> list[Entry]:
        return [*self._asking_switch(), Entry("Change the theme", self.playmat.choose_theme), *self._afterwards()]
