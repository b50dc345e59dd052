"""Playmat's full-screen front end. It draws any game from that game's views, questions and log."""

from ._app import join, replay, run

__all__ = ["join", "replay", "run"]
