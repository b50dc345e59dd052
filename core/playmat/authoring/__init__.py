"""What a front end offers the author of a game: tracebacks, a debugger, reloading, and a project to start from."""

from typing import Any

from .._ruleset.examples import example_projects
from ._debugger import Debugger, sharing_terminal
from ._watcher import Reload, Watcher

__all__ = ["Debugger", "Reload", "Watcher", "example_projects", "script_schema", "sharing_terminal"]


def script_schema() -> dict[str, Any]:
    """The JSON Schema of a script, for editors."""
    from ..scripts._format.model import schema

    return schema()
