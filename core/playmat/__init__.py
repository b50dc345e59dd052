"""Playmat: a framework for the rules of tabletop games.

To play a game from Python, start with `Match`. To write one, subclass `Game`; to extend one, `Module`.
"""

from ._errors import (
    AmbiguousMove,
    IllegalMove,
    MoveError,
    PlaymatError,
    PluginError,
    RuleError,
    SetupError,
    UnreadableMove,
)
from ._events import LogLine
from ._facts import Fact, Facts
from ._game import Game, Phase
from ._match import Match
from ._player import Player
from ._plugin import Module, Option, Topic, hookimpl, hookspec
from ._questions import Action, Choice, Question
from ._registry import __version__, register
from ._resources import Amounts, Stock
from ._rules import Rules
from ._state import State
from ._viewer import Viewer
from ._zones import Component, Zone

__all__ = [
    "Action",
    "AmbiguousMove",
    "Amounts",
    "Choice",
    "Component",
    "Fact",
    "Facts",
    "Game",
    "IllegalMove",
    "LogLine",
    "Match",
    "Module",
    "MoveError",
    "Option",
    "Phase",
    "Player",
    "PlaymatError",
    "PluginError",
    "Question",
    "RuleError",
    "Rules",
    "SetupError",
    "State",
    "Stock",
    "Topic",
    "UnreadableMove",
    "Viewer",
    "Zone",
    "__version__",
    "hookimpl",
    "hookspec",
    "register",
]
