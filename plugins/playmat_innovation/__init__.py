"""Innovation, by Carl Chudyk: an unofficial implementation of the base set.

The names exported here are what a module needs to add cards, actions or achievements.
"""

from ._game import Innovation
from ._model.cards import Card, Effect
from ._model.executor import Executor
from ._model.specials import Special

__all__ = ["Card", "Effect", "Executor", "Innovation", "Special"]
