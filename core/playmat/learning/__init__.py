"""Learns an evaluation for any game by self-play. `train` needs the extra `learn`; playing by its model does not."""

from ..simulation._figures.estimates import Rate
from ._train import Progress, train

__all__ = ["Progress", "Rate", "train"]
