"""TOML as editors save it, within limits, and values written on one line."""

import codecs
import json
import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from ._errors import ScriptError

MAX_BYTES = 5_000_000
MAX_DEPTH = 64

FilePath = str | os.PathLike[str]

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_UNDECODED = re.compile("[\udc80-\udcff]")
# An unclosed string runs to the end of its line or of the file, so that no text is scanned twice.
_STRING_OR_COMMENT = re.compile(r"""("{3}|'{3}).*?(?:\1["']{0,2}|\Z)|"[^"\n]*"?|'[^'\n]*'?|#[^\n]*""", re.DOTALL)
_LONG_KEY = re.compile(rf"(?:\.[\w \t\"-]++){{{MAX_DEPTH}}}")
_TYPESET = str.maketrans(dict.fromkeys("“”„", '"') | dict.fromkeys("\u00a0\u202f\u3000\u200b\ufeff", " "))
_FENCE = re.compile(r"\A```[a-z]*$|^```(?=\s*\Z)", re.MULTILINE)
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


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
    name, content = os.fspath(path), read_bytes(path)
    text = _decode(name, content).replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    try:
        return _parse(name, content, text)
    except tomllib.TOMLDecodeError as error:
        try:  # Word processors and web pages bring quotes, spaces and fences of their own.
            return _parse(name, content, _FENCE.sub("#", text.translate(_TYPESET)))
        except tomllib.TOMLDecodeError:
            raise ScriptError(f"{name}: {_explain(error, text)}") from None


def _decode(name: str, content: bytes) -> str:
    encoding = next((encoding for mark, encoding in _MARKS.items() if content.startswith(mark)), None)
    if encoding is None and content[:2].count(0) == 1:
        encoding = "utf-16-le" if content[0] else "utf-16-be"
    try:
        text = content.decode(encoding) if encoding else content.decode("utf-8-sig", "surrogateescape")
    except UnicodeDecodeError:
        raise ScriptError(f"{name}: The file is cut short, or is not text.") from None
    if "\0" in text:
        raise ScriptError(f"{name}: The file is damaged, or is not text.")
    return text


def _outline(token: re.Match[str]) -> str:
    if token[0][0] == "#":
        return "#"
    return '"?"' if _UNDECODED.search(token[0]) else '""' + "\n" * token[0].count("\n")


def _parse(name: str, content: bytes, text: str) -> Document:
    unescaped = text.replace("\\\\", "_").replace('\\"', "_")
    outline = _STRING_OR_COMMENT.sub(_outline, unescaped)
    # In a comment the code page does not matter. Anywhere else a guess could change a name.
    if foreign := re.search('"\\?"|[\udc80-\udcff]', outline):
        line = outline.count("\n", 0, foreign.start()) + 1
        if _UNDECODED.search(text):
            raise ScriptError(f"{name}: line {line}: The text is in an unknown encoding. Save the file as UTF-8.")
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[\[\]{}]", outline))
    too_deep = ScriptError(f"{name}: Tables and lists are nested too deeply: the limit is {MAX_DEPTH} levels.")
    if max(depths, default=0) > MAX_DEPTH or _LONG_KEY.search(outline):
        raise too_deep
    try:
        data = tomllib.loads(text + "\n")
    except tomllib.TOMLDecodeError:
        raise
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise ScriptError(f"{name}: A number in the file has too many digits.") from None
    level: list[Any] = [data]
    for _ in range(MAX_DEPTH + 1):
        if any(type(item) is int and item.bit_length() > 1000 for item in level):
            raise ScriptError(f"{name}: A number in the file has too many digits.")
        holders = (item for item in level if isinstance(item, dict | list))
        level = [inner for item in holders for inner in (item.values() if isinstance(item, dict) else item)]
    if level:
        raise too_deep
    return Document(name, content, outline, data)


def _explain(error: tomllib.TOMLDecodeError, text: str) -> str:
    cause, _, where = str(error).rpartition(" (at ")
    lines = text.rstrip("\n").split("\n")
    found = re.match(r"line (\d+), column (\d+)", where)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line, column = lines[number - 1], int(found[2]) - 1 if found else 0
    if "\nsaved_by" in text and number == len(lines) and not (found and text.endswith("\n")):
        return f"line {number}: The save is cut short."
    if not found:
        return f"line {number}: The file is cut short, or a quote or bracket is never closed ({cause[:200]})."
    if "overwrite" in cause or "twice" in cause or "Duplicate" in cause or "redefine" in cause:
        hint = " A key can be given only once in a table; each step starts with its own [[step]]."
    elif line.count("{") > line.count("}"):
        hint = " A table in braces must stand on one line; for a long one use a heading, like [step.expect]."
    elif cause == "Invalid value" and line[column : column + 1].isalpha():
        hint = " Put text in quotes, and write true and false in small letters."
    elif "key" in cause or cause == "Invalid statement":
        hint = ' Write key = value, with quotes round a key that has spaces or accents, like "Mary Ann".hand.'
    else:
        hint = " Look for a missing comma or bracket." if cause.startswith("Unclosed") else ""
    start = max(column - 60, 0)
    shown = _UNDECODED.sub("?", line[start : start + 100].strip())
    return f"line {number}, column {column + 1}: This is not valid TOML: {cause[:200]}, in `{shown}`.{hint}"


@lru_cache(maxsize=4096)
def _string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f").encode(errors="replace").decode()


def key(name: str) -> str:
    return name if _BARE_KEY.fullmatch(name) else _string(name)


def dotted(path: tuple[str, ...]) -> str:
    return ".".join(map(key, path))


def inline(value: Any) -> str:
    """A value as TOML, on one line."""
    if isinstance(value, str):
        return _string(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{key(str(name))} = {inline(item)}' for name, item in value.items())}}}"
    return str(value)
