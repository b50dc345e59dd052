"""The `playmat` command."""

import atexit
import gc

__all__ = ["main"]


def main() -> None:
    """Runs the command line."""
    # A short command spends a fifth of its time in the collector: while importing, and on the heap at exit.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    from ._app import app
    from ._output.console import prepare_streams

    prepare_streams()
    app(prog_name="playmat")
