"""Pioneers of New Earth, a module of Anachrony: stronger Exosuits, and Adventures to send them on."""

from ._module import Pioneers

__all__ = ["Pioneers"]
