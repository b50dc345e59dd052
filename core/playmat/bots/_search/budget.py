"""How long a search may go on."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic, thread_time

from ..._errors import SetupError
from ...text import quote

_SETTING = re.compile(r"(?P<count>[0-9]{1,9})|(?P<time>[0-9]{1,6}\.?[0-9]*|\.[0-9]+) *(?P<unit>s|ms)", re.IGNORECASE)
WALL_CLOCK_FACTOR = 8
"""On a busy machine, a search may take so many times its budget by the clock on the wall."""


@dataclass(frozen=True)
class Budget:
    """Either iterations, or seconds of the thinking thread's CPU time, so that a busy machine plays as well."""

    iterations: int = 0
    seconds: float = 0.0

    @staticmethod
    def is_meant(setting: str) -> bool:
        return _SETTING.fullmatch(setting) is not None

    @staticmethod
    def read(bot: str, setting: str) -> "Budget":
        if found := _SETTING.fullmatch(setting):
            iterations = int(found["count"] or 0)
            seconds = float(found["time"] or 0)
            if found["unit"] and found["unit"].lower() == "ms":
                seconds /= 1000
            if iterations or seconds:
                return Budget(iterations, seconds)
        raise SetupError(
            f"The bot {bot} cannot use the setting {quote(setting)}. Give it iterations, like {bot}:200, or "
            f"time, like {bot}:0.5s, above zero. A model may follow, as in {bot}:200:model.json."
        )

    def start(self) -> Callable[[int], float]:
        """Starts the clock. The result gives the share of the budget that is spent after so many iterations."""
        if self.iterations:
            return lambda done: done / self.iterations
        cpu_start = thread_time()
        wall_start = monotonic()

        def time_spent(done: int) -> float:
            cpu = thread_time() - cpu_start
            wall = monotonic() - wall_start
            return max(cpu, wall / WALL_CLOCK_FACTOR) / self.seconds

        return time_spent
