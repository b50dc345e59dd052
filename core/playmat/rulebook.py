"""Finds entries of a rulebook by what people type: any case, no accents, half a name, a slip, a whole sentence."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from ._game.plugin import Topic
from ._table.questions import Question
from .text import fold

__all__ = ["Fit", "Found", "Rulebook", "purposes"]

_MAX_QUERY_LENGTH = 200
_CLOSE_ENOUGH = 0.75
_ANSWERS_TO_A_SENTENCE = 3
_MOST_CITED = 3
_RULE_ID = re.compile(r"\b[A-Z][A-Z0-9]*(?:-[A-Z]+)*-\d+\b")
_ENDING = re.compile(r"(?<=\w{3})(ing|ed|es|(?<!s)s|e)$")
_DOUBLED = re.compile(r"(\w)\1$")
_SMALL_TALK = (
    "a about allowed am an and any are as at be by can could did do does exactly explain for from game get happen "
    "happens has have how i if in is it its many may me mean means much must my need of on or our please rule rules "
    "should tell that the their them there they this to us use was we what whats when where which who why will with "
    "work works would you your"
)
_FILLERS = frozenset(_SMALL_TALK.split())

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
        """The entries that fit, best first and otherwise in the rulebook's order.

        An empty query gives them all, those of the kind "guide" first.
        """
        topics = self.topics
        if not query.strip():
            topics = sorted(topics, key=lambda topic: topic.kind != "guide")
        return _search(topics, self.in_own_words(query))

    def purpose(self, question: Question, phase: str) -> str:
        """What a question is for, if a plugin's `purposes` say. At top level that is what the phase is for."""
        if question.top_level:
            fitting = [topic for topic in self.topics if topic.kind == "phase" and topic.id == f"{phase} phase"]
            return " ".join(topic.text for topic in fitting)
        fitting = [topic for topic in self.topics if topic.kind == "prompt" and question.prompt.startswith(topic.title)]
        return max(fitting, key=lambda topic: len(topic.title)).text if fitting else ""

    def cited_by(self, topic: Topic) -> list[Topic]:
        """The rules that an entry's text points to without giving them, unless it is a summary of many."""
        ids = _RULE_ID.findall(topic.text)
        if len(ids) > _MOST_CITED or any(f"{id} to {id[:3]}" in topic.text for id in ids):
            return []
        return [other for other in self.topics if other.id in ids and other.text not in topic.text]

    def in_own_words(self, query: str) -> str:
        """The query with the game's word for each synonym in it, unless it names an entry as it is."""
        synonyms = {fold(word): own for word, own in self.synonyms.items()}
        words = query.split()
        if not any(fold(word) in synonyms for word in words):
            return query
        if any(entry.fit <= Fit.PART_OF_NAME for entry in _search(self.topics, query)):
            return query
        return " ".join(synonyms.get(fold(word), word) for word in words)


def purposes(*, phases: Mapping[str, str] | None = None, prompts: Mapping[str, str] | None = None) -> list[Topic]:
    """Entries that say what each phase, by its name, and each question, by the start of its prompt, is for.

    Add them to a plugin's topics. A module's words on a phase follow the game's. Of several prompts that fit a
    question, the longest counts.
    """
    topics = []
    for name, text in (phases or {}).items():
        topics.append(Topic(f"{name} phase", f"{name.replace('_', ' ').capitalize()} phase", text, kind="phase"))
    for start, text in (prompts or {}).items():
        topics.append(Topic(f"{start}...", start, text, kind="prompt"))
    return topics


def _search(topics: Sequence[Topic], query: str) -> list[Found]:
    topics = [topic for topic in topics if topic.kind != "prompt"]
    wanted = _words(query[:_MAX_QUERY_LENGTH])
    if not wanted:
        return [Found(topic, Fit.PHRASE) for topic in topics if query.strip() in topic.text]
    found = []
    for topic in topics:
        fit = _literal_fit(topic, wanted)
        if fit is not None:
            found.append(Found(topic, fit))
    found.sort(key=lambda entry: entry.fit)
    if found and found[0].fit is Fit.NAME:
        return found
    gist = _gist(wanted)
    named = [topic for topic in topics if gist and gist in map(_gist, _names(topic))]
    if named:
        others = [entry for entry in found if entry.topic not in named]
        return [*(Found(topic, Fit.NAME) for topic in named), *others]
    if found and (found[0].fit <= Fit.PHRASE or len(gist) == len(wanted)):
        return found
    if found:
        return _answers(topics, gist) or found
    meaningful = tuple(word for word in wanted if word not in _FILLERS) or wanted
    return _misspelt_names(topics, meaningful) or _answers(topics, gist) or _misspelt_texts(topics, meaningful)


@lru_cache(maxsize=8192)
def _gist(words: _Words) -> _Words:
    """The words that carry the meaning, without their endings: "how does splaying work" is "splay"."""
    return tuple(_DOUBLED.sub(r"\1", _ENDING.sub("", word)) for word in words if word not in _FILLERS)


def _answers(topics: Sequence[Topic], gist: _Words) -> list[Found]:
    """The few entries that best fit a sentence. Rare words count most (BM25), and so does being named in it."""
    bodies = [Counter(_gist(tuple(_body(topic)))) for topic in topics]
    if not gist or not any(bodies):
        return []
    usual_length = sum(body.total() for body in bodies) / len(bodies)
    rarity = {word: math.log(1 + len(bodies) / (1 + sum(word in body for body in bodies))) for word in gist}
    scores = {}
    for index, (topic, body) in enumerate(zip(topics, bodies, strict=True)):
        shared = [word for word in rarity if word in body]
        name = _name_within(topic, gist)
        if not name and 2 * len(shared) <= len(rarity):
            continue
        damping = 0.3 + 0.9 * body.total() / usual_length
        in_text = sum(rarity[word] * 2.2 * body[word] / (body[word] + damping) for word in shared)
        in_name = sum(rarity.get(word, len(word)) for word in name)
        scores[index] = in_text + in_name
    best = sorted(scores, key=lambda index: -scores[index])[:_ANSWERS_TO_A_SENTENCE]
    return [Found(topics[index], Fit.WORDS) for index in best if scores[index] >= 0.7 * scores[best[0]]]


def _name_within(topic: Topic, gist: _Words) -> _Words:
    """The entry's longest name that a sentence holds. Chinese and Japanese put no spaces around one."""

    def is_there(word: str) -> bool:
        if unicodedata.east_asian_width(word[0]) == "W":
            return any(word in typed for typed in gist)
        return word in gist

    names = [name for name in map(_gist, _names(topic)) if all(map(is_there, name))]
    return max(names, key=len, default=())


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


def _misspelt_names(topics: Sequence[Topic], wanted: _Words) -> list[Found]:
    def likeness(topic: Topic) -> _Likeness:
        names = _names(topic)
        whole = max(_likeness("".join(wanted), "".join(name)) for name in names)
        by_word = max(_likeness_by_word(name, wanted) for name in names)
        return _Likeness(max(whole, by_word), whole)

    named = [topic for topic in topics if likeness(topic).best >= _CLOSE_ENOUGH]
    named.sort(key=likeness, reverse=True)
    return [Found(topic, Fit.MISSPELT_NAME) for topic in named]


def _misspelt_texts(topics: Sequence[Topic], wanted: _Words) -> list[Found]:
    mentioning = [topic for topic in topics if _likeness_by_word(_body(topic), wanted) >= _CLOSE_ENOUGH]
    return [Found(topic, Fit.MISSPELT_TEXT) for topic in mentioning]


def _likeness_by_word(words: Iterable[str], wanted: _Words) -> float:
    """How well the worst matched of the wanted words is matched, or 0 if that is not close enough."""
    own = set(words)
    worst = 1.0
    for want in wanted:
        worst = min(worst, max((_likeness(want, word) for word in own), default=0.0))
        if worst < _CLOSE_ENOUGH:
            return 0.0
    return worst


@lru_cache(maxsize=65536)
def _likeness(typed: str, word: str) -> float:
    if 2 * min(len(word), len(typed)) < _CLOSE_ENOUGH * (len(word) + len(typed)):
        return 0.0  # The lengths alone rule it out, and a matcher is slow to make.
    matcher = SequenceMatcher(None, word, typed)
    if matcher.quick_ratio() < _CLOSE_ENOUGH:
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
