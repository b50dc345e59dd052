"""Saving a game and opening it again. It builds on `_format` and `_checking`."""
