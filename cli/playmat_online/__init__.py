"""Hosts a game, and joins one.

It serves Playmat's own front ends, and may change with them: it has no public names. Other programs use the protocol.
"""

from ._client.guest import Guest as Guest
from ._server.host import Host as Host
