"""Line-by-line play, for screen readers, pipes and terminals that cannot draw."""

import sys

import typer

from playmat import RuleError
from playmat.session import HotSeat, Seat, Session
from playmat.text import fold

from .._output.console import is_terminal, say, say_wrapped, warn
from .._output.farewell import say_where_saved
from .._output.standing import title_of
from .commands import read_command
from .keyboard import clear_screen, confirm, read_line
from .menu import Menu
from .seated import Quit, SeatedGame
from .telling import print_log
from .watching import Watching

_INTERRUPTED = 130


def play_plainly(session: Session, *, watch: bool = False, ask_all: bool | None = None) -> None:
    game = PlainGame(session, Watching(session) if watch else None, ask_all)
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


class PlainGame(SeatedGame):
    """Plays until the game is over. Raises Quit, EOFError or KeyboardInterrupt if it is left before that."""

    def __init__(self, session: Session, watching: Watching | None = None, ask_all: bool | None = None) -> None:
        self.watching = watching
        self._sit_down(session, ask_all)

    def _sit_down(self, session: Session, ask_all: bool | None) -> None:
        self.session = session
        self.hot_seat = HotSeat(session)
        self.shares_keyboard = len(session.people) > 1 and is_terminal(sys.stdin)
        super().__init__(self.hot_seat.shown(None), ask_all)
        # For each reader, the first move whose log they have not been shown.
        self.unread: dict[str | None, int] = {name: session.seat(name).news_since() for name in session.people}
        self.unread[None] = self._played_for(None)

    def run(self) -> None:
        self._greet()
        while not self.reader.status().over:
            self._print_notices()
            bot = self.session.bot_to_move()
            seat = self.hot_seat.deciding(self.reader.player)
            if bot:
                self._let_bot_move(bot)
            elif seat and not self._give_obvious_answer(seat) and self._hand_over(seat):
                self._tell_news()
                self._ask(seat)
        self._print_notices()
        self._tell_news()
        self._show_end()
        say(f"The seed was {self.reader.status().seed}.")

    def _own_seats(self) -> list[Seat]:
        return [self.session.seat(name) for name in self.session.people]

    def _give_obvious_answer(self, seat: Seat) -> bool:
        """If the rules break on it, the question is put after all."""
        if move := seat.obvious_move():
            try:
                seat.play(move)
            except RuleError as error:
                warn(str(error))
                return False
        return bool(move)

    def _greet(self) -> None:
        status = self.reader.status()
        bots = self.session.bots
        seats = [f"{name} ({bots[name]} bot)" if name in bots else name for name in status.players]
        say_wrapped(f"{title_of(status)}: {', '.join(seats)}.", "bold")
        if self.session.people and not status.over:
            say_wrapped(
                "Type a number or a move. 'about 2' explains choice 2, 'help' lists the commands, 'quit' stops."
            )

    def _explain(self, error: RuleError) -> str:
        return self.session.report(error)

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

    def _played_for(self, reader: str | None) -> int:
        """Each reader counts only the moves that they know of."""
        viewpoint = self.session.onlooker() if reader is None else self.session.seat(reader)
        return viewpoint.status().played

    def _played_for_all(self) -> list[int]:
        return [self._played_for(person) for person in self.session.people]

    def _forget_undone(self) -> None:
        self.unread = {reader: min(since, self._played_for(reader) + 1) for reader, since in self.unread.items()}
        self.table_is_due = True

    def _hand_over(self, seat: Seat) -> bool:
        """Gives the screen to that seat. False if the one who had it took their move back instead."""
        covering = self.shares_keyboard and self.hot_seat.shown(seat) is not seat
        if seat is self.reader and not covering:
            return True
        if not covering and self.reader.player:
            self._tell_news()
            if self.shares_keyboard:
                self.unread[seat.player] = self._played_for(seat.player) + 1  # They have watched it all.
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
        before = self._played_for_all()
        menu = self._put(question)
        while self._played_for_all() == before:
            prompt = f"{seat.player}> "
            typed = self.watching.read_line(prompt) if self.watching else read_line(prompt)
            if isinstance(typed, Session):
                self._sit_down(typed, self.ask_all)
                return
            with self._going_on_after_errors():
                self._answer(seat, menu, typed)
            self._print_notices()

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


def _wait(prompt: str) -> str:
    """Waits for Enter, and gives the command that was typed before it."""
    command = read_command(read_line(prompt))
    if command.name == "quit":
        raise Quit
    return command.name
