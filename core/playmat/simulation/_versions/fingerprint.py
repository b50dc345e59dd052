"""Which files make up a plugin, and a digest of them that is the same on every machine."""

import re
import sys
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

from ..._ruleset import local
from ..._ruleset.registry import kind_of

_NOT_THE_PLUGIN = re.compile(r"\..*|__pycache__|tests?|test_.*\.py|conftest\.py|pyproject\.toml")
_SCRIPT_OR_RESULTS = re.compile(rb"\A\xef\xbb\xbfgame,seed,|^saved_by = |^\[\[step\]\]|\Atitle = .*\ngame = ", re.M)
_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w., \t]+))", re.M)
_CODE_SUFFIXES = (".py", ".so", ".pyd")


def homes_of(plugin: type) -> list[str]:
    """The top modules that define a plugin and the plugins that it is derived from."""
    return list(dict.fromkeys(base.__module__.split(".")[0] for base in plugin.__mro__ if kind_of(base)))


def files_of(home: str) -> list[Path]:
    """The code and data of an imported top module. Code that was typed into a prompt has none."""
    module = sys.modules.get(home)
    if hasattr(module, "__path__"):
        sources = [Path(folder) for folder in getattr(module, "__path__", ())]
    elif file := getattr(module, "__file__", None):
        sources = [Path(file)]
    else:
        return []
    files: list[Path] = []
    for source in sources:
        inside = list(_walk(source))
        code = [file for file in inside if file.suffix in _CODE_SUFFIXES]
        text = "\n".join(file.read_text("utf-8", "replace") for file in code if file.suffix == ".py")
        others = [file for file in inside if file.suffix not in _CODE_SUFFIXES]
        data = [file for file in others if file.suffix == ".toml" or _is_named(file, source, text)]
        if home in local._loaded_by_path or source.is_file():
            data += _data_beside(source, text)
        if home in local._loaded_by_path:
            sources += [helper for helper in _helpers(source.parent, text) if helper not in sources]
        files += code
        files += [file for file in data if file.suffix not in _CODE_SUFFIXES and not _is_output(file)]
    return list(dict.fromkeys(files))


def digest(files: Iterable[Path]) -> str:
    total = sha256()
    for file in files:
        content = file.read_bytes().replace(b"\r\n", b"\n")  # Git changes line ends on Windows.
        total.update(sha256(content).digest())
    return total.hexdigest()


def _children(folder: Path) -> list[Path]:
    children = [child for child in folder.iterdir() if not _NOT_THE_PLUGIN.fullmatch(child.name)]
    return sorted(children, key=lambda child: child.name)


def _walk(path: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Leaves out tests, hidden files, virtual environments and links that lead in a circle."""
    if path.is_file():
        yield path
    elif path.is_dir() and path.resolve() not in above and not (path / "pyvenv.cfg").exists():
        for child in _children(path):
            yield from _walk(child, (*above, path.resolve()))


def _is_named(file: Path, root: Path, code: str) -> bool:
    """Whether the code speaks of a file: by its name, by its folder, or by a pattern like *.json."""
    names = [file.name, file.stem, *file.relative_to(root).parts[:-1]]
    if file.suffix:
        names.append(f"*{file.suffix}")
    return any(_quotes(code, name) for name in names)


def _quotes(code: str, name: str) -> bool:
    return name in code and re.search(rf"""["'/]{re.escape(name)}["'/]""", code) is not None


def _data_beside(source: Path, code: str) -> Iterator[Path]:
    """A plugin shares its folder with anything at all, so only what it names is its own."""
    for child in _children(source.parent):
        if child.is_file():
            if child.suffix not in _CODE_SUFFIXES and _is_named(child, source.parent, code):
                yield child
        elif _quotes(code, child.name) and not (child / "__init__.py").exists():
            yield from _walk(child)


def _helpers(folder: Path, code: str) -> list[Path]:
    """The modules and packages in a folder that the code imports."""
    names = set(re.findall(r"\w+", " ".join(found[1] or found[2] for found in _IMPORT.finditer(code))))
    imported = [child for child in _children(folder) if child.stem in names]
    return [child for child in imported if child.suffix == ".py" or (child / "__init__.py").exists()]


def _is_output(file: Path) -> bool:
    return file.suffix in (".toml", ".csv") and _SCRIPT_OR_RESULTS.search(file.read_bytes()) is not None
