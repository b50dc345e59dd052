"""One page that holds all it needs. Every text goes in through `_tag`, which escapes it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from html import escape

from .._figures.totals import Row
from .._plan import SimulationPlan
from .charts import Estimate, histogram, interval_chart, require_matplotlib

_MOST_CHARTED = 24
_MOST_OPEN_ROWS = 12
_VERDICTS = {True: "yes", False: "no", None: "too few games"}
_HEAD = """<!DOCTYPE html>
<html lang="en">
<head>
<meta name="generator" content="playmat simulate">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2430; background: white; max-width: 52rem; margin: 2rem auto;
  padding: 0 1rem; overflow-wrap: break-word; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #d5dae0; }
blockquote { margin: 1rem 0; padding: .6rem 1rem; background: #eef4fb; border-left: 4px solid #2563a8; }
svg { width: 100%; height: auto; }
details { overflow-x: auto; }
summary, small { color: #56606c; }
table { border-collapse: collapse; width: 100%; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .2rem .5rem; text-align: right; border-bottom: 1px solid #e6e9ed; }
th:first-child, td:first-child { text-align: left; }
</style>"""


def write_page(plan: SimulationPlan, counts: str, answers: Mapping[str, str], tables: Mapping[str, list[Row]]) -> str:
    require_matplotlib()
    rules = plan.rules()
    title = " + ".join(plugin.title or plugin.name for plugin in rules._plugins)
    settings = [f"Players: {len(plan.players)}", f"seed {plan.seed}"]
    variants = [variant.rules() for variant in plan._variants]
    for key, value in rules.options.items():
        is_shared = all(variant.options.get(key) == value for variant in variants)
        if is_shared and value != rules._declared[key].default:
            settings.append(f"{key}={_option_in_words(value)}")
    if rules.overrides:
        settings.append("corrected components")
    parts = [_HEAD, _tag("title", f"{title}: a study"), "</head>\n<body>", _tag("h1", title)]
    parts.append(_tag("blockquote", answers["bots"]))
    parts.append(_tag("p", f"{', '.join(settings)}. {counts}"))
    parts += _studies(answers, tables)
    parts += _other_figures(tables)
    return "\n".join([*parts, "</body>\n</html>\n"])


def _option_in_words(value: object) -> str:
    if isinstance(value, tuple):
        return "+".join(map(str, value)) or "none"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _studies(answers: Mapping[str, str], tables: Mapping[str, list[Row]]) -> Iterator[str]:
    if "variants" in answers:
        yield from _question("What does the change do?", answers["variants"])
        yield from _differences(tables["variants"])
    if "order" in answers:
        yield from _question("Does going first matter?", answers["order"])
        yield from _rates(tables["order"], "place {order}")
    if "usage" in answers:
        yield from _question("Which components and moves go with winning?", answers["usage"])
        yield _tag("small", "A black mark is the baseline: an average player in the same games. Grey may be noise.")
        for table in ("components", "moves"):
            for variant, rows in _grouped(tables[table], "variant").items():
                yield _tag("h3", f"{table.title()}: {variant}" if variant else table.title())
                yield from _uses(rows)


def _other_figures(tables: Mapping[str, list[Row]]) -> Iterator[str]:
    if len({row["bot"] for row in tables["bots"]}) > 1:
        yield _tag("h2", "Wins by bot")
        yield from _rates(tables["bots"], "{bot}")
    if tables["seats"]:
        yield _tag("h2", "Wins by seat")
        yield from _rates(tables["seats"], "seat {seat}")
    for trait, rows in _grouped(tables["traits"], "trait").items():
        yield _tag("h2", f"Wins by {trait}")
        yield from _rates(rows, "{value}")
    if tables["endings"]:
        yield _tag("h2", "Endings")
        cells = [[_label(row, row["ending"] or "(unnamed)"), f"{row['games']:,}"] for row in tables["endings"]]
        yield _table(["", "games"], cells)
    for table, axis in {"lengths": "Decisions in a game", "scores": "A player's score", "grades": "Result"}.items():
        series = {}
        for variant, rows in _grouped(tables[table], "variant").items():
            series[variant] = {row["value"]: row["count"] for row in rows}
        if series:
            yield _tag("h2", table.title())
            yield histogram(series, axis)
    if tables["errors"]:
        yield _tag("h2", "Broken games")
        yield _table(["", "games"], [[row["error"], f"{row['games']:,}"] for row in tables["errors"]])


def _question(question: str, answer: str) -> Iterator[str]:
    yield _tag("h2", question)
    for line in answer.splitlines():
        yield _tag("blockquote", line)


def _rates(rows: Sequence[Row], label: str) -> Iterator[str]:
    """`label` is a template, to be filled from a row."""
    labels = [_label(row, label.format_map(row)) for row in rows]
    estimates = [Estimate(name, row["rate"], row["low"], row["high"]) for name, row in zip(labels, rows, strict=True)]
    yield interval_chart(_both_ends(estimates), "Wins in %, with 95% intervals")
    cells = [[name, *_rate_cells(row)] for name, row in zip(labels, rows, strict=True)]
    yield _table(["", "games", "wins", "95% interval"], cells)


def _uses(rows: Sequence[Row]) -> Iterator[str]:
    estimates = []
    cells = []
    for row in rows:
        verdict = row["more_than_noise"]
        cells.append([row["name"], *_rate_cells(row), f"{row['baseline']:.1%}", _VERDICTS[verdict]])
        if verdict is not None:
            estimates.append(Estimate(row["name"], row["rate"], row["low"], row["high"], row["baseline"], not verdict))
    if estimates:
        yield interval_chart(_both_ends(estimates), "Wins of those who used it in %, with 95% intervals")
    yield _table(["", "users", "wins", "95% interval", "baseline", "more than noise"], cells)


def _differences(differences: Sequence[Row]) -> Iterator[str]:
    for variant, rows in _grouped(differences, "variant").items():
        yield _tag("h3", variant)
        estimates = []
        cells = []
        for row in sorted(rows, key=lambda row: not row["more_than_noise"]):
            clear = row["more_than_noise"]
            form = ".1%" if row["unit"] == "rate" else ",.2f"
            interval = f"{row['low']:+{form}} to {row['high']:+{form}}"
            figures = [f"{row['baseline']:{form}}", f"{row['value']:{form}}", f"{row['difference']:+{form}}"]
            cells.append([row["figure"], *figures, interval, _VERDICTS[clear]])
            if row["unit"] == "rate":
                estimates.append(Estimate(row["figure"], row["difference"], row["low"], row["high"], 0, not clear))
        yield interval_chart(estimates[:_MOST_CHARTED], "Change in percentage points. Grey may be noise.")
        yield _table(["", "before", "after", "change", "95% interval", "more than noise"], cells, most_open=40)


def _rate_cells(row: Row) -> list[str]:
    return [f"{row['games']:,}", f"{row['rate']:.1%}", f"{row['low']:.1%} to {row['high']:.1%}"]


def _both_ends(estimates: list[Estimate]) -> list[Estimate]:
    half = _MOST_CHARTED // 2
    return estimates if len(estimates) <= _MOST_CHARTED else estimates[:half] + estimates[-half:]


def _label(row: Row, text: str) -> str:
    return f"{text} ({row['variant']})" if "variant" in row else text


def _grouped(rows: Sequence[Row], column: str) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row.get(column, "")].append(row)
    return groups


def _table(heading: Sequence[str], rows: Sequence[Sequence[str]], most_open: int = _MOST_OPEN_ROWS) -> str:
    lines = ["<details open>" if len(rows) <= most_open else "<details>"]
    lines += [_tag("summary", f"The figures ({len(rows):,})"), "<table>", _table_row("th", heading)]
    lines += [_table_row("td", row) for row in rows]
    return "\n".join([*lines, "</table></details>"])


def _table_row(tag: str, cells: Sequence[str]) -> str:
    return f"<tr>{''.join(_tag(tag, cell) for cell in cells)}</tr>"


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"
