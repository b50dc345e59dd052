"""The notes on moves, for what is printed line by line."""

import io
from contextlib import redirect_stdout

from playmat.session import MoveNote, Viewpoint


def notes_of(viewpoint: Viewpoint) -> dict[str, MoveNote]:
    """By move. Every move is tried for them, so what the rules print meanwhile is dropped."""
    with redirect_stdout(io.StringIO()):
        return {note.move: note for note in viewpoint.notes()}
