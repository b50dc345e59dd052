"""The terms that no single rule defines, each with the rules that make it up."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from playmat import Topic


class _Keyword(NamedTuple):
    title: str
    rules: str
    """Their ids, without "INN-". The first one is the entry's text."""
    aliases: tuple[str, ...] = ()


# Chinese names are given in traditional characters, and in simplified ones where they differ.
_KEYWORDS = (
    _Keyword("Draw", "DRAW-1 DRAW-2 DRAW-3 DRAW-6", ("抽牌",)),
    _Keyword("Achieve", "ACH-1 ACH-2 ACH-3 ACH-4", ("achievement", "成就")),
    _Keyword("Special achievement", "SPECIAL-1 SETUP-3 SPECIAL-7 SPECIAL-8", ("特殊成就",)),
    _Keyword("Dogma", "DOGMA-1 DOGMA-3 DOGMA-5 DOGMA-6 DOGMA-7", ("教義", "教义")),
    _Keyword("Demand", "DOGMA-8 DOGMA-6 DOGMA-5 DOGMA-14", ("指定教義", "指定教义")),
    _Keyword("Non-demand effect", "DOGMA-9 DOGMA-5 SHARE-1", ("non-demand", "非指定教義", "非指定教义")),
    _Keyword("Share", "DOGMA-5 DOGMA-9 DOGMA-10 SHARE-1 SHARE-2", ("sharing", "分享")),
    _Keyword("Splay", "SPLAY-1 SPLAY-2 SPLAY-3 SPLAY-5 SPLAY-6", ("展開", "展开")),
    _Keyword("Optional (you may)", "DOGMA-10 DOGMA-15 DOGMA-16", ("optional", "you may", "你可以")),
    _Keyword("Age", "CARD-1 CARD-8 DRAW-1 KEY-15", ("時代", "时代")),
    _Keyword("Icon", "CARD-3 CARD-9 CARD-4 DOGMA-5 DOGMA-6", ("featured icon", "科技符號", "科技符号")),
    _Keyword("Points", "CARD-8 KEY-5 ACH-1 END-3"),
    _Keyword("Empty pile", "DRAW-3 DRAW-6 KEY-4", ("deck runs out", "pile runs out")),
    _Keyword("Hand", "CARD-6 INFO-4", ("hand limit", "hold cards")),
    _Keyword("Set-up", "SETUP-1 SETUP-2 SETUP-3 SETUP-4 SETUP-5 SETUP-6", ("設置", "设置")),
)


def keywords(rules: Mapping[str, str]) -> Iterator[Topic]:
    """`rules` gives the text of each rule by its id."""
    for keyword in _KEYWORDS:
        ids = [f"INN-{name}" for name in keyword.rules.split()]
        text, *rulings = (f"{rules[id]} ({id})" for id in ids)
        title = keyword.title
        yield Topic(title.lower(), title, text, kind="keyword", rulings=tuple(rulings), aliases=keyword.aliases)
