"""Finds the example projects that come with Playmat, and reads what a project's pyproject.toml offers."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from .._errors import PluginError

_PACKAGES = Path(__file__).resolve().parents[2]
_IN_A_WHEEL = _PACKAGES / "playmat_examples"
_IN_A_CHECKOUT = _PACKAGES.parent / "examples"


class ProjectPlugin(NamedTuple):
    """A plugin as the pyproject.toml of the folder `project` names it. `target` is "module:Class"."""

    project: Path
    kind: str
    name: str
    target: str

    @property
    def package(self) -> str:
        return self.target.partition(":")[0].partition(".")[0].strip()


def plugins_of(project: Path) -> list[ProjectPlugin]:
    import tomllib

    file = project / "pyproject.toml"
    if not file.is_file():
        return []
    try:
        groups = tomllib.loads(file.read_text("utf-8-sig")).get("project", {}).get("entry-points", {})
        return [
            ProjectPlugin(project, kind, name, str(target))
            for kind in ("game", "module", "bot")
            for name, target in groups.get(f"playmat.{kind}s", {}).items()
        ]
    except (ValueError, AttributeError) as error:
        raise PluginError(f"{file} cannot be read: {error}") from error


@cache
def example_plugins() -> tuple[ProjectPlugin, ...]:
    """Imports none of them."""
    folder = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _IN_A_CHECKOUT
    files = sorted([*folder.glob("*/pyproject.toml"), *folder.glob("*/*/pyproject.toml")])
    return tuple(plugin for file in files for plugin in plugins_of(file.parent))


def example_projects() -> dict[str, Path]:
    """The folder of each example game or module, by its name. Read them, and change only a copy."""
    return {plugin.name: plugin.project for plugin in example_plugins() if plugin.kind != "bot"}
