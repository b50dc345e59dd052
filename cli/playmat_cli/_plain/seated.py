"""What line-by-line play is, wherever the game is kept: it tells the news, puts a question and takes an answer."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from playmat import IllegalMove, MoveError, PlaymatError, Question, RuleError
from playmat.session import Seat, Viewpoint
from playmat.text import nearest, suggest
from playmat.view import View

from .._output.console import is_terminal, say, say_wrapped, warn
from .._output.notes import notes_of
from .._output.standing import print_result, print_scores
from .commands import HELP, TAKING_WORDS, Command, read_command
from .keyboard import read_number
from .menu import Menu
from .purposes import Purposes
from .telling import print_about, print_changes, print_hint, print_log, print_panels, print_rules, print_unavailable

Commands = dict[str, Callable[[], object]]


class Quit(Exception):
    """The person asked to stop."""


class SeatedGame:
    """`reader` is the seat of the person whose eyes are on the screen, or else an onlooker's viewpoint.

    Unless `ask_all` says otherwise, a person at a terminal is spared the obvious questions, and a pipe is not.
    """

    def __init__(self, reader: Viewpoint, ask_all: bool | None) -> None:
        self.reader = reader
        self.ask_all = not is_terminal(sys.stdin) if ask_all is None else ask_all
        self.purposes = Purposes()
        self.table_on_screen: View | None = None
        self.table_is_due = True
        self.turn_on_screen: object = None
        self._tell_seats_what_to_ask()

    @property
    def played(self) -> int:
        return self.reader.status().played

    def _play(self, seat: Seat, menu: Menu, typed: str) -> None:
        raise NotImplementedError

    def _undo(self, seat: Seat) -> None:
        raise NotImplementedError

    def _own_seats(self) -> list[Seat]:
        """Those for which obvious answers may be given."""
        raise NotImplementedError

    def _explain(self, error: RuleError) -> str:
        return str(error)

    @contextmanager
    def _going_on_after_errors(self) -> Iterator[None]:
        try:
            yield
        except RuleError as error:
            warn(self._explain(error))
        except PlaymatError as error:
            say_wrapped(str(error), "yellow")

    def _show_table(self) -> None:
        self.table_is_due = False
        with self._going_on_after_errors():
            view = self.reader.view()
            say()
            print_changes(view, self.table_on_screen)
            self.table_on_screen = view

    def _show_end(self) -> None:
        self._show_table()
        say()
        print_result(self.reader)

    def _put(self, question: Question) -> Menu:
        status = self.reader.status()
        if self.turn_on_screen != (status.phase, status.turn):
            self.turn_on_screen = (status.phase, status.turn)
            self.table_is_due = True
        if self.table_is_due and (question.top_level or self.table_on_screen is None):
            self._show_table()
        menu = Menu(question, notes_of(self.reader))
        menu.print()
        with self._going_on_after_errors():
            self.purposes.tell(self.reader, question)
        return menu

    def _commands_at_any_time(self, words: str) -> Commands:
        reader = self.reader
        return {
            "show": lambda: print_panels(reader.view(), words),
            "cards": lambda: print_panels(reader.view(), words, details=True),
            "score": lambda: _score(reader),
            "log": lambda: self._log(words),
            "rules": lambda: print_rules(reader.rulebook(), words),
            "obvious": self._switch_asking,
            "quit": _quit,
        }

    def _commands(self, seat: Seat, menu: Menu, words: str) -> Commands:
        return self._commands_at_any_time(words) | {
            "help": lambda: print_about(seat.rulebook(), menu, words) if words else self._help(),
            "moves": menu.print,
            "about": lambda: print_about(seat.rulebook(), menu, words),
            "why": lambda: print_unavailable(menu),
            "hint": lambda: print_hint(seat, menu),
            "undo": lambda: self._undo(seat),
        }

    def _tell_seats_what_to_ask(self) -> None:
        for seat in self._own_seats():
            seat.takes_obvious = not self.ask_all

    def _switch_asking(self) -> None:
        self.ask_all = not self.ask_all
        self._tell_seats_what_to_ask()
        say("From now on you are asked every question." if self.ask_all else "From now on plain rewards come unasked.")

    def _help(self) -> None:
        say(HELP)

    def _answer(self, seat: Seat, menu: Menu, typed: str) -> None:
        """A legal move comes first, and then a command: a game may well have a move called "show"."""
        command = read_command(typed)
        commands = self._commands(seat, menu, command.words)
        if typed and not typed.startswith("/"):
            try:
                self._play(seat, menu, typed)
                return
            except MoveError as error:
                if command.name not in commands or _is_meant_as_a_move(command, menu, error):
                    say_wrapped(_refusal(menu, typed, error, commands), "yellow")
                    return
        if command.name in commands:
            commands[command.name]()
        else:
            say(f"There is no such command. {suggest(command.name, commands)}")

    def _log(self, count: str) -> None:
        moves = self.played + 1 if count.casefold() == "all" else read_number(count or "10")
        if moves is None:
            say("Write log, log 30 or log all.")
        else:
            print_log(self.reader.log(self._start_of_last(moves)))

    def _start_of_last(self, moves: int) -> int:
        """The `since` for the log of so many moves."""
        return max(self.played - moves + 1, 0)


def _score(viewpoint: Viewpoint) -> None:
    if not print_scores(viewpoint):
        say("This game keeps no score.")


def _quit() -> NoReturn:
    raise Quit


def _is_meant_as_a_move(command: Command, menu: Menu, error: MoveError) -> bool:
    """For a refused move that starts with the name of a command."""
    if not command.words:
        return False
    is_verb = isinstance(error, IllegalMove) and any(choice.group == command.name for choice in menu.question.choices)
    return is_verb or command.name not in TAKING_WORDS


def _refusal(menu: Menu, typed: str, error: MoveError, commands: Iterable[str]) -> str:
    is_list_of_numbers = typed.replace(",", "").replace(" ", "").isdecimal()
    if typed.isdecimal() or (menu.question.top_level and is_list_of_numbers):
        return f"Choose a number from 1 to {len(menu.by_number)}."
    if isinstance(error, IllegalMove):
        return f"{error.reason}. An empty line lists the choices."
    command = nearest(typed, commands, 0.75)
    if command:
        return f"Did you mean the command {command!r}?"
    return str(error)
