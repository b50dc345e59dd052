"""A question as a numbered list, and what the numbers typed in answer mean."""

from collections.abc import Mapping, Sequence

from playmat import Choice, Question
from playmat.session import MoveNote
from playmat.text import split_list

from .._output.console import say, say_wrapped


def _figures(choices: Sequence[Choice]) -> dict[str, Choice]:
    """The choices that are a number, or that all differ only in a last number, as "bid 2" and "bid 3" do."""
    stems = {choice.text.rpartition(" ")[0] for choice in choices if choice.text != "pass"}
    figures = {}
    for choice in choices:
        stem, _, last_word = choice.text.rpartition(" ")
        if last_word.isdecimal() and (len(stems) == 1 or not stem):
            figures[last_word] = choice
    return figures


class Menu:
    """An answer that is itself a number is listed under that number, so that no number has two meanings."""

    def __init__(self, question: Question, notes: Mapping[str, MoveNote] | None = None) -> None:
        self.question = question
        self._notes = notes or {}
        numbers = [str(number) for number in range(1, len(question.choices) + 1)]
        self._by_figure = _figures(question.choices)
        own = {figure: choice for figure, choice in self._by_figure.items() if figure in numbers}
        others = iter(choice for choice in question.choices if choice not in own.values())
        self.by_number: dict[str, Choice] = {number: own.get(number) or next(others) for number in numbers}

    def print(self) -> None:
        question = self.question
        say()
        source = f" ({question.source})" if question.source else ""
        say_wrapped(f"{question.player}{source}: {question.prompt}", "bold", hanging=2)
        if question.picked:
            say_wrapped(f"Picked so far: {', '.join(question.picked)}", indent=2)
        digits = len(str(len(self.by_number)))
        for number, choice in self.by_number.items():
            form = " ({})" if choice in self._by_figure.values() else " - {}"  # "1 - 2 Water" reads as a range
            detail = form.format(choice.detail) if choice.detail else ""
            line = f"{number}. {self.noted(choice)}{detail}"
            say_wrapped(line, indent=2 + digits - len(number), hanging=len(number) + 4)

    def noted(self, choice: Choice) -> str:
        """The choice's text, with the note on it if there is one."""
        note = self._notes.get(choice.move)
        return f"{choice.text} [{note.text}]" if note else choice.text

    def spell_out(self, typed: str) -> str:
        """The text with each number of the list replaced by its answer: "1, 3" is two picks."""
        items = split_list(typed)
        if all(word.isdecimal() for word in typed.split()):
            items = typed.split()
        meanings = self._by_figure | self.by_number
        choices = [meanings.get(item.removesuffix(".")) for item in items]
        if not any(choices) or (len(items) > 1 and self.question.top_level):
            return typed
        return ", ".join(choice.text if choice else item for choice, item in zip(choices, items, strict=True))
