"""Draws a view as lines of styled text, for `playmat show` and the screens alike."""
