"""Finds entries of a rulebook by what people type: any case, no accents, half a name, a slip of the finger."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache

from .._plugin import Topic
from .._rules import Rules
from .._text import fold

_MAX_QUERY_LENGTH = 200
_CLOSE_ENOUGH = 0.75


class Fit(IntEnum):
    """How an entry answers a query, best first. A word that the rulebook uses is not taken for a misspelling."""

    NAME = 0
    PART_OF_NAME = 1
    PHRASE = 2
    WORDS = 3
    MISSPELT_NAME = 4
    MISSPELT_TEXT = 5


@lru_cache(maxsize=8192)
def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", fold(text)))


def _has_all(words: Iterable[str], wanted: tuple[str, ...]) -> bool:
    """Whether each wanted word begins one of the words. A number must be whole: rule 1 is not rule 12."""
    own = set(words)
    return all(want in own or (not want.isdigit() and any(word.startswith(want) for word in own)) for want in wanted)


@lru_cache(maxsize=65536)
def _likeness(typed: str, word: str) -> float:
    matcher = SequenceMatcher(None, word, typed)
    if matcher.real_quick_ratio() < _CLOSE_ENOUGH or matcher.quick_ratio() < _CLOSE_ENOUGH:
        return 0.0
    return matcher.ratio()


def _likeness_by_word(words: Iterable[str], wanted: tuple[str, ...]) -> float:
    own = set(words)
    return min(max((_likeness(want, word) for word in own), default=0.0) for want in wanted)


def _names(topic: Topic) -> list[tuple[str, ...]]:
    return [_words(name) for name in (topic.id, topic.title, *topic.aliases)]


def _body(topic: Topic) -> list[str]:
    texts = (topic.title, topic.kind, topic.text, *topic.rulings, topic.assumed and f"assumed {topic.assumed}")
    return [word for text in texts for word in _words(text)]


def _literal_fit(topic: Topic, wanted: tuple[str, ...]) -> Fit | None:
    names = _names(topic)
    whole = "".join(wanted)
    if any("".join(name) in (whole, whole.removesuffix("s")) for name in names if name):
        return Fit.NAME
    if any(_has_all(name, wanted) for name in names):
        return Fit.PART_OF_NAME
    if not _has_all(body := _body(topic), wanted):
        return None
    return Fit.PHRASE if f" {' '.join(wanted)}" in f" {' '.join(body)}" else Fit.WORDS


def _misspelt(topics: list[Topic], wanted: tuple[str, ...]) -> list[tuple[Fit, Topic]]:
    def name_likeness(topic: Topic) -> tuple[float, float]:
        whole = max(_likeness("".join(wanted), "".join(name)) for name in _names(topic))
        return max(whole, *(_likeness_by_word(name, wanted) for name in _names(topic))), whole

    scored = sorted(((name_likeness(topic), topic) for topic in topics), key=lambda pair: pair[0], reverse=True)
    if named := [(Fit.MISSPELT_NAME, topic) for (likeness, _), topic in scored if likeness >= _CLOSE_ENOUGH]:
        return named
    return [(Fit.MISSPELT_TEXT, t) for t in topics if _likeness_by_word(_body(t), wanted) >= _CLOSE_ENOUGH]


def in_own_words(rules: Rules, query: str) -> str:
    """The query with the game's word for each synonym in it, unless it names an entry as it is."""
    synonyms = {fold(word): own for plugin in rules._plugins for word, own in plugin.synonyms.items()}
    words = query.split()
    if not any(fold(word) in synonyms for word in words):
        return query
    if any(fit <= Fit.PART_OF_NAME for fit, _ in ranked(rules.topics, query)):
        return query
    return " ".join(synonyms.get(fold(word), word) for word in words)


def ranked(topics: Iterable[Topic], query: str) -> list[tuple[Fit, Topic]]:
    """The entries that fit the query, best first, and otherwise in the rulebook's order."""
    entries, wanted = list(topics), _words(query[:_MAX_QUERY_LENGTH])
    if not wanted:
        return [(Fit.PHRASE, topic) for topic in entries if query.strip() in topic.text]
    found = [(fit, topic) for topic in entries if (fit := _literal_fit(topic, wanted)) is not None]
    return sorted(found, key=lambda pair: pair[0]) or _misspelt(entries, wanted)


def search(topics: Iterable[Topic], query: str) -> list[Topic]:
    """Every entry that fits, best first. An empty query gives them all."""
    return [topic for _, topic in ranked(topics, query)]


def best(topics: Iterable[Topic], query: str) -> list[Topic]:
    """The entries that fit in the best way that any does."""
    found = ranked(topics, query)
    return [topic for fit, topic in found if fit == found[0][0]]
