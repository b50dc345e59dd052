"""Prints a view as `playmat show` draws it, in as much colour and as many glyphs as the output can take."""

import sys
from dataclasses import replace

from rich.text import Text

from playmat.view import View
from playmat_draw.page import Page, colours_played_by
from playmat_draw.palette import terminal_style_of

from .console import can_write, console, is_terminal, width
from .lines import print_lines

_FRAMES = "╭╮╰╯┬┴├┤┼─│✕"
_PLAIN_FRAMES = str.maketrans(_FRAMES, "+++++++++-|x")


def print_view(view: View, *, details: bool = False) -> None:
    """`details` adds what each card or tile does."""
    on_terminal = is_terminal(sys.stdout)
    framed = on_terminal and can_write(_FRAMES)
    if not (on_terminal and can_write("".join(symbol.glyph for symbol in view.symbols.values()))):
        view = replace(view, symbols={})
    in_colour = on_terminal and console().color_system is not None and not console().no_color
    page = Page(framed=framed, details=details, colour_words=() if in_colour else colours_played_by(view))
    stand_ins = {} if framed else _PLAIN_FRAMES
    print_lines(
        Text.assemble(*((part.text.translate(stand_ins), terminal_style_of(part.ink)) for part in line))
        for line in page.draw(view, width())
    )
