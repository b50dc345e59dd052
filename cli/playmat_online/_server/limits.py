"""How much one link may ask of the host. docs/online.md states these figures."""

from time import monotonic

from .._protocol import Refusal

MESSAGE_BYTES = 16_384
BODY_SECONDS = 10
SOCKETS_PER_SEAT = 8
ONLOOKERS = 100
TABS_PER_SEAT = 3
ONLOOKERS_TABS = 8
REQUESTS_PER_SECOND = 200
REQUESTS_AT_ONCE = 1000
REQUESTS_PER_TAB = 100
"""What opening a tab counts as, since it starts a process."""
COLUMNS = range(20, 501)
ROWS = range(5, 201)


class Allowance:
    """Requests that may still be made. It fills up again with time."""

    def __init__(self) -> None:
        self._left: float = REQUESTS_AT_ONCE
        self._counted_at = monotonic()

    def spend(self, requests: float = 1) -> None:
        now = monotonic()
        self._left = min(self._left + (now - self._counted_at) * REQUESTS_PER_SECOND, REQUESTS_AT_ONCE)
        self._counted_at = now
        if self._left < requests:
            raise Refusal("too_many", f"Too many requests: a link may make {REQUESTS_PER_SECOND} a second.")
        self._left -= requests
