"""Builds the sdist, a wheel from it, and uses that wheel in a new environment outside the checkout.

The environment gets the wheel's declared dependencies and nothing else. They are copied from the environment that
runs the tests, so no network is needed.
"""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from importlib.metadata import PathDistribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from playmat.authoring import example_projects

ROOT = Path(__file__).parents[2]


def run(*command, cwd, typed=""):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "VIRTUAL_ENV"))}
    environment["PYTHONUTF8"] = "1"
    done = subprocess.run(command, cwd=cwd, env=environment, input=typed, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


def copy_dependencies(package, extras, site, done):
    for requirement in map(Requirement, package.requires or ()):
        applies = not requirement.marker or any(requirement.marker.evaluate({"extra": e}) for e in ("", *extras))
        if applies and (key := (requirement.name, *requirement.extras)) not in done:
            done.add(key)
            dependency = distribution(requirement.name)
            assert requirement.specifier.contains(dependency.version, prereleases=True)
            for file in dependency.files:
                if ".." not in file.parts and file.locate().exists():
                    (site / file).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy2(file.locate(), site / file)
            copy_dependencies(dependency, requirement.extras, site, done)


def install(folder):
    """Returns the wheel, and the folder of the new environment's commands."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder / "dist", ROOT, cwd=folder)
    (wheel,) = (folder / "dist").glob("*.whl")
    venv.create(home := folder / "environment", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    run(sys.executable, "-m", "pip", "--python", home, "install", "--no-deps", "--no-index", wheel, cwd=folder)
    site = Path(paths["purelib"])
    copy_dependencies(PathDistribution(next(site.glob("playmat-*.dist-info"))), (), site, set())
    return wheel, Path(paths["scripts"])


def test_the_wheel_works_in_a_new_environment(tmp_path):
    sources = {
        path.relative_to(ROOT / root).as_posix()
        for root in ("core", "plugins", "cli")
        for path in (ROOT / root).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }
    wheel, commands = install(tmp_path)

    def playmat(*arguments, typed=""):
        return run(commands / "playmat", *arguments, cwd=tmp_path, typed=typed)

    shipped = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    assert sources - shipped == set()
    packages = {name.split("/")[0] for name in shipped} - {"playmat_examples"}
    assert {f"{package}/py.typed" for package in packages} <= shipped

    where = run(commands / "python", "-c", "import playmat_tui._app as tui; print(tui.__file__)", cwd=tmp_path)
    assert Path(where.strip()).is_relative_to(tmp_path)

    assert "failed to load" not in playmat("games")
    seats = ("--players", "Ann,Bob=random", "--seed", "1")
    assert "Ann melds" in playmat("play", "innovation", *seats, "--save", "one.toml", typed="1\n1\n")
    modules = ("--module", "pioneers", "--module", "guardians")
    assert "To go on" in playmat("play", "anachrony", *modules, *seats, "--save", "two.toml", typed="1\n1\n")
    assert "2 passed" in playmat("check", "one.toml", "two.toml")
    assert "Giant Sandworm" in playmat("rules", "anachrony", "sandworm")
    playmat("verify", "innovation", "--games", "1")

    assert str(commands.parent) in playmat("new", "my-game")
    playmat("check", "my-game", "--plugin", "my-game")
    playmat("verify", "my-game", "--games", "2", "--plugin", "my-game")

    examples = json.loads(playmat("games", "--json"))["examples"]
    assert {example["name"] for example in examples if not example["error"]} >= set(example_projects())
    assert "To go on" in playmat("play", "hearts", typed="1\n")
    playmat("new", "hearts", "--from", "hearts")
    assert " 0 failed" in playmat("check", "hearts", "--plugin", "hearts")
