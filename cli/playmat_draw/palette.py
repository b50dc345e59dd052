"""What each ink looks like on a dark and on a light background."""

from functools import lru_cache

from rich.style import Style

# Each pair is (dark, light).
_TEXT = {
    "red": ("#ff8078", "#b3261e"),
    "yellow": ("#ebcb5a", "#7a5c00"),
    "green": ("#74d184", "#186a2c"),
    "blue": ("#79b4ff", "#0b57c2"),
    "purple": ("#cf9fff", "#7a35b8"),
    "orange": ("#ffa657", "#9c4500"),
    "cyan": ("#62d6de", "#00666e"),
    "grey": ("#b4bac2", "#50565e"),
    "dim": ("#9aa1ab", "#5a6069"),
    "faint": ("#565c66", "#a0a5ad"),
    "accent": ("#ffb454", "#9c4500"),
}
_BACKGROUND = {
    "on-red": ("#402122", "#f9dad7"),
    "on-yellow": ("#3a3318", "#f5ebbd"),
    "on-green": ("#1b3623", "#d3eed7"),
    "on-blue": ("#1b2e4a", "#d6e5fb"),
    "on-purple": ("#332548", "#e9dbf8"),
    "on-orange": ("#402c18", "#fbe2c8"),
    "on-cyan": ("#16363a", "#cdeef0"),
    "on-grey": ("#2a2d33", "#dfe1e6"),
    "on-cursor": ("#24466e", "#c2dafa"),
}
_ATTRIBUTES = ("bold", "italic", "underline", "reverse")
TERMINAL_COLOURS = {
    **{name: name for name in ("red", "yellow", "green", "cyan")},
    "purple": "magenta",
    "orange": "dark_orange",
    "blue": "bright_blue",
    "grey": "bright_black",
}


@lru_cache(maxsize=1024)
def style_of(ink: str, dark: bool) -> Style:
    """Later words win. Unknown ones, such as a colour that a game made up, change nothing."""
    style = Style()
    for word in ink.split():
        if word in _TEXT:
            style += Style(color=_TEXT[word][not dark])
        elif word in _BACKGROUND:
            style += Style(bgcolor=_BACKGROUND[word][not dark])
        elif word in _ATTRIBUTES:
            style += Style.parse(word)
    return style


def terminal_style_of(ink: str) -> str:
    """For printing, where the background is not known: the terminal's own colours suit it, and nothing is tinted."""
    styles = {**TERMINAL_COLOURS, "dim": "dim", "faint": "dim", "bold": "bold", "italic": "italic"}
    words = [word for word in ink.split() if word in styles]
    if any(word in TERMINAL_COLOURS for word in words):  # Many terminals make a bold colour too pale for white.
        words = [word for word in words if word != "bold"]
    return " ".join(styles[word] for word in words)
