"""Hosts a game, and joins one. It serves Playmat's own front ends: other programs use the protocol."""

from ._client.guest import Guest
from ._server.host import Host

__all__ = ["Guest", "Host"]
