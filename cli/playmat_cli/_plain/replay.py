"""Steps through a game line by line."""

from collections.abc import Mapping

from playmat import Match, PlaymatError
from playmat.session import Session, Viewpoint

from .._output.console import say, say_wrapped
from .._output.standing import print_standing, title_of
from .keyboard import read_line, read_number
from .play import play_plainly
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


def tell_whole_game(match: Match, player: str | None) -> None:
    print_log(match.log(player))
    say()
    print_standing(match, player)


class PlainReplay:
    """`match` is the game at the move shown, and `whole` the game to its last move."""

    def __init__(self, whole: Match, bots: Mapping[str, str], player: str | None) -> None:
        self.whole = whole
        self.match = whole.at(whole.earliest)
        self.bots = bots
        self.player = player
        self.everything = False

    @property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint(self.match, self.player, everything=self.everything)

    def run(self) -> None:
        say_wrapped(f"{title_of(self.viewpoint.status())}: {', '.join(self.whole.players)}.", "bold")
        say(_HELP)
        self._tell(self.whole.earliest)
        while True:
            try:
                typed = read_line(f"move {self.match.played} of {self.whole.played}> ")
            except EOFError:
                say()
                return
            word, _, rest = typed.partition(" ")
            word = word.casefold()
            if word in ("quit", "q", "exit"):
                return
            if word == "play":
                play_plainly(Session(self.match, self.bots))
                return
            try:
                self._obey(word, rest.strip())
            except PlaymatError as error:
                say_wrapped(str(error), "yellow")

    def _obey(self, word: str, rest: str) -> None:
        now = self.match.played
        steps = read_number(rest or "1")
        ends = {"start": self.whole.earliest, "end": self.whole.played}
        move = ends.get(word, read_number(word))
        if word in ("", "next", "n") and steps is not None:
            self._go(now + steps, tell_from=now + 1)
        elif word in ("back", "b") and steps is not None:
            self._go(now - steps)
        elif move is not None:
            self._go(move)
        elif word in ("as", "all"):
            self.player = self.whole.find_player(rest) if word == "as" and rest else None
            self.everything = word == "all"
            self._obey("show", "")
        elif word in ("show", "cards"):
            print_panels(self.viewpoint.view(), rest, details=word == "cards")
        elif word == "rules":
            print_rules(self.viewpoint.rulebook(), rest)
        else:
            say(_HELP)

    def _go(self, move: int, tell_from: int | None = None) -> None:
        first = self.whole.earliest
        last = self.whole.played
        move = min(max(move, first), last)
        if move == self.match.played and move in (first, last):
            say(f"This is the {'end' if move == last else 'start'}.")
            return
        self.match = self.whole.at(move)
        self._tell(move if tell_from is None else tell_from)

    def _tell(self, since: int) -> None:
        print_log(self.viewpoint.log(since))
        print_standing(self.match, self.player, everything=self.everything)
