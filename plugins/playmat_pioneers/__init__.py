"""Pioneers of New Earth, a module of Anachrony: stronger Exosuits, and Adventures to send them on."""

from ._actions.expedition import Expedition
from ._model.hooks import PioneersHooks
from ._module import Pioneers

__all__ = ["Expedition", "Pioneers", "PioneersHooks"]
