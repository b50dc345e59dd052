"""Playmat's full-screen front end. It draws any game from that game's views, questions and log."""

from ._app import replay, run

__all__ = ["replay", "run"]
