"""Line-by-line play, for screen readers, pipes and terminals that cannot draw."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer

from playmat import IllegalMove, MoveError, PlaymatError, RuleError
from playmat.session import HotSeat, Seat, Session, Viewpoint
from playmat.text import fold, nearest, suggest
from playmat.view import View

from .._output.console import is_terminal, say, say_wrapped, warn
from .._output.farewell import say_where_saved
from .._output.standing import print_result, print_scores, title_of
from .commands import HELP, TAKING_WORDS, Command, read_command
from .keyboard import clear_screen, confirm, read_line, read_number
from .menu import Menu
from .telling import print_about, print_changes, print_hint, print_log, print_panels, print_rules, print_unavailable
from .watching import Watching

_INTERRUPTED = 130


class Quit(Exception):
    """The person asked to stop."""


def play_plainly(session: Session, *, watch: bool = False) -> None:
    game = PlainGame(session, Watching(session) if watch else None)
    try:
        game.run()
    except Quit:
        pass
    except EOFError:
        say()
    except KeyboardInterrupt:
        say()
        game.session.save()  # The key may have come between a move and its saving.
        raise typer.Exit(_INTERRUPTED) from None
    finally:
        say_where_saved(game.session, plain=True)


class PlainGame:
    """Plays until the game is over. Raises Quit, EOFError or KeyboardInterrupt if it is left before that."""

    def __init__(self, session: Session, watching: Watching | None = None) -> None:
        self.watching = watching
        self._sit_down(session)

    def _sit_down(self, session: Session) -> None:
        self.session = session
        self.hot_seat = HotSeat(session)
        self.shares_keyboard = len(session.people) > 1 and is_terminal(sys.stdin)
        # The seat of the person whose eyes are on the screen, or an onlooker's while it shows only what is public.
        self.reader: Viewpoint = self.hot_seat.shown(None)
        self.table_on_screen: View | None = None
        self.table_is_due = True
        self.turn_on_screen: object = None
        # For each reader, the first move whose log they have not been shown.
        self.unread: dict[str | None, int] = {name: session.seat(name).news_since() for name in session.people}
        self.unread[None] = self.played

    @property
    def played(self) -> int:
        return self.reader.status().played

    def run(self) -> None:
        self._greet()
        while not self.reader.status().over:
            self._print_notices()
            bot = self.session.bot_to_move()
            seat = self.hot_seat.deciding(self.reader.player)
            if bot:
                self._let_bot_move(bot)
            elif seat and self._hand_over(seat):
                self._tell_news()
                self._ask(seat)
        self._print_notices()
        self._tell_news()
        self._show_table()
        say()
        print_result(self.reader)
        say(f"The seed was {self.reader.status().seed}.")

    def _greet(self) -> None:
        status = self.reader.status()
        bots = self.session.bots
        seats = [f"{name} ({bots[name]} bot)" if name in bots else name for name in status.players]
        say_wrapped(f"{title_of(status)}: {', '.join(seats)}.", "bold")
        if self.session.people and not status.over:
            say_wrapped(
                "Type a number or a move. 'about 2' explains choice 2, 'help' lists the commands, 'quit' stops."
            )

    @contextmanager
    def _going_on_after_errors(self) -> Iterator[None]:
        try:
            yield
        except RuleError as error:
            warn(self.session.report(error))
        except PlaymatError as error:
            say_wrapped(str(error), "yellow")

    def _print_notices(self) -> None:
        for notice in self.session.take_notices():
            warn(notice)

    def _let_bot_move(self, bot: str) -> None:
        self._tell_news()
        print(end="", flush=True)
        before = self.played
        self.table_is_due = True
        think = self.session.think(bot)
        try:
            self.session.play_bot(think())
        except RuleError as error:
            if self.played == before:
                raise
            warn(f"{error}\nThe game is back at the last decision.")
            self._forget_undone()

    def _tell_news(self) -> None:
        since = self.unread[self.reader.player]
        self.unread[self.reader.player] = self.played + 1
        with self._going_on_after_errors():
            print_log(self.reader.log(since))

    def _show_table(self) -> None:
        self.table_is_due = False
        with self._going_on_after_errors():
            view = self.reader.view()
            say()
            print_changes(view, self.table_on_screen)
            self.table_on_screen = view

    def _forget_undone(self) -> None:
        self.unread = {reader: min(since, self.played + 1) for reader, since in self.unread.items()}
        self.table_is_due = True

    def _hand_over(self, seat: Seat) -> bool:
        """Gives the screen to that seat. False if the one who had it took their move back instead."""
        covering = self.shares_keyboard and self.hot_seat.shown(seat) is not seat
        if seat is self.reader and not covering:
            return True
        if not covering and self.reader.player:
            self._tell_news()
            if self.shares_keyboard:
                self.unread[seat.player] = self.played + 1  # They have watched it all.
        if covering:
            if self.hot_seat.seated and not self._clear_for(seat.player, self.session.seat(self.hot_seat.seated)):
                return False
            _wait(f"{seat.player}, press Enter when only you can see the screen. ")
            self.hot_seat.seated = seat.player
        self.reader = seat
        self.table_is_due = True
        return True

    def _clear_for(self, person: str, leaving: Seat) -> bool:
        self._tell_news()
        if _wait(f"{person} is next. {leaving.player}, press Enter to clear the screen. ") == "undo":
            with self._going_on_after_errors():
                self._undo(leaving)
            return False
        clear_screen()
        self.table_on_screen = None
        return True

    def _ask(self, seat: Seat) -> None:
        """Puts the question, and reads lines until the game has changed."""
        question = seat.question()
        assert question is not None
        before = seat.status()
        if self.turn_on_screen != (before.phase, before.turn):
            self.turn_on_screen = (before.phase, before.turn)
            self.table_is_due = True
        if self.table_is_due and (question.top_level or self.table_on_screen is None):
            self._show_table()
        menu = Menu(question)
        menu.print()
        while self.played == before.played:
            prompt = f"{seat.player}> "
            typed = self.watching.read_line(prompt) if self.watching else read_line(prompt)
            if isinstance(typed, Session):
                self._sit_down(typed)
                return
            with self._going_on_after_errors():
                self._answer(seat, menu, typed)
            self._print_notices()

    def _commands(self, seat: Seat, menu: Menu, words: str) -> dict[str, Callable[[], object]]:
        return {
            "help": lambda: print_about(seat.rulebook(), menu, words) if words else say(HELP),
            "moves": menu.print,
            "about": lambda: print_about(seat.rulebook(), menu, words),
            "why": lambda: print_unavailable(menu),
            "show": lambda: print_panels(seat.view(), words),
            "cards": lambda: print_panels(seat.view(), words, details=True),
            "score": lambda: _score(seat),
            "log": lambda: self._log(words),
            "rules": lambda: print_rules(seat.rulebook(), words),
            "hint": lambda: print_hint(seat, menu),
            "undo": lambda: self._undo(seat),
            "quit": _quit,
        }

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

    def _play(self, seat: Seat, menu: Menu, typed: str) -> None:
        if not self.shares_keyboard:
            seat = self._person_named_in(typed) or seat  # A pipe types for all the people.
        try:
            seat.play(menu.spell_out(typed))
        except RuleError as error:
            warn(f"{error}\nThe game is back at the last decision.")
            menu.print()

    def _person_named_in(self, typed: str) -> Seat | None:
        name, colon, _ = typed.replace("：", ":").partition(":")
        for person in self.session.people:
            if colon and fold(person) == fold(name):
                return self.session.seat(person)
        return None

    def _undo(self, seat: Seat) -> None:
        warning = seat.undo_warning()
        if warning and not confirm(f"{warning} Undo all the same?"):
            say("Nothing was undone.")
            return
        seat.undo()
        self._forget_undone()
        say(f"Back at {seat.player}'s previous decision.")

    def _log(self, count: str) -> None:
        moves = self.played + 1 if count.casefold() == "all" else read_number(count or "10")
        if moves is None:
            say("Write log, log 30 or log all.")
        else:
            print_log(self.reader.log(max(self.played - moves + 1, 0)))


def _score(seat: Seat) -> None:
    if not print_scores(seat):
        say("This game keeps no score.")


def _quit() -> NoReturn:
    raise Quit


def _wait(prompt: str) -> str:
    """Waits for Enter, and gives the command that was typed before it."""
    command = read_command(read_line(prompt))
    if command.name == "quit":
        raise Quit
    return command.name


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
