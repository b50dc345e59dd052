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
from ._checks.case import Fault
from ._checks.locate import in_plugin_of

PATIENCE = 5.0
"""The CPU seconds that one call into a plugin may take."""


def _outside_verifier(frame: FrameType) -> bool:
    """Only what the verifier has called is watched: the test that called it may be in the plugin's own package."""
    return not frame.f_globals.get("__name__", "").startswith(f"{__package__}.")


@contextmanager
def watchdog(rules: Rules) -> Iterator[None]:
    """Raises a Fault from a call that does not return. It works as Ctrl-C does, and so only where that would."""
    main = threading.main_thread()
    if threading.current_thread() is not main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    in_plugin = in_plugin_of(rules)
    done = threading.Event()
    stuck_at: list[str] = []

    def plugin_frames() -> list[FrameType]:
        stack = (frame for frame, _ in traceback.walk_stack(sys._current_frames()[main.ident or 0]))
        return [frame for frame in takewhile(_outside_verifier, stack) if in_plugin(frame)]

    def watch() -> None:
        lasting: list[FrameType] = []
        since = 0.0
        while not done.wait(PATIENCE / 25):
            frames = plugin_frames()
            lasting = [frame for frame in lasting if frame in frames]
            if not lasting:
                lasting = frames
                since = time.process_time()
            elif time.process_time() - since > PATIENCE:
                stuck_at.append(f"{lasting[0].f_code.co_filename}:{lasting[0].f_lineno}")
                _thread.interrupt_main()
                return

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
