"""A question as a list to pick from: grouped when long, and narrowed by typing or by pointing at the table."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import Literal

from playmat import Choice, Question
from playmat.text import fold
from playmat_draw.spans import Span

LONGEST_UNGROUPED = 12


@dataclass(frozen=True, slots=True)
class Entry:
    """A row of a list. A `barred` one can be looked at but not taken, and a `heading` not even that."""

    label: str
    value: object = None
    note: str = ""
    kind: Literal["plain", "group", "barred", "heading"] = "plain"
    flag: Span | None = None
    """A warning that follows the label, and is never cut short."""


@dataclass(frozen=True, slots=True)
class Group:
    """The choices of one kind, folded into one row."""

    name: str
    choices: tuple[Choice, ...]

    @property
    def about(self) -> tuple[str, ...]:
        """What all its choices are about or, failing that, what each is chiefly about."""
        shared = [ref for ref in self.choices[0].about if all(ref in choice.about for choice in self.choices)]
        return tuple(shared or (ref for choice in self.choices for ref in choice.about[:1]))


def _fit(choice: Choice, typed: str) -> int | None:
    """How well the typed words fit a choice, 0 being best."""
    text = fold(choice.text)
    wanted = fold(typed).split()
    if choice.text == typed.strip():
        return 0
    if text.split() == wanted:
        return 1
    words = text.replace(",", " ").split()
    for rank, pool in enumerate((words, words + fold(choice.detail).split()), 2):
        if all(any(word.startswith(want.strip(",")) for word in pool) for want in wanted):
            return rank
    return 4 if all(want in text for want in wanted) else None


def _mentions(choice: Choice, refs: Iterable[str]) -> bool:
    return any(ref in choice.about or f" {fold(ref)} " in f" {fold(choice.text)} " for ref in refs)


class Menu:
    """One question, and how far the player has narrowed it down. `caption` speaks for a choice with no detail."""

    def __init__(self, question: Question, caption: Callable[[Choice], str] = lambda choice: "") -> None:
        self.question = question
        self._caption = caption
        self.typed = ""
        self.group = ""
        self.pointed: list[tuple[str, ...]] = []
        """The refs of each thing picked out on the table. The choices listed are about them all."""
        self.worths: Mapping[str, str] = {}
        """The hint: a figure for each move, best first."""

    def about(self, refs: Sequence[str]) -> list[Choice]:
        return [choice for choice in self.question.choices if any(ref in choice.about for ref in refs)]

    def barred_about(self, refs: Sequence[str]) -> list[Choice]:
        return [choice for choice in self.question.unavailable if _mentions(choice, refs)]

    def _pointed_out(self) -> list[Choice]:
        choices = self.question.choices
        return [choice for choice in choices if all(set(refs).intersection(choice.about) for refs in self.pointed)]

    def point_at(self, refs: tuple[str, ...]) -> Choice | None:
        """Narrows the list to a thing. Gives the choice to play, if pointing had left only one, and about this."""
        left = self._pointed_out() if self.pointed else []
        about = self.about(refs)
        if len(left) == 1 and left[0] in about:
            return left[0]
        together = any(choice in about for choice in left)
        self.typed = self.group = ""
        self.pointed = list(dict.fromkeys([*self.pointed, refs])) if together else [refs]
        return None

    def rank(self, worths: Mapping[str, str]) -> None:
        self.typed = self.group = ""
        self.pointed = []
        self.worths = worths

    def widen(self) -> bool:
        """Drops the latest narrowing, if there is any."""
        if self.typed:
            self.typed = ""
        elif self.group:
            self.group = ""
        elif self.pointed:
            self.pointed = []
        elif self.worths:
            self.worths = {}
        else:
            return False
        return True

    def entries(self) -> list[Entry]:
        offered = self._pointed_out()
        barred = self.barred_about(self.pointed[0]) if self.pointed else list(self.question.unavailable)
        if self.group:
            offered = [choice for choice in offered if choice.group == self.group]
            barred = [choice for choice in barred if choice.text.startswith(f"{self.group} ")]
        if self.worths:
            ranks = {move: rank for rank, move in enumerate(self.worths)}
            offered.sort(key=lambda choice: ranks.get(choice.move, len(ranks)))
        if self.typed.strip():
            offered = self._matching(offered)
            barred = self._matching(barred)
        rows = [self._entry(choice) for choice in offered]
        if len(offered) > LONGEST_UNGROUPED and not (self.typed or self.group or self.worths):
            rows = self._grouped(offered) or rows
            folded = tuple(f"{row.label} " for row in rows if row.kind == "group")
            barred = [choice for choice in barred if not choice.text.startswith(folded)]
        return rows + list(_barred(barred, fold_alike=len(barred) > LONGEST_UNGROUPED // 2))

    def _matching(self, choices: list[Choice]) -> list[Choice]:
        by_fit: dict[int | None, list[Choice]] = {}
        for choice in choices:
            by_fit.setdefault(_fit(choice, self.typed), []).append(choice)
        in_names = [choice for fit in (0, 1, 2) for choice in by_fit.get(fit, ())]
        return in_names or [choice for fit in (3, 4) for choice in by_fit.get(fit, ())]

    def _entry(self, choice: Choice) -> Entry:
        if worth := self.worths.get(choice.move):
            return Entry(f"{worth} {choice.text}", choice, choice.detail)
        if choice.text == "pass" and not choice.detail and not self.question.top_level:
            return Entry(choice.text, choice, "pick no more" if self.question.picked else "decline")
        return Entry(choice.text, choice, choice.detail or self._caption(choice))

    def _grouped(self, choices: list[Choice]) -> list[Entry]:
        """One row for each group, or none if that would not shorten the list or would leave nothing to choose."""
        groups: dict[str, list[Choice]] = {}
        for choice in choices:
            groups.setdefault(choice.group or choice.move, []).append(choice)
        rows = [
            Entry(name, Group(name, tuple(members)), _summary(members), "group")
            if len(members) > 1
            else self._entry(members[0])
            for name, members in groups.items()
        ]
        return rows if len(rows) > 1 else []


def _barred(choices: Sequence[Choice], *, fold_alike: bool) -> Iterator[Entry]:
    """Rows for what cannot be had. Neighbours that differ only in their last word can share one."""
    for stem, run in groupby(choices, lambda choice: fold_alike and choice.text.rpartition(" ")[0]):
        alike = tuple(run)
        if stem and " " in stem and len(alike) > 1:
            yield Entry(f"{stem} …", Group(stem, alike), alike[0].detail, "barred")
        else:
            yield from (Entry(choice.text, choice, choice.detail, "barred") for choice in alike)


def _shared_words(texts: Iterable[str]) -> list[str]:
    columns = zip(*(text.split() for text in texts), strict=False)
    return [words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns)]


def _summary(choices: Sequence[Choice]) -> str:
    """What all the choices of a group do or, if their details have little in common, what tells them apart."""
    shortest = min((choice.detail for choice in choices), key=len)
    in_common = len(_shared_words(choice.detail for choice in choices))
    if in_common > 1 and in_common >= len(shortest.split()) - 1:
        return shortest
    shared = len(_shared_words(choice.text for choice in choices))
    return ", ".join(" ".join(choice.text.split()[shared:]) or choice.text for choice in choices)
