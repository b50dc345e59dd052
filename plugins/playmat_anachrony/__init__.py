"""Anachrony, the base game, and the vocabulary in which its modules are written.

An unofficial implementation of the Essential Edition, designed by Dávid Turczi with Richard Amann and Viktor
Peter and published by Mindclash Games. A module implements the hooks of `AnachronyHooks`.
"""

from ._components import EndgameCard, ExosuitKind
from ._construct import Construct, FreeConstruct
from ._game import Anachrony
from ._hooks import AnachronyHooks
from ._paradox import gain_paradoxes, remove_anomaly
from ._player import AnachronyPlayer
from ._spaces import NOBODY, ActionSpace, Piece, Task, grant
from ._tasks import Recruit, Research, Trade
from ._terms import BREAKTHROUGHS, SHAPES, brief, describe
from ._time import take_back_warp

__all__ = [
    "BREAKTHROUGHS",
    "NOBODY",
    "SHAPES",
    "ActionSpace",
    "Anachrony",
    "AnachronyHooks",
    "AnachronyPlayer",
    "Construct",
    "EndgameCard",
    "ExosuitKind",
    "FreeConstruct",
    "Piece",
    "Recruit",
    "Research",
    "Task",
    "Trade",
    "brief",
    "describe",
    "gain_paradoxes",
    "grant",
    "remove_anomaly",
    "take_back_warp",
]
