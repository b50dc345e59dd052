"""What a position is worth to each player, on one scale for every game."""

from math import hypot, isfinite
from typing import Any, NamedTuple

from .._game.game import Game
from .._match.match import Match

Worths = dict[str, float]
"""By player: 0 for a lost game, 1 for a won one, and 0.5 for a level position."""

CLEAR_LEAD = 20.0
"""A lead of so many points is worth 0.78. Larger ones add less and less."""
_MARGIN = 0.1
"""The share of a finished game's worth that goes by the points. An unfinished game stays out of both ends."""


def is_settled(match: Match) -> bool:
    """Whether every move made so far has had its effect. Only such positions are evaluated."""
    return not match.mid_action and not match.state._sealed


class _Side(NamedTuple):
    """The seats that are with one player, their own among them, and those against."""

    team: list[int]
    rivals: list[int]

    def result(self, winners: set[int]) -> float:
        """The team's share of the win. If nobody wins, it is a draw, or a loss against the game itself."""
        if winners:
            return len(winners.intersection(self.team)) / len(winners)
        return len(self.team) / (len(self.team) + len(self.rivals)) if self.rivals else 0.0


def _sides(game: Game[Any]) -> list[_Side]:
    sides = []
    for player in game.players:
        team = {player.seat, *(ally.seat for ally in game.allies(player))}
        rivals = [other.seat for other in game.players if other.seat not in team]
        sides.append(_Side(sorted(team), rivals))
    return sides


class Judge:
    """Values the positions of one match.

    `evaluated` tells that the game has an evaluation of its own, and `scored` that it has at least points.
    """

    def __init__(self, match: Match) -> None:
        kind = type(match.state)
        self.evaluated = kind.evaluate is not Game.evaluate
        plugins = (*match.rules.modules, *kind.builtins)
        added_to = any(hasattr(plugin, hook) for plugin in plugins for hook in ("playmat_evaluate", "playmat_score"))
        self.scored = self.evaluated or added_to or kind.score is not Game.score
        self._names = match.players
        self._sides = match._guarded(_sides, match.state)

    def __call__(self, match: Match) -> Worths:
        game = match.state
        standings = match._guarded(self._standings, match) if self.scored else None
        if not game.over:
            if standings is None:
                return dict.fromkeys(self._names, 0.5)
            return {name: _MARGIN + (1 - 2 * _MARGIN) * s for name, s in zip(self._names, standings, strict=True)}
        winners = {winner.seat for winner in game.winners}
        results = [side.result(winners) for side in self._sides]
        return {
            name: (1 - _MARGIN) * result + _MARGIN * standing
            for name, result, standing in zip(self._names, results, standings or results, strict=True)
        }

    def _standings(self, match: Match) -> list[float]:
        """Each player's lead in points, pressed between 0 and 1."""
        game = match.state
        from_modules = game.hooks.playmat_evaluate
        points = [game.evaluate(player) + sum(from_modules(game=game, player=player)) for player in game.players]
        standings = []
        for team, rivals in self._sides:
            lead = sum([points[seat] for seat in team]) / len(team)
            if rivals:
                theirs = [points[seat] for seat in rivals]
                lead -= (max(theirs) + sum(theirs) / len(theirs)) / 2
            if not isfinite(lead):
                raise ValueError(f"an evaluation must be a finite number, and these are {points}")
            standings.append(0.5 + 0.5 * lead / hypot(lead, CLEAR_LEAD))
        return standings
