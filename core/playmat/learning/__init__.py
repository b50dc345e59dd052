"""Learns an evaluation for any game by self-play. `train` needs the extra `learn`; playing by its model does not."""

from ._train import Progress, train

__all__ = ["Progress", "train"]
