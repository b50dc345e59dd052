"""The screen on which a game is played."""

from collections.abc import Callable
from functools import partial

from playmat import MoveError, RuleError
from playmat.session import HotSeat, Seat, Session
from playmat.text import join
from playmat_draw.spans import Line, Span

from .._menu import Entry
from .dialogs import Dialog, HandOver, text_painter
from .seated import SeatedScreen
from .table import call_if_any


class PlayScreen(SeatedScreen):
    """Every change to the game ends in `advance`, which finds who is next and shows or asks accordingly.

    All that it shows comes from one seat at a time. The session is there to run the bots and to save.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(session.onlooker())
        self.session = session
        self.thinking = False
        self._hot_seat = HotSeat(session)
        self._told_of: set[str] = set()

    def on_mount(self) -> None:
        self._tell_seats_what_to_ask()
        self.call_after_refresh(self.advance)

    def advance(self, *, bots: bool = True, prefer: str | None = None) -> None:
        self._drop_question()
        self.thinking = False
        self._give_obvious_answers()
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
            self._show_end()
        else:
            self._wait("The game is stuck", "The rules break here.", [Entry("Try again", self.advance)])
        for notice in self.session.take_notices():
            self.notify(notice, severity="warning", timeout=20, markup=False)

    def _own_seats(self) -> list[Seat]:
        return [self.session.seat(name) for name in self.session.people]

    def _give_obvious_answers(self) -> None:
        """They need no hand-over. If the rules break on one, its question is put after all."""
        try:
            while (seat := self._hot_seat.deciding()) and (move := seat.obvious_move()):
                seat.play(move)
                self._tell_of_obvious_answer()
        except RuleError as error:
            self.notify(str(error), severity="error", timeout=30, markup=False)

    def abandon(self) -> None:
        """Another session has taken over the save, so a bot that is still thinking must not move in this one."""
        self._epoch += 1
        self._held_back = None

    def _corner(self) -> Line:
        return [Span("saved", "dim") if self.session.saved else Span("NOT SAVED", "bold red")]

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

    def _afterwards(self) -> list[Entry]:
        return [
            Entry("Replay this game", partial(self.playmat.replay_last_game, self.viewer)),
            Entry("Start screen", self.playmat.leave_table),
            Entry("Quit", self.app.exit),
        ]

    def menu_entries(self) -> list[Entry]:
        session = self.session
        status = self.viewpoint.status()
        played_by = session.bots | dict.fromkeys(status.automata, "played by the rules")
        seats = join(f"{name} ({played_by.get(name, 'person')})" for name in status.players)
        about = text_painter(f"Seats: {seats}.", f"Saved in: {session.path or 'no file could be written'}")
        entries = [Entry("About this game", lambda: self.app.push_screen(Dialog("About", about)))]
        return [*entries, *self._asking_switch(), *super().menu_entries()]
