"""Serves a table over HTTP: the protocol, and the screens for a browser."""
