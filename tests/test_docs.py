"""Runs the commands and code that the docs show.

On each page, in order and in a folder that holds a copy of examples/: a block whose first line is `# name.ext` is
written to that file, any other python block is run, and each `$ playmat ...` line of a console block must succeed
and print the lines below it, where "..." stands for anything.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)
FILE_NAME = re.compile(r"# ([\w./-]+\.\w+)\n")


def run(arguments, folder):
    environment = os.environ | {"COLUMNS": "100", "PYTHONUTF8": "1"}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, env=environment, input="", capture_output=True, encoding="utf-8")


def assert_shows(shown, printed):
    rest = " ".join(printed.split())
    for part in (" ".join(part.split()) for line in shown.splitlines() for part in line.split("...")):
        assert part in rest, f"{part!r} is not in what was printed:\n{printed}"
        rest = rest[rest.index(part) + len(part) :]


def run_console(block, folder):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        program, *arguments = shlex.split(command, comments=True)
        assert program == "playmat", f"{command!r} cannot be run here; put it in an sh block"
        result = run(["-m", "playmat_cli", *arguments], folder)
        assert result.returncode == 0, f"{command}\n{result.stdout}{result.stderr}"
        assert_shows(shown, result.stdout + result.stderr)


def runnable(page):
    blocks = BLOCK.findall(page.read_text("utf-8"))
    return [(kind, text) for kind, text in blocks if kind in ("python", "console") or FILE_NAME.match(text)]


@pytest.mark.parametrize("page", [page for page in PAGES if runnable(page)], ids=lambda page: page.name)
def test_a_page_does_what_it_shows(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    code = []
    for kind, text in runnable(page):
        if named := FILE_NAME.match(text):
            (tmp_path / named[1]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / named[1]).write_text(text, "utf-8")
        elif kind == "python":
            code.append(text)
        else:
            run_console(text, tmp_path)
    if code:
        result = run(["-c", "\n".join(code)], tmp_path)
        assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", BLOCK.sub("", page.read_text("utf-8")))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_sections_name_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", BLOCK.sub("", page.read_text("utf-8")))
    lost = [section for file, section in links if section not in anchors(page.parent / (file or page.name))]
    assert lost == []
