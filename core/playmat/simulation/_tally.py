"""What a simulation found, as sentences, rows, JSON and a web page."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .._errors import SetupError
from ..text import quote, suggest
from ._figures.answers import about_bots, about_order, about_usage, about_variant
from ._figures.totals import TABLES, Totals, row_as_json
from ._figures.variants import Comparison
from ._page.page import write_page
from ._plan import SimulationPlan
from ._results import GameResult

_ERRORS_KEPT = 100
_TABLES = (*TABLES, "variants", "errors")


@dataclass
class _Breakage:
    """The games that broke with one error. `script` is the first of them, if it could be saved."""

    script: Path | None
    games: int = 0
    saved: int = 0


class Tally:
    """What the games of a simulation add up to. `games`, `played`, `finished` and `broken` count every variant's."""

    def __init__(self, plan: SimulationPlan, games: int) -> None:
        self._totals = {variant._name: Totals(variant) for variant in plan._variants or [plan]}
        self._comparison = Comparison(list(self._totals))
        self._errors: dict[str, _Breakage] = {}
        self._decisions = 0
        self._seconds = 0.0
        self.plan = plan
        self.games = games * len(self._totals)
        self.played = 0
        self.broken = 0
        self.interrupted = False

    @property
    def finished(self) -> int:
        return self.played - self.broken

    def _add(self, result: GameResult) -> None:
        self.played += 1
        self._decisions += result.decisions
        self._comparison.add(result)
        if result.error:
            self._add_broken(result)
        else:
            self._totals[result.variant].add(result)

    def _add_broken(self, result: GameResult) -> None:
        self.broken += 1
        self._totals[result.variant].broken += 1
        error = result.error
        if error not in self._errors and len(self._errors) >= _ERRORS_KEPT:
            error = "Other errors"
        breakage = self._errors.setdefault(error, _Breakage(result.saved_as))
        breakage.games += 1
        if result.saved_as:
            breakage.saved += 1

    def answers(self) -> dict[str, str]:
        """Sentences on the "bots" and, where they apply, "variants", "order" and "usage", with a line a variant."""
        lines: dict[str, list[str]] = {"bots": [about_bots(self.plan.bots)], "variants": [], "order": [], "usage": []}
        differences = self._comparison.rows()
        for name, pairs in self._comparison.pairs.items():
            own = [row for row in differences if row["variant"] == name]
            lines["variants"].append(about_variant(name, self._comparison.first, own, pairs))
        for name, totals in self._totals.items():
            label = f"{name}: " if name else ""
            if totals.finished and len(totals.by_order) > 1:
                lines["order"].append(label + about_order(totals))
            if totals.finished and totals.usage:
                lines["usage"].append(label + about_usage(totals.usage))
        return {study: "\n".join(own) for study, own in lines.items() if own}

    def rows(self, table: str) -> list[dict[str, Any]]:
        """Flat rows, as `pandas.DataFrame` takes them. Where there are variants, each row names its `variant`.

        The tables are "bots", "order", "seats", "traits", "endings", "lengths", "scores", "grades", "components",
        "moves", "variants" and "errors".
        """
        if table not in _TABLES:
            raise SetupError(f"A simulation has no table {quote(table)}. {suggest(table, _TABLES)}")
        if table == "variants":
            return self._comparison.rows()
        if table == "errors":
            return [
                {"error": error, "games": each.games, "script": each.script and str(each.script), "saved": each.saved}
                for error, each in self._errors.items()
            ]
        rows = []
        for name, totals in self._totals.items():
            label = {"variant": name} if name else {}
            rows += [label | row for row in totals.rows(table)]
        return rows

    def as_json(self) -> dict[str, Any]:
        """What `playmat simulate --json` prints."""
        report = {
            "games": self.games,
            "finished": self.finished,
            "broken": self.broken,
            "interrupted": self.interrupted,
            "decisions": self._decisions,
            "play_seconds": round(self._seconds, 6),
            **self._totals[self._comparison.first].as_json(),
            "errors": self.rows("errors"),
            "answers": self.answers(),
        }
        if self.plan._variants:
            differences = self._comparison.rows()
            report["variants"] = [self._variant_as_json(name, differences) for name in self._totals]
        return report

    def _variant_as_json(self, name: str, differences: list[dict[str, Any]]) -> dict[str, Any]:
        totals = self._totals[name]
        own = [row_as_json(row) for row in differences if row["variant"] == name]
        counts = {"games": self.games // len(self._totals), "finished": totals.finished, "broken": totals.broken}
        return {"name": name, **counts, **totals.as_json(), "differences": own}

    def as_html(self) -> str:
        """The page that `playmat simulate --html` writes. Raises `SetupError` without the extra `charts`."""
        counts = f"{self.finished:,} of {self.games:,} games finished, and {self.broken:,} broke."
        return write_page(self.plan, counts, self.answers(), {table: self.rows(table) for table in _TABLES})
