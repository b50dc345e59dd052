"""The help pages: keys with what they do, under headings that have no key."""

from collections.abc import Sequence

from playmat_draw.spans import Block, Line, Span, wrap

from .._prose import paragraphs
from .dialogs import Page

Keys = Sequence[tuple[str, str]]
_LOOKING = (
    ("", "Looking around"),
    ("Tab", "go from the list to the details, the log and the table; Esc comes back"),
    ("PgUp PgDn", "scroll the table; or click a name in the bar beneath it"),
    ("Ctrl+E", "or F3: open each player marked ▸ in full, in turn; or click their name"),
    ("point", "read any card or space: with the mouse, or with the arrows on the table"),
    ("Space", "on the table, or a right click: open a card, or a stack card by card"),
    ("", "Any time"),
    ("/", "search the rules and cards"),
    ("Ctrl+L", "the whole log"),
    ("Ctrl+S", "the score, line by line"),
    ("Ctrl+N", "or Ctrl+O: the menu"),
    ("Ctrl+Q", "or Ctrl+C: quit"),
)
PLAYING = (
    ("", "Deciding (every move is saved)"),
    ("↑ ↓ Enter", "pick from the list, or click an entry; ✕ marks one that the rules bar"),
    ("→ ←", "open and close a group ▸; on a move, → shows all its details"),
    ("letters", "filter the list by the first letters of any words; Esc clears"),
    ("click", "an underlined thing on the table to list its moves, and again to play"),
    ("Ctrl+Z", "undo, back to your previous decision"),
    ("Ctrl+T", "or Ctrl+A: a hint, with the moves ranked as a bot in your seat sees them"),
    *_LOOKING,
)
REPLAYING = (
    ("", "Replaying"),
    ("→ ←", "one move forward or back; with Shift, ten"),
    ("Home End", "the start or the end; or click the line under the move number"),
    ("V", "see the game as the next player, an onlooker or the referee"),
    ("P", "play on from here in a new game; the file stays as it is"),
    *_LOOKING,
)
STARTING = (
    ("", "Choosing a game"),
    ("↑ ↓", "go through the list; or click an entry"),
    ("Enter", "continue a saved game, start a lesson, or go to a new game's Start button"),
    ("Tab", "go through the seats, modules and options; Space ticks a box or opens a list"),
    ("Esc", "back to the list"),
    ("Ctrl+G", "start or continue the highlighted game, from anywhere"),
    ("Ctrl+O", "host it, for friends to join from elsewhere"),
    ("Ctrl+T", "change the theme"),
    ("Ctrl+Q", "or Ctrl+C: quit"),
)


def help_page(keys: Keys, guides: Sequence[Line] = ()) -> Page:
    """The keys, after what the rulebook says of how to play."""
    margin = max(len(key) for key, _ in keys) + 2

    def draw(width: int) -> Block:
        block: Block = []
        for key, text in keys:
            line = [Span(key.ljust(margin), "bold"), Span(text)]
            block += wrap(line, width, margin) if key else [[], [Span(text, "bold accent")]]
        return paragraphs(guides, width) + block if guides else block[1:]

    return Page("Help: how to play, then the keys" if guides else "Help", draw)
