"""Steps through a game line by line."""

from collections.abc import Mapping

from playmat import Match, PlaymatError
from playmat.session._session import Session

from .._commands.play import play_plainly
from .._output.console import say, say_wrapped
from .._output.standing import print_standing, title_of
from .keyboard import read_line, read_number
from .telling import print_log, print_panels, print_rules

_HELP = """\
  next [N]       step forwards (so does an empty line)
  back [N]       step backwards
  N, start, end  go to that move
  as [PLAYER]    see what that player saw; with no name, what was public
  all            see everything
  show [PANEL]   the table, or the panels with that name
  cards [PANEL]  the same, with what each card or tile does
  rules [WORDS]  look up a card, keyword or rule
  play           play on from here, in a new save
  quit           stop"""


class PlainReplay:
    def __init__(self, whole: Match, bots: Mapping[str, str], player: str | None) -> None:
        self.whole, self.bots, self.player, self.everything = whole, bots, player, False
        self.first = whole.earliest
        self.match = whole.at(self.first)

    def run(self) -> None:
        say_wrapped(f"{title_of(self.whole)}: {', '.join(self.whole.players)}.", "bold")
        say(_HELP)
        self._tell(self.first)
        while True:
            try:
                word, _, rest = read_line(f"move {self.match.played} of {self.whole.played}> ").partition(" ")
            except EOFError:
                return say()
            if (word := word.casefold()) in ("quit", "q", "exit"):
                return
            if word == "play":
                return play_plainly(Session(self.match, self.bots))
            try:
                self._obey(word, rest.strip())
            except PlaymatError as error:
                say_wrapped(str(error), "yellow")

    def _obey(self, word: str, rest: str) -> None:
        now, steps = self.match.played, read_number(rest or "1")
        if word in ("", "next", "n") and steps is not None:
            self._go(now + steps, tell_from=now + 1)
        elif word in ("back", "b") and steps is not None:
            self._go(now - steps)
        elif (move := {"start": self.first, "end": self.whole.played}.get(word, read_number(word))) is not None:
            self._go(move)
        elif word in ("as", "all"):
            self.player = self.whole.find_player(rest) if word == "as" and rest else None
            self.everything = word == "all"
            self._obey("show", "")
        elif word in ("show", "cards"):
            print_panels(self.match.view(self.player, everything=self.everything), rest, details=word == "cards")
        elif word == "rules":
            print_rules(self.match, rest)
        else:
            say(_HELP)

    def _go(self, move: int, tell_from: int | None = None) -> None:
        move = min(max(move, self.first), self.whole.played)
        if move == self.match.played and move in (self.first, self.whole.played):
            return say(f"This is the {'end' if move == self.whole.played else 'start'}.")
        self.match = self.whole.at(move)
        self._tell(move if tell_from is None else tell_from)

    def _tell(self, since: int) -> None:
        print_log(self.match.log(self.player, everything=self.everything, since=since))
        print_standing(self.match, self.player, everything=self.everything)
