"""A simulation on the terminal: its progress bar, and its report."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from math import floor

from rich.cells import cell_len

from playmat.simulation._tally import Rate, Spread, Tally, best_first

from .console import can_write, console, harmless, is_terminal, say
from .shell import command_line

_BAR_WIDTH = 24
_MOST_BINS = 12
_MOST_ROWS = 20
_ERRORS_SHOWN = 5

Row = tuple[Sequence[str], float]
"""A label and figures, and how much of the bar beside them is filled."""


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with the number of games just played. Only a terminal gets a bar."""
    if not is_terminal(sys.stderr):
        yield int
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), "left:", TimeRemainingColumn())
    with Progress(
        *columns, console=console(err=True), transient=True, redirect_stdout=False, speed_estimate_period=600
    ) as progress:
        task = progress.add_task("", total=games)
        yield lambda played: progress.advance(task, played)


def print_report(tally: Tally) -> None:
    _print_heading(tally)
    if tally.finished:
        _print_win_rates(tally)
        rows = [
            ((ending or "(unnamed)", f"{times:,}", f"{times / tally.finished:.1%}"), times / tally.finished)
            for ending, times in tally.endings.most_common()
        ]
        _print_table(("Endings", "games", "share"), rows)
        _print_histogram("Length in decisions", "games", tally.lengths)
        if tally.scores:
            _print_histogram("Scores", "players", tally.scores)
    if tally.broken:
        _print_errors(tally)


def _print_heading(tally: Tally) -> None:
    study, rules = tally.study, tally.study.rules()
    title = " + ".join(plugin.title or plugin.name for plugin in rules._plugins)
    options = "".join(f", {key}={value}" for key, value in study.settings["options"].items())
    say((title, "bold"), f": {_counted(len(study.names), 'player')}{options}, seed {study.seed}")
    if tally.played < tally.games:
        say((f"Stopped after {tally.played:,} of {_counted(tally.games, 'game')}.", "yellow"))
    broke = (f", {tally.broken:,} broke" if tally.broken else "", "bold red")
    pace = f"{_counted(tally.decisions, 'decision')} in {tally.play_seconds:,.1f} s"
    say(f"{_counted(tally.finished, 'game')} finished", broke, f" ({pace})")


def _print_win_rates(tally: Tally) -> None:
    bots = tally.study.bots
    if len(tally.by_bot) > 1:
        labels = [bot if bots.count(bot) == 1 else f"{bot} ({bots.count(bot)} seats)" for bot in tally.by_bot]
        _print_rates("bot", list(zip(labels, tally.by_bot.values(), strict=True)))
    _print_rates("seat", [(f"seat {seat}", rate) for seat, rate in enumerate(tally.by_seat, 1)])
    if tally.without_winner:
        say(f"  Nobody won {_counted(tally.without_winner, 'game')}.")
    for trait, rates in tally.by_trait.items():
        _print_rates(trait, best_first(rates.items()))
    if len(tally.by_bot) > 1 and tally.scores:
        rows: list[Row] = [
            ((bot, f"{spread.mean:,.1f}", f"±{spread.margin:,.1f}" if spread.total() > 1 else ""), 0)
            for bot, spread in tally.bot_scores.items()
            if spread
        ]
        _print_table(("Score by bot", "mean", "95% interval"), rows)


def _print_rates(what: str, rates: Sequence[tuple[str, Rate]]) -> None:
    rows: list[Row] = []
    for label, rate in rates:
        wins, (low, high) = f"{rate.wins:,.1f}".removesuffix(".0"), rate.interval
        rows.append(((label, wins, f"{rate.games:,}", f"{rate.rate:.1%}", f"{low:6.1%} to {high:6.1%}"), rate.rate))
    _print_table((f"Wins by {what}", "wins", "games", "rate", "95% interval"), rows)


def _print_histogram(title: str, unit: str, spread: Spread) -> None:
    low, high = floor(min(spread)), floor(max(spread))
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < _MOST_BINS)
    bins = Counter[int]()
    for value, times in spread.items():
        bins[floor(value) // width] += times
    digits = max(len(f"{end:,}") for end in (low // width * width, (high // width + 1) * width - 1))
    rows: list[Row] = []
    for index in range(low // width, high // width + 1):
        ends = dict.fromkeys((index * width, (index + 1) * width - 1))
        label = " to ".join(f"{end:{digits},}" for end in ends)
        rows.append(((label, f"{bins[index]:,}"), bins[index] / max(bins.values())))
    _print_table((title, unit), rows)
    median, least, most = (f"{n:,.1f}".removesuffix(".0") for n in (spread.median, min(spread), max(spread)))
    say((f"  mean {spread.mean:,.1f}, median {median}, from {least} to {most}", "dim"))


def _print_table(heading: Sequence[str], rows: Sequence[Row]) -> None:
    if (left_out := len(rows) - _MOST_ROWS) > 1:
        rows = [*rows[: _MOST_ROWS // 2], *rows[-_MOST_ROWS // 2 :]]
    lines = [heading, *((f"  {label}", *figures) for (label, *figures), _ in rows)]
    lines = [[harmless(cell).replace("\n", " ") for cell in line] for line in lines]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]

    def aligned(line: Sequence[str]) -> str:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        return "  ".join([line[0] + gaps[0], *(gap + cell for gap, cell in zip(gaps[1:], line[1:], strict=True))])

    say()
    say((aligned(lines[0]), "bold"))
    for index, (line, (_, filled)) in enumerate(zip(lines[1:], rows, strict=True)):
        if left_out > 1 and index == _MOST_ROWS // 2:
            say((f"  ... and {left_out:,} between these; --json and --csv have them all", "dim"))
        say(aligned(line), (f"  {_bar(filled)}".rstrip(), "cyan"))


def _bar(filled: float) -> str:
    """Anything above nothing shows."""
    eighths = max(round(filled * _BAR_WIDTH * 8), filled > 0)
    if can_write("█▏"):
        return "█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8]
    return "#" * ((eighths + 7) // 8)


def _print_errors(tally: Tally) -> None:
    say()
    saved = "Each is" if tally.saved == tally.broken else f"{tally.saved or 'None'} of them"
    say((f"{_counted(tally.broken, 'game')} broke.", "bold red"), f" {saved} saved as a script.")
    errors = sorted(tally.errors.values(), key=lambda each: -each.games)
    for each in errors[:_ERRORS_SHOWN]:
        say(f"  {_counted(each.games, 'game')}: {each.error}")
        if each.script:
            say((f"    {command_line('run', each.script)}", "dim"))
    if len(errors) > _ERRORS_SHOWN:
        say(f"  ... and {_counted(len(errors) - _ERRORS_SHOWN, 'other error')}; --json and --csv have them")


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
