"""Comparing names as people type them, and listing them as people read them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

__all__ = ["fold", "join", "nearest", "quote", "split_list", "split_pair", "suggest"]

_DROPPED = re.compile("[\u0300-\u036f\u200b\ufeff'\u2019\"]|\\.(?!\\d)")
_SPACED = re.compile(r"_|-(?!\d)|(?<=\w)-")
_COMMA = re.compile("[,，、､﹐﹑；]")
_WIDE_GAP = re.compile(r"(?<![\s=＝:：]) *+\u3000\s*+(?![=＝:：])")
_FULL_WIDTH = {"=": "＝", ":": "："}
_MAX_LISTED = 12


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which names are compared: no case, accents, dots, quotes or extra spaces."""
    plain = _DROPPED.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(_SPACED.sub(" ", plain).split())


def split_list(text: str) -> list[str]:
    """The items of a typed list, stripped, empty ones too. Any comma parts them, or a full-width semicolon.

    An ideographic space does so only where there is none of these, as it also stands inside Japanese names.
    """
    items = _COMMA.split(text)
    if len(items) == 1 and "\u3000" in text:
        items = _WIDE_GAP.split(text.strip())
    return [item.strip() for item in items]


def split_pair(text: str, mark: Literal["=", ":"]) -> tuple[str, str, str]:
    """Like `str.partition`, with the parts stripped, and the mark found in its full-width form too."""
    found = re.search(f"[{mark}{_FULL_WIDTH[mark]}]", text)
    if found is None:
        return text.strip(), "", ""
    return text[: found.start()].strip(), mark, text[found.end() :].strip()


def nearest(text: str, names: Iterable[object], cutoff: float = 0.6) -> str | None:
    """The name that the text is most likely a misspelling of, if any is close enough."""
    from difflib import get_close_matches

    by_fold = {fold(str(name)): str(name) for name in names}
    found = get_close_matches(fold(text[:200]), by_fold, 1, cutoff)
    return by_fold[found[0]] if found else None


def suggest(text: str, names: Iterable[object]) -> str:
    """The sentence that follows a complaint about an unknown name."""
    known = list(dict.fromkeys(map(str, names)))
    if not known:
        return "There are none to choose from."
    all_fit = len(known) <= _MAX_LISTED
    # Where not all can be listed, a loose guess helps more than the first few.
    if close := nearest(text, known, 0.6 if all_fit else 0.34):
        return f"Did you mean {close!r}?"
    more = "" if all_fit else " and others"
    return f"Choose from: {', '.join(known[:_MAX_LISTED])}{more}."


def join(items: Iterable[object], word: str = "and") -> str:
    """The items as a sentence lists them: "a, b and c"."""
    *first, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(first)} {word} {last}" if first else last


def quote(value: object) -> str:
    """Bad input, made safe and short enough for a message."""
    shown = repr(value)
    return shown if len(shown) <= 80 else f"{shown[:77]}..."
