"""The commands that check scripts and ask where they end."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from playmat import PlaymatError

from .._output.console import FAILED, UNUSABLE, print_json, print_json_list, say, warn
from .options import Components, GameFile, Json, Modules, Options, Players, read_components
from .position import FileOrGame, Move, Seed, SetFacts, Setting, open_table, play_typed

if TYPE_CHECKING:
    from playmat.scripts import Report


def check(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", help="Scripts, and folders of them.", readable=False)],
    strict: Annotated[bool, typer.Option("--strict", help="Fail a script that has a warning.")] = False,
    components: Components = None,
    as_json: Json = False,
) -> None:
    """Run scripts and report every failure.

    The exit status is 0 if all pass, 1 if a check or move failed, and 2 if a file is unusable. A warning tells
    of a check that holds but may not show what it seems to, such as one that rests on a lucky roll.

    Examples:
        playmat check archery.toml
        playmat check examples --strict --json
    """
    with errors_as_json(as_json, passed=0, failed=0, skipped=0, files=[]):
        corrections = read_components(components)
    reports = []
    skipped = 0
    for report in _reports(paths, corrections):
        if report is None:
            skipped += 1
            continue
        if strict and report.warnings:
            report = replace(report, ok=False)
        reports.append(report)
        if not as_json:
            for error in report.errors:
                say(("FAILED " if report.usable else "UNUSABLE ", "bold red"), error)
            for warning in report.warnings:
                say(("WARNING ", "bold yellow"), warning)
    passed = sum(report.ok for report in reports)
    failed = len(reports) - passed
    unusable = sum(not report.usable for report in reports)
    if as_json:
        files = [{"path": str(r.path), "ok": r.ok, "errors": r.errors, "warnings": r.warnings} for r in reports]
        print_json({"passed": passed, "failed": failed, "skipped": skipped, "files": files})
    else:
        counts = f"{passed} passed, {failed} failed"
        if unusable:
            counts += f" ({unusable} unusable)"
        if warnings := sum(len(report.warnings) for report in reports):
            counts += ", 1 warning" if warnings == 1 else f", {warnings} warnings"
        if skipped:
            counts += f", {skipped} skipped"
        say((counts, "bold red" if failed else "bold green"))
    raise typer.Exit(_status(reports))


def run(file: GameFile, components: Components = None, as_json: Json = False) -> None:
    """Play one script and tell the game as it goes.

    Nothing is hidden: the story names every card. The exit status is that of check.

    Examples:
        playmat run archery.toml
        playmat run archery.toml --json
    """
    from playmat.scripts import check_file

    from .._output.story import Narrator, Onlooker, tell_standing

    with errors_as_json(as_json, ok=False, facts={}):
        listener = Onlooker() if as_json else Narrator()
        report = check_file(file, read_components(components), listener=listener, warn=True)
        for warning in report.warnings:
            warn(warning)
        if as_json:
            result: dict[str, Any] = {"ok": report.ok, "facts": listener.match.facts() if listener.match else {}}
            if not report.ok:
                result["errors"] = report.errors
            print_json(result)
        elif listener.match:
            say()
            tell_standing(listener.match)
    raise typer.Exit(_status([report]))


def moves(
    file: FileOrGame,
    details: Annotated[bool, typer.Option("--details", help="Give the details in a pipe and in JSON too.")] = False,
    facts: SetFacts = None,
    module: Modules = None,
    option: Options = None,
    players: Players = None,
    seed: Seed = None,
    components: Components = None,
    as_json: Json = False,
) -> None:
    """List the legal moves where a file ends, with what each costs and gives.

    Each is written as a script takes it. A pipe gets the moves alone, and the details go to standard error.

    Examples:
        playmat moves archery.toml
        playmat moves innovation --set Ann.hand=Oars,Tools
    """
    from .._output.story import details_of_moves, notes_on_moves, tell_moves

    with errors_as_json(as_json):
        match = open_table(file, Setting(facts, module, option, players, seed), components).match
        if not as_json:
            tell_moves(match, details=details)
        elif details:
            notes = {move: note.kind for move, note in notes_on_moves(match).items()}
            print_json({"moves": match.moves(), "details": details_of_moves(match), "notes": notes})
        else:
            print_json({"moves": match.moves()})


def outcomes(
    file: FileOrGame,
    move: Move = None,
    in_full: Annotated[bool, typer.Option("--all", help="List every outcome, however many there are.")] = False,
    facts: SetFacts = None,
    module: Modules = None,
    option: Options = None,
    players: Players = None,
    seed: Seed = None,
    components: Components = None,
    as_json: Json = False,
) -> None:
    """Tell every way in which an action can end.

    Tries all answers to the questions that are open where the file ends, or after MOVE. More than 20
    outcomes are summarised.

    Examples:
        playmat outcomes archery.toml "dogma Archery"
        playmat outcomes innovation --set Ann.board.red="Pirate Code" --set Bob.score_ages=1,3,4,5 "dogma Pirate Code"
    """
    from playmat.scripts import iter_outcomes, outcome_warnings

    from .._output.outcomes import tell_outcomes

    with errors_as_json(as_json):
        before = open_table(file, Setting(facts, module, option, players, seed), components).match
        match = play_typed(before, move)
        if as_json:
            ends = iter_outcomes(match)
            print_json_list("outcomes", ({"answers": end.answers, "facts": end.facts} for end in ends))
            for caveat in outcome_warnings(before, match):
                warn(caveat)
        else:
            tell_outcomes(before, match, in_full=in_full)


@contextmanager
def errors_as_json(as_json: bool, **known: Any) -> Iterator[None]:
    """With --json, standard output holds one JSON value whatever goes wrong."""
    try:
        yield
    except PlaymatError as error:
        if as_json:
            print_json({**known, "errors": str(error).split("\n")})
        raise


def _status(reports: "list[Report]") -> int:
    if not all(report.usable for report in reports):
        return UNUSABLE
    return 0 if all(report.ok for report in reports) else FAILED


def _reports(paths: list[Path], corrections: dict[str, Any] | None) -> "Iterator[Report | None]":
    """A report for each script, once however often it is named, and None for each TOML file that is not one."""
    from playmat.scripts import Report, check_file, is_script

    seen: set[tuple[str, bool]] = set()
    for path in paths:
        faults: list[OSError] = []
        is_folder = os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        files = {file: is_script(file) for file in _toml_files(path, faults)} if is_folder else {path: True}
        for file, wanted in files.items():
            visit = (os.path.realpath(file), wanted)
            if visit not in seen:
                seen.add(visit)
                yield check_file(file, corrections, warn=True) if wanted else None
        errors = [f"{fault.filename}: The folder cannot be read: {fault.strerror}." for fault in faults]
        if not errors and not any(files.values()):
            errors = [f"{path}: There are no scripts in this folder."]
        if errors:
            yield Report(path, ok=False, usable=False, errors=errors)


def _toml_files(folder: Path, faults: list[OSError]) -> Iterator[Path]:
    """Hidden folders and files belong to tools: .git, .venv, an editor's lock."""
    visited: set[str] = set()
    for parent, folders, names in os.walk(folder, onerror=faults.append, followlinks=True):
        real = os.path.realpath(parent)
        if real in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            file = Path(parent, name)
            if name.lower().endswith(".toml") and not name.startswith(".") and not file.is_fifo():
                yield file
