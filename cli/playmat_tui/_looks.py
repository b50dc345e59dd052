"""How the screens look: the themes, plain glyphs, and remembering what was chosen."""

from contextlib import suppress

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from playmat.scripts import whole_file
from playmat.session import home
from playmat_draw.glyphs import plain_glyphs

DARK = Theme(
    "playmat-dark",
    primary="#3d7fd1",
    accent="#ffb454",
    foreground="#e2e5ea",
    background="#14171c",
    surface="#1b1f26",
    panel="#262b34",
    dark=True,
)
LIGHT = Theme(
    "playmat-light",
    primary="#0b57c2",
    accent="#9c4500",
    foreground="#1c1f24",
    background="#fbfaf7",
    surface="#f1efe9",
    panel="#e2dfd6",
    dark=False,
)


class PlainGlyphs(LineFilter):
    """Works on finished lines, so that Textual's own frames and any game's signs are covered too."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=plain_glyphs(segment.text)) for segment in segments]


def recall(setting: str) -> str:
    """What was last chosen, or "" if nothing was."""
    with suppress(OSError, UnicodeError):
        return (home() / setting).read_text(encoding="utf-8").strip()
    return ""


def remember(setting: str, choice: str) -> None:
    with suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
        with whole_file(home() / setting) as file:
            file.write(choice.encode())
