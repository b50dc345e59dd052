"""Line-by-line play on a seat at a hosted table."""

import sys
from contextlib import suppress
from itertools import takewhile

from playmat import LogLine, MoveError
from playmat.session import Seat
from playmat.text import join
from playmat_online import Guest

from .._output.console import harmless, has_screen, is_terminal, say, say_wrapped
from .._output.standing import title_of
from .commands import read_command
from .inbox import Inbox, Signal
from .menu import Menu
from .seated import Commands, Quit, SeatedGame
from .telling import print_log

_HELP = """\
At a hosted table, also:
  who            who is connected, and who is to decide
  allow, refuse  answer a request for an undo; refuse also withdraws your own"""
_SAVE_TITLE = "\x1b[22;2t"
_RESTORE_TITLE = "\x1b[23;2t"


def join_plainly(guest: Guest, *, ask_all: bool | None = None) -> None:
    _steer_terminal(_SAVE_TITLE)
    try:
        with suppress(Quit):
            GuestGame(guest, ask_all).run()
    finally:
        _steer_terminal(_RESTORE_TITLE)


def _steer_terminal(code: str) -> None:
    if has_screen():
        print(code, end="", flush=True)


class GuestGame(SeatedGame):
    """Tells what happens as it happens, and takes commands while others decide. A pipe's move waits for its turn."""

    def __init__(self, guest: Guest, ask_all: bool | None = None) -> None:
        self.guest = guest
        self.seat = guest.viewpoint if isinstance(guest.viewpoint, Seat) else None
        super().__init__(guest.viewpoint, ask_all)
        self.menu: Menu | None = None
        self._inbox = Inbox()
        self._is_at_prompt = False
        self._has_moved = False
        self._waiting_for: tuple[str, ...] = ()
        self._room_told = {"attendance": self._attendance()}
        self._told: list[LogLine] = self.reader.log()
        if self.seat:
            del self._told[self.seat.news_since() - 1 :]

    def run(self) -> None:
        say_wrapped(f"{title_of(self.reader.status())}: {self.guest.room.attendance()}.", "bold")
        if self.seat:
            say_wrapped(f"You are {self.seat.player}. Type a number or a move. 'help' lists the commands.")
        else:
            say_wrapped("You are looking on. 'help' lists the commands.")
        self.guest.on_change(self._inbox.ring)
        self.guest.catch_up()
        self._tell_game()
        self._catch_up()
        held: str | None = None
        while not self.reader.status().over:
            if held is None:
                held = self._read()
            elif not self.menu:
                self._inbox.take(typed_too=False)
            if held is not None and self._obey(held):
                held = None
            self._catch_up()

    def _read(self) -> str | None:
        """A line, or None if news comes first."""
        if not self._is_at_prompt and (self.menu or is_terminal(sys.stdin)):
            print(harmless(f"{self.reader.player or ''}> "), end="")
            self._is_at_prompt = True
        print(end="", flush=True)
        item = self._inbox.take()
        if item is Signal.END_OF_INPUT:
            self._leave_prompt()
            raise Quit
        if isinstance(item, Signal):
            return None
        if self._is_at_prompt and not is_terminal(sys.stdin):
            say(item)
        self._is_at_prompt = False
        return item

    def _leave_prompt(self) -> None:
        if self._is_at_prompt:
            self._is_at_prompt = False
            say()

    def _obey(self, typed: str) -> bool:
        """False if the line must wait for a question."""
        command = read_command(typed)
        commands = self._commands_at_any_time(command.words)
        with self._going_on_after_errors():
            if self.seat and self.menu:
                self._answer(self.seat, self.menu, typed)
            elif command.name in commands:
                commands[command.name]()
            elif self.seat and not is_terminal(sys.stdin):
                print(end="", flush=True)
                return False
            else:
                say_wrapped(f"Waiting for {join(self.reader.status().to_move)}. 'help' lists the commands.")
        return True

    def _catch_up(self) -> None:
        was_waiting = self.menu is None
        changed = self.guest.catch_up()
        if changed:
            self._tell_game()
        self._tell_room()
        if was_waiting and self.menu:
            _steer_terminal("\a")
        _steer_terminal(f"\x1b]2;{harmless(self.guest.title())}\a")
        print(end="", flush=True)

    def _tell_game(self) -> None:
        self._tell_news()
        while self._give_obvious_answer():
            self._tell_news()
        question = self.reader.question()
        status = self.reader.status()
        if question and self.menu and question == self.menu.question and not self._has_moved:
            return  # Somebody else has made a sealed choice.
        self._has_moved = False
        self.menu = None
        if status.over:
            self._leave_prompt()
            self._show_end()
        elif question:
            self._leave_prompt()
            self._waiting_for = ()
            self.menu = self._put(question)
        elif status.to_move != self._waiting_for:
            self._leave_prompt()
            if self.table_on_screen is None:
                self._show_table()
            self.table_is_due = True
            self._waiting_for = status.to_move
            say_wrapped(f"Waiting for {join(status.to_move)}.")

    def _own_seats(self) -> list[Seat]:
        return [self.seat] if self.seat else []

    def _give_obvious_answer(self) -> bool:
        """If the host refuses it, the question is put after all."""
        if not (self.seat and (move := self.seat.obvious_move())):
            return False
        with self._going_on_after_errors():
            self.seat.play(move)
            self._has_moved = True
        return self.guest.catch_up()

    def _tell_news(self) -> None:
        log = self.reader.log()
        pairs = zip(log, self._told, strict=False)
        known = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        if known < len(self._told):
            self.table_is_due = True  # after an undo
        if log[known:]:
            self._leave_prompt()
            print_log(log[known:])
        self._told = log

    def _tell_room(self) -> None:
        """Says each thing once, when it changes."""
        guest = self.guest
        now = {
            "trouble": guest.trouble,
            "attendance": "" if guest.trouble else self._attendance(),
            "undo": self._undo_request(),
            "notice": guest.take_notice(),
        }
        for topic, text in now.items():
            if text and text != self._room_told.get(topic):
                self._leave_prompt()
                say_wrapped(text, "cyan")
                if topic == "undo" and guest.undo_to_answer:
                    _steer_terminal("\a")
        self._room_told = now

    def _attendance(self) -> str:
        return f"At the table: {self.guest.room.attendance(onlookers=False)}."

    def _undo_request(self) -> str:
        request = self.guest.room.undo
        if request is None:
            return ""
        if self.guest.undo_to_answer:
            return f"{request.player} would like to take back their last decision and all since. Type allow or refuse."
        return f"{request.player} asks {join(request.waiting)} for an undo."

    def _commands_at_any_time(self, words: str) -> Commands:
        commands = super()._commands_at_any_time(words) | {"help": self._help, "who": self._who}
        seat = self.seat
        if seat:
            commands["undo"] = lambda: self._undo(seat)
            commands["allow"] = lambda: self._answer_undo(True)
            commands["refuse"] = lambda: self._answer_undo(False)
        return commands

    def _help(self) -> None:
        super()._help()
        say(_HELP)

    def _who(self) -> None:
        say_wrapped(f"{self.guest.room.attendance()}. To decide: {join(self.reader.status().to_move)}.")

    def _answer(self, seat: Seat, menu: Menu, typed: str) -> None:
        command = read_command(typed)
        if self.guest.trouble and command.name in self._commands(seat, menu, command.words):
            typed = f"/{typed.removeprefix('/')}"  # The host cannot say now whether it is a move.
        super()._answer(seat, menu, typed)

    def _play(self, seat: Seat, menu: Menu, typed: str) -> None:
        seat.play(menu.spell_out(typed))
        self._has_moved = True

    def _undo(self, seat: Seat) -> None:
        seat.undo()
        self._has_moved = True

    def _answer_undo(self, agree: bool) -> None:
        request = self.guest.room.undo
        if request is None:
            raise MoveError("Nobody has asked for an undo.")
        self.guest.answer_undo(request.number, agree)

    def _start_of_last(self, moves: int) -> int:
        starts = [line.at for line in self.reader.log() if line.is_move]
        if moves > len(starts):
            return 0
        return starts[-moves] if moves else self.played + 1
