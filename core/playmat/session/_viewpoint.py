"""A game as one player, an onlooker or the referee sees it."""

from dataclasses import dataclass
from typing import Any

from .._match.match import Match
from .._table.events import LogLine
from .._table.questions import Question
from ..rulebook import Rulebook
from ..text import join
from ..view import View
from ._json import from_json, to_json


@dataclass(frozen=True, slots=True)
class Status:
    """What everybody knows of a game. `game` and `modules` are titles, and `played` counts the moves.

    `seed` is None until the game is over, since it gives away the deal.
    """

    game: str
    modules: tuple[str, ...]
    players: tuple[str, ...]
    played: int
    phase: str
    turn: str | None
    to_move: tuple[str, ...]
    over: bool
    winners: tuple[str, ...]
    ending: str
    seed: int | None

    @property
    def verdict(self) -> str:
        """Who has won, in words."""
        if not self.winners:
            return "Nobody wins"
        verb = "wins" if len(self.winners) == 1 else "win"
        return f"{join(self.winners)} {verb}"


class Viewpoint:
    """What `player` may know of a match. With None that is what is public, and with `everything` all there is.

    All that it gives is plain data, which `to_json` and `from_json` carry unchanged. If a plugin breaks while it
    describes the game, `RuleError` is raised.
    """

    def __init__(self, match: Match, player: str | None = None, *, everything: bool = False) -> None:
        self._match = match
        self._player = None if player is None else match.find_player(player)
        self._everything = everything

    @property
    def player(self) -> str | None:
        return self._player

    def status(self) -> Status:
        match = self._match
        rules = match.rules
        turn = match.state.turn
        return Status(
            game=rules.game.title or rules.game.name,
            modules=tuple(module.title or module.name for module in rules.modules),
            players=match.players,
            played=match.played,
            phase=match.state.phase,
            turn=None if turn is None else str(turn),
            to_move=tuple(match.to_move),
            over=match.over,
            winners=tuple(match.winners),
            ending=str(match.ending),
            seed=match.seed if match.over else None,
        )

    def view(self, *, compact: bool = False) -> View:
        """The table. A `compact` view may abbreviate."""
        view = self._match.view(self._player, everything=self._everything, compact=compact)
        plain: View = self._plain(View, view)
        return plain

    def question(self) -> Question | None:
        """What the player must decide now. For the referee, it is what the first player to move must decide."""
        if self._player is None and not self._everything:
            return None
        question: Question | None = self._plain(Question | None, self._match.question(self._player))
        return question

    def log(self, since: int = 0) -> list[LogLine]:
        """What has happened from move number `since` on; 0 is the set-up."""
        return self._match.log(self._player, everything=self._everything, since=since)

    def scores(self) -> dict[str, dict[str, int]]:
        """Each player's points as they stand, line by line."""
        scores: dict[str, dict[str, int]] = self._plain(dict[str, dict[str, int]], self._match.scores())
        return scores

    def rulebook(self) -> Rulebook:
        rulebook: Rulebook = self._plain(Rulebook, self._match.rules.rulebook)
        return rulebook

    def _plain(self, kind: Any, value: object) -> Any:
        """A copy that holds none of the plugin's own objects, through which the whole game could be reached."""
        return self._match._guarded(lambda: from_json(kind, to_json(value)))
