"""How well a player stands, for bots."""

from ._cards import ICONS
from ._executor import Executor


def evaluate(player: Executor) -> float:
    icons = sum(player.shows(icon) for icon in ICONS)
    return 15 * len(player.achievements) + 0.5 * player.points + 3 * player.age + 0.4 * icons + 0.5 * len(player.hand)
