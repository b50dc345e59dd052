"""Boards of square or hexagonal cells, of a fixed size or growing as tiles are laid.

Declare one as a field, with the type of its pieces: `board: HexBoard[Player] = HexBoard(11)`.
"""

from ._kinds import HexBoard, SquareBoard

__all__ = ["HexBoard", "SquareBoard"]
