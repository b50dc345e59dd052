"""`playmat simulate`: many bot games, and what a designer asks of them."""

from contextlib import ExitStack
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, Annotated

import typer

from playmat import PlaymatError, SetupError

from .._output.console import FAILED, fail, print_json, warn
from .._output.shell import loaded_plugins
from .options import Components, GameName, Json, Modules, Options, Players, completer, read_players, read_settings

if TYPE_CHECKING:
    from playmat.simulation._games import Result

INTERRUPTED = 130


def simulate(
    game: GameName,
    games: Annotated[int, typer.Option("--games", "-n", metavar="N", min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Decides every deal and every bot's chance.")] = 0,
    players: Players = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bots",
            metavar="A,B",
            help="The bots, repeated to fill the seats. By default, random.",
            autocompletion=completer("bot"),
        ),
    ] = None,
    modules: Modules = None,
    options: Options = None,
    components: Components = None,
    jobs: Annotated[
        int | None,
        typer.Option("--jobs", "-j", metavar="N", min=0, help="Processes to play in; 0 for one a core. By default, 1."),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on the Dask cluster at this address.")
    ] = None,
    csv: Annotated[Path | None, typer.Option("--csv", metavar="FILE", help="Write a row for each game.")] = None,
    broken: Annotated[
        Path, typer.Option("--broken", metavar="FOLDER", help="Where the scripts of broken games go.")
    ] = Path("broken-games"),
    max_decisions: Annotated[
        int, typer.Option("--max-decisions", metavar="N", min=1, help="A longer game counts as broken.")
    ] = 10_000,
    as_json: Json = False,
) -> None:
    """Play many bot games and report on them.

    Shows win rates with 95% intervals, how games ended, and their lengths and scores. The seats rotate. The
    results depend on the seed alone, not on --jobs. Ctrl-C reports the games that have finished.

    A game that breaks is saved as a script, the rest go on, and the exit status is 1.

    Examples:
        playmat simulate innovation --games 1000 --jobs 0
        playmat simulate innovation --bots greedy,random --csv games.csv
        playmat simulate anachrony --module pioneers --players 3 --bots search:200
    """
    from playmat.simulation._games import plan_study
    from playmat.simulation._jobs import play_games, uninterrupted
    from playmat.simulation._tally import Tally

    from .._output.simulation import print_report, progress_bar
    from .._output.simulation_files import BrokenGames, CsvFile

    if scheduler is not None and jobs is not None:
        raise SetupError("Give --jobs or --scheduler, not both: a cluster uses all of its workers.")
    study = plan_study(
        game,
        read_players(players),
        loaded_plugins,
        bots or [],
        read_settings(modules, options, components),
        seed,
        max_decisions,
    )
    if timed := study.timed_bots():
        warn(f"{timed[0]} thinks by the clock, so the seed will not repeat these games. search:200 would.")
    tally, scripts = Tally(study, games), BrokenGames(broken, study.game)
    failure: PlaymatError | None = None
    with ExitStack() as stack:
        table = stack.enter_context(CsvFile(csv)) if csv else None
        advance = stack.enter_context(progress_bar(games))

        def record(results: list["Result"]) -> None:
            with uninterrupted():
                for result in results:
                    script = scripts.save(result) if result.error else None
                    tally.add(result, script)
                    if table:
                        table.add(result, script)
                advance(len(results))

        started = perf_counter()
        try:
            play_games(study, games, record, jobs=1 if jobs is None else jobs, scheduler=scheduler, warn=warn)
        except KeyboardInterrupt:
            tally.interrupted = True
        except PlaymatError as error:
            if not tally.played:
                raise
            failure = error
        tally.play_seconds = perf_counter() - started
    if as_json:
        print_json(tally.as_json())
    else:
        print_report(tally)
    if table and table.failure:
        raise table.failure
    if failure:
        fail(str(failure), FAILED)
    if tally.interrupted or tally.broken:
        raise typer.Exit(INTERRUPTED if tally.interrupted else FAILED)
