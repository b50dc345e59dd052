"""Makes schemas/protocol.schema.json from the records that the protocol carries. Run it to write the file."""

import dataclasses
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from playmat import LogLine, Question
from playmat.bots import Ranked
from playmat.rulebook import Rulebook
from playmat.session import MoveNote, Status
from playmat.view import View
from playmat_online._protocol import PROTOCOL, STATUS_OF, Room

PATH = Path(__file__).parents[2] / "schemas" / "protocol.schema.json"
SIMPLE = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
OPTIONAL = {"past_obvious"}
MESSAGES = {
    "State": {
        "protocol": Literal[PROTOCOL],
        "version": int,
        "seat": str | None,
        "over": bool,
        "moves": list[str],
        "question": Question | None,
        "status": Status,
        "view": View,
        "scores": dict[str, dict[str, int]],
        "news_from": int,
        "can_undo": bool,
        "log_from": int,
        "log": list[LogLine],
        "room": Room,
    },
    "MoveBody": {"move": str, "version": int},
    "UndoBody": {"version": int, "past_obvious": bool},
    "ConsentBody": {"number": int, "agree": bool},
    "Hint": {"hint": list[Ranked], "alike": int, "doubt": str, "reasons": dict[str, str]},
    "Notes": {"notes": list[MoveNote]},
    "Rules": Rulebook,
    "Refusal": {"error": Literal[tuple(STATUS_OF)], "reason": str},
    "Links": {"seats": dict[str, str], "watch": str},
}


def describe(kind, definitions):
    origin, parts = get_origin(kind), get_args(kind)
    if isinstance(kind, dict):
        properties = {name: describe(part, definitions) for name, part in kind.items()}
        return {
            "type": "object",
            "properties": properties,
            "required": [name for name in properties if name not in OPTIONAL],
        }
    if kind in SIMPLE:
        return {"type": SIMPLE[kind]}
    if origin is Literal:
        return {"enum": list(parts)}
    if origin in (Union, UnionType):
        return {"anyOf": [describe(part, definitions) for part in parts]}
    if origin in (Mapping, dict):
        return {"type": "object", "additionalProperties": describe(parts[1], definitions)}
    if origin in (Sequence, list, tuple):
        return {"type": "array", "items": describe(parts[0], definitions)}
    if kind.__name__ not in definitions:
        definitions[kind.__name__] = {}  # A record may hold one of its own kind.
        hints = get_type_hints(kind)
        fields = {name: part for name, part in hints.items() if name[0] != "_" and part is not dataclasses.KW_ONLY}
        tag = {"type": Literal[kind.__name__.lower()]} if kind.__module__.startswith("playmat.") else {}
        definitions[kind.__name__] = describe(tag | fields, definitions)
    return {"$ref": f"#/$defs/{kind.__name__}"}


def schema():
    records = {}
    messages = {name: describe(kind, records) for name, kind in MESSAGES.items()}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Playmat's protocol, version {PROTOCOL}",
        "description": "The root is a state. The other messages come first under $defs. See docs/protocol.md.",
        "$ref": "#/$defs/State",
        "$defs": messages | dict(sorted(records.items())),
    }


if __name__ == "__main__":
    PATH.write_text(json.dumps(schema(), indent=2) + "\n", "utf-8")
