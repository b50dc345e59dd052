"""Faces and piles: as framed cards where there is room, and as slim tiles or names where there is not.

The ink "name" marks the words that light up when a thing can be chosen, and "frame" its outline.
"""

from .faces import ARROWS, Size, Symbols, chip, glyph, size_of, tally
from .piles import deck, laid_out, named, pile, vacant
from .stacked import stacks

__all__ = [
    "ARROWS",
    "Size",
    "Symbols",
    "chip",
    "deck",
    "glyph",
    "laid_out",
    "named",
    "pile",
    "size_of",
    "stacks",
    "tally",
    "vacant",
]
