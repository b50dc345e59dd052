"""Where the host listens, and what its links begin with."""

import errno
import os
import socket
from contextlib import suppress
from ipaddress import ip_address

from yarl import URL

from playmat import SetupError
from playmat.text import quote

USUAL_PORT = 8642


def listen(bind: str, port: int | None, last_port: int) -> socket.socket:
    """With None the port is the last one, which the links name. With 0 it is that too, if it is free."""
    wanted = port or last_port
    if port is None and not wanted:
        wanted = USUAL_PORT
    any_will_do = port == 0 or (port is None and not last_port)
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    try:
        if any_will_do:
            with suppress(OSError):
                return socket.create_server((bind, wanted), family=family)
            wanted = 0
        return socket.create_server((bind, wanted), family=family)
    except (OSError, TypeError, ValueError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise SetupError(f"Port {wanted} is in use. Free it, or let --port 0 pick another.") from None
        cause = os.strerror(number) if number > 0 else "it is no address of this computer"
        raise SetupError(f"The table cannot listen on {quote(bind)}, port {wanted}: {cause}.") from None


def reach(listener: socket.socket) -> str:
    host = ip_address(listener.getsockname()[0])
    if host.is_loopback:
        return "The links work on this computer only. For friends on your network, host with --bind 0.0.0.0."
    if host.is_unspecified:
        return f"If a friend's computer cannot find {socket.gethostname()}, put this one's IP address in its place."
    return f"The links work for whoever can reach {host}."


def own_url(listener: socket.socket) -> str:
    """The address for a program on this computer."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return str(URL.build(scheme="http", host=host, port=port))


def guests_url(listener: socket.socket) -> str:
    """The address for others. A host that listens on every network goes by its computer's name."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        return f"http://{socket.gethostname()}:{port}"
    return own_url(listener)


def read_public_url(text: str) -> str:
    """An empty text stands for none."""
    address = text.strip().rstrip("/")
    with suppress(ValueError):
        url = URL(address)
        is_web = url.scheme in ("http", "https") and url.host and " " not in address
        if not address or (is_web and not url.query_string and not url.fragment):
            return str(url)
    raise SetupError(f"--public-url is an address such as https://games.example.org, not {quote(text)}.")
