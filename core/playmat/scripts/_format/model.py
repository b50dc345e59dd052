"""The shape of a script. The schema in schemas/ is made from these models."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, WithJsonSchema, model_validator

from ..._game.facts import read_value
from ...text import fold, quote, split_list, split_pair, suggest
from .errors import ScriptError
from .numbers import MAX_BITS
from .writer import FORMAT


def _text(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError(f"{quote(value)} must be a text in quotes")
    return str(value).strip()


def _number(value: Any) -> Any:
    digits = value.strip() if isinstance(value, str) else ""
    if type(value) is int or (digits.isascii() and digits.isdecimal() and len(digits) < 100):
        return int(value)
    return read_value(value, int)


def _seed(value: Any) -> Any:
    if not isinstance(value, str) or not re.fullmatch(r"-?[0-9]+", value.strip()):
        return _number(value)
    if len(value) > MAX_BITS or int(value).bit_length() > MAX_BITS:
        raise ValueError("It has too many digits: the limit is 300")
    return int(value)


def _chance(value: Any) -> str:
    return str(read_value(value, ("seed", "all")))


def _bot(value: Any) -> str:
    return "".join(split_pair(_text(value), ":"))


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _names(value: Any) -> Any:
    return [name for name in split_list(value) if name] if isinstance(value, str) else _listed(value)


def _moves(value: Any) -> Any:
    if isinstance(value, str):
        return [line for line in value.split("\n") if line.strip()] or [value]
    return _listed(value)


def _players(value: Any) -> Any:
    if isinstance(value, int | float) or (isinstance(value, str) and value.strip().isdecimal()):
        return _number(value)
    return [_text(name) for name in _names(value)]


def _distinct(keys: Iterable[str]) -> None:
    seen: dict[str, str] = {}
    for key in keys:
        first = seen.setdefault(fold(key), key)
        if first != key:
            raise ValueError(f"{quote(first)} and {quote(key)} are the same key. Spell it one way")


def _settings(value: Any) -> Any:
    if isinstance(value, dict):
        _distinct(value)
    return value


Text = Annotated[str, BeforeValidator(_text)]
Number = Annotated[int, BeforeValidator(_number)]
Names = Annotated[list[Text], BeforeValidator(_names, json_schema_input_type=list[str] | str)]
Moves = Annotated[list[Text], BeforeValidator(_moves, json_schema_input_type=list[str] | str)]
_Digits = Annotated[str, Field(pattern=r"^-?[0-9]+$")]
Table = dict[str, Any]
Facts = Annotated[Table | None, WithJsonSchema({"type": "object", "minProperties": 1})]
_FactTable = Annotated[Table, Field(min_length=1)]
Alternatives = Annotated[
    list[Table], Field(min_length=1), BeforeValidator(_listed, json_schema_input_type=list[_FactTable] | _FactTable)
]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        _distinct(given)
        own = {fold(name): name for name in cls.model_fields}
        for key in given:
            if fold(key) not in own:
                raise ValueError(f"There is no key {quote(key)}. {_advice(key, cls)}")
        return {own[fold(key)]: value for key, value in given.items()}


@lru_cache(maxsize=64)
def _advice(key: str, section: type[_Section]) -> str:
    if section is Script and fold(key) in Step.model_fields:
        return "It belongs under a [[step]] line."
    if section is Step and fold(key) in Script.model_fields:
        return "It belongs above the first [[step]] line."
    return suggest(key, section.model_fields)


class Step(_Section):
    """Moves and checks. They run in the order of the keys here, whatever their order in the file."""

    say: Text = Field("", description="What a lesson tells the learner before these moves. Checking ignores it.")
    illegal: Moves = Field([], description="Moves that must each be refused now.")
    play: Moves = Field([], description="Moves that must each be legal in turn.")
    chance: Annotated[Literal["seed", "all"], BeforeValidator(_chance)] = Field(
        "seed", description="With 'all', outcomes range over every roll and every card that the position leaves open."
    )
    expect: Facts = Field(None, description="Facts that must match now.")
    always: Facts = Field(None, description="Facts that must match in every outcome.")
    possible: Alternatives = Field([], description="Tables of facts that must each match at least one outcome.")
    only: Alternatives = Field([], description="Tables of facts, of which every outcome must match at least one.")
    never: Alternatives = Field([], description="Tables of facts that must match no outcome.")


class Checkpoint(_Section):
    """A saved game's whole state, from which it opens if its moves no longer lead there."""

    played: Number = Field(ge=0, description="How many of the moves lie before it.")
    since: list[str] = Field([], description="The unfinished action that follows it, and its answers so far.")
    over: bool = Field(False, description="Whether the game has ended.")
    chance: Table = Field(description="The random stream.")
    sealed: list[Any] = Field([], description="The secret choices made so far by players asked at once.")
    known: list[Any] = Field([], description="The seats that know each hidden component.")
    extras: list[Any] = Field([], description="What Playmat itself keeps for the features that the game uses.")
    state: Table = Field(description="Each plugin's state, with its version.")


class Script(_Section):
    """A Playmat script: a scripted game, rule check, saved game or bug report."""

    format: Number = Field(FORMAT, ge=1, le=FORMAT, description="The version of the file format.")
    saved_by: Text = Field("", description="The program that wrote the file. Such a file must end in its moves.")
    title: Text = Field("", description="What the file shows.")
    rules: Names = Field([], description="The ids of the rules that the file shows.")
    game: Text = Field(description="The name of the game.")
    modules: Names = Field([], description="The names of the modules.")
    players: Annotated[
        list[str] | int | None, BeforeValidator(_players, json_schema_input_type=list[str] | int | str)
    ] = Field(None, description="The names in seat order, clockwise, or a number of players.")
    seed: Annotated[int, BeforeValidator(_seed, json_schema_input_type=int | _Digits)] = Field(
        0, description="Decides every shuffle and roll. One past 64 bits is written in quotes."
    )
    bots: Annotated[dict[str, Annotated[str, BeforeValidator(_bot)]], BeforeValidator(_settings)] = Field(
        {}, description="The bot that plays each seat that has one."
    )
    options: Annotated[Table, BeforeValidator(_settings)] = Field({}, description="The game's and modules' options.")
    components: Table = Field({}, description="Corrections to component figures.")
    position: Annotated[Table | None, WithJsonSchema({"type": "object"})] = Field(
        None, description="Facts to start from, in place of the deal."
    )
    checkpoint: Checkpoint | None = None
    step: Annotated[list[Step], BeforeValidator(_listed, json_schema_input_type=list[Step] | Step)] = []


def has_script_keys(data: Table) -> bool:
    return not set(map(fold, data)).isdisjoint(map(fold, Script.model_fields))


def validate(name: str, data: Table) -> Script:
    if not has_script_keys(data):
        raise ScriptError(f"{name}: This is not a script: it has {quote(next(iter(data)))}, but no key 'game'.")
    try:
        return Script.model_validate(data)
    except ValidationError as error:
        raise ScriptError("\n".join(f"{name}: {_describe(fault)}" for fault in error.errors()[:20])) from None


def _describe(fault: Any) -> str:
    places: list[str] = []
    for part in fault["loc"]:
        if isinstance(part, str):
            places.append(part)
        else:
            places[-1] += f" {part + 1}" if places[-1] == "step" else f", item {part + 1}"
    match fault["type"]:
        case "value_error":
            cause = str(fault["ctx"]["error"])
        case "missing":
            cause = f"The key {places.pop()!r} is missing"
        case "dict_type" | "model_type":
            cause = f"{quote(fault['input'])} must be a table, like {{ key = value }}"
        case "too_short":
            cause = "The list is empty, so it checks nothing"
        case _:
            cause = f"{fault['msg'].replace('Input', 'It')}, not {quote(fault['input'])}"
    return ": ".join([*places, cause if cause.endswith((".", "?")) else f"{cause}."])


def schema() -> Table:
    """The JSON Schema of a script."""
    made = Script.model_json_schema()
    for section in (made, *made["$defs"].values()):
        for field in section["properties"].values():
            field.pop("title", None)
            if field.get("default") is None:  # TOML has no null
                field.pop("default", None)
    made["properties"]["checkpoint"] = {"$ref": "#/$defs/Checkpoint"}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **made}
