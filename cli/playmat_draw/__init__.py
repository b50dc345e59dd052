"""Draws a view as lines of styled text, for `playmat show` and the screens alike.

It serves Playmat's own front ends, and may change with them: it has no public names.
"""
