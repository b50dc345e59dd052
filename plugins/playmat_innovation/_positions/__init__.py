"""The facts of a game, the positions that they describe, and what must always hold."""
