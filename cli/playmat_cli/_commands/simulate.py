"""`playmat simulate`: many bot games, and what a designer asks of them."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from playmat import SetupError

from .._output.console import FAILED, fail, print_json, warn
from .._output.shell import loaded_plugins
from .options import (
    Components,
    GameName,
    Json,
    Modules,
    Options,
    Players,
    Seating,
    completer,
    read_bot,
    read_names,
    read_players,
    read_settings,
)
from .variants import with_variants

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
    vary: Annotated[
        list[str] | None,
        typer.Option("--vary", metavar="KEY=A,B", help="Compare values of an option, on the same seeds."),
    ] = None,
    vary_module: Annotated[
        list[str] | None,
        typer.Option(
            "--vary-module",
            metavar="NAME",
            help="Compare the game without and with a module.",
            autocompletion=completer("module"),
        ),
    ] = None,
    vary_components: Annotated[
        list[Path] | None,
        typer.Option("--vary-components", metavar="FILE", help="Compare the game without and with these figures."),
    ] = None,
    usage: Annotated[
        bool, typer.Option("--usage", help="Add win rates by the cards, other components and moves used.")
    ] = False,
    jobs: Annotated[
        int | None,
        typer.Option("--jobs", "-j", metavar="N", min=0, help="Processes to play in; 0 for one a core. By default, 1."),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on the Dask cluster at this address.")
    ] = None,
    csv: Annotated[Path | None, typer.Option("--csv", metavar="FILE", help="Write a row for each game.")] = None,
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="Write the report as a page with charts.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --csv or --html replace a file of another kind.")] = False,
    broken: Annotated[
        Path, typer.Option("--broken", metavar="FOLDER", help="Where the scripts of broken games go.")
    ] = Path("broken-games"),
    max_decisions: Annotated[
        int, typer.Option("--max-decisions", metavar="N", min=1, help="A longer game counts as broken.")
    ] = 10_000,
    as_json: Json = False,
) -> None:
    """Play many bot games and report on them.

    Tells whether going first matters, and shows win rates with 95% intervals, how games ended, and their lengths
    and scores. The seats rotate. The results depend on the seed alone, not on --jobs. Ctrl-C reports the games
    that have finished.

    A game that breaks is saved as a script, the rest go on, and the exit status is 1.

    Examples:
        playmat simulate innovation --games 1000 --jobs 0
        playmat simulate innovation --bots greedy,random --csv games.csv
        playmat simulate innovation --bots greedy --usage --html report.html
        playmat simulate anachrony --bots greedy --vary side=A,B
        playmat simulate anachrony --module pioneers --players 3 --bots search:200
    """
    from playmat import simulation

    from .._output.simulation import print_report, progress_bar
    from .._output.simulation_files import CsvFile, HtmlFile

    if scheduler is not None and jobs is not None:
        raise SetupError("Give --jobs or --scheduler, not both: a cluster uses all of its workers.")
    if csv and html and csv.resolve() == html.resolve():
        raise SetupError("--csv and --html name the same file.")
    seating = read_players(players)
    settings = read_settings(modules, options, components)
    plan = simulation.plan_simulation(
        game,
        seating.players,
        bots=_read_bots(bots, seating) if bots else seating.bots,
        seed=seed,
        max_decisions=max_decisions,
        plugins=loaded_plugins,
        warn=warn,
        usage=usage or html is not None,
        **with_variants(game, settings, vary or [], vary_module or [], vary_components or []),
    )
    blank = simulation.Tally(plan, games)
    page = HtmlFile(html, force=force) if html else None
    if page:
        blank.as_html()  # A missing library should be named now, not after an hour of games.
        page.check()
    failure = None
    with ExitStack() as stack:
        table = stack.enter_context(CsvFile(csv, force=force)) if csv else None
        advance = stack.enter_context(progress_bar(blank.games))

        def record(result: simulation.GameResult) -> None:
            if table:
                table.add(result)
            advance()

        try:
            jobs = 1 if jobs is None else jobs
            tally = simulation.simulate(
                plan, games, jobs=jobs, scheduler=scheduler, broken=broken, on_result=record, warn=warn
            )
        except simulation.SimulationStopped as stopped:
            tally = stopped.tally
            failure = str(stopped)
    if page and tally.played:
        page.write(tally)
    if as_json:
        print_json(tally.as_json())
    else:
        print_report(tally, settings["options"])
    for file in (table, page):
        if file and file.failure:
            raise file.failure
    if failure is not None:
        fail(failure, FAILED)
    if tally.interrupted or tally.broken:
        raise typer.Exit(INTERRUPTED if tally.interrupted else FAILED)


def _read_bots(given: list[str], seating: Seating) -> list[str]:
    bots = [read_bot(bot) for bot in read_names(given)]
    if not bots:
        raise SetupError("--bots names no bot. Write it like --bots greedy,random.")
    if seating.bots:
        raise SetupError("Name the bots in --bots or in --players, not in both.")
    return bots
