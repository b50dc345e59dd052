"""The log in short, for the pane beside the table."""

import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from playmat import LogLine
from playmat.text import join

_CITATION = re.compile(r" \(([^ ()]+)\)$")


class _Sentence(NamedTuple):
    """A line's words around the first thing that it names."""

    before: str
    name: str
    after: str


def in_short(lines: Iterable[LogLine], names: re.Pattern[str], rules: Container[str]) -> list[LogLine]:
    """Leaves out minor lines and the ids of `rules`, and joins lines that differ only in one of the `names`."""
    kept: list[LogLine] = []
    for line in lines:
        if line.minor:
            continue
        cited = _CITATION.search(line.text)
        text = line.text[: cited.start()] if cited and cited[1] in rules else line.text
        if kept and kept[-1].is_move and kept[-1].at == line.at and _restates(text, kept[-1].text):
            kept[-1] = replace(kept[-1], text=text)
        else:
            kept.append(replace(line, text=text))

    def pattern_of(line: LogLine) -> object:
        sentence = _parsed(line.text, names)
        is_as_typed = line.is_move and ": " in line.text
        return object() if is_as_typed else (line.is_move, sentence.before, sentence.after)

    return [_joined(list(run), names) for _, run in groupby(kept, pattern_of)]


def _restates(text: str, move: str) -> bool:
    """Whether a line holds all that the move says, as "Ann melds Oars" does for "Ann: meld Oars"."""
    player, colon, answer = move.partition(": ")
    if not colon or not text.startswith(f"{player} "):
        return False
    words = text.removeprefix(player).split()
    return all(word in words or f"{word}s" in words for word in answer.split())


def _parsed(text: str, names: re.Pattern[str]) -> _Sentence:
    found = names.search(text)
    if found is None:
        return _Sentence(text, "", "")
    return _Sentence(text[: found.start()], found[0], text[found.end() :])


def _joined(run: Sequence[LogLine], names: re.Pattern[str]) -> LogLine:
    first = run[0]
    if len(run) == 1:
        return first
    if all(line.text == first.text for line in run):
        return replace(first, text=f"{first.text} (×{len(run)})")
    before, _, after = _parsed(first.text, names)
    if not before and after.startswith(" is "):
        after = after.replace(" is ", " are ", 1)
    return replace(first, text=before + join(_parsed(line.text, names).name for line in run) + after)
