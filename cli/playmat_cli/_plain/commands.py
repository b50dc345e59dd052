"""The words that line-by-line play takes in place of a move."""

from typing import NamedTuple

HELP = """\
Type the number of a choice, or the move itself. "1, 3" picks several and stops.
  moves          list the choices again (so does an empty line)
  about N        the full text of what choice N concerns
  why            the actions that are not on offer, and why not
  show [PANEL]   the table, or the panels with that name
  cards [PANEL]  the same, with what each card or tile does
  score          the points as they stand
  log [N|all]    what happened in the last N moves (10 if left out)
  rules [WORDS]  look up a card, keyword or rule
  hint           rank the choices as a bot would, and say why
  obvious        switch between being asked about plain rewards, and just getting them
  undo           go back to your previous decision
  quit           stop; the game is saved after every move
If a move is spelt like one of these, put / before the command."""
_SHORTCUTS = {"?": "help", "h": "help", "q": "quit", "exit": "quit", "u": "undo", "rule": "rules", "": "moves"}
TAKING_WORDS = ("about", "show", "cards", "log", "rules", "help")


class Command(NamedTuple):
    name: str
    words: str


def read_command(typed: str) -> Command:
    word, _, rest = typed.removeprefix("/").partition(" ")
    name = word.casefold()
    return Command(_SHORTCUTS.get(name, name), rest.strip())
