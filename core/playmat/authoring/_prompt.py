"""Python's debugger, made to share the terminal with a game."""

import pdb
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from types import FrameType, TracebackType
from typing import Any

from ._frames import package_of


class Prompt(pdb.Pdb):
    """`take_terminal` is called before each stop."""

    def __init__(self, take_terminal: Callable[[], None]) -> None:
        # A progress bar or a screen may have replaced sys.stdout, and JSON may be going there.
        on_stdout = sys.__stdout__ is not None and sys.__stdout__.isatty()
        super().__init__(stdout=sys.__stdout__ if on_stdout else sys.__stderr__, nosigint=True)
        self.use_rawinput = on_stdout
        self._take_terminal = take_terminal

    def interaction(self, frame: FrameType | None, traceback: Any) -> None:
        self._take_terminal()
        with redirect_stdout(self.stdout):
            super().interaction(frame, traceback)

    def post_mortem(self, traceback: TracebackType | None) -> None:
        self.reset()
        self.interaction(None, traceback)


class BreakpointPrompt(Prompt):
    """Steps only through the plugin of `frame`. Quitting calls `on_quit`, and does not break the rules."""

    def __init__(self, take_terminal: Callable[[], None], frame: FrameType, on_quit: Callable[[], None]) -> None:
        super().__init__(take_terminal)
        self._package = package_of(frame)
        self._folder = Path(frame.f_code.co_filename).parent
        self._on_quit = on_quit
        self._has_quit = False

    def interaction(self, frame: FrameType | None, traceback: Any) -> None:
        super().interaction(frame, traceback)
        if self._has_quit:
            self._on_quit()  # Not at the prompt, which would catch what this raises.

    def stop_here(self, frame: FrameType) -> bool:
        if not super().stop_here(frame):
            return False
        return package_of(frame) == self._package or Path(frame.f_code.co_filename).parent == self._folder

    def do_quit(self, arg: str) -> bool | None:
        self.clear_all_breaks()
        self.set_continue()
        self._has_quit = True
        return True

    do_q = do_exit = do_EOF = do_quit
