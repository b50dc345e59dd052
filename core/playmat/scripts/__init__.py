"""Scripts: the one TOML format for scripted games, rule checks, saves and bug reports."""

from ._checking.changes import Changes
from ._checking.final import FinalScore, final_score
from ._checking.listener import Listener, PlayedMove
from ._checking.luck import outcome_warnings, position_warnings
from ._checking.odds import Odds, Probability, odds, outcome_odds
from ._checking.outcomes import Outcome, iter_outcomes, outcomes
from ._checking.runner import Report, check_file
from ._format.components import read_components
from ._format.errors import ScriptError
from ._format.inline import format_facts
from ._format.reader import is_script
from ._format.typed import fact_names, parse_facts
from ._format.writer import dumps
from ._saves.opening import OpenedGame, open_game
from ._saves.save_file import SaveFile
from ._saves.whole_file import whole_file

__all__ = [
    "Changes",
    "FinalScore",
    "Listener",
    "Odds",
    "OpenedGame",
    "Outcome",
    "PlayedMove",
    "Probability",
    "Report",
    "SaveFile",
    "ScriptError",
    "check_file",
    "dumps",
    "fact_names",
    "final_score",
    "format_facts",
    "is_script",
    "iter_outcomes",
    "odds",
    "open_game",
    "outcome_odds",
    "outcome_warnings",
    "outcomes",
    "parse_facts",
    "position_warnings",
    "read_components",
    "whole_file",
]
