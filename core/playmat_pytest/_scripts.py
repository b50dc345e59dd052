"""Loads the `playmat_plugins`, and collects the `playmat_scripts`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from playmat import PluginError
from playmat.testing import load_plugin


def pytest_configure(config: pytest.Config) -> None:
    for path in config.getini("playmat_plugins"):
        try:
            load_plugin(path)
        except PluginError as error:
            raise pytest.UsageError(f"playmat_plugins: {error}") from None
    for folder in _script_folders(config):
        if not folder.exists():
            continue
        collected = [(config.invocation_params.dir / arg).resolve() for arg in config.args]
        if config.args_source == pytest.Config.ArgsSource.TESTPATHS and not any(map(folder.is_relative_to, collected)):
            config.args.append(str(folder))


def _script_folders(config: pytest.Config) -> list[Path]:
    return [folder.resolve() for folder in config.getini("playmat_scripts")]


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() != ".toml":
        return None
    if not any(map(file_path.resolve().is_relative_to, _script_folders(parent.config))):
        return None
    from playmat.scripts import is_script

    return ScriptFile.from_parent(parent, path=file_path) if is_script(file_path) else None


class ScriptFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield ScriptTest.from_parent(self, name="script")


class ScriptTest(pytest.Item):
    def runtest(self) -> None:
        from playmat import scripts

        report = scripts.check_file(self.path)
        if not report.ok:
            pytest.fail("\n".join(report.errors), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, Any]:
        return self.path, 0, self.path.stem
