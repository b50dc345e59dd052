"""Says what a phase or question is for, the first time that it comes up."""

from playmat import Question
from playmat.rulebook import Rulebook
from playmat.session import Viewpoint

from .._output.console import say_wrapped


class Purposes:
    """Each is told once, as hearing it at every turn would be tiresome."""

    def __init__(self) -> None:
        self._rulebook: Rulebook | None = None
        self._told: set[str] = set()

    def tell(self, reader: Viewpoint, question: Question) -> None:
        if self._rulebook is None:
            self._rulebook = reader.rulebook()
        purpose = self._rulebook.purpose(question, reader.status().phase)
        if purpose and purpose not in self._told:
            self._told.add(purpose)
            say_wrapped(purpose, "dim")
