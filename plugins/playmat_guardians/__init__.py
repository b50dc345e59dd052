"""Guardians of the Council, a module of Anachrony: Exosuits that need no Worker and bring a private Action space."""

from ._module import Guardians

__all__ = ["Guardians"]
