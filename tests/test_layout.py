"""The rules of the layout that import-linter cannot state."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGES = sorted(file.parent for part in ("core", "plugins", "cli") for file in ROOT.glob(f"{part}/*/__init__.py"))


def imported_names(file):
    """Each absolute import as a dotted name. A package imports its own files by relative ones."""
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)
def test_no_package_imports_what_is_private_to_another(package):
    ours = [name for file in package.rglob("*.py") for name in imported_names(file) if name.startswith("playmat")]
    assert [name for name in ours if "._" in name and not name.endswith(".__version__")] == []


@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)
def test_the_root_of_a_package_can_be_read_at_a_glance(package):
    assert len(list(package.glob("*.py"))) <= 8
