"""Turns one of the examples into the files of a project with another name."""

import ast
import io
import re
import tokenize
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playmat import SetupError
from playmat.authoring import example_projects
from playmat.text import fold, quote, suggest

_NOT_DATA = ("pyproject.toml", "README.md", "tests", "build", "dist")


class Names(NamedTuple):
    """What a plugin is called by users, as a Python package, and as a class."""

    plugin: str
    package: str
    cls: str


class EntryPoint(NamedTuple):
    kind: str
    name: str
    module: str
    cls: str


class Example:
    """`main` is the entry point of its game or module, and `others` are the rest, such as a bot of its own."""

    def __init__(self, name: str) -> None:
        projects = example_projects()
        found = [known for known in projects if fold(known) == fold(name)]
        if not found:
            raise SetupError(f"There is no example {quote(name)}. {suggest(name, projects)}")
        self.folder = projects[found[0]]
        points = list(_entry_points(self.folder / "pyproject.toml"))
        self.main = next(point for point in points if point.name == found[0])
        self.others = [point for point in points if point is not self.main]
        self.names = Names(self.main.name, self.main.module.partition(".")[0], self.main.cls)
        self.sources = self._sources()
        self.code = "\n".join(file.read_text("utf-8") for file in self.sources.values() if file.suffix == ".py")

    def _sources(self) -> dict[Path, Path]:
        """The code and data, each by its place in the new package."""
        root = self.folder / "src" if (self.folder / "src").is_dir() else self.folder
        package = root / self.names.package
        if package.is_dir():
            return {file.relative_to(package): file for file in _files_in(package)}
        places = {file.relative_to(root): file for file in _files_in(root)}
        places[Path("__init__.py")] = places.pop(Path(f"{self.names.package}.py"))
        return {place: file for place, file in places.items() if place.parts[0] not in _NOT_DATA}

    @property
    def extends(self) -> str:
        """The game that a module is for."""
        found = re.search(r'^ +extends = "(.+)"', self.code, re.MULTILINE)
        return found[1] if found else ""

    def files(self, new: Names, title: str) -> dict[Path, str | bytes]:
        """The new project's package and tests, by their paths in it."""
        sources = {Path("src", new.package, place): file for place, file in self.sources.items()}
        sources |= {file.relative_to(self.folder): file for file in _files_in(self.folder / "tests")}
        files: dict[Path, str | bytes] = {}
        for place, file in sources.items():
            if file.suffix == ".py":
                files[place] = _renamed_code(file.read_text("utf-8"), self.names, new, title)
            elif file.suffix == ".toml" and place.parts[0] == "tests":
                files[place] = _renamed_script(file.read_text("utf-8"), self.main, new.plugin)
            else:
                files[place] = file.read_bytes()
        return files


def _entry_points(pyproject: Path) -> Iterator[EntryPoint]:
    groups = tomllib.loads(pyproject.read_text("utf-8"))["project"]["entry-points"]
    for kind in ("game", "module", "bot"):
        for name, target in groups.get(f"playmat.{kind}s", {}).items():
            module, _, cls = target.partition(":")
            yield EntryPoint(kind, name, module, cls)


def _files_in(folder: Path) -> Iterator[Path]:
    """Leaves out what tools have left there, and projects within the project."""
    for child in sorted(folder.glob("*")):
        if child.name.startswith((".", "__pycache__")) or (child / "pyproject.toml").is_file():
            continue
        if child.is_dir():
            yield from _files_in(child)
        else:
            yield child


def _renamed_script(script: str, old: EntryPoint, name: str) -> str:
    key = "game" if old.kind == "game" else "modules"
    return re.sub(rf'^({key} *=.*)"{re.escape(old.name)}"', rf'\1"{name}"', script, flags=re.MULTILINE)


def _renamed_code(code: str, old: Names, new: Names, title: str) -> str:
    """The plugin's name may also be a word of the game, as "hearts" is, so only its uses as a name are changed."""
    lines = code.split("\n")
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.ClassDef) and node.name == old.cls:
            for number in (statement.lineno - 1 for statement in node.body):
                lines[number] = re.sub(r'^( +name = )".*"', rf'\1"{new.plugin}"', lines[number])
                lines[number] = re.sub(r'^( +title = )".*"', rf'\1"{title}"', lines[number])
    tokens = list(tokenize.generate_tokens(io.StringIO("\n".join(lines)).readline))
    for token in reversed(tokens):
        if token.type == tokenize.NAME and token.string == old.cls:
            row, column = token.start
            line = lines[row - 1]
            lines[row - 1] = line[:column] + new.cls + line[column + len(old.cls) :]
    code = "\n".join(lines)
    code = re.sub(rf"^( *from ){old.package}\b", rf"\g<1>{new.package}", code, flags=re.MULTILINE)
    code = re.sub(rf"^( *import )({old.package})$", rf"\g<1>{new.package} as \2", code, flags=re.MULTILINE)
    named_after = r"\b(?:Match|verify|Rules\.load|Session\.start|plan_simulation)\(\s*|\bextends = |\bmodules=\["
    return re.sub(rf'({named_after})"{re.escape(old.plugin)}"', rf'\1"{new.plugin}"', code)
