"""Says what a phase or question is for, the first time that it comes up."""

from playmat import Question
from playmat.session import Viewpoint

from .._output.console import say_wrapped


class Purposes:
    """Each is told once, as hearing it at every turn would be tiresome."""

    def __init__(self) -> None:
        self._told: set[str] = set()

    def tell(self, reader: Viewpoint, question: Question) -> None:
        purpose = reader.rulebook().purpose(question, reader.status().phase)
        if purpose and purpose not in self._told:
            self._told.add(purpose)
            say_wrapped(purpose, "dim")
