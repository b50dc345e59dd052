"""Computer players. A bot is a plugin, found in the entry point group `playmat.bots`."""

from ._bot import Bot, Seat, create_bot
from ._random import RandomBot

__all__ = ["Bot", "RandomBot", "Seat", "create_bot"]
