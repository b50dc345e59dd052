"""How well a player stands, for bots. An ordinary action is worth about two of these points."""

from functools import lru_cache

from ._model.cards import highest_age, unpack
from ._model.executor import Executor
from ._model.tableau import next_draw

_ACHIEVEMENT = 80.0
"""Shared out among the achievements that it takes to win."""
_LOST = -100.0
_CLAIMABLE = 0.55
"""What an achievement is worth while it waits for an action, as a share of one that is held."""
_FIRST_CARDS_IN_HAND = (0.0, 1.2, 2.1, 2.8, 3.3, 3.7, 4.0)


def evaluate(player: Executor) -> float:
    game = player.game
    if player in game.losers:
        return _LOST
    age = player.age
    points = player.points
    edition = game.edition
    last_age = edition.ages[-1]
    draw_age = next_draw(player) or last_age

    within_reach = 0.0
    hoped_for = 0
    for goal in dict.fromkeys(game.achievements):
        if isinstance(goal, int):
            hoped_for = player.price(goal)
            if points >= hoped_for:
                within_reach += _CLAIMABLE if age >= goal else _CLAIMABLE / (2 + goal - age)
    achievements = (len(player.achievements) + within_reach) / game.goal
    worth = _ACHIEVEMENT * achievements * (0.8 + 0.3 * achievements)

    # Points buy achievements, and near the last age they may decide the game themselves.
    worth += 0.6 * min(points, hoped_for) + points * (0.15 + 0.1 * max(draw_age - last_age + 3, 0))
    worth += 1.5 * age + 2.0 * draw_age + 0.6 * len(player.tops)
    worth += _icons_worth(player._icons, edition.icons, castles_outdated=draw_age > 3)
    if player.hand:
        worth += _FIRST_CARDS_IN_HAND[min(len(player.hand), len(_FIRST_CARDS_IN_HAND) - 1)]
        worth += 1.6 * max(highest_age(player.hand) - age, 0)
    return worth


@lru_cache(maxsize=1024)
def _icons_worth(packed: int, icons: tuple[str, ...], *, castles_outdated: bool) -> float:
    """The first few of an icon decide most comparisons."""
    worths = {icon: 0.62 * unpack(packed, icon) ** 0.85 for icon in icons}
    return float(sum(worths.values()) - (0.7 * worths["castle"] if castles_outdated else 0))
