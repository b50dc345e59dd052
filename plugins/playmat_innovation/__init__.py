"""Innovation, by Carl Chudyk: an unofficial implementation of the base set, in three editions.

The names exported here are what a module needs to add cards, actions or achievements.
"""

from ._game import Innovation
from ._model.cards import (
    COLOURS,
    ICONS,
    Card,
    CardSet,
    Effect,
    ages_in,
    bearing,
    highest,
    highest_age,
    lacking,
    lowest,
    of_age,
    of_colour,
)
from ._model.executor import Executor
from ._model.specials import Special

__all__ = [
    "COLOURS",
    "ICONS",
    "Card",
    "CardSet",
    "Effect",
    "Executor",
    "Innovation",
    "Special",
    "ages_in",
    "bearing",
    "highest",
    "highest_age",
    "lacking",
    "lowest",
    "of_age",
    "of_colour",
]
