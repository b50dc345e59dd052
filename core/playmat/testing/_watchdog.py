"""Stops rules that loop for ever inside one call."""

import _thread
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from types import FrameType

from .._ruleset.rules import Rules
from ._case import Fault
from ._lines import in_plugin_of

PATIENCE = 5.0
"""The CPU seconds that one call into a plugin may take."""


@contextmanager
def watchdog(rules: Rules) -> Iterator[None]:
    """Raises a Fault from a call that does not return. It works as Ctrl-C does, and so only where that would."""
    main, done, stuck_at = threading.main_thread(), threading.Event(), list[str]()
    if threading.current_thread() is not main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    in_plugin = in_plugin_of(rules)

    def plugin_frames() -> list[FrameType]:
        stack = (frame for frame, _ in traceback.walk_stack(sys._current_frames()[main.ident or 0]))
        return list(filter(in_plugin, takewhile(lambda f: f.f_globals.get("__package__") != __package__, stack)))

    def watch() -> None:
        lasting, since = list[FrameType](), 0.0
        while not done.wait(PATIENCE / 25):
            frames = plugin_frames()
            if not (lasting := [frame for frame in lasting if frame in frames]):
                lasting, since = frames, time.process_time()
            elif time.process_time() - since > PATIENCE:
                stuck_at.append(f"{lasting[0].f_code.co_filename}:{lasting[0].f_lineno}")
                return _thread.interrupt_main()

    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        yield
    except KeyboardInterrupt:
        if not stuck_at:
            raise
        message = f"The rules have run for {PATIENCE:g} seconds without a question. Look for a loop that never ends."
        raise Fault("ends", message, stuck_at[0]) from None
    finally:
        done.set()
        thread.join()
