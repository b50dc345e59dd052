"""Prints a view as `playmat show` draws it, in as much colour and as many glyphs as the output can take."""

import sys
from dataclasses import replace

from rich.text import Text

from playmat.view import View
from playmat_draw.glyphs import asks_for_plain_glyphs, plain_glyphs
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
    is_plain = asks_for_plain_glyphs()

    def printed(text: str) -> str:
        text = text.translate(stand_ins)
        return plain_glyphs(text) if is_plain else text

    print_lines(
        Text.assemble(*((printed(part.text), terminal_style_of(part.ink)) for part in line))
        for line in page.draw(view, width())
    )
