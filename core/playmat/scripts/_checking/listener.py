"""How a program follows a script while it is checked."""

from dataclasses import dataclass

from ..._match.match import Match


@dataclass(frozen=True, slots=True)
class PlayedMove:
    """A move as `Match.history` has it. If it answered a question inside an action, `prompt` is that question."""

    move: str
    prompt: str = ""


class Listener:
    """Hears how `check_file` goes. Override the methods that you want; here they do nothing."""

    def started(self, match: Match, title: str) -> None:
        """The game has been set up. The whole file is played on this match: do not play on it yourself."""

    def played(self, match: Match, moves: list[PlayedMove]) -> None:
        """A move of the file has been played. `moves` are several if it gave several answers at once."""

    def refused(self, move: str, reason: str) -> None:
        """An `illegal` move has been refused, as it should be."""

    def checked(self, step: int, kinds: list[str]) -> None:
        """The checks of a step have held. Steps count from 1, and `kinds` are keys such as `expect`."""

    def failed(self, error: str) -> None:
        """An error has been added to the report."""
