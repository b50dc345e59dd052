"""The typer application: it lists the commands, and gives each `--plugin` and plain errors."""

import errno
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from playmat import MoveError, PlaymatError, RuleError, __version__

from ._commands.check import check, moves, outcomes, run
from ._commands.games import games
from ._commands.hint import hint
from ._commands.new import new
from ._commands.options import Plugins, load_plugins
from ._commands.play import open_screens, play
from ._commands.replay import replay
from ._commands.rules import rules
from ._commands.show import show
from ._commands.simulate import simulate
from ._commands.verify import verify
from ._output.console import FAILED, UNUSABLE, fail, has_screen, say
from ._output.shell import loaded_plugins


@contextmanager
def _plain_errors(components: Path | None) -> Iterator[None]:
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()  # A closed pipe must show here, where typer ends quietly, and not at exit.
    except PlaymatError as error:
        message = str(error)
        if components and message.startswith("Components: "):  # The rules know the tables, but not their file.
            message = f"{components}: {message.removeprefix('Components: ')}"
        fail(message, FAILED if isinstance(error, MoveError | RuleError) else UNUSABLE)
    except OSError as error:
        if error.errno == errno.EPIPE:
            raise
        fail(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}.")


def _help_of(function: Callable[..., None]) -> dict[str, Any]:
    """A command's docstring as its help. The lines after "Examples:" come last, and are not re-wrapped."""
    text, heading, examples = (inspect.getdoc(function) or "").partition("Examples:\n")
    lines = "\n".join(f"  {line.strip()}" for line in examples.splitlines() if line.strip())
    return {"help": text.strip(), "epilog": f"\b\n{heading}{lines}" if lines else None}


def _with_plugins(function: Callable[..., None]) -> Callable[..., None]:
    @wraps(function)
    def command(*, plugin: list[Path] | None, **arguments: Any) -> None:
        with _plain_errors(arguments.get("components")):
            context = arguments.get("context")
            name = context.invoked_subcommand if context else function.__name__
            # `games` is where a plugin's failure is looked up, so there it does not stop the others.
            load_plugins(plugin, go_on=name == "games")
            function(**arguments)

    signature = inspect.signature(function)
    plugin = inspect.Parameter("plugin", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Plugins)
    vars(command)["__signature__"] = signature.replace(parameters=[*signature.parameters.values(), plugin])
    command.__annotations__ = {**function.__annotations__, "plugin": Plugins}
    return command


def _print_version(wanted: bool) -> None:
    if wanted:
        say(f"playmat {__version__}")
        raise typer.Exit


def _start(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Show the version and exit.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Play tabletop games, check their rules and write your own.

    With no command, playmat opens its start screen. Each command has its own --help.

    Examples:
        playmat play innovation
        playmat play anachrony --module pioneers --players "Ann,Bob=greedy"
        playmat rules innovation archery
        playmat check my-scripts
        playmat new my-game
    """
    context.call_on_close(loaded_plugins.clear)
    if context.invoked_subcommand is None:
        if has_screen():
            open_screens(lambda tui: tui.run())
        else:
            say(context.get_help())


app = typer.Typer(
    rich_markup_mode=None,  # Rich help takes 0.1 s to import, and reads [brackets] as markup.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
)
app.callback(invoke_without_command=True, **_help_of(_start))(_with_plugins(_start))
for _command in (play, replay, show, rules, games, hint, check, run, moves, outcomes, simulate, new, verify):
    app.command(**_help_of(_command))(_with_plugins(_command))
