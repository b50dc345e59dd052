"""How near each player is to winning."""

from typing import TYPE_CHECKING

from .._model.executor import Executor

if TYPE_CHECKING:
    from .._game import Innovation


def standings(game: "Innovation") -> dict[str, dict[str, int | str]]:
    """Achievements come first, unless the game has ended on points."""
    table = {}
    for player in game.players:
        achievements = ("Achievements", f"{player.team_achievements} of {game.goal}")
        score = (_name_of_score(player), player.team_points)
        figures: list[tuple[str, int | str]] = [achievements, score]
        table[player.name] = dict(reversed(figures) if game.ending == "points" else figures)
    return table


def _name_of_score(player: Executor) -> str:
    game = player.game
    if game.box.teams:
        return "Team score"
    return "Score" if "innovation_score" in game.hooks.in_use else "Score pile"


def summary(player: Executor, *, in_short: bool = False) -> str:
    achievements = f"{player.team_achievements} of {player.game.goal} achievements"
    return " · ".join(filter(None, [achievements, f"score {player.points}", _next_step(player, in_short)]))


def _next_step(player: Executor, in_short: bool) -> str:
    """How far the cheapest age achievement is."""
    ages = [age for age in player.game.achievements if isinstance(age, int)]
    if not ages or player.game.over or player.game.phase == "opening":
        return ""
    age = min(player.claimable(player.points) or ages, key=player.price)
    points = player.price(age) - player.points
    missing = []
    if points > 0:
        missing.append("1 more point" if points == 1 else f"{points} more points")
    if player.age < age and not (missing and in_short):
        missing.append("a higher top card" if player.tops else "a top card")
    return f"age {age} needs {' and '.join(missing)}" if missing else f"can achieve age {age}"
