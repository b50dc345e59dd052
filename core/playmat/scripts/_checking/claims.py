"""What a table of facts claims: that a fact has a value, or that a list has some items, lacks them, or is so long."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ..._errors import SetupError
from ..._game.facts import Path, plain, read_value
from ..._match.chances.stand_in import blank_of, is_stand_in
from ..._match.engine import Engine
from ..._match.fact_sheet import FactSheet
from ...text import fold
from .._format.inline import dotted, inline

EQUALS = ""
HAS = "has"
LACKS = "lacks"
SIZE = "size"
_SOME_OTHER_CARD = "\0"


class Claim(NamedTuple):
    path: Path
    test: str
    value: Any

    @property
    def name(self) -> str:
        return dotted((*self.path, self.test) if self.test else self.path)

    def __str__(self) -> str:
        return f"{self.name} = {inline(self.value)}"

    def fits(self, sheet: FactSheet, actual: Any) -> bool:
        """Whether the claim is true of a fact with that plain value."""
        if self.test == EQUALS:
            return sheet.same(self.path, self.value, actual)
        left = list(actual) if isinstance(actual, list) else []
        if self.test == SIZE:
            return bool(len(left) == self.value)
        found = 0
        for wanted in self.value:
            for index, item in enumerate(left):
                if sheet.same(self.path, [wanted], [item]):
                    found += 1
                    del left[index]
                    break
        return found == len(self.value) if self.test == HAS else not found

    def holds(self, sheet: FactSheet, engine: Engine) -> bool:
        """Whether it is true of a game. Of its stand-ins, only those that could be a named card have to be decided."""
        if self.path == ("to_move",):
            return self.fits(sheet, [ask.player.name for ask in engine.open()])
        actual = sheet.raw(self.path, engine.game)
        if not isinstance(actual, list | tuple):
            return self.fits(sheet, plain(self._veiled(actual)))
        if self.test == EQUALS and isinstance(self.value, list) and len(actual) != len(self.value):
            return False
        return self.fits(sheet, plain([self._veiled(item) for item in actual]))

    def _veiled(self, item: Any) -> Any:
        if not is_stand_in(item):
            return item
        named = self.value if isinstance(self.value, list) else [self.value]
        could_be_named = self.test != SIZE and any(card._written in named for card in blank_of(item).candidates.cards)
        return item if could_be_named else _SOME_OTHER_CARD


def read_claims(sheet: FactSheet, table: Mapping[str, Any]) -> list[Claim]:
    """Raises `SetupError` naming the fact at fault."""
    of_lists: list[Claim] = []
    rest = _take_list_claims(sheet, table, (), of_lists)
    if of_lists and not rest:
        return of_lists
    return [Claim(path, EQUALS, plain(value)) for path, value in sheet.read(rest).items()] + of_lists


def _take_list_claims(sheet: FactSheet, table: Mapping[str, Any], keys: Path, found: list[Claim]) -> dict[str, Any]:
    """Gives what is left of the table."""
    rest = {}
    for key, value in table.items():
        before, _, last = str(key).rpartition(".")
        of = (*keys, before) if before else keys
        if isinstance(value, Mapping) and value:
            if inner := _take_list_claims(sheet, value, (*keys, key), found):
                rest[key] = inner
        elif of and fold(last) in (HAS, LACKS, SIZE) and _is_list(sheet, of, fold(last)):
            found.extend(_list_claims(sheet, of, fold(last), value))
        else:
            rest[key] = value
    return rest


def _is_list(sheet: FactSheet, keys: Path, test: str) -> bool:
    """False for a table of facts, which may have a `size` of its own. Raises `SetupError` for a single value."""
    try:
        [entry] = sheet._walk(_nested(keys, []), sheet.tree, ())
        is_table = entry.fact.kind is dict or hasattr(entry.fact, "entry")
    except (SetupError, ValueError):
        return False
    if is_table:
        return False
    try:
        sheet.read(_nested(keys, []))
    except SetupError:
        raise SetupError(f"{'.'.join(entry.path)} is not a list, so {test!r} cannot be said of it") from None
    return True


def _list_claims(sheet: FactSheet, keys: Path, test: str, value: Any) -> Iterator[Claim]:
    if test == SIZE:
        [path] = sheet.read(_nested(keys, []))
        try:
            yield Claim(path, SIZE, read_value(value, range(10**6)))
        except ValueError as error:
            raise SetupError(f"{'.'.join(path)}.size: {error}") from None
        return
    for path, items in sheet.read(_nested(keys, value if isinstance(value, list) else [value])).items():
        if not items:
            raise SetupError(f"{'.'.join(path)}.{test}: the list is empty, so it says nothing")
        yield Claim(path, test, plain(items))


def _nested(keys: Path, value: Any) -> Any:
    for key in reversed(keys):
        value = {key: value}
    return value
