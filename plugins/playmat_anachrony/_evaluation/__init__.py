"""How well a player stands, for bots: the score, and the VP that their means may still become."""

from .standing import evaluate

__all__ = ["evaluate"]
