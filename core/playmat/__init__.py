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
from ._game.facts import Fact, Facts
from ._game.game import Game
from ._game.hooks import hookimpl, hookspec
from ._game.phases import Phase
from ._game.plugin import Module, Option, Topic
from ._game.sample_rules import sample_rule
from ._game.viewer import Viewer
from ._match.match import Match
from ._ruleset.registry import Installed, __version__, installed, register
from ._ruleset.rules import Rules
from ._table.automata import Automaton
from ._table.events import LogLine
from ._table.player import Player
from ._table.questions import Action, Choice, ManualAction, Question
from ._table.resources import Amounts, Stock
from ._table.secret import Secret
from ._table.state import State
from ._table.zones import Component, Zone

__all__ = [
    "Action",
    "AmbiguousMove",
    "Amounts",
    "Automaton",
    "Choice",
    "Component",
    "Fact",
    "Facts",
    "Game",
    "IllegalMove",
    "Installed",
    "LogLine",
    "ManualAction",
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
    "Secret",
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
    "installed",
    "register",
    "sample_rule",
]
