"""The manual's tables of keywords are in step with `Executor`."""

import inspect
import re
from pathlib import Path

from playmat_innovation import Executor

PAGE = Path(__file__).parents[2] / "docs" / "innovation.md"


def documented():
    """The first cell of each row, such as `draw(age, count=1)`."""
    section = PAGE.read_text("utf-8").partition("\n## Keywords\n")[2].partition("\n## ")[0]
    return re.findall(r"^\| `(.+?)` \|", section, re.MULTILINE)


def as_written(name):
    member = getattr(Executor, name)
    if not inspect.isfunction(member):
        return name
    _self, *parameters = inspect.signature(member).parameters.values()
    bare = inspect.Signature([parameter.replace(annotation=parameter.empty) for parameter in parameters])
    return name + str(bare).replace("'", '"')


def test_every_public_member_has_one_row():
    names = [row.partition("(")[0] for row in documented()]
    assert sorted(names) == [name for name in dir(Executor) if not name.startswith("_")]


def test_each_row_gives_the_arguments_as_they_are():
    for row in documented():
        actual = as_written(row.partition("(")[0])
        if row.endswith(", ...)"):
            assert actual.startswith(row.removesuffix("...)"))
        else:
            assert row == actual
