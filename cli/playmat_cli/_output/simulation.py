"""A simulation on the terminal: its progress bar, and its report."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from playmat.simulation import Tally

from .console import console, is_terminal, say, say_wrapped
from .counts import counted
from .shell import command_line
from .simulation_tables import Row, figure, print_histogram, print_table

Figures = Mapping[str, Any]

_ERRORS_SHOWN = 5
_DIFFERENCES_SHOWN = 16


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
    report = tally.as_json()
    _print_heading(tally, report, options)
    for study in ("variants", "order", "usage"):
        if study in report["answers"]:
            say()
            say_wrapped(report["answers"][study], "bold")
    if "variants" in report:
        _print_variants(report["variants"])
    elif tally.finished:
        _print_win_rates(tally, report)
        _print_usage(report)
        _print_spreads(tally, report)
    if tally.broken:
        _print_errors(tally)


def _print_heading(tally: Tally, report: Figures, options: Mapping[str, str]) -> None:
    plan = tally.plan
    rules = plan.rules()
    modules = [module.title or module.name for module in rules.modules]
    title = " + ".join([rules.game.title or rules.game.name, *modules])
    given = "".join(f", {key}={value}" for key, value in options.items())
    say((title, "bold"), f": {counted(len(plan.players), 'player')}{given}, seed {plan.seed}")
    say_wrapped(report["answers"]["bots"])
    if tally.played < tally.games:
        say((f"Stopped after {tally.played:,} of {counted(tally.games, 'game')}.", "yellow"))
    broke = (f", {tally.broken:,} broke" if tally.broken else "", "bold red")
    pace = f"{counted(report['decisions'], 'decision')} in {report['play_seconds']:,.1f} s"
    say(f"{counted(tally.finished, 'game')} finished", broke, f" ({pace})")


def _print_variants(variants: Sequence[Figures]) -> None:
    for variant in variants:
        clear_first = sorted(variant["differences"], key=lambda each: not each["more_than_noise"])
        if clear_first:
            heading = ("Figure", variants[0]["name"], variant["name"], "change", "95% interval", "")
            print_table(heading, [_difference_row(each) for each in clear_first[:_DIFFERENCES_SHOWN]])
            if len(clear_first) > _DIFFERENCES_SHOWN:
                say((f"  ... and {len(clear_first) - _DIFFERENCES_SHOWN:,} more; --json has them all", "dim"))
            _print_legend()
    for variant in variants:
        _print_usage(variant, f" ({variant['name']})")


def _difference_row(each: Figures) -> Row:
    form = ".1%" if each["unit"] == "rate" else ",.2f"
    low, high = each["interval"]
    figures = [f"{each['baseline']:{form}}", f"{each['value']:{form}}", f"{each['difference']:+{form}}"]
    return Row(each["figure"], [*figures, f"{low:+{form}} to {high:+{form}}", _star(each)])


def _print_usage(report: Figures, suffix: str = "") -> None:
    for what in ("component", "move"):
        rows = []
        for each in report.get(f"by_{what}", ()):
            if each["more_than_noise"] is not None:
                _, *figures = _rate_figures(each)
                rows.append(Row(each["name"], [*figures, f"{each['baseline']:.1%}", _star(each)]))
        if rows:
            print_table((f"Wins by {what} used{suffix}", "users", "rate", "95% interval", "baseline", ""), rows)
            _print_legend()


def _star(each: Figures) -> str:
    return "*" if each["more_than_noise"] else ""


def _print_legend() -> None:
    say(("  * marks what is more than noise, allowing for how much was compared", "dim"))


def _print_win_rates(tally: Tally, report: Figures) -> None:
    bots = tally.rows("bots")
    if len(bots) > 1:
        labels = [bot["bot"] if bot["seats"] == 1 else f"{bot['bot']} ({bot['seats']} seats)" for bot in bots]
        _print_rates("bot", dict(zip(labels, report["by_bot"].values(), strict=True)))
    if len(report["by_order"]) > 1:
        _print_rates("turn order", {f"place {place}": rate for place, rate in enumerate(report["by_order"], 1)})
    _print_rates("seat", {f"seat {seat}": rate for seat, rate in enumerate(report["by_seat"], 1)})
    if report["without_winner"]:
        say(f"  Nobody won {counted(report['without_winner'], 'game')}.")
    for trait, rates in report["by_trait"].items():
        _print_rates(trait, rates)
    if len(bots) > 1 and report["scores"]:
        rows = []
        for bot in bots:
            if bot["score"] is not None:
                margin = "" if bot["score_margin"] is None else f"±{bot['score_margin']:,.1f}"
                rows.append(Row(bot["bot"], [f"{bot['score']:,.1f}", margin]))
        print_table(("Score by bot", "mean", "95% interval"), rows)


def _print_rates(what: str, rates: Mapping[str, Figures]) -> None:
    rows = [Row(label, _rate_figures(rate), rate["rate"]) for label, rate in rates.items()]
    print_table((f"Wins by {what}", "wins", "games", "rate", "95% interval"), rows)


def _rate_figures(rate: Figures) -> list[str]:
    low, high = rate["interval"]
    return [
        figure(rate["wins"]),
        f"{rate['games']:,}",
        f"{rate['wins'] / rate['games']:.1%}",
        f"{low:6.1%} to {high:6.1%}",
    ]


def _print_spreads(tally: Tally, report: Figures) -> None:
    rows = []
    for ending, times in report["endings"].items():
        share = times / tally.finished
        rows.append(Row(ending or "(unnamed)", [f"{times:,}", f"{share:.1%}"], share))
    print_table(("Endings", "games", "share"), rows)
    titles = {"lengths": "Length in decisions", "grades": "Results", "scores": "Scores"}
    for table, title in titles.items():
        if spread := report.get(table):
            unit = "players" if table == "scores" else "games"
            print_histogram(title, unit, {row["value"]: row["count"] for row in tally.rows(table)})
            extent = f"from {figure(spread['min'])} to {figure(spread['max'])}"
            say((f"  mean {spread['mean']:,.1f}, median {figure(spread['median'])}, {extent}", "dim"))


def _print_errors(tally: Tally) -> None:
    say()
    errors = sorted(tally.rows("errors"), key=lambda each: -each["games"])
    scripts = sum(each["saved"] for each in errors)
    saved = "Each is" if scripts == tally.broken else f"{scripts or 'None'} of them"
    say((f"{counted(tally.broken, 'game')} broke.", "bold red"), f" {saved} saved as a script.")
    for each in errors[:_ERRORS_SHOWN]:
        say(f"  {counted(each['games'], 'game')}: {each['error']}")
        if each["script"]:
            say((f"    {command_line('run', each['script'])}", "dim"))
    if len(errors) > _ERRORS_SHOWN:
        say(f"  ... and {counted(len(errors) - _ERRORS_SHOWN, 'other error')}; --json and --csv have them")
