"""Plain stand-ins for the signs that some terminals draw two cells wide, which pushes every column askew.

Unicode leaves the width of those signs open ("ambiguous"), and terminals set up for East Asian text make them wide.
"""

import os
import unicodedata
from functools import lru_cache

_STAND_INS = {
    **dict.fromkeys("─━═–—", "-"),
    **dict.fromkeys("│┃║▉▊▋▌▍▎▏", "|"),
    **dict.fromkeys("▁▂▃▄▅▆▇", " "),  # the ends of a scroll bar
    **dict.fromkeys("█■", "#"),
    **dict.fromkeys("·…", "."),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("→▶≥", ">"),
    **dict.fromkeys("←◀≤", "<"),
    **dict.fromkeys("↑▲△", "^"),
    **dict.fromkeys("↓▼▽", "v"),
    **dict.fromkeys("○◇", "o"),
    **dict.fromkeys("↗╱", "/"),
    **dict(zip("①②③④⑤⑥⑦⑧⑨⑩", "➀➁➂➃➄➅➆➇➈➉", strict=True)),  # The second set is always narrow.
    "╲": "\\",
    "×": "x",
    "≈": "~",
    "±": "~",
    "●": "@",
    "□": "_",
    "♠": "S",
    "♥": "H",
    "♦": "D",
    "♣": "☘",  # Games use it for leaves as well as for clubs, so no letter would do.
}


def asks_for_plain_glyphs() -> bool:
    return os.environ.get("PLAYMAT_GLYPHS", "").strip().casefold() == "plain"


def plain_glyphs(text: str) -> str:
    """The text at the same width, with no sign whose width is in doubt. Letters stay as they are."""
    if text.isascii():
        return text
    return "".join(map(_stand_in, text))


@lru_cache(maxsize=1024)
def _stand_in(char: str) -> str:
    if char in _STAND_INS:
        return _STAND_INS[char]
    is_part_of_a_word = unicodedata.category(char)[0] in "LM"
    if is_part_of_a_word or unicodedata.east_asian_width(char) != "A":
        return char
    return "+" if unicodedata.name(char, "").startswith("BOX DRAWINGS") else "*"
