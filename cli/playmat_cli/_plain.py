"""Line-by-line play, for screen readers, pipes and terminals that cannot draw."""

import sys
from collections.abc import Callable, Iterable

from playmat import IllegalMove, LogLine, Match, MoveError, PlaymatError, RuleError
from playmat._text import fold, nearest, suggest
from playmat.scripts._sitting import Sitting
from playmat.view import View

from ._console import is_terminal, say, say_wrapped, warn
from ._keyboard import clear_screen, confirm, read_line
from ._layout import print_view
from ._menu import Menu
from ._rules import not_found, print_answer, print_contents
from ._show import print_result, print_scores, title_of

_HELP = """\
Type the number of a choice, or the move itself. Where several things are picked, "1, 3" picks those and stops.
  moves          list the choices again (so does an empty line)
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
_SHORTCUTS = {"?": "help", "h": "help", "q": "quit", "exit": "quit", "u": "undo", "table": "show", "rule": "rules"}
_HINTS_LISTED = 5


class Quit(Exception):
    """The person asked to stop."""


def print_log(lines: Iterable[LogLine]) -> None:
    for line in lines:
        say_wrapped(line.text, "bold" if line.is_move else "", indent=0 if line.is_move else 2, hanging=2)


def print_panels(view: View, wanted: str = "", *, details: bool = False) -> None:
    """The whole table, or the panels whose title or owner has the wanted words."""
    if wanted:
        if not (panels := [p for p in view.panels if fold(wanted) in fold(f"{p.title} {p.owner or ''}")]):
            return say(f"No panel is called that. {suggest(wanted, (panel.title for panel in view.panels))}")
        view = View(panels)
    print_view(view, details=details, spoken=True)


def look_up(match: Match, query: str) -> None:
    topics = match.rules.topics
    if topics and not query:
        print_contents(topics)
    elif not print_answer(topics, query, {}):
        say(not_found(topics, query))


class PlainGame:
    """Plays a sitting until it is over. Raises Quit, EOFError or KeyboardInterrupt if it is left before that."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.match = sitting, sitting.match
        people = sitting.people
        # The person whose eyes are on the screen, or None while it shows only what is public.
        self.reader = people[0] if len(people) == 1 else None
        self.shares_keyboard = len(people) > 1 and is_terminal(sys.stdin)
        self.secrets_on_screen = False
        self.table_is_due = True
        # For each reader, the first move number whose log they have not been shown.
        self.unread: dict[str | None, int] = {name: sitting.news_since(name) for name in people}
        self.unread[None] = self.match.played
        self.commands: dict[str, Callable[[str], object]] = {
            "help": lambda _: say(_HELP),
            "why": self._why,
            "show": lambda panel: print_panels(self.match.view(self.reader), panel),
            "cards": lambda panel: print_panels(self.match.view(self.reader), panel, details=True),
            "score": lambda _: print_scores(self.match) or say("This game keeps no score."),
            "log": self._log,
            "rules": lambda query: look_up(self.match, query),
            "hint": self._hint,
        }

    def run(self) -> None:
        sitting, match = self.sitting, self.match
        seats = (f"{name} ({sitting.bots[name]} bot)" if name in sitting.bots else name for name in match.players)
        say_wrapped(f"{title_of(match)}: {', '.join(seats)}. Seed {match.seed}.", "bold")
        if sitting.people and not match.over:
            say_wrapped("Type a number or a move. 'help' lists the commands, and 'quit' stops.")
        while not match.over:
            self._print_notices()
            if bot := sitting.bot_to_move():
                self._let_bot_move(bot)
            elif person := sitting.person_to_move(self.reader):
                self._hand_over(person)
                self._tell_news()
                self._ask(person)
        self._print_notices()
        self._tell_news()
        say()
        self._guarded(self.commands["show"], "")
        say()
        print_result(match)

    def _print_notices(self) -> None:
        for notice in self.sitting.take_notices():
            warn(notice)

    def _let_bot_move(self, bot: str) -> None:
        self._tell_news()
        sys.stdout.flush()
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
        try:
            lines = self.match.log(self.reader, since=since)
            self.secrets_on_screen |= self.shares_keyboard and lines != self.match.log(since=since)
        except RuleError as error:
            return warn(self.sitting.report(error))
        print_log(lines)

    def _forget_undone(self) -> None:
        self.unread = {reader: min(since, self.match.played + 1) for reader, since in self.unread.items()}
        self.table_is_due = True

    def _has_secrets(self, person: str) -> bool:
        """Whether the person's screen would now show more than an onlooker's, or they answer in secret."""
        match, since = self.match, self.unread[person]
        if any(ask.secret for ask in match._engine.open()):
            return True
        try:
            return match.view(person) != match.view() or match.log(person, since=since) != match.log(since=since)
        except RuleError:
            return True

    def _hand_over(self, person: str) -> None:
        secretive = self.shares_keyboard and self._has_secrets(person)
        if person != self.reader:
            if self.reader is not None:
                self._tell_news()
            if self.secrets_on_screen:
                self._wait(f"{person} is next. {self.reader}, press Enter to clear the screen. ")
                clear_screen()
            if self.secrets_on_screen or secretive:
                self._wait(f"{person}, press Enter when only you can see the screen. ")
            elif self.reader is not None and self.match.log(person, since=self.unread[person]) == self.match.log(
                self.reader, since=self.unread[person]
            ):
                self.unread[person] = self.match.played + 1  # It is all on the screen already.
            self.reader, self.secrets_on_screen, self.table_is_due = person, False, True
        self.secrets_on_screen |= secretive

    @staticmethod
    def _wait(prompt: str) -> None:
        typed = read_line(prompt).casefold().removeprefix("/")
        if _SHORTCUTS.get(typed, typed) == "quit":
            raise Quit

    def _ask(self, person: str) -> None:
        """Puts the question, and reads lines until the game has changed."""
        question = self.match.question(person)
        assert question is not None
        if self.table_is_due and question.top_level:
            say()
            self._guarded(self.commands["show"], "")
            self.table_is_due = False
        menu, before = Menu(question), self.match.played
        menu.print()
        while self.match.played == before:
            typed = read_line(f"{person}> ")
            self._guarded(self._answer, menu, typed)
            self._print_notices()

    def _guarded(self, call: Callable[..., object], *args: object) -> None:
        try:
            call(*args)
        except RuleError as error:
            warn(self.sitting.report(error))
        except PlaymatError as error:
            say_wrapped(str(error), "yellow")

    def _answer(self, menu: Menu, typed: str) -> None:
        """A legal move comes first, and then a command: a game may well have a move called "show"."""
        word, _, rest = typed.removeprefix("/").partition(" ")
        command, rest = _SHORTCUTS.get(word.casefold(), word.casefold()), rest.strip()
        known = (*self.commands, "moves", "undo", "quit")
        if typed and not typed.startswith("/"):
            try:
                return self._play(menu, typed)
            except MoveError as error:
                if command not in known or (rest and command == "show" and self._is_verb("show", error)):
                    return say_wrapped(_refusal(menu, typed, error, known), "yellow")
        if command == "quit":
            raise Quit
        if command == "undo":
            self._undo(menu.question.player)
        elif command in ("moves", ""):
            menu.print()
        elif command in self.commands:
            self.commands[command](rest)
        else:
            say(f"There is no such command. {suggest(command, known)}")

    def _is_verb(self, word: str, error: MoveError) -> bool:
        return isinstance(error, IllegalMove) and any(
            fold(m).split()[1:2] == [word] for m in self.match.moves(self.reader)
        )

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

    def _why(self, _: str) -> None:
        question = self.match.question(self.reader)
        barred = question.unavailable if question else ()
        for choice in barred:
            say_wrapped(f"{choice.text}: {choice.detail}", indent=2, hanging=2)
        say(
            "Type a move to learn why it is refused."
            if not barred
            else "Any other move, typed, says why it is refused."
        )

    def _log(self, count: str) -> None:
        if count.casefold() != "all" and count and not (count.isdecimal() and len(count) < 10):
            return say("Write log, log 30 or log all.")
        since = 0 if count.casefold() == "all" else max(self.match.played - int(count or 10) + 1, 0)
        lines = self.match.log(self.reader, since=since)
        self.secrets_on_screen |= self.shares_keyboard and lines != self.match.log(since=since)
        print_log(lines or [LogLine("Nothing has happened yet.", 0)])

    def _hint(self, _: str) -> None:
        from playmat.bots import Seat, rank_moves

        assert self.reader is not None
        question = self.match.question(self.reader)
        assert question is not None
        numbers = {choice.move: f"{number}. {choice.text}" for number, choice in Menu(question).by_number.items()}
        say("Best first, with a worth from 0 (lost) to 100 (won):")
        for ranked in rank_moves(Seat(self.match.fork(), self.reader))[:_HINTS_LISTED]:
            say(f"  {numbers[ranked.move]} ({100 * ranked.worth:.0f})")


def _refusal(menu: Menu, typed: str, error: MoveError, commands: Iterable[str]) -> str:
    if typed.isdecimal():
        return f"Choose a number from 1 to {len(menu.by_number)}."
    if isinstance(error, IllegalMove):
        return f"{error.reason}. An empty line lists the choices."
    if command := nearest(typed, commands, 0.75):
        return f"Did you mean the command {command!r}?"
    return str(error)
