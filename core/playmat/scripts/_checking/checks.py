"""The checks of one step: its tables of facts, and what to say when they do not hold."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from ..._errors import RuleError, SetupError
from ..._game.facts import Path
from ..._match.match import Match
from ...text import join
from .._format.errors import ScriptFailure
from .._format.inline import dotted, inline
from .._format.reader import sentence
from .claims import EQUALS, HAS, LACKS, SIZE, Claim, read_claims
from .luck import Luck, all_luck, some_luck
from .outcomes import MAX_PATHS, Values, search, values_of

if TYPE_CHECKING:
    from .._format.model import Step

KINDS = ("expect", "always", "possible", "only", "never")
_OF_EVERY_OUTCOME = ("always", "only", "never")
_SHOWN = 5
_FIX_IT = 'Fix it in the position, or add chance = "all".'

Table = list[Claim]


class _Ending(NamedTuple):
    """An outcome, and what leads to it."""

    values: Values
    answers: tuple[str, ...]
    came_up: tuple[str, ...] = ()

    @property
    def after(self) -> str:
        chance = f" with {join(self.came_up)}" if self.came_up else ""
        return chance + (f" after the answers {inline(self.answers)}" if self.answers else "")


class Checks:
    """`mistakes` lists what makes the tables unusable; they are found without playing.

    `warnings` gets the reasons why a check that holds may not show what it seems to.
    """

    def __init__(self, step: "Step", match: Match, *, warn: bool) -> None:
        self._wants_warnings = warn
        self._sheet = match._origin.sheet
        self._every_chance = step.chance == "all"
        self.tables: dict[str, list[Table]] = {}
        self.mistakes: list[str] = []
        self.warnings: list[str] = []
        for kind in KINDS:
            given = getattr(step, kind)
            tables = [given] if isinstance(given, dict) else given
            for table in tables or ():
                try:
                    self.tables.setdefault(kind, []).append(match._guarded(read_claims, self._sheet, table))
                except SetupError as error:
                    self.mistakes.append(f"{kind}: {sentence(error)}")
        self._searched = {kind: tables for kind, tables in self.tables.items() if kind != "expect"}
        if self._every_chance and not self._searched:
            self.mistakes.append("chance: It applies to always, possible, only and never, and this step has none.")

    def failures(self, match: Match, since: int) -> Iterator[str]:
        """`since` counts the moves played before the step."""
        for table in self.tables.get("expect", ()):
            actual = values_of(match, _paths_in([table]))
            for claim in self._misses(table, actual):
                yield f"expect: {_contrast(claim, actual)}{_open_question(match)}"
        if not self._searched:
            return
        try:
            if self._every_chance:
                yield from self._of_every_chance(match, since)
            else:
                yield from self._of_the_seed(match, since)
        except (ScriptFailure, RuleError) as error:
            yield f"{', '.join(self._searched)}: {error}"

    def _of_the_seed(self, match: Match, since: int) -> list[str]:
        found = search(match, _paths_in(chain.from_iterable(self._searched.values())))
        ends = [_Ending(end.values, end.answers) for end in found]
        failures = list(self._judge(ends, self._searched))
        if not failures and self._wants_warnings:
            self._warn(match, ends)
            self._warn_of_luck(match, since)
        return failures

    def _of_every_chance(self, match: Match, since: int) -> list[str]:
        loosened = [claim for table in self._searched.get("never", ()) for claim in _loosened(table)]
        luck = all_luck(match, since, [*self._claims(), *loosened])
        ends = self._endings(match, luck)
        if luck.is_enough:
            failures = list(self._judge(ends, self._searched))
            if not failures and self._wants_warnings:
                self._warn(match, ends)
            return failures
        return [
            *self._judge(ends, _OF_EVERY_OUTCOME),
            f"chance: The rolls and draws cannot all be searched: the limit is {MAX_PATHS:,} branches, from hidden "
            "cards that were simply shuffled. Fix more of them in the position.",
        ]

    def _claims(self) -> list[Claim]:
        return [claim for tables in self._searched.values() for table in tables for claim in table]

    def _endings(self, match: Match, luck: Luck) -> list[_Ending]:
        paths = _paths_in(chain.from_iterable(self._searched.values()))
        return [_Ending(values_of(match._with(end.engine), paths), end.answers, end.came_up) for end in luck.ends]

    def _judge(self, ends: list[_Ending], kinds: Iterable[str]) -> Iterator[str]:
        checks = {"always": self._always, "possible": self._possible, "only": self._only, "never": self._never}
        for kind in kinds:
            if kind in self._searched:
                yield from (f"{kind}: {failure}" for failure in checks[kind](self._searched[kind], ends))

    def _warn(self, match: Match, ends: list[_Ending]) -> None:
        if match.state._sealed:
            self.warnings.append(
                f"{', '.join(self._searched)}: The outcomes stop at the sealed choice of {join(match.to_move)}, so "
                "nothing that was chosen has happened yet. Play every player's choice first, or use expect."
            )
        for table in self._searched.get("never", ()):
            loosened = _loosened(table)
            for end in ends:
                is_longer = any(_is_longer(end.values[claim.path], claim) for claim in table)
                if is_longer and self._matches(loosened, end.values):
                    self.warnings.append(
                        f"never: {_table(table)} holds only because a list is compared whole: there is an outcome "
                        f"with {_actual(_paths_in([table]), end.values)}. Write {_table(loosened)} to rule that out."
                    )
                    break

    def _warn_of_luck(self, match: Match, since: int) -> None:
        kinds = [kind for kind in _OF_EVERY_OUTCOME if kind in self._searched]
        if not kinds:
            return
        try:
            luck = some_luck(match, since, self._claims())
        except RuleError as error:
            self.warnings.append(f"{', '.join(kinds)}: With another roll or draw, the rules break. {sentence(error)}")
            return
        ends = self._endings(match, luck)
        rests = "a roll, draw or blind pick that the file does not fix"
        for kind in kinds:
            if failure := next(self._judge(ends, [kind]), None):
                self.warnings.append(f"{kind}: It rests on {rests}: {failure.partition(': ')[2]}. {_FIX_IT}")
            elif not luck.is_enough:
                self.warnings.append(f"{kind}: It may rest on {rests}. {_FIX_IT}")

    def _misses(self, table: Table, actual: Values) -> Iterator[Claim]:
        return (claim for claim in table if not claim.fits(self._sheet, actual[claim.path]))

    def _matches(self, table: Table, actual: Values) -> bool:
        return not any(self._misses(table, actual))

    def _always(self, tables: list[Table], ends: list[_Ending]) -> Iterator[str]:
        [table] = tables
        for claim in table:
            for end in ends:
                if not self._matches([claim], end.values):
                    yield _contrast(claim, end.values) + end.after
                    break

    def _possible(self, tables: list[Table], ends: list[_Ending]) -> Iterator[str]:
        for table in tables:
            if not any(self._matches(table, end.values) for end in ends):
                nearest = sorted(ends, key=lambda end: len(list(self._misses(table, end.values))))
                seen = list(dict.fromkeys(_actual(_paths_in([table]), end.values) for end in nearest))
                more = f" and {len(seen) - _SHOWN:,} more" if len(seen) > _SHOWN else ""
                yield f"expected an outcome with {_table(table)}, actual {', '.join(seen[:_SHOWN])}{more}"

    def _only(self, tables: list[Table], ends: list[_Ending]) -> Iterator[str]:
        named = _paths_in(tables)
        strays = {}
        for end in ends:
            if not any(self._matches(table, end.values) for table in tables):
                strays[_actual(named, end.values)] = end.after
        for stray, after in list(strays.items())[:_SHOWN]:
            yield f"expected {' or '.join(map(_table, tables))}, actual {stray}{after}"
        if len(strays) > _SHOWN:
            yield f"{len(strays) - _SHOWN:,} more outcomes match none of the tables"

    def _never(self, tables: list[Table], ends: list[_Ending]) -> Iterator[str]:
        for table in tables:
            for end in ends:
                if self._matches(table, end.values):
                    yield f"expected no outcome with {_table(table)}, but there is one{end.after}"
                    break


def _is_whole_list(claim: Claim) -> bool:
    return claim.test == EQUALS and isinstance(claim.value, list) and bool(claim.value)


def _is_longer(actual: object, claim: Claim) -> bool:
    return _is_whole_list(claim) and isinstance(actual, list) and len(actual) > len(claim.value)


def _loosened(table: Table) -> Table:
    """The table with `has` for each list that it gives whole."""
    return [claim._replace(test=HAS) if _is_whole_list(claim) else claim for claim in table]


def _paths_in(tables: Iterable[Table]) -> list[Path]:
    """Each fact that the tables name, once."""
    return list(dict.fromkeys(claim.path for table in tables for claim in table))


def _contrast(claim: Claim, actual: Values) -> str:
    wanted = {EQUALS: "", HAS: "a list with ", LACKS: "a list without ", SIZE: "a list of "}[claim.test]
    return f"{dotted(claim.path)}: expected {wanted}{inline(claim.value)}, actual {inline(actual[claim.path])}"


def _table(claims: Table) -> str:
    return "{ " + ", ".join(map(str, claims)) + " }"


def _actual(paths: Iterable[Path], values: Values) -> str:
    return _table([Claim(path, EQUALS, values[path]) for path in paths])


def _open_question(match: Match) -> str:
    if not match.mid_action:
        return ""
    ask = match._engine.open()[0]
    return f" ({ask.player} has yet to answer: {ask.prompt})"
