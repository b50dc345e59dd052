"""Anachrony's solo opponents, the Chronobot and the Chronossus, each a module that takes the second seat."""

from ._modules.chronobot import Chronobot
from ._modules.chronossus import Chronossus

__all__ = ["Chronobot", "Chronossus"]
