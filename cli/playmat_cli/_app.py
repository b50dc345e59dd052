"""The typer application: it lists the commands, and gives each the shared options and plain errors."""

import errno
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from playmat import MoveError, PlaymatError, RuleError, __version__

from ._commands.check import check, moves, outcomes, run
from ._commands.debugging import Pdb, Traceback, debugging, keep_in_this_process
from ._commands.games import games
from ._commands.hint import hint
from ._commands.host import host
from ._commands.join import join
from ._commands.learn import learn
from ._commands.new import new
from ._commands.odds import odds
from ._commands.options import Plugins, load_plugins
from ._commands.play import open_screens, play
from ._commands.replay import replay
from ._commands.rules import rules
from ._commands.score import score
from ._commands.show import show
from ._commands.simulate import simulate
from ._commands.train import train
from ._commands.verify import verify
from ._output.console import FAILED, UNUSABLE, fail, has_screen, say
from ._output.shell import loaded_plugins

_COMMANDS = (
    play,
    learn,
    host,
    join,
    replay,
    show,
    rules,
    games,
    hint,
    check,
    run,
    moves,
    outcomes,
    odds,
    score,
    simulate,
    train,
    new,
    verify,
)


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


@dataclass
class _Shared:
    """The options that every command takes, before its name or after it."""

    plugin: Plugins = None
    traceback: Traceback = False
    pdb: Pdb = False


_before_the_command: ContextVar[_Shared] = ContextVar("before_the_command")


def _with_shared_options(function: Callable[..., None]) -> Callable[..., None]:
    @wraps(function)
    def command(*, plugin: list[Path] | None, traceback: bool, pdb: bool, **arguments: Any) -> None:
        name: str | None = function.__name__
        if function is _start:
            _before_the_command.set(_Shared(plugin, traceback, pdb))
            arguments["context"].call_on_close(loaded_plugins.clear)
            if arguments["context"].invoked_subcommand:
                return
            name = None
        else:
            before = _before_the_command.get()
            plugin = [*(before.plugin or ()), *(plugin or ())]
            traceback = traceback or before.traceback
            pdb = pdb or before.pdb
        if traceback or pdb:
            keep_in_this_process(arguments)
        with debugging(name, traceback=traceback, pdb=pdb), _plain_errors(arguments.get("components")):
            # `games` is where a plugin's failure is looked up, so there it does not stop the others.
            load_plugins(plugin, go_on=name == "games")
            function(**arguments)

    signature = inspect.signature(function)
    shared = [each.replace(kind=each.KEYWORD_ONLY) for each in inspect.signature(_Shared).parameters.values()]
    vars(command)["__signature__"] = signature.replace(parameters=[*signature.parameters.values(), *shared])
    command.__annotations__ = {**function.__annotations__, **_Shared.__annotations__}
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
    if has_screen():
        open_screens(lambda tui: tui.run())
    else:
        say(context.get_help())


app = typer.Typer(
    rich_markup_mode=None,  # Rich help takes 0.1 s to import, and reads [brackets] as markup.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
)
app.callback(invoke_without_command=True, **_help_of(_start))(_with_shared_options(_start))
for _command in _COMMANDS:
    app.command(**_help_of(_command))(_with_shared_options(_command))
