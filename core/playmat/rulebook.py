"""Finds entries of a rulebook by what people type: any case, no accents, half a name, a slip of the finger."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from ._game.plugin import Topic
from .text import fold

__all__ = ["Fit", "Found", "Rulebook"]

_MAX_QUERY_LENGTH = 200
_CLOSE_ENOUGH = 0.75

_Words = tuple[str, ...]


class Fit(IntEnum):
    """How an entry answers a query, best first. A word that the rulebook uses is not taken for a misspelling."""

    NAME = 0
    PART_OF_NAME = 1
    PHRASE = 2
    WORDS = 3
    MISSPELT_NAME = 4
    MISSPELT_TEXT = 5


class Found(NamedTuple):
    """An entry that answers a query, and how well."""

    topic: Topic
    fit: Fit


@dataclass(frozen=True, slots=True)
class Rulebook:
    """The entries of a game and its modules. `synonyms` gives the game's own word for others that people use."""

    topics: Sequence[Topic]
    synonyms: Mapping[str, str] = field(default_factory=dict)

    def search(self, query: str) -> list[Found]:
        """The entries that fit, best first and otherwise in the rulebook's order. An empty query gives them all."""
        return _search(self.topics, self.in_own_words(query))

    def in_own_words(self, query: str) -> str:
        """The query with the game's word for each synonym in it, unless it names an entry as it is."""
        synonyms = {fold(word): own for word, own in self.synonyms.items()}
        words = query.split()
        if not any(fold(word) in synonyms for word in words):
            return query
        if any(entry.fit <= Fit.PART_OF_NAME for entry in _search(self.topics, query)):
            return query
        return " ".join(synonyms.get(fold(word), word) for word in words)


def _search(topics: Sequence[Topic], query: str) -> list[Found]:
    wanted = _words(query[:_MAX_QUERY_LENGTH])
    if not wanted:
        return [Found(topic, Fit.PHRASE) for topic in topics if query.strip() in topic.text]
    found = []
    for topic in topics:
        fit = _literal_fit(topic, wanted)
        if fit is not None:
            found.append(Found(topic, fit))
    if not found:
        return _misspelt(topics, wanted)
    return sorted(found, key=lambda entry: entry.fit)


def _literal_fit(topic: Topic, wanted: _Words) -> Fit | None:
    names = _names(topic)
    whole = "".join(wanted)
    if any("".join(name) in (whole, whole.removesuffix("s")) for name in names if name):
        return Fit.NAME
    if any(_has_all(name, wanted) for name in names):
        return Fit.PART_OF_NAME
    body = _body(topic)
    if not _has_all(body, wanted):
        return None
    is_phrase = f" {' '.join(wanted)}" in f" {' '.join(body)}"
    return Fit.PHRASE if is_phrase else Fit.WORDS


def _has_all(words: Iterable[str], wanted: _Words) -> bool:
    """Whether each wanted word begins one of the words. A number must be whole: rule 1 is not rule 12."""
    own = set(words)

    def is_there(want: str) -> bool:
        if want.isdigit():
            return want in own
        return any(word.startswith(want) for word in own)

    return all(is_there(want) for want in wanted)


class _Likeness(NamedTuple):
    """How like a query a name is: at best, and taken whole. The second breaks ties."""

    best: float
    whole: float


def _misspelt(topics: Sequence[Topic], wanted: _Words) -> list[Found]:
    def likeness(topic: Topic) -> _Likeness:
        names = _names(topic)
        whole = max(_likeness("".join(wanted), "".join(name)) for name in names)
        by_word = max(_likeness_by_word(name, wanted) for name in names)
        return _Likeness(max(whole, by_word), whole)

    named = [topic for topic in topics if likeness(topic).best >= _CLOSE_ENOUGH]
    if named:
        named.sort(key=likeness, reverse=True)
        return [Found(topic, Fit.MISSPELT_NAME) for topic in named]
    mentioning = [topic for topic in topics if _likeness_by_word(_body(topic), wanted) >= _CLOSE_ENOUGH]
    return [Found(topic, Fit.MISSPELT_TEXT) for topic in mentioning]


def _likeness_by_word(words: Iterable[str], wanted: _Words) -> float:
    """How well the worst matched of the wanted words is matched."""
    own = set(words)

    def best_match(want: str) -> float:
        return max((_likeness(want, word) for word in own), default=0.0)

    return min(best_match(want) for want in wanted)


@lru_cache(maxsize=65536)
def _likeness(typed: str, word: str) -> float:
    matcher = SequenceMatcher(None, word, typed)
    if matcher.real_quick_ratio() < _CLOSE_ENOUGH or matcher.quick_ratio() < _CLOSE_ENOUGH:
        return 0.0
    return matcher.ratio()


def _names(topic: Topic) -> list[_Words]:
    return [_words(name) for name in (topic.id, topic.title, *topic.aliases)]


def _body(topic: Topic) -> list[str]:
    texts = [topic.title, topic.kind, topic.text, *topic.rulings]
    if topic.assumed:
        texts.append(f"assumed {topic.assumed}")
    return [word for text in texts for word in _words(text)]


@lru_cache(maxsize=8192)
def _words(text: str) -> _Words:
    return tuple(re.findall(r"\w+", fold(text)))
