"""What a position is worth to each player, on one scale for every game."""

from collections.abc import Callable
from math import hypot, isfinite
from typing import Any, NamedTuple

from .._game.game import Game
from .._game.results import Grade, grade_of, winning_sides
from .._match.match import Match
from .._table.elimination import players_out

Worths = dict[str, float]
"""By player: 0 for a lost game, 1 for a won one, and 0.5 for a level position."""
Evaluation = Callable[[Game[Any]], list[float]]
"""Gives the points of each seat."""

CLEAR_LEAD = 20.0
"""A lead of so many points is worth 0.78. Larger ones add less and less."""
_MARGIN = 0.1
"""The share of a finished game's worth that goes by the points. An unfinished game stays out of both ends."""


def is_settled(match: Match) -> bool:
    """Whether every move made so far has had its effect. Only such positions are evaluated."""
    return not match.mid_action and not match.state._sealed


def chooses_unseen(match: Match) -> bool:
    """Whether several players are choosing, none of whom hears the others. In a window they do hear."""
    return len(match._engine.open()) > 1 and not match._engine.in_window()


class Side(NamedTuple):
    """The seats that are with one player, their own among them, and those against."""

    team: list[int]
    rivals: list[int]

    def result(self, winners: list[set[int]]) -> float:
        """The team's share of the win. If nobody wins, it is a draw, or a loss against the game itself."""
        if winners:
            return sum(not side.isdisjoint(self.team) for side in winners) / len(winners)
        return len(self.team) / (len(self.team) + len(self.rivals)) if self.rivals else 0.0


def _sides(game: Game[Any]) -> list[Side]:
    sides = []
    for player in game.players:
        team = {player.seat, *(ally.seat for ally in game.allies(player))}
        rivals = [other.seat for other in game.players if other.seat not in team]
        sides.append(Side(sorted(team), rivals))
    return sides


def _pressed(lead: float) -> float:
    """A lead in points, pressed between 0 and 1."""
    return 0.5 + 0.5 * lead / hypot(lead, CLEAR_LEAD)


def _unfinished(standing: float) -> float:
    return _MARGIN + (1 - 2 * _MARGIN) * standing


def worth_of_lead(lead: float) -> float:
    """What a lead in points is worth while the game goes on."""
    return _unfinished(_pressed(lead))


def _worth_of_grade(grade: Grade) -> float:
    """What as many points are worth in play, so that a bot neither hurries the end nor puts it off."""
    if grade.out_of is not None and grade.points >= grade.out_of:
        return 1.0
    return worth_of_lead(grade.points)


def own_evaluation(game: Game[Any]) -> list[float]:
    """What the game and its modules make of each seat."""
    if "playmat_evaluate" not in game.hooks.in_use:
        return [game.evaluate(player) for player in game.players]
    from_modules = game.hooks.playmat_evaluate
    return [game.evaluate(player) + sum(from_modules(game=game, player=player)) for player in game.players]


class Judge:
    """Values the positions of one match, by the game's own evaluation unless it is given another.

    `evaluated` tells that there is an evaluation, and `scored` that there are at least points. `sides` are those of
    the position that it was made for. Teams may be hidden or may change, so it asks each position for its own.
    """

    def __init__(self, match: Match, evaluation: Evaluation | None = None) -> None:
        kind = type(match.state)
        self._evaluation = evaluation or own_evaluation
        self.evaluated = evaluation is not None or kind.evaluate is not Game.evaluate
        plugins = (*match.rules.modules, *kind.builtins)
        added_to = any(hasattr(plugin, hook) for plugin in plugins for hook in ("playmat_evaluate", "playmat_score"))
        self.scored = self.evaluated or added_to or kind.score is not Game.score
        self._names = match.players
        self._has_teams = kind.allies is not Game.allies
        self.sides = match._guarded(_sides, match.state)

    def __call__(self, match: Match) -> Worths:
        game = match.state
        sides = self._sides_in(match)
        leads = match._guarded(self._leads, game, sides) if self.scored else None
        if game.over:
            return self._final_worths(match, sides, leads)
        if leads is None:
            worths = dict.fromkeys(self._names, 0.5)
        else:
            worths = {name: worth_of_lead(lead) for name, lead in zip(self._names, leads, strict=True)}
        out = {player.seat for player in players_out(game)}
        for seat in out:
            if out.issuperset(sides[seat].team):
                worths[self._names[seat]] *= _MARGIN
        return worths

    def leads(self, match: Match) -> list[float]:
        """How many points each seat's team is ahead of its rivals."""
        return match._guarded(self._leads, match.state, self._sides_in(match))

    def _sides_in(self, match: Match) -> list[Side]:
        return match._guarded(_sides, match.state) if self._has_teams else self.sides

    def _final_worths(self, match: Match, sides: list[Side], leads: list[float] | None) -> Worths:
        winners = match._guarded(winning_sides, match.state)
        grade = grade_of(match.state)
        worths = {}
        for seat, side in enumerate(sides):
            if grade and not side.rivals:
                worth = _worth_of_grade(grade)
            else:
                result = side.result(winners)
                standing = _pressed(leads[seat]) if leads else result
                worth = (1 - _MARGIN) * result + _MARGIN * standing
            worths[self._names[seat]] = worth
        return worths

    def _leads(self, game: Game[Any], sides: list[Side]) -> list[float]:
        points = self._evaluation(game)
        out = {player.seat for player in players_out(game)}
        leads = []
        for team, rivals in sides:
            lead = sum([points[seat] for seat in team]) / len(team)
            if rivals:
                theirs = [points[seat] for seat in rivals if seat not in out] or [points[seat] for seat in rivals]
                lead -= (max(theirs) + sum(theirs) / len(theirs)) / 2
            if not isfinite(lead):
                raise ValueError(f"an evaluation must be a finite number, and these are {points}")
            leads.append(lead)
        return leads
