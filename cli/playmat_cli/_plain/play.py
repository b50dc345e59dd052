"""Line-by-line play, for screen readers, pipes and terminals that cannot draw."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from playmat import IllegalMove, MoveError, PlaymatError, RuleError
from playmat.session._session import Session
from playmat.text import fold, nearest, suggest
from playmat.view import View

from .._output.console import is_terminal, say, say_wrapped, warn
from .._output.standing import print_result, print_scores, title_of
from .keyboard import clear_screen, confirm, read_line, read_number
from .menu import Menu
from .telling import print_about, print_changes, print_hint, print_log, print_panels, print_rules, print_unavailable

_HELP = """\
Type the number of a choice, or the move itself. "1, 3" picks several and stops.
  moves          list the choices again (so does an empty line)
  about N        the full text of what choice N concerns
  why            the actions that are not on offer, and why not
  show [PANEL]   the table, or the panels with that name
  cards [PANEL]  the same, with what each card or tile does
  score          the points as they stand
  log [N|all]    what happened in the last N moves (10 if left out)
  rules [WORDS]  look up a card, keyword or rule
  hint           rank the choices as a bot would
  undo           go back to your previous decision
  quit           stop; the game is saved after every move
If a move is spelt like one of these, put / before the command."""
_SHORTCUTS = {"?": "help", "h": "help", "q": "quit", "exit": "quit", "u": "undo", "rule": "rules", "": "moves"}
_TAKES_WORDS = ("about", "show", "cards", "log", "rules", "help")


class Quit(Exception):
    """The person asked to stop."""


class PlainGame:
    """Plays a sitting until it is over. Raises Quit, EOFError or KeyboardInterrupt if it is left before that."""

    def __init__(self, sitting: Session) -> None:
        self.sitting, self.match, people = sitting, sitting.match, sitting.people
        # The person whose eyes are on the screen, or None while it shows only what is public.
        self.reader = people[0] if len(people) == 1 else None
        self.shares_keyboard = len(people) > 1 and is_terminal(sys.stdin)
        self.secrets_on_screen = False
        self.table_on_screen: View | None = None
        self.table_is_due = True
        self.stage = ("", "")
        # For each reader, the first move whose log they have not been shown.
        self.unread: dict[str | None, int] = {name: sitting.news_since(name) for name in people}
        self.unread[None] = self.match.played

    def run(self) -> None:
        sitting, match = self.sitting, self.match
        seats = (f"{name} ({sitting.bots[name]} bot)" if name in sitting.bots else name for name in match.players)
        say_wrapped(f"{title_of(match)}: {', '.join(seats)}. Seed {match.seed}.", "bold")
        if sitting.people and not match.over:
            say_wrapped(
                "Type a number or a move. 'about 2' explains choice 2, 'help' lists the commands, 'quit' stops."
            )
        while not match.over:
            self._print_notices()
            if bot := sitting.bot_to_move():
                self._let_bot_move(bot)
            elif (person := sitting.person_to_move(self.reader)) and self._hand_over(person):
                self._tell_news()
                self._ask(person)
        self._print_notices()
        self._tell_news()
        self._show_table()
        say()
        print_result(match)

    @contextmanager
    def _going_on_after_errors(self) -> Iterator[None]:
        try:
            yield
        except RuleError as error:
            warn(self.sitting.report(error))
        except PlaymatError as error:
            say_wrapped(str(error), "yellow")

    def _print_notices(self) -> None:
        for notice in self.sitting.take_notices():
            warn(notice)

    def _let_bot_move(self, bot: str) -> None:
        self._tell_news()
        print(end="", flush=True)
        before, self.table_is_due = self.match.played, True
        try:
            self.sitting.play_bot(self.sitting.think(bot)())
        except RuleError as error:
            if self.match.played == before:
                raise
            warn(f"{error}\nThe game is back at the last decision.")
            self._forget_undone()

    def _tell_news(self) -> None:
        since, self.unread[self.reader] = self.unread[self.reader], self.match.played + 1
        self._tell(since)

    def _tell(self, since: int) -> None:
        with self._going_on_after_errors():
            lines = self.match.log(self.reader, since=since)
            self.secrets_on_screen |= self.shares_keyboard and lines != self.match.log(since=since)
            print_log(lines)

    def _show_table(self) -> None:
        self.table_is_due = False
        with self._going_on_after_errors():
            view = self.match.view(self.reader)
            say()
            print_changes(view, self.table_on_screen)
            self.table_on_screen = view

    def _forget_undone(self) -> None:
        self.unread = {reader: min(since, self.match.played + 1) for reader, since in self.unread.items()}
        self.table_is_due = True

    def _has_secrets(self, person: str) -> bool:
        """Whether the person holds or is shown anything that an onlooker is not, or answers in secret."""
        match, since = self.match, self.unread[person]
        hands = (zone for zone in match.state._zones() if zone._place.seen_by == "owner")
        if any(hands) or any(ask.secret for ask in match._engine.open()):
            return True
        try:
            return match.view(person) != match.view() or match.log(person, since=since) != match.log(since=since)
        except RuleError:
            return True

    def _hand_over(self, person: str) -> bool:
        """Gives the screen to the person. False if the one who had it took their move back instead."""
        secretive = self.shares_keyboard and self._has_secrets(person)
        if person != self.reader:
            if self.reader is not None:
                self._tell_news()
                if self.shares_keyboard and not (self.secrets_on_screen or secretive):
                    self.unread[person] = self.match.played + 1  # They have watched it all.
            if self.secrets_on_screen and self.reader is not None:
                if self._wait(f"{person} is next. {self.reader}, press Enter to clear the screen. ") == "undo":
                    with self._going_on_after_errors():
                        self._undo(self.reader)
                    return False
                clear_screen()
                self.table_on_screen = None
            if self.secrets_on_screen or secretive:
                self._wait(f"{person}, press Enter when only you can see the screen. ")
            self.reader, self.secrets_on_screen, self.table_is_due = person, False, True
        self.secrets_on_screen |= secretive
        return True

    @staticmethod
    def _wait(prompt: str) -> str:
        if (command := _command_in(read_line(prompt))[0]) == "quit":
            raise Quit
        return command

    def _ask(self, person: str) -> None:
        """Puts the question, and reads lines until the game has changed."""
        question = self.match.question(person)
        assert question is not None
        stage = (self.match.state.phase, str(self.match.state.turn))
        self.table_is_due, self.stage = self.table_is_due or stage != self.stage, stage
        if self.table_is_due and (question.top_level or self.table_on_screen is None):
            self._show_table()
        menu, before = Menu(question), self.match.played
        menu.print()
        while self.match.played == before:
            typed = read_line(f"{person}> ")
            with self._going_on_after_errors():
                self._answer(menu, typed)
            self._print_notices()

    def _commands(self, menu: Menu, words: str) -> dict[str, Callable[[], object]]:
        match, person = self.match, menu.question.player
        return {
            "help": lambda: print_about(match, menu, words) if words else say(_HELP),
            "moves": menu.print,
            "about": lambda: print_about(match, menu, words),
            "why": lambda: print_unavailable(menu),
            "show": lambda: print_panels(match.view(person), words),
            "cards": lambda: print_panels(match.view(person), words, details=True),
            "score": self._score,
            "log": lambda: self._log(words),
            "rules": lambda: print_rules(match, words),
            "hint": lambda: print_hint(match, menu),
            "undo": lambda: self._undo(person),
            "quit": _quit,
        }

    def _answer(self, menu: Menu, typed: str) -> None:
        """A legal move comes first, and then a command: a game may well have a move called "show"."""
        command, words = _command_in(typed)
        commands = self._commands(menu, words)
        if typed and not typed.startswith("/"):
            try:
                return self._play(menu, typed)
            except MoveError as error:
                is_verb = isinstance(error, IllegalMove) and any(c.group == command for c in menu.question.choices)
                if command not in commands or (words and (is_verb or command not in _TAKES_WORDS)):
                    return say_wrapped(_refusal(menu, typed, error, commands), "yellow")
        if command in commands:
            commands[command]()
        else:
            say(f"There is no such command. {suggest(command, commands)}")

    def _play(self, menu: Menu, typed: str) -> None:
        person = menu.question.player
        name, colon, text = typed.replace("：", ":").partition(":")
        named = next((player for player in self.match.players if colon and fold(player) == fold(name)), None)
        # A refusal lists the legal moves, which would give away another seat's hand.
        if named and named != person and (self.shares_keyboard or named in self.sitting.bots):
            raise IllegalMove(f"This is {person}'s decision, and {person} cannot move for {named}")
        try:
            self.sitting.play(f"{named}: {text}" if named else f"{person}: {menu.spell_out(typed)}")
        except RuleError as error:
            warn(f"{error}\nThe game is back at the last decision.")
            menu.print()

    def _undo(self, person: str) -> None:
        if (warning := self.sitting.undo_warning(person)) and not confirm(f"{warning} Undo all the same?"):
            return say("Nothing was undone.")
        self.sitting.undo(person)
        self._forget_undone()
        say(f"Back at {person}'s previous decision.")

    def _score(self) -> None:
        if not print_scores(self.match):
            say("This game keeps no score.")

    def _log(self, count: str) -> None:
        moves = self.match.played + 1 if count.casefold() == "all" else read_number(count or "10")
        if moves is None:
            return say("Write log, log 30 or log all.")
        self._tell(max(self.match.played - moves + 1, 0))


def _quit() -> None:
    raise Quit


def _command_in(typed: str) -> tuple[str, str]:
    word, _, rest = typed.removeprefix("/").partition(" ")
    return _SHORTCUTS.get(word.casefold(), word.casefold()), rest.strip()


def _refusal(menu: Menu, typed: str, error: MoveError, commands: Iterable[str]) -> str:
    if typed.isdecimal() or (menu.question.top_level and typed.replace(",", "").replace(" ", "").isdecimal()):
        return f"Choose a number from 1 to {len(menu.by_number)}."
    if isinstance(error, IllegalMove):
        return f"{error.reason}. An empty line lists the choices."
    if command := nearest(typed, commands, 0.75):
        return f"Did you mean the command {command!r}?"
    return str(error)
