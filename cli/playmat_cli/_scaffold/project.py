"""Writes the project that `playmat new` starts, from the templates or from an example."""

import importlib.util
import json
import keyword
import os
import re
import shutil
import sys
import textwrap
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from string import Template

from playmat import Match, Rules, SetupError, __version__, installed
from playmat.authoring import script_schema
from playmat.text import fold, quote

from .._output.shell import shell_line
from .example import EntryPoint, Example, Names

_TEMPLATES = files(__package__) / "templates"
_NAME = re.compile(r"[A-Za-z0-9]+([-_][A-Za-z0-9]+)*")
_MAX_NAME_LENGTH = 40
_MAX_OPENING = 200
_SCHEMA = "script.schema.json"
_RULES = {
    "game": "Dig for gems, holding three at most, and sell them for their value, or gamble\non double. "
    "When somebody has 15 coins or the mine is empty, the richest player wins.",
    "module": "It extends $base_title: once a game, on their turn, each player may roll a die for luck.",
}


class Project:
    """A game, or a module if it `extends` one, in the folder of its name. It may start as the copy of an `example`."""

    def __init__(self, name: str, extends: str | None, example: Example | None = None) -> None:
        self.name = name
        self.example = example
        if example:
            extends = example.extends if example.main.kind == "module" else None
        self.kind = "game" if extends is None else "module"
        self.folder = Path(name)
        self.package = ("game_" if name[:1].isdigit() else "") + name.lower().replace("-", "_")
        self._check_name()
        self.base = None if extends is None else Rules.load(extends)
        self.source = self.folder / "src" / self.package / "__init__.py"
        self.selection = [self.base.game.name, "--module", name] if self.base else [name]

    def _check_name(self) -> None:
        name = self.name
        package = self.package
        if not _NAME.fullmatch(name) or len(name) > _MAX_NAME_LENGTH:
            example = "-".join(re.findall(r"[a-z0-9]+", fold(name)))[:_MAX_NAME_LENGTH].rstrip("-") or "my-game"
            raise SetupError(
                f"{quote(name)} cannot be the name of a package. Use up to {_MAX_NAME_LENGTH} letters from a to z "
                f"and digits, with single hyphens between words, like {example!r}."
            )
        for entry in (*installed("game"), *installed("module")):
            if fold(entry.name) == fold(name):
                raise SetupError(
                    f"There is already a {entry.kind} {entry.name!r} (from {entry.origin}). Choose another name."
                )
        if self.folder.is_symlink() or (self.folder.exists() and (self.folder.is_file() or any(self.folder.iterdir()))):
            raise SetupError(f"{name} is already here, and is left as it is. Choose another name, or move it away.")
        if keyword.iskeyword(package) or package in ("tests", *sys.stdlib_module_names) or _is_importable(package):
            raise SetupError(f"Python already uses the name {package!r}. Choose another, like 'my-{name}'.")

    def write(self) -> None:
        values = self._values()
        contents = self._own_files(values)
        for place, content in contents.items():
            if place.parts[0] == "tests" and place.suffix == ".toml" and isinstance(content, str):
                contents[place] = _with_schema_line(content, place)
        contents[Path("pyproject.toml")] = _filled(_TEMPLATES / "pyproject.toml.tmpl", values)
        contents[Path("README.md")] = _filled(_TEMPLATES / "README.md.tmpl", values)
        contents[Path(_SCHEMA)] = json.dumps(script_schema(), indent=2) + "\n"
        contents[Path("src", self.package, "py.typed")] = ""
        was_there = self.folder.exists()
        try:
            for place, content in contents.items():
                path = self.folder / place
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.encode() if isinstance(content, str) else content)
        except OSError:
            if not was_there:  # half a project would stand in the way of the next try
                shutil.rmtree(self.folder, ignore_errors=True)
            raise

    def _own_files(self, values: dict[str, str]) -> dict[Path, str | bytes]:
        """The package and its tests, by their paths in the project."""
        if self.example:
            return self.example.files(Names(self.name, self.package, values["cls"]), values["title"])
        templates = {self.source.relative_to(self.folder): _TEMPLATES / self.kind / "plugin.py.tmpl"}
        for script in (_TEMPLATES / self.kind / "tests").iterdir():
            templates[Path("tests", script.name.removesuffix(".tmpl"))] = script
        return {place: _filled(template, values) for place, template in templates.items()}

    def _values(self) -> dict[str, str]:
        words = re.split("[-_]", self.name)
        cls = ("Game" if self.name[0].isdigit() else "") + "".join(word[0].upper() + word[1:] for word in words)
        code = (_TEMPLATES / self.kind / "plugin.py.tmpl").read_text("utf-8")
        if self.example:
            code = re.sub(rf"\b{self.example.names.cls}\b", "", self.example.code)
        values = {
            "name": self.name,
            "kind": self.kind,
            "package": self.package,
            "distribution": "-".join(words).lower(),
            "cls": f"{cls}Rules" if keyword.iskeyword(cls) or re.search(rf"\b{cls}\b", code) else cls,
            "title": " ".join(word[0].upper() + word[1:] for word in words),
            "version": __version__,
            "selection": " ".join(self.selection),
            "dependencies": _toml(f"playmat>={__version__}"),
        }
        if self.base:
            values |= self._module_values(self.base, values["dependencies"])
        values["entry_points"] = self._entry_points(values["cls"])
        if self.example:
            return values | {"rules": f"It began as a copy of the example `{self.example.main.name}`."}
        return values | {"rules": Template(_RULES[self.kind]).substitute(values)}

    def _entry_points(self, cls: str) -> str:
        points = [EntryPoint(self.kind, self.name, self.package, cls)]
        if self.example:
            points = [self.example.main._replace(name=self.name, cls=cls), *self.example.others]
        tables: dict[str, str] = {}
        for point in points:
            module = ".".join([self.package, *point.module.split(".")[1:]])
            tables.setdefault(point.kind, f'[project.entry-points."playmat.{point.kind}s"]')
            tables[point.kind] += f'\n{point.name} = "{module}:{point.cls}"'
        return "\n\n".join(tables.values())

    def _module_values(self, base: Rules, dependencies: str) -> dict[str, str]:
        game = base.game
        move = f"try {self.name.lower()}"
        entry = next(entry for entry in installed("game", examples=True) if entry.name == game.name)
        home = entry.distribution or "playmat"
        match = Match(game)
        while (match.mid_action or not match.state.turn) and not match.over and match.played < _MAX_OPENING:
            match.play(match.moves()[0])
        has_turns = bool(match.state.turn) and not match.mid_action and not match.over
        roller = str(match.state.turn) if has_turns else match.players[0]
        played = _toml([f"{roller}: {move}"])
        rolling = f"\n[[step]]\nplay = {played}\nnever = [{{ {roller}.{self.package}_luck = 0 }}]\n"
        hooks = textwrap.wrap(", ".join(name for name, hook in vars(base.hooks).items() if callable(hook)) + ".", 112)
        return {
            "base": game.name,
            "base_title": re.sub(r'["\\]', "", game.title or game.name),
            "dependencies": dependencies if home == "playmat" else f"{dependencies}, {_toml(home)}",
            "move": move,
            "hooks": "\n".join(f"    # {line}" for line in hooks),
            "players": _toml(match.players),
            "opening": _toml(match.history if has_turns else []),
            "roller": roller,
            "rolling": f"{rolling}\n[[step]]\nillegal = {played}" if has_turns else "",
        }


def _filled(template: Traversable, values: dict[str, str]) -> str:
    return Template(template.read_text("utf-8")).substitute(values).rstrip("\n") + "\n"


def _with_schema_line(script: str, place: Path) -> str:
    """Editors that know TOML read this first line, and then complete and check the script's keys."""
    way_up = "../" * len(place.parent.parts)
    return f"#:schema {way_up}{_SCHEMA}\n" + re.sub(r"\A#:schema .*\n", "", script)


def _toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _is_importable(package: str) -> bool:
    if package in sys.modules:
        return True
    spec = importlib.util.find_spec(package)
    # A mere folder, in the current one, also counts as a package to Python.
    return spec is not None and (spec.origin is not None or not Path(package).is_dir())


def install_commands(folder: Path) -> list[str]:
    """What installs a project, editable, into the environment that Playmat runs in.

    Dependencies are left out: they are there already, and a package of Playmat's name on an index is not ours.
    """
    home = Path(sys.prefix)
    path = f".{os.sep}{folder}"
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "-e", path]
    if (home / "pipx_metadata.json").is_file():
        commands = [["pipx", "inject", "--editable", "--pip-args=--no-deps", home.name, path]]
    elif importlib.util.find_spec("pip"):
        commands = [pip]
    elif shutil.which("uv"):
        commands = [["uv", "pip", "install", "--python", sys.executable, "--no-deps", "-e", path]]
    else:
        commands = [[sys.executable, "-m", "ensurepip"], pip]
    return [shell_line(command) for command in commands]
