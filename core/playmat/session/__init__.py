"""A match with the people and bots who sit at it. Each player has a seat, which gives only what they may know."""

from .._match.foresight.notes import MoveNote
from .._match.origin import default_names
from .._ruleset.extras import install_hint
from ._advice.advice import Advice
from ._autosaves import Autosave, autosaves, home
from ._hot_seat import HotSeat
from ._json import from_json, to_json
from ._seat import Seat
from ._session import Session
from ._viewpoint import Status, Viewpoint

__all__ = [
    "Advice",
    "Autosave",
    "HotSeat",
    "MoveNote",
    "Seat",
    "Session",
    "Status",
    "Viewpoint",
    "autosaves",
    "default_names",
    "from_json",
    "home",
    "install_hint",
    "to_json",
]
