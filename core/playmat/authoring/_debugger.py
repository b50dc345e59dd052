"""Shows an author where their code broke, and stops at their breakpoints."""

import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, NamedTuple, Self

from .._ruleset import diagnostics
from ._frames import authors_part, is_rehearsal

_MOST_FAILURES = 20


class _Screen(NamedTuple):
    step_aside: Callable[[], None]
    call_from_thread: Callable[[Callable[[], None]], object]


class _Place(NamedTuple):
    """A line of code. It is another place once its function has been edited."""

    code: object
    line: int


_screens: list[_Screen] = []


@contextmanager
def sharing_terminal(
    step_aside: Callable[[], None], call_from_thread: Callable[[Callable[[], None]], object]
) -> Iterator[None]:
    """For a front end that fills the terminal, so that breakpoints and tracebacks can be seen.

    `step_aside` frees the terminal until the front end next has control, and `call_from_thread` runs a function in
    the main thread.
    """
    _screens.append(_Screen(step_aside, call_from_thread))
    try:
        with _Breakpoints(playing=True).installed():
            yield
    finally:
        _screens.pop()


class Debugger:
    """In a `with` block, hears of each exception in a plugin, even one that Playmat catches and reports.

    `report` prints the tracebacks, with `traceback` or `pdb`, and opens the debugger, with `pdb`. While people are
    `playing`, that happens at once. A line that fails again and again counts once. `on_breakpoint` is called
    before the prompt of a `breakpoint()` opens.
    """

    def __init__(
        self,
        *,
        traceback: bool = False,
        pdb: bool = False,
        playing: bool = False,
        on_breakpoint: Callable[[], None] | None = None,
    ) -> None:
        self._breakpoints = _Breakpoints(playing=playing, on_stop=on_breakpoint)
        self._wanted = traceback or pdb
        self._pdb = pdb
        self._playing = playing
        self._failures: dict[_Place, BaseException] = {}
        self._reported: set[_Place] = set()
        self._exits = ExitStack()

    def __enter__(self) -> Self:
        diagnostics.listeners.append(self._hear)
        self._exits.callback(diagnostics.listeners.remove, self._hear)
        self._exits.enter_context(self._breakpoints.installed())
        return self

    def __exit__(self, *_: object) -> None:
        self._exits.close()

    @property
    def has_failures(self) -> bool:
        """Whether a plugin has raised an exception."""
        return bool(self._failures)

    def report(self) -> None:
        """Deals with the failures that have not been shown yet."""
        for place, error in list(self._failures.items()):
            if self._wanted and place not in self._reported:
                self._reported.add(place)
                self._show(error)

    def _hear(self, error: BaseException) -> None:
        place = _place_of(error)
        is_new = place not in self._failures
        if is_new and not self._playing and len(self._failures) >= _MOST_FAILURES:
            return
        self._failures[place] = error  # The last is the best: `verify` goes on to shorter games.
        if not (is_new and self._playing and self._wanted):
            return
        if _in_main_thread():
            self.report()
        elif _screens:
            _screens[-1].call_from_thread(self.report)

    def _show(self, error: BaseException) -> None:
        _take_terminal()
        is_syntax = isinstance(error, SyntaxError)
        part = None if is_syntax else authors_part(error)
        _tell("".join(traceback.format_exception(type(error), error, part)).rstrip())
        if self._pdb and not _has_terminal():
            _tell("--pdb needs a terminal, so the debugger is not opened.")
            self._pdb = False
        if self._pdb and not is_syntax:
            from ._prompt import Prompt

            _tell("The debugger is at that line. 'p NAME' prints a value, 'help' lists the commands, 'c' goes on.")
            prompt = Prompt(_take_terminal)
            prompt.post_mortem(part)
            self._pdb = self._playing or not prompt.quitting
        elif _screens:
            _tell("Press Enter to go back to the game.")
            sys.stdin.readline()


class _Breakpoints:
    """What `breakpoint()` does. Quitting the prompt ends the command, unless people are `playing`."""

    def __init__(self, *, playing: bool, on_stop: Callable[[], None] | None = None) -> None:
        self._on_stop = on_stop
        self._playing = playing
        self._ignored: set[_Place] = set()

    @contextmanager
    def installed(self) -> Iterator[None]:
        usual = sys.breakpointhook
        sys.breakpointhook = self._stop
        try:
            yield
        finally:
            sys.breakpointhook = usual

    def _stop(self, *args: Any, **keywords: Any) -> None:
        frame = sys._getframe(1)
        place = _Place(frame.f_code, frame.f_lineno)
        other_debugger = os.environ.get("PYTHONBREAKPOINT")
        if other_debugger == "0" or place in self._ignored or not _in_main_thread() or is_rehearsal(frame):
            return
        if self._on_stop:
            self._on_stop()
        if other_debugger:
            _take_terminal()
            sys.__breakpointhook__(*args, **keywords)
            return
        if not _has_terminal():
            self._ignored.add(place)
            _tell(f"The breakpoint at {frame.f_code.co_filename}:{frame.f_lineno} needs a terminal, and is ignored.")
            return
        from ._prompt import BreakpointPrompt

        _take_terminal()
        quitting = "stops no more" if self._playing else "ends the command"
        _tell(f"A breakpoint. 'p NAME' prints a value, 'n' runs a line, 'c' goes on, 'q' {quitting}.")
        BreakpointPrompt(_take_terminal, frame, partial(self._quit, place)).set_trace(frame)

    def _quit(self, place: _Place) -> None:
        self._ignored.add(place)
        if not self._playing:
            raise KeyboardInterrupt


def _place_of(error: BaseException) -> _Place:
    frames = list(traceback.walk_tb(authors_part(error)))
    if isinstance(error, SyntaxError) or not frames:
        return _Place(str(error), 0)
    frame, line = frames[-1]
    return _Place(frame.f_code, line)


def _in_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


def _has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.__stderr__))


def _take_terminal() -> None:
    if _screens:
        _screens[-1].step_aside()


def _tell(text: str) -> None:
    if sys.stdout:
        sys.stdout.flush()
    print(text, file=sys.stderr, flush=True)
