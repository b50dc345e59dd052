"""How well a player stands, for bots. An ordinary action is worth about two of these points."""

from ._cards import ICONS
from ._executor import Executor

_ACHIEVEMENT = 80.0
"""Shared out among the achievements that it takes to win."""
_CLAIMABLE = 0.55
"""What an achievement is worth while it waits for an action, as a share of one that is held."""
_FIRST_CARDS_IN_HAND = (0.0, 1.2, 2.1, 2.8, 3.3, 3.7, 4.0)
# The first few of an icon decide most comparisons.
_ICONS = [0.62 * count**0.85 for count in range(1024)]


def evaluate(player: Executor) -> float:
    game, age, points, hand = player.game, player.age, player.points, player.hand
    draws = next((deck for deck, cards in game.decks.items() if deck >= age and cards), 10)

    held, within_reach, hoped_for = len(player.achievements), 0.0, 0
    for goal in game.achievements:
        if isinstance(goal, int):
            hoped_for = 5 * goal
            if points >= hoped_for:
                within_reach += _CLAIMABLE if age >= goal else _CLAIMABLE / (2 + goal - age)
    achievements = (held + within_reach) / game.goal
    worth = _ACHIEVEMENT * achievements * (0.8 + 0.3 * achievements)

    # Points buy achievements, and near the last age they may decide the game themselves.
    worth += 0.6 * min(points, hoped_for) + points * (0.15 + 0.1 * max(draws - 7, 0))
    worth += 1.5 * age + 2.0 * draws + 0.6 * len(player.tops)
    icons = [_ICONS[player.shows(icon)] for icon in ICONS]
    worth += sum(icons) - (0.7 * icons[ICONS.index("castle")] if draws > 3 else 0)
    if hand:
        worth += _FIRST_CARDS_IN_HAND[min(len(hand), len(_FIRST_CARDS_IN_HAND) - 1)]
        worth += 1.6 * max(max([card.age for card in hand]) - age, 0)
    return worth
