"""Innovation, by Carl Chudyk: an unofficial implementation of the base set.

The names exported here are what a module needs to add cards, actions or achievements.
"""

from ._cards import Card, Effect
from ._executor import Executor
from ._game import Innovation
from ._specials import Special

__all__ = ["Card", "Effect", "Executor", "Innovation", "Special"]
