"""Anachrony, the base game, and the vocabulary in which its modules are written.

An unofficial implementation of the Essential Edition, designed by Dávid Turczi with Richard Amann and Viktor
Peter and published by Mindclash Games. A module implements the hooks of `AnachronyHooks`.
"""

from ._boards.for_opponents import die_faces, free_spaces, mine_resources, place_exosuit
from ._game import Anachrony
from ._model.components import EndgameCard, ExosuitKind, Tile
from ._model.hooks import AnachronyHooks
from ._model.opponent import Opponent
from ._model.player import AnachronyPlayer
from ._model.spaces import NOBODY, ActionSpace, Piece, Task, grant
from ._model.terms import BREAKTHROUGHS, SHAPES, brief, describe
from ._phases.paradox import gain_paradoxes, remove_anomaly
from ._phases.time import take_back_warp
from ._tasks.construct import Construct, FreeConstruct, take_tile
from ._tasks.recruit_research_trade import Recruit, Research, Trade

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
    "Opponent",
    "Piece",
    "Recruit",
    "Research",
    "Task",
    "Tile",
    "Trade",
    "brief",
    "describe",
    "die_faces",
    "free_spaces",
    "gain_paradoxes",
    "grant",
    "mine_resources",
    "place_exosuit",
    "remove_anomaly",
    "take_back_warp",
    "take_tile",
]
