"""What can be wrong with a file."""

from ..._errors import MoveError, PlaymatError


class ScriptError(PlaymatError):
    """A file cannot be read, used or written. The message gives its name, the place and the cause."""


class ScriptFailure(ScriptError, MoveError):
    """A file is well formed, but its game cannot be played, or searched, to the end."""
