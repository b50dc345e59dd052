"""Scripts: the one TOML format for scripted games, rule checks, saves and bug reports."""

from ._checking.changes import Changes
from ._checking.listener import Listener, PlayedMove
from ._checking.outcomes import Outcome, iter_outcomes, outcomes
from ._checking.runner import Report, check_file
from ._format.components import read_components
from ._format.errors import ScriptError
from ._format.inline import format_facts
from ._format.reader import is_script
from ._format.writer import dumps
from ._saves.opening import OpenedGame, open_game
from ._saves.save_file import SaveFile
from ._saves.whole_file import whole_file

__all__ = [
    "Changes",
    "Listener",
    "OpenedGame",
    "Outcome",
    "PlayedMove",
    "Report",
    "SaveFile",
    "ScriptError",
    "check_file",
    "dumps",
    "format_facts",
    "is_script",
    "iter_outcomes",
    "open_game",
    "outcomes",
    "read_components",
    "whole_file",
]
