"""A simulation on the terminal: its progress bar, and its report."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from math import floor
from typing import NamedTuple

from rich.cells import cell_len

from playmat.simulation import Rate, Spread, Tally

from .console import can_write, console, harmless, is_terminal, say
from .shell import command_line

_BAR_WIDTH = 24
_MOST_BINS = 12
_MOST_ROWS = 20
_ERRORS_SHOWN = 5


class Row(NamedTuple):
    """A line of a table. `filled` is how much of the bar beside it is drawn, from 0 to 1."""

    label: str
    figures: list[str]
    filled: float = 0


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each game. Only a terminal gets a bar."""
    if not is_terminal(sys.stderr):
        yield lambda: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), "left:", TimeRemainingColumn())
    with Progress(
        *columns, console=console(err=True), transient=True, redirect_stdout=False, speed_estimate_period=600
    ) as progress:
        task = progress.add_task("", total=games)
        yield lambda: progress.advance(task)


def print_report(tally: Tally, options: Mapping[str, str]) -> None:
    """`options` are those that the user gave."""
    _print_heading(tally, options)
    if tally.finished:
        _print_win_rates(tally)
        rows = []
        for ending, times in tally.endings.most_common():
            share = times / tally.finished
            rows.append(Row(ending or "(unnamed)", [f"{times:,}", f"{share:.1%}"], share))
        _print_table(("Endings", "games", "share"), rows)
        _print_histogram("Length in decisions", "games", tally.lengths)
        if tally.grades:
            _print_histogram("Results", "games", tally.grades)
        if tally.scores:
            _print_histogram("Scores", "players", tally.scores)
    if tally.broken:
        _print_errors(tally)


def _print_heading(tally: Tally, options: Mapping[str, str]) -> None:
    plan = tally.plan
    rules = plan.rules()
    modules = [module.title or module.name for module in rules.modules]
    title = " + ".join([rules.game.title or rules.game.name, *modules])
    given = "".join(f", {key}={value}" for key, value in options.items())
    say((title, "bold"), f": {_counted(len(plan.players), 'player')}{given}, seed {plan.seed}")
    if tally.played < tally.games:
        say((f"Stopped after {tally.played:,} of {_counted(tally.games, 'game')}.", "yellow"))
    broke = (f", {tally.broken:,} broke" if tally.broken else "", "bold red")
    pace = f"{_counted(tally.decisions, 'decision')} in {tally.play_seconds:,.1f} s"
    say(f"{_counted(tally.finished, 'game')} finished", broke, f" ({pace})")


def _print_win_rates(tally: Tally) -> None:
    bots = tally.plan.bots
    if len(tally.by_bot) > 1:
        labels = [bot if bots.count(bot) == 1 else f"{bot} ({bots.count(bot)} seats)" for bot in tally.by_bot]
        _print_rates("bot", dict(zip(labels, tally.by_bot.values(), strict=True)))
    _print_rates("seat", {f"seat {seat}": rate for seat, rate in enumerate(tally.by_seat, 1)})
    if tally.without_winner:
        say(f"  Nobody won {_counted(tally.without_winner, 'game')}.")
    for trait, rates in tally.by_trait.items():
        _print_rates(trait, rates)
    if len(tally.by_bot) > 1 and tally.scores:
        rows = [
            Row(bot, [f"{spread.mean:,.1f}", f"±{spread.margin:,.1f}" if spread.total() > 1 else ""])
            for bot, spread in tally.bot_scores.items()
            if spread
        ]
        _print_table(("Score by bot", "mean", "95% interval"), rows)


def _print_rates(what: str, rates: Mapping[str, Rate]) -> None:
    rows = []
    for label, rate in rates.items():
        low, high = rate.interval
        figures = [_figure(rate.wins), f"{rate.games:,}", f"{rate.rate:.1%}", f"{low:6.1%} to {high:6.1%}"]
        rows.append(Row(label, figures, rate.rate))
    _print_table((f"Wins by {what}", "wins", "games", "rate", "95% interval"), rows)


def _print_histogram(title: str, unit: str, spread: Spread) -> None:
    low, high = floor(min(spread)), floor(max(spread))
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < _MOST_BINS)
    bins = Counter[int]()
    for value, times in spread.items():
        bins[floor(value) // width] += times
    first, last = min(bins), max(bins)
    digits = max(len(f"{first * width:,}"), len(f"{(last + 1) * width - 1:,}"))
    rows = []
    for index in range(first, last + 1):
        label = f"{index * width:{digits},}"
        if width > 1:
            label += f" to {(index + 1) * width - 1:{digits},}"
        rows.append(Row(label, [f"{bins[index]:,}"], bins[index] / max(bins.values())))
    _print_table((title, unit), rows)
    extent = f"from {_figure(min(spread))} to {_figure(max(spread))}"
    say((f"  mean {spread.mean:,.1f}, median {_figure(spread.median)}, {extent}", "dim"))


def _print_table(heading: Sequence[str], rows: Sequence[Row]) -> None:
    half = _MOST_ROWS // 2
    left_out = len(rows) - _MOST_ROWS
    if left_out > 1:
        rows = [*rows[:half], *rows[-half:]]
    top, *lines = _aligned([heading, *([f"  {row.label}", *row.figures] for row in rows)])
    say()
    say((top, "bold"))
    for index, row in enumerate(rows):
        if left_out > 1 and index == half:
            say((f"  ... and {left_out:,} between these; --json and --csv have them all", "dim"))
        say(lines[index], (f"  {_bar(row.filled)}".rstrip(), "cyan"))


def _aligned(table: Sequence[Sequence[str]]) -> list[str]:
    """The lines of a table, with its first column to the left and the others to the right."""
    columns: list[list[str]] = []
    for column in zip(*table, strict=True):
        cells = [harmless(cell).replace("\n", " ") for cell in column]
        width = max(map(cell_len, cells))
        padded = []
        for cell in cells:
            gap = " " * (width - cell_len(cell))
            padded.append(gap + cell if columns else cell + gap)
        columns.append(padded)
    return ["  ".join(line) for line in zip(*columns, strict=True)]


def _bar(filled: float) -> str:
    if not filled:
        return ""
    eighths = max(round(filled * _BAR_WIDTH * 8), 1)  # Anything above nothing shows.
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
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def _figure(number: float) -> str:
    return f"{number:,.1f}".removesuffix(".0")
