"""Charts by Matplotlib, as SVG to put inside a page."""

import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import StringIO
from math import ceil
from typing import Any, NamedTuple

from ..._errors import SetupError
from ..._ruleset.extras import install_hint

_BLUE = "#2563a8"
_GREY = "#8a939e"
_LONGEST_LABEL = 42
_MOST_BINS = 30
_STYLE = {
    "svg.fonttype": "none",  # The browser has letters that Matplotlib's font lacks.
    "svg.hashsalt": "playmat",
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


class Estimate(NamedTuple):
    """A dot on a line from `low` to `high`, with a mark at the `baseline` if there is one."""

    label: str
    value: float
    low: float
    high: float
    baseline: float | None = None
    faint: bool = False


def require_matplotlib() -> None:
    try:
        import matplotlib  # noqa: F401
    except ImportError:
        raise SetupError(f"--html needs Matplotlib. Install it with: {install_hint('charts')}") from None


def interval_chart(estimates: Sequence[Estimate], axis: str) -> str:
    """The values are shares of 1, and are drawn in hundredths."""
    with _axes(height=0.8 + 0.26 * len(estimates)) as axes:
        for place, each in enumerate(estimates):
            colour = _GREY if each.faint else _BLUE
            axes.plot([100 * each.low, 100 * each.high], [place, place], color=colour, linewidth=2)
            axes.plot(100 * each.value, place, "o", color=colour)
            if each.baseline is not None:
                axes.plot(100 * each.baseline, place, "|", color="black", markersize=14)
        axes.set_yticks(range(len(estimates)), [_shortened(each.label) for each in estimates])
        axes.set_ylim(len(estimates) - 0.5, -0.5)
        axes.set_xlabel(axis)
        axes.grid(axis="x", alpha=0.25)
        return _svg(axes)


def histogram(series: Mapping[str, Mapping[float, int]], axis: str) -> str:
    """`series` has, for each variant, how often each value came up."""
    values = [value for counts in series.values() for value in counts]
    span = max(values) - min(values) + 1
    width = ceil(span / _MOST_BINS)
    edges = [min(values) - 0.5 + width * step for step in range(ceil(span / width) + 1)]
    with _axes(height=2.4) as axes:
        shapes = []
        for counts in series.values():
            *_, bars = axes.hist(list(counts), edges, weights=list(counts.values()), alpha=0.6)
            shapes.append(bars[0])
        if len(series) > 1:
            axes.legend(shapes, [_shortened(name) for name in series], frameon=False)
        axes.set_xlabel(axis)
        axes.set_ylabel("How often")
        return _svg(axes)


@contextmanager
def _axes(height: float) -> Iterator[Any]:
    """In one style whatever the user's settings, and without a window."""
    from matplotlib import style
    from matplotlib.figure import Figure

    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield Figure(figsize=(8, height), layout="constrained").subplots()


def _svg(axes: Any) -> str:
    text = StringIO()
    axes.figure.savefig(text, format="svg", metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"]))
    _, _, drawing = text.getvalue().partition("<svg")
    # Inside HTML, the namespaces are understood.
    return "<svg" + re.sub(r' xmlns(:\w+)?="[^"]*"', "", drawing, count=2)


def _shortened(label: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in label)
    return printable if len(printable) <= _LONGEST_LABEL else printable[: _LONGEST_LABEL - 1] + "…"
