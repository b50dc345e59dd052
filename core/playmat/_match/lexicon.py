"""The words and forms of a game's moves, which tell a mistyped move from an illegal one."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from .._errors import UnreadableMove
from .._ruleset.rules import Rules
from .._table.questions import PASS
from ..boards._words import CellWords
from ..text import fold, join, quote, split_list, suggest

NUMBER = re.compile(r"-?[0-9]{1,18}")
Words = tuple[str, ...]


class Lexicon:
    """The words and forms of one rule set's moves."""

    def __init__(self, rules: Rules, players: Words) -> None:
        plugins = rules._plugins
        self.forms = [form.split() for plugin in plugins for form in plugin.notation]
        self.cells = CellWords(rules)
        self.terms: dict[str, set[str]] = {}
        literal = [word for form in self.forms for word in form if not word.isupper() and word != "..."]
        self.phrases = {fold(word): word for word in (PASS, "yes", "no", *literal)}
        self.verbs = {form[0] for form in self.forms if form[0] in literal}
        for component in rules.components.values():
            kinds = [kind.__name__.upper() for kind in type(component).__mro__]
            self._learn(str(component.id), (component.name, *component.aliases), kinds)
        for plugin in plugins:
            for term, words in plugin.terms.items():
                for word in words:
                    self._learn(word, (), [term])
        for name in players:
            self._learn(name, (), ["PLAYER"])
        for plugin in plugins:
            for synonym, word in plugin.synonyms.items():
                self.phrases.setdefault(fold(synonym), self.phrases.get(fold(word), word))
        self.known = set(self.phrases.values()) - {""}
        self.longest = max(len(phrase.split()) for phrase in self.phrases)

    def _learn(self, word: str, other_names: Iterable[str], terms: Iterable[str]) -> None:
        word = self.phrases.setdefault(fold(word), word)
        for name in other_names:
            self.phrases.setdefault(fold(name), word)
        for term in terms:
            self.terms.setdefault(term, set()).add(word)

    def words(self, text: str) -> Words:
        """The text in the game's own words, the longest known phrase first."""
        rest = fold(" ".join(split_list(self.cells.respelt(text)))).split()
        words = []
        while rest:
            size = self._phrase_length(rest)
            phrase = " ".join(rest[:size])
            rest = rest[size:]
            word = str(int(phrase)) if NUMBER.fullmatch(phrase) else self.phrases.get(phrase, phrase)
            if word:
                words.append(word)
        return tuple(words)

    def _phrase_length(self, words: list[str]) -> int:
        for length in range(self.longest, 1, -1):
            if " ".join(words[:length]) in self.phrases:
                return length
        return 1

    def _fits(self, words: Words, form: Sequence[str]) -> bool:
        if form[-1] == "...":
            form = form[:-1]
            words = words[: len(form)]
        return len(words) == len(form) and all(map(self._fills, words, form))

    def _fills(self, word: str, slot: str) -> bool:
        return (
            word in (slot, self.phrases.get(fold(slot)))
            or word in self.terms.get(slot, ())
            or (slot == "NUMBER" and bool(NUMBER.fullmatch(word)))
            or (slot == "CELL" and self.cells.has(word))
        )

    def _needs_no_list(self, word: str) -> bool:
        return bool(NUMBER.fullmatch(word)) or self.cells.has(word)

    def check(self, text: str, examples: Iterable[str]) -> None:
        """Raises UnreadableMove unless the text could be a move at some time."""
        words = self.words(text)
        known = set(self.known)
        for example in examples:
            if known.issuperset(word for word in words if not self._needs_no_list(word)):
                break
            known.update(self.words(example))
        if not words:
            raise UnreadableMove("The move is empty.")
        for is_known, run in groupby(words, lambda word: word in known or self._needs_no_list(word)):
            if not is_known:
                unknown = " ".join(run)
                if reason := self.cells.why_not(unknown.split()[0]):
                    raise UnreadableMove(f"{quote(text)} is no move: {reason}.")
                raise UnreadableMove(
                    f"{quote(text)} is no move: {quote(unknown)} is unknown. {suggest(unknown, sorted(known))}"
                )
        verb = words[0]
        if verb not in self.verbs and len(words) == 2:
            verb = words[1]  # the two may have been typed the wrong way round
        if verb in self.verbs and not any(self._fits(words, form) for form in self.forms):
            forms = [" ".join(form) for form in self.forms if form[0] == verb]
            raise UnreadableMove(f"{quote(text)} is no move. Write {join(map(repr, forms), 'or')}.")


lexicon_of = lru_cache(maxsize=64)(Lexicon)
