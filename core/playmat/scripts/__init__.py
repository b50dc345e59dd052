"""Scripts: the one TOML format for scripted games, rule checks, saves and bug reports."""

from ._changes import Changes
from ._components import read_components
from ._errors import ScriptError
from ._inline import format_facts
from ._listener import Listener, PlayedMove
from ._opening import OpenedGame, open_game
from ._outcomes import Outcome, outcomes
from ._reader import is_script
from ._runner import Report, check_file
from ._save_file import SaveFile
from ._writer import dumps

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
    "open_game",
    "outcomes",
    "read_components",
]
