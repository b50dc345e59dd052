"""Arranges a whole view in the room that the terminal gives it."""

from .items import draw_items as draw_items
from .table import Drawing as Drawing
from .table import Layout as Layout
from .table import Placed as Placed
