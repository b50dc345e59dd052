"""Echoes of the Past, an expansion of Innovation by Carl Chudyk: an unofficial implementation of its third edition."""

from ._module import Echoes

__all__ = ["Echoes"]
