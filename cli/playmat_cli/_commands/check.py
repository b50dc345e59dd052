"""The commands that check scripts and ask where they end."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from playmat import AmbiguousMove, Match, PlaymatError, UnreadableMove

from .._output.console import FAILED, UNUSABLE, print_json, print_json_list, say, warn
from .options import Components, GameFile, Json, read_components

if TYPE_CHECKING:
    from playmat.scripts import Report


def check(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", help="Scripts, and folders of them.", readable=False)],
    components: Components = None,
    as_json: Json = False,
) -> None:
    """Run scripts and report every failure.

    The exit status is 0 if all pass, 1 if a check or move failed, and 2 if a file is unusable.

    Examples:
        playmat check archery.toml
        playmat check examples --json
    """
    with _errors_as_json(as_json, passed=0, failed=0, skipped=0, files=[]):
        corrections = read_components(components)
    reports = []
    skipped = 0
    for report in _reports(paths, corrections):
        if report is None:
            skipped += 1
            continue
        reports.append(report)
        if not as_json:
            for error in report.errors:
                say(("FAILED " if report.usable else "UNUSABLE ", "bold red"), error)
    passed = sum(report.ok for report in reports)
    failed = len(reports) - passed
    unusable = sum(not report.usable for report in reports)
    if as_json:
        files = [{"path": str(r.path), "ok": r.ok, "errors": r.errors} for r in reports]
        print_json({"passed": passed, "failed": failed, "skipped": skipped, "files": files})
    else:
        counts = f"{passed} passed, {failed} failed"
        if unusable:
            counts += f" ({unusable} unusable)"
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

    with _errors_as_json(as_json, ok=False, facts={}):
        listener = Onlooker() if as_json else Narrator()
        report = check_file(file, read_components(components), listener=listener)
        if as_json:
            result: dict[str, Any] = {"ok": report.ok, "facts": listener.match.facts() if listener.match else {}}
            if not report.ok:
                result["errors"] = report.errors
            print_json(result)
        elif listener.match:
            say()
            tell_standing(listener.match)
    raise typer.Exit(_status([report]))


def moves(file: GameFile, components: Components = None, as_json: Json = False) -> None:
    """List the legal moves where a file ends.

    Each is written as a script takes it.

    Examples:
        playmat moves archery.toml
    """
    from .._output.story import tell_moves

    with _errors_as_json(as_json):
        match = _open(file, components)
        if as_json:
            print_json({"moves": match.moves()})
        else:
            tell_moves(match)


def outcomes(
    file: GameFile,
    move: Annotated[list[str] | None, typer.Argument(metavar="MOVE", help="A move to play first.")] = None,
    in_full: Annotated[bool, typer.Option("--all", help="List every outcome, however many there are.")] = False,
    components: Components = None,
    as_json: Json = False,
) -> None:
    """List every way in which an action can end.

    Tries all answers to the questions that are open where the file ends, or after MOVE. More than 20
    outcomes are summarised.

    Examples:
        playmat outcomes archery.toml "dogma Archery"
    """
    from playmat import scripts

    from .._output.outcomes import tell_outcomes

    with _errors_as_json(as_json):
        before = _open(file, components)
        match = before.fork()
        try:
            if move:
                match.play(" ".join(move))
        except (UnreadableMove, AmbiguousMove) as error:
            raise scripts.ScriptError(str(error)) from error
        if as_json:
            ends = scripts.iter_outcomes(match)
            print_json_list("outcomes", ({"answers": end.answers, "facts": end.facts} for end in ends))
        else:
            tell_outcomes(before, match, in_full=in_full)


def _open(file: Path, components: Path | None) -> Match:
    from playmat.scripts import open_game

    opened = open_game(file, read_components(components))
    for notice in opened.notices:
        warn(notice)
    return opened.match


@contextmanager
def _errors_as_json(as_json: bool, **known: Any) -> Iterator[None]:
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
                yield check_file(file, corrections) if wanted else None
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
