"""TOML as editors save it, read within limits."""

import json
import os
import re
import tomllib
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

from .errors import ScriptError
from .numbers import MAX_BITS

MAX_BYTES = 5_000_000
MAX_DEPTH = 64

FilePath = str | os.PathLike[str]

_TOO_DEEP = f"Tables and lists are nested too deeply: the limit is {MAX_DEPTH} levels."
_TOO_MANY_DIGITS = "A number in the file has too many digits."
_UNDECODED = re.compile("[\udc80-\udcff]")
# An unclosed string runs to the end of its line or of the file, so that no text is scanned twice.
_STRING_OR_COMMENT = re.compile(r"""("{3}|'{3}).*?(?:\1["']{0,2}|\Z)|"[^"\n]*"?|'[^'\n]*'?|#[^\n]*""", re.DOTALL)
_LONG_KEY = re.compile(rf"(?:\.[\w \t\"-]++){{{MAX_DEPTH}}}")
_TYPESET = str.maketrans(dict.fromkeys("“”„", '"') | dict.fromkeys("\u00a0\u202f\u200b\ufeff", " "))
_FULL_WIDTH = {"，": ",", "、": ",", "；": ",", "＝": "=", "\u3000": " "}
# A curly single quote closes a text only where a text can end. Anywhere else it is an apostrophe.
_TYPED_TOKEN = re.compile(
    r"""(?s:("{3}|'{3}).*?(?:\1["']{0,2}|\Z))|"(?:\\.|[^"\n])*+"?|'[^'\n]*'?|#.*"""
    r"""|[‘’‚](?P<curly>.*?)[‘’'](?=[ \t\u3000]*+(?:[]},.=#，、；＝]|$))|[‘’‚].*|[，、；＝\u3000]""",
    re.MULTILINE,
)
_FENCE = re.compile(r"\A```[a-z]*$|^```(?=\s*\Z)", re.MULTILINE)


@dataclass(frozen=True)
class Document:
    """A file that has been read. In `outline`, each string is `""` and each comment `#`, on the same lines."""

    name: str
    content: bytes
    outline: str
    data: dict[str, Any]


def read_bytes(path: FilePath) -> bytes:
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise ScriptError(f"{path}: There is no such file.") from None
    except (OSError, ValueError) as error:
        cause = "it is a folder" if os.path.isdir(path) else getattr(error, "strerror", None) or error  # noqa: PTH112
        raise ScriptError(f"{path}: The file cannot be read: {cause}.") from None
    if len(content) > MAX_BYTES:
        raise ScriptError(f"{path}: The file is too large: the limit is {MAX_BYTES // 1_000_000} MB.")
    return content


def read_document(path: FilePath) -> Document:
    name = os.fspath(path)
    content = read_bytes(path)
    text = _decode(name, content).replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    try:
        return _parse(name, content, text)
    except tomllib.TOMLDecodeError as error:
        try:  # Word processors and web pages bring quotes, spaces and fences of their own.
            return _parse(name, content, _TYPED_TOKEN.sub(_retype, _FENCE.sub("#", text.translate(_TYPESET))))
        except tomllib.TOMLDecodeError:
            raise ScriptError(f"{name}: {_explain(error, text)}") from None


def _retype(token: re.Match[str]) -> str:
    """Texts in straight quotes and comments stay as they are."""
    if token["curly"] is not None:
        return json.dumps(token["curly"], ensure_ascii=False)
    return _FULL_WIDTH.get(token[0], token[0])


def _decode(name: str, content: bytes) -> str:
    try:  # JSON may come in the same forms as a script: UTF-8, -16 or -32, with or without a mark.
        text = content.decode(json.detect_encoding(content), "surrogateescape")
    except UnicodeDecodeError:
        raise ScriptError(f"{name}: The file is cut short, or is not text.") from None
    if "\0" in text:
        raise ScriptError(f"{name}: The file is damaged, or is not text.")
    return text


def _parse(name: str, content: bytes, text: str) -> Document:
    unescaped = text.replace("\\\\", "_").replace('\\"', "_")
    outline = _STRING_OR_COMMENT.sub(_outline, unescaped)
    # In a comment the code page does not matter. Anywhere else a guess could change a name.
    foreign = re.search('"\\?"|[\udc80-\udcff]', outline)
    if foreign and _UNDECODED.search(text):
        line = outline.count("\n", 0, foreign.start()) + 1
        raise ScriptError(f"{name}: line {line}: The text is in an unknown encoding. Save the file as UTF-8.")
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[\[\]{}]", outline))
    if max(depths, default=0) > MAX_DEPTH or _LONG_KEY.search(outline):
        raise ScriptError(f"{name}: {_TOO_DEEP}")
    try:
        data = tomllib.loads(text + "\n")
    except tomllib.TOMLDecodeError:
        raise
    except RecursionError:
        raise ScriptError(f"{name}: {_TOO_DEEP}") from None
    except ValueError:
        raise ScriptError(f"{name}: {_TOO_MANY_DIGITS}") from None
    _check_limits(name, data)
    return Document(name, content, outline, data)


def _outline(token: re.Match[str]) -> str:
    """What stands for a comment or a string. A string with bytes that could not be decoded is marked `"?"`."""
    text = token[0]
    if text.startswith("#"):
        return "#"
    if _UNDECODED.search(text):
        return '"?"'
    return '""' + "\n" * text.count("\n")


def _check_limits(name: str, data: dict[str, Any]) -> None:
    level: list[Any] = [data]
    for _ in range(MAX_DEPTH + 1):
        deeper: list[Any] = []
        for item in level:
            if isinstance(item, dict):
                deeper += item.values()
            elif isinstance(item, list):
                deeper += item
            elif isinstance(item, int) and item.bit_length() > MAX_BITS:
                raise ScriptError(f"{name}: {_TOO_MANY_DIGITS}")
        level = deeper
    if level:
        raise ScriptError(f"{name}: {_TOO_DEEP}")


def _explain(error: tomllib.TOMLDecodeError, text: str) -> str:
    cause, _, where = str(error).rpartition(" (at ")
    lines = text.rstrip("\n").split("\n")
    found = re.match(r"line (\d+), column (\d+)", where)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    if "\nsaved_by" in text and number == len(lines) and not (found and text.endswith("\n")):
        return f"line {number}: The save is cut short."
    if not found:
        return f"line {number}: The file is cut short, or a quote or bracket is never closed ({cause[:200]})."
    line = lines[number - 1]
    column = int(found[2]) - 1
    hint = _hint(cause, line, column)
    start = max(column - 60, 0)
    shown = _UNDECODED.sub("?", line[start : start + 100].strip())
    return f"line {number}, column {column + 1}: This is not valid TOML: {cause[:200]}, in `{shown}`.{hint}"


def _hint(cause: str, line: str, column: int) -> str:
    if re.search("[‘’“”]", line[column : column + 1]):
        return ' Put text between straight quotes, like "Ann".'
    if "overwrite" in cause or "twice" in cause or "Duplicate" in cause or "redefine" in cause:
        return " A key can be given only once in a table; each step starts with its own [[step]]."
    if line.count("{") > line.count("}"):
        return " A table in braces must stand on one line; for a long one use a heading, like [step.expect]."
    if cause == "Invalid value" and line[column : column + 1].isalpha():
        return " Put text in quotes, and write true and false in small letters."
    if "key" in cause or cause == "Invalid statement":
        return ' Write key = value, with quotes round a key that has spaces or accents, like "Mary Ann".hand.'
    return " Look for a missing comma or bracket." if cause.startswith("Unclosed") else ""
