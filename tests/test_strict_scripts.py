"""Our own scripts pass `check --strict`. That they pass `check` is tested one file at a time."""

import re
from pathlib import Path

import pytest

from playmat.scripts import check_file, is_script

ROOT = Path(__file__).parent.parent
CAN_WARN = re.compile(r"\b(always|possible|only|never|illegal)\b *[=.]|guardians = \d")
FOLDERS = [ROOT / "examples", *sorted((ROOT / "tests" / "rules").iterdir())]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_no_script_has_a_warning(folder):
    files = [file for file in sorted(folder.rglob("*.toml")) if CAN_WARN.search(file.read_text("utf-8"))]
    reports = [check_file(file, warn=True) for file in files if is_script(file)]
    assert [line for report in reports for line in (*report.errors, *report.warnings)] == []
