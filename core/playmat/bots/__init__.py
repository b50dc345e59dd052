"""Computer players. A bot is a plugin, found in the entry point group `playmat.bots`."""

from ._bot import DEFAULT_BOT, Bot, Ranked, Seat, create_bot, rank_moves
from ._greedy import GreedyBot
from ._learned.bot import LearnedBot
from ._levels import EasyBot, HardBot, NormalBot
from ._random import RandomBot
from ._search.bot import SearchBot

__all__ = [
    "DEFAULT_BOT",
    "Bot",
    "EasyBot",
    "GreedyBot",
    "HardBot",
    "LearnedBot",
    "NormalBot",
    "RandomBot",
    "Ranked",
    "SearchBot",
    "Seat",
    "create_bot",
    "rank_moves",
]
